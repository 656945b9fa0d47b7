"""Results kept in a folder beside the warehouse, as Parquet and JSON. It is safe to delete."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

_MOST_ENTRIES = 200


def digest(*values: object) -> str:
    """A key for these values under this version of the code."""
    return hashlib.sha256(repr((_code_version(), values)).encode()).hexdigest()[:32]


class Cache:
    """Each slot holds one result, which is valid while its key is the same."""

    def __init__(self, warehouse: Path, *slot: object) -> None:
        name = hashlib.sha256(repr(slot).encode()).hexdigest()[:16]
        self.path = Path(f"{warehouse.resolve()}.cache") / f"{name}.zip"

    def load(self, key: str) -> dict[str, Any] | None:
        with (
            suppress(OSError, KeyError, ValueError, zipfile.BadZipFile, pl.exceptions.PolarsError),
            zipfile.ZipFile(self.path) as entry,
        ):
            if entry.comment == key.encode():
                frames = (name for name in entry.namelist() if name != "values")
                values: dict[str, Any] = json.loads(entry.read("values"))
                return values | {name: pl.read_parquet(entry.read(name)) for name in frames}
        return None

    def save(self, key: str, result: Mapping[str, Any]) -> None:
        """Does nothing in a folder that cannot be written."""
        frames = {name: part for name, part in result.items() if isinstance(part, pl.DataFrame)}
        values = {name: part for name, part in result.items() if name not in frames}
        unfinished = self.path.with_suffix(f".{os.getpid()}.part")
        with suppress(OSError):
            self.path.parent.mkdir(exist_ok=True)
            with zipfile.ZipFile(unfinished, "w") as entry:
                entry.comment = key.encode()
                entry.writestr("values", json.dumps(values))
                for name, frame in frames.items():
                    frame.write_parquet(parquet := io.BytesIO())
                    entry.writestr(name, parquet.getvalue())
            unfinished.replace(self.path)
            entries = sorted(self.path.parent.iterdir(), key=lambda path: -path.stat().st_mtime)
            for stale in entries[_MOST_ENTRIES:]:
                if stale.suffix in (".zip", ".part"):
                    stale.unlink()


@cache
def _code_version() -> str:
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    return hashlib.sha256(sources + pl.__version__.encode()).hexdigest()
