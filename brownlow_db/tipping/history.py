"""The matches of the warehouse, in the order in which their results became known."""

import sqlite3
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from brownlow_db.schema.reference_data import reference_rows

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

PRESEASON = -1

_COLUMNS = {
    **dict.fromkeys(("match_id", "season", "round", "is_final"), pl.Int64),
    **dict.fromkeys(("round_name", "status", "date", "venue", "home_key", "away_key"), pl.String),
    **dict.fromkeys(("home_score", "home_goals", "home_behinds"), pl.Int64),
    **dict.fromkeys(("away_score", "away_goals", "away_behinds"), pl.Int64),
}


def read_matches(connection: sqlite3.Connection) -> pl.DataFrame:
    """Every match whose clubs are known, cancelled ones too.

    `stage` is the round during which a match was really played, which differs from `round` for one
    that was moved. Stages never overlap in time, so an earlier stage holds only earlier days.
    """
    rows = connection.execute(
        f"SELECT {', '.join(_COLUMNS)} FROM matches WHERE home_key != away_key"
    ).fetchall()
    matches = pl.DataFrame(rows, schema=_COLUMNS, orient="row").sort("season", maintain_order=True)
    stages = [
        stage
        for season in matches.partition_by("season")
        for stage in _stages(*(season[name].to_list() for name in ("round", "date", "is_final")))
    ]
    margin = pl.col("home_score") - pl.col("away_score")
    return (
        matches.with_columns(
            stage=pl.Series(stages, dtype=pl.Int64),
            result=pl.when(pl.col("status") == "played").then(margin),
            home_shots=pl.col("home_goals") + pl.col("home_behinds"),
            away_shots=pl.col("away_goals") + pl.col("away_behinds"),
        )
        .filter(pl.col("stage").is_not_null())
        .sort("season", "stage", "date", "home_key", nulls_last=True)
    )


def _stages(
    rounds: list[int | None], days: list[str | None], finals: list[int]
) -> list[int | None]:
    dated = [
        (number, day, is_final)
        for number, day, is_final in zip(rounds, days, finals, strict=True)
        if number is not None and day
    ]
    days_of_round = defaultdict(list)
    for number, day, _ in dated:
        days_of_round[number].append(day)
    if home_and_away := [(number, day) for number, day, is_final in dated if not is_final]:
        # A match put off until the eve of the finals still belongs to the last round's ladder.
        last_round, last_day = map(max, zip(*home_and_away, strict=True))
        days_of_round[last_round].append(last_day)
    ends = _last_days(days_of_round)
    numbers, last_days = list(ends), list(ends.values())
    known_days = sorted(filter(None, days))

    def stage(number: int | None, day: str | None) -> int | None:
        if not day:
            return number
        place = bisect_left(last_days, day)
        if place < len(numbers):
            return numbers[place]
        # No numbered round reaches this far, so count the weeks.
        since = date.fromisoformat(day) - date.fromisoformat((last_days or known_days[:1])[-1])
        weeks = (since.days + 3) // 7
        return numbers[-1] + max(weeks, 1) if numbers else weeks + 1

    return [stage(number, day) for number, day in zip(rounds, days, strict=True)]


def _last_days(days_of_round: dict[int, list[str]]) -> dict[int, str]:
    """The day on which each round ended, leaving out matches put off until after the next began."""
    ends: dict[int, str] = {}
    next_began = "9999"
    for number in sorted(days_of_round, reverse=True):
        days = sorted(day for day in days_of_round[number] if day < next_began)
        if days:
            ends[number] = days[-1]
            # Not its first day, which may belong to a match that was brought forward.
            next_began = days[len(days) // 4]
    return dict(reversed(ends.items()))


@cache
def _first_season(club: str) -> int | None:
    names = reference_rows("club_names")
    return min((int(row["first_season"]) for row in names if row["club"] == club), default=None)


class Stage(NamedTuple):
    season: int
    round: int
    rows: slice
    # Off-seasons since the stage before.
    summers: int
    # The clubs of this season, as positions in `History.clubs`.
    clubs: Integers
    # Those that join the competition at this stage.
    newcomers: Integers


class History:
    """Played and scheduled matches as arrays. A season starts with an empty `PRESEASON` stage."""

    def __init__(self, matches: pl.DataFrame) -> None:
        self.matches = matches.filter(pl.col("status") != "cancelled")
        sides = self.matches.select("home_key", "away_key").to_numpy().astype(str)
        clubs, places = np.unique(sides, return_inverse=True)
        self.clubs: list[str] = clubs.tolist()
        self.home, self.away = places.reshape(-1, 2).T
        self.result = self.column("result")
        self.played = ~np.isnan(self.result)
        self.stages = list(self._walk())

    def column(self, name: str) -> Floats:
        return self.matches[name].cast(pl.Float64).to_numpy()

    def _walk(self) -> Iterator[Stage]:
        seasons = self.matches["season"].to_numpy()
        counts = self.matches.group_by("season", "stage", maintain_order=True).len()
        nobody = clubs = np.array([], dtype=np.int64)
        start, last_season = 0, None
        for season, number, count in counts.iter_rows():
            if season != last_season:
                clubs = np.union1d(self.home[seasons == season], self.away[seasons == season])
                summers = season - last_season if last_season else 0
                newcomers = clubs[[_first_season(self.clubs[club]) == season for club in clubs]]
                yield Stage(season, PRESEASON, slice(start, start), summers, clubs, newcomers)
                last_season = season
            yield Stage(season, number, slice(start, start + count), 0, clubs, nobody)
            start += count
