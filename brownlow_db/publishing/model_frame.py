"""The forecast's own inputs and features as one table, for other people's models."""

import sqlite3
from collections.abc import Collection

import polars as pl

from brownlow_db.forecast.features import add_features
from brownlow_db.forecast.games import KEYS, Games
from brownlow_db.forecast.history import Seasons
from brownlow_db.forecast.polling import add_polling

DESCRIPTION = (
    "One row per player in a home-and-away match: the forecast's inputs and features, and "
    "`brownlow_votes` to predict. No feature uses Brownlow votes of the row's own season or later."
)
# It comes from a model fitted to every season given, so here it would carry later votes back.
_FITTED = ("past_surplus",)


def read_model_frame(
    db: sqlite3.Connection, seasons: Collection[int] | None = None
) -> pl.DataFrame:
    held = Seasons(db)
    last = max(seasons or held.played, default=0)
    inputs = (held.inputs(year) for year in held.played if year <= last)
    parts = [add_features(rows) for rows in inputs if rows.height]
    if not parts:
        return pl.DataFrame(schema=[*KEYS, "brownlow_votes"])
    rows = pl.concat([rows for rows, _ in parts], how="diagonal")
    if rows["brownlow_votes"].count():
        features = tuple(dict.fromkeys(feature for _, some in parts for feature in some))
        rows = add_polling(Games(rows, features, last)).rows.drop(_FITTED)
    if seasons is not None:
        rows = rows.filter(pl.col("season").is_in(list(seasons)))
    first = (*KEYS, "opponent", "brownlow_votes")
    return rows.select(*first, pl.exclude(first)).cast({"brownlow_votes": pl.Int64})
