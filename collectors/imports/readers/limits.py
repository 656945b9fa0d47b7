"""How large a table may be. A century of players' matches is 0.7 million rows, 57 million cells."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from brownlow_db.errors import ParseError

LARGEST_FILE = 500_000_000
MOST_MEMORY = 1_500_000_000
MOST_ROWS = 2_000_000
MOST_CELLS = 100_000_000
MOST_COLUMNS = 1000
_SECONDS, _SECONDS_PER_BYTE = 10, 2e-6
_TRIAL = """import os, sys
body = sys.stdin.buffer.read()
try: {}
except MemoryError: sys.exit(2)
os._exit(0)"""


def check_size(rows: int = 0, cells: int = 0, size: float = 0) -> None:
    for count, most, unit in (
        (rows, MOST_ROWS, "rows"),
        (cells, MOST_CELLS, "cells"),
        (size / 10**6, LARGEST_FILE / 10**6, "MB"),
    ):
        if count > most:
            raise ParseError(f"it is over the limit of {most:,.0f} {unit}. Split it by season.")


def try_unpacking(statement: str, body: bytes) -> None:
    """Refuse a packed file unless a watched child process can run `statement` on its `body`.

    No header can be trusted to give the unpacked size, and a reader that runs out of memory
    aborts its process. An ordinary error is left for the caller to meet when it reads the file.
    """
    seconds = _SECONDS + _SECONDS_PER_BYTE * len(body)
    with tempfile.TemporaryFile() as file:
        file.write(body)
        file.seek(0)
        command = [sys.executable, "-P", "-c", _TRIAL.format(statement)]
        child = subprocess.Popen(command, stdin=file, stderr=subprocess.DEVNULL)
    try:
        while (status := child.poll()) is None:
            with suppress(psutil.NoSuchProcess):
                usage = psutil.Process(child.pid)
                if usage.memory_info().rss > MOST_MEMORY or usage.cpu_times().user > seconds:
                    break
            time.sleep(0.005)
    finally:
        child.kill()
        child.wait()
    if status not in (0, 1):
        raise ParseError(
            f"it is too large once unpacked: the limits are {MOST_MEMORY // 10**6:,} MB of memory "
            f"and {seconds:.0f} seconds. Delete stray cells, split it by season, or save it as CSV."
        )
