"""Matches in the order in which their results became known."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from brownlow_db.tipping import PRESEASON

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
# All that the model takes from earlier seasons into later ones; empty before the first. Each part
# of the model starts from its own entries, and leaves them as they stand after the last stage.
Carried = dict[str, Any]


class Stage(NamedTuple):
    """The matches played during one round. An earlier stage holds only earlier days."""

    season: int
    round: int
    rows: slice
    # Off-seasons since the stage before.
    summers: int
    # The clubs of this season, as positions in `History.clubs`.
    clubs: Integers
    # The clubs that join the competition at this stage.
    newcomers: Integers


class History:
    """Played and scheduled matches as arrays. A season starts with an empty `PRESEASON` stage."""

    def __init__(
        self, matches: pl.DataFrame, clubs: Sequence[str] = (), last_season: int | None = None
    ) -> None:
        """To follow on from an earlier history, give every club of both, and its last season."""
        self.matches = matches.filter(pl.col("status") != "cancelled")
        self._seasons = self.matches.unique("season", maintain_order=True)
        self.clubs: list[str] = sorted({*clubs, *self._seasons["entrants"].explode().drop_nulls()})
        self.home, self.away = (self._places(self.matches[key]) for key in ("home_key", "away_key"))
        self.result = self.column("result")
        self.played = ~np.isnan(self.result)
        self.stages = list(self._walk(last_season))

    def column(self, name: str) -> Floats:
        return self.matches[name].cast(pl.Float64).to_numpy()

    def _places(self, keys: pl.Series) -> Integers:
        return keys.cast(pl.Enum(self.clubs)).to_physical().cast(int).to_numpy()

    def _walk(self, last_season: int | None) -> Iterator[Stage]:
        counts = self.matches.group_by("season", "round_played", maintain_order=True).len()
        start, nobody = 0, np.array([], dtype=np.int64)
        for season, number, count in counts.iter_rows():
            if season != last_season:
                own = self._seasons.filter(season=season)
                clubs, newcomers = (
                    self._places(own[n][0].sort()) for n in ("entrants", "newcomers")
                )
                summers = season - last_season if last_season else 0
                yield Stage(season, PRESEASON, slice(start, start), summers, clubs, newcomers)
                last_season = season
            yield Stage(season, number, slice(start, start + count), 0, clubs, nobody)
            start += count
