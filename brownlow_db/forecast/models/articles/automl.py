"""A time-boxed FLAML search for the regression with the least squared error in votes."""

import time
from importlib import import_module
from typing import Any

import numpy as np
import polars as pl
from sklearn.base import clone
from threadpoolctl import threadpool_limits

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.draws import Array
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.models.articles.extra import require_extra
from brownlow_db.forecast.models.articles.figures import ScaledFigures
from brownlow_db.forecast.recipe import Progress, quiet

BUDGET = 60.0
_LEARNERS = ["xgboost", "xgb_limitdepth", "extra_tree", "rf"]
# The rest of the budget is for fitting the winner to every season.
_SEARCH_SHARE = 0.8
_SHORTEST_SEARCH = 1.0
_TRIALS_A_MESSAGE = 10


class Search:
    def __init__(self, budget: float = BUDGET, progress: Progress = quiet) -> None:
        require_extra("The automl model", "flaml")
        self._budget = budget
        self._progress = progress

    def fit(self, history: Games) -> None:
        self._figures = ScaledFigures(history)
        inputs, votes = self._figures.of(history), history.votes.astype(np.float32)
        held_out = validation_rows(history)
        started = time.perf_counter()
        errors: list[float] = []

        def squared_error(figures: Array, actual: Array, learner: Any, *_: Any, **__: Any) -> Any:
            error = float(np.mean((learner.predict(figures) - actual) ** 2))
            errors.append(error)
            if len(errors) % _TRIALS_A_MESSAGE == 1:
                self._progress(
                    f"{history.season}: trial {len(errors)}, best RMSE {min(errors) ** 0.5:.4f},"
                    f" {time.perf_counter() - started:.0f} of {self._budget:g} s"
                )
            return error, {}

        search = import_module("flaml").AutoML()
        with threadpool_limits(1):
            search.fit(
                inputs[~held_out],
                votes[~held_out],
                X_val=inputs[held_out],
                y_val=votes[held_out],
                task="regression",
                metric=squared_error,
                estimator_list=_LEARNERS,
                time_budget=max(_SEARCH_SHARE * self._budget, _SHORTEST_SEARCH),
                n_jobs=1,
                seed=0,
                verbose=0,
            )
            if search.model is None:
                raise BrownlowError("The search ran out of time before a trial. Raise --budget.")
            # A callback would stop the trees at the search's own deadline, which has passed.
            self._best = clone(search.model.estimator)
            if "callbacks" in self._best.get_params():
                self._best.set_params(callbacks=None)
            self._best.fit(inputs, votes)
        self.notes = [
            *self._figures.notes,
            f"The best of {len(errors)} trials was {search.best_estimator}, with a held-out"
            f" RMSE of {search.best_loss**0.5:.4f}.",
        ]

    def predict(self, games: Games) -> pl.DataFrame:
        # A regression can dip below 0, and nobody's chance is none.
        votes = np.maximum(self._best.predict(self._figures.of(games)), 1e-3)
        return pl.DataFrame({"expected_votes": votes})


def validation_rows(history: Games) -> Array:
    """The season nearest to the one forecast or, failing another, the last quarter's matches."""
    nearest: Array = history.seasons_away == 0
    if not nearest.all():
        return nearest
    firsts = history.grid.first_rows
    return np.arange(len(nearest)) >= int(firsts[3 * len(firsts) // 4])
