"""Syncing and rebuilding from match pages, beside pandas.read_html."""

import io
import random
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import zstandard

from brownlow_db.warehouse.storage.files import archive_path
from scripts.benchmarks.measuring import Cost, in_turn, must, print_table, seconds

_PAGES_FOR_PANDAS = 400
_SEASONS = "1990-2025"


class Pages(NamedTuple):
    count: int
    sync: Cost
    rebuild: Cost
    # Seconds a page.
    read_html: float


def time_pages(mirror: str, db: Path) -> Pages:
    sync = must(
        "sync", "--mirror", mirror, "--source", "afltables", "--seasons", _SEASONS, "--db", db
    )
    with closing(sqlite3.connect(archive_path(db))) as archive:
        sql = "SELECT zstd FROM replies JOIN blobs USING (sha256) WHERE kind = 'match'"
        pages = [packed for (packed,) in archive.execute(sql)]
    sample = random.Random(0).sample(pages, min(len(pages), _PAGES_FOR_PANDAS))
    texts = [zstandard.decompress(packed).decode("latin-1") for packed in sample]
    rebuild, read_html = in_turn(
        lambda: must("rebuild", "--db", db),
        lambda: sum(seconds(partial(pd.read_html, io.StringIO(text))) for text in texts),
    )
    return Pages(len(pages), sync, rebuild, read_html / len(texts))


def compare_with_read_html(mirror: str, work: Path) -> None:
    pages = time_pages(mirror, work / "pages.db")
    rows = [["`pandas.read_html`, on a sample", "", f"{1000 * pages.read_html:.1f}", 1]]
    for name, cost in (("`sync --source afltables`", pages.sync), ("`rebuild`", pages.rebuild)):
        each = cost.seconds / pages.count
        rows.append([name, cost, f"{1000 * each:.1f}", f"{pages.read_html / each:.1f}"])
    print_table([f"{pages.count:,} match pages", "In all", "ms a page", "Times as fast"], rows)
