import math
import statistics

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from brownlow_db.errors import BrownlowError
from brownlow_db.tipping.ratings.history import History
from brownlow_db.tipping.ratings.rate import rate
from brownlow_db.tipping.ratings.teams import weigh_teams
from brownlow_db.tipping.scores import score_tips
from brownlow_db.tipping.views import read_matches, read_players
from brownlow_db.warehouse.storage.reading import reading
from tests.support.standin.server import StandIn
from tests.support.standin.warehouses import sync_from
from tests.tipping.leagues import GROUNDS, match, model_of, round_robin


@pytest.fixture(scope="module")
def inputs(invented_warehouse):
    with reading(invented_warehouse) as connection:
        return read_matches(connection), read_players(connection)


@pytest.fixture(scope="module")
def tip(ten_club_model):
    def tips(matches, players):
        rated = rate(History(matches), players, ten_club_model.positions)
        return rated.tips.join(matches, on="match_id", maintain_order="left")

    return tips


@settings(max_examples=15)
@given(st.data())
def test_a_tip_is_blind_to_its_own_result_and_later_ones(inputs, tip, data):
    matches, players = inputs
    days = matches.filter(pl.col("season") < 2025)["date"].unique().sort().to_list()
    from_then = pl.col("date") >= data.draw(st.sampled_from(days))
    then = matches.filter(from_then)["date"].min()
    changed = matches.with_columns(
        pl.when(from_then).then(pl.col(name) * 2 + 7).otherwise(name).alias(name)
        for name in ("result", "home_score", "home_shots")
    )
    affected = pl.col("match_id").is_in(matches.filter(from_then)["match_id"].to_list())
    changed_players = players.with_columns(
        pl.when(affected).then(pl.col(name).reverse()).otherwise(name).alias(name)
        for name in ("impact", "inside_fifties")
    )
    before, after = (
        frame["date", "p_home", "margin"]
        for frame in (tip(matches, players), tip(changed, changed_players))
    )
    so_far = pl.col("date") <= then
    assert_frame_equal(before.filter(so_far), after.filter(so_far), check_exact=True)
    assert before["margin"][-1] != after["margin"][-1]


@pytest.mark.usefixtures("before_the_fixture")
def test_a_past_tip_is_the_one_given_at_the_time(league_from):
    at_the_time = league_from(round_robin(2023) + round_robin(2024, played=6))
    looking_back = league_from(round_robin(2023) + round_robin(2024))
    columns = ["home", "p_home", "margin"]
    assert_frame_equal(at_the_time.tips()[columns], looking_back.tips(2024, 7)[columns])
    assert_frame_equal(at_the_time.outlook().table, looking_back.outlook(2024, 6).table)


def test_leaving_out_the_best_players_lowers_a_tip(inputs, tip):
    matches, players = inputs
    last = matches.filter(status="played").row(-1, named=True)
    in_team = (pl.col("match_id") == last["match_id"]) & (pl.col("club_key") == last["home_key"])
    career = players.group_by("player_id").agg(pl.col("impact").mean())
    team = career.join(players.filter(in_team), on="player_id", how="semi")
    best = pl.col("player_id").is_in(team.top_k(3, by="impact")["player_id"].to_list())
    weakened = players.with_columns(
        player_id=pl.when(in_team & best).then(-pl.col("player_id")).otherwise("player_id")
    )
    full, short = (tip(matches, p).filter(match_id=last["match_id"]) for p in (players, weakened))
    assert full["teams"].item() == "named"
    assert short["margin"].item() < full["margin"].item() - 10


def test_a_match_with_no_line_up_is_tipped_on_the_last_teams(inputs, tip):
    matches, players = inputs
    coming = matches.filter(status="scheduled").row(0, named=True)
    played = players.join(matches.filter(status="played")["match_id", "date"], on="match_id")
    last_teams = played.filter(
        pl.col("date") == pl.col("date").max().over("club_key"),
        pl.col("club_key").is_in([coming["home_key"], coming["away_key"]]),
    ).with_columns(match_id=pl.lit(coming["match_id"], pl.Int64))
    unnamed = tip(matches, played.drop("date")).filter(match_id=coming["match_id"])
    assert unnamed["teams"].item() == "last"
    history = History(matches)
    row = history.matches["match_id"].index_of(coming["match_id"])
    stood_in, named_again = (
        weigh_teams(history, lists, {}) for lists in (played, pl.concat([played, last_teams]))
    )
    assert (stood_in.named[row], named_again.named[row]) == (0, 1)
    assert stood_in.lead[row] == pytest.approx(named_again.lead[row])
    assert stood_in.lead[row] != 0


def test_announced_teams_give_the_tip_that_the_team_lists_later_give(invented_league, tmp_path):
    season, db = invented_league.seasons[2025], tmp_path / "brownlow.db"
    first = min((m for m in season.matches if m.round == 4), key=lambda m: m.start)
    tips = []
    for now in (first.start.replace(minute=0) - (first.end - first.start), season.after_round(4)):
        with StandIn(invented_league, now) as sites:
            sync_from(sites, db, seasons=range(2025, 2026), sources=["afltables", "afl"])
        tips.append(model_of(db).tips(2025, 4).sort("date", "teams", descending=[False, True]))
    before = tips[0].row(0, named=True)
    after = tips[1].filter(match_id=before["match_id"]).row(0, named=True)
    assert (before["teams"], before["result"]) == ("named", None)
    assert after["result"] is not None
    assert before["margin"] == pytest.approx(after["margin"])


def test_old_team_lists_give_way_to_results(inputs, tip):
    matches, players = inputs
    early = players.join(matches.filter(pl.col("season") < 2024), on="match_id", how="semi")
    tips = tip(matches, early).filter(season=2024)
    assert (tips["teams"][0], tips["teams"][-1]) == ("last", "none")


def test_results_alone_find_the_better_clubs(ten_club_model):
    order = ten_club_model.ratings()["club_key"].to_list()
    assert statistics.correlation([order.index(club) for club in GROUNDS], range(10)) > 0.8
    assert {*ten_club_model.tips(2024)["teams"]} == {"none"}
    assert score_tips(ten_club_model.tips(2024))["brier"].item() < 0.2


@pytest.mark.usefixtures("before_the_fixture")
def test_a_new_club_at_an_unknown_ground_starts_as_an_outsider(league_from):
    debut = match(2028, 1, "tasmania", "essendon", venue="Macquarie Point")
    league = league_from([*round_robin(2027), debut])
    assert league.tips()["home", "tip"].rows() == [("Tasmania", "Essendon")]
    ranked = league.ratings()["club_key"].to_list()
    assert {*ranked} == {*GROUNDS, "tasmania"}
    assert ranked.index("essendon") < ranked.index("tasmania")


def test_a_postponed_match_is_tipped_and_rated_when_it_is_played(league_from):
    matches = round_robin(2024)
    moved = matches[0] | {"date": match(2024, 9, "", "", days_late=-2)["date"]}
    leagues = [league_from([moved | {"home_score": score}, *matches[1:]]) for score in (10, 200)]
    assert_frame_equal(*(league.ratings(2024, 7) for league in leagues))
    assert not leagues[0].ratings(2024, 9).equals(leagues[1].ratings(2024, 9))


@pytest.mark.usefixtures("before_the_fixture")
def test_the_coming_round_passes_over_a_match_that_was_left_behind(league_from):
    matches = round_robin(2024, played=3)
    matches[0] |= {"status": "scheduled", "home_score": None, "away_score": None}
    assert {*league_from(matches).tips()["round"]} == {4}


def test_matches_with_no_round_are_taken_week_by_week(league_from):
    numbered = round_robin(2024)
    plain = league_from([row | {"round": None, "round_name": None} for row in numbered])
    assert plain.tips(2024)["p_home"].equals(league_from(numbered).tips(2024)["p_home"])


def test_any_two_clubs_get_the_tip_that_the_fixture_would_give(ten_club_league):
    listed = ten_club_league.tips(2024, 7).row(0, named=True)
    asked = ten_club_league.what_if(listed["home"].upper(), listed["away"]).table.row(0, named=True)
    assert asked == pytest.approx({name: listed[name] for name in asked})


def test_a_fixture_with_no_results_is_refused(league_from):
    with pytest.raises(BrownlowError, match="no results"):
        league_from(round_robin(2024, played=0)).tips()


def test_scores_with_a_draw_and_bookmakers_on_some_matches():
    tips = pl.DataFrame(
        {
            "season": 2024,
            "p_home": [0.8, 0.3, 0.6, 0.9],
            "margin": [30.0, -18.0, 9.0, 50.0],
            "result": [10, 0, -1, None],
            "bookmaker_p_home": [0.6, None, None, 0.5],
            "bookmaker_margin": [6.0, None, None, 0.0],
        }
    )
    assert score_tips(tips).row(0, named=True) == pytest.approx(
        {
            "season": 2024,
            "matches": 3,
            "tip_rate": 2 / 3,
            "brier": (0.04 + 0.04 + 0.36) / 3,
            "log_loss": -(math.log(0.8) + math.log(0.3 * 0.7) / 2 + math.log(0.4)) / 3,
            "margin_error": 16,
            "bookmaker_matches": 1,
            "bookmaker_tip_rate": 1,
            "bookmaker_brier": 0.16,
            "bookmaker_log_loss": -math.log(0.6),
            "bookmaker_margin_error": 4,
            "brier_gap": 0.04 - 0.16,
        }
    )
