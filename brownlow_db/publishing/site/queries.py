"""The site's SQL, beyond what the models read."""

import sqlite3
from itertools import islice
from typing import TYPE_CHECKING, Any

from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.seasons import describe_seasons
from brownlow_db.warehouse.storage.reading import read_frame, read_rows

if TYPE_CHECKING:
    import polars as pl

Row = dict[str, Any]

_RECORD_SEASONS = 3


def choose_season(db: sqlite3.Connection, season: int | None) -> int:
    """A new season takes over with its first team lists, so a lone result blanks no forecast."""
    sql = "SELECT DISTINCT season FROM match_results WHERE status = 'played'"
    played = [year for (year,) in db.execute(sql)]
    if not played:
        raise BrownlowError("The warehouse has no results to publish. Run `brownlow-db sync`.")
    if season is None:
        (listed,) = db.execute("SELECT max(season) FROM brownlow_tally").fetchone()
        return int(listed if listed and listed >= max(played) - 1 else max(played))
    if season not in played:
        raise UsageError(
            f"The warehouse has no results of {season}. Choose from {describe_seasons(played)}."
        )
    return season


def results(db: sqlite3.Connection, season: int, tips_season: int) -> list[Row]:
    sql = """SELECT * FROM match_results WHERE season IN (?, ?)
        ORDER BY season, date NULLS LAST, start_utc"""
    return read_rows(db, sql, (season, tips_season))


def recent_medallists(db: sqlite3.Connection, counted: list[int]) -> dict[int, list[str]]:
    """The winners of the record's counts, the latest first.

    A count that is only partly held has none, and the very first has nothing to be learnt from.
    """
    sql = "SELECT player FROM brownlow_tally WHERE season = ? AND won ORDER BY player"
    winners = ((year, [name for (name,) in db.execute(sql, (year,))]) for year in counted[:0:-1])
    return dict(islice(((year, names) for year, names in winners if names), _RECORD_SEASONS))


def tally(db: sqlite3.Connection, season: int) -> "pl.DataFrame":
    types = dict.fromkeys(("player_id", "won", "eligible"), int)
    sql = f"SELECT {', '.join(types)} FROM brownlow_tally WHERE season = ?"
    return read_frame(db, sql, (season,), types)


def players_with_pages(db: sqlite3.Connection, season: int) -> list[Row]:
    """The last season of each player who may ever have had a page.

    A season's first forecast also has last season's players, at the clubs that are yet to play.
    """
    sql = """WITH published AS (SELECT season FROM forecast_runs UNION SELECT ?)
        SELECT player_id, player, club, club_key, votes, max(season) AS season FROM brownlow_tally
        WHERE season IN (SELECT season FROM published UNION SELECT season - 1 FROM published)
        GROUP BY player_id ORDER BY player_id"""
    return read_rows(db, sql, (season,))


def merged_players(db: sqlite3.Connection) -> dict[int, int]:
    """The id that each merged player's old one leads to."""
    return dict(db.execute("SELECT old_id, new_id FROM redirects WHERE kind = 'player'").fetchall())


def recent_coverage(db: sqlite3.Connection, season: int) -> list[Row]:
    sql = "SELECT * FROM coverage WHERE season BETWEEN ?1 - 4 AND ?1 ORDER BY season DESC"
    return read_rows(db, sql, (season,))


def forecast_history(db: sqlite3.Connection, season: int) -> list[Row]:
    sql = """SELECT run_id, made_at, stage, player_id, win FROM forecast_history
        WHERE season = ? AND model = 'default' AND NOT is_backtest ORDER BY run_id"""
    return read_rows(db, sql, (season,))
