"""Loading replies from the archive, with no network."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path

from brownlow_db.collectors.registry import IMPORTS, load_source
from brownlow_db.errors import BrownlowError
from brownlow_db.sync.ingest import LOADED_THROUGH, load, read
from brownlow_db.sync.workers import (
    CORES,
    WORTH_WORKERS,
    Parsed,
    observations_of,
    parse_page,
    start_workers,
)
from brownlow_db.warehouse.staging.loading import unload_document
from brownlow_db.warehouse.staging.observations import Observation
from brownlow_db.warehouse.storage.archive import Address, Packed, Reply
from brownlow_db.warehouse.storage.store import Store, writing

# Long enough for `predict` to store a forecast, and too short for another sync to finish.
_WAIT_FOR_LOCK = 1
_PAGES_PER_TASK, _TASKS_AHEAD = 25, 20
# A file may hold a century of matches, so it is streamed here and not sent back from a worker.
_LARGEST_PAGE = 200_000

_ParsedReplies = Iterator[tuple[Reply, Iterable[Observation]]]


@contextmanager
def caught_up(path: Path) -> Iterator[Store]:
    """Open for writing, first loading whatever the archive has that the warehouse lacks."""
    with writing(path, _WAIT_FOR_LOCK) as store:
        catch_up(store)
        yield store


def catch_up(store: Store) -> None:
    """Finish what an interrupted run, or a lost warehouse, left between the two files."""
    archived = {id_ for (id_,) in store.archive.query("SELECT reply_id FROM replies")}
    loaded = {id_ for (id_,) in store.db.execute("SELECT document_id FROM documents")}
    waiting = store.archive.replies("reply_id > ?", store.state(LOADED_THROUGH) or 0)
    if waiting or loaded - archived:
        with store.transaction():
            for document_id in loaded - archived:
                unload_document(store, document_id)
            with parsing(store, waiting) as parsed:
                replay(store, parsed)


def replay(
    store: Store,
    parsed: _ParsedReplies,
    advance: Callable[[], None] = lambda: None,
    loaded_before: Container[int] = (),
) -> list[str]:
    """Load replies in order. Returns those that could not be read, each with the reason."""
    failures = []
    for reply, observations in parsed:
        is_required = reply.reply_id in loaded_before
        if problem := load(store, reply, observations, is_required=is_required):
            if is_required:
                remedy = (
                    f"Take it back with `brownlow-db import --undo {reply.reply_id}`"
                    if reply.source == IMPORTS
                    else "Mend the cause, or move the warehouse aside to rebuild without that reply"
                )
                raise BrownlowError(
                    f"{reply.url} loaded before but cannot be read now: {problem}. The warehouse "
                    f"is unchanged. {remedy}."
                )
            failures.append(f"{reply.url}: {problem}")
            # So that sync asks for it again, unconditionally.
            store.archive.save_address(reply.url, Address(failures=1))
        advance()
    return failures


@contextmanager
def parsing(store: Store, replies: Sequence[Reply]) -> Iterator[_ParsedReplies]:
    """Each reply with its observations. Workers start on them at once, and keep a little ahead."""
    stored = map(store.archive.packed, replies)
    if CORES == 1 or len(replies) < WORTH_WORKERS:
        yield ((packed.reply, _read(packed)) for packed in stored)
        return
    with start_workers(CORES) as pool:
        tasks = (
            (batch, pool.submit(_parse_batch, batch) if is_page else None)
            for batch, is_page in _batches(stored)
        )
        ahead = deque(islice(tasks, _TASKS_AHEAD))

        def in_order() -> _ParsedReplies:
            while ahead:
                ahead.extend(islice(tasks, 1))
                yield from _results(*ahead.popleft())

        yield in_order()


def _batches(stored: Iterable[Packed]) -> Iterator[tuple[list[Packed], bool]]:
    def task(entry: tuple[int, Packed]) -> tuple[int, bool]:
        index, packed = entry
        is_page = len(packed.zstd) <= _LARGEST_PAGE and packed.reply.url.startswith("https:")
        return index // _PAGES_PER_TASK if is_page else index, is_page

    for (_, is_page), group in groupby(enumerate(stored), task):
        yield [packed for _, packed in group], is_page


def _results(batch: list[Packed], future: "Future[list[Parsed]] | None") -> _ParsedReplies:
    for index, packed in enumerate(batch):
        yield packed.reply, observations_of(future.result()[index]) if future else _read(packed)


def _read(packed: Packed) -> Iterator[Observation]:
    return read(load_source(packed.reply.source), packed.reply.request, packed.body())


def _parse_batch(batch: list[Packed]) -> list[Parsed]:
    return [parse_page(one.reply.source, one.reply.request, one.body()) for one in batch]
