"""A second process, for part of a long job on a large warehouse."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from brownlow_db.sync.workers import CORES, start_workers

# With a smaller warehouse, a process takes longer to start than it saves.
BYTES_WORTH_A_PROCESS = 50_000_000

T = TypeVar("T")


@contextmanager
def in_background(db: Path, job: Callable[[], T]) -> Iterator[Callable[[], T | None]]:
    """Gives a function that waits for the job's result, which is None if it was not done.

    The job must be safe to kill, as a failure in the block does that.
    """
    if CORES == 1 or db.stat().st_size < BYTES_WORTH_A_PROCESS:
        yield lambda: None
        return

    def wait() -> T | None:
        result = None
        with suppress(BrokenExecutor):
            result = started.result()
        # The process then ends while the block goes on.
        pool.shutdown(wait=False)
        return result

    with start_workers(1) as pool:
        try:
            started = pool.submit(job)
            yield wait
        except BaseException:
            pool.shutdown(kill_workers=True)  # type: ignore[call-arg]
            raise
