"""The default model: a match is a draw of three players, and each stage mends the ones before it.

1. Linear, over the long run.
2. Linear again, knowing where each player stands in his match and team by stage 1.
3. How each vote affects the next, and then linear for the 3, the 2 and the 1 apart.
4. The mean of two small neural nets.
5. What the latest votes add.
"""

from collections.abc import Callable

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from brownlow_db.forecast.draws import (
    ABSENT,
    SHARPNESS,
    Array,
    Outcomes,
    fit_linear,
    softmax,
    vote_chances,
)
from brownlow_db.forecast.features.definitions import Feature
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.features.imputation import Imputer
from brownlow_db.forecast.models.default.coaches_model import CoachesModel
from brownlow_db.forecast.models.default.network import fit_networks
from brownlow_db.forecast.models.default.vote_dependence import fit_dependence, relations
from brownlow_db.forecast.models.latest_votes import Correction, favourites_lead, learn

# Most features add more noise than news. Scaling them down makes every stage slower to trust them.
_MAJOR_FEATURES = (
    *("coaches", "goals", "disposals", "kicks", "hitouts"),
    *("rated", "past_surplus", "umpires"),
)
_MINOR_SCALE = 0.33
_RIDGE = 20
_DRAW_RIDGE = 300
# Seasons after which a match counts for half.
_HALF_LIFE = 4
_NETWORK_HALF_LIFE = 5
_NETWORKS = 2
# Favourites are surer of the matches fitted than of new ones, so they give up this much of a lead.
_CAUTION = 0.15
# Where `_standing` puts his team's share of the 3, from the end.
_TEAM_SHARE = -4
_BY_DRAW = SHARPNESS[:, None, None]


class Default:
    """Matches that lack coaches' votes get stages of their own, which beats guessing the votes."""

    def __init__(self, fit_stages: Callable[[Games, int], "Stages"] | None = None) -> None:
        self._fit_stages = fit_stages or Stages

    def fit(self, history: Games) -> None:
        with threadpool_limits(1):
            self._coaches = CoachesModel(history)
            self._history = self._coaches.added_to(history)
        self._stages: dict[tuple[str, ...], Stages] = {}
        self.notes: list[str] = []

    def predict(self, games: Games) -> pl.DataFrame:
        unknown = pl.repeat(False, len(games.rows), eager=True)
        if "coaches_any" in games.names:
            no_votes = pl.col("coaches_any").is_null().all().over("match_id")
            unknown = games.rows.select(no_votes).to_series()
        chances = np.zeros((len(games.rows), 3))
        # These matrices are too small to gain from threads, which stall on a busy machine.
        with threadpool_limits(1):
            games = self._coaches.added_to(games)
            for wanted in (~unknown.to_numpy(), unknown.to_numpy()):
                if wanted.any():
                    part = games.filter(wanted)
                    absent = tuple(name for name in part.names if not part.rows[name].count())
                    stages = self._stages_without(absent, games.rows["voting_era"][0])
                    chances[wanted] = stages.chances(part.without(absent))
        return pl.DataFrame(chances, schema=["p3", "p2", "p1"], orient="row")

    def _stages_without(self, features: tuple[str, ...], era: int) -> "Stages":
        if features not in self._stages:
            self._stages[features] = self._fit_stages(self._history.without(features), era)
            if self._stages[features].latest.rules_changed:
                self.notes = ["The latest voting broke with earlier counts, so it weighs most."]
        return self._stages[features]


class Stages:
    def __init__(self, history: Games, era: int) -> None:
        self.imputer = Imputer(history.matrix())
        self.trust = np.array([_trust(feature) for feature in history.features], np.float32)
        self.margin = history.names.index("margin_eased")
        votes, padding = history.grid.spread(history.votes), _padding(history)
        age = history.seasons_away[history.grid.first_rows]
        outcomes = Outcomes.of(votes, 0.5 ** (age / _HALF_LIFE))

        inputs = self._inputs(history)
        self.first = fit_linear(inputs, outcomes, SHARPNESS, _RIDGE, padding).astype(np.float32)
        inputs, related = self._with_standing(inputs, history)
        start = np.pad(self.first, (0, inputs.shape[-1] - len(self.first)))
        second = fit_linear(inputs, outcomes, SHARPNESS, _RIDGE, padding, start)
        self.second = second.astype(np.float32)

        offset = _BY_DRAW * (inputs @ self.second) + padding
        self.dependence = fit_dependence(related, outcomes, offset, self._controls(inputs))
        # From here on, each draw is fitted knowing who won the earlier ones.
        given = self.dependence.given(related, outcomes)

        self.by_draw = np.outer(SHARPNESS, self.second)
        offset = self._linear(inputs) + padding + given
        for draw in range(3):
            own = outcomes.of_draw(draw)
            self.by_draw[draw] += fit_linear(inputs, own, np.ones(1), _DRAW_RIDGE, offset[draw])

        recent = Outcomes.of(votes, 0.5 ** (age / _NETWORK_HALF_LIFE))
        offset = self._linear(inputs) + padding
        self.networks = fit_networks(inputs, recent, offset, given, _NETWORKS)

        def learn_from(weights: Array, learnt: int) -> Correction:
            used = weights > 0.1
            offset = self._long_run(inputs[used], padding[used]) + given[:, used]
            evidence = Outcomes.of(votes[used], weights[used])
            return learn(offset, self._figures(inputs[used]), history.names, evidence, learnt)

        is_current = (history.rows["voting_era"] == era).to_numpy()[history.grid.first_rows]
        if is_current.any() and not is_current.all():
            self.latest = learn_from(is_current, 0)
        else:
            # The latest count stands alone only if it broke with the others.
            self.latest = learn_from(age == 0, len(age))
            if not self.latest.rules_changed:
                self.latest = learn_from(0.5**age, len(age))

    def chances(self, games: Games) -> Array:
        """Of the 3, 2 and 1, as [row, draw]."""
        inputs, related = self._with_standing(self._inputs(games), games)
        long_run = self._long_run(inputs, _padding(games))
        log_weights = self.latest.applied(long_run, self._figures(inputs))
        chances = vote_chances(log_weights, self.dependence.between(related))
        return games.grid.gather(chances.transpose(1, 2, 0))

    def _inputs(self, games: Games) -> Array:
        return games.grid.spread(self.imputer.fill(games.matrix()) * self.trust)

    def _figures(self, inputs: Array) -> Array:
        """The features alone, all on one scale: new rules may rest on what used not to matter."""
        figures: Array = inputs[..., : len(self.trust)] / self.trust
        return figures

    def _with_standing(self, inputs: Array, games: Games) -> tuple[Array, Array]:
        """The inputs of the later stages, and the players' relations to each other."""
        strengths = inputs @ self.first
        teams = games.grid.spread(games.rows["club_key"].rank("dense").to_numpy())
        standing = _standing(strengths + _padding(games), teams)
        return np.concatenate([inputs, standing], axis=-1), relations(strengths, teams)

    def _controls(self, inputs: Array) -> Array:
        """What may count for more towards one vote than another."""
        columns = (inputs @ self.second, inputs[..., self.margin], inputs[..., _TEAM_SHARE])
        return np.stack(columns, axis=-1)

    def _linear(self, inputs: Array) -> Array:
        linear: Array = np.moveaxis(inputs @ self.by_draw.T, -1, 0)
        return linear + self.dependence.apart(self._controls(inputs))

    def _long_run(self, inputs: Array, padding: Array) -> Array:
        """The log-weights of stages 1 to 4."""
        mended = np.mean([network.strengths(inputs) for network in self.networks], axis=0)
        log_weights = self._linear(inputs) + _BY_DRAW * mended + padding
        cautious: Array = log_weights - _CAUTION * _BY_DRAW * favourites_lead(log_weights)
        return cautious


def _trust(feature: Feature) -> float:
    is_major = feature.name.startswith(_MAJOR_FEATURES) and feature.factor != "form"
    return 1.0 if is_major or feature.factor in ("media", "result") else _MINOR_SCALE


def _padding(games: Games) -> Array:
    return np.where(games.grid.present, 0, ABSENT).astype(np.float32)


def _standing(strengths: Array, teams: Array) -> Array:
    """Where each player stands among his rivals, as [match, player, column]."""
    share = softmax(strengths)
    level = np.log(np.maximum(share, 1e-6))
    ahead = strengths[:, None, :] > strengths[:, :, None]
    team_mates = teams[:, None, :] == teams[:, :, None]
    team_share = (team_mates @ share[..., None])[..., 0]
    over_third = strengths - np.sort(strengths, axis=1)[:, -3:-2]
    columns = (
        level / 2,
        (level + 4) ** 2 / 16,
        3 * share,
        np.log1p(ahead.sum(-1)),
        np.log1p((ahead & team_mates).sum(-1)),
        2 * team_share,
        2 * share / np.maximum(team_share, 1e-12),
        np.maximum(over_third, 0),
        np.tanh(over_third),
    )
    return np.stack(columns, axis=-1, dtype=np.float32)
