"""Every row of a table or a query as CSV or JSON, from one state of the warehouse.

Datasette stops a query at `max_returned_rows`. It streams a view by asking again for each page, so
a sync part-way through would repeat some rows and skip others.
"""

import asyncio
import csv
import io
import json
import logging
import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from datasette import Request, Response
from datasette.plugins import pm
from datasette.utils import remove_infinites, sqlite_timelimit

from brownlow_db.publishing.explorer.guards import App, Message, Send
from brownlow_db.publishing.explorer.metadata import DATABASE
from brownlow_db.warehouse.storage.reading import distinct_names, read_only_uri

_DOWNLOAD = re.compile(rf"(/{DATABASE}(?:/([^/]+))?)\.(csv|json)")
_BATCH_ROWS = 1_000
_ONLY_THE_SQL = {"_size": "1", "_shape": "arrays", "_nofacet": "1", "_nocount": "1"}


def with_whole_downloads(app: App, datasette: Any) -> App:
    async def wrapped(scope: Message, receive: Any, send: Send) -> None:
        found = _DOWNLOAD.fullmatch(scope.get("path", ""))
        request = Request(scope, receive)
        if not found or not _wants_all(request.args, found[3], is_sql=not found[2]):
            await app(scope, receive, send)
            return
        reply = await _first_row(datasette, found[1], request.query_string)
        page = reply.json() if "json" in reply.headers.get("content-type", "") else {}
        if page.get("error") and found[3] == "csv":
            # Datasette would answer a CSV of faulty SQL with an empty file and no error.
            await Response.text(page["error"], reply.status_code).asgi_send(send)
        elif not (reply.is_success and "query" in page):
            await app(scope, receive, send)
        elif "table" in page and ("_labels" in request.args or "_label" in request.args):
            # Only Datasette has the labels, and it follows a table's key from page to page.
            streamed = scope["query_string"] + b"&_stream=on"
            await app({**scope, "query_string": streamed}, receive, send)
        else:
            sql, parameters = page["query"]["sql"], page["query"]["params"]
            query = sql.rpartition(" limit ")[0] if "table" in page else sql, parameters
            await _send_rows(datasette, query, request, found[2] or DATABASE, found[3], send)

    return wrapped


def _wants_all(args: Any, kind: str, *, is_sql: bool) -> bool:
    if args.get("_next") or args.get("_shape", "array") != "array":
        return False
    return bool(args.get("_stream")) or (kind == "csv" and (is_sql or args.get("_size") == "max"))


async def _first_row(datasette: Any, path: str, query: str) -> Any:
    """The page as JSON, which has the SQL and parameters behind it, or else an error."""
    given = [pair for pair in parse_qsl(query, True) if pair[0] not in {*_ONLY_THE_SQL, "_nl"}]
    return await datasette.client.get(
        f"{quote(path)}.json?{urlencode([*given, *_ONLY_THE_SQL.items()])}"
    )


async def _send_rows(
    datasette: Any,
    query: tuple[str, dict[str, Any]],
    request: Any,
    name: str,
    kind: str,
    send: Send,
) -> None:
    headers = {"content-type": "text/csv" if kind == "csv" else "application/json"}
    headers["content-type"] += "; charset=utf-8"
    if kind == "csv":
        headers["content-disposition"] = f'attachment; filename="{quote(name)}.csv"'
    encoded = [(key.encode(), value.encode()) for key, value in headers.items()]
    await send({"type": "http.response.start", "status": 200, "headers": encoded})
    uri = read_only_uri(Path(datasette.get_database(DATABASE).path))
    await request.post_body()
    gone = asyncio.ensure_future(request.receive())
    with closing(sqlite3.connect(uri, uri=True, check_same_thread=False)) as db:
        pm.hook.prepare_connection(conn=db, database=DATABASE, datasette=datasette)
        parts = (_as_csv if kind == "csv" else _as_json)(db, *query, request.args)

        def next_part() -> str | None:
            with sqlite_timelimit(db, datasette.sql_time_limit_ms):
                return next(parts, None)

        try:
            while not gone.done() and (part := await asyncio.to_thread(next_part)) is not None:
                await send({"type": "http.response.body", "body": part.encode(), "more_body": True})
            await send({"type": "http.response.body"})
        except sqlite3.Error as error:
            # The reply is left unfinished, so that no client takes a part for the whole.
            logging.getLogger(__name__).error("A download of %s failed: %s.", name, error)
        finally:
            gone.cancel()


def _as_csv(
    db: sqlite3.Connection, sql: str, parameters: Mapping[str, Any], args: Any
) -> Iterator[str]:
    cursor = db.execute(sql, parameters)
    if args.get("_header") != "off":
        yield _csv_lines([[name for name, *_ in cursor.description]])
    while rows := cursor.fetchmany(_BATCH_ROWS):
        yield _csv_lines(rows)


def _csv_lines(rows: Sequence[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [cell.hex() if isinstance(cell, bytes) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def _as_json(
    db: sqlite3.Connection, sql: str, parameters: Mapping[str, Any], args: Any
) -> Iterator[str]:
    """An object for each row. A chart asks for some columns (`_col`) and rows (`_first`) only."""
    cursor = db.execute(sql, parameters)
    names = distinct_names(name for name, *_ in cursor.description)
    wanted = {name: names.index(name) for name in args.getlist("_col") or names if name in names}
    first = args.get("_first", "")
    rows = islice(cursor, int(first[:18]) if first.isdecimal() else None)
    opening, between, ending = ("", "\n", "") if args.get("_nl") else ("[", ",\n", "]")
    yield opening
    gap = ""
    while batch := list(islice(rows, _BATCH_ROWS)):
        cells = (remove_infinites([row[place] for place in wanted.values()]) for row in batch)
        objects = (dict(zip(wanted, row, strict=True)) for row in cells)
        yield gap + between.join(json.dumps(one, default=bytes.hex) for one in objects)
        gap = between
    yield ending
