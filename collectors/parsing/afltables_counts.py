"""Telling zero from unknown in AFL Tables' figures, on its pages and in fitzRoy's copies of them.

The site leaves a cell blank both for none and for a statistic that was not kept.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import Literal, NamedTuple

from brownlow_db.collectors.records import FANTASY_POINTS, Number

SubStatus = Literal["on", "off", "unused"]

TIME_ON_GROUND = "time_on_ground_percentage"
_SUBSTITUTE_SEASONS = frozenset((*range(2011, 2016), *range(2021, 2026)))
# Rare enough to be 0 for a whole match, with the first season that kept them.
_CAN_BE_ALL_ZERO = {"bounces": 1999}
_FIRST_WHOLE_SEASON = 1984
_TEAM_SIZE = 18
_SCORES = ("goals", "behinds")


class Lines(NamedTuple):
    """By column: the statistics that a match kept, and the other fields that the rule decides."""

    stats: dict[str, Sequence[Number | None]]
    played: list[bool | None]
    sub_status: list[SubStatus | None]

    def forget(self, name: str, lines: Iterable[int]) -> None:
        """Make a statistic unknown in these lines."""
        self.stats[name] = column = [*self.stats[name]]
        for line in lines:
            column[line] = None


def interpret_columns(
    season: int,
    columns: Mapping[str, Sequence[Number]],
    marks: Sequence[SubStatus | None],
    clubs: Sequence[str | None],
) -> Lines:
    """`columns` has each statistic's figures for both teams, with 0 for a blank.

    `marks` has each player's substitution, where the source shows one, and `clubs` his club.
    """
    stats: dict[str, Sequence[Number | None]] = {
        name: _of_clubs_that_kept_it(columns[name], clubs)
        if season < _FIRST_WHOLE_SEASON and name != "goals"
        else columns[name]
        for name in _kept(season, columns, len(clubs))
    }
    lines = Lines(stats, [True] * len(clubs), [*marks])
    # Without time on ground, a blank row may be a player who never touched the ball.
    if untimed := [line for line, time in enumerate(stats.get(TIME_ON_GROUND, ())) if not time]:
        idle = [line for line in untimed if not any(column[line] for column in stats.values())]
        lines.forget(TIME_ON_GROUND, untimed)
        for line in idle:
            for name in stats:
                lines.forget(name, [line])
            lines.played[line] = False
            lines.sub_status[line] = "unused" if season in _SUBSTITUTE_SEASONS else None
    return lines


def _kept(season: int, columns: Mapping[str, Sequence[Number]], players: int) -> tuple[str, ...]:
    kept = {name for name, column in columns.items() if any(column)}
    if kept.difference(_SCORES):
        kept.update(name for name, first in _CAN_BE_ALL_ZERO.items() if season >= first)
    if players < _TEAM_SIZE and "afl_fantasy_score" in kept:
        # A fantasy score shows that its parts were kept, and a few players can all have none.
        kept.update(name for name in FANTASY_POINTS if 0 in columns.get(name, ()))
    return tuple(name for name in columns if name in kept)


def _of_clubs_that_kept_it(
    column: Sequence[Number], clubs: Sequence[str | None]
) -> Sequence[Number | None]:
    """Early records may have a statistic for one club and not for its opponent."""
    keepers = set(compress(clubs, column))
    if keepers.issuperset(clubs):
        return column
    return [figure if club in keepers else None for figure, club in zip(column, clubs, strict=True)]
