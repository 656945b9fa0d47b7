"""Boosted trees for at least 1, 2 and 3 votes, each of which is told what the earlier ones said."""

import numpy as np
import polars as pl
from sklearn.model_selection import GroupKFold
from xgboost import XGBClassifier

from brownlow_db.forecast.draws import Array, Grid
from brownlow_db.forecast.features.columns import STATISTICS
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.models.articles.boosted import boosted_trees
from brownlow_db.forecast.models.articles.figures import as_chances, has_figure, sample_rows

STAGES = ("at_least_1", "at_least_2", "at_least_3")
_FIGURES = (*(name for names in STATISTICS.values() for name in names), "afl_fantasy_score")
_FOLDS = 3
_SCALINGS = 200
# The stages may cross, which would leave a vote with no chance.
_LEAST_SHARE = 0.02


class Cascade:
    def fit(self, history: Games) -> None:
        self.columns = [*(f"{name}_z" for name in _FIGURES if has_figure(history, name)), "margin"]
        # Twelve non-pollers to three pollers is the article's 4:1.
        sample = history.filter(sample_rows(history))
        inputs = sample.matrix(self.columns)
        folds = list(GroupKFold(_FOLDS).split(inputs, groups=sample.rows["match_id"].to_numpy()))
        self.stages: list[list[XGBClassifier]] = []
        for votes in (1, 2, 3):
            reached = sample.votes >= votes
            stage = [boosted_trees().fit(inputs[own], reached[own]) for own, _ in folds]
            unseen = np.zeros(len(inputs), np.float32)
            for trees, (_, held_out) in zip(stage, folds, strict=True):
                unseen[held_out] = trees.predict_proba(inputs[held_out])[:, 1]
            inputs = np.column_stack([inputs, unseen])
            self.stages.append(stage)

    def predict(self, games: Games) -> pl.DataFrame:
        inputs = games.matrix(self.columns)
        for stage in self.stages:
            chance = np.mean([trees.predict_proba(inputs)[:, 1] for trees in stage], axis=0)
            inputs = np.column_stack([inputs, chance])
        return as_chances(by_match_and_player(_exactly(inputs[:, -3:]), games.grid))

    def importances(self) -> pl.DataFrame:
        """Each stage's shares of its gain. The earlier stages are among the figures."""
        table = {"figure": [*(name.removesuffix("_z") for name in self.columns), *STAGES[:2]]}
        for name, stage in zip(STAGES, self.stages, strict=True):
            gains = np.mean([trees.feature_importances_ for trees in stage], axis=0).tolist()
            table[f"gain_{name}"] = gains + [None] * (len(table["figure"]) - len(gains))
        return pl.DataFrame(table)


def _exactly(at_least: Array) -> Array:
    """The chances of 0 to 3 votes, from those of at least 1, 2 and 3."""
    falling = np.column_stack([np.ones(len(at_least)), at_least.clip(1e-9, 1 - 1e-6)])
    for votes in (2, 3):
        ceiling = (1 - _LEAST_SHARE) * falling[:, votes - 1]
        falling[:, votes] = np.minimum(falling[:, votes], ceiling)
    return -np.diff(falling, append=0)


def by_match_and_player(by_votes: Array, grid: Grid) -> Array:
    """Scale in turn until each match has one 3, 2 and 1, and each player's chances sum to 1."""
    chances = grid.spread(by_votes)
    players = np.ones((len(chances), 1, 4))
    players[:, 0, 0] = grid.present.sum(1) - 3
    for _ in range(_SCALINGS):
        chances *= players / chances.sum(1, keepdims=True)
        chances /= np.maximum(chances.sum(2, keepdims=True), 1e-300)
    return grid.gather(chances)
