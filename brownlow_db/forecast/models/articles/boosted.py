"""Four-class boosted trees, on the updated forest's figures and sample."""

import numpy as np
import polars as pl
from xgboost import XGBClassifier

from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.models.articles.figures import ScaledFigures, as_chances, sample_rows


def boosted_trees() -> XGBClassifier:
    # One thread gives the same trees on every machine, and does not stall on a busy one.
    return XGBClassifier(
        n_estimators=120,
        learning_rate=0.1,
        max_depth=4,
        min_child_weight=5,
        max_bin=64,
        importance_type="total_gain",
        n_jobs=1,
        random_state=0,
    )


class Boosted:
    def fit(self, history: Games) -> None:
        self.figures = ScaledFigures(history)
        self.notes = self.figures.notes
        rows = sample_rows(history)
        votes = history.votes[rows]
        # Each sampled non-poller stands for those left out, which keeps the chances true.
        weights = np.where(votes > 0, 1, (history.votes == 0).sum() / max((votes == 0).sum(), 1))
        self.trees = boosted_trees()
        self.trees.fit(self.figures.of(history)[rows], votes, sample_weight=weights)

    def predict(self, games: Games) -> pl.DataFrame:
        return as_chances(self.trees.predict_proba(self.figures.of(games)))

    def importances(self) -> pl.DataFrame:
        return self.figures.table(gain=self.trees.feature_importances_)
