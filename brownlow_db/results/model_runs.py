"""A built-in model's slow results, made again only when its code or what it reads changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import polars as pl

from brownlow_db.forecast.features.seasons import Seasons
from brownlow_db.forecast.insights.study import Study
from brownlow_db.forecast.models import fitting
from brownlow_db.forecast.recipe import Recipe
from brownlow_db.results.cache import Cache, Result, code_version, digest
from brownlow_db.results.kept_fits import kept_stages


@dataclass(frozen=True)
class ModelRuns:
    warehouse: Path

    def predict(
        self, seasons: Seasons, season: int, recipe: Recipe, training: Sequence[int] | None = None
    ) -> fitting.Predicted:
        """As `fitting.predict_season`."""
        seasons.require(season)
        years = seasons.training_seasons(season) if training is None else list(training)
        if season not in seasons.counted and recipe.own is None:
            recipe = replace(recipe, fit_stages=partial(kept_stages, self.warehouse))
        kept = self._kept(
            ("matches", season, years),
            recipe,
            seasons.digest(season, years),
            lambda: vars(fitting.predict_season(seasons, season, recipe, years)),
        )
        return fitting.Predicted(**kept)

    def table(
        self,
        name: object,
        seasons: Seasons,
        season: int,
        recipe: Recipe,
        make: Callable[[], pl.DataFrame],
    ) -> pl.DataFrame:
        # The season's own votes are in the key because some tables score against them.
        read = (seasons.digest(season), seasons.inputs(season)["brownlow_votes"].to_list())
        kept = self._kept((name, season), recipe, read, lambda: {"table": make()})
        return pl.DataFrame(kept["table"])

    def _kept(
        self, name: object, recipe: Recipe, read: object, make: Callable[[], Result]
    ) -> Result:
        if recipe.own is not None:
            return make()
        settings = (recipe.model, recipe.without, recipe.with_tables, recipe.budget)
        cache = Cache(self.warehouse, name, *settings)
        return cache.get(digest(code_version(self.warehouse, "forecast"), read), make)


@dataclass
class CachedStudy(Study):
    runs: ModelRuns = field(kw_only=True)

    def table(
        self, topic: str, season: int, recipe: Recipe, make: Callable[[int], pl.DataFrame]
    ) -> pl.DataFrame:
        name = (topic, sorted(self.statistics))
        return self.runs.table(name, self.held, season, recipe, lambda: make(season))
