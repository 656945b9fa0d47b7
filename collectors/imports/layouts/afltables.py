"""fitzRoy's `fetch_player_stats_afltables`: all 81 columns, or any selection that names matches."""

from collections.abc import Iterator

import polars as pl

from brownlow_db.collectors.imports.layouts.layout import Layout
from brownlow_db.collectors.imports.layouts.matches import match_columns, positive, two_clubs
from brownlow_db.collectors.imports.layouts.team_lists import dated_parts, team_list_reports
from brownlow_db.collectors.imports.readers.headings import meaning_of
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.records import (
    AFLTABLES_ID,
    AFLTABLES_PAGE,
    Origin,
    Record,
    origin_named,
)

_HEADINGS = (
    "Kicks Marks Handballs Disposals Goals Behinds Hit.Outs Tackles Rebounds Inside.50s Clearances "
    "Clangers Frees.For Frees.Against Contested.Possessions Uncontested.Possessions "
    "Contested.Marks Marks.Inside.50 One.Percenters Bounces Goal.Assists Time.on.Ground"
)
STATISTICS = {str(meaning_of(heading)): heading for heading in _HEADINGS.split()}


def read_matches(table: Table, origin: Origin) -> Iterator[Record]:
    for part, dates in dated_parts(table):
        columns = match_columns(part, dates) | two_clubs(part)
        columns["date"] = _dates_with_replays(pl.DataFrame(columns))
        columns |= _player_columns(part, dates)
        yield from team_list_reports(part, origin, columns, STATISTICS, is_afltables=True)


def _dates_with_replays(rows: pl.DataFrame) -> pl.Series:
    """Old copies date a replayed final as its draw. Every replay came a week later."""
    drawn = pl.col("home_points") == pl.col("away_points")
    clubs = pl.min_horizontal("home", "away").alias("a"), pl.max_horizontal("home", "away")
    is_replay = ~drawn & drawn.any().over("date", *clubs) & pl.col("round").str.contains("[Ff]")
    date = pl.col("date")
    return rows.select(pl.when(is_replay).then(date.dt.offset_by("1w")).otherwise(date)).to_series()


def _player_columns(table: Table, dates: pl.Series) -> dict[str, pl.Series]:
    names, clubs = table.players()
    pages = table.text("url").str.extract(r"([^/]+)\.html$")
    jumpers = table.text("jumper")
    marks = table.text("Substitute").str.to_lowercase().fill_null(jumpers.str.extract("([↑↓])"))
    return {
        "name": names,
        "club": clubs,
        f"id:{AFLTABLES_ID}": positive(table.integers("ID")),
        f"id:{AFLTABLES_PAGE}": pages,
        "born": _births(table, dates, pages.fill_null(names + clubs + jumpers.fill_null(""))),
        "jumper": positive(jumpers.str.extract("([0-9]{1,3})").cast(pl.Int64)),
        "sub_status": marks.replace_strict(
            {"on": "on", "off": "off", "↑": "on", "↓": "off"}, default=None, return_dtype=pl.String
        ),
        "career_games": positive(table.integers("Career.Games")),
        "coach": table.text("Coach").str.replace(r"^(.+?), *(.+)$", "${2} ${1}"),
        "votes": table.integers("brownlow_votes"),
    }


def _births(table: Table, dates: pl.Series, players: pl.Series) -> pl.Series:
    """`DOB`, or else worked back from `Age`, which is whole years plus days over 365.25.

    On a birthday `Age` has been 0 or a year out, so a player takes his season's commonest date.
    """
    ages = table.numbers("Age")
    ages = ages.set(~ages.fill_null(0).is_between(10, 60), None)
    rows = pl.DataFrame(
        {"player": players, "date": dates, "age": ages, "born": table.dates("born")}
    ).with_columns(season=dates.dt.year())
    # A two-digit year can put a birth in the wrong century.
    born, age = pl.when(pl.col("born") < pl.col("date")).then("born"), pl.col("age")
    rows = rows.with_columns(born=born.min().over("player", "season"))
    birthday = pl.col("date") - pl.duration(days=(age % 1 * 365.25).round())
    worked_back = birthday.dt.offset_by(pl.format("-{}y", age.floor().cast(pl.Int64)))
    births = (
        rows.filter(pl.col("born").is_null(), age.is_not_null())
        .with_columns(usual=worked_back)
        .group_by("player", "season")
        .agg(pl.col("usual").mode().min())
    )
    rows = rows.join(births, on=("player", "season"), how="left", maintain_order="left")
    return rows["born"].fill_null(rows["usual"])


LAYOUT = Layout(
    "fitzRoy's AFL Tables player statistics",
    ("date", "player", "club", "Home.team", "Away.team", "First.name|Playing.for"),
    lambda table, _: read_matches(table, origin_named("table-afltables")),
)
