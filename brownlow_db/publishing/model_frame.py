"""The forecast's own inputs and features as one table, for other people's models."""

import sqlite3
from collections.abc import Collection, Iterator

import polars as pl

from brownlow_db.forecast.features.games import KEYS
from brownlow_db.forecast.features.inputs import KEY_TYPES
from brownlow_db.forecast.features.polling import past_polling, polling_totals
from brownlow_db.forecast.views import read_seasons

DESCRIPTION = (
    "One row per player in a home-and-away match: the forecast's inputs and features, and "
    "`brownlow_votes` to predict. No feature uses Brownlow votes of the row's own season or later."
)
_FIRST = (*KEYS, "opponent", "brownlow_votes")


def read_model_frames(
    db: sqlite3.Connection, seasons: Collection[int] | None = None
) -> Iterator[pl.DataFrame]:
    """A season at a time, each with the columns that it has. One that is not wanted is empty.

    The forecast's `past_surplus` is left out: it comes from a model fitted to every season given,
    so here it would carry later votes back.
    """
    held = read_seasons(db)
    last = max(seasons or held.played, default=0)
    totals: list[pl.DataFrame] = []
    has_votes = False
    for year in (year for year in held.played if year <= last):
        # Opened afresh, as it keeps every season that it has read.
        one = read_seasons(db)
        if one.inputs(year).is_empty():
            continue
        rows = one.games([year], year).rows
        totals.append(polling_totals(rows))
        if has_votes := has_votes or rows["brownlow_votes"].count() > 0:
            past = past_polling(totals[-1], pl.concat(totals))
            rows = rows.join(past, on=["player_id", "season"], how="left", maintain_order="left")
        rows = rows.select(*_FIRST, pl.exclude(_FIRST)).cast({"brownlow_votes": pl.Int64})
        yield rows if seasons is None or year in seasons else rows.clear()
    if not totals:
        yield pl.DataFrame(schema={name: KEY_TYPES.get(name, pl.Int64) for name in _FIRST})
