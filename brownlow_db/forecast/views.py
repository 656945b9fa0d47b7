"""All that the forecast reads. Only this module has SQL, and it reads only public views."""

import sqlite3
from collections.abc import Collection
from functools import partial
from typing import Any

import polars as pl

from brownlow_db.errors import UsageError
from brownlow_db.forecast.features.columns import COLUMNS, STATISTICS
from brownlow_db.forecast.features.inputs import KEY_TYPES
from brownlow_db.forecast.features.seasons import Seasons
from brownlow_db.warehouse.storage.reading import read_frame
from brownlow_db.warehouse.storage.wide_reading import read_player_games

_IN_SEASON = "season = :season AND NOT is_final"
_IDS = {"match_id": pl.Int64, "player_id": pl.Int64}
_GAMES = KEY_TYPES | dict.fromkeys(
    (
        *("is_home", "margin", "coaches_votes", "brownlow_votes"),
        *(column for columns in STATISTICS.values() for column in columns),
    ),
    pl.Float32,
)
_FORECASTS = _IDS | dict.fromkeys(("expected_votes", "p3", "p2", "p1"), pl.Float64)

# Each frame's query, and the types of those columns that may be empty or all unknown.
QUERIES: dict[str, tuple[str, dict[str, Any]]] = {
    "seasons": ("SELECT * FROM brownlow_seasons ORDER BY season", {}),
    "games": (
        f"SELECT {', '.join(_GAMES)}, (SELECT coalesce(max(first_season), 0) FROM voting_eras"
        " WHERE first_season <= :season) AS voting_era FROM player_games"
        f" WHERE {_IN_SEASON} AND played IS NOT 0 AND margin IS NOT NULL",
        _GAMES | {"voting_era": pl.Int64},
    ),
    "people": (
        "SELECT player_id, height_cm, (julianday(:season || '-06-30') - julianday(born)) / 365.25"
        " AS age FROM player_profiles WHERE :season BETWEEN first_season AND last_season",
        {"player_id": pl.Int64, "height_cm": pl.Float32, "age": pl.Float32},
    ),
    "attributes": (
        "SELECT player_id, attribute, number, text FROM season_attributes WHERE season = :season"
        " AND (attribute = 'captain' OR attribute LIKE 'trait:%') ORDER BY attribute, player_id",
        {"number": pl.Float64, "text": pl.String},
    ),
    "ineligible": (
        "SELECT player_id FROM season_attributes WHERE season = :season"
        " AND attribute = 'eligible' AND number = 0 AND known_before_count",
        {},
    ),
    "opinions": (
        "SELECT match_id, player_id, award, award_kind, complete, votes, rank FROM media_votes"
        f" WHERE {_IN_SEASON}",
        {},
    ),
    "quarters": (
        f"SELECT match_id, lead_1, lead_2, lead_3 FROM quarter_leads WHERE {_IN_SEASON}",
        {"match_id": pl.Int64} | dict.fromkeys(COLUMNS["quarters"], pl.Float32),
    ),
    "scores": (
        "SELECT match_id, period, player_id, kind = 'goal' AS goal, 2 * is_home - 1 AS side"
        f" FROM scoring_plays WHERE {_IN_SEASON} ORDER BY match_id, sequence",
        _IDS,
    ),
    "umpires": (
        f"SELECT match_id, umpire AS umpires FROM umpire_games WHERE {_IN_SEASON}",
        {"match_id": pl.Int64, "umpires": pl.String},
    ),
    # A row for each club in each match. `margin` is null until it is played.
    "fixture": (
        "SELECT match_id, round, iif(side = 1, home_key, away_key) AS club_key,"
        " side * margin AS margin FROM match_results, (SELECT 1 AS side UNION SELECT -1)"
        f" WHERE {_IN_SEASON} ORDER BY match_id, side",
        {"match_id": pl.Int64, "round": pl.Int64, "club_key": pl.String, "margin": pl.Int64},
    ),
    "own_figures": (
        "SELECT match_id, player_id, table_name, figure, value FROM own_figures"
        " WHERE season = :season AND typeof(value) = 'real'",
        _IDS | {"table_name": pl.String, "figure": pl.String, "value": pl.Float32},
    ),
    "live_votes": (
        "SELECT match_id, player_id, cast(votes AS INTEGER) AS votes FROM award_votes"
        " WHERE season = :season AND award_kind = 'provisional' AND votes > 0"
        " AND club_key IS NOT NULL ORDER BY 1, 2",
        _IDS | {"votes": pl.Int64},
    ),
    # Public forecasts, and our own as they were frozen before the count.
    "other_forecasts": (
        f"SELECT 'public:' || forecaster AS name, {', '.join(_FORECASTS)}"
        " FROM public_forecast_votes WHERE season = :season"
        f" UNION ALL SELECT 'frozen:' || model, {', '.join(_FORECASTS)} FROM forecast_match_votes"
        " WHERE season = :season AND stage = 'season' ORDER BY 1, 2, 3",
        {"name": pl.String} | _FORECASTS,
    ),
}


def read_seasons(
    db: sqlite3.Connection, without: Collection[str] = (), with_tables: Collection[str] = ()
) -> Seasons:
    """A season is read when it is first needed, so the connection must stay open."""
    sql = "SELECT DISTINCT table_name FROM own_figures WHERE typeof(value) = 'real' ORDER BY 1"
    held = [name for (name,) in db.execute(sql)] if with_tables else []
    if unknown := [name for name in with_tables if name not in held]:
        raise UsageError(
            f"No numbers of yours are kept as {unknown[0]!r}. "
            + (f"Choose from {', '.join(held)}." if held else "Keep some with `import --as`.")
        )
    return Seasons(partial(_read, db), without, with_tables)


def _read(db: sqlite3.Connection, name: str, season: int | None) -> pl.DataFrame:
    sql, types = QUERIES[name]
    read = read_player_games if name == "games" else read_frame
    return read(db, sql, {"season": season}, types).rechunk()
