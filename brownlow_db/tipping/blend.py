"""The tipping model: a weighted sum of strengths, refitted each season on the seasons before."""

from typing import NamedTuple

import numpy as np
import polars as pl

from brownlow_db.tipping.elo import AVERAGE, MARGIN_ELO, RATING_PER_LOGIT, SHOTS_ELO, shots_margin
from brownlow_db.tipping.grounds import Grounds, Position
from brownlow_db.tipping.history import PRESEASON, Flags, Floats, History, Integers
from brownlow_db.tipping.strength import track
from brownlow_db.tipping.teams import weigh_teams

# Where each fit starts from, and all that a warehouse of one season has: the weights as they
# stood after 2014, on results alone and with teams.
PRIOR_WEIGHTS = {
    "margin": (0.42, 0.19),
    "shots": (0.48, 0.35),
    "inside_fifties": (0.6, 0.73),
    "team": (0.0, 90.0),
    "home": (1.1, 1.6),
    "travel": (0.51, 0.57),
    "familiarity": (3.6, 2.9),
}
_CLUB_TERMS, _GROUND_TERMS, _TEAM_TERM = slice(0, 4), slice(4, 7), 3
# How firmly each prior holds: the inverse of its variance, in units of a match's.
_PRIOR_PRECISION = np.diag((36 / np.array([0.2, 0.2, 0.4, 25, 2, 0.5, 1.5])) ** 2)
KEPT_PER_SEASON = 0.5 ** (1 / 8)

PRIOR_ERROR = 36.0
PRIOR_ERROR_MATCHES = 100
ERROR_KEPT_PER_SEASON = 0.5 ** (1 / 3)
# The logistic curve that is nearest to a normal one has this many units to a standard deviation.
LOGITS_PER_ERROR = 1.7

# Margins grow with scoring, so the model works in the points of a match with this many.
STANDARD_MATCH_POINTS = 185.0
SCORING_HALF_LIFE = 40

INSIDE_FIFTIES_PER_POINT = 0.226
NEWCOMER_POINTS = -20.0


class Rated(NamedTuple):
    """The rows of the tables with these names."""

    rating_rounds: pl.DataFrame
    ratings: pl.DataFrame
    tips: pl.DataFrame


def rate(
    history: History,
    players: pl.DataFrame,
    positions: dict[str, Position],
    before_teams_are_named: bool = False,
) -> Rated:
    """Tips are as they stood at the first bounce, or else earlier in the week."""
    stages = history.stages
    sizes = [stage.rows.stop - stage.rows.start for stage in stages]
    # A match is tipped from the state after the stage before its own.
    before = np.repeat(np.arange(len(stages)), sizes) - 1

    advantages = Grounds(positions).walk(history.matches)
    ground = np.array([(1, one.travel, one.familiarity) for one in advantages])
    teams = weigh_teams(history, players)
    match_points = _match_points(history)
    stretch = np.sqrt(match_points / STANDARD_MATCH_POINTS)

    margin, shots = history.result / stretch[before], shots_margin(history) / stretch[before]
    usual_advantage = ground @ _prior(with_teams=False)[_GROUND_TERMS]
    measures = np.column_stack(
        [
            margin - usual_advantage,
            shots - usual_advantage,
            np.nan_to_num(teams.inside_fifties - INSIDE_FIFTIES_PER_POINT * margin),
        ]
    )
    strengths = track(history, measures, np.array([NEWCOMER_POINTS, NEWCOMER_POINTS, 0]))
    terms = np.column_stack([strengths.leads, teams.lead, ground])
    weights, error = _fit_each_season(history, terms, margin, teams.known[before] == 1, teams.known)
    rating_per_point = RATING_PER_LOGIT * LOGITS_PER_ERROR / error

    if before_teams_are_named:
        terms[:, _TEAM_TERM] = teams.last_teams_lead
    parts = terms * weights[before]
    tips = pl.DataFrame(
        {
            "match_id": history.matches["match_id"],
            "p_home": 1 / (1 + 10 ** (-parts.sum(1) * rating_per_point[before] / 400)),
            "margin": parts.sum(1) * stretch[before],
            "home_advantage": parts[:, _GROUND_TERMS].sum(1) * stretch[before],
            "teams": np.array(["none", "last", "named"])[teams.known[before] * (1 + teams.named)],
        }
    )

    rating_weights = weights * rating_per_point[:, None]
    rounds = pl.DataFrame(
        {
            "season": [stage.season for stage in stages],
            "round": [stage.round for stage in stages],
            "uses_teams": teams.known,
            "match_points": match_points,
            "points_per_rating": stretch / rating_per_point,
            **{
                f"{name}_weight": column
                for name, column in list(zip(PRIOR_WEIGHTS, rating_weights.T, strict=True))[
                    _GROUND_TERMS
                ]
            },
        }
    )

    club_terms = np.dstack([strengths.after, teams.usual])
    elo_points = [one.elo_points for one in advantages]
    by_stage_and_club = {
        "rating": AVERAGE + np.einsum("sct,st->sc", club_terms, rating_weights[:, _CLUB_TERMS]),
        "uncertainty": strengths.uncertainty * rating_per_point[:, None],
        "elo": MARGIN_ELO.run(history, history.result, elo_points).ratings,
        "shots_elo": SHOTS_ELO.run(history, shots_margin(history), elo_points).ratings,
    }
    reached = [
        number
        for number, stage in enumerate(stages)
        if stage.round == PRESEASON or history.played[stage.rows].any()
    ]
    row = np.repeat(reached, [len(stages[number].clubs) for number in reached])
    club = np.concatenate([stages[number].clubs for number in reached])
    ratings = rounds[row, ["season", "round"]].with_columns(
        club_key=pl.Series(history.clubs)[club],
        **{name: pl.Series(values[row, club]) for name, values in by_stage_and_club.items()},
    )
    return Rated(rounds[reached], ratings, tips)


def _prior(with_teams: bool) -> Floats:
    return np.array([pair[with_teams] for pair in PRIOR_WEIGHTS.values()])


def _match_points(history: History) -> Floats:
    """By stage: a fading average of both clubs' points in the matches so far."""
    points = history.column("home_score") + history.column("away_score")
    total, count, levels = STANDARD_MATCH_POINTS, 1.0, []
    for stage in history.stages:
        scored = points[stage.rows][history.played[stage.rows]]
        kept = 0.5 ** (len(scored) / SCORING_HALF_LIFE)
        total, count = total * kept + scored.sum(), count * kept + len(scored)
        levels.append(total / count)
    return np.array(levels)


class _Regression:
    """Least squares that is drawn towards the prior, and in which old seasons fade."""

    def __init__(self, with_teams: bool) -> None:
        self._prior = self.weights = _prior(with_teams)
        self._used = np.ones(len(self._prior))
        self._used[_TEAM_TERM] = with_teams
        self._gram = np.zeros_like(_PRIOR_PRECISION)
        self._moments = np.zeros_like(self._prior)

    def learn_season(self, terms: Floats, margins: Floats) -> None:
        terms = terms * self._used
        self._gram = self._gram * KEPT_PER_SEASON + terms.T @ terms
        self._moments = self._moments * KEPT_PER_SEASON + terms.T @ margins
        self.weights = np.linalg.solve(
            self._gram + _PRIOR_PRECISION, self._moments + _PRIOR_PRECISION @ self._prior
        )


def _fit_each_season(
    history: History,
    terms: Floats,
    margins: Floats,
    had_teams: Flags,
    has_teams: Integers,
) -> tuple[Floats, Floats]:
    """By stage: the weights, and the typical error of a tip, as earlier seasons gave them."""
    on_results, with_teams = _Regression(with_teams=False), _Regression(with_teams=True)
    match_seasons = history.column("season")
    stage_seasons = np.array([stage.season for stage in history.stages])
    weights, error = np.zeros((len(stage_seasons), terms.shape[1])), np.zeros(len(stage_seasons))
    squares = count = 0.0
    for season in np.unique(stage_seasons):
        choices = np.array([on_results.weights, with_teams.weights])
        stages = stage_seasons == season
        weights[stages] = choices[has_teams[stages]]
        prior_squares = PRIOR_ERROR_MATCHES * PRIOR_ERROR**2
        error[stages] = np.sqrt((squares + prior_squares) / (count + PRIOR_ERROR_MATCHES))

        played = (match_seasons == season) & history.played
        misses = margins[played] - (terms[played] * choices[had_teams[played].astype(int)]).sum(1)
        squares = squares * ERROR_KEPT_PER_SEASON + misses @ misses
        count = count * ERROR_KEPT_PER_SEASON + len(misses)
        on_results.learn_season(terms[played], margins[played])
        with_teams.learn_season(terms[played & had_teams], margins[played & had_teams])
    return weights, error
