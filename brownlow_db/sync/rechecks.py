"""Asking for pages again, in case their sites have corrected them.

One rule serves every source. Plans ask for what is lacking; when they have finished, the pages
that are most overdue share what is left of the night's allowance.
"""

import datetime as dt
import hashlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from brownlow_db.clock import timestamp
from brownlow_db.collectors.planning import has_begun, last_day, season_end
from brownlow_db.collectors.source import NIGHTLY, Request, Source
from brownlow_db.sync.holdings import WarehouseHoldings
from brownlow_db.sync.schedule import host_of
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.storage.archive import Address, Reply
from brownlow_db.warehouse.storage.store import Store

QUIET_NIGHT = 20  # requests of every kind, to all hosts together
BUSY_NIGHT = 40  # rechecks on each host
_MOST_NIGHTS_SAVED = 7
# For a source that makes its own requests, one of which may be a whole season's.
_BUDGET_WITHOUT_HOST = 2
_MINOR = 0.25
# Pages read together fall due together, so a night with room takes this season's early.
_SHORTEST_EARLY_REST = dt.timedelta(days=4)
_DAY = dt.timedelta(days=1)
# In the archive's settings: when each source last had its allowance, and the disputes looked into.
_LAST_ALLOWANCE = "rechecked"
_DISPUTES = "disputes"


class Recheck(NamedTuple):
    source: Source
    request: Request
    seasons_ago: int
    rested: dt.timedelta  # since it was last asked for
    lateness: float  # that time as a share of its interval
    # The matches that it covers, each counted in part if it has no statistics or votes of theirs.
    weight: float


def interval(age: dt.timedelta, seasons_ago: int) -> dt.timedelta:
    """How long a page rests that was last asked for when its latest match was `age` old."""
    longest = min(30 * seasons_ago, 365) if seasons_ago else 10
    return min(max(age / 2, 2 * _DAY), longest * _DAY)


def lasting_replies(store: Store, source: Source, today: dt.date) -> list[Reply]:
    """The last good reply from each address that would still answer the same request."""
    sql = "SELECT max(document_id) FROM documents WHERE source = ? GROUP BY address"
    latest = {document_id for (document_id,) in store.db.execute(sql, (source.name,))}
    return [
        reply
        for reply in store.archive.replies("source = ?", source.name)
        if reply.reply_id in latest and today < (source.expires(reply.request) or dt.date.max)
    ]


class Rechecks:
    def __init__(
        self, sources: Sequence[Source], holdings: WarehouseHoldings, *, refresh: bool
    ) -> None:
        self.holdings = holdings
        self.store = holdings.store
        self.now = holdings.now
        self.refresh = refresh
        self.this_season = self.now.year - (not has_begun(holdings, self.now.year))
        self.last_allowance = self.store.archive.settings(_LAST_ALLOWANCE)
        self.sources = [one for one in sources if refresh or self._rested(one) >= NIGHTLY]

    def waves(
        self,
        asked: Collection[str],
        planned: Collection[str],
        closed_hosts: Collection[str],
        spent: Callable[[], Mapping[str, int]],
    ) -> Iterator[list[Recheck]]:
        """Tonight's rechecks. `spent` gives the run's requests so far, by host."""
        if not self.sources:
            return
        pages = [
            page
            for source in self.sources
            for page in (*self._read_pages(source), *self._unread_pages(source, planned))
            if page.request.url not in asked
        ]
        derive(self.store)
        disputes, settled = self._disputes(), self.store.archive.settings(_DISPUTES)
        disputed = {
            url
            for url, (digest, file_arrived) in disputes.items()
            if digest != settled.get(url) and self._tried_at(url) < file_arrived
        }
        if self.refresh:
            yield pages
        else:
            yield from self._within_allowance(_queue(pages, disputed), closed_hosts, spent)
        settled = {
            url: digest
            for url, (digest, _) in disputes.items()
            if digest == settled.get(url) or self._tried_at(url) == timestamp(self.now)
        }
        stamps = {source.name: timestamp(self.now) for source in self.sources}
        with self.store.transaction():
            self.store.archive.save_settings(_DISPUTES, settled)
            self.store.archive.save_settings(_LAST_ALLOWANCE, self.last_allowance | stamps)

    def _rested(self, source: Source) -> dt.timedelta:
        last = self.last_allowance.get(source.name)
        # A time to come was written while the clock was wrong.
        return abs(self.now - dt.datetime.fromisoformat(last)) if last else _DAY

    def _within_allowance(
        self,
        waiting: Sequence[tuple[Recheck, bool]],
        closed_hosts: Collection[str],
        spent: Callable[[], Mapping[str, int]],
    ) -> Iterator[list[Recheck]]:
        rested = min(map(self._rested, self.sources))
        nights = min(max(1, (rested + NIGHTLY / 2) // _DAY), _MOST_NIGHTS_SAVED)
        is_busy = sum(spent().values()) > QUIET_NIGHT or self._has_match_since(self.now - rested)
        taken: Counter[str] = Counter()
        while True:
            room = nights * QUIET_NIGHT - sum(spent().values())
            met = set(spent())
            wave, left = [], []
            for page, is_due in waiting:
                host = host_of(page.request)
                budgets = (one.budget for one in page.source.hosts if one.name == host)
                most = min(nights * BUSY_NIGHT, next(budgets, _BUDGET_WITHOUT_HOST))
                # A host's first page may need its robots.txt or a token.
                cost = 1 + (host not in met)
                fits = cost <= room or (is_busy and is_due)
                if fits and host not in closed_hosts and taken[host] < most:
                    wave.append(page)
                    met.add(host)
                    taken[host] += 1
                    room -= cost
                else:
                    left.append((page, is_due))
            if not wave:
                return
            yield wave
            waiting = left

    def _has_match_since(self, moment: dt.datetime) -> bool:
        sql = "SELECT 1 FROM matches WHERE status = 'played' AND coalesce(start_utc, date) > ?"
        return bool(self.store.db.execute(sql, (timestamp(moment),)).fetchall())

    def _read_pages(self, source: Source) -> Iterator[Recheck]:
        rows = self.store.db.execute(
            """SELECT document_id, max(matches.season), max(matches.date), count(DISTINCT match_id),
                count(DISTINCT match_id) FILTER (WHERE reports.stat_names != '' OR EXISTS (
                    SELECT 1 FROM staging_vote_reports WHERE report_id = reports.report_id))
            FROM documents CROSS JOIN staging_match_reports AS reports USING (document_id)
            CROSS JOIN matches USING (match_id)
            WHERE documents.source = ? AND matches.status = 'played' GROUP BY document_id""",
            (source.name,),
        )
        covered = {document_id: rest for document_id, *rest in rows}
        for reply in lasting_replies(self.store, source, self.now.date()):
            season, date, matches, in_detail = covered.get(reply.reply_id, (None, None, 0, 0))
            weight = in_detail + _MINOR * (matches - in_detail)
            season = reply.season or season
            if season is None or season in self.holdings.seasons:
                # A page of no season, such as a list of captains, is treated as last season's.
                season = season or self.this_season - 1
                day = dt.date.fromisoformat(date) if date else season_end(season - 1)
                tried_at = self._tried_at(reply.url) or reply.fetched_at
                yield self._recheck(source, reply.request, season, day, tried_at, weight)

    def _unread_pages(self, source: Source, planned: Collection[str]) -> Iterator[Recheck]:
        """Pages whose figures came from an import or a bulk file. They rest from the first sync."""
        sql = "SELECT coalesce(min(started_at), ?) FROM sync_runs WHERE source = ?"
        ((first_sync,),) = self.store.db.execute(sql, (timestamp(self.now), source.name))
        asked_for_all = self.refresh and self.holdings.chose_seasons
        for season in self.holdings.seasons:
            every_match = asked_for_all or season >= self.this_season
            for request, matches in source.pages(self.holdings, season, every_match):
                address = self.store.archive.address(request.url)
                if address.read_at is None and request.url not in planned:
                    day = last_day(matches)
                    tried_at = max(first_sync, _last_try(address), f"{day}T00:00:00Z")
                    yield self._recheck(source, request, season, day, tried_at, len(matches))

    def _recheck(
        self, source: Source, request: Request, season: int, day: dt.date, tried: str, weight: float
    ) -> Recheck:
        tried_at, seasons_ago = dt.datetime.fromisoformat(tried), max(0, self.this_season - season)
        rest = interval(tried_at.date() - day, seasons_ago) - NIGHTLY
        request = replace(request, need="optional")
        rested = self.now - tried_at
        return Recheck(source, request, seasons_ago, rested, rested / rest, weight)

    def _tried_at(self, url: str) -> str:
        return _last_try(self.store.archive.address(url))

    def _disputes(self) -> dict[str, tuple[str, str]]:
        """Pages that their own site's bulk file contradicts: how, and when that file arrived."""
        rows = self.store.db.execute(
            """WITH disputed AS (
                SELECT match_id, origin, group_concat(said) AS said FROM (
                    SELECT match_id, origin, printf('%s %s %s', player_id, field, reported) AS said
                    FROM overruled_values WHERE origin LIKE 'bulk-%' ORDER BY 1, 2, 3)
                GROUP BY match_id, origin)
            SELECT pages.address, group_concat(said), max(files.fetched_at) FROM disputed
            CROSS JOIN staging_match_reports AS paged ON paged.match_id = disputed.match_id
                AND 'bulk-' || paged.origin = disputed.origin
            CROSS JOIN staging_match_reports AS filed ON filed.match_id = disputed.match_id
                AND filed.origin = disputed.origin
            JOIN documents AS pages ON pages.document_id = paged.document_id
            JOIN documents AS files ON files.document_id = filed.document_id
            GROUP BY pages.address"""
        )
        return {
            url: (hashlib.sha256(said.encode()).hexdigest()[:16], arrived)
            for url, said, arrived in rows
        }


def _may_go_early(page: Recheck) -> bool:
    return not page.seasons_ago and page.weight >= 1 and page.rested >= _SHORTEST_EARLY_REST


def _last_try(address: Address) -> str:
    return max(address.read_at or "", address.missing_at or "")


def _queue(pages: Sequence[Recheck], disputed: Collection[str]) -> list[tuple[Recheck, bool]]:
    """The pages worth asking for, most wanted first, each with whether it is due."""
    first, current, early, past = [], [], [], []
    for page in sorted(pages, key=lambda page: -page.lateness * max(page.weight, _MINOR)):
        if page.request.url in disputed:
            first.append((page, True))
        elif page.lateness >= 1 and page.seasons_ago:
            past.append((page, True))
        elif page.lateness >= 1:
            current.append((page, True))
        elif _may_go_early(page):
            early.append((page, False))
    early.sort(key=lambda entry: -entry[0].rested)
    # One page of a past season goes ahead, so that a full season cannot shut them all out.
    return [*first, *past[:1], *current, *early, *past[1:]]
