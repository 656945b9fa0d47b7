"""The archive: every reply and imported file, and all else that a rebuild could not recompute."""

import datetime as dt
import hashlib
import json
import sqlite3
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import zstandard

from brownlow_db.clock import timestamp
from brownlow_db.collectors.source import Request
from brownlow_db.errors import BrownlowError
from brownlow_db.warehouse.storage.files import ArchiveDamaged, explained
from brownlow_db.warehouse.storage.inserting import insert_rows

FORMAT_VERSION = 1
_TABLES = (
    "blobs (sha256 TEXT PRIMARY KEY, zstd BLOB NOT NULL)",
    """replies (reply_id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT NOT NULL, url TEXT NOT NULL,
        kind TEXT NOT NULL, season INTEGER, context TEXT NOT NULL, sha256 TEXT NOT NULL,
        fetched_at TEXT NOT NULL)""",
    """addresses (url TEXT PRIMARY KEY, context TEXT, etag TEXT, last_modified TEXT, read_at TEXT,
        failures INTEGER NOT NULL DEFAULT 0, missing_at TEXT)""",
    """ledger (entry INTEGER PRIMARY KEY, kind TEXT NOT NULL, scope INTEGER NOT NULL,
        key TEXT NOT NULL, id INTEGER NOT NULL)""",
    "redirects (kind TEXT NOT NULL, old_id INTEGER NOT NULL, new_id INTEGER NOT NULL)",
    "kept (kind TEXT NOT NULL, key TEXT NOT NULL, zstd BLOB NOT NULL, PRIMARY KEY (kind, key))",
    "settings (kind TEXT NOT NULL, key TEXT NOT NULL, value ANY, PRIMARY KEY (kind, key))",
)
_INDEXES = {
    "replies_by_url": "replies (url)",
    "ledger_by_key": "ledger (kind, scope, key)",
    "ledger_by_id": "ledger (kind, id)",
}


class Reply(NamedTuple):
    reply_id: int
    source: str
    url: str
    kind: str
    season: int | None
    context: str
    sha256: str
    fetched_at: str

    @property
    def request(self) -> Request:
        return Request(self.url, self.kind, self.season, json.loads(self.context))


class Packed(NamedTuple):
    """A reply as it is stored, which is small enough to hand to another process."""

    reply: Reply
    zstd: bytes
    archive: Path

    def body(self) -> bytes:
        body = _unpack(self.zstd, self.archive)
        if hashlib.sha256(body).hexdigest() != self.reply.sha256:
            raise ArchiveDamaged(self.archive, f"its copy of {self.reply.url} has changed")
        return body


class Address(NamedTuple):
    """How asking for a URL has gone."""

    context: str | None = None  # of the last good reply
    etag: str | None = None
    last_modified: str | None = None
    read_at: str | None = None
    failures: int = 0  # in a row
    missing_at: str | None = None  # when the last try found nothing there


_REPLY = ", ".join(Reply._fields)
_ADDRESS = ", ".join(Address._fields)


def context_text(request: Request) -> str:
    return json.dumps(request.context, sort_keys=True)


class Archive:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path = path
        self.db = db
        version = self.query("PRAGMA user_version")[0][0]
        if version > FORMAT_VERSION:
            raise BrownlowError(f"{path} was written by a newer brownlow-db. Upgrade brownlow-db.")
        if not version:
            self._create()
        self.identity: str = self.settings("archive")["identity"]

    def query(self, sql: str, *parameters: object) -> list[Any]:
        with explained(self.path, is_archive=True):
            return self.db.execute(sql, parameters).fetchall()

    def insert_rows(
        self, table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]
    ) -> None:
        with explained(self.path, is_archive=True):
            insert_rows(self.db, table, columns, rows)

    def add(
        self, source: str, request: Request, body: bytes, sha256: str, now: dt.datetime
    ) -> Reply:
        if not self.query("SELECT 1 FROM blobs WHERE sha256 = ?", sha256):
            self.query(
                "INSERT INTO blobs (sha256, zstd) VALUES (?, ?)", sha256, zstandard.compress(body)
            )
        fields = (source, request.url, request.kind, request.season, context_text(request), sha256)
        sql = (
            f"INSERT INTO replies ({_REPLY}) VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING {_REPLY}"
        )
        return Reply(*self.query(sql, *fields, timestamp(now))[0])

    def replies(self, where: str = "1", *parameters: object) -> list[Reply]:
        sql = f"SELECT {_REPLY} FROM replies WHERE {where} ORDER BY reply_id"
        return [Reply(*row) for row in self.query(sql, *parameters)]

    def packed(self, reply: Reply) -> "Packed":
        rows = self.query("SELECT zstd FROM blobs WHERE sha256 = ?", reply.sha256)
        return Packed(reply, rows[0][0] if rows else b"", self.path)

    def remove(self, reply_ids: Iterable[int]) -> None:
        sql = "DELETE FROM replies WHERE reply_id = ? RETURNING sha256"
        if [row for reply_id in reply_ids for row in self.query(sql, reply_id)]:
            self.query("DELETE FROM blobs WHERE sha256 NOT IN (SELECT sha256 FROM replies)")

    def address(self, url: str) -> Address:
        rows = self.query(f"SELECT {_ADDRESS} FROM addresses WHERE url = ?", url)
        return Address(*rows[0]) if rows else Address()

    def save_address(self, url: str, address: Address) -> None:
        sql = f"REPLACE INTO addresses (url, {_ADDRESS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
        self.query(sql, url, *address)

    def settings(self, kind: str) -> dict[str, Any]:
        return dict(self.query("SELECT key, value FROM settings WHERE kind = ?", kind))

    def save_settings(self, kind: str, values: Mapping[str, object]) -> None:
        self.query("DELETE FROM settings WHERE kind = ?", kind)
        rows = [(kind, key, value) for key, value in values.items()]
        self.insert_rows("settings", ("kind", "key", "value"), rows)

    def generation(self) -> int:
        return int(self.settings("generation").get("commits", 0))

    def next_generation(self) -> int:
        self.save_settings("generation", {"commits": self.generation() + 1})
        return self.generation()

    def sign(self, writer: str) -> None:
        sql = "REPLACE INTO settings (kind, key, value) VALUES ('writers', ?, ?)"
        self.query(sql, writer, self.generation())

    def writers(self) -> dict[str, int]:
        """Each opening that changed the archive, with the generation at which it left it."""
        return self.settings("writers")

    def is_empty(self) -> bool:
        tables = ("replies", "kept", "ledger")
        return not any(self.query(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)

    def keep(self, kind: str, key: str, value: object) -> None:
        packed = zstandard.compress(json.dumps(value).encode(), 9)
        self.query("REPLACE INTO kept (kind, key, zstd) VALUES (?, ?, ?)", kind, key, packed)

    def kept(self) -> Iterator[Any]:
        for (rowid,) in self.query("SELECT rowid FROM kept ORDER BY rowid"):
            packed = self.query("SELECT zstd FROM kept WHERE rowid = ?", rowid)[0][0]
            yield json.loads(_unpack(packed, self.path))

    def add_indexes(self) -> None:
        """An index is no part of the format, so an older archive may lack one."""
        for name, columns in _INDEXES.items():
            self.query(f"CREATE INDEX IF NOT EXISTS {name} ON {columns}")

    def _create(self) -> None:
        if self.query("SELECT 1 FROM sqlite_schema"):
            raise BrownlowError(f"{self.path} is not a brownlow-db archive. Move it aside.")
        self.query("BEGIN")
        for table in _TABLES:
            self.query(f"CREATE TABLE {table} STRICT")
        self.save_settings("archive", {"identity": uuid.uuid4().hex})
        self.query(f"PRAGMA user_version = {FORMAT_VERSION}")
        self.query("COMMIT")


def _unpack(packed: bytes, archive: Path) -> bytes:
    try:
        return zstandard.decompress(packed)
    except zstandard.ZstdError as error:
        raise ArchiveDamaged(archive, error) from error
