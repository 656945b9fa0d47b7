"""Numbers, dates and times as people and spreadsheets write them.

Each reader takes all the distinct texts of a column, since `1,234` and `07/03/2024` mean what
their neighbours show them to mean.
"""

import datetime as dt
import math
import re
from collections.abc import Sequence

from dateutil import parser as date_parser

from brownlow_db.collectors.parsing.dates import make_time

_DECORATION = re.compile(r"%|^(?:AUD?|A)?\s*\$|(?:AUD|\$|cm|kg)$")
# Between digits, a space or an apostrophe only ever sets off a group of three.
_SPACING = re.compile(r"(?<![0-9])[ ']|[ '](?![0-9])|[ '](?=[0-9]{3}(?![0-9]))")
_ACCOUNTING = re.compile(r"^\(([^()]+)\)$|^([^-]+)-$")
_PLAIN_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_GROUPED = {
    mark: re.compile(rf"[-+]?[1-9][0-9]{{0,2}}(?:[{mark}][0-9]{{3}})+(?:[{other}][0-9]*)?")
    for mark, other in (",.", ".,")
}
_DAY_AND_MONTH = re.compile(r"(\d{1,2})[-/. ]+(\d{1,2})[-/. ]+(\d{4}|\d{2})(?:,?[ T].*)?")
_YEAR_FIRST = re.compile(r"(\d{4})([-/.]?)(\d{1,2})\2(\d{1,2})(?:[ T].*)?")
_SERIAL_DAY = re.compile(r"(\d{5})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = dt.date(1899, 12, 30)
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d)?(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?", re.I)
# After a date, only a colon or am or pm shows that a number is a time.
_CLOCK_AFTER_DATE = re.compile(
    r"(?i)[ T](\d{1,2})(?=:\d\d|(?:\.\d\d)? *[ap]\.?m)(?:[:.](\d\d))?(?::\d\d)?\s*(?:([ap])\.?m)?"
)
_PART_OF_DAY = re.compile(r"(?:0|\d{5})[.,](\d+)")
# Two-digit years below this are in the 2000s.
_CENTURY_PIVOT = 50


class UnreadableError(ValueError):
    def __init__(self, text: str, complaint: str) -> None:
        super().__init__(complaint)
        self.text = text


def read_numbers(texts: Sequence[str], whole: bool) -> list[float]:
    bare = [
        _ACCOUNTING.sub(
            r"-\1\2", _SPACING.sub("", _DECORATION.sub("", text)).replace("\u2212", "-")
        )
        for text in texts
    ]
    decimal_marks = {
        mark
        for text in bare
        for mark in ",."
        if mark in text and not _GROUPED[mark].fullmatch(text)
    }
    # No count has a fraction, so in a column of them `36.504` is thirty-six thousand.
    groups_with_points = "." not in decimal_marks and (
        "," in decimal_marks
        or (whole and any("." in text and not text.endswith(".000") for text in bare))
    )
    numbers = []
    for text, digits in zip(texts, bare, strict=True):
        if groups_with_points and _GROUPED["."].fullmatch(digits):
            digits = digits.replace(".", "")
        elif "," not in decimal_marks and _GROUPED[","].fullmatch(digits):
            if not whole and "." not in decimal_marks:
                raise UnreadableError(
                    text,
                    f"could be {digits.replace(',', '')} or {digits.replace(',', '.')}. "
                    "Write it in one of those ways",
                )
            digits = digits.replace(",", "")
        digits = digits.replace(",", ".")
        if not _PLAIN_NUMBER.fullmatch(digits) or not math.isfinite(float(digits)):
            raise UnreadableError(text, "is not a number. Correct it, or leave the cell empty")
        numbers.append(float(digits))
    return numbers


def read_dates(texts: Sequence[str], day_first: bool | None = None) -> list[dt.date]:
    """`day_first` settles a column that shows no order itself; without it that is refused."""
    day_first = _is_day_first(texts, day_first)
    dates = []
    for text in texts:
        try:
            dates.append(_read_date(text, day_first))
        except (ValueError, OverflowError):
            raise UnreadableError(text, "is not a date. Write it like 2024-03-07") from None
    return dates


def read_times(texts: Sequence[str]) -> list[dt.time | None]:
    """Times of day, alone or after a date. A date alone has none."""
    times = []
    for text in texts:
        try:
            times.append(_read_time(text))
        except (ValueError, OverflowError):
            raise UnreadableError(text, "is not a time of day. Write it like 19:30") from None
    return times


def _read_time(text: str) -> dt.time | None:
    if fraction := _PART_OF_DAY.fullmatch(text):
        minutes = round(float(f"0.{fraction[1]}") * 24 * 60)
        return dt.time(minutes // 60, minutes % 60)
    # fitzRoy's 1930 is a number, which a spreadsheet may show as 1,930.
    bare = re.sub(r"^([12])[,. ]([0-9]{3})$", r"\1\2", text)
    if not (found := _CLOCK.fullmatch(bare) or _CLOCK_AFTER_DATE.search(text)):
        if not _DAY_AND_MONTH.fullmatch(text):
            _read_date(text, day_first=True)  # raises for what is no date either
        return None
    return make_time(*found.groups())


def _is_day_first(texts: Sequence[str], default: bool | None) -> bool:
    found = [
        (text, int(parts[1]), int(parts[2]))
        for text in texts
        if (parts := _DAY_AND_MONTH.fullmatch(text))
    ]
    day_first = [text for text, first, second in found if first > 12 >= second]
    month_first = [text for text, first, second in found if second > 12 >= first]
    if day_first and month_first:
        raise UnreadableError(
            month_first[0],
            f"has the month first, but {day_first[0]!r} has the day first. "
            "Write dates like 2024-03-07",
        )
    doubtful = [text for text, first, second in found if first != second and first <= 12]
    if doubtful and not day_first and not month_first:
        if default is not None:
            return default
        raise UnreadableError(
            doubtful[0],
            "could have the day or the month first, and no other date shows which. "
            "Write dates like 2024-03-07 or 7 Mar 2024",
        )
    return not month_first


class _FixedCentury(date_parser.parserinfo):  # type: ignore[misc]
    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return _full_year(year)


def _full_year(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < _CENTURY_PIVOT else 1900)


_WORDED_DATES = date_parser.parser(_FixedCentury(dayfirst=True))
# A part that the text leaves out takes the default, so it differs between these.
_DEFAULTS = (dt.datetime(2001, 1, 1, tzinfo=dt.UTC), dt.datetime(2002, 3, 9, tzinfo=dt.UTC))


def _read_date(text: str, day_first: bool) -> dt.date:
    if (parts := _YEAR_FIRST.fullmatch(text)) and (parts[2] or len(parts[3] + parts[4]) == 4):
        return dt.date(int(parts[1]), int(parts[3]), int(parts[4]))
    if parts := _DAY_AND_MONTH.fullmatch(text):
        day, month = (parts[1], parts[2]) if day_first else (parts[2], parts[1])
        return dt.date(_full_year(int(parts[3])), int(month), int(day))
    if parts := _SERIAL_DAY.fullmatch(text):
        return _SPREADSHEET_EPOCH + dt.timedelta(days=int(parts[1]))
    if not re.search(r"[A-Za-z]{3}", text):
        raise ValueError(text)
    dates: set[dt.date] = {
        _WORDED_DATES.parse(text, default, ignoretz=True).date() for default in _DEFAULTS
    }
    (date,) = dates
    return date
