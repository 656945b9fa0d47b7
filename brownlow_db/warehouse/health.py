"""How fresh, whole and consistent the warehouse is."""

import datetime as dt
import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from brownlow_db.clock import timestamp
from brownlow_db.errors import UsageError
from brownlow_db.schema.definitions import checks
from brownlow_db.warehouse.staging.observations import SMALLEST_TEAM
from brownlow_db.warehouse.storage.reading import read_rows

# How long after its day a match may lack its result or team lists, and for how long that alarms.
_GRACE = dt.timedelta(days=7)
_ALARM_LASTS = dt.timedelta(days=60)
_UNITS = {
    "minutes": "m|mins?|minutes?",
    "hours": "h|hrs?|hours?",
    "days": "d|days?",
    "weeks": "w|wks?|weeks?",
}
_LONG_OUTAGE = dt.timedelta(days=14)
# The files are made weekly, from pages that may be a week old.
_LONGEST_BULK_LAG = dt.timedelta(days=21)


class _Loss(NamedTuple):
    """What goes missing without a source, and which columns of `coverage` show it."""

    what: str
    name: str = ""
    column: str = ""
    out_of: str = "played"


_LOSSES = {
    "bulk": _Loss("whole seasons in one request; match pages supply only the latest two"),
    "afltables": _Loss("byes, new players' birth dates, and corrections to the main statistics"),
    "afl": _Loss(
        "player ratings, extended statistics, line-ups and the live count",
        "ratings",
        "rating_points",
    ),
    "squiggle": _Loss("other models' tips, and a second copy of the fixture and results"),
    "coaches": _Loss(
        "coaches' votes, on which the forecast leans", "them", "coaches_votes", "home_and_away"
    ),
    "footywire": _Loss(
        "listed positions, and SuperCoach scores that the bulk file lacks",
        "SuperCoach scores",
        "supercoach",
    ),
    "media": _Loss("those outlets' votes, best players, medals, captains or forecasts"),
}
_BULK_FILES = {
    "bulk-afltables": ("AFL Tables", "their statistics, unless afltables.com can be read"),
    "bulk-footywire": ("Footywire", "their SuperCoach scores, unless footywire.com can be read"),
}


class Status(NamedTuple):
    freshness: list[dict[str, Any]]  # by source
    coverage: list[dict[str, Any]]  # by season
    problems: list[dict[str, Any]]
    alarms: list[str]
    # A maximum age was given, and either the last sync is older or a match is overdue.
    is_late: bool


def status(db: sqlite3.Connection, now: dt.datetime, max_age: dt.timedelta | None) -> Status:
    alarms = overdue_matches(db, now)
    last = _last_contact(db)
    if max_age is not None and (last is None or now - last > max_age):
        when = f"was at {last:%Y-%m-%d %H:%M} UTC" if last else "is yet to come"
        alarms.append(f"Stale: the last successful sync {when}. Run `brownlow-db sync`.")
    coverage, problems = (
        read_rows(db, f"SELECT * FROM {view}") for view in ("coverage", "data_problems")
    )
    # A lasting block is nothing that the next sync could mend, so it does not make the job late.
    is_late = bool(alarms) and max_age is not None
    alarms += [*_shut_out(db, now, coverage), *_stalled_files(db)]
    return Status(freshness(db), coverage, problems, alarms, is_late)


def _shut_out(
    db: sqlite3.Connection, now: dt.datetime, coverage: Sequence[Mapping[str, Any]]
) -> Iterator[str]:
    """Sources whose hosts have refused or failed every request for weeks."""
    rows = db.execute(
        """SELECT source, max(kind = 'blocked'), min(since), group_concat(address, ', ')
        FROM problems WHERE kind != 'warning' AND address NOT LIKE '%/%' AND since <= ?
        GROUP BY source""",
        (timestamp(now - _LONG_OUTAGE),),
    )
    for source, is_blocked, since, hosts in rows.fetchall():
        weeks = (now - dt.datetime.fromisoformat(since)).days // 7
        state, verb = ("Blocked", "refused") if is_blocked else ("Down", "failed")
        loss = _LOSSES.get(source, _Loss("whatever it alone supplies"))
        said = f"{state}: {source} ({hosts}) has {verb} for {weeks} weeks, since {since[:10]}."
        lacking = sum(
            season[loss.out_of] - season[loss.column]
            for season in coverage
            if loss.column and season["season"] >= int(since[:4])
        )
        count = f" Matches since {since[:4]} without {loss.name}: {lacking:,}." if lacking else ""
        yield f"{said} Lost: {loss.what}.{count}"


def _stalled_files(db: sqlite3.Connection) -> Iterator[str]:
    """Bulk files that still lacked a match weeks after it was played."""
    for origin, (site, loss) in _BULK_FILES.items():
        ((latest, behind, overdue),) = db.execute(
            """WITH file AS MATERIALIZED (
                SELECT max(date) AS latest FROM staging_match_reports WHERE origin = ?1)
            SELECT latest, count(*), julianday(min(date)) + ?2 <= julianday(
                (SELECT max(started_at) FROM sync_runs WHERE source = 'bulk'))
            FROM file JOIN matches ON status = 'played' AND date > latest""",
            (origin, _LONGEST_BULK_LAG.days),
        )
        if overdue:
            yield (
                f"Stalled: fitzRoy's bulk file of {site} has given no match after {latest}, "
                f"and {behind:,} have been played since. Lost: {loss}."
            )


def parse_age(text: str) -> dt.timedelta:
    number, age = r"[0-9]{1,6}(?:\.[0-9]+)?", text.strip().lower()
    for unit, spellings in _UNITS.items():
        if found := re.fullmatch(f"({number}) ?(?:{spellings})", age):
            return dt.timedelta(**{unit: float(found[1])})
    raise UsageError(f"Cannot read the age {text!r}. Write 90m, 36h, 2d or 1w.")


def freshness(db: sqlite3.Connection) -> list[dict[str, Any]]:
    return read_rows(
        db,
        """WITH names AS (SELECT source FROM sync_runs UNION SELECT source FROM documents)
        SELECT source,
            (SELECT max(finished_at) FROM sync_runs WHERE source = names.source) AS last_run,
            (SELECT max(finished_at) FROM sync_runs WHERE source = names.source AND NOT failed)
                AS last_clean_run,
            (SELECT max(fetched_at) FROM documents WHERE source = names.source) AS last_new_data,
            (SELECT max(matches.date) FROM documents
             CROSS JOIN staging_match_reports AS reports USING (document_id)
             CROSS JOIN matches ON matches.match_id = reports.match_id
             WHERE documents.source = names.source AND matches.status = 'played') AS latest_match,
            (SELECT deferred FROM sync_runs WHERE source = names.source ORDER BY rowid DESC LIMIT 1)
                AS left_to_fetch,
            (SELECT count(*) FROM data_problems WHERE source = names.source) AS problems
        FROM names""",
    )


def _last_contact(db: sqlite3.Connection) -> dt.datetime | None:
    """The end of the last sync in which some request succeeded, or none was needed."""
    row = db.execute(
        """SELECT finished_at FROM sync_runs GROUP BY started_at, finished_at
        HAVING sum(requests) > sum(failed) OR NOT sum(failed) ORDER BY finished_at DESC"""
    ).fetchone()
    return dt.datetime.fromisoformat(row[0]) if row else None


def overdue_matches(
    db: sqlite3.Connection, now: dt.datetime, seasons: Iterable[int] | None = None
) -> list[str]:
    """Recent matches whose result or team lists should have arrived by now."""
    days = [(now - wait).date().isoformat() for wait in (_ALARM_LASTS, _GRACE)]
    rows = db.execute(
        """SELECT home, away, date, iif(status = 'played', 'team lists', 'result')
        FROM match_results
        WHERE date BETWEEN ? AND ? AND season IN (SELECT value FROM json_each(?))
            AND (SELECT count(*) FROM appearances WHERE match_id = match_results.match_id) < ?
            AND EXISTS (SELECT 1 FROM appearances)
        ORDER BY date""",
        (*days, json.dumps(list(seasons or [now.year])), 2 * SMALLEST_TEAM),
    )
    return [f"Overdue: {home} v {away} on {date} has no {what}." for home, away, date, what in rows]


def broken_rules(db: sqlite3.Connection) -> list[dict[str, Any]]:
    sql = "SELECT match_id, date, home || ' v ' || away FROM match_results"
    matches = {match_id: (date, clubs) for match_id, date, clubs in db.execute(sql)}
    found = []
    for name, (_, query) in checks().items():
        for match_id, detail in db.execute(query):
            date, clubs = matches.get(match_id, (None, None))
            found.append(
                {
                    "check": name,
                    "match_id": match_id,
                    "date": date,
                    "match": clubs,
                    "detail": detail,
                }
            )
    return found
