"""Timing a child process, with its peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from typing import NamedTuple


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
    with tempfile.TemporaryFile("w+", encoding="utf-8") as messages:
        started = time.perf_counter()
        command = [sys.executable, *map(str, arguments)]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=messages)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        messages.seek(0)
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        return Cost(seconds, megabytes, child.returncode, messages.read())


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
