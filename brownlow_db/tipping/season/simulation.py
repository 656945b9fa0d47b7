"""The rest of a season, played many times with each club's rating drawn afresh each time."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from brownlow_db.tipping.ratings.elo import AVERAGE, RATING_PER_LOGIT
from brownlow_db.tipping.ratings.history import Flags, Floats, Integers
from brownlow_db.tipping.season.finals import FinalsSystem, Week
from brownlow_db.tipping.season.rating_ranges import RatingRange

POINTS_FOR_A_WIN, POINTS_FOR_A_DRAW = 4, 2

_BATCH = 4096
# Seasons whose matches fit in the processor's cache together.
_CACHEFUL = 256


@dataclass(frozen=True)
class RemainingSeason:
    """A season as it stands. Arrays by club are in the order of the ladder."""

    ranges: Sequence[RatingRange]
    points: Floats
    points_for: Floats
    points_against: Floats
    # By match left and club: 1 for the home club and -1 for the away club. A match with no away
    # club is against an average one.
    contrasts: Floats
    # By match left, in rating points.
    advantages: Floats
    match_points: float
    points_per_rating: float
    # The share of a tip's error that is left once both clubs' ratings are known.
    luck: float
    system: FinalsSystem
    # By week, host and visitor, in rating points; infinite where the match has been decided.
    finals_advantages: Mapping[Week, Floats]
    # A club that can finish no higher than a place, counted from 1.
    relegation: tuple[int, int] | None = None


class Chances(NamedTuple):
    # By club and ladder position.
    positions: Floats
    # By club and number of wins from here on.
    wins: Floats
    # By club; None under a finals system that is not simulated.
    premiership: Floats | None


def simulate(season: RemainingSeason, simulations: int, seed: int) -> Chances:
    random = np.random.default_rng(seed)
    clubs = len(season.ranges)
    win_counts = int(np.abs(season.contrasts).sum(0).max()) + 1
    positions, wins = np.zeros(clubs * clubs), np.zeros(clubs * win_counts)
    premierships = np.zeros(clubs)
    each_club = np.arange(clubs)[:, None]
    # The products are too small to share out, and threads that wait for a busy core cost dearly.
    with threadpool_limits(1, "blas"):
        for done in range(0, simulations, _BATCH):
            size = min(_BATCH, simulations - done)
            # Each draw is used again with its sign turned, which is quicker and no less fair.
            normals = random.standard_normal((clubs, (size + 1) // 2), np.float32)
            normals = np.hstack([normals, -normals])[:, :size]
            ratings = np.array([b.at(z) for b, z in zip(season.ranges, normals, strict=True)])
            ladder, won = _home_and_away(season, ratings - AVERAGE, random)
            positions += np.bincount((ladder * clubs + each_club).ravel(), minlength=len(positions))
            wins += np.bincount((each_club * win_counts + won).ravel(), minlength=len(wins))
            premierships += np.bincount(_premiers(season, ladder, ratings, random), minlength=clubs)
    return Chances(
        positions.reshape(clubs, -1) / simulations,
        wins.reshape(clubs, -1) / simulations,
        premierships / simulations if season.system.premiers else None,
    )


def _logistic(shape: tuple[int, ...], random: np.random.Generator) -> Floats:
    """Standard logistic noise from 16 bits a draw, many times as fast as `random.logistic`."""
    size = math.prod(shape)
    bits = random.bit_generator.random_raw(size // 4 + 1).astype("<u8", copy=False)
    odds = bits.view("<u2")[:size].reshape(shape).astype(np.float32)
    odds += 0.5
    np.divide(2**16, odds, out=odds)
    odds -= 1
    return np.log(odds, out=odds)


def _play_matches(season: RemainingSeason, ratings: Floats, random: np.random.Generator) -> Floats:
    """By club and season: the sum of its margins, wins less losses, and wins plus losses."""
    noise = RATING_PER_LOGIT * season.luck
    # With a row of ones under the ratings, one product gives each lead with its home advantage.
    to_leads = (np.column_stack([season.contrasts, season.advantages]) / noise).astype(np.float32)
    ratings = np.vstack([ratings, np.ones_like(ratings[:1])])
    to_clubs = np.ascontiguousarray(season.contrasts.T, np.float32)
    takes_part = np.abs(to_clubs)
    sums = np.empty((3, len(to_clubs), ratings.shape[1]), np.float32)
    for start in range(0, ratings.shape[1], _CACHEFUL):
        some = slice(start, start + _CACHEFUL)
        margins = to_leads @ ratings[:, some]
        margins += _logistic(margins.shape, random)
        margins *= noise * season.points_per_rating
        sums[0, :, some] = to_clubs @ np.rint(margins, out=margins)
        sums[1, :, some] = to_clubs @ margins.clip(-1, 1, out=margins)
        sums[2, :, some] = takes_part @ np.abs(margins, out=margins)
    return sums


def _home_and_away(
    season: RemainingSeason, ratings: Floats, random: np.random.Generator
) -> tuple[Integers, Integers]:
    """The club in each position, and each club's further wins, with a column for each season."""
    margins, wins_less_losses, wins_and_losses = _play_matches(season, ratings, random)
    games = np.abs(season.contrasts).sum(0)
    wins = (wins_and_losses + wins_less_losses) / 2
    draws = games.astype(np.float32)[:, None] - wins_and_losses

    # Every match left is taken to have the usual total, which its margin splits.
    to_come = games * season.match_points
    total = np.maximum(season.points_for + season.points_against + to_come, 1)[:, None]
    # A club's share of the points in its matches is under 1, and ranks clubs as percentage does.
    share = (season.points_for + to_come / 2)[:, None] / total
    ladder_key = margins / (2 * total)
    ladder_key += season.points[:, None] + share
    ladder_key += POINTS_FOR_A_WIN * wins + POINTS_FOR_A_DRAW * draws
    if season.relegation:
        club, place = season.relegation
        others = -np.sort(-np.delete(ladder_key, club, axis=0), axis=0)
        ladder_key[club] = np.minimum(
            ladder_key[club], others[min(place - 2, len(others) - 1)] - 1e-8
        )
    # Level clubs keep their present order.
    return np.argsort(-ladder_key, axis=0, kind="stable"), wins.astype(np.int64)


def _premiers(
    season: RemainingSeason, ladder: Integers, ratings: Floats, random: np.random.Generator
) -> Integers:
    seasons = np.arange(ladder.shape[1])

    def play(week: Week, hosts: Integers, visitors: Integers) -> Flags:
        lead = ratings.take(hosts * len(seasons) + seasons)
        lead -= ratings.take(visitors * len(seasons) + seasons)
        lead += season.finals_advantages[week].take(hosts * len(ratings) + visitors)
        return lead > _logistic(lead.shape, random) * (RATING_PER_LOGIT * season.luck)

    return season.system.premiers(ladder, play) if season.system.premiers else seasons[:0]
