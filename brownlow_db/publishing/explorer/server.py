"""Serving the live warehouse, read-only, to this machine alone."""

import csv
import socket
import sqlite3
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import uvicorn
from datasette.app import Datasette
from datasette.database import Database
from datasette.plugins import pm

from brownlow_db.errors import BrownlowError
from brownlow_db.publishing.explorer import layout, plugin
from brownlow_db.publishing.explorer.downloads import with_whole_downloads
from brownlow_db.publishing.explorer.guards import (
    App,
    Message,
    Send,
    only_by_loopback_names,
    with_defused_csv,
)
from brownlow_db.publishing.explorer.metadata import DATABASE, describe
from brownlow_db.warehouse.storage.reading import read_only_uri, reading

HOST = "127.0.0.1"
_HERE = Path(__file__).parent
_SETTINGS = {
    # The only user is the analyst, who would sooner wait for an answer than be refused one.
    "sql_time_limit_ms": 20_000,
    "facet_time_limit_ms": 2_000,
    "max_returned_rows": 5_000,
    "max_csv_mb": 0,
    # Suggesting tries a query for each of up to 80 columns. Each heading's menu still offers one.
    "suggest_facets": False,
    # A file in WAL mode is not whole while a sync runs. `export` makes a copy that is.
    "allow_download": False,
    "default_cache_ttl": 0,
}
# A page shows as many of a query's rows as have this many cells. Its downloads have them all.
_CELLS_A_PAGE = 8_000
_LAYOUTS = {"table.html": layout.table_page, "query.html": layout.query_page}
_is_for_a_program = ContextVar("is_for_a_program", default=False)


class _Explorer(Datasette):  # type: ignore[misc]
    async def execute(self, db_name: str, sql: str, params: Any = None, **options: Any) -> Any:
        # The page shows an error in a user's SQL, so the terminal need not.
        results = await super().execute(db_name, sql, params, log_sql_errors=False, **options)
        if options.get("truncate") and not _is_for_a_program.get():
            most = _CELLS_A_PAGE // len(results.description or "?")
            results.truncated |= len(results.rows) > most
            del results.rows[most:]
        return results

    async def check_visibility(self, *_: Any, **__: Any) -> tuple[bool, bool]:
        """Visible and not private. Working that out for each table would treble the front page."""
        return True, False

    async def render_template(
        self, templates: Any, context: Any = None, request: Any = None, view_name: Any = None
    ) -> Any:
        if arrange := _LAYOUTS.get(str(getattr(templates, "name", templates))):
            context = context | await arrange(context, request, self.get_database(DATABASE))
        return await super().render_template(templates, context, request, view_name)


class _Warehouse(Database):  # type: ignore[misc]
    def connect(self, write: bool = False) -> sqlite3.Connection:
        """Datasette's own address breaks on `?` or `#` in a path, and in a read-only folder."""
        uri = read_only_uri(Path(self.path))
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._all_file_connections.append(connection)
        return connection


def make_app(db: Path) -> App:
    with reading(db) as connection:
        metadata = describe(connection)
    if not pm.is_registered(plugin):
        pm.register(plugin, "brownlow-db")
    # Where rich is installed, Datasette prints hundreds of lines for a typo or a wrong address.
    # Without it, only a fault of the server gets a traceback.
    pm.get_plugin("datasette.handle_exception").rich = None
    datasette: Any = _Explorer(
        metadata=metadata
        | {"extra_css_urls": ["/style/explorer.css"], "extra_js_urls": ["/style/charts.js"]},
        template_dir=str(_HERE / "templates"),
        static_mounts=[("style", str(_HERE / "static"))],
        settings=_SETTINGS,
    )
    datasette.remove_database("_memory")
    datasette.add_database(_Warehouse(datasette, str(db.resolve())), DATABASE)
    pages = datasette.app()

    async def app(scope: Message, receive: Any, send: Send) -> None:
        _is_for_a_program.set(scope.get("path", "").endswith((".json", ".csv")))
        await pages(scope, receive, send)

    return only_by_loopback_names(with_defused_csv(with_whole_downloads(app, datasette)))


def serve(db: Path, port: int, ready: Callable[[str], None]) -> None:
    """Run until interrupted. `ready` is given the address once it can be opened."""
    # `with_defused_csv` reads back cells that may be as long as SQLite's longest.
    csv.field_size_limit(2**31 - 1)
    config = uvicorn.Config(make_app(db), log_level="warning", lifespan="on")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise BrownlowError(
            f"Cannot listen on port {port} ({error.strerror}). Give --port another, or 0 for any "
            "that is free."
        ) from error
    with listener:
        # Without this, a page sent in two parts waits 40 ms for the first to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        ready(f"http://{HOST}:{listener.getsockname()[1]}/{DATABASE}")
        uvicorn.Server(config).run([listener])
