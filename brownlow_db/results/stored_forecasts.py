"""Keeps each new forecast, so that its history can be charted and its last word held to."""

import sqlite3
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import polars as pl

from brownlow_db.clock import Clock, timestamp
from brownlow_db.forecast.forecast import Forecast, Stage

if TYPE_CHECKING:
    from brownlow_db.warehouse.storage.store import Store

_RUN_COLUMNS = (
    *("season", "model", "stage", "fingerprint"),
    *("matches_played", "matches_left", "matches_read"),
)
_STAGES = get_args(Stage)
_TOTALS = ("expected_votes", "low", "high", "projected_votes", "projected_low", "projected_high")
PLAYER_COLUMNS = ("player_id", *_TOTALS, "win", "top3", "top5", "top10", "top20", "club_leader")
CLUB_COLUMNS = ("club_key", *_TOTALS)
MATCH_COLUMNS = ("match_id", "player_id", "p1", "p2", "p3", "expected_votes")
FEWEST_SEASON_VOTES = 0.5
FEWEST_MATCH_VOTES = 0.0005
STORED_DECIMALS = 5


def is_stored(db: sqlite3.Connection, forecast: Forecast) -> bool:
    """Whether it is its season and model's latest run."""
    latest = db.execute(
        "SELECT stage, fingerprint FROM forecast_runs WHERE season = ? AND model = ?"
        " ORDER BY run_id DESC LIMIT 1",
        (forecast.season, forecast.model),
    ).fetchone()
    return bool(latest == (forecast.stage, forecast.fingerprint))


def is_late(db: sqlite3.Connection, forecast: Forecast, clock: Clock) -> bool:
    """Whether its count has begun with no vote held, and it is not a run that was made in time."""
    # A season with no stored run has no `count_begins`, but its count is over by the new year.
    sql = """SELECT :now >= coalesce(min(runs.count_begins), (:season + 1) || '-01-01')
            AND NOT total(NOT runs.is_backtest AND forecast_runs.fingerprint = :fingerprint)
        FROM stored_forecasts AS runs JOIN forecast_runs USING (run_id)
        WHERE runs.season = :season"""
    values = {"season": forecast.season, "fingerprint": forecast.fingerprint}
    values["now"] = timestamp(clock.now())
    return forecast.stage == "season" and bool(db.execute(sql, values).fetchone()[0])


def store_forecast(warehouse: Path, forecast: Forecast, clock: Clock) -> str | None:
    """Returns why it could not be stored, if it could not."""
    from brownlow_db.warehouse.storage.store import CannotWrite, writing

    try:
        with writing(warehouse) as store, store.transaction():
            now = timestamp(clock.now())
            if forecast.stage == "season" and _is_frozen(store.db, forecast, now):
                forecast = replace(forecast, stage="review")
            if not is_stored(store.db, forecast):
                _keep(store, forecast, now)
    except CannotWrite as error:
        return f"This forecast was not stored. {error}"
    return None


def _is_frozen(db: sqlite3.Connection, forecast: Forecast, now: str) -> bool:
    """Whether a run was made in time for a count that has begun, though no vote of it is held."""
    sql = """SELECT 1 FROM current_forecast_runs WHERE season = ? AND model = ?
        AND stage = 'season' AND NOT is_backtest AND count_begins <= ?"""
    return db.execute(sql, (forecast.season, forecast.model, now)).fetchone() is not None


def _keep(store: "Store", forecast: Forecast, now: str) -> None:
    _supersede(store, forecast)
    run_id, all_shareable = store.db.execute(
        "SELECT coalesce(max(run_id), 0) + 1,"
        " NOT EXISTS (SELECT 1 FROM origins WHERE NOT republish) FROM forecast_runs"
    ).fetchone()

    def rows(frame: pl.DataFrame) -> list[dict[str, Any]]:
        rounded = pl.selectors.float().cast(float).round(STORED_DECIMALS)
        return frame.with_columns(rounded, run_id=run_id).to_dicts()

    run = {"run_id": run_id, "made_at": now}
    run |= {name: getattr(forecast, name) for name in _RUN_COLUMNS} | {"publishable": all_shareable}
    players = forecast.players.filter(pl.col("projected_votes") >= FEWEST_SEASON_VOTES)
    tables = {"forecast_runs": [run], "forecast_players": rows(players.select(PLAYER_COLUMNS))}
    store.keep("forecast", str(run_id), tables)
    matches = forecast.matches.filter(pl.col("expected_votes") >= FEWEST_MATCH_VOTES)
    tables = {
        "forecast_matches": rows(matches.select(MATCH_COLUMNS)),
        "forecast_clubs": rows(forecast.clubs.select(CLUB_COLUMNS)),
    }
    store.keep("forecast-matches", str(run_id), tables)


def _supersede(store: "Store", forecast: Forecast) -> None:
    """Only the run that stands keeps its clubs and its matches, which are many.

    A run of a later stage goes too: the votes that made it so have been withdrawn.
    """
    runs = store.db.execute(
        "SELECT run_id, stage FROM forecast_runs WHERE season = ? AND model = ?"
        " AND run_id IN (SELECT run_id FROM forecast_matches)",
        (forecast.season, forecast.model),
    )
    for run_id, stage in runs.fetchall():
        if _STAGES.index(stage) >= _STAGES.index(forecast.stage):
            rows = {table: {"run_id": run_id} for table in ("forecast_matches", "forecast_clubs")}
            store.forget("forecast-matches", str(run_id), rows)
