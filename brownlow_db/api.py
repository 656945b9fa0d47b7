"""The warehouse from Python. Each method does what the command of its name does."""

import datetime as dt
import os
import re
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from brownlow_db.clock import Clock
from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.publishing.catalogue import read_catalogue
from brownlow_db.publishing.saved_queries import saved_queries
from brownlow_db.publishing.tables import MODEL_FRAME, find_table, read_named
from brownlow_db.schema.reference_data import find_club
from brownlow_db.seasons import parse_seasons
from brownlow_db.upkeep import after_changes
from brownlow_db.warehouse.reading import Parameters, read_frame, reading

if TYPE_CHECKING:
    from brownlow_db.forecast.backtest import Backtest
    from brownlow_db.forecast.forecast import Forecast
    from brownlow_db.publishing.export import Exported, FileFormat
    from brownlow_db.publishing.site import Published
    from brownlow_db.sync.importing_outcome import Outcome
    from brownlow_db.sync.rebuild import Rebuilt
    from brownlow_db.sync.run import SyncResult
    from brownlow_db.tipping.model import TippingModel

FileName = str | os.PathLike[str]
# 2024, "2007-2012", "2007-" or range(2007, 2013).
Seasons = int | str | Iterable[int]
# One season or round, as a number or as text.
Number = int | str
Names = str | Sequence[str]


class Warehouse:
    """A warehouse's path. It holds nothing open, so every call sees the latest facts."""

    def __init__(self, path: FileName | None = None) -> None:
        chosen = path or os.environ.get("BROWNLOW_DB") or "brownlow.db"
        self.path = Path(chosen).expanduser().absolute()

    def __repr__(self) -> str:
        return f"Warehouse({str(self.path)!r})"

    def table(self, name: str, seasons: Seasons | None = None) -> pl.DataFrame:
        """A table, a view or `model_frame`, whole or for some seasons."""
        with reading(self.path) as db:
            found = find_table(name, [*read_catalogue(db), MODEL_FRAME])
            return read_named(db, found, _years(seasons))

    def query(self, sql: str, parameters: Parameters = ()) -> pl.DataFrame:
        """The rows of one read-only statement, with `?` or `:name` for its parameters."""
        with reading(self.path) as db:
            try:
                return read_frame(db, sql, _bindable(parameters))
            except sqlite3.Error as error:
                code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
                if code == sqlite3.SQLITE_READONLY:
                    raise UsageError("`query` only reads. Use sqlite3 to write.") from error
                if code != sqlite3.SQLITE_ERROR:
                    raise
                raise UsageError(
                    f"Cannot run the query ({error}). The table `data_dictionary` lists every "
                    "table and column."
                ) from error

    def saved_query(self, name: str, /, **parameters: str | int | None) -> pl.DataFrame:
        """One of the questions that `serve` offers, such as `ladder` or `brownlow_count`."""
        if name not in saved_queries():
            choices = ", ".join(saved_queries())
            raise UsageError(f"There is no saved query {name!r}. Choose from {choices}.")
        query = saved_queries()[name]
        for unknown in parameters.keys() - query.parameters:
            takes = ", ".join(query.parameters) or "none"
            raise UsageError(f"{name} has no parameter {unknown!r}. It takes {takes}.")
        given = {key: str(value) for key, value in parameters.items() if value is not None}
        if club := find_club(given.get("club", "")):
            given["club"] = club
        return self.query(query.sql, dict.fromkeys(query.parameters, "") | given)

    def sync(
        self,
        seasons: Seasons | None = None,
        *,
        sources: Names = (),
        skip: Names = (),
        mirror: str | None = None,
    ) -> "SyncResult":
        """Create the warehouse or bring it up to date. `.partial` says if part of that failed."""
        from brownlow_db.sync.run import sync

        result = sync(self.path, _years(seasons), _listed(sources), _listed(skip), mirror)
        after_changes(self.path)
        return result

    def import_files(
        self,
        *files: FileName,
        award: str | None = None,
        date: dt.date | str | None = None,
        season: Number | None = None,
        dry_run: bool = False,
    ) -> list["Outcome"]:
        """Load tables and reports. If any is refused, the others load and then this raises."""
        from brownlow_db.sync.importing import import_files

        paths = [Path(file).expanduser() for file in files]
        outcomes = import_files(
            self.path, paths, award=award, date=_day(date), season=_year(season), dry_run=dry_run
        )
        if not dry_run:
            after_changes(self.path)
        if refusals := [f"{one.file}: {one.error}" for one in outcomes if one.error]:
            raise BrownlowError("\n".join(refusals))
        return outcomes

    def rebuild(self) -> "Rebuilt":
        """Make the warehouse again from its archive, with no network."""
        from brownlow_db.sync.rebuild import rebuild

        result = rebuild(self.path)
        after_changes(self.path)
        return result

    def predict(
        self,
        season: Number | None = None,
        model: str = "default",
        *,
        without: Names = (),
        seed: int = 0,
    ) -> "Forecast":
        """The Brownlow forecast, with the frames `.players`, `.matches`, `.clubs` and `.rounds`."""
        from brownlow_db.forecast.season import forecast_season

        return forecast_season(self.path, _year(season), model, without=_listed(without), seed=seed)

    def backtest(self, seasons: Seasons | None = None, models: Names = "default") -> "Backtest":
        """Scores on counted seasons, with the frames `.by_season` and `.by_model`."""
        from brownlow_db.forecast.backtest import backtest

        return backtest(self.path, _years(seasons), _listed(models))

    def tips(self, season: Seasons | None = None, round: Number | None = None) -> pl.DataFrame:
        """Tips as they stood before each match; by default, the coming round's."""
        return self._tipping().tips(_years(season), _round(round))

    def ratings(self, season: Number | None = None, round: Number | None = None) -> pl.DataFrame:
        """Club ratings after a round; by default, the latest."""
        return self._tipping().ratings(_year(season), _round(round))

    def ladder(self, season: Number | None = None, round: Number | None = None) -> pl.DataFrame:
        """The ladder after a round, with each club's chances from there."""
        return self._tipping().outlook(_year(season), _round(round)).table

    def export(
        self,
        folder: FileName,
        format: "FileFormat" = "parquet",
        *,
        tables: Names = (),
        seasons: Seasons | None = None,
        private: bool = False,
    ) -> "Exported":
        """Write files to share. `private` keeps what may not be republished."""
        from brownlow_db.publishing.export import export

        place = Path(folder).expanduser()
        return export(self.path, place, format, _listed(tables), _years(seasons), private)

    def publish(self, folder: FileName, season: Number | None = None) -> "Published":
        """Write the static site."""
        from brownlow_db.publishing.site import publish

        return publish(self.path, Path(folder).expanduser(), _year(season))

    def _tipping(self) -> "TippingModel":
        from brownlow_db.tipping.model import TippingModel

        with reading(self.path) as db:
            return TippingModel.read(db)


def _years(seasons: Seasons | None) -> list[int] | None:
    if seasons is None:
        return None
    each = seasons if isinstance(seasons, Iterable) and not isinstance(seasons, str) else [seasons]
    this_year = Clock().now().year
    years = sorted({year for one in each for year in parse_seasons(str(one), this_year)})
    if not years:
        raise UsageError("The list of seasons is empty. Name one, or leave it out for them all.")
    return years


def _year(season: Number | None) -> int | None:
    years = _years(season)
    if years and len(years) > 1:
        raise UsageError(f"{season!r} is more than one season. Give one, such as {years[-1]}.")
    return years[0] if years else None


def _round(round: Number | None) -> int | None:
    if round is None:
        return None
    if not re.fullmatch(r"-1|[0-9]{1,2}", str(round).strip()):
        raise UsageError(
            f"Cannot read the round {round!r}. Give its number: Opening Round is 0, and finals "
            "carry on the count."
        )
    return int(round)


def _day(date: dt.date | str | None) -> dt.date | None:
    try:
        return None if date is None else dt.datetime.fromisoformat(str(date)).date()
    except ValueError as error:
        raise UsageError(f"Cannot read the date {date!r}. Write it like 2024-03-07.") from error


def _bindable(parameters: Parameters) -> Parameters:
    """sqlite3 would bind a numpy number as its bytes, which equal nothing."""

    def plain(value: object) -> object:
        value = value.item() if isinstance(value, np.generic) else value
        return value.isoformat() if type(value) is dt.date else value

    if isinstance(parameters, Mapping):
        return {name: plain(value) for name, value in parameters.items()}
    if isinstance(parameters, str) or not isinstance(parameters, Iterable):
        raise UsageError(f"Give the parameters as a list or a dict, such as [{parameters!r}].")
    return [plain(value) for value in parameters]


def _listed(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)
