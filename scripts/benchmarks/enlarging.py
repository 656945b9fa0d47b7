"""Larger inputs than exist: real seasons repeated in other years, with other players."""

import io
from string import ascii_lowercase

import httpx
import polars as pl

# The bulk files' seasons are repeated in blocks of this many years.
BLOCK = range(2010, 2025)


def download_table(mirror: str, url: str) -> pl.DataFrame:
    reply = httpx.get(f"{mirror}/{url.removeprefix('https://')}", timeout=60, trust_env=False)
    return pl.read_parquet(io.BytesIO(reply.raise_for_status().content))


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
