"""Clubs, venues and rulings: the facts that no source is trusted to create."""

import csv
import re
from functools import cache, lru_cache
from importlib.resources import files


@cache
def reference_rows(name: str) -> tuple[dict[str, str], ...]:
    path = files("brownlow_db.schema") / "reference" / f"{name}.csv"
    return tuple(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


@cache
def club_spellings() -> dict[str, str]:
    """Every name, nickname and code of a club, with its key."""
    spellings = {row["name"]: row["club"] for row in reference_rows("club_names")}
    for row in reference_rows("clubs"):
        spellings |= dict.fromkeys(row["aliases"].split("|"), row["club"])
    return spellings


@cache
def venue_spellings() -> dict[str, str]:
    """Every name of a ground, with the name that the warehouse uses."""
    return {
        spelling: row["venue"]
        for row in reference_rows("venues")
        for spelling in (row["venue"], *row["aliases"].split("|"))
        if spelling
    }


@lru_cache(maxsize=4096)
def find_club(name: str) -> str | None:
    """The key of the club with exactly this name, whatever its case and punctuation."""
    return _squashed_clubs().get(_squash(name))


@lru_cache(maxsize=4096)
def find_venue(name: str) -> str | None:
    return _squashed_venues().get(_squash(name))


def _squash(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold().strip().removeprefix("the "))


@cache
def _squashed_clubs() -> dict[str, str]:
    keys = {row["club"]: row["club"] for row in reference_rows("clubs")}
    return {_squash(name): club for name, club in (club_spellings() | keys).items()}


@cache
def _squashed_venues() -> dict[str, str]:
    return {_squash(name): venue for name, venue in venue_spellings().items()}
