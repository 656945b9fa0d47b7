"""What was left of a season at the end of a round, set up for simulation."""

import math
from itertools import permutations
from typing import get_args

import numpy as np
import polars as pl

from brownlow_db.tipping.ratings.elo import RATING_PER_LOGIT
from brownlow_db.tipping.ratings.grounds import GRAND_FINAL_GROUND, Grounds
from brownlow_db.tipping.ratings.history import Floats
from brownlow_db.tipping.ratings.state import RoundState
from brownlow_db.tipping.season.finals import WEEK_OF_FINAL, FinalsSystem, Week, finals_system
from brownlow_db.tipping.season.rating_ranges import RatingRange
from brownlow_db.tipping.season.simulation import RemainingSeason

_TIP_ERROR = RATING_PER_LOGIT * math.pi / math.sqrt(3)


def is_decided(after_round: int) -> pl.Expr:
    """Whether a match had given its points by the end of a round."""
    unplayed = pl.col("result").is_null() & (pl.col("status") != "cancelled")
    return (pl.col("round_played") <= after_round) & ~unplayed


def remaining_season(
    state: RoundState,
    ladder: pl.DataFrame,
    ranges: dict[str, RatingRange],
    unlisted: dict[str, int],
) -> RemainingSeason:
    """`unlisted` counts the matches that each club has yet to play and the fixture lacks."""
    clubs = ladder["club_key"].to_list()
    coming = state.matches.filter(~is_decided(state.round), season=state.season, is_final=0)
    grounds, advantages = state.grounds_after(coming)
    one_club = dict(zip(clubs, np.eye(len(clubs)), strict=True))
    pairs = coming["home_key", "away_key"].rows()
    contrasts = [one_club[home] - one_club[away] for home, away in pairs]
    contrasts += [one_club[club] for club in clubs for _ in range(unlisted.get(club, 0))]
    advantages += [0.0] * (len(contrasts) - len(advantages))

    system = finals_system(state.season)
    if (system.places or 0) > len(clubs):
        system = FinalsSystem(system.name, None)
    relegated = ladder.with_row_index()["index", "relegated_to"].drop_nulls()
    doubt = 2 * float((state.ratings["uncertainty"].to_numpy() ** 2).mean())
    return RemainingSeason(
        ranges=[ranges[club] for club in clubs],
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
        relegation=relegated.row(0) if relegated.height else None,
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
