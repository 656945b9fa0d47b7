"""Larger inputs than exist: real seasons repeated in other years, with other players."""

import io
import shutil
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import count
from pathlib import Path
from string import ascii_lowercase

import httpx
import polars as pl

from brownlow_db.collectors.sources.bulk import AFLTABLES_URL, FOOTYWIRE_URL
from brownlow_db.warehouse.storage.files import archive_path
from scripts.benchmarks.measuring import Cost, measure, must, one_value

# The bulk files' seasons are repeated in blocks of this many years.
BLOCK = range(2010, 2025)
# A result is refused if it arrives before its day, so these arrive after the last of them, in a
# year that would otherwise be taken for a misprint.
_IMPORT_IN_YEAR = """
import sys
from datetime import UTC, datetime
from brownlow_db.cli.main import main
from brownlow_db.clock import Clock
from brownlow_db.collectors.imports.readers import table
then = datetime(int(sys.argv.pop(1)), 1, 1, tzinfo=UTC)
Clock.now, table._LAST_SEASON = lambda _: then, then.year
main()
"""


def download(mirror: str, url: str) -> bytes:
    reply = httpx.get(f"{mirror}/{url.removeprefix('https://')}", timeout=60, trust_env=False)
    return reply.raise_for_status().content


def download_table(mirror: str, url: str) -> pl.DataFrame:
    return pl.read_parquet(io.BytesIO(download(mirror, url)))


def copy_warehouse(db: Path, folder: Path) -> Path:
    """A copy that has been opened once, so that no timed command has to migrate it."""
    folder.mkdir()
    copy = folder / "brownlow.db"
    shutil.copy(db, copy)
    shutil.copy(archive_path(db), archive_path(copy))
    must("ratings", "--db", copy)
    return copy


def enlarge(mirror: str, db: Path, growth: int, also: Sequence[pl.DataFrame] = ()) -> Cost:
    """Import the bulk files and `also` again and again, until it has `growth` times the rows."""
    sources = [*(download_table(mirror, url) for url in (AFLTABLES_URL, FOOTYWIRE_URL)), *also]
    wanted = (growth - 1) * one_value(db, "SELECT count(*) FROM appearances")
    files = []
    copies = max(1, round(wanted / len(repeated(sources[0], 0, 0))))
    for copy in range(1, 1 + copies):
        for number, table in enumerate(sources):
            files.append(db.with_name(f"copy-{copy}-{number}.parquet"))
            repeated(table, copy, 2 + len(BLOCK) * copy).write_parquet(files[-1])
    year = BLOCK.stop + 2 + len(BLOCK) * copies
    cost = measure(["-c", _IMPORT_IN_YEAR, year, "import", "--db", db, *files])
    if cost.status:
        raise SystemExit(f"Part of the larger warehouse did not load:\n{cost.messages[-2000:]}")
    return cost


def next_rounds(table: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """Rounds to follow the AFL Tables file's latest: the same rounds of an earlier season."""
    season, number = table["Season"].max(), pl.col("Round").cast(pl.Int64, strict=False)
    played, day = table.filter(Season=season).select(number.max(), pl.col("Date").max()).row(0)
    rows = table.filter(number > played)
    rows = rows.filter(Season=rows["Season"].max()).with_columns(
        Season=pl.lit(season),
        Date=pl.col("Date") + (day + timedelta(days=4) - pl.col("Date").min()),
    )
    # A new round has no Brownlow votes.
    rows = rows.drop("url", "Career.Games", "Age", "Brownlow.Votes", strict=False)
    return (rows.filter(number == later) for later in count(played + 1))


def repeated(table: pl.DataFrame, copy: int, years: int) -> pl.DataFrame:
    """A block of seasons moved by `years`. Each `copy` has names and ids of its own."""
    suffix = "".join(ascii_lowercase[digit] * 2 for digit in divmod(copy, 26))
    changes = {
        "Season": pl.col("Season") + years,
        "Date": pl.col("Date").dt.offset_by(f"{years}y"),
        "DOB": pl.lit(None, pl.String),
        "ID": pl.col("ID") + copy * 100_000,
        "Match_id": pl.col("Match_id") + copy * 100_000,
        "url": pl.col("url").str.replace(".html", f"{suffix}.html", literal=True),
        "Surname": pl.col("Surname") + suffix,
        "Player": pl.col("Player").str.replace(r"(\w)(\W*)$", f"${{1}}{suffix}${{2}}"),
        "Player.Name": pl.col("Player.Name").str.replace(" (", f"{suffix} (", literal=True),
    }
    block = table.filter(pl.col("Season").is_between(BLOCK[0], BLOCK[-1]))
    return block.with_columns(**{name: new for name, new in changes.items() if name in table})
