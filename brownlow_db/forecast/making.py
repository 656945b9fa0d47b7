"""Puts a forecast together: the model, the votes read, the matches left and the counts."""

import sqlite3
from collections.abc import Collection, Mapping
from pathlib import Path

import polars as pl

from brownlow_db.forecast import boards
from brownlow_db.forecast.cache import digest
from brownlow_db.forecast.forecast import Forecast, Stage
from brownlow_db.forecast.history import Seasons
from brownlow_db.forecast.live import apply_votes, read_live_votes, read_typed_votes
from brownlow_db.forecast.projection import matches_missing, project, read_fixture
from brownlow_db.forecast.recipe import Recipe
from brownlow_db.forecast.running import predict_season
from brownlow_db.forecast.scoring import with_actual
from brownlow_db.forecast.simulate import Count, simulate
from brownlow_db.forecast.tallies import add_tallies


def make_forecast(
    warehouse: Path, db: sqlite3.Connection, season: int | None, recipe: Recipe, votes: Path | None
) -> Forecast:
    seasons = Seasons(db, recipe.without)
    season = seasons.require(season)
    inputs = seasons.inputs(season)
    read = read_live_votes(db, season).join(inputs, on="match_id", how="semi")
    counted = inputs.filter(brownlow_votes=3).height
    # The feed stays provisional until the official votes have caught up with it.
    if counted >= read["match_id"].n_unique():
        read = read.clear()
    if votes:
        typed = read_typed_votes(votes, inputs)
        read = pl.concat([read.join(typed, on="match_id", how="anti"), typed])
    stage: Stage = "count" if len(read) else "review" if counted else "season"

    predicted = predict_season(warehouse, seasons, season, recipe)
    matches, luck = apply_votes(predicted.matches, read) if len(read) else (predicted.matches, None)
    fixture, ineligible = read_fixture(db, season), seasons.ineligible(season)
    future, count = count_season(seasons, matches, fixture, ineligible, recipe, luck)

    matches = with_actual(add_tallies(matches), inputs)
    players = boards.by_player(matches, future, count, ineligible)
    played, left, called = (part["match_id"].n_unique() for part in (matches, future, read))
    notes = [f"{season}: {played} matches with team lists, by the {recipe.model} model."]
    notes += predicted.notes
    if not ineligible:
        notes.append(f"No suspension is known for {season}, so everyone counts as eligible.")
    if left:
        notes.append(f"Chances and projected votes take in {left} matches with no team lists yet.")
    if stage == "season" and (short := matches_missing(db, season)):
        notes.append(
            f"The fixture held is {short} short of last season's matches a club, and the chances "
            "stop where it does. `brownlow-db sync` fetches the rest."
        )
    if called:
        notes.append(f"Provisional: the votes of {called} of {played} matches have been read.")
    return Forecast(
        season=season,
        model=recipe.model,
        stage=stage,
        matches_played=played,
        matches_left=left,
        matches_read=called,
        publishable=seasons.publishable,
        notes=notes,
        players=players,
        matches=boards.by_match(matches, inputs),
        clubs=boards.by_club(matches, players, count),
        rounds=boards.by_round(matches, future, players, count),
        shares=market_shares(count),
        fingerprint=digest(predicted.key, fixture.rows(), sorted(ineligible), sorted(read.rows())),
    )


def count_season(
    seasons: Seasons,
    matches: pl.DataFrame,
    fixture: pl.DataFrame,
    ineligible: Collection[int],
    recipe: Recipe,
    luck: Mapping[int, float] | None = None,
) -> tuple[pl.DataFrame, Count]:
    """The chances in the rest of the fixture, and simulated counts of the whole season."""
    last_counted = seasons.training_seasons(matches["season"][0])[-1]
    future = project(matches, fixture, seasons.inputs(last_counted))
    every = pl.concat([matches.with_columns(is_future=False), future], how="diagonal_relaxed")
    return future, simulate(every, ineligible, recipe.simulations, recipe.seed, luck)


def market_shares(count: Count) -> pl.DataFrame:
    return count.players.select("player_id", **{name: f"{name}_share" for name in boards.MARKETS})
