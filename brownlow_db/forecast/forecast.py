"""A season's forecast, as the commands, the site and the store take it."""

from dataclasses import dataclass
from typing import Literal

import polars as pl

# Before any vote is read; while the count is on; once the real votes are out.
Stage = Literal["season", "count", "review"]


@dataclass(frozen=True)
class Forecast:
    season: int
    model: str
    stage: Stage
    matches_played: int
    matches_left: int
    # Matches whose votes have been read on count night.
    matches_read: int
    # Whether every source in the warehouse that it read may be republished.
    publishable: bool
    notes: list[str]
    players: pl.DataFrame
    matches: pl.DataFrame
    clubs: pl.DataFrame
    rounds: pl.DataFrame
    # Each player's chance in each market when a dead heat splits the place.
    shares: pl.DataFrame
    # Changes whenever the model or anything that the forecast read does.
    fingerprint: str
