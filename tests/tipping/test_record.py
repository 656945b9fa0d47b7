import datetime as dt

import pytest
from polars.testing import assert_frame_equal

from brownlow_db import Warehouse
from brownlow_db.results.tips import refresh_tips
from brownlow_db.warehouse.storage.files import archive_path
from brownlow_db.warehouse.storage.store import writing
from tests.support.standin.clock import FakeClock, stopped_at
from tests.support.standin.facts import rows
from tests.tipping.leagues import round_robin, warehouse_of

# Round 7, whose first match has the id 31, is on 8 May.
EVE, AFTER = (dt.datetime(2024, 5, day, tzinfo=dt.UTC) for day in (6, 10))
TIP = ["match_id", "home", "tip", "p_home", "margin", "made_at", "is_backtest"]


@pytest.fixture
def afl(tmp_path):
    afl = Warehouse(warehouse_of(tmp_path / "brownlow.db", round_robin(2024, played=6)))
    refresh_tips(afl.path, FakeClock(EVE))
    return afl


def change(afl, now, *statements):
    with writing(afl.path) as store:
        for statement in statements:
            store.db.execute(statement)
        store.note_new_facts()
    refresh_tips(afl.path, FakeClock(now))


UPSET = "UPDATE matches SET home_score = 300 WHERE round = 6"
PLAY = "UPDATE matches SET status = 'played', home_score = 90, away_score = 80 WHERE round = 7"


def test_a_tip_follows_the_facts_until_its_match_begins_and_never_after(afl):
    first = afl.tips(2024, 7)
    change(afl, EVE + dt.timedelta(hours=1), UPSET)
    last, next_week = afl.tips(2024, 7), afl.tips(2024, 8)
    assert (last["margin"] != first["margin"]).all()
    assert {*last["made_at"]} == {"2024-05-06T01:00:00Z"}

    change(afl, AFTER, "UPDATE matches SET away_score = 400 WHERE round = 6")
    assert_frame_equal(afl.tips(2024, 7), last)
    change(afl, AFTER, PLAY)
    assert_frame_equal(afl.tips(2024, 7)[TIP], last[TIP])
    assert (afl.tips(2024, 8)["margin"] != next_week["margin"]).all()
    rerun = afl.tips(2024, 7, backtest=True)
    assert (rerun["margin"] != last["margin"]).all() and {*rerun["is_backtest"]} == {1}
    right = (last["p_home"] >= 0.5).mean()
    assert afl.tip_report(2024, 7).overall["tip_rate", "backtests"].row(0) == (right, 0)


def test_a_backtest_is_called_one_at_every_door(afl, cli):
    change(afl, AFTER, PLAY)
    columns = [name for name in TIP if name != "tip"]
    tips = afl.tips(2024)
    assert_frame_equal(afl.table("match_tips")[columns], tips[columns], check_row_order=False)
    assert tips.filter(is_backtest=1)["round"].unique().to_list() == [1, 2, 3, 4, 5, 6]
    assert "30 of these 90 are a backtest" in cli("tip", "--season", 2024, "--db", afl.path).stderr
    assert "The backtest tipped" in cli("tip", "--round", 6, "--db", afl.path).stderr
    assert "backtest" not in cli("tip", "--round", 7, "--db", afl.path).stderr


def test_a_tip_is_on_record_once_tip_has_shown_it(tmp_path):
    afl = Warehouse(warehouse_of(tmp_path / "brownlow.db", round_robin(2024, played=6)))
    with stopped_at(EVE):
        assert {*afl.tips()["made_at"]} == {"2024-05-06T00:00:00Z"}


def test_the_record_follows_a_merged_match_and_a_swap_of_home_and_away(afl):
    before = afl.tips(2024, 7).filter(match_id=31).row(0, named=True)
    change(
        afl,
        AFTER,
        *(UPSET, PLAY, "INSERT INTO redirects VALUES ('match', 31, 0)"),
        "UPDATE matches SET match_id = 0, home_key = away_key, away_key = home_key"
        " WHERE match_id = 31",
    )
    after = afl.tips(2024, 7).filter(match_id=0).row(0, named=True)
    assert (after["tip"], after["margin"]) == (before["tip"], -before["margin"])
    assert after["p_home"] == pytest.approx(1 - before["p_home"])


@pytest.mark.parametrize(
    "news",
    [
        *("away_key = 'gws'", "date = '2024-05-05'"),
        "date = '2024-05-06', start_utc = '2024-05-05T23:30:00Z'",
    ],
)
def test_a_tip_for_other_clubs_or_made_after_the_start_is_no_record(afl, news):
    change(afl, AFTER, PLAY, f"UPDATE matches SET {news} WHERE match_id = 31")
    assert afl.tips(2024, 7).filter(is_backtest=1)["match_id"].to_list() == [31]


def test_the_archive_holds_one_tip_a_match_and_a_quiet_night_writes_nothing(afl):
    archive = archive_path(afl.path)
    change(afl, EVE, UPSET)
    assert rows(archive, "SELECT count(*) FROM kept") == [(60,)]
    before = archive.read_bytes()
    change(afl, EVE + dt.timedelta(days=1))
    assert archive.read_bytes() == before


def test_a_round_that_passed_since_the_last_sync_is_not_to_come(tmp_path):
    afl = Warehouse(warehouse_of(tmp_path / "brownlow.db", round_robin(2024, played=6)))
    for days, rounds in ((0, {7}), (7, {8}), (200, set())):
        with stopped_at(EVE + dt.timedelta(days=days)):
            report = afl.tip_report()
        assert {*report.table["round"]} == rounds
        assert ("out of date" in " ".join(report.notes)) == bool(days)


def test_tips_ratings_and_ladder_all_pass_over_a_last_result_that_never_came(tmp_path):
    matches = round_robin(2024)
    matches[-1] |= {"status": "scheduled", "home_score": None, "away_score": None}
    afl = Warehouse(warehouse_of(tmp_path / "brownlow.db", matches + round_robin(2025, played=0)))
    with stopped_at(dt.datetime(2025, 3, 1, tzinfo=dt.UTC)):
        tips, ratings, outlook = afl.tip_report(), afl.rating_report(), afl.outlook(simulations=9)
        last_year = afl.outlook(2024, simulations=9)
    assert {*tips.table["season"], *ratings.table["season"], outlook.season} == {2025}
    assert all("out of date" in " ".join(one.notes) for one in (tips, ratings, outlook))
    assert "simulated: 1 in all" in " ".join(last_year.notes)
