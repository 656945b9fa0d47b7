import datetime as dt
from dataclasses import replace

import pytest

from brownlow_db.collectors.records import COACHES, Bye, Score, Side
from tests.warehouse.building import BEST, LAST, NEXT, day, fixture, match, player, result, votes

CLUBS = ("Carlton", "Richmond", "Geelong", "Essendon", "Sydney", "Melbourne")


def round_of(date, number, matches=3, **fields):
    clubs = CLUBS[:1] + (CLUBS[1:] * 2)[number % 5 :][:5]
    pairs = [(clubs[index], clubs[-1 - index]) for index in range(matches)]
    return [result(date, *pair, round=number, **fields) for pair in pairs]


@pytest.mark.parametrize(("year", "opening", "rounds"), [(2029, 1, [0, 1]), (2029, 3, [1, 2])])
def test_pitfall_9_an_opening_round_is_found_from_the_data(warehouse, year, opening, rounds):
    warehouse.load(
        *round_of(f"{year}-03-08", 1, opening, opening_round_is_1=True),
        *round_of(f"{year}-03-15", 2, opening_round_is_1=True),
        Bye(BEST, year, 2, "Hawthorn", opening_round_is_1=True),
    )
    assert warehouse.column("SELECT DISTINCT round FROM match_results ORDER BY 1") == rounds
    assert warehouse.column("SELECT round FROM byes") == rounds[1:]


def test_pitfalls_11_and_12_finals_are_numbered_by_week(warehouse):
    finals = (
        "Wildcard Final",
        "Qualifying Final",
        "Elimination Final",
        "Semi Final",
        "Grand Final",
    )
    warehouse.load(
        result("2026-08-22", round=24),
        *(
            result(f"2026-09-{1 + 6 * n:02}", scores=(n, 99), round=None, final=name)
            for n, name in enumerate(finals)
        ),
    )
    assert warehouse.rows("SELECT round, is_final FROM match_results ORDER BY date") == [
        (24, 0), (25, 1), (26, 1), (26, 1), (27, 1), (28, 1),
    ]  # fmt: skip


def test_a_final_has_no_number_until_the_last_round_is_held(warehouse):
    sql = "SELECT round, round_name FROM match_results WHERE is_final"
    final = result("2019-09-07", scores=(60, 90), round=None, final="Qualifying Final")
    warehouse.load(result("2019-04-20", round=5), final)
    assert warehouse.rows(sql) == [(None, "Qualifying Final")]
    warehouse.load(result("2019-08-24", "Geelong", "Sydney", round=23))
    assert warehouse.rows(sql) == [(24, "Qualifying Final")]


def test_pitfall_13_a_cancelled_match_is_kept_out_of_the_results(warehouse):
    warehouse.load(fixture("2015-07-05", origin=NEXT))
    warehouse.load(replace(fixture("2015-07-05", origin=LAST), status="cancelled", date=None))
    assert warehouse.column("SELECT status FROM matches") == ["cancelled"]
    assert warehouse.rows("SELECT * FROM match_results") == []


def test_pitfalls_14_and_47_a_moved_fixture_keeps_its_id(warehouse):
    other = fixture("2025-07-05", "Richmond", "Carlton", round=17)
    warehouse.load(fixture("2025-03-08"), other, address="season")
    warehouse.load(fixture("2025-03-07", origin=LAST, key=("stale", "1")))
    ids = warehouse.rows("SELECT home, match_id FROM match_results ORDER BY 1")
    warehouse.load(result("2025-08-27", round=24), other, address="season")
    assert warehouse.rows("SELECT home, match_id FROM match_results ORDER BY 1") == ids
    assert warehouse.column("SELECT date FROM match_results WHERE home_score") == ["2025-08-27"]


def test_a_fixture_months_after_a_result_is_another_match(warehouse):
    warehouse.load(result("2021-04-03", round=3))
    warehouse.load(fixture("2021-08-01", round=20, origin=NEXT))
    assert warehouse.column("SELECT status FROM matches ORDER BY date") == ["played", "scheduled"]


def test_pitfall_15_a_misdated_replay_is_told_by_its_scores(warehouse):
    final = {"final": "Grand Final", "round": None}
    drawn = result("2010-09-25", scores=(68, 68), **final)
    replay = result("2010-10-02", scores=(108, 52), **final)
    warehouse.load(*(replace(one, origin=NEXT, date=drawn.date) for one in (drawn, replay)))
    warehouse.load(drawn, replay)
    assert warehouse.rows("SELECT date, home_score FROM match_results ORDER BY 1") == [
        ("2010-09-25", 68),
        ("2010-10-02", 108),
    ]


def test_pitfalls_16_and_45_the_trusted_origin_names_the_home_club(warehouse):
    warehouse.load(result("2017-09-09", "Richmond", "Carlton", (78, 76), LAST, attendance=41_172))
    warehouse.load(result("2017-09-09", scores=(76, 78)))
    sql = "SELECT home, home_score, attendance FROM match_results"
    assert warehouse.rows(sql) == [("Carlton", 76, 41_172)]
    sql = "SELECT field, kept, reported FROM disagreements"
    assert warehouse.rows(sql) == [("home_key", "carlton", "richmond")]


def test_pitfall_18_two_matches_share_a_ground_and_a_day(warehouse):
    warehouse.load(*round_of("2020-06-13", 2, 2, venue="Metricon Stadium"))
    assert warehouse.column("SELECT venue FROM match_results") == ["Carrara", "Carrara"]


def test_pitfalls_21_and_22_a_club_has_one_key_and_its_name_of_the_day(warehouse):
    warehouse.load(result("1990-04-07", "Western Bulldogs", "Brisbane Lions"))
    warehouse.load(result("2025-05-17", "Footscray", "Narrm"))
    assert warehouse.rows("SELECT home_key, home, away FROM match_results ORDER BY date") == [
        ("western-bulldogs", "Footscray", "Brisbane Bears"),
        ("western-bulldogs", "Western Bulldogs", "Melbourne"),
    ]


def test_pitfall_23_an_unknown_ground_loads_with_a_warning(warehouse):
    assert warehouse.load(result("2027-04-03", venue="New Paddock", start=dt.time(14))) is None
    assert warehouse.rows("SELECT venue, start_utc FROM match_results") == [("New Paddock", None)]
    assert warehouse.column("SELECT kind FROM data_problems") == ["unknown_venue"]


def test_pitfall_25_a_start_is_read_on_the_venues_clock(warehouse):
    warehouse.load(result("2024-03-07", venue="SCG", start=dt.time(19, 30)))
    assert warehouse.column("SELECT start_utc FROM match_results") == ["2024-03-07T08:30:00Z"]


@pytest.mark.parametrize("number", [1, 4])
def test_pitfall_40_a_postponed_match_is_found_under_either_round(warehouse, number):
    postponed = match("2019-04-13", player("Al Ames", "Carlton", "Al_Ames"), away="Hawthorn")
    warehouse.load(postponed, *round_of("2019-04-13", 4)[1:])
    warehouse.load(
        votes(COACHES, {("Ames", "CARL"): 5}, away="Hawthorn", season=2019, round=number)
    )
    assert warehouse.column("SELECT player FROM award_votes") == ["Al Ames"]


def test_an_undecided_final_becomes_the_real_one(warehouse):
    final = {"final": "Grand Final", "round": None, "key": ("feed", "9"), "origin": NEXT}
    warehouse.load(fixture("2027-09-25", None, None, **final), address="feed")
    before = warehouse.column("SELECT match_id FROM matches")
    warehouse.load(fixture("2027-09-25", **final), address="feed")
    assert warehouse.column("SELECT match_id FROM match_results") == before != []


def test_a_stale_undecided_final_is_not_a_second_match(warehouse):
    final = {"final": "Grand Final", "round": None}
    warehouse.load(fixture("2027-09-25", None, None, origin=NEXT, key=("feed", "9"), **final))
    warehouse.load(result("2027-09-25", **final))
    assert warehouse.column("SELECT status FROM matches") == ["played"]


class TestPlacing:
    @pytest.fixture(autouse=True)
    def two_meetings(self, warehouse):
        ames = player("Al Ames", "Carlton", "Al_Ames")
        warehouse.load(
            match("2021-03-20", ames),
            match("2021-03-20", home="Geelong", away="Sydney", scores=(1, 2)),
            match("2021-07-24", ames, scores=(101, 55), round=19),
        )

    @staticmethod
    def scores(home, away):
        return {"home": Side(home[0], Score(home[1])), "away": Side(away[0], Score(away[1]))}

    @pytest.mark.parametrize(
        ("given", "date"),
        [
            (scores(("Richmond", 55), ("Carlton", 101)), "2021-07-24"),
            (scores(("Carlton", 80), ("Geelong", 70)), "2021-03-20"),
            (scores(("Geelong", 1), ("Carlton", 2)), None),
            (scores(("Carlton", 80), ("Geelong", 70)) | {"season": 2021}, "2021-03-20"),
            (scores(("Carlton", 80), ("Richmond", 70)) | {"published": day("2021-07-26")}, None),
            ({"away": Side(), "date": day("2021-07-24")}, "2021-07-24"),
            ({"home": Side(), "away": Side(), "date": day("2021-03-20")}, "2021-03-20"),
            ({"season": 2021, "round": 19}, "2021-07-24"),
            ({"season": 2021, "round": 10}, None),
            ({"season": 2021}, None),
        ],
    )
    def test_a_report_lands_on_its_match_or_waits(self, warehouse, given, date):
        warehouse.load(replace(votes(COACHES, {("Al Ames", None): 5}), **given))
        assert warehouse.column("SELECT date FROM award_votes") == ([date] if date else [])
        assert warehouse.column("SELECT kind FROM data_problems") == ([] if date else ["waiting"])
