"""Everyday jobs on the all-time warehouse, each beside a yardstick timed in the same run."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from brownlow_db import Warehouse
from brownlow_db.collectors.sources.bulk import AFLTABLES_URL
from scripts.benchmarks.changes import SEASON, import_one_row, load_one_match
from scripts.benchmarks.enlarging import copy_warehouse, download_table, enlarge, next_rounds
from scripts.benchmarks.loading import time_pages
from scripts.benchmarks.measuring import Cost, in_turn, must, one_value, print_table, seconds


class Ratio(NamedTuple):
    job: str
    cost: object
    yardstick: str
    ratio: str
    target: str


def compare_jobs(mirror: str, source: Path, baseline: Path | None, work: Path) -> None:
    db, small = copy_warehouse(source, work / "all-time"), _one_season(mirror, work)
    print(f"{one_value(db, 'SELECT count(*) FROM appearances'):,} rows of `player_games`\n")
    pages = work / "pages" / "brownlow.db"
    rebuild = _rebuild(mirror, pages)
    reading = [*_reading(db, work)]
    publishing = [*_publishing(mirror, db, work)]
    changes = [*_changes(mirror, db, small)]
    _print([*changes, *reading, *publishing, _first_sync(mirror, baseline, work), rebuild])


def compare_enlarged(mirror: str, source: Path, growth: int, work: Path) -> None:
    db = copy_warehouse(source, work / "enlarged")
    enlarge(mirror, db, growth)
    print(f"{one_value(db, 'SELECT count(*) FROM appearances'):,} rows of `player_games`\n")
    export = must("export", work / "enlarged-export", "--db", db)
    rows = [*_changes(mirror, db, _one_season(mirror, work))]
    _print([*rows, Ratio("`export`", export, "", "", "600 MB")])


def _print(rows: list[Ratio]) -> None:
    print_table(["Job", "Cost", "Beside", "Ratio", "Target"], rows)


def _one_season(mirror: str, work: Path) -> Path:
    if not (db := work / "one-season" / "brownlow.db").exists():
        must("sync", "--mirror", mirror, "--seasons", SEASON, "--source", "bulk", "--db", db)
    return db


def _changes(mirror: str, db: Path, small: Path) -> Iterator[Ratio]:
    jobs: dict[str, Callable[[Path], Cost]] = {
        "`import` one row": import_one_row,
        "Load one match's page": lambda path: load_one_match(mirror, path),
    }
    for name, job in jobs.items():
        ours, yardstick = in_turn(partial(job, db), partial(job, small))
        yield _as_long(name, ours, "The same on one season", yardstick.seconds, 2)


def _reading(db: Path, work: Path) -> Iterator[Ratio]:
    def read_sql() -> float:
        with closing(sqlite3.connect(db)) as connection:
            return seconds(lambda: pd.read_sql("SELECT * FROM player_games", connection))

    def table() -> float:
        return seconds(lambda: Warehouse(db).table("player_games"))

    def cold_table() -> float:
        shutil.rmtree(f"{db}.cache", ignore_errors=True)
        return table()

    peer, first, again, export = in_turn(
        read_sql, cold_table, table, lambda: must("export", work / "all-time-export", "--db", db)
    )
    yardstick = f"`pandas.read_sql`: {peer:.1f} s"
    for name, ours, target in (
        ('`table("player_games")`', first, 3),
        ("The same again", again, 20),
    ):
        yield Ratio(name, f"{ours:.2f} s", yardstick, f"{peer / ours:.1f} as fast", f"{target}")
    yield _as_long("`export`", export, "That `read_sql`", peer, "1, and 600 MB")


def _publishing(mirror: str, db: Path, work: Path) -> Iterator[Ratio]:
    publish = partial(must, "publish", work / "site", "--db", db)
    rounds = next_rounds(download_table(mirror, AFLTABLES_URL))

    def after_a_round() -> Cost:
        played = "SELECT count(*) FROM appearances"
        before = one_value(db, played)
        next(rounds).write_parquet(file := work / f"round-after-{before}.parquet")
        cost = must("import", file, "--db", db)
        if one_value(db, played) == before:
            raise SystemExit(f"The new round added no rows:\n{cost.messages}")
        return publish()

    def cold_predict() -> Cost:
        shutil.rmtree(work / "cold", ignore_errors=True)
        cold = copy_warehouse(db, work / "cold")
        shutil.rmtree(f"{cold}.cache", ignore_errors=True)
        return must("predict", "--db", cold)

    publish()
    new, idle, predict = in_turn(after_a_round, publish, cold_predict)
    for name, cost, target in (("after a new round", new, 1.7), ("with nothing new", idle, 0.33)):
        yield _as_long(f"`publish` {name}", cost, "A cold `predict`", predict.seconds, target)


def _first_sync(mirror: str, baseline: Path | None, work: Path) -> Ratio:
    def cpu(program: Path | None) -> float:
        shutil.rmtree(work / "bulk", ignore_errors=True)
        options = ("--source", "bulk", "--seasons", "1897-", "--db", work / "bulk" / "brownlow.db")
        return must("sync", "--mirror", mirror, *options, program=program).cpu

    name = "First `sync` of the bulk files"
    if not baseline:
        return Ratio(name, f"{cpu(None):.1f} s of CPU", "", "", "0.67")
    ours, theirs = in_turn(partial(cpu, None), partial(cpu, baseline))
    yardstick, ratio = f"The baseline: {theirs:.1f} s", f"{ours / theirs:.2f} as long"
    return Ratio(name, f"{ours:.1f} s of CPU", yardstick, ratio, "0.67")


def _rebuild(mirror: str, db: Path) -> Ratio:
    pages = time_pages(mirror, db)
    each = pages.rebuild.seconds / pages.count
    return Ratio(
        f"`rebuild` from {pages.count:,} pages",
        f"{1000 * each:.1f} ms a page",
        f"`pandas.read_html`: {1000 * pages.read_html:.1f} ms",
        f"{pages.read_html / each:.1f} as fast",
        "7",
    )


def _as_long(job: str, cost: Cost, yardstick: str, theirs: float, target: object) -> Ratio:
    ratio = f"{cost.seconds / theirs:.2f} as long"
    return Ratio(job, cost, f"{yardstick}: {theirs:.2f} s", ratio, str(target))
