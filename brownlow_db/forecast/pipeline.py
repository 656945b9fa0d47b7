"""Puts a forecast together: the model, the votes read, the matches left and the counts."""

import hashlib
from collections.abc import Collection, Mapping

import polars as pl

from brownlow_db.forecast.count import leaderboards
from brownlow_db.forecast.count.live import apply_votes, votes_read
from brownlow_db.forecast.count.projection import project
from brownlow_db.forecast.count.simulate import Count, simulate
from brownlow_db.forecast.count.tallies import add_tallies
from brownlow_db.forecast.features.seasons import Seasons
from brownlow_db.forecast.forecast import Forecast, Stage
from brownlow_db.forecast.models.fitting import Predicted
from brownlow_db.forecast.recipe import Recipe


def make_forecast(
    seasons: Seasons, predicted: Predicted, recipe: Recipe, typed: pl.DataFrame | None = None
) -> Forecast:
    """The forecast of the season predicted. `typed` is votes read that the feed may lack."""
    season = predicted.matches["season"][0]
    inputs = seasons.inputs(season)
    read = votes_read(seasons.frame("live_votes", season), typed, inputs)
    is_counted = inputs["brownlow_votes"].count()
    stage: Stage = "count" if len(read) else "review" if is_counted else "season"

    matches, luck, learnt = apply_votes(predicted, read)
    fixture, ineligible = seasons.frame("fixture", season), seasons.ineligible(season)
    future, count = count_season(seasons, matches, fixture, ineligible, recipe, luck)

    matches = leaderboards.add_figures(add_tallies(matches), inputs)
    players = leaderboards.by_player(matches, future, count, ineligible)
    played, left, called = (part["match_id"].n_unique() for part in (matches, future, read))
    notes = [f"{season}: {played} matches with team lists, by the {recipe.model} model."]
    notes += [*predicted.notes, *learnt]
    if not ineligible:
        notes.append(f"No suspension is known for {season}, so everyone counts as eligible.")
    if left:
        notes.append(f"Chances and projected votes take in {left} matches with no team lists yet.")
    if stage == "season" and (short := seasons.matches_missing(season)):
        notes.append(
            f"The fixture held is {short} short of last season's matches a club, and the chances "
            "stop where it does. `brownlow-db sync` fetches the rest."
        )
    if stage == "review":
        notes.append(
            "This is a backtest: it was made after the count, from none of its votes. The view"
            " frozen_forecasts has any forecast made before it."
        )
    if called:
        notes.append(f"Provisional: the votes of {called} of {played} matches have been read.")
    # A forecast from typed votes is never stored, so it is spared reading the training seasons.
    inputs_read = seasons.digest(season) if typed is None else matches.hash_rows().sum()
    sources = (inputs_read, fixture.rows(), sorted(ineligible), sorted(read.rows()))
    return Forecast(
        season=season,
        model=recipe.model,
        stage=stage,
        matches_played=played,
        matches_left=left,
        matches_read=called,
        notes=notes,
        players=players,
        matches=leaderboards.by_match(matches),
        clubs=leaderboards.by_club(matches, players, count),
        rounds=leaderboards.by_round(matches, future, players, count),
        chances=count.chances,
        simulations=recipe.simulations,
        seed=recipe.seed,
        fingerprint=hashlib.sha256(repr(sources).encode()).hexdigest(),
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
    future = matches.clear().with_columns(is_future=True)
    if len(fixture.join(matches, "match_id", how="anti")):
        last_counted = seasons.training_seasons(matches["season"][0])[-1]
        future = project(matches, fixture, seasons.inputs(last_counted))
    every = pl.concat([matches.with_columns(is_future=False), future], how="diagonal_relaxed")
    return future, simulate(every, ineligible, recipe.simulations, recipe.seed, luck)
