"""A match's votes as three draws without replacement (Plackett-Luce).

Arrays are laid out as [match, player], and the three draws run 3, 2, 1.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

VOTES = np.array([3, 2, 1])
# Umpires are surer of the 3 than of the 1: one strength counts for this much in each draw.
SHARPNESS = np.array([1.0, 0.95, 0.85], np.float32)
# The log-weight of an empty place in a match's row.
ABSENT = -1e4
# Weights stay within this range of the best, so that what two draws leave never rounds to 0.
_DEEPEST = 25.0
_TINY = 1e-100
# A fit stops at a step that gains less than this share of the loss.
_SETTLED = 5e-4


class Grid:
    """Lays rows out as [match, player], padding the shorter team lists."""

    def __init__(self, match_ids: Array) -> None:
        """The rows of a match must be adjacent."""
        starts = np.flatnonzero(np.diff(match_ids, prepend=match_ids[:1] - 1))
        sizes = np.diff(starts, append=len(match_ids))
        places = np.arange(sizes.max(initial=0))
        self.first_rows: Array = starts
        self.present: Array = places < sizes[:, None]
        self.rows: Array = np.where(self.present, starts[:, None] + places, 0)

    def spread(self, values: Array, padding: float = 0) -> Array:
        laid_out: Array = values[self.rows]
        laid_out[~self.present] = padding
        return laid_out

    def gather(self, laid_out: Array) -> Array:
        rows: Array = laid_out[self.present]
        return rows


def softmax(log_weights: Array) -> Array:
    weights = np.exp(np.maximum(log_weights - log_weights.max(-1, keepdims=True), -_DEEPEST))
    weights *= log_weights > ABSENT / 10
    shares: Array = weights / weights.sum(-1, keepdims=True)
    return shares


def vote_chances(log_weights: Array, dependence: Array | None = None) -> Array:
    """Exact chances of the 3, 2 and 1. They and the log-weights are [draw, match, player].

    `dependence` [pair, match, drawn, player] adds to a player's log-weight once another is drawn.
    Its pairs are the 3 on the 2, the 3 on the 1, and the 2 on the 1.
    """
    first, second, third = softmax(log_weights.astype(np.float64))
    others = 1 - np.eye(first.shape[1])
    after = [others] * 3 if dependence is None else np.exp(dependence, dtype=np.float64) * others
    seconds, thirds = after[0] * second[:, None, :], after[1] * third[:, None, :]
    pairs = (first / np.maximum(seconds.sum(-1), _TINY))[..., None] * seconds
    scaled = pairs / np.maximum(thirds @ after[2].swapaxes(-1, -2), _TINY)
    chances = np.stack([first, pairs.sum(1), (thirds * (scaled @ after[2])).sum(1)])
    exact: Array = chances / chances.sum(-1, keepdims=True)
    return exact


def weights_for(chances: Array) -> Array:
    """Log-weights whose `vote_chances` are these. A player with no chance at all is absent."""
    present = chances.sum(0) > 0
    wanted = np.log(np.maximum(chances, 1e-9))
    log_weights = np.where(present, wanted, ABSENT)
    for _ in range(20):
        miss = wanted - np.log(np.maximum(vote_chances(log_weights), 1e-9))
        log_weights += np.clip(miss, -2, 2) * present
    return log_weights


class Score(NamedTuple):
    # The weighted negative log-likelihood.
    loss: float
    # Who won each draw, or each player's chance of having won it, given what is known.
    winners: Array
    # Each draw's chances, given who had been drawn before it.
    chances: Array


class Outcomes(NamedTuple):
    """Who won each draw of some counted matches, and the loss of log-weights against that."""

    winners: Array
    # `ABSENT` for those who won an earlier draw, and 0 for the rest.
    gone: Array
    weights: Array

    @classmethod
    def of(cls, votes: Array, weights: Array | None = None) -> "Outcomes":
        winners = (votes == VOTES[:, None, None]).astype(np.float32)
        gone = (votes > VOTES[:, None, None]) * np.float32(ABSENT)
        weights = np.ones(len(votes)) if weights is None else weights
        return cls(winners, gone, weights.astype(np.float32))

    def take(self, matches: Array) -> "Outcomes":
        return Outcomes(self.winners[:, matches], self.gone[:, matches], self.weights[matches])

    def of_draw(self, draw: int) -> "Outcomes":
        return Outcomes(self.winners[draw, None], self.gone[draw, None], self.weights)

    def as_matches(self) -> "Outcomes":
        """Each draw as a match of its own, with all the 3s first."""
        winners, gone = (np.concatenate(laid)[None] for laid in (self.winners, self.gone))
        return Outcomes(winners, gone, np.tile(self.weights, len(self.winners)))

    def chances(self, log_weights: Array) -> Array:
        """Each draw's chances, given who had really been drawn before it."""
        return softmax(log_weights + self.gone)

    def score(self, log_weights: Array) -> Score:
        chances = self.chances(log_weights)
        logs = np.log((chances * self.winners).sum(-1), dtype=np.float64)
        return Score(float(-logs.sum(0) @ self.weights), self.winners, chances)


class PartOutcomes:
    """Matches of which it is known only who may have won each draw, as [draw, match, player]."""

    def __init__(self, possible: Array) -> None:
        self.possible = possible
        self.weights = np.ones(possible.shape[1], np.float32)

    def score(self, log_weights: Array) -> Score:
        """Sums over every podium that is possible. Pairs are [match, given the 3, given the 2]."""
        first, second, third = softmax(log_weights.astype(np.float64))
        may_3, may_2, may_1 = self.possible
        others = 1 - np.eye(first.shape[1])
        seconds, thirds = others * second[:, None, :], others * third[:, None, :]
        seconds /= np.maximum(seconds.sum(-1, keepdims=True), _TINY)
        allowed = thirds * may_1[:, None, :]
        left, left_allowed = (np.maximum(some @ others, _TINY) for some in (thirds, allowed))
        pairs = (first * may_3)[..., None] * seconds * may_2[:, None, :] * left_allowed / left
        likelihoods = pairs.sum((1, 2))
        pairs /= likelihoods[:, None, None]
        won_3 = pairs.sum(2)
        won_1 = (allowed * ((pairs / left_allowed) @ others)).sum(1)
        for_2 = (won_3[..., None] * seconds).sum(1)
        for_1 = (thirds * ((pairs / left) @ others)).sum(1)
        winners, chances = np.stack([won_3, pairs.sum(1), won_1]), np.stack([first, for_2, for_1])
        return Score(float(-np.log(likelihoods).sum()), winners, chances)


Evidence = Outcomes | PartOutcomes


def fit_linear(
    inputs: Array,
    outcomes: Evidence,
    sharpness: Array,
    ridge: float | Array,
    offset: Array | float = 0.0,
    start: Array | None = None,
) -> Array:
    """Coefficients of `inputs` [match, player, input] by Newton's method, shrunk towards 0."""
    flat = inputs.reshape(-1, inputs.shape[-1])
    by_draw = sharpness.astype(np.float32)[:, None, None]
    penalty = np.broadcast_to(ridge, flat.shape[1])

    def evaluate(coefficients: Array) -> Score:
        strengths = (flat @ coefficients.astype(np.float32)).reshape(inputs.shape[:2])
        score = outcomes.score(by_draw * strengths + offset)
        return score._replace(loss=score.loss + float(penalty @ coefficients**2) / 2)

    coefficients = np.zeros(flat.shape[1]) if start is None else start
    loss, winners, chances = evaluate(coefficients)
    for _ in range(30):
        slope = (by_draw * (chances - winners) * outcomes.weights[:, None]).sum(0).ravel() @ flat
        slope = slope + penalty * coefficients
        roots = np.sqrt(outcomes.weights)[:, None] * by_draw
        each = flat * np.sqrt((chances * roots**2).sum(0)).reshape(-1, 1)
        means = ((chances * roots).transpose(1, 0, 2) @ inputs).reshape(-1, flat.shape[1])
        step = np.linalg.solve(each.T @ each - means.T @ means + np.diag(penalty), slope)
        for _ in range(20):
            new_loss, winners, chances = evaluate(coefficients - step)
            if new_loss <= loss:
                break
            step /= 2
        coefficients, gain, loss = coefficients - step, loss - new_loss, new_loss
        if gain < _SETTLED * loss:
            break
    return coefficients
