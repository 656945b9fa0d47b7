import shutil

import pytest

from brownlow_db.publishing.saved_queries import saved_queries
from tests.publishing.planted import SCRIPT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no Chromium on the PATH")
playwright = pytest.importorskip("playwright.sync_api")


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def tab(browser):
    """Fails the test on a console error, a dialog, or a request that leaves the machine."""
    tab, faults = browser.new_page(), []
    tab.set_default_timeout(90_000)
    tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
    tab.on("pageerror", faults.append)
    tab.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    tab.route(lambda url: not url.startswith(("file:", "http://127.0.0.1:")), refuse)
    yield tab
    tab.close()
    assert faults == []


def follow(tab, selector):
    with tab.expect_navigation():
        tab.locator(selector).first.click()
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth"), tab.url


@pytest.mark.parametrize("width", [360, 1280])
def test_a_fan_reaches_every_kind_of_page_and_none_is_too_wide(tab, published, width):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.goto((published / "index.html").as_uri())
    follow(tab, ".board a:has-text('alert(1)')")
    assert tab.inner_text("h1") == SCRIPT
    follow(tab, ".games .place a")
    assert tab.locator(":target .votes").count() == 3
    follow(tab, ":target h2 a")
    assert "Who polls" in tab.inner_text("main")
    for name in tab.locator(".masthead nav a").all_inner_texts():
        follow(tab, f".masthead nav a:text-is('{name}')")
        assert tab.inner_text(".masthead [aria-current]") == name


def test_searching_and_sorting_work_by_keyboard(tab, published):
    tab.goto((published / "players.html").as_uri())
    for key in ("Tab", "Enter", "Tab", "Tab"):
        tab.keyboard.press(key)
    tab.keyboard.type("oneil alert")
    assert tab.locator("tbody tr:visible th a").all_inner_texts() == [SCRIPT]
    tab.fill("#search", "")
    heading = tab.get_by_role("button", name="So far")
    for falling in (True, False):
        heading.press("Enter")
        votes = list(map(float, tab.locator("tbody td:nth-child(3)").all_inner_texts()))
        assert votes == sorted(votes, reverse=falling)


def test_an_analyst_finds_a_player_and_sees_a_chart(tab, served):
    tab.goto(served[0])
    tab.fill("#name", "alert")
    follow(tab, ".player-search [type=submit]")
    follow(tab, "td.col-player a")
    assert set(tab.locator("td.col-player").all_inner_texts()) == {SCRIPT}
    tab.goto(served[0])
    follow(tab, f".questions a:text-is({saved_queries()['medallists'].title!r})")
    tab.wait_for_selector(".vega-embed canvas, .vega-embed svg")
