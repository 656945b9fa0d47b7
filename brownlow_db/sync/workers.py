"""Parsing pages in other processes, while this one loads."""

import gc
import os
import signal
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Executor

from brownlow_db.collectors.registry import load_source
from brownlow_db.collectors.source import Request
from brownlow_db.errors import ParseError
from brownlow_db.sync.ingest import read
from brownlow_db.warehouse.staging.observations import Observation

CORES = min(os.cpu_count() or 1, 4)
# Starting worker processes takes about as long as parsing this many pages.
WORTH_WORKERS = 150

# A page's observations, or what is wrong with it.
Parsed = list[Observation] | str


def start_workers(count: int) -> Executor:
    # Unlike multiprocessing's, these workers do not run the user's script again.
    from loky import ProcessPoolExecutor

    pool: Executor = ProcessPoolExecutor(count, initializer=_follow, initargs=(os.getpid(),))
    return pool


def _follow(parent: int) -> None:
    """Leave Ctrl-C to the command, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # By default Python looks for garbage several times in each page.
    gc.set_threshold(100_000)

    def watch() -> None:
        while os.getppid() == first_parent:
            time.sleep(0.2)
        os._exit(1)

    # On Windows a launcher stands between the two.
    first_parent = parent if os.name == "posix" else os.getppid()
    threading.Thread(target=watch, daemon=True).start()


def parse_page(source: str, request: Request, body: bytes) -> Parsed:
    try:
        return list(read(load_source(source), request, body))
    except ParseError as error:
        return str(error)


def observations_of(parsed: Parsed) -> Iterator[Observation]:
    if isinstance(parsed, str):
        raise ParseError(parsed)
    yield from parsed
