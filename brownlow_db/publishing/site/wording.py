"""Numbers and dates as the site writes them, in any locale."""

import datetime as dt
import re
from zoneinfo import ZoneInfo

_LEAGUE_TIME = ZoneInfo("Australia/Melbourne")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
UNKNOWN = "\u2013"


def chance(value: float | None, exact: bool = False) -> str:
    """A simulation cannot prove a certainty, so 0% and 100% are only written where `exact`."""
    if value is None:
        return UNKNOWN
    if (exact and value in (0, 1)) or 0.005 < value < 0.995:
        return f"{100 * value:.0f}%"
    return "<1%" if value < 0.5 else ">99%"


def outcome(value: float | None, is_settled: bool) -> str:
    """A chance, or the answer once results have given it."""
    return ("Yes" if value else "No") if is_settled and value in (0, 1) else chance(value)


def number(value: float | None, places: int = 1) -> str:
    return UNKNOWN if value is None else f"{value:.{places}f}"


def signed(value: float | None, places: int = 0) -> str:
    if value is None:
        return UNKNOWN
    return f"{value:+.{places}f}".replace("-", "\u2212") if round(value, places) else "0"


def ordinal(place: int) -> str:
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def count_of(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('ch') else 's'}"


def surname(name: str) -> str:
    """All after the given name and any initial, so that De Goey and van Rooyen stay whole."""
    return re.sub(r"^\S+ +(\w\.? +)?(?=\S)", "", name)


def round_name(number: int) -> str:
    return f"Round {number}" if number else "Opening Round"


def short_round(number: int | None) -> str:
    return UNKNOWN if number is None else str(number or "OR")


def local(moment: dt.datetime) -> dt.datetime:
    return moment.astimezone(_LEAGUE_TIME)


def short_day(moment: dt.datetime) -> str:
    return f"{local(moment).day} {_MONTHS[local(moment).month - 1]}"


def day_of_year(date: str | None, year: bool = False) -> str:
    if not date:
        return UNKNOWN
    one = dt.date.fromisoformat(date)
    return f"{one.day} {_MONTHS[one.month - 1]}" + f" {one.year}" * year


def day(date: str) -> str:
    return f"{_WEEKDAYS[dt.date.fromisoformat(date).weekday()]} {day_of_year(date)}"


def day_and_time(when: dt.datetime | str | None) -> str:
    if not when:
        return UNKNOWN
    moment = local(dt.datetime.fromisoformat(when) if isinstance(when, str) else when)
    return f"{short_day(moment)} {moment:%Y, %H:%M} {moment.tzname()}"
