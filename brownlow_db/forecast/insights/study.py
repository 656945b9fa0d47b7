"""What an insight is asked, and what it answers."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.forecast.cache import Cache, digest
from brownlow_db.forecast.history import Seasons
from brownlow_db.forecast.recipe import Recipe
from brownlow_db.seasons import describe_seasons

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DESCRIBED_SEASONS = 10


@dataclass(frozen=True)
class Insight:
    title: str
    # How to read it, in a sentence or two.
    summary: str
    table: pl.DataFrame
    # Takes the title and the table.
    draw: Callable[[str, pl.DataFrame], "Figure"]
    notes: Sequence[str] = ()

    def chart(self) -> "Figure":
        return self.draw(self.title, self.table)


@dataclass
class Study:
    warehouse: Path
    held: Seasons
    seasons: Sequence[int] | None = None
    statistics: Sequence[str] = ()
    models: Sequence[str] = ()
    budget: float | None = None
    suspensions: Path | None = None
    progress: Callable[[str], None] = field(default=lambda message: None)

    def counted(self, usual: int) -> list[int]:
        """The seasons asked for that have votes, or else the last few."""
        if not self.held.counted:
            raise BrownlowError("The warehouse has no Brownlow votes. Run `brownlow-db sync`.")
        if self.seasons is None:
            return self.held.counted[-usual:]
        if years := [year for year in self.held.counted if year in self.seasons]:
            return years
        raise BrownlowError(
            f"The warehouse has no Brownlow votes for {describe_seasons(self.seasons)}."
            f" It has them for {describe_seasons(self.held.counted)}."
        )

    def testable(self, usual: int) -> list[int]:
        """As `counted`, less the warehouse's first count, which has nothing to be learnt from."""
        years = self.counted(usual)
        return [year for year in years if year != self.held.counted[0]] or years

    def one_season(self) -> int:
        if self.seasons is not None and len(self.seasons) != 1:
            raise UsageError("This topic is about one season. Give one, such as --season 2024.")
        return self.held.require(self.seasons[0] if self.seasons else None)

    def games(self) -> pl.DataFrame:
        """A row per player in a counted match."""
        years = self.counted(DESCRIBED_SEASONS)
        rows = pl.concat(map(self.held.inputs, years), how="diagonal")
        if rows.is_empty() or not rows["brownlow_votes"].count():
            raise BrownlowError(
                f"No match of {describe_seasons(years)} has both team lists and all its votes."
                " Run `brownlow-db sync`."
            )
        return rows.drop_nulls("brownlow_votes")

    def recipe(self, usual: str = "default") -> Recipe:
        if len(self.models) > 1:
            raise UsageError("This topic is about one model. Give --model once.")
        name = self.models[0] if self.models else usual
        return Recipe(name, tuple(self.held.without), budget=self.budget, progress=self.progress)

    def chosen(self, choices: Iterable[str], usual: Iterable[str]) -> list[str]:
        """The statistics asked for, however they are spelt, or else the usual ones that exist."""
        by_spelling = {_spelling(name): name for name in choices}
        if not self.statistics:
            return [name for name in usual if _spelling(name) in by_spelling]
        for name in self.statistics:
            if _spelling(name) not in by_spelling:
                raise UsageError(
                    f"These seasons have no statistic {name[:60]!r}."
                    f" Choose from {', '.join(sorted(by_spelling.values()))}."
                )
        return list(dict.fromkeys(by_spelling[_spelling(name)] for name in self.statistics))

    def kept(
        self, topic: str, season: int, recipe: Recipe, make: Callable[[int], pl.DataFrame]
    ) -> pl.DataFrame:
        """A slow table about one season's model, from the cache while nothing has changed."""
        cache = Cache(self.warehouse, topic, season, recipe, sorted(self.statistics))
        # The season's own votes are in the key because some of these tables score against them.
        votes = self.held.inputs(season)["brownlow_votes"].to_list()
        key = digest(self.held.digest(season, self.held.training_seasons(season)), votes)
        if recipe.is_built_in and (found := cache.load(key)):
            return pl.DataFrame(found["table"])
        table = make(season)
        if recipe.is_built_in:
            cache.save(key, {"table": table})
        return table


def span(rows: pl.DataFrame) -> str:
    return describe_seasons(rows["season"].unique())


def _spelling(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower()).replace("50s", "fifties").replace("50", "fifty")
