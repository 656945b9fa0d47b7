"""statsmodels' ordered logit with exact derivatives. Its own are numerical, and take minutes."""

from typing import Any

import numpy as np
from scipy.special import expit
from statsmodels.miscmodels.ordinal_model import OrderedModel

from brownlow_db.forecast.draws import Array

# A faint pull towards 0, so that a flag which always polls, or a repeated column, still has a fit.
_RIDGE = 1e-3


class OrderedLogit(OrderedModel):  # type: ignore[misc]
    """The parameters are the slopes, the first threshold, and the logs of the steps from it."""

    def __init__(self, votes: Array, inputs: Array) -> None:
        super().__init__(votes, inputs.astype(np.float64), distr="logit", hasconst=False)

    def solve(self, start: Array | None = None) -> Any:
        return self.fit(start, method="minimize", min_method="trust-exact", disp=False, gtol=1e-6)

    def cdf(self, x: Array) -> Array:
        chances: Array = expit(x)
        return chances

    def loglike(self, params: Array) -> float:
        slopes = params[: self.k_vars]
        return float(self.loglikeobs(params).sum() - _RIDGE * slopes @ slopes / 2)

    def score(self, params: Array) -> Array:
        (low, by_low, _), (high, by_high, _) = self._edges(params)
        slopes = -(by_low + by_high) @ self.exog - _RIDGE * params[: self.k_vars]
        return np.concatenate([slopes, by_low @ low + by_high @ high])

    def hessian(self, params: Array) -> Array:
        """Leaves out the curvature of the logs, which is 0 at the best fit."""
        (low, by_low, bend_low), (high, by_high, bend_high) = self._edges(params)
        across = -by_low * by_high
        on_low = bend_low[:, None] * low + across[:, None] * high
        on_high = bend_high[:, None] * high + across[:, None] * low
        slopes = (self.exog.T * (bend_low + bend_high + 2 * across)) @ self.exog
        mixed = -self.exog.T @ (on_low + on_high)
        thresholds = low.T @ on_low + high.T @ on_high
        return np.block([[slopes - _RIDGE * np.eye(self.k_vars), mixed], [mixed.T, thresholds]])

    def _edges(self, params: Array) -> list[tuple[Array, Array, Array]]:
        """For each row's lower and upper threshold: its slope by the threshold parameters, and
        the first and second derivatives of the row's log-likelihood by it."""
        steps = np.concatenate([[1], np.exp(params[self.k_vars + 1 :])])
        by_params = np.pad(np.tri(len(steps)) * steps, ((1, 1), (0, 0)))
        thresholds = self.transform_threshold_params(params)
        strength = self.exog @ params[: self.k_vars]
        below, above = (expit(thresholds[self.endog + side] - strength) for side in (0, 1))
        chance = np.maximum(above - below, 1e-20)
        edges = []
        for side, sign, share in ((0, -1, below), (1, 1, above)):
            first = sign * share * (1 - share) / chance
            edges.append((by_params[self.endog + side], first, first * (1 - 2 * share - first)))
        return edges
