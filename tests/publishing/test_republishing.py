"""`publish` leaves a site alone only when writing it again would change nothing."""

import datetime as dt
import tempfile
import time

import pytest

from brownlow_db import Warehouse
from brownlow_db.publishing import background, site
from brownlow_db.publishing.site import pages
from tests.publishing.planted import page
from tests.support.standin.clock import FakeClock
from tests.support.standin.facts import rows

RESULTS = """date,home,away,home_score,away_score
2024-03-14,Carlton,Richmond,86,76
2023-03-16,Richmond,Carlton,58,58
"""
NEW_SCORE = "UPDATE matches SET home_score = 99 WHERE season = 2024"


@pytest.fixture
def afl(tmp_path):
    (tmp_path / "results.csv").write_text(RESULTS)
    afl = Warehouse(tmp_path / "brownlow.db")
    afl.import_files(tmp_path / "results.csv")
    return afl


def test_with_nothing_new_the_site_stands_though_its_forecast_was_just_stored(
    invented_copy, tmp_path, monkeypatch
):
    monkeypatch.setattr(background, "BYTES_WORTH_A_PROCESS", 0)
    monkeypatch.setattr(background, "CORES", 2)
    # So the facts must come from the second process.
    monkeypatch.setattr("brownlow_db.publishing.shareable.reading_shareable", None)
    first = Warehouse(invented_copy).publish(tmp_path / "site")
    assert rows(invented_copy, "SELECT * FROM forecast_runs")
    written = first.index.stat().st_mtime_ns
    (tmp_path / "site" / "CNAME").write_text("example.org")
    again = Warehouse(invented_copy).publish(tmp_path / "site")
    assert (first.is_new, again.is_new) == (True, False)
    assert (again.pages, again.notes) == (first.pages, first.notes)
    assert "Nothing is new" in again.summary and again.index.stat().st_mtime_ns == written


def test_a_change_made_while_it_publishes_is_published_next_time(afl, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pages, "compile_templates", lambda: rows(afl.path, NEW_SCORE))
        afl.publish(tmp_path / "site")
    assert afl.publish(tmp_path / "site").is_new


def test_a_failure_leaves_no_copy_of_the_warehouse_behind(afl, tmp_path, monkeypatch):
    def interrupt():
        while not any(temporary.rglob("brownlow.db")) and time.monotonic() < deadline:
            time.sleep(0.001)
        raise KeyboardInterrupt

    temporary, deadline = tmp_path / "temporary", time.monotonic() + 30
    temporary.mkdir()
    rows(afl.path, "ALTER TABLE matches ADD COLUMN my_note TEXT")
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.setattr(background, "BYTES_WORTH_A_PROCESS", 0)
    monkeypatch.setattr(background, "CORES", 2)
    monkeypatch.setattr(pages, "compile_templates", interrupt)
    with pytest.raises(KeyboardInterrupt):
        afl.publish(tmp_path / "site")
    assert time.monotonic() < deadline and not any(temporary.iterdir())


def test_any_change_to_the_warehouse_the_site_or_the_program_writes_it_again(
    afl, tmp_path, monkeypatch
):
    folder = tmp_path / "site"
    index = afl.publish(folder).index
    for change in (
        lambda: (folder / "clubs" / "carlton.html").unlink(),
        lambda: index.write_text("edited"),
        lambda: monkeypatch.setattr(site, "code_digest", lambda: "another version"),
        lambda: rows(afl.path, NEW_SCORE),
    ):
        assert not afl.publish(folder).is_new
        change()
        assert afl.publish(folder).is_new
    assert (folder / "clubs" / "carlton.html").exists()
    assert "Carlton by 23" in index.read_text("utf-8")
    assert afl.publish(folder, season=2023).is_new


def test_a_site_of_an_earlier_day_moves_on_to_the_round_to_come(tmp_path):
    (tmp_path / "fixture.csv").write_text(
        "date,round,home,away,home_score,away_score\n2024-03-14,1,Carlton,Richmond,86,76\n"
        "2024-03-21,2,Richmond,Carlton,,\n2024-03-28,3,Carlton,Richmond,,\n"
    )
    afl = Warehouse(tmp_path / "brownlow.db")
    afl.import_files(tmp_path / "fixture.csv")
    for day, title in ((20, "Tips: Round 2"), (26, "Tips: Round 3")):
        afl.publish(tmp_path / "site", clock=FakeClock(dt.datetime(2024, 3, day, tzinfo=dt.UTC)))
        assert page(tmp_path / "site" / "tips.html").css_first("h1").text() == title
