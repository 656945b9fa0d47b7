"""Brad Greig's random forest, on figures scaled by the match's best."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from sklearn.ensemble import RandomForestClassifier

from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.models.articles.figures import (
    FIRST_FIGURES,
    UPDATED_FIGURES,
    ScaledFigures,
    sample_rows,
)

TREES = 100


class Forest:
    """The article's updated forest, with the margin and the coaches' votes."""

    def __init__(self, seed: int = 0, figures: Sequence[str] = UPDATED_FIGURES) -> None:
        self._seed = seed
        self._wanted = figures

    def fit(self, history: Games) -> None:
        self.figures = ScaledFigures(history, self._wanted)
        self.notes = self.figures.notes
        rows = sample_rows(history, self._seed)
        self.trees = RandomForestClassifier(TREES, random_state=self._seed, n_jobs=-1)
        self.trees.fit(self.figures.of(history)[rows], history.votes[rows])

    def predict(self, games: Games) -> pl.DataFrame:
        by_votes = self.trees.predict_proba(self.figures.of(games))
        # Threads add the trees up in any order, and the last digit must not break ties.
        return pl.DataFrame({"expected_votes": (by_votes @ np.arange(4)).round(9)})

    def importances(self) -> pl.DataFrame:
        return self.figures.table(gain=self.trees.feature_importances_)


class FirstForest(Forest):
    """The article's first forest, which knows only who won and has no opinions."""

    def __init__(self) -> None:
        super().__init__(figures=FIRST_FIGURES)
