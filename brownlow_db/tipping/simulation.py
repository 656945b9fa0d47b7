"""The rest of a season, played many times with each club's rating drawn afresh each time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from brownlow_db.tipping.beliefs import Belief
from brownlow_db.tipping.elo import AVERAGE, RATING_PER_LOGIT
from brownlow_db.tipping.finals import FinalsSystem, Week
from brownlow_db.tipping.history import Flags, Floats, Integers
from brownlow_db.tipping.ladder import POINTS_FOR_A_DRAW, POINTS_FOR_A_WIN

# Small enough that a batch's matches stay in the processor's cache.
_BATCH = 2048


@dataclass(frozen=True)
class RunHome:
    """A season as it stands. Arrays by club are in the order of the ladder."""

    beliefs: Sequence[Belief]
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


def simulate(season: RunHome, simulations: int, seed: int) -> Chances:
    random = np.random.default_rng(seed)
    clubs = len(season.beliefs)
    win_counts = int(np.abs(season.contrasts).sum(0).max()) + 1
    positions, wins = np.zeros(clubs * clubs), np.zeros(clubs * win_counts)
    premierships = np.zeros(clubs)
    each_club = np.arange(clubs)[:, None]
    # The products are too small to share out, and threads that wait for a busy core cost dearly.
    with threadpool_limits(1, "blas"):
        for done in range(0, simulations, _BATCH):
            normals = random.standard_normal((clubs, min(_BATCH, simulations - done)), np.float32)
            ratings = np.array([b.at(z) for b, z in zip(season.beliefs, normals, strict=True)])
            ladder, won = _home_and_away(season, ratings - AVERAGE, random)
            positions += np.bincount((ladder * clubs + each_club).ravel(), minlength=len(positions))
            wins += np.bincount((each_club * win_counts + won).ravel(), minlength=len(wins))
            premierships += np.bincount(_premiers(season, ladder, ratings, random), minlength=clubs)
    return Chances(
        positions.reshape(clubs, -1) / simulations,
        wins.reshape(clubs, -1) / simulations,
        premierships / simulations if season.system.premiers else None,
    )


def _luck(season: RunHome, shape: tuple[int, ...], random: np.random.Generator) -> Floats:
    """Logistic noise in rating points, several times as fast as `random.logistic`."""
    size = int(np.prod(shape))
    bits = random.bit_generator.random_raw(size // 4 + 1).astype("<u8", copy=False)
    quantiles = bits.view("<u2")[:size].reshape(shape).astype(np.float32)
    quantiles += 0.5
    quantiles /= 2**16 - quantiles
    np.log(quantiles, out=quantiles)
    quantiles *= RATING_PER_LOGIT * season.luck
    return quantiles


def _home_and_away(
    season: RunHome, ratings: Floats, random: np.random.Generator
) -> tuple[Integers, Integers]:
    """The club in each position, and each club's further wins, with a column for each season."""
    contrasts = season.contrasts.astype(np.float32)
    takes_part = np.abs(contrasts).T
    margins = contrasts @ ratings
    margins += season.advantages.astype(np.float32)[:, None]
    margins += _luck(season, margins.shape, random)
    margins *= season.points_per_rating
    np.rint(margins, out=margins)

    outcomes = np.clip(margins, -1, 1)
    wins_less_losses = contrasts.T @ outcomes
    wins_and_losses = takes_part @ np.abs(outcomes, out=outcomes)
    games = takes_part.sum(1, keepdims=True)
    wins = (wins_and_losses + wins_less_losses) / 2
    points = POINTS_FOR_A_WIN * wins + POINTS_FOR_A_DRAW * (games - wins_and_losses)

    half_margins, half_totals = contrasts.T @ margins / 2, games * (season.match_points / 2)
    scored = np.maximum(season.points_for[:, None] + (half_totals + half_margins), 1)
    conceded = np.maximum(season.points_against[:, None] + (half_totals - half_margins), 1)
    # The share of points scored is under 1, and ranks clubs as percentage does.
    merit = season.points[:, None] + points + scored / (scored + conceded)
    if season.relegation:
        club, place = season.relegation
        others = -np.sort(-np.delete(merit, club, axis=0), axis=0)
        merit[club] = np.minimum(merit[club], others[min(place - 2, len(others) - 1)] - 1e-9)
    # Clubs that are level on both stay in the order of the real ladder.
    merit -= np.arange(len(merit))[:, None] * 1e-12
    return np.argsort(-merit, axis=0), wins.astype(np.int64)


def _premiers(
    season: RunHome, ladder: Integers, ratings: Floats, random: np.random.Generator
) -> Integers:
    seasons = np.arange(ladder.shape[1])

    def play(week: Week, hosts: Integers, visitors: Integers) -> Flags:
        lead = ratings[hosts, seasons] - ratings[visitors, seasons]
        advantage = season.finals_advantages[week][hosts, visitors]
        return np.asarray(lead + advantage + _luck(season, lead.shape, random) > 0)

    return season.system.premiers(ladder, play) if season.system.premiers else seasons[:0]
