"""Timing a child process, with its peak memory."""

import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

# A child's peak memory starts from its parent's, so a small process has to stand between.
_LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, status)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    status: int
    messages: str

    def __str__(self) -> str:
        figures = f"{self.seconds:.{2 if self.seconds < 1 else 1}f} s, {self.megabytes:.0f} MB"
        return figures if self.status in (0, 3) else f"refused in {self.seconds:.1f} s"


def measure(arguments: Sequence[object]) -> Cost:
    """Run Python with these arguments. The memory is that of its largest process."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    done = subprocess.run(launch, capture_output=True, encoding="utf-8", check=True)
    seconds, peak, status = done.stdout.split()
    megabytes = int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(float(seconds), megabytes, int(status), done.stderr)


def command(*arguments: object) -> Cost:
    return measure(["-m", "brownlow_db", *arguments])


def must(*arguments: object) -> Cost:
    cost = command(*arguments)
    if cost.status not in (0, 3):
        raise SystemExit(f"brownlow-db {arguments[0]} failed:\n{cost.messages}")
    return cost


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    for cells in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(map(str, cells))} |")
    print(flush=True)
