"""The default model as fitted, kept through a season, whose rounds teach it nothing."""

import hashlib
from pathlib import Path
from typing import Any, cast

import numpy as np

from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.features.imputation import Imputer
from brownlow_db.forecast.models.default.network import Network
from brownlow_db.forecast.models.default.stages import Stages
from brownlow_db.forecast.models.default.vote_dependence import Dependence
from brownlow_db.forecast.models.latest_votes import Correction
from brownlow_db.results.cache import Cache, code_version, digest

# A fit is kept as JSON, since a pickle in a folder that people pass around could run any code.
_PARTS = {part.__name__: part for part in (Stages, Imputer, Network, Dependence, Correction)}


def kept_stages(warehouse: Path, history: Games, era: int) -> Stages:
    """As `Stages(history, era)`, to the last bit."""
    rows = hashlib.sha256(history.rows.hash_rows().to_numpy().tobytes()).digest()
    code = code_version(warehouse, "forecast", "results/kept_fits.py")
    key = digest(code, history.rows.columns, rows, era)
    cache = Cache(warehouse, "stages", history.season, history.names)
    return cast(Stages, _unpacked(cache.get(key, lambda: _packed(Stages(history, era)))))


def _packed(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return {"dtype": value.dtype.name, "values": value.tolist()}
    if isinstance(value, list):
        return list(map(_packed, value))
    if (part := type(value).__name__) in _PARTS:
        return {"part": part, "fields": {name: _packed(one) for name, one in vars(value).items()}}
    return value


def _unpacked(kept: Any) -> Any:
    if isinstance(kept, list):
        return list(map(_unpacked, kept))
    if not isinstance(kept, dict):
        return kept
    if "dtype" in kept:
        return np.array(kept["values"], kept["dtype"])
    part = object.__new__(_PARTS[kept["part"]])
    vars(part).update({name: _unpacked(one) for name, one in kept["fields"].items()})
    return part
