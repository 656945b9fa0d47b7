"""Seasons as users write them."""

import re
from collections.abc import Iterable
from itertools import groupby

from brownlow_db.errors import UsageError

FIRST_SEASON = 1897
FIRST_VOTES_SEASON = 1984
# Not every season since has had one: 2027 has none.
FIRST_OPENING_ROUND = 2024


def parse_seasons(text: str, this_year: int) -> range:
    """Read `2024`, `2007-2012` or `2007-`. Next year is allowed, as its fixture comes early."""
    found = re.fullmatch(r"\s*(\d{4})\s*(?:([-:\u2013])\s*(\d{4})?\s*)?", text)
    if not found:
        raise UsageError(f"Cannot read the seasons {text!r}. Write 2024, 2007-2012 or 2007-.")
    first = int(found[1])
    last = int(found[3]) if found[3] else max(first, this_year) if found[2] else first
    if last < first:
        raise UsageError(f"The seasons {text!r} run backwards. Write {last}-{first}.")
    if first < FIRST_SEASON or last > this_year + 1:
        raise UsageError(
            f"There is no such season in {text!r}. Choose from {FIRST_SEASON} to {this_year + 1}."
        )
    return range(first, last + 1)


def describe_seasons(seasons: Iterable[int]) -> str:
    """Write seasons as runs: `1996, 2010-2024`."""
    runs = []
    for _, run in groupby(enumerate(sorted(set(seasons))), lambda pair: pair[1] - pair[0]):
        years = [year for _, year in run]
        runs.append(f"{years[0]}-{years[-1]}" if len(years) > 1 else str(years[0]))
    return ", ".join(runs)
