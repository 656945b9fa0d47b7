"""The days and starts of matches, settled by what else their rows say."""

import datetime as dt

import polars as pl

from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.parsing.rounds import find_round

_R_EPOCH_IN_SPREADSHEETS = 25569
_YEARLESS = r"^\D*\d{1,2}\D*( \d{1,2}:\d\d\D*)?$"
_HAS_TIME = r"(?i):|^\d{5}[.,]|\d\s*[ap]\.?m"
_UNDECIDED = (
    r"(?i)^((venue|time|date) )?(tb[acd]\b|to be |winner|loser|unknown|\?|"
    r"[0-9]+(st|nd|rd|th)( place)?$|(high|low)e(st|r)\b)"
)
_HOURS_AHEAD = {"AEDT": 11, "AEST": 10, "ACDT": 10.5, "ACST": 9.5, "AWST": 8, "NZST": 12}
_ZONE = rf"(?i)\s*\(?({'|'.join(_HOURS_AHEAD)}|AET|UTC|GMT|Z|local|[+-][01]\d:?[03]0)\)?$"


def decided(table: Table, *columns: str) -> Table:
    """Without placeholders, such as `TBC` or `Winner of QF1`, in these columns."""
    for column in filter(table.has, columns):
        text = table.text(column)
        table = table.replace(
            column, text.set(text.str.contains(_UNDECIDED).fill_null(False), None)
        )
    return table


def match_days(table: Table, season: int | None = None) -> tuple[pl.Series, str | None]:
    """Each row's date, and a doubt if only the fixture can confirm that the day comes first."""
    seasons, text = table.seasons(), table.text("date")
    years = seasons.fill_null(season) if season else seasons
    numbers = text.cast(pl.Float64, strict=False)
    is_early = (numbers < _R_EPOCH_IN_SPREADSHEETS).fill_null(False)
    from_1970 = numbers.cast(pl.Int32, strict=False).set(~is_early, None).cast(pl.Date)
    if is_early.any() and (from_1970.dt.year() == years).fill_null(False).filter(is_early).any():
        table = table.replace("date", from_1970.cast(pl.String).fill_null(text))
    elif (is_yearless := text.str.contains(_YEARLESS) & years.is_not_null()).any():
        table = table.replace("date", (text + " " + years.cast(str)).zip_with(is_yearless, text))
    dates, swapped = (table.dates("date", day_first=order) for order in (True, False))
    complaint = "is not in its row's season. Write dates with the whole year, like 2024-03-07"
    table.refuse(dates.dt.year() != seasons, "date", complaint)
    # Until 1970, when R's day numbers begin, most matches were on Saturdays.
    unsure = is_early & years.is_null()
    if (dates.filter(unsure).unique().dt.weekday() == 6).sum() <= max(2, dates.n_unique() / 2):
        complaint = "could count days as R or as a spreadsheet does. Add a season, or --season"
        table.refuse(unsure & is_early.all(), "date", complaint)
    if dates.equals(swapped) or (_fit(table, dates) and not _fit(table, swapped)):
        return dates, None
    if _fit(table, swapped) and not _fit(table, dates):
        table.dates("date")  # refuses, and asks for dates that cannot be mistaken
    return dates, (
        f"{text.filter(dates != swapped)[0]!r} was read with the day first. "
        "If the month comes first, write dates like 2024-03-07."
    )


def days_from_usual(table: Table, dates: pl.Series) -> pl.Series:
    """How far each date is from its round's usual week, in the seasons that keep to one."""
    labels = table.text("round").to_list()
    rounds = pl.Series([find_round(label or "").number for label in labels], dtype=pl.Int64)
    gaps = (dates.dt.ordinal_day().cast(pl.Int64) - 73 - 7 * rounds).abs()
    return gaps.set(((dates.dt.year() < 1980) | (dates.dt.year() == 2020)).fill_null(True), None)


def _fit(table: Table, dates: pl.Series) -> bool:
    weekdays = table.text("weekday").str.to_titlecase().str.extract("^([A-Z][a-z]{2})")
    return (
        dates.dt.month().is_between(3, 10).all()
        and (weekdays == dates.dt.strftime("%a")).all()
        and (days_from_usual(table, dates) <= 21).all()
    )


def match_starts(table: Table, dates: pl.Series) -> dict[str, pl.Series]:
    """`start` on the venue's clock, and `start_utc` where a zone is given."""
    column = "time" if table.has("time") else "date"
    text = decided(table, column).text(column)
    if column == "date":
        text = text.set(~text.str.contains(_HAS_TIME).fill_null(False), None)
    clocks = table.replace(column, text.str.replace(_ZONE, "")).times(column)
    zones = text.str.extract(_ZONE).str.to_uppercase()
    hours = {zone: _hours_ahead(zone) for zone in zones.unique().drop_nulls()}
    ahead = zones.replace_strict(hours, default=None, return_dtype=pl.Float64)
    if (is_eastern := zones.eq_missing("AET")).any():
        noons = dates.cast(pl.Datetime).dt.offset_by("12h").dt.replace_time_zone("Australia/Sydney")
        ahead = (10.0 + noons.dt.dst_offset().dt.total_hours()).zip_with(is_eastern, ahead)
    if "utc" in table.heading(column).casefold():
        ahead = ahead.fill_null(0)
    else:
        clocks = clocks.replace(dt.time(), None)
        is_early = ahead.is_null() & (clocks.dt.hour() < 10)
        if (clocks.dt.hour() >= 11).all():
            if not (clocks.dt.hour() >= 13).any():
                # A night in Perth by UTC, or a morning on the venue's clock.
                clocks = clocks.set((ahead == 0).fill_null(False), None)
            ahead = ahead.replace(0, None)  # R labels the venue's clock as UTC
        elif is_early.any() and column == "date":
            clocks = clocks.clear(len(clocks))  # no match starts so early: the zone is unknown
        elif is_early.any():
            early = clocks.filter(is_early).unique()  # 3 pm has been stored as 300
            clocks = clocks.replace(early, [start.replace(hour=start.hour + 12) for start in early])
    moments = pl.lit(dates).dt.combine(pl.lit(clocks)) - pl.duration(minutes=pl.lit(ahead) * 60)
    return {
        "start": clocks.set((ahead == 0).fill_null(False), None),
        "start_utc": pl.select(moments.dt.replace_time_zone("UTC")).to_series(),
    }


def _hours_ahead(zone: str) -> float | None:
    if zone[0] in "+-":
        return int(zone[:3]) + int(zone[0] + zone[-2:]) / 60
    return None if zone == "LOCAL" else float(_HOURS_AHEAD.get(zone, 0))
