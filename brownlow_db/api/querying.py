"""Reading tables, SQL and saved queries."""

import sqlite3
from typing import TYPE_CHECKING

from brownlow_db.api.arguments import Seasons, bindable, read_seasons
from brownlow_db.api.base import WarehouseFile
from brownlow_db.errors import UsageError
from brownlow_db.publishing.catalogue import read_catalogue
from brownlow_db.publishing.saved_queries import saved_queries
from brownlow_db.warehouse.storage.reading import Parameters, read_frame, read_rows

if TYPE_CHECKING:
    import polars as pl

_NAMESAKES_OFFERED = 8


class Querying(WarehouseFile):
    def table(self, name: str, seasons: Seasons | None = None) -> "pl.DataFrame":
        """A table, a view or `model_frame`, whole or for some seasons."""
        from brownlow_db.publishing.tables import MODEL_FRAME, find_table, read_named

        with self._reading() as db:
            found = find_table(name, [*read_catalogue(db), MODEL_FRAME])
            return read_named(db, found, read_seasons(seasons))

    def query(self, sql: str, parameters: Parameters = ()) -> "pl.DataFrame":
        """The rows of one read-only statement, with `?` or `:name` for its parameters."""
        with self._reading() as db:
            try:
                return read_frame(db, sql, bindable(parameters))
            except (sqlite3.Error, OverflowError) as error:
                code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
                if code == sqlite3.SQLITE_READONLY:
                    raise UsageError("`query` only reads. Use sqlite3 to write.") from error
                if code != sqlite3.SQLITE_ERROR:
                    raise
                raise UsageError(
                    f"Cannot run the query ({error}). The table `data_dictionary` lists every "
                    "table and column."
                ) from error

    def saved_query(self, name: str, /, **parameters: str | int | None) -> "pl.DataFrame":
        """One of the questions that `serve` offers, such as `ladder` or `brownlow_count`."""
        if name not in saved_queries():
            choices = ", ".join(saved_queries())
            raise UsageError(f"There is no saved query {name!r}. Choose from {choices}.")
        query = saved_queries()[name]
        for unknown in parameters.keys() - query.parameters:
            takes = ", ".join(query.parameters) or "none"
            raise UsageError(f"{name} has no parameter {unknown!r}. It takes {takes}.")
        given = {key: str(value) for key, value in parameters.items() if value is not None}
        given = dict.fromkeys(query.parameters, "") | given
        with self._reading() as db:
            for check in query.checks:
                if problem := db.execute(check, given).fetchone()[0]:
                    raise UsageError(problem + _namesakes(db, given.get("player", "")))
            return read_frame(db, query.sql, given)


def _namesakes(db: sqlite3.Connection, name: str) -> str:
    found = read_rows(db, saved_queries()["find_player"].sql, {"name": name}) if name else []
    line = "\n  {player} ({clubs}, {first_season}-{last_season}), player_id {player_id}"
    return "".join(line.format(**one) for one in found[:_NAMESAKES_OFFERED] if one["player_id"])
