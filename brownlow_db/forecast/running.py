"""Fits a model and turns its output into the frame that the simulator and the scorer take."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.cache import Cache, digest
from brownlow_db.forecast.games import KEYS, Games
from brownlow_db.forecast.history import Seasons, Split
from brownlow_db.forecast.models import Model
from brownlow_db.forecast.normalise import normalise
from brownlow_db.forecast.recipe import Recipe


@dataclass(frozen=True)
class Predicted:
    matches: pl.DataFrame
    notes: list[str]
    # The time that fitting and predicting took.
    seconds: float
    # Changes whenever the model or anything that it read does.
    key: str


def predict_season(
    warehouse: Path,
    seasons: Seasons,
    season: int,
    recipe: Recipe,
    training: Sequence[int] | None = None,
) -> Predicted:
    """Train on earlier seasons, or on those given, unless the cache has the same work."""
    seasons.require(season)
    training = seasons.training_seasons(season) if training is None else training
    slot = ("matches", season, list(training), recipe.model, recipe.without, recipe.budget)
    cache = Cache(warehouse, *slot, seasons.publishable)
    key = digest(slot, seasons.digest(season, training))
    if recipe.is_built_in and (kept := cache.load(key)):
        return Predicted(**kept)
    model, split = recipe.new_model(), seasons.split(season, training)
    started = time.perf_counter()
    matches = fit_and_predict(model, split)
    # Other models pick among their inputs.
    verb = "used" if recipe.model == "default" else "offered"
    notes = [*split.describe(verb), *map(str, getattr(model, "notes", ()))]
    predicted = Predicted(matches, notes, time.perf_counter() - started, key)
    if recipe.is_built_in:
        cache.save(key, vars(predicted))
    return predicted


def fit_and_predict(model: Model, split: Split) -> pl.DataFrame:
    try:
        model.fit(split.history)
    except Exception as error:
        raise _failure(model, "fit", error) from error
    return predict(model, split.games)


def predict(model: Model, games: Games) -> pl.DataFrame:
    """A row per player in a match: `KEYS`, `opponent`, `p1`, `p2`, `p3` and `expected_votes`."""
    try:
        output = model.predict(games)
        # Taking it column by column admits a pandas frame or a dict too.
        names = [name for name in ("p1", "p2", "p3", "expected_votes") if name in output]
        raw = pl.DataFrame({name: list(output[name]) for name in names}, strict=False)
    except Exception as error:
        raise _failure(model, "predict", error) from error
    return games.rows.select(*KEYS, "opponent").hstack(normalise(raw, games.grid))


def _failure(model: Model, method: str, error: Exception) -> BrownlowError:
    if isinstance(error, BrownlowError):
        return error
    return BrownlowError(
        f"The model failed in {type(model).__name__}.{method}: {type(error).__name__}: {error}"
    )
