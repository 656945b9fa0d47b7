"""Numbers, counts and statistics as sites print them."""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from brownlow_db.collectors.records import Notice, Number
from brownlow_db.errors import ParseError
from brownlow_db.schema.statistics import STATISTICS

_NUMBER = re.compile(r"-?[0-9]{1,6}(\.[0-9]+)?")
FRACTIONAL = {statistic.name for statistic in STATISTICS if statistic.sql_type == "REAL"}
SIGNED = {"metres_gained", "rating_points", "supercoach_score", "afl_fantasy_score"}
# Far above any record, so that only a placeholder such as 999 is caught.
_MOST_COUNTED, _MOST_SIGNED = 250, 2500
_MOST_STRAYS = 3

_Cell = TypeVar("_Cell")
_Value = TypeVar("_Value")


def read_number(value: object, what: str) -> float:
    if not _NUMBER.fullmatch(str(value)):
        raise ParseError(f"cannot read {value!r:.40} as {what}")
    return float(str(value))


def read_count(value: object, what: str, *, blank: int | None = None, most: int = 999_999) -> int:
    """A whole number from 0 to `most`. Blank text is refused unless `blank` says what it means."""
    if isinstance(value, str):
        value = value.strip()
    if value == "" and blank is not None:
        return blank
    number = read_number(value, what)
    if not (0 <= number <= most and number.is_integer()):
        raise ParseError(f"cannot read {value!r:.40} as {what}, which is a count")
    return int(number)


def read_crowd(text: str | None) -> int | None:
    """An attendance, with or without a comma. A blank one is unknown."""
    if not text:
        return None
    return read_count(re.sub(r"^([0-9]{1,3}),([0-9]{3})$", r"\1\2", text), "a crowd")


def read_estimate(value: object, most: int, what: str) -> float:
    """A figure from 0 to `most` that a program wrote, so it may have an exponent."""
    try:
        number = float(str(value).replace("_", "?"))  # Python alone reads 1_0 as 10
    except ValueError:
        number = math.nan
    if not 0 <= number <= most:
        raise ParseError(f"{what} is {str(value)[:30]!r}; expected a number from 0 to {most}")
    return number


def is_possible(statistic: str, number: float) -> bool:
    """Whether a player can have this figure in a match."""
    most = 100 if statistic.endswith("_percentage") else _MOST_COUNTED
    in_range = abs(number) <= _MOST_SIGNED if statistic in SIGNED else 0 <= number <= most
    return in_range and (statistic in FRACTIONAL or number == int(number))


def read_statistic(name: str, value: object) -> Number:
    number = read_number(value, name)
    if not is_possible(name, number):
        raise ParseError(f"{value!r} is not a possible figure for {name}")
    return number if name in FRACTIONAL else int(number)


def most_strays(rows: int = 0) -> int:
    """How many cells of a column may be impossible before the column itself is in doubt."""
    return max(_MOST_STRAYS, rows // 1000)


class StrayCells:
    """The impossible or unreadable cells of one reply, each of which is unknown, with a warning.

    More than a few in one column or row mean that the layout has changed, and fail the reply.
    """

    def __init__(self, rows: int = 0) -> None:
        self.notices: list[Notice] = []
        self._most = most_strays(rows)
        self._counts: Counter[str] = Counter()

    def read(
        self, whose: str, column: str, reader: Callable[[_Cell], _Value], cell: _Cell
    ) -> _Value | None:
        try:
            return reader(cell)
        except ParseError as error:
            self._counts.update((column, whose))
            if max(self._counts[column], self._counts[whose]) > self._most:
                raise ParseError(
                    f"{error}, and over {self._most} cells of its column or row are as bad; "
                    "the layout may have changed"
                ) from error
            self.notices.append(Notice(f"{whose}: {error}, so it is stored as unknown"))
            return None

    def statistic(self, player: str, name: str, cell: object) -> Number | None:
        return self.read(player, name, partial(read_statistic, name), cell)
