"""How good each club may be: the model's view, or a user's gut feel."""

import math
from typing import NamedTuple

import numpy as np
import polars as pl

from brownlow_db.tipping.ratings.history import Floats
from brownlow_db.tipping.ratings.state import RoundState

# One season in ten is this many standard deviations above the median.
ONE_IN_TEN = 1.2815515655446004
# The filter's uncertainty is of a club's strength today. This factor stretches it to cover the
# rest of a season.
SPREAD = 1.15


class RatingRange(NamedTuple):
    """A median, and the ratings that one season in ten falls below and above.

    With more room above than below, the three fix a lognormal distribution; with more below, a
    reverse lognormal; with equal room, a normal.
    """

    low: float
    rating: float
    high: float

    def at(self, normal: Floats) -> Floats:
        """The ratings at the same quantiles as these standard normal draws."""
        below, above = self.rating - self.low, self.high - self.rating
        if math.isclose(below, above, rel_tol=1e-3, abs_tol=1e-9):
            return self.rating + normal * (above / ONE_IN_TEN)
        skew = math.log(above / below)
        lognormal: Floats = np.expm1(normal * (skew / ONE_IN_TEN))
        return self.rating + lognormal * (above / (above / below - 1))


def rating_ranges(
    state: RoundState, gut_feel: pl.DataFrame | None = None
) -> dict[str, RatingRange]:
    """By club. A row of `gut_feel` overrules the model, whose spread stays if `low` is null."""
    overruled = {} if gut_feel is None else {row["club_key"]: row for row in gut_feel.to_dicts()}
    ranges = {}
    for club, rating, uncertainty in state.ratings["club_key", "rating", "uncertainty"].rows():
        view = overruled.get(club, {"rating": rating, "low": None})
        room = uncertainty * SPREAD * ONE_IN_TEN
        if view["low"] is None:
            view = view | {"low": view["rating"] - room, "high": view["rating"] + room}
        ranges[club] = RatingRange(view["low"], view["rating"], view["high"])
    return ranges
