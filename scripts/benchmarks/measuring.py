"""Timing a child process, with its peak memory."""

import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

# A child's peak memory starts from its parent's, so a small process has to stand between.
_LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss, status)
"""


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    status: int
    messages: str

    def __str__(self) -> str:
        figures = f"{self.seconds:.{2 if self.seconds < 1 else 1}f} s, {self.megabytes:.0f} MB"
        return figures if self.status in (0, 3) else f"refused in {self.seconds:.1f} s"


def measure(arguments: Sequence[object], program: object = sys.executable) -> Cost:
    """Run Python, or another program. The memory is that of its largest process."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, str(program), *map(str, arguments)]
    done = subprocess.run(launch, capture_output=True, encoding="utf-8", check=True)
    wall, cpu, peak, status = done.stdout.split()
    megabytes = int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(float(wall), float(cpu), megabytes, int(status), done.stderr)


def command(*arguments: object, program: Path | None = None) -> Cost:
    """A command of this version, or of the one that `program` runs."""
    return measure(arguments, program) if program else measure(["-m", "brownlow_db", *arguments])


def must(*arguments: object, program: Path | None = None) -> Cost:
    return succeeded(command(*arguments, program=program), f"brownlow-db {arguments[0]}")


def succeeded(cost: Cost, job: str) -> Cost:
    if cost.status not in (0, 3):
        raise SystemExit(f"{job} failed:\n{cost.messages}")
    return cost


def in_turn(*jobs: Callable[[], float | Cost]) -> list[Any]:
    """Each job's best of three. They take turns, as a shared machine's speed drifts."""
    return list(map(min, zip(*([job() for job in jobs] for _ in range(3)), strict=True)))


def seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    result = job()
    taken = time.perf_counter() - started
    # Held until now, as freeing it is no part of making it.
    del result
    return taken


def one_value(db: Path, sql: str) -> Any:
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(sql).fetchone()[0]


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    for cells in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(map(str, cells))} |")
    print(flush=True)
