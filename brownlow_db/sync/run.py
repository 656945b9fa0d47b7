"""One run of `sync`, from its options to its summary."""

import datetime as dt
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from brownlow_db.clock import Clock, timestamp
from brownlow_db.collectors.http import Client
from brownlow_db.collectors.registry import ON_REQUEST, SOURCE_MODULES, load_source
from brownlow_db.collectors.source import Source
from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.seasons import FIRST_SEASON, parse_seasons
from brownlow_db.sync.crawl import HOST_MEMORY, Crawl
from brownlow_db.sync.holdings import WarehouseHoldings
from brownlow_db.sync.progress import Progress
from brownlow_db.sync.replay import caught_up
from brownlow_db.sync.schedule import SourceTally
from brownlow_db.warehouse.changes.corrections import corrections_since, last_correction
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.health import overdue_matches
from brownlow_db.warehouse.storage.store import Store

_FAILURES_NAMED = 5


@dataclass(frozen=True)
class SyncResult:
    sources: Mapping[str, SourceTally]
    # Something newly failed, or required data is overdue. The rest is saved.
    partial: bool
    summary: str


def sync(
    db: Path,
    seasons: str | Iterable[int] | None = None,
    sources: Sequence[str] = (),
    skip: Sequence[str] = (),
    mirror: str | None = None,
    clock: Clock | None = None,
    polite: bool | None = None,
    progress: Progress | None = None,
    budgets: bool | None = None,
    refresh: bool = False,
) -> SyncResult:
    """Bring the warehouse up to date.

    A mirror is asked with no delays and no budgets of requests, unless `polite` and `budgets` say
    otherwise. With `refresh`, every page is rechecked now, due or not.
    """
    clock = clock or Clock()
    started = clock.now()
    chose_seasons = bool(seasons)
    if seasons is None or isinstance(seasons, str):
        seasons = parse_seasons(seasons or f"{FIRST_SEASON}-", started.year)
    years = sorted(set(seasons), reverse=True)
    named = _source_names(sources)
    chosen = _choose_sources(named, _source_names(skip))
    for source in chosen:
        if source.fetch and mirror is not None:
            raise UsageError(
                f"{source.name} makes its own requests, so --mirror cannot keep it from the live "
                f"sites. Leave out --mirror or --source {source.name}."
            )
    polite = mirror is None if polite is None else polite
    budgets = mirror is None if budgets is None else budgets
    memory: dict[str, str] = {}
    client = Client(mirror=mirror, clock=clock, memory=memory, polite=polite)
    with client, caught_up(Path(db)) as store:
        memory.update(store.archive.settings(HOST_MEMORY))
        names = frozenset(source.name for source in chosen)
        holdings = WarehouseHoldings(store, started, years, names, named, chose_seasons)
        budgeted = names - named if budgets else frozenset[str]()
        crawl = Crawl(
            chosen, holdings, client, memory, progress or Progress(), clock, budgeted, refresh
        )
        mark = last_correction(store.db)
        tallies = crawl.run()
        derive(store)
        with store.transaction():
            _record_run(store, tallies, started, clock.now())
        _require_network(store, crawl, mirror)
        overdue = overdue_matches(store.db, started, years)
        failures = [failure for tally in tallies.values() for failure in tally.failures]
        left_out = _left_out(store, started)
        partial = bool(overdue or left_out) or any(failure.is_alarming for failure in failures)
        lines = [*_describe(tallies), *holdings.told, *_warnings(store, started)]
        lines += [*_corrections(store, mark), *left_out, *overdue[:_FAILURES_NAMED]]
        return SyncResult(tallies, partial, "\n".join([*lines, _closing_line(store, partial)]))


def _source_names(names: Sequence[str]) -> frozenset[str]:
    tidy = frozenset(part.strip().lower() for name in names for part in name.split(","))
    for name in tidy.difference(SOURCE_MODULES):
        raise UsageError(f"There is no source {name!r}. Choose from {', '.join(SOURCE_MODULES)}.")
    return tidy


def _choose_sources(named: frozenset[str], skipped: frozenset[str]) -> list[Source]:
    wanted = [name for name in SOURCE_MODULES if name in named or not (named or name in ON_REQUEST)]
    if chosen := [load_source(name) for name in wanted if name not in skipped]:
        return chosen
    raise UsageError("--skip leaves no source to sync. Skip fewer.")


def _require_network(store: Store, crawl: Crawl, mirror: str | None) -> None:
    is_empty = not store.db.execute("SELECT 1 FROM documents").fetchone()
    if crawl.heard_from_a_host or len(crawl.unreachable) < (1 if is_empty else 2):
        return
    cause = f"The mirror at {mirror} does not answer" if mirror else "There is no network"
    raise BrownlowError(
        f"{cause}: {', '.join(sorted(crawl.unreachable))} could not be reached. Check the "
        "connection and try again. With no network, `brownlow-db import` still loads your files."
    )


def _record_run(
    store: Store, tallies: Mapping[str, SourceTally], started: dt.datetime, ended: dt.datetime
) -> None:
    store.insert_rows(
        "sync_runs",
        ("started_at", "source", "finished_at", "requests", "loaded", "failed", "deferred"),
        [
            (
                *(timestamp(started), name, timestamp(ended)),
                *(tally.requests, tally.loaded, len(tally.failures), tally.deferred),
            )
            for name, tally in tallies.items()
        ],
    )


def _describe(tallies: Mapping[str, SourceTally]) -> Iterable[str]:
    for name, tally in tallies.items():
        counts = {
            "asked for": tally.requests,
            "of them for corrections": tally.rechecked,
            "new or changed": tally.loaded,
            "failed": len(tally.failures),
            "left for a later run": tally.deferred,
        }
        said = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
        yield f"{name}: {said or 'nothing was due'}"
        # A page that arrived and could not be read says more than one of many that are missing.
        failures = sorted(tally.failures, key=lambda one: (not one.is_alarming, one.is_missing))
        for failure in failures[:_FAILURES_NAMED]:
            yield f"  {failure.url}: {failure.detail}"
        if more := failures[_FAILURES_NAMED:]:
            yield f"  and {len(more):,} more: see `brownlow-db status --problems`"


def _warnings(store: Store, started: dt.datetime) -> list[str]:
    """What is odd about the replies of this run."""
    rows = store.db.execute(
        """SELECT printf('%s: %s', min(address), detail) FROM problems
        WHERE kind = 'warning' AND since >= ?1 GROUP BY detail
        UNION SELECT venues.venue || ' is a new ground, so its time zone and position are unknown'
        FROM documents CROSS JOIN staging_match_reports AS reports USING (document_id)
        JOIN venues ON venues.venue = reports.venue
        WHERE documents.fetched_at >= ?1 AND venues.time_zone IS NULL LIMIT ?2""",
        (timestamp(started), _FAILURES_NAMED),
    )
    return [f"Warning: {warning}" for (warning,) in rows]


def _corrections(store: Store, mark: int) -> Iterator[str]:
    if corrections := corrections_since(store.db, mark):
        facts = "fact" if len(corrections) == 1 else "facts"
        yield f"Corrected {len(corrections):,} known {facts}; see the view `corrections`:"
        yield from (f"  {correction}" for correction in corrections[:_FAILURES_NAMED])
        if more := corrections[_FAILURES_NAMED:]:
            yield f"  and {len(more):,} more"


def _left_out(store: Store, started: dt.datetime) -> list[str]:
    """This run's reports that break a rule of the competition."""
    rows = store.db.execute(
        """SELECT printf('Left out: %s v %s on %s, from %s: %s',
            home_key, away_key, date, address, left_out)
        FROM documents CROSS JOIN staging_match_reports USING (document_id)
        WHERE fetched_at >= ? AND left_out IS NOT NULL LIMIT ?""",
        (timestamp(started), _FAILURES_NAMED),
    )
    return [line for (line,) in rows]


def _closing_line(store: Store, partial: bool) -> str:
    sql = "SELECT count(*), max(date) FROM matches WHERE status = 'played'"
    matches, latest = store.db.execute(sql).fetchone()
    players = store.db.execute("SELECT count(*) FROM players").fetchone()[0]
    names = store.db.execute("SELECT count(DISTINCT item) FROM unresolved_names").fetchone()[0]
    return (
        f"{'Partial' if partial else 'Complete'}: {store.path} has {matches:,} played matches"
        f"{f', to {latest},' if latest else ''} and {players:,} players."
        f"{f' {names:,} names await `brownlow-db resolve`.' if names else ''}"
    )
