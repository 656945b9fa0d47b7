import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brownlow_db import BrownlowError, Warehouse
from brownlow_db.warehouse.storage.reading import reading
from tests.tipping.leagues import match, round_robin, warehouse_of


def standing(league, *columns, round=None):
    """The command's ladder, which the saved query must equal."""
    table = league.outlook(round=round, simulations=1).table
    shared = "position", "club", "played", "won", "drawn", "lost", "points"
    assert league.saved_query("ladder", round=round)[shared].rows() == table[shared].rows()
    return table["club", *columns].rows()


@pytest.mark.usefixtures("before_the_fixture")
def test_a_fixture_that_has_only_some_clubs_gives_tips_and_no_ladder(league_from):
    opening = [match(2025, 0, "carlton", "sydney"), match(2025, 0, "geelong", "essendon")]
    league = league_from(round_robin(2024) + opening)
    assert len(league.tips()) == 2 and len(league.ladder(2024)) == 10
    whole = league_from(round_robin(2024) + round_robin(2025, played=0))
    assert league.ratings().equals(whole.ratings())
    assert league.what_if("Hawthorn", "Adelaide").table.equals(whole.what_if("HAW", "ADE").table)
    with pytest.raises(BrownlowError, match="only 4 clubs so far"):
        league.ladder()


def test_points_then_percentage_with_draws_and_without_finals(league_from):
    league = league_from(
        [
            match(2024, 1, "carlton", "sydney", (100, 50)),
            match(2024, 1, "geelong", "essendon", (60, 20)),
            match(2024, 2, "carlton", "geelong", (70, 70)),
            match(2024, 3, "carlton", "geelong", (150, 1), is_final=1, round_name="Grand Final"),
        ]
    )
    assert standing(league, "played", "won", "drawn", "lost", "points", "percentage") == [
        ("Geelong", 2, 1, 1, 0, 6, pytest.approx(100 * 130 / 90)),
        ("Carlton", 2, 1, 1, 0, 6, pytest.approx(100 * 170 / 120)),
        ("Sydney", 1, 0, 0, 1, 0, 50),
        ("Essendon", 1, 0, 0, 1, 0, pytest.approx(100 / 3)),
    ]


@pytest.mark.parametrize("is_listed", [True, False])
def test_the_cancelled_match_of_2015_gives_two_points_each(league_from, is_listed):
    cancelled = match(2015, 14, "adelaide", "geelong", status="cancelled", date=None)
    league = league_from(
        [
            match(2015, 13, "adelaide", "sydney", (90, 60)),
            match(2015, 13, "carlton", "geelong", (80, 60)),
            match(2015, 14, "carlton", "sydney", (60, 90)),
            *[cancelled] * is_listed,
        ]
    )
    table = standing(league, "played", "points")
    assert (table[0], table[-1]) == (("Adelaide", 1, 6), ("Geelong", 1, 2))
    assert standing(league, "points", round=13)[-2:] == [("Geelong", 0), ("Sydney", 0)]
    assert league.tips(2015).height == 3


def test_essendon_finishes_ninth_in_2013(league_from):
    win = {"home_key": "essendon", "away_key": "carlton", "home_score": 150, "away_score": 10}
    later = [match(2013, number, "", "", (1, 1)) | win for number in range(19, 24)]
    league = league_from(round_robin(2013) + later)
    assert ("Essendon",) in standing(league, round=22)[:4]
    assert standing(league)[8] == ("Essendon",)
    essendon = league.outlook().table.filter(club="Essendon")
    assert essendon["position", "expected_position", "finals"].row(0) == (9, 9, 0)


@pytest.mark.parametrize(("season", "leader"), [(1993, "Geelong"), (1995, "Carlton")])
def test_the_seasons_with_a_weekly_bye_rank_by_points_per_match(league_from, season, leader):
    wins = [("carlton", "sydney"), ("carlton", "sydney"), ("geelong", "carlton")]
    league = league_from([match(season, n, *pair, (90, 60)) for n, pair in enumerate(wins, 1)])
    assert standing(league)[0] == (leader,)


def test_a_match_put_off_until_the_eve_of_the_finals_counts_in_the_last_round(league_from):
    matches = round_robin(2025)
    matches[0]["date"] = match(2025, 18, "", "", days_late=3)["date"]
    final = match(2025, 19, "geelong", "sydney", (9, 8), is_final=1, round_name="Grand Final")
    league = league_from([*matches, final])
    assert {played for _, played in standing(league, "played", round=17)} == {16, 17}
    assert {played for _, played in standing(league, "played", round=18)} == {18}


def test_a_club_with_a_bye_or_no_match_yet_is_on_the_ladder(league_from):
    league = league_from(
        [
            match(2024, 0, "carlton", "sydney", (100, 0)),
            match(2024, 1, "geelong", "essendon", (60, 20)),
            match(2024, 2, "geelong", "sydney"),
        ]
    )
    ladders = league.table("ladders").sort("round", "position")
    assert ladders["round", "club", "played", "percentage"].rows() == [
        (0, "Carlton", 1, None),
        (0, "Sydney", 1, 0),
        (0, "Essendon", 0, None),
        (0, "Geelong", 0, None),
        (1, "Carlton", 1, None),
        (1, "Geelong", 1, 300),
        (1, "Essendon", 1, pytest.approx(100 / 3)),
        (1, "Sydney", 1, 0),
    ]


def test_a_club_whose_matches_were_all_cancelled_is_left_out(league_from):
    withdrawn = match(2024, 1, "geelong", "carlton", status="cancelled")
    league = league_from([withdrawn, match(2024, 1, "carlton", "sydney", (9, 8))])
    assert standing(league, "points") == [("Carlton", 4), ("Sydney", 0)]


def test_every_number_in_the_view_can_be_filtered_by_text_as_datasette_does(ten_club_league):
    ladders = ten_club_league.table("ladders", 2024)
    for column in ("round", "position", "played", "won", "drawn", "lost", "points", "percentage"):
        middle = int(ladders[column].median())
        sql = f"SELECT * FROM ladders WHERE season = '2024' AND {column} >= ?"
        found = ten_club_league.query(sql, [str(middle)])
        assert found.height == (ladders[column] >= middle).sum() > 0


def test_one_seasons_ladders_cost_the_same_however_many_seasons_there_are(league_from):
    def steps(seasons):
        league = league_from([row for season in seasons for row in round_robin(season)])
        counted = []
        with reading(league.path) as db:
            db.set_progress_handler(lambda: counted.append(1), 1000)
            db.execute("SELECT * FROM ladders WHERE season = (SELECT 2024)").fetchall()
        return len(counted)

    assert steps(range(2019, 2025)) < 1.2 * steps([2024])


@settings(max_examples=10)
@given(st.dictionaries(st.integers(0, 89), st.integers(-30, 140), max_size=25))
def test_however_matches_are_moved_a_later_day_is_never_in_an_earlier_round(
    tmp_path_factory, moves
):
    matches = round_robin(2024)
    for row, days in moves.items():
        matches[row]["date"] = match(2024, matches[row]["round"], "", "", days_late=days)["date"]
    final = match(2024, 19, "geelong", "sydney", (9, 8), is_final=1, round_name="Grand Final")
    league = Warehouse(warehouse_of(tmp_path_factory.mktemp("moved") / "w.db", [*matches, final]))
    assert league.table("season_fixtures").sort("date")["round_played"].is_sorted()
    assert {*league.saved_query("ladder")["played"]} == {18}


def test_a_result_that_never_came_leaves_no_doubt_of_the_premier(league_from):
    matches = round_robin(2024)
    matches[0] |= {"status": "scheduled", "home_score": None, "away_score": None}
    final = match(2024, 22, "sydney", "carlton", (70, 71), is_final=1, round_name="Grand Final")
    league = league_from([*matches, final])
    assert league.ladder().filter(premiership=1)["club"].to_list() == ["Carlton"]
    assert league.ladder(2024, 18)["premiership"].max() < 1
