"""What any row says of its match, and the tables with a row for each: results, fixtures, odds."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise, permutations, product
from typing import Any

import polars as pl

from brownlow_db.collectors.imports.layouts.layout import Layout, Options
from brownlow_db.collectors.imports.readers.dates import decided, match_days, match_starts
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.parsing.rounds import find_round
from brownlow_db.collectors.records import (
    AFL_ID,
    SQUIGGLE_ID,
    LeftOut,
    MatchReport,
    Notice,
    Origin,
    Record,
    Score,
    Side,
    origin_named,
)
from brownlow_db.schema.reference_data import find_club

SIDES = ("home", "away")
AFL_MATCH = ("providerId|match.matchId", "utcStartTime|match.utcStartTime", "status", *SIDES)
Columns = dict[str, pl.Series]

_PERIODS = range(1, 6)
_SCORE_PARTS = ("goals", "behinds", "points")
_COUNTS = (*_SCORE_PARTS, *(f"{kind}_q{n}" for kind in _SCORE_PARTS[:2] for n in _PERIODS))
_OF_SIDE = {
    side: [f"{side}_{name}" for name in (*_SCORE_PARTS, "coach", "odds", "line")] for side in SIDES
}
_AT_BREAKS = {
    side: [(f"{side}_goals_q{n}", f"{side}_behinds_q{n}") for n in _PERIODS] for side in SIDES
}
_WHOLE_SCORE = r"^(\d+)[. ](\d+)[ .(]+(\d+)\)?$"
_NOT_OVER = r"live|progress|\bschedul|upcoming|postpon|placeh|teams|cancel|abandon|^q[1-4]|half|^un"
# The number without any remark, as in `0 (closed)`. R writes 100,000 as `1e+05`.
_CROWD = r"^([0-9][0-9,. ']*(?:[eE]\+?[0-9]+|[kK]\b)?)"
_FINAL_EIGHT = ("FW1",) * 4 + ("SF", "SF", "PF", "PF", "GF")
_AS_NAMED = ("status", "date", "venue", "start", "start_utc", "attendance", "row")
_PLAYERS = "given_name|surname|kicks|disposals"


def positive(values: pl.Series) -> pl.Series:
    """For measures such as ids, crowds and heights, where 0 stands for unknown."""
    return values.set(values.fill_null(0) <= 0, None)


def two_clubs(table: Table, required: bool = True) -> Columns:
    clubs = {side: table.clubs(side, required) for side in SIDES}
    table.refuse(clubs["home"] == clubs["away"], "away", "cannot play itself. Correct it")
    return clubs


def match_columns(table: Table, dates: pl.Series) -> Columns:
    """All but the clubs, under the names that `match_report` reads."""
    columns = {
        "date": dates,
        **match_starts(table, dates),
        "round": table.round_labels(),
        "venue": decided(table, "venue").text("venue"),
        "attendance": positive(table.integers("attendance")),
        **{f"umpire_{n}": table.text(f"Umpire.{n}") for n in _PERIODS},
    }
    for side in SIDES:
        text = table.text(f"{side}_points")
        for place, part in (
            enumerate(_SCORE_PARTS, 1) if text.str.contains(_WHOLE_SCORE).any() else ()
        ):
            parts = text.str.extract(_WHOLE_SCORE, place)
            table = table.replace(f"{side}_{part}", parts.fill_null(table.text(f"{side}_{part}")))
    for name in map("_".join, product(SIDES, _COUNTS)):
        columns[name] = table.integers(name)
        table.refuse(columns[name] < 0, name, "is not a score. Correct it")
    return columns


def match_report(row: Mapping[str, Any], origin: Origin, scheme: str | None) -> MatchReport:
    number, final = find_round(row.get("round") or "")
    return MatchReport(
        origin=origin,
        season=row["date"].year,
        key=(scheme, row["key"]) if scheme and row.get("key") else None,
        round=number,
        final=final,
        home=_side(row, "home"),
        away=_side(row, "away"),
        umpires=[name for n in _PERIODS if (name := row.get(f"umpire_{n}"))],
        **{name: row[name] for name in _AS_NAMED if name in row},
    )


def _side(row: Mapping[str, Any], side: str) -> Side:
    goals, behinds, points, coach, odds, line = map(row.get, _OF_SIDE[side])
    quarters: list[Any] = []
    for goals_then, behinds_then in _AT_BREAKS[side]:
        if None in (score_then := (row.get(goals_then), row.get(behinds_then))):
            break
        quarters.append(score_then)
    if goals is not None and behinds is not None:
        points = 6 * goals + behinds if points is None else points
        if len(quarters) == 3 and find_round(row["round"] or "").number is not None:
            quarters.append((goals, behinds))  # only a final can go on to extra time
    if any(b[0] < a[0] or b[1] < a[1] for a, b in pairwise(quarters)):
        quarters = []  # each quarter's own scores, where running totals are kept
    if len(quarters) >= 4:
        # Older copies hold the score at full time for a final that went on to extra time.
        if points is None or len(quarters) == 5:
            points = 6 * quarters[-1][0] + quarters[-1][1]
        if points == 6 * quarters[-1][0] + quarters[-1][1]:
            goals, behinds = quarters[-1]
    score = None if points is None else Score(points, goals, behinds)
    return Side(row[side], score, quarters, coach, odds, line)


def _distinct_rows(columns: pl.DataFrame, table: Table) -> Iterator[dict[str, Any]]:
    rows = columns.with_columns(row=table.rows)
    return rows.unique(columns.columns, keep="first", maintain_order=True).iter_rows(named=True)


def afl_is_over(table: Table) -> pl.Series:
    return table.text("status", required=True).str.contains("(?i)^(concluded|post.?game)$")


def read_matches(name: str, table: Table, options: Options) -> Iterator[Record]:
    """Results and fixtures of the origin with this name."""
    scheme = {"table-afl-fixture": AFL_ID, "table-squiggle": SQUIGGLE_ID}.get(name)
    for side in SIDES:
        table = table.where(table.text(side).str.to_lowercase().ne_missing("bye"))
    table = decided(table, *SIDES)
    is_known = table.text("home").is_not_null() & table.text("away").is_not_null()
    if not scheme:
        # An undecided final waits until its clubs are known, unless an id will identify it.
        table = table.where(is_known | (table.text(_SCORED[0]).fill_null("0") != "0"))
    table.text("date", required=True)
    if not len(table := table.where(decided(table, "date").text("date").is_not_null())):
        return
    table = table.replace("attendance", table.text("attendance").str.extract(_CROWD))
    columns = match_columns(table, match_days(table, options.season)[0])
    columns |= two_clubs(table, required=not scheme)
    columns["winner"] = table.text("Winner|Winning.Team")
    statuses = table.text("status").str.to_lowercase().fill_null("")
    is_over = afl_is_over(table) if scheme == AFL_ID else ~statuses.str.contains(_NOT_OVER)
    if scheme:
        columns["key"] = table.text("match_id" if scheme == AFL_ID else "id")
    if scheme == SQUIGGLE_ID:
        is_over = table.integers("complete", required=True) == 100
    # No match has ended 0-0, but fixtures hold that until the start.
    scored = [pl.coalesce(f"{side}_points", f"{side}_goals", f"{side}_goals_q4") for side in SIDES]
    home, away = pl.DataFrame(columns).select(scored)
    for side, own, other in zip(SIDES, (home, away), (away, home), strict=True):
        if (is_lone := is_over & (own > 0) & other.is_null()).any():
            table.refuse(is_lone, side, "has a score, and its opponent has none. Give both")
    is_played = (pl.lit(is_over) & (scored[0] + scored[1] > 0)).fill_null(False)
    # A round whose times are yet to be set has all its matches at one dummy time.
    is_dummy = pl.lit(statuses.str.contains("placeholder|postponed"))
    is_dummy |= ~is_played & (pl.len().over("date", "start", "start_utc") > 3)
    frame = pl.DataFrame(columns).with_columns(
        pl.when(is_played).then(pl.col("^(home|away)_.*$")).name.keep(),
        pl.when(~is_dummy).then(pl.col("start", "start_utc")).name.keep(),
        status=pl.when(pl.lit(statuses.str.contains("cancel|abandon")))
        .then(pl.lit("cancelled"))
        .otherwise(pl.when(is_played).then(pl.lit("played")).otherwise(pl.lit("scheduled"))),
    )
    # Footywire's results have a `Time`, and like any named round the AFL's own numbers.
    is_afls = bool(scheme) or table.has("Time|round_name") or (0, None) in table.rounds()
    rows = list(_distinct_rows(frame, table))
    _name_finals(rows, may_be_partial=table.has("Season.Game"))
    for row in rows:
        report = match_report(row, origin_named(name), scheme)
        report.opening_round_is_1 = not is_afls
        yield _against_its_winner(report, row) or report


def _against_its_winner(report: MatchReport, row: Mapping[str, Any]) -> LeftOut | None:
    """A table that puts the winner's score first would otherwise reverse every away win."""
    winner = find_club(row["winner"] or "")
    for own, other in permutations((report.home, report.away)):
        if winner != own.club or not (own.score and other.score):
            continue
        if own.score.points < other.score.points:
            return LeftOut(
                row["row"],
                f"{report.home.club} v {report.away.club} on {report.date}",
                f"its winner, {winner}, has the lower score. Give the home club's score first",
            )
    return None


def _name_finals(rows: list[dict[str, Any]], may_be_partial: bool) -> None:
    """Where a final eight is numbered on from the last round, its shape gives the names."""
    for season in {row["date"].year for row in rows if row["date"].year >= 1994}:
        own = sorted((row for row in rows if row["date"].year == season), key=lambda r: r["date"])
        numbers = [find_round(row["round"] or "").number or 0 for row in own]
        last = max((number for number in set(numbers) if numbers.count(number) > 4), default=0)
        finals = [row for row, number in zip(own, numbers, strict=True) if number > last >= 18]
        names = ("WF",) * 2 * (season >= 2026) + _FINAL_EIGHT + ("GF",) * (season == 2010)
        if len(finals) == len(names) or (may_be_partial and len(finals) < len(names)):
            for row, name in zip(finals, names, strict=False):
                row["round"] = name


def read_odds(name: str, table: Table, options: Options) -> Iterator[Record]:
    table.text("date", required=True)
    columns = {"date": match_days(table, options.season)[0], **two_clubs(table)}
    for kind in map("_".join, product(SIDES, ("odds", "line"))):
        close, usual = (table.prices(column) for column in (f"{kind} close", kind))
        if kind.endswith("odds"):
            for column, values in ((f"{kind} close", close), (kind, usual)):
                wrong = (values < 1) & (values != 0)
                table.refuse(wrong, column, "is not decimal odds. Write them like 1.85")
            close, usual = positive(close), positive(usual)
        columns[kind] = close.fill_null(usual)
    priced = columns["home_odds"].is_not_null()
    if len(lone := table.rows.filter(~priced & columns["home_line"].fill_null(0).ne(0))):
        yield Notice(f"lines without prices were passed over: {len(lone)}, from row {lone[0]}")
    for row in _distinct_rows(pl.DataFrame(columns).filter(priced), table.where(priced)):
        yield match_report(row, origin_named(name), None)


_MATCH = ("date", *SIDES)
_SCORED = [f"{side}_points|{side}_goals|{side}_goals_q4" for side in SIDES]
_SQUIGGLE = ("localtime", "hteam", "ateam", "complete")
LAYOUTS = [
    Layout(name, needs, partial(read_odds if "odds" in name else read_matches, origin), unless)
    for name, origin, needs, unless in (
        ("fitzRoy's AFL fixture or results", "table-afl-fixture", AFL_MATCH, _PLAYERS),
        ("fitzRoy's Squiggle games", "table-squiggle", _SQUIGGLE, None),
        ("Footywire's odds", "footywire-odds", (*_MATCH, "Home.Win.Odds", "Away.Win.Odds"), None),
        ("match odds", "aussportsbetting", (*_MATCH, "Home Odds", "Away Odds"), None),
        ("results", "results", (*_MATCH, *_SCORED), _PLAYERS),
        ("match odds", "aussportsbetting", (*_MATCH, "home_odds", "away_odds"), None),
        (
            "a fixture",
            "table-fixture",
            (*_MATCH, "Season.Game|Round.Name"),
            f"{_PLAYERS}|tip|p_home",
        ),
        ("a fixture", "table-fixture", _MATCH, "player|club|outcome|tip|p_home"),
    )
]
