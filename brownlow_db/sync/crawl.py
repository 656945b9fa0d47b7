"""Running sources' plans: each fetches in its own thread, and one thread loads."""

import datetime as dt
import queue
import threading
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from brownlow_db.clock import Clock, timestamp
from brownlow_db.collectors.http import Client, FetchError, Reply
from brownlow_db.collectors.source import Request, Source
from brownlow_db.errors import BrownlowError
from brownlow_db.seasons import FIRST_VOTES_SEASON
from brownlow_db.sync.holdings import WarehouseHoldings
from brownlow_db.sync.ingest import forget_failure, take
from brownlow_db.sync.progress import Progress
from brownlow_db.sync.rechecks import Rechecks, lasting_replies
from brownlow_db.sync.schedule import Failure, SourceTally, host_of, is_due
from brownlow_db.sync.workers import (
    CORES,
    WORTH_WORKERS,
    Parsed,
    observations_of,
    parse_page,
    start_workers,
)
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.staging.problems import clear_failures, record_problem, was_reported
from brownlow_db.warehouse.storage.archive import Address, context_text

# In the archive's settings: what the HTTP client keeps between runs.
HOST_MEMORY = "hosts"
_REPLIES_PER_COMMIT = 50
_HOSTS_THAT_PROVE_NO_NETWORK = 3
# Waiting this long for a reply shows that the hosts, and not loading, set the pace of the run.
_IDLE = dt.timedelta(seconds=0.25)
_BETWEEN_MERGES = dt.timedelta(minutes=10)
_PROBLEM_KINDS = {"missing": "missing", "blocked": "blocked"}


@dataclass(eq=False)
class _Job:
    source: Source
    waves: Iterator[Sequence[Request]]
    tally: SourceTally = field(default_factory=SourceTally)
    outstanding: int = 0
    is_done: bool = False
    # All that is left of its plan is early history, for which no other source waits.
    is_in_history: bool = False
    asked: set[tuple[str, str]] = field(default_factory=set)  # addresses, with their contexts
    # Every address and host in its plan, due or not.
    planned: set[str] = field(default_factory=set)


class _Answer(NamedTuple):
    job: _Job
    request: Request
    address: Address
    # None: not asked, as its host is closed or its budget is spent.
    outcome: Reply | BaseException | None
    parsing: "Future[Parsed] | None" = None


class Crawl:
    def __init__(
        self,
        sources: Sequence[Source],
        holdings: WarehouseHoldings,
        client: Client,
        memory: Mapping[str, str],
        progress: Progress,
        clock: Clock,
        budgeted: Collection[str],
        refresh: bool,
    ) -> None:
        """`budgeted` names the sources that must keep to their hosts' budgets of requests."""
        self.jobs = {source.name: _Job(source, source.plan(holdings)) for source in sources}
        self.holdings = holdings
        self.store = holdings.store
        self.client = client
        self.memory = memory
        self.progress = progress
        self.clock = clock
        self.budgeted = budgeted
        self.refresh = refresh
        self.is_rechecking = False
        self.has_source_to_merge = False
        self.next_merge = holdings.now
        self.now = timestamp(holdings.now)
        self.answers: queue.Queue[_Answer] = queue.Queue(4 * _REPLIES_PER_COMMIT)
        self.stopping = threading.Event()
        self.closed_hosts: set[str] = set()
        self.unreachable: set[str] = set()
        self.heard_from_a_host = False
        self.workers: Executor | None = None

    def run(self) -> dict[str, SourceTally]:
        try:
            self._load_answers()
            if not self._is_offline():
                self._recheck()
        finally:
            self.stopping.set()
            if self.workers:
                self.workers.shutdown()
            with suppress(queue.Empty):
                while True:
                    self.answers.get_nowait()
        return {name: job.tally for name, job in self.jobs.items()}

    def _load_answers(self) -> None:
        while self._start_waves() and not self._is_offline():
            asked_at = self.clock.now()
            batch = [self.answers.get()]
            was_idle = self.clock.now() - asked_at >= _IDLE
            with suppress(queue.Empty):
                while len(batch) < _REPLIES_PER_COMMIT:
                    batch.append(self.answers.get_nowait())
            if len(batch) == _REPLIES_PER_COMMIT:
                self._share_out_parsing()
            with self.store.transaction():
                for answer in batch:
                    self._receive(answer)
                # With each batch, so that an interrupted run still remembers to stay away.
                self.store.archive.save_settings(HOST_MEMORY, dict(self.memory))
            # Slow hosts may take minutes more, so let readers have what is here already.
            if was_idle and self.has_source_to_merge and self.clock.now() >= self.next_merge:
                derive(self.store)
                self.holdings.forget()
                self.has_source_to_merge = False
                self.next_merge = self.clock.now() + _BETWEEN_MERGES

    def _recheck(self) -> None:
        self.is_rechecking, self.has_source_to_merge = True, False
        jobs = self.jobs.values()
        asked = {url for job in jobs for url, _ in job.asked}
        planned = {url for job in jobs for url in job.planned}
        rechecks = Rechecks([job.source for job in jobs], self.holdings, refresh=self.refresh)
        address = self.store.archive.address
        for wave in rechecks.waves(asked, planned, self.closed_hosts, self._spent):
            for job in jobs:
                own = (page.request for page in wave if page.source is job.source)
                self._send(job, [(request, address(request.url)) for request in own])
            self._load_answers()
            if self._is_offline():
                return

    def _spent(self) -> Counter[str]:
        """This run's requests by host. Those that sources made for themselves have none."""
        own = sum(job.tally.requests for job in self.jobs.values() if job.source.fetch)
        return self.client.requests + Counter({"": own})

    def _share_out_parsing(self) -> None:
        """Start worker processes, as replies are arriving faster than this one can parse them."""
        left = sum(job.outstanding for job in self.jobs.values())
        if not self.workers and CORES > 1 and left >= WORTH_WORKERS:
            self.workers = start_workers(CORES - 1)

    def _is_offline(self) -> bool:
        return len(self.unreachable) >= _HOSTS_THAT_PROVE_NO_NETWORK and not self.heard_from_a_host

    def _start_waves(self) -> bool:
        """Give every idle source its next wave. Returns whether any has requests under way."""
        while idle := [job for job in self.jobs.values() if self._is_ready(job)]:
            for job in idle:
                self._start_wave(job)
        return any(job.outstanding for job in self.jobs.values())

    def _is_ready(self, job: _Job) -> bool:
        earlier = (self.jobs[name] for name in job.source.after if name in self.jobs)
        is_idle = not (job.is_done or job.outstanding)
        return is_idle and all(one.is_done or one.is_in_history for one in earlier)

    def _start_wave(self, job: _Job) -> None:
        wave = next(job.waves, None)
        if wave is None:
            job.is_done = True
            self._drop_needless_failures(job)
            self.has_source_to_merge |= bool(job.tally.loaded)
            return
        due = []
        for request in wave:
            job.planned |= {request.url, host_of(request)}
            address = self.store.archive.address(request.url)
            asking = request.url, context_text(request)
            is_retried = self.refresh and address.failures > 0
            if asking not in job.asked and (
                is_retried or is_due(request, address, self.holdings.now)
            ):
                job.asked.add(asking)
                due.append((request, address))
        if wave and all(one.season and one.season < FIRST_VOTES_SEASON for one in wave):
            job.is_in_history = True
        self._send(job, due)

    def _send(self, job: _Job, due: Sequence[tuple[Request, Address]]) -> None:
        if due:
            job.outstanding = len(due)
            self.progress.expect(job.source.name, len(due))
            threading.Thread(target=self._fetch_all, args=(job, due), daemon=True).start()

    def _drop_needless_failures(self, job: _Job) -> None:
        """A page is no longer a problem once another source has supplied what it held."""
        if job.tally.deferred or self.closed_hosts & job.planned:
            return
        # A block stands until its host answers, and a page's fault while the page is rechecked.
        sql = """SELECT address, season FROM problems WHERE source = ? AND kind != 'warning'
            AND NOT (kind = 'blocked' AND address NOT LIKE '%/%')"""
        failures = self.store.db.execute(sql, (job.source.name,)).fetchall()
        needed = set(job.planned)
        today = self.holdings.now.date()
        for reply in lasting_replies(self.store, job.source, today) if failures else ():
            needed |= {reply.url, host_of(reply.request)}
        for address, season in failures:
            if address not in needed and season in (None, *self.holdings.seasons):
                with self.store.transaction():
                    forget_failure(self.store, address)

    def _fetch_all(self, job: _Job, due: Sequence[tuple[Request, Address]]) -> None:
        # A small wave may be of whole-history files, which are streamed and not sent to a worker.
        is_large = len(due) >= WORTH_WORKERS
        for request, address in due:
            outcome: Reply | BaseException | None
            parsing = None
            try:
                outcome = self._fetch(job.source, request, address)
                if is_large and self.workers and outcome and outcome.body:
                    parsing = self.workers.submit(
                        parse_page, job.source.name, request, outcome.body
                    )
            except BaseException as error:
                outcome = error
                if isinstance(error, FetchError) and error.host_closed:
                    self.closed_hosts.add(host_of(request))
            if self.stopping.is_set():
                return
            self.answers.put(_Answer(job, request, address, outcome, parsing))

    def _fetch(self, source: Source, request: Request, address: Address) -> Reply | None:
        if source.fetch:
            body = source.fetch(request)
            if body is None:
                raise FetchError("there is no data", "missing")
            return Reply(body, None, None)
        host = host_of(request)
        budget = next((one.budget for one in source.hosts if one.name == host), 0)
        is_budgeted = source.name in self.budgeted and not self.is_rechecking
        if host in self.closed_hosts or (is_budgeted and self.client.requests[host] >= budget):
            return None
        if address.context != context_text(request):
            return self.client.get(request.url, source.hosts)
        return self.client.get(
            request.url, source.hosts, etag=address.etag, last_modified=address.last_modified
        )

    def _receive(self, answer: _Answer) -> None:
        job, request, _, outcome, parsing = answer
        job.outstanding -= 1
        self.progress.advance(job.source.name)
        if outcome is None:
            job.tally.deferred += 1
            return
        if isinstance(outcome, BrownlowError):
            self._fail_to_fetch(answer, outcome)
            return
        if isinstance(outcome, BaseException):
            raise outcome
        job.tally.requests += 1
        job.tally.rechecked += self.is_rechecking
        self.heard_from_a_host = True
        clear_failures(self.store, host_of(request))
        if outcome.body is None:
            forget_failure(self.store, request.url)
        else:
            is_known = was_reported(self.store, request.url)
            parsed = observations_of(parsing.result()) if parsing else None
            taken = take(self.store, job.source, request, outcome.body, self.holdings.now, parsed)
            if taken.error:
                self._fail(answer, taken.error, is_new=not is_known)
                return
            job.tally.loaded += taken.is_new
        read = Address(context_text(request), outcome.etag, outcome.last_modified, self.now)
        self.store.archive.save_address(request.url, read)

    def _fail_to_fetch(self, answer: _Answer, cause: BrownlowError) -> None:
        job, request, address, *_ = answer
        error = cause if isinstance(cause, FetchError) else FetchError(str(cause))
        host, name = host_of(request), job.source.name
        job.tally.requests += not error.remembered
        job.tally.rechecked += self.is_rechecking and not error.remembered
        if error.kind == "unreachable":
            self.unreachable.add(host)
        elif not error.remembered:
            self.heard_from_a_host = True
        if error.kind == "missing":
            clear_failures(self.store, host)
        kind = _PROBLEM_KINDS.get(error.kind, "fetch_failed")
        if error.host_closed:
            detail = (
                f"{error}. The other sources carry on; to leave this one out, use --skip {name}"
            )
            is_known = was_reported(self.store, host)
            record_problem(self.store, host, kind, name, detail, self.now, None)
            is_alarming = not is_known or request.need == "required"
            job.tally.failures.append(Failure(host, detail, is_alarming))
        elif error.kind == "missing" and request.need == "optional":
            clear_failures(self.store, request.url)
            missing = address._replace(failures=address.failures + 1, missing_at=self.now)
            self.store.archive.save_address(request.url, missing)
        else:
            is_new = not was_reported(self.store, request.url)
            record_problem(
                self.store, request.url, kind, name, str(error), self.now, request.season
            )
            self._fail(answer, str(error), is_new=is_new, is_missing=error.kind == "missing")

    def _fail(
        self, answer: _Answer, detail: str, *, is_new: bool, is_missing: bool = False
    ) -> None:
        job, request, address, *_ = answer
        # A failed recheck rests like a missing page, and the figures that were held still stand.
        missing_at = self.now if is_missing or self.is_rechecking else None
        is_new &= self.refresh or not self.is_rechecking
        failed = address._replace(failures=address.failures + 1, missing_at=missing_at)
        self.store.archive.save_address(request.url, failed)
        job.tally.failures.append(
            Failure(request.url, detail, is_new or request.need == "required", is_missing)
        )
