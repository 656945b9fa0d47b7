"""A one-layer neural net under the draws' loss, which no library that we ship can train."""

from dataclasses import dataclass

import numpy as np

from brownlow_db.forecast.draws import SHARPNESS, Array, Outcomes

_HIDDEN = 64
_CONTENDERS = 20
_BATCH_MATCHES = 48
_STEPS = 400
_RATE = 0.012
_DECAY = 1.5
# Few matches get fewer steps, or the net would learn them by heart.
_MOST_PASSES = 15


@dataclass(frozen=True)
class Network:
    first: Array
    bias: Array
    second: Array

    def hidden(self, inputs: Array) -> Array:
        units: Array = np.maximum(inputs @ self.first + self.bias, 0)
        return units

    def strengths(self, inputs: Array) -> Array:
        flat: Array = self.hidden(inputs.reshape(-1, inputs.shape[-1])) @ self.second
        return flat.reshape(inputs.shape[:-1])


def fit_networks(
    inputs: Array, outcomes: Outcomes, offset: Array, swayed: Array, count: int
) -> list[Network]:
    """Nets that learn what `offset` [draw, match, player] misses, among those who could poll.

    `swayed` adds to it. That depends on the votes, so it has no part in choosing the contenders.
    """
    best = np.argsort(-offset.mean(0), axis=1, kind="stable")[:, :_CONTENDERS]
    winners, gone, offset = (
        np.take_along_axis(laid, best[None], 2)
        for laid in (outcomes.winners, outcomes.gone, offset + swayed)
    )
    inputs = inputs[np.arange(len(best))[:, None], best]
    outcomes = Outcomes(winners, gone, outcomes.weights)
    return [_fit(inputs, outcomes, offset, seed) for seed in range(count)]


def _fit(inputs: Array, outcomes: Outcomes, offset: Array, seed: int) -> Network:
    """AdamW on batches of matches."""
    random = np.random.default_rng(seed)
    columns = inputs.shape[-1]
    first = random.standard_normal((columns, _HIDDEN), np.float32) / np.float32(2 * columns**0.5)
    net = Network(first, np.zeros(_HIDDEN, np.float32), np.zeros(_HIDDEN, np.float32))
    parameters = (net.first, net.bias, net.second)
    moments = [(np.zeros_like(values), np.zeros_like(values)) for values in parameters]
    by_draw = SHARPNESS[:, None, None]
    weights = outcomes.weights.astype(np.float64)
    matches = weights.sum() ** 2 / (weights**2).sum()
    steps = min(_STEPS, int(_MOST_PASSES * matches / _BATCH_MATCHES))
    batches = random.choice(len(inputs), (steps, _BATCH_MATCHES), p=weights / weights.sum())
    for step, batch in enumerate(batches, 1):
        flat = inputs[batch].reshape(-1, columns)
        hidden = net.hidden(flat)
        strengths = (hidden @ net.second).reshape(_BATCH_MATCHES, -1)
        drawn = outcomes.take(batch)
        chances = drawn.chances(offset[:, batch] + by_draw * strengths)
        # A draw that an outsider won says nothing of the contenders' order.
        errors = chances * drawn.winners.sum(-1, keepdims=True) - drawn.winners
        slope = (by_draw * errors).sum(0).ravel() / _BATCH_MATCHES
        back = np.outer(slope, net.second) * (hidden > 0)
        slopes = (flat.T @ back, back.sum(0), slope @ hidden)
        rate = _RATE * (1 - step / steps)
        for values, gradient, (mean, square) in zip(parameters, slopes, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            move = mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-6)
            values -= rate * (move + _DECAY * values)
    return net
