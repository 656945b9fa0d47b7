from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from brownlow_db.tipping.season.finals import finals_system
from brownlow_db.tipping.season.outlook import ladder_after
from brownlow_db.tipping.season.rating_ranges import RatingRange, rating_ranges
from brownlow_db.tipping.season.remaining import remaining_season
from brownlow_db.tipping.season.simulation import simulate
from brownlow_db.tipping.views import read_ladders
from brownlow_db.warehouse.storage.reading import reading
from scripts.benchmarks.tipping import simulate_match_by_match
from tests.tipping.leagues import match, model_of, round_robin


def preseason(league):
    state = model_of(league.path).state(2024, -1)
    with reading(league.path) as db:
        ladder = ladder_after(state, read_ladders(db, 2024))
    return remaining_season(state, ladder, rating_ranges(state), {})


@settings(max_examples=10)
@given(round=st.integers(-1, 6), simulations=st.integers(1, 2500), seed=st.integers(0, 99))
def test_chances_add_up(ten_club_league, round, simulations, seed):
    outlook = ten_club_league.outlook(2024, round, simulations=simulations, seed=seed)
    table = outlook.table
    assert table["finals", "top4", "premiership"].sum().row(0) == pytest.approx((8, 4, 1))
    assert (table["premiership"] <= table["finals"]).all()
    for frame, key in ((outlook.positions, "club"), (outlook.positions, "position")):
        assert frame[key, "chance"].group_by(key).sum()["chance"].to_list() == pytest.approx(
            [1] * 10
        )
    possible = outlook.wins.filter(outlook.wins["chance"] > 0).join(table, on="club")
    assert possible["wins"].is_between(possible["won"], 18 - possible["lost"]).all()


def test_a_seed_gives_one_answer(ten_club_league):
    first, again, other = (ten_club_league.outlook(seed=seed).table for seed in (1, 1, 2))
    assert_frame_equal(first, again, check_exact=True)
    assert not first.equals(other)


def test_it_agrees_with_a_match_by_match_loop(ten_club_league):
    season = preseason(ten_club_league)
    chances = simulate(season, 20_000, seed=0)
    finals, premierships = simulate_match_by_match(season, 5000)
    assert chances.positions[:, :8].sum(1) == pytest.approx(finals, abs=0.025)
    assert chances.premiership == pytest.approx(premierships, abs=0.025)


@pytest.mark.usefixtures("before_the_fixture")
def test_with_one_match_left_the_chance_of_a_win_is_the_tip(league_from):
    league = league_from(round_robin(2024, played=17) + round_robin(2023))
    table = league.outlook(simulations=100_000).table
    further = dict(zip(table["club"], table["expected_wins"] - table["won"], strict=True))
    for home, away, p_home in league.tips()["home", "away", "p_home"].rows():
        draw = 1 - further[home] - further[away]
        assert 0 < draw < 0.02
        assert further[home] + draw / 2 == pytest.approx(p_home, abs=0.012)


def test_doubt_about_a_rating_spreads_its_wins(ten_club_league):
    season = preseason(ten_club_league)

    def extremes(room):
        ranges = [RatingRange(1500 - room, 1500, 1500 + room)] * 10
        wins = simulate(replace(season, ranges=ranges), 5000, seed=0).wins
        return wins[:, :4].sum() + wins[:, 15:].sum()

    assert extremes(200) > 5 * extremes(0)


def finals_played(season, upsets=()):
    """Each week's matches by ladder position, when hosts win all but the upsets."""
    weeks = {}

    def play(week, hosts, visitors):
        weeks[week] = list(zip(hosts[:, 0].tolist(), visitors[:, 0].tolist(), strict=True))
        return np.array([[pair not in upsets] for pair in weeks[week]])

    premiers = finals_system(season).premiers(np.arange(1, 19)[:, None], play)
    return [*weeks.values(), premiers.item()]


def test_the_final_eight():
    assert finals_played(2025, upsets=[(1, 4), (6, 7), (2, 1), (4, 1)]) == [
        [(1, 4), (2, 3), (5, 8), (6, 7)],
        [(1, 5), (3, 7)],
        [(4, 3), (2, 1)],
        [(4, 1)],
        1,
    ]


@pytest.mark.parametrize(
    ("upsets", "eliminations"),
    [
        ([], [(5, 8), (6, 7)]),
        ([(7, 10)], [(5, 10), (6, 8)]),
        ([(8, 9)], [(5, 9), (6, 7)]),
        ([(7, 10), (8, 9)], [(5, 10), (6, 9)]),
    ],
)
def test_wildcard_winners_are_seeded_again(upsets, eliminations):
    assert finals_played(2026, upsets)[:2] == [[(7, 10), (8, 9)], [(1, 4), (2, 3), *eliminations]]


def test_the_mcintyre_final_eight():
    assert finals_played(1997, upsets=[(2, 7), (3, 6)])[:3] == [
        [(1, 8), (2, 7), (3, 6), (4, 5)],
        [(7, 3), (6, 2)],
        [(1, 7), (4, 6)],
    ]


def test_a_final_that_has_been_lost_stays_lost(league_from):
    order = league_from(round_robin(2024)).outlook().table["club_key"]
    final = match(2024, 19, order[7], order[4], (90, 60), is_final=1, round_name="Finals Week 1")
    league = league_from([*round_robin(2024), final])
    assert league.outlook().table["premiership"][4] == 0
    assert league.outlook(round=18).table["premiership"][4] > 0
    assert league.outlook().description == "after week 1 of the 2024 finals"


def test_an_old_finals_system_gives_finals_chances_but_no_premiers(league_from):
    outlook = league_from(round_robin(1992) + round_robin(1993)).outlook(1993, 9)
    assert outlook.table["finals"].sum() == pytest.approx(6)
    assert outlook.table["premiership"].count() == 0
    assert "final six of 1993 is not simulated" in outlook.notes[0]


def test_a_season_with_no_fixture_is_as_long_as_the_last(league_from):
    results = [row for row in round_robin(2024, played=6) if row["status"] == "played"]
    outlook = league_from(round_robin(2023) + results).outlook()
    assert "18 matches a club" in outlook.notes[0]
    assert outlook.table["expected_wins"].sum() == pytest.approx(90, abs=2)


def test_a_finished_season_scores_its_chances(league_from):
    final = match(2024, 22, "sydney", "geelong", (60, 90), is_final=1, round_name="Grand Final")
    league = league_from([*round_robin(2024), final])
    then, end = league.outlook(round=3).table, league.outlook().table
    both = then.join(end, on="club", suffix="_end")
    assert league.outlook_scores(None, 3).row(0, named=True) == pytest.approx(
        {
            "season": 2024,
            "finals_brier": ((both["finals"] - both["finals_end"]) ** 2).mean(),
            "top4_brier": ((both["top4"] - both["top4_end"]) ** 2).mean(),
            "premiership_brier": ((both["premiership"] - (both["club"] == "Geelong")) ** 2).mean(),
            "wins_error": (both["expected_wins"] - both["won_end"]).abs().mean(),
        }
    )
