"""A match page's scoring progression: every score, in order."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from brownlow_db.collectors.parsing.scores import score_of
from brownlow_db.collectors.parsing.tables import cells_of, misfit
from brownlow_db.collectors.records import PlayerLine, ScoringEvent, Side
from brownlow_db.collectors.sources.afltables.text_tables import TextTable
from brownlow_db.errors import ParseError

_PERIODS = (
    "1st quarter",
    "2nd quarter",
    "3rd quarter",
    "Final quarter",
    "1st Extra Time",
    "2nd Extra Time",
    "3rd Extra Time",
    "4th Extra Time",
)
_TIME = re.compile(r"(\d\d?)m ([0-5]?\d)s", re.ASCII)


def read_events(
    table: TextTable, home: Side, away: Side, players: Sequence[PlayerLine]
) -> list[ScoringEvent]:
    clubs = (home.club or "", away.club or "")
    # The two Time columns differ only in their place, so the order must be this one.
    headings = table.headings
    if headings != [clubs[0], "Time", "Score", "Time", clubs[1]]:
        raise ParseError(f"{table.name} has the headings {headings}; the layout may have changed")
    named: dict[tuple[str | None, str], PlayerLine] = {}
    for line in players:
        key = (line.club, line.name)
        named[key] = PlayerLine(line.name, line.club) if key in named else line

    events = []
    period = 0
    goals, behinds = [0, 0], [0, 0]
    for row, cells in zip(table.nodes, table.rows, strict=True):
        texts = list(map(str.strip, cells))
        if len(texts) == 1 and texts[0].startswith(_PERIODS[period : period + 1]):
            if 1 <= period <= 4:
                _check_score(table, goals, behinds, home, away, period - 1)
            period += 1
            continue
        if len(texts) != len(headings) or not period:
            raise misfit(table.name, cells_of(row))
        if texts[2].startswith("Game time"):
            continue
        side = 0 if texts[0] else 1
        name, _, what = texts[4 * side].rpartition(" ")
        seconds = _read_seconds(texts[1 + 2 * side])
        if seconds is None or what not in ("goal", "behind"):
            raise misfit(table.name, cells_of(row))
        (goals if what == "goal" else behinds)[side] += 1
        if texts[2] != f"{_printed(goals[0], behinds[0])} - {_printed(goals[1], behinds[1])}":
            raise ParseError(f"{texts[2][:40]!r} in {table.name} does not follow from before")
        club = clubs[side]
        kind: Literal["goal", "behind", "rushed"] = "goal" if what == "goal" else "behind"
        if name == "Rushed":
            kind, player = "rushed", None
        else:
            player = named.get((club, name)) or (PlayerLine(name, club) if name else None)
        events.append(ScoringEvent(period, seconds, club, kind, player))
    _check_score(table, goals, behinds, home, away, len(home.quarters) - 1)
    return events


@lru_cache(maxsize=4096)
def _read_seconds(text: str) -> int | None:
    time = _TIME.fullmatch(text)
    return 60 * int(time[1]) + int(time[2]) if time else None


@lru_cache(maxsize=1024)
def _printed(goals: int, behinds: int) -> str:
    return f"{goals}.{behinds}.{score_of(goals, behinds).points}"


def _check_score(
    table: TextTable,
    goals: list[int],
    behinds: list[int],
    home: Side,
    away: Side,
    quarter: int,
) -> None:
    if [*zip(goals, behinds, strict=True)] != [home.quarters[quarter], away.quarters[quarter]]:
        raise ParseError(f"{table.name} disagrees with the score after period {quarter + 1}")
