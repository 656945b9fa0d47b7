"""Elo ratings that move on the margin against expectation."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from brownlow_db.tipping.ratings.history import Floats, History

AVERAGE = 1500.0
NEWCOMER = 1350.0
RATING_PER_LOGIT = 400 / math.log(10)
LOGIT_PER_POINT = 0.0464
# A scoring shot is worth about 3.7 points, and a lead in shots promises a little more than that.
POINTS_PER_SHOT = 4.2


def win_chance(lead: float) -> float:
    """The chance of a club that leads by this many rating points."""
    return 1 / (1 + math.pow(10, -lead / 400))


def expected_margin(lead: float) -> float:
    return lead / RATING_PER_LOGIT / LOGIT_PER_POINT


def rating_change(lead: float, margin: float, k: float) -> float:
    """What a club gains, and its opponent loses. It gains only by beating the expected margin."""
    return k * (win_chance(margin * LOGIT_PER_POINT * RATING_PER_LOGIT) - win_chance(lead))


class EloRun(NamedTuple):
    # By stage and club, after the stage.
    ratings: Floats
    # By match: the home club's lead beforehand, home advantage included.
    leads: Floats


@dataclass(frozen=True)
class Elo:
    k: float
    # The share of its distance from average that a club keeps over summer.
    carry_over: float
    # Added to k in a club's first match of a season, and halved every four matches.
    early_k: float = 0

    def run(
        self,
        history: History,
        margins: Floats,
        advantages: list[float],
        opening: Floats | None = None,
    ) -> EloRun:
        """`opening` is the ratings at the end of an earlier history."""
        ratings = [AVERAGE] * len(history.clubs) if opening is None else opening.tolist()
        columns = (history.home.tolist(), history.away.tolist(), margins.tolist(), advantages)
        matches = list(zip(*columns, strict=True))
        after_stage, leads = [], []
        season, games = 0, []
        for stage in history.stages:
            if stage.season != season:
                season, games = stage.season, [0] * len(ratings)
                start = np.array(ratings)
                start[stage.newcomers] = AVERAGE + (NEWCOMER - AVERAGE) / self.carry_over
                start -= start[stage.clubs].mean()
                ratings = (AVERAGE + start * self.carry_over**stage.summers).tolist()
            before = ratings.copy()
            for home, away, margin, advantage in matches[stage.rows]:
                lead = before[home] - before[away] + advantage
                leads.append(lead)
                if not math.isnan(margin):
                    k = self.k + self.early_k * 0.5 ** ((games[home] + games[away]) / 2 / 4)
                    change = rating_change(lead, margin, k)
                    ratings[home] += change
                    ratings[away] -= change
                    games[home] += 1
                    games[away] += 1
            after_stage.append(ratings.copy())
        return EloRun(np.array(after_stage), np.array(leads))


MARGIN_ELO = Elo(k=40, carry_over=0.85)
SHOTS_ELO = Elo(k=60, carry_over=0.7, early_k=80)


def shots_margin(history: History) -> Floats:
    """The margin had both clubs kicked equally straight; the real one where shots are unknown."""
    shots = history.column("home_shots") - history.column("away_shots")
    return np.where(np.isnan(shots + history.result), history.result, shots * POINTS_PER_SHOT)
