"""Everything that tipping reads, all of it from public views."""

import sqlite3
from collections.abc import Mapping
from typing import Any

import polars as pl

from brownlow_db.tipping.ratings.grounds import Position
from brownlow_db.tipping.ratings.teams import IMPACT

_EVERY_SEASON = range(10_000)


def read_matches(db: sqlite3.Connection, seasons: range = _EVERY_SEASON) -> pl.DataFrame:
    """Every match whose clubs are known, cancelled ones too, in the order of their playing.

    `entrants` lists its season's clubs, and `newcomers` those of them that had not played before.
    """
    fixture = _select(
        db,
        f"season_fixtures WHERE {_within(seasons)} "
        "AND home_key != away_key AND round_played IS NOT NULL",
        dict.fromkeys(("match_id", "season", "round", "round_played", "is_final"), int)
        | dict.fromkeys(("round_name", "status", "date", "venue", "home_key", "away_key"), str),
    )
    scores = [f"{s}_{part}" for s in ("home", "away") for part in ("score", "goals", "behinds")]
    columns = dict.fromkeys(("match_id", *scores), int)
    results = _select(db, f"match_results WHERE {_within(seasons)}", columns)
    matches = fixture.join(results, on="match_id", how="left")
    clubs, key = read_clubs(db, seasons), pl.col("club_key")
    for side in ("home", "away"):
        names = clubs.select("season", key.alias(f"{side}_key"), pl.col("club").alias(side))
        matches = matches.join(names, on=["season", f"{side}_key"])
    entries = clubs.group_by("season").agg(entrants=key, newcomers=key.filter(is_new=1))
    matches = matches.join(entries, on="season")
    return matches.with_columns(
        result=pl.when(status="played").then(pl.col("home_score") - pl.col("away_score")),
        home_shots=pl.col("home_goals") + pl.col("home_behinds"),
        away_shots=pl.col("away_goals") + pl.col("away_behinds"),
    ).sort("season", "round_played", "date", "home_key", "match_id", nulls_last=True)


def read_clubs(db: sqlite3.Connection, seasons: range = _EVERY_SEASON) -> pl.DataFrame:
    columns = {"season": int, "club_key": str, "club": str, "is_new": int, "has_finals": int}
    return _select(db, f"club_seasons WHERE {_within(seasons)}", columns)


def read_players(db: sqlite3.Connection, seasons: range = _EVERY_SEASON) -> pl.DataFrame:
    """Everyone named. Whether a substitute took the field is not known beforehand, so he counts."""
    impact = " + ".join(f"{weight} * ifnull({name}, 0)" for name, weight in IMPACT.items())
    keys = {"match_id": pl.Int64, "player_id": pl.Int64, "club_key": pl.String}
    types = keys | {"impact": pl.Int64, "inside_fifties": pl.Int64}
    # As an array for each column, which takes half the time of a Python tuple for each row.
    arrays = db.execute(f"""SELECT {", ".join(f"json_group_array({name})" for name in types)} FROM (
        SELECT match_id, player_id, club_key,
            iif(coalesce(kicks, goals) IS NULL, NULL, {impact}) AS impact, inside_fifties
        FROM player_games WHERE {_within(seasons)}
        UNION ALL
        -- A debutant has no id yet, so he gets a negative one of his own.
        SELECT match_id, coalesce(player_id, -row_number() OVER ()), club_key, NULL, NULL
        FROM line_ups WHERE {_within(seasons)})""").fetchone()
    return pl.DataFrame(
        {
            name: pl.Series([array]).str.json_decode(pl.List(kind)).item()
            for (name, kind), array in zip(types.items(), arrays, strict=True)
        }
    )


def read_positions(db: sqlite3.Connection) -> dict[str, Position]:
    rows = db.execute("SELECT venue, latitude, longitude FROM venue_positions")
    return {venue: (latitude, longitude) for venue, latitude, longitude in rows}


def read_bookmakers(db: sqlite3.Connection) -> pl.DataFrame:
    tips = _select(db, "bookmaker_tips", {"match_id": int, "p_home": float, "margin": float})
    return tips.rename({"p_home": "bookmaker_p_home", "margin": "bookmaker_margin"})


def read_public_tips(db: sqlite3.Connection, match_ids: list[int]) -> pl.DataFrame:
    """Other tipsters' tips for those of these matches that have been played."""
    rows = f"public_tips WHERE result NOTNULL AND match_id IN ({', '.join(map(str, match_ids))})"
    columns = {"match_id": int, "tipster": str, "tip = home": int, "is_early": int}
    tips = _select(db, rows, columns | {"p_home": float, "margin": float})
    return tips.rename({"tip = home": "tips_home"})


def read_frozen_tips(db: sqlite3.Connection) -> pl.DataFrame:
    figures = dict.fromkeys(("p_home", "margin", "home_advantage"), float)
    return _select(db, "frozen_tips", {"match_id": int, **figures, "teams": str, "made_at": str})


def read_ladders(db: sqlite3.Connection, season: int) -> pl.DataFrame:
    counts = ("played", "won", "drawn", "lost", "points_for", "points_against", "points")
    return _select(
        db,
        f"ladders WHERE season = {season:d}",
        dict.fromkeys(("round", "position", *counts, "relegated_to"), int)
        | dict.fromkeys(("club", "club_key", "season_rule"), str)
        | {"percentage": float},
    )


def _within(seasons: range) -> str:
    return f"season BETWEEN {seasons[0]:d} AND {seasons[-1]:d}"


def _select(db: sqlite3.Connection, rows: str, columns: Mapping[str, Any]) -> pl.DataFrame:
    found = db.execute(f"SELECT {', '.join(columns)} FROM {rows}").fetchall()
    return pl.DataFrame(found, columns, orient="row")
