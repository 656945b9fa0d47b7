"""Fits a model and turns its output into the frame that the simulator and the scorer take."""

import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.games import KEYS, Games
from brownlow_db.forecast.history import Split
from brownlow_db.forecast.models import Model
from brownlow_db.forecast.normalise import normalise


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
