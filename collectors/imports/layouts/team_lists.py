"""From a row for each player in each match to a report of each match."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress, count
from typing import Any

import polars as pl

from brownlow_db.collectors.imports.layouts.matches import SIDES, Columns, match_report
from brownlow_db.collectors.imports.readers.dates import match_days
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.parsing.afltables_counts import TIME_ON_GROUND, interpret_columns
from brownlow_db.collectors.parsing.numbers import FRACTIONAL, is_possible, most_strays
from brownlow_db.collectors.records import (
    BROWNLOW,
    FANTASY_POINTS,
    Ballot,
    NamedPlayer,
    Notice,
    Number,
    Origin,
    PlayerColumns,
    Record,
    Vote,
)

_ROWS_AT_ONCE = 50_000
# The same in all of a player's rows, or nearly.
_OF_THE_PLAYER = ("name", "club", "born", "height_cm", "weight_kg")
_OF_HIS_MATCH = ("jumper", "position", "career_games", "row", "votes", "sub_status")


def whole_seasons(table: Table, seasons: pl.Series) -> Iterator[Table]:
    """Parts that are small enough to bound memory, and large enough to be read quickly."""
    years, rows = seasons.rename("season").value_counts().sort("season")
    # By the rows before each season, so that a part is never split again.
    parts = seasons.replace_strict(years, (rows.cum_sum() - rows) // _ROWS_AT_ONCE)
    return (part for _, part in table.split(parts))


def dated_parts(table: Table) -> Iterator[tuple[Table, pl.Series]]:
    """Whole seasons with their dates, which are read as one column."""
    table.text("date", required=True)
    dates, _ = match_days(table)
    for part in whole_seasons(table.replace("match day", dates), dates.dt.year()):
        yield part, part.dates("match day")


def read_statistics(
    table: Table, names: Iterable[str], seasons: pl.Series | None = None
) -> tuple[Columns, list[tuple[int, Notice]]]:
    """Those that the table has, and a notice with the row of each figure too odd to keep.

    The table may have only a few such figures, or with `seasons` each season may.
    """
    seasons = pl.zeros(len(table), pl.Int32, eager=True) if seasons is None else seasons
    statistics, strays = {}, []
    for name in filter(table.has, names):
        if name.endswith("_percentage"):
            table = _in_percent(table, name)
        values = (table.numbers if name in FRACTIONAL else table.integers)(name)
        extremes: list[Any] = [values.min(), values.max()]
        if values.count() and not all(is_possible(name, value) for value in extremes):
            odd = [value for value in values.unique().drop_nulls() if not is_possible(name, value)]
            wrong = values.is_in(odd).fill_null(False)
            for season in seasons.filter(wrong).unique(maintain_order=True):
                own = seasons == season
                if (wrong & own).sum() > most_strays(int(own.sum())):
                    complaint = "is negative or too large. Correct it, or leave it empty"
                    table.refuse(wrong & own, name, complaint)
            for row, value in zip(table.rows.filter(wrong), values.filter(wrong), strict=True):
                where = f"row {row}, column {table.heading(name)!r}"
                strays.append((row, Notice(f"{where}: {value} is impossible, so it is unknown")))
            values = values.set(wrong, None)
        statistics[name] = values
    return statistics, strays


def _in_percent(table: Table, name: str) -> Table:
    """A workbook holds a cell that shows 84% as 0.84."""
    values = table.numbers(name)
    are_shares = (values <= 1).all() and values.is_between(0, 1, closed="none").any()
    return table.replace(name, (100 * values).round(6)) if are_shares else table


def team_list_reports(
    table: Table,
    origin: Origin,
    columns: Columns,
    statistic_names: Iterable[str],
    key_scheme: str | None = None,
    *,
    is_afltables: bool = False,
) -> Iterator[Record]:
    """Reports of the matches in some seasons' rows. Any RowsError comes before the first.

    `columns` has the `match_columns`, `home` and `away`. It may have `key`, `coach`, `votes`,
    `sub_status`, `id:SCHEME` and PlayerLine's other fields.
    """
    if "name" not in columns:
        columns["name"], columns["club"] = table.players()
    table.where(columns["club"].is_null()).text("club", required=True)
    strangers = (columns["club"] != columns["home"]) & (columns["club"] != columns["away"])
    table.refuse(strangers, "club", "is neither of the clubs in that match. Correct it")
    if "votes" in columns:
        table.refuse(columns["votes"] < 0, "brownlow_votes", "is not a number of votes. Correct it")
    statistics, strays = read_statistics(table, statistic_names, columns["date"].dt.year())
    yield from (notice for _, notice in strays)
    # `interpret_columns` judges the zeros of these match by match.
    can_be_zero = {"bounces", *(FANTASY_POINTS if "afl_fantasy_score" in statistics else ())}
    names = [
        name for name, values in statistics.items() if name in can_be_zero or (values != 0).any()
    ]
    frame = _grouped(
        pl.DataFrame({**columns, **{name: statistics[name] for name in names}, "row": table.rows}),
        names,
        is_afltables,
    )
    yield from _reports(frame, names, [row for row, _ in strays], origin, key_scheme, is_afltables)


def _reports(
    frame: pl.DataFrame,
    statistics: Sequence[str],
    stray_rows: Sequence[int],
    origin: Origin,
    key_scheme: str | None,
    is_afltables: bool,
) -> Iterator[Record]:
    figures = {name: _figures(frame[name].fill_null(0)) for name in statistics}
    gaps = {name: frame[name].is_null().to_list() for name in statistics if frame[name].has_nulls()}
    cells = {name: _cells(frame, name) for name in _OF_HIS_MATCH}
    everyone = _named_players(frame)
    for match in _matches(frame.drop(statistics)):
        span = slice(match["first"], match["last"] + 1)
        said = {name: values[span] for name, values in cells.items()}
        given = {name: values[span] for name, values in figures.items()}
        named = everyone[span]
        clubs = [player.club for player in named]
        lines = interpret_columns(match["date"].year, given, said["sub_status"], clubs)
        blanks = {name: gaps[name][span] for name in lines.stats if name in gaps}
        if blanks := {name: blank for name, blank in blanks.items() if any(blank)}:
            if is_afltables and not any(row in said["row"] for row in stray_rows):
                blanks = _not_zeros(blanks, {name: given[name] for name in lines.stats})
            for name, blank in blanks.items():
                lines.forget(name, compress(count(), blank))
        polled = said.pop("votes")
        said |= {"played": lines.played, "sub_status": lines.sub_status}
        players = PlayerColumns(named, said, [*lines.stats.values()])
        votes = [Vote(players[line], polled[line]) for line in compress(count(), polled)]
        report = match_report(match, origin, key_scheme)
        report.opening_round_is_1 = is_afltables
        report.players, report.players_are = players, "team_lists"
        report.stat_names = tuple(lines.stats)
        report.ballots = [Ballot(BROWNLOW, votes)] if votes else ()
        yield report


def _grouped(frame: pl.DataFrame, statistics: Sequence[str], blank_is_zero: bool) -> pl.DataFrame:
    """Rows in order of match, each player once."""
    # Drawn finals have come with each club at home in its own rows, so sides are unordered.
    sides = pl.min_horizontal("home", "away").alias("a"), pl.max_horizontal("home", "away")
    frame = frame.with_columns(match=pl.col("row").min().over("date", *sides))
    marks = [name for name in frame.columns if name == "jumper" or name.startswith("id:")]
    player = ["match", "club", "name", *(marks or statistics)]
    if frame.select(player).hash_rows().n_unique() < frame.height:
        frame = _without_repeats(frame, pl.struct(player))
    order = frame.select(pl.arg_sort_by(pl.col("date").dt.year(), "match", "row")).to_series()
    if not order.is_sorted():
        frame = frame[order]
    if not blank_is_zero and TIME_ON_GROUND in statistics:
        frame = frame.with_columns(pl.col(TIME_ON_GROUND).replace(0, None))
    return frame


def _without_repeats(frame: pl.DataFrame, player: pl.Expr) -> pl.DataFrame:
    if "career_games" in frame.columns:
        # Namesakes in one team have come in a row for each of their careers.
        games = pl.col("career_games")
        frame = frame.with_columns(
            pl.when(games.min().over(player) == games.max().over(player)).then(games)
        )
    # Of a stale row and its repeat from after the count, the one with the votes stays.
    order = [pl.col("votes").fill_null(0), "row"] if "votes" in frame.columns else ["row"]
    return frame.sort(order).filter(player.is_last_distinct())


def _figures(values: pl.Series) -> Sequence[Number]:
    """Small counts as bytes, in which form the warehouse takes them."""
    small = values.cast(pl.UInt8, strict=False)
    is_exact = values.dtype.is_integer() and not small.has_nulls()
    return small.to_numpy().tobytes() if is_exact else values.to_list()


def _cells(frame: pl.DataFrame, name: str) -> list[Any]:
    return frame[name].to_list() if name in frame.columns else [None] * frame.height


def _named_players(frame: pl.DataFrame) -> list[NamedPlayer]:
    """One for each row."""
    schemes = {name: name.removeprefix("id:") for name in frame.columns if name.startswith("id:")}
    about = frame.select(*schemes, *(name for name in _OF_THE_PLAYER if name in frame.columns))
    distinct = about.unique().with_row_index("player")
    places = about.join(distinct, about.columns, nulls_equal=True, maintain_order="left")["player"]
    players = [
        NamedPlayer(
            row["name"],
            row["club"],
            tuple((scheme, str(row[name])) for name, scheme in schemes.items() if row[name]),
            *map(row.get, ("born", "height_cm", "weight_kg")),
        )
        for row in distinct.to_dicts()
    ]
    return list(map(players.__getitem__, places.to_list()))


def _matches(frame: pl.DataFrame) -> list[dict[str, Any]]:
    """What each match's first row says, with its coaches and the places of its rows."""
    place = pl.col("place")
    coaches = {
        f"{side}_coach": pl.col("coach").filter(pl.col("club") == pl.col(side).first()).last()
        for side in (SIDES if "coach" in frame.columns else ())
    }
    matches = frame.with_row_index("place").group_by("match", maintain_order=True)
    return matches.agg(
        pl.exclude("place", "coach", "^id:.*$", *_OF_THE_PLAYER).first(),
        first=place.first(),
        last=place.last(),
        status=pl.lit("played"),
        **coaches,
    ).to_dicts()


def _not_zeros(
    blanks: dict[str, list[bool]], figures: Mapping[str, Sequence[Number]]
) -> dict[str, list[bool]]:
    """AFL Tables' blank is 0, unless the match has its zeros written out.

    fitzRoy writes them out, except in a column that is blank throughout.
    """
    has_zeros = any(own.count(0) > sum(blanks.get(name, ())) for name, own in figures.items())
    return {name: blank for name, blank in blanks.items() if has_zeros and not all(blank)}
