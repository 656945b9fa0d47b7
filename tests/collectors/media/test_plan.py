"""What the media source asks for, and how little on a night with nothing new."""

import datetime as dt
from collections import Counter
from urllib.parse import urlsplit

import pytest

from brownlow_db.collectors.records import AFL_ID, Lead
from brownlow_db.collectors.sources.media import SOURCE
from tests.support.fake_holdings import FakeHoldings, held_match

DAY = dt.timedelta(days=1)
CLUBS = ["adelaide", "port-adelaide", "collingwood", "essendon", "sydney", "gws"]
LAST_MATCH = dt.date(2026, 5, 17)


def holdings_in_season(first=1984, **fields):
    """Forty seasons, with 2026 up to the night of its round 10."""
    held = [
        held_match(
            dt.date(season, 5, 17) - 7 * DAY * (10 - number),
            round=number,
            home=home,
            away=away,
            awards={"brownlow"} if season < 2026 else set(),
            keys={AFL_ID: f"{season}-{number}-{home}"},
        )
        for season in range(first, 2027)
        for number in (1, 9, 10)
        for home, away in zip(CLUBS[::2], CLUBS[1::2], strict=True)
    ]
    leads = [
        Lead("afl-match", each.season, {"provider_id": each.keys[AFL_ID], "id": each.match_id})
        for each in held
    ]
    now = dt.datetime.combine(LAST_MATCH, dt.time(17), dt.UTC)
    return FakeHoldings(now, list(range(2026, 1983, -1)), held, known_leads=leads, **fields)


def hosts(requests):
    return Counter(urlsplit(request.url).hostname for request in requests)


def test_a_first_sync_fits_every_hosts_budget_but_for_past_match_reports():
    requests = holdings_in_season().run(SOURCE)
    asked = hosts(r for r in requests if r.season == 2026 or "www.afl.com.au" not in r.url)
    budgets = {host.name: host.budget for host in SOURCE.hosts}
    assert asked.keys() == budgets.keys()
    assert all(count < budgets[host] for host, count in asked.items())


@pytest.mark.parametrize("answer", [None, False], ids=["pages add nothing", "pages are missing"])
def test_a_night_with_nothing_new_costs_three_requests_with_robots(answer):
    holdings = holdings_in_season(first=2024)
    first = holdings.run(SOURCE, lambda request: answer)
    again = set()
    for _ in range(225):
        holdings.now += DAY
        asked = holdings.run(SOURCE, lambda request: answer)
        assert len(asked) + len(hosts(asked)) <= 3
        again.update(request.url for request in asked)
    # A page that was read is left to sync's rechecks.
    captains = {request.url for request in first if request.kind == "captains"}
    assert captains & again == (captains if answer is False else set())


def test_a_new_match_makes_the_season_page_due_and_later_its_round_page():
    holdings = holdings_in_season()
    holdings.run(SOURCE)
    holdings.now += 7 * DAY
    holdings.held.append(held_match(LAST_MATCH + 7 * DAY, round=11, awards=set()))
    sunday = [request.url for request in holdings.run(SOURCE)]
    holdings.now += 2 * DAY
    tuesday = [request.url for request in holdings.run(SOURCE)]
    assert any("afl-2026-brownlow-medal" in url for url in sunday)
    assert [url.endswith("votes-round-11-2026") for url in sunday].count(True) == 0
    assert [url.endswith("votes-round-11-2026") for url in tuesday].count(True) == 1


def test_a_season_page_is_read_before_any_of_its_matches_is_known():
    holdings = FakeHoldings(dt.datetime(2027, 1, 2, tzinfo=dt.UTC), [2027, 2026])
    assert [(each.season, each.kind) for each in holdings.run(SOURCE)] == [(2026, "article")]


def test_a_paywalled_paper_is_asked_only_for_its_feed():
    asked = holdings_in_season(named={"media"}).run(SOURCE)
    papers = [each for each in asked if "theage" in each.url or "heraldsun" in each.url]
    assert [each.kind for each in papers] == ["feed", "feed"]


def test_past_match_reports_come_last_and_newest_first():
    asked = holdings_in_season().run(SOURCE)
    past = [each for each in asked if "www.afl.com.au" in each.url and each.season < 2026]
    assert asked[-len(past) :] == past
    assert [each.season for each in past] == sorted([*range(2012, 2026)] * 9, reverse=True)


def test_a_rounds_results_do_not_hide_the_match_ids_that_the_fixture_gave():
    holdings = holdings_in_season(first=2026)
    holdings.known_leads += [
        Lead(lead.kind, lead.season, lead.value | {"id": None}) for lead in holdings.known_leads
    ]
    assert hosts(holdings.run(SOURCE))["www.afl.com.au"] == 9


def test_addresses_that_show_only_the_present_expire():
    asked = holdings_in_season().run(SOURCE)
    days = {(each.kind, each.season, SOURCE.expires(each)) for each in asked}
    new_year = dt.date(2027, 1, 1)
    assert {each for each in days if each[2]} == {
        ("feed", 2026, dt.date.min),
        *((kind, 2026, new_year) for kind in ("wheelo", "betfair", "article")),
    }


def test_an_article_named_by_a_match_page_is_read_in_the_same_run():
    holdings = holdings_in_season(first=2025)

    def answer(request):
        if request.context.get("is_match_page"):
            value = {"id": request.url.rpartition("/")[2], "page": request.url}
            holdings.known_leads.append(Lead("media-article", request.season, value))

    urls = [request.url for request in holdings.run(SOURCE, answer)]
    assert sum("/news/" in url for url in urls) == sum("/afl/matches/" in url for url in urls) == 18
