"""Recording each known fact that a merge changes.

The merge calls `remember_matches` or `remember_players` before it rewrites their facts, which
copies them to temporary tables. `tracking_changes` compares the copies with the result. A match or
player that arrived in the same command is not yet known, so a first load copies nothing.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from brownlow_db.clock import Clock, timestamp
from brownlow_db.warehouse.changes.fields import (
    APPEARANCES,
    ATTRIBUTES,
    MATCHES,
    OF_MATCHES,
    OF_PLAYERS,
    PLAYERS,
    FactTable,
)
from brownlow_db.warehouse.storage.inserting import INSERT
from brownlow_db.warehouse.storage.reading import read_rows
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store

# What a fact is about: a match and a player, with None for one that does not apply.
Subject = tuple[int | None, int | None]

_TABLES = (*OF_MATCHES, *OF_PLAYERS)
_AWARDS = {"brownlow_votes": "brownlow", "coaches_votes": "coaches"}
# In `temp.remembered`, beside the matches' ids.
_TRACKING, _ATTRIBUTES = -1, 0


class Correction(NamedTuple):
    """A row of the view `corrections`."""

    field: str
    old: Any
    new: Any
    origin: str | None
    match_id: int | None
    player_id: int | None
    date: str | None
    clubs: str | None
    player: str | None
    document_id: int | None

    def __str__(self) -> str:
        match = f"{self.clubs} on {self.date}" if self.clubs else None
        about = ", ".join(filter(None, (match, self.player)))
        old, new = (_shown(value) for value in (self.old, self.new))
        return f"{about}{': ' if about else ''}{self.field} was {old}, is now {new}"


def last_correction(db: sqlite3.Connection) -> int:
    """A mark to give to `corrections_since`."""
    return int(
        db.execute("SELECT coalesce(max(correction_id), 0) FROM changed_facts").fetchone()[0]
    )


def corrections_since(db: sqlite3.Connection, mark: int) -> list[Correction]:
    sql = f"""SELECT {", ".join(Correction._fields)} FROM corrections
        WHERE correction_id > ? ORDER BY correction_id"""
    return list(map(Correction._make, db.execute(sql, (mark,))))


@contextmanager
def tracking_changes(store: Store, *, withdrawing: bool = False) -> Iterator[None]:
    """A transaction that ends by recording its corrections. Of nested ones, the outermost does.

    When `withdrawing` a document, the facts that go with it are what the user asked for.
    """
    db = store.db
    _create_tables(db)
    if db.execute("SELECT 1 FROM temp.remembered WHERE id = ?", (_TRACKING,)).fetchone():
        yield
        return
    with store.transaction():
        db.execute("INSERT INTO temp.remembered (id) VALUES (?)", (_TRACKING,))
        for table in _TABLES:
            db.execute(f"DELETE FROM {table.earlier}")
        yield
        _record(store, withdrawing)
        db.execute("DELETE FROM temp.remembered")


def ignore_changes(store: Store) -> None:
    """Count no match or player as known, so that this command records no corrections."""
    _create_tables(store.db)
    store.db.execute("UPDATE temp.last_known SET match_id = 0, player_id = 0")


def remember_matches(store: Store, match_ids: Iterable[int]) -> None:
    """Copy the facts of these matches and of their players in them, unless that is done."""
    sql = """INSERT OR IGNORE INTO temp.remembered (id) SELECT value FROM json_each(?)
        WHERE value <= (SELECT match_id FROM last_known) RETURNING id"""
    fresh = [id_ for (id_,) in store.db.execute(sql, (json.dumps(list(match_ids)),))]
    for table in OF_MATCHES if fresh else ():
        sql = f"{INSERT} INTO {table.earlier} {table.select} AND own.match_id IN {LISTED_IDS}"
        store.db.execute(sql, (json.dumps(fresh),))


def remember_players(store: Store, player_ids: Iterable[int]) -> None:
    """Copy these players' names and birth dates, and all attributes, unless that is done."""
    is_known = "own.player_id <= (SELECT player_id FROM last_known)"
    if _is_first_time(store.db, _ATTRIBUTES):
        store.db.execute(f"INSERT INTO {ATTRIBUTES.earlier} {ATTRIBUTES.select} AND {is_known}")
    store.db.execute(
        f"""INSERT OR IGNORE INTO {PLAYERS.earlier} {PLAYERS.select}
        AND own.player_id IN {LISTED_IDS} AND {is_known}""",
        (json.dumps(list(player_ids)),),
    )


def added_by(db: sqlite3.Connection, document_id: int) -> Counter[Subject]:
    """How many facts a document gave that were unknown before the last tracked merge."""
    added: Counter[Subject] = Counter()
    for table in (*OF_MATCHES, ATTRIBUTES):
        subject = (
            f"now.{id_}" if id_ in table.key else "NULL" for id_ in ("match_id", "player_id")
        )
        count = " + ".join(
            f"iif(earlier.{name} ISNULL AND now.{name} NOTNULL AND {field.is_given}, 1, 0)"
            for name, field in table.fields.items()
        )
        for match_id, player_id, facts in db.execute(
            f"""SELECT {", ".join(subject)}, max({count}) FROM ({table.select}) AS now
            {table.reports}
            LEFT JOIN {table.earlier} AS earlier ON {table.same_row("earlier", "now")}
            WHERE reports.document_id = ?
            GROUP BY {", ".join(f"now.{one}" for one in table.key)}""",
            (document_id,),
        ):
            added[match_id, player_id] += facts
    return +added


def _is_first_time(db: sqlite3.Connection, mark: int) -> bool:
    return bool(db.execute("INSERT OR IGNORE INTO remembered (id) VALUES (?)", (mark,)).rowcount)


def _create_tables(db: sqlite3.Connection) -> None:
    create = "CREATE TABLE IF NOT EXISTS"
    db.execute(f"{create} temp.remembered (id INTEGER PRIMARY KEY)")
    # Made once for each connection, and so for each command. Ids only ever rise.
    db.execute(
        f"""{create} temp.last_known AS SELECT (SELECT max(match_id) FROM matches) AS match_id,
            (SELECT max(player_id) FROM players) AS player_id"""
    )
    for table in _TABLES:
        key = ", ".join(table.key)
        typed = (f"{name} {'INTEGER' if name.endswith('_id') else ''}" for name in table.key)
        columns = ", ".join((*typed, *table.fields))
        db.execute(f"{create} {table.earlier} ({columns}, PRIMARY KEY ({key})) WITHOUT ROWID")


def _record(store: Store, withdrawing: bool) -> None:
    db, rows = store.db, list[dict[str, Any]]()
    first, now = last_correction(db) + 1, timestamp(Clock().now())
    for table in _TABLES:
        for key, name, old, new in _changes(db, table):
            if new is None and withdrawing:
                continue
            origin, document_id = _giver(db, table, key, name) if new is not None else (None, None)
            if origin and origin == table.reviser:
                continue
            rows.append(
                {"correction_id": first + len(rows), "changed_at": now}
                | {"match_id": key.get("match_id"), "player_id": key.get("player_id")}
                | {"field": _label(key, name), "old": old, "new": new}
                | {"origin": origin, "document_id": document_id}
            )
    if rows:
        store.keep("corrections", str(first), {"changed_facts": rows})


def _changes(
    db: sqlite3.Connection, table: FactTable
) -> Iterator[tuple[dict[str, Any], str, Any, Any]]:
    """The key, field, old value and new value of each known fact that differs."""
    if "player_id" in table.key:
        db.execute(
            f"""UPDATE OR IGNORE {table.earlier} AS earlier SET player_id = redirects.new_id
            FROM redirects WHERE redirects.kind = 'player' AND redirects.old_id = earlier.player_id
            """
        )
    differs = " OR ".join(
        f"(earlier.{name} NOTNULL AND earlier.{name} IS NOT now.{name})" for name in table.fields
    )
    # A match that is removed takes its players' facts with it, and counts once.
    is_child = table in OF_MATCHES and table is not MATCHES
    in_a_match = "earlier.match_id IN (SELECT match_id FROM matches)" if is_child else "1"
    sql = f"""SELECT earlier.*, now.{table.key[0]} IS NULL AS is_gone,
            {", ".join(f"now.{name} AS new_{name}" for name in table.fields)}
        FROM {table.earlier} AS earlier
        LEFT JOIN ({table.select}) AS now ON {table.same_row("now", "earlier")}
        WHERE ({differs}) AND {in_a_match}"""
    for row in read_rows(db, sql):
        key = {name: row[name] for name in table.key}
        changed = [
            (key, name, row[name], row[f"new_{name}"])
            for name in table.fields
            if row[name] not in (None, row[f"new_{name}"])
        ]
        if not row["is_gone"]:
            # A result is news, and no correction of its fixture.
            yield from (one for one in changed if one[1:] != ("status", "scheduled", "played"))
        elif table is MATCHES:
            yield key, "match", f"{row['home_key']} v {row['away_key']} on {row['date']}", None
        elif table is not PLAYERS:
            yield changed[0]


def _giver(
    db: sqlite3.Connection, table: FactTable, key: dict[str, Any], name: str
) -> tuple[str | None, int | None]:
    """The most trusted origin that gives a fact as it now stands, and its newest document."""
    reports, is_given = table.reports, table.fields[name].is_given
    award = key.get("award") or key.get("forecaster") or _AWARDS.get(name)
    if award:
        # Votes are chosen as a whole set, which also gives the zeros of those it does not name.
        is_chosen = """reports.origin = (
            SELECT origin FROM match_awards WHERE match_id = now.match_id AND award = :award)"""
        is_given = f"{is_given} AND {is_chosen}"
        if table is APPEARANCES:
            reports = MATCHES.reports
            is_given = f"""{is_chosen} AND EXISTS (SELECT 1 FROM staging_vote_reports
                WHERE report_id = reports.report_id AND award = :award)"""
    found = db.execute(
        f"""SELECT reports.origin, reports.document_id FROM ({table.select}) AS now {reports}
        CROSS JOIN origins ON origins.origin = reports.origin
        WHERE {" AND ".join(f"now.{column} = :{column}" for column in key)} AND {is_given}
        ORDER BY origins.rank, reports.document_id DESC LIMIT 1""",
        key | {"award": award},
    ).fetchone()
    return found or (None, None)


def _label(key: dict[str, Any], name: str) -> str:
    """Such as `kicks`, `the-age votes` or `captain 2024`."""
    parts = [str(value) for column, value in key.items() if not column.endswith("_id")]
    return " ".join(parts if name == "value" else [*parts, name])


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:g}"
    return "unknown" if value is None else str(value)[:80]
