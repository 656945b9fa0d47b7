"""The one way in for every reply and file: archive it, parse it, load it."""

import datetime as dt
import hashlib
import sqlite3
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from brownlow_db.clock import Clock
from brownlow_db.collectors.source import Request, Source
from brownlow_db.errors import BrownlowError, ParseError
from brownlow_db.warehouse.garbage_collection import collector_paused
from brownlow_db.warehouse.staging.loading import Shrunken, load_document, unload_document
from brownlow_db.warehouse.staging.observations import Observation, observe
from brownlow_db.warehouse.staging.problems import clear_failures, clear_problems, record_problem
from brownlow_db.warehouse.storage.archive import Reply, context_text
from brownlow_db.warehouse.storage.store import Store

# In `warehouse_state`: the last reply of the archive that loading has tried.
LOADED_THROUGH = "loaded through"
# SQLite's codes for a wrong statement or row, as against trouble with the file or its disk.
_FAULTS_OF_THE_CALLER = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
_CONSTRAINT_DATATYPE = 3091


class Taken(NamedTuple):
    document_id: int
    error: str | None
    is_new: bool


def take(
    store: Store,
    source: Source,
    request: Request,
    body: bytes,
    now: dt.datetime | None = None,
    parsed: Iterable[Observation] | None = None,
) -> Taken:
    """Archive and load a reply, unless it is the one that the warehouse already has."""
    with store.transaction():
        loaded = _drop_unreadable(store, request.url)
        sha256 = hashlib.sha256(body).hexdigest()
        if loaded and _is_repeat(loaded[-1], request, sha256):
            clear_failures(store, request.url)
            return Taken(loaded[-1].reply_id, None, is_new=False)
        reply = store.archive.add(source.name, request, body, sha256, now or Clock().now())
        error = load(store, reply, parsed or read(source, request, body), is_fresh=True)
        return Taken(reply.reply_id, error, is_new=True)


def forget_failure(store: Store, url: str) -> None:
    """Let an address's last good reply stand as if nothing had failed since."""
    _drop_unreadable(store, url)
    clear_failures(store, url)


def withdraw(store: Store, document_id: int) -> None:
    """Take a document out of the archive and the warehouse. Derive the facts afterwards."""
    with store.transaction():
        for reply in store.archive.replies("reply_id = ?", document_id):
            clear_problems(store, reply.url)
        store.archive.remove([document_id])
        unload_document(store, document_id)


def read(source: Source, request: Request, body: bytes) -> Iterator[Observation]:
    with failing_alone():
        yield from map(observe, source.parsers[request.kind](body, request))


@contextmanager
def failing_alone() -> Iterator[None]:
    """Turn whatever goes wrong in parsing into a ParseError, which fails only that page."""
    try:
        yield
    except BrownlowError as error:
        raise ParseError(str(error)) from error
    except Exception as error:
        raise ParseError(_describe_bug(error)) from error


def _describe_bug(error: Exception) -> str:
    """Damage raises ParseError, so any other exception is ours. Names our innermost line."""
    frames = list(traceback.walk_tb(error.__traceback__))
    ours = [one for one in frames if one[0].f_globals.get("__name__", "").startswith("brownlow_db")]
    frame, line = ours[-1]
    file = "/".join(Path(frame.f_code.co_filename).parts[-2:])
    return (
        f"a bug in brownlow-db, at {file} line {line} ({type(error).__name__}: {error}). "
        "Please report it"
    )


def load(
    store: Store,
    reply: Reply,
    observations: Iterable[Observation],
    *,
    is_fresh: bool = False,
    is_required: bool = False,
) -> str | None:
    """Load an archived reply whole or not at all. Returns what was wrong with it.

    If one that `is_required` fails, the caller must roll back, which spares it a savepoint.
    """
    store.set_state(LOADED_THROUGH, reply.reply_id)
    try:
        with nullcontext() if is_required else store.transaction(), collector_paused():
            store.archive.remove(load_document(store, reply, observations, is_fresh=is_fresh))
    except ParseError as error:
        problem = str(error)
        # No parser fix would mend a shrunken reply, and a replay would take it at its word.
        store.archive.remove([reply.reply_id] if isinstance(error, Shrunken) else [])
    except (BrownlowError, OSError):
        raise
    except Exception as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        if code & 0xFF not in _FAULTS_OF_THE_CALLER:
            raise
        if code == _CONSTRAINT_DATATYPE or isinstance(error, OverflowError):
            problem = f"it holds a value of the wrong type or size ({error})"
        else:
            problem = _describe_bug(error)
    else:
        return None
    record_problem(
        store, reply.url, "unreadable", reply.source, problem, reply.fetched_at, reply.season
    )
    return problem


def _is_repeat(reply: Reply, request: Request, sha256: str) -> bool:
    asked = (request.kind, request.season, context_text(request), sha256)
    return (reply.kind, reply.season, reply.context, reply.sha256) == asked


def _drop_unreadable(store: Store, url: str) -> list[Reply]:
    """An unreadable reply is kept only until the next arrives. Returns the versions that loaded."""
    versions = store.archive.replies("url = ?", url)
    sql = "SELECT document_id FROM documents WHERE address = ?"
    loaded = {document_id for (document_id,) in store.db.execute(sql, (url,))}
    store.archive.remove(reply.reply_id for reply in versions if reply.reply_id not in loaded)
    return [reply for reply in versions if reply.reply_id in loaded]
