"""The interface that every model meets, and the models by name. A new one is a file and a line."""

import importlib
import inspect
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from brownlow_db.errors import BrownlowError, UsageError

if TYPE_CHECKING:
    import polars as pl

    from brownlow_db.forecast.games import Games

MODELS = {
    "default": "brownlow_db.forecast.models.default:Default",
    "forest": "brownlow_db.forecast.models.forest:Forest",
    "forest-first": "brownlow_db.forecast.models.forest:FirstForest",
    "forest-ensemble": "brownlow_db.forecast.models.forest_ensemble:ForestEnsemble",
    "xgboost": "brownlow_db.forecast.models.boosted:Boosted",
    "cascade": "brownlow_db.forecast.models.cascade:Cascade",
    "ordinal": "brownlow_db.forecast.models.ordinal:Ordinal",
    "sbi": "brownlow_db.forecast.models.sbi:RatioEstimator",
    "automl": "brownlow_db.forecast.models.automl:Search",
}


class Model(Protocol):
    """Made without arguments. It may set `notes`, a list of sentences for the user."""

    def fit(self, history: "Games") -> None: ...

    def predict(self, games: "Games") -> "pl.DataFrame":
        """A row for each of `games.rows`, with `p1`, `p2` and `p3`, or `expected_votes`, or both.

        Nothing needs to add up: shared code scales each match to one 3, one 2 and one 1.
        """
        ...


def model_name(name: str) -> str:
    """The registry's spelling of a name, or a `module:Class` as it stands."""
    if ":" in name:
        return name.strip()
    if (key := name.strip().lower()) not in MODELS:
        raise UsageError(
            f"There is no model {name!r}. Choose from {', '.join(MODELS)}, or give module:Class."
        )
    return key


def make_model(name: str, settings: Mapping[str, Any] | None = None) -> Model:
    """A new model. It is given those of `settings` that its constructor takes."""
    name = model_name(name)
    module, _, attribute = MODELS.get(name, name).rpartition(":")
    if name not in MODELS and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        model_class = getattr(importlib.import_module(module), attribute)
        takes = inspect.signature(model_class).parameters
        model: Model = model_class(**{k: v for k, v in (settings or {}).items() if k in takes})
    except BrownlowError:
        raise
    except Exception as error:
        raise BrownlowError(
            f"Cannot load the model {name} ({type(error).__name__}: {error}). The module must be"
            " installed or in this folder, and the class must need no arguments."
        ) from error
    if not all(callable(getattr(model, method, None)) for method in ("fit", "predict")):
        raise BrownlowError(f"{name} is not a model. Give it fit(history) and predict(games).")
    return model
