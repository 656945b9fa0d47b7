"""Setting up a simulation from what was known at the end of a round."""

import math
from itertools import permutations
from typing import get_args

import numpy as np
import polars as pl

from brownlow_db.tipping.beliefs import ONE_IN_TEN, Belief
from brownlow_db.tipping.elo import RATING_PER_LOGIT
from brownlow_db.tipping.finals import WEEK_OF_FINAL, FinalsSystem, Week, finals_system
from brownlow_db.tipping.grounds import GRAND_FINAL_GROUND, Grounds
from brownlow_db.tipping.history import Floats
from brownlow_db.tipping.ladder import is_decided, relegation, season_fixture
from brownlow_db.tipping.simulation import RunHome
from brownlow_db.tipping.state import RoundState

# The filter's uncertainty is of a club's strength today. This stretches it to cover the rest of a
# season.
SPREAD = 1.15
_TIP_ERROR = RATING_PER_LOGIT * math.pi / math.sqrt(3)


def model_beliefs(state: RoundState) -> dict[str, Belief]:
    beliefs = {}
    for club, rating, uncertainty in state.ratings["club_key", "rating", "uncertainty"].rows():
        room = uncertainty * SPREAD * ONE_IN_TEN
        beliefs[club] = Belief(rating - room, rating, rating + room)
    return beliefs


def run_home(
    state: RoundState, ladder: pl.DataFrame, beliefs: dict[str, Belief], unlisted: dict[str, int]
) -> RunHome:
    """`unlisted` counts the matches that each club has yet to play and the fixture lacks."""
    clubs = ladder["club_key"].to_list()
    coming = season_fixture(state.matches, state.season).filter(~is_decided(state.round))
    grounds, advantages = state.grounds_after(coming)
    one_club = dict(zip(clubs, np.eye(len(clubs)), strict=True))
    contrasts = [
        one_club[home] - one_club[away] for home, away in coming["home_key", "away_key"].rows()
    ]
    contrasts += [one_club[club] for club in clubs for _ in range(unlisted.get(club, 0))]
    advantages += [0.0] * (len(contrasts) - len(advantages))

    system = finals_system(state.season)
    if (system.places or 0) > len(clubs):
        system = FinalsSystem(system.name, None)
    ruling = relegation(state.season, state.round)
    doubt = 2 * float((state.ratings["uncertainty"].to_numpy() ** 2).mean())
    return RunHome(
        beliefs=[beliefs[club] for club in clubs],
        points=ladder["points"].to_numpy(),
        points_for=ladder["points_for"].to_numpy(),
        points_against=ladder["points_against"].to_numpy(),
        contrasts=np.array(contrasts).reshape(-1, len(clubs)),
        advantages=np.array(advantages),
        match_points=state.match_points,
        points_per_rating=state.points_per_rating,
        luck=math.sqrt(max(1 - doubt / _TIP_ERROR**2, 0.5)),
        system=system,
        finals_advantages=_finals_advantages(state, grounds, clubs),
        relegation=(clubs.index(ruling[0]), ruling[1]) if ruling and ruling[0] in clubs else None,
    )


def _finals_advantages(state: RoundState, grounds: Grounds, clubs: list[str]) -> dict[Week, Floats]:
    hosted, grand = np.zeros((2, len(clubs), len(clubs)))
    for (row, host), (column, visitor) in permutations(enumerate(clubs), 2):
        ground = grounds.finals_ground(host)
        hosted[row, column] = state.worth(grounds.advantage(host, visitor, ground))
        at_the_g = grounds.advantage(host, visitor, GRAND_FINAL_GROUND)
        grand[row, column] = state.worth(at_the_g, hosted=False)
    weeks: dict[Week, Floats] = {week: hosted.copy() for week in get_args(Week)}
    weeks["grand"] = grand

    decided = state.matches.filter(
        is_decided(state.round), pl.col("result") != 0, season=state.season, is_final=1
    )
    for name, home, away, result in decided["round_name", "home_key", "away_key", "result"].rows():
        if name in WEEK_OF_FINAL and {home, away} <= {*clubs}:
            advantages, pair = weeks[WEEK_OF_FINAL[name]], (clubs.index(home), clubs.index(away))
            advantages[pair] = math.copysign(math.inf, result)
            advantages[pair[::-1]] = -advantages[pair]
    return weeks
