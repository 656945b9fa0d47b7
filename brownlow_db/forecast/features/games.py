"""The feature frame that every model is given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import polars as pl

from brownlow_db.forecast.draws import Array, Grid
from brownlow_db.forecast.features.columns import WHO, input_of
from brownlow_db.forecast.features.definitions import Feature

KEYS = ("match_id", "season", "round", "date", *WHO)


@dataclass(frozen=True)
class Games:
    """A row per player in a match, with each match's rows together.

    `rows` has `KEYS`, `opponent`, `margin`, the raw statistics and opinions that are known, a
    column per feature and, in a model's history only, `brownlow_votes`. Unknown is null.
    """

    rows: pl.DataFrame
    features: tuple[Feature, ...]
    # The season being forecast.
    season: int

    @property
    def names(self) -> list[str]:
        return [feature.name for feature in self.features]

    @property
    def votes(self) -> Array:
        return self.rows["brownlow_votes"].to_numpy().astype(np.int64)

    @property
    def seasons_away(self) -> Array:
        """How far each row is from the season being forecast; 0 for the nearest that is here."""
        distance: Array = np.abs(self.rows["season"].to_numpy() - self.season)
        return distance - int(distance.min())

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.rows["match_id"].to_numpy())

    def matrix(self, columns: Sequence[str] | None = None) -> Array:
        """These columns, or all the features, with NaN for unknown. `Imputer` fills those."""
        wanted = self.rows.select(self.names if columns is None else columns)
        return wanted.cast(pl.Float32).to_numpy(order="c", writable=True)

    def filter(self, keep: pl.Expr | Array) -> "Games":
        return replace(self, rows=self.rows.filter(keep))

    def without(self, names: Iterable[str]) -> "Games":
        """Drop features by their own names, or whole inputs with their raw columns."""
        gone = set(names)
        dropped = {f.name for f in self.features if f.name in gone or f.input in gone}
        dropped |= {name for name in self.rows.columns if input_of(name) in gone - {"result"}}
        kept = tuple(feature for feature in self.features if feature.name not in dropped)
        return Games(self.rows.drop(dropped), kept, self.season)
