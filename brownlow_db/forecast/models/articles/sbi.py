"""Simulation-based inference by neural ratio estimation.

A net learns to tell a player's figures with his own votes from the same figures with another
player's. Its odds are then the likelihood of the figures given the votes, over their evidence.
"""

import numpy as np
import polars as pl
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from brownlow_db.forecast.draws import Array
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.models.articles.figures import ScaledFigures, as_chances, sample_rows

_LAYERS = (48, 48)
_BATCH = 256
_PASSES = 10
# A short history needs more passes to take as many steps.
_FEWEST_STEPS = 600


class RatioEstimator:
    def fit(self, history: Games) -> None:
        self._figures = ScaledFigures(history)
        self.notes = self._figures.notes
        # Thinning the non-pollers leaves the likelihood alone, but not the prior: take it from all.
        self._prior = np.bincount(history.votes) / len(history.votes)
        rows = sample_rows(history)
        inputs, votes = self._figures.of(history)[rows], history.votes[rows]
        is_own = np.repeat([True, False], len(votes))
        batch = min(_BATCH, len(is_own))
        random = np.random.default_rng(0)
        self._net = MLPClassifier(_LAYERS, alpha=0.03, batch_size=batch, random_state=0)
        with threadpool_limits(1):
            for _ in range(max(_PASSES, _FEWEST_STEPS * batch // len(is_own))):
                pairs = np.vstack([_pair(inputs, votes), _pair(inputs, random.permutation(votes))])
                self._net.partial_fit(pairs, is_own, classes=[False, True])

    def predict(self, games: Games) -> pl.DataFrame:
        inputs = self._figures.of(games)
        pairs = (_pair(inputs, np.full(len(inputs), votes)) for votes in range(4))
        own = np.column_stack([self._net.predict_proba(pair)[:, 1] for pair in pairs])
        own = own.astype(np.float64).clip(1e-12, 1 - 1e-6)
        posterior = own / (1 - own) * self._prior
        return as_chances(posterior / posterior.sum(1, keepdims=True))


def _pair(inputs: Array, votes: Array) -> Array:
    return np.column_stack([inputs, 2 * np.eye(4, dtype=np.float32)[votes]])
