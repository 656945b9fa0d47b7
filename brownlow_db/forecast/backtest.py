"""Scores models, and forecasts made elsewhere, on seasons that have been counted."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast import scoring
from brownlow_db.forecast.count.simulate import simulate
from brownlow_db.forecast.draws import Grid
from brownlow_db.forecast.features.columns import IDS
from brownlow_db.forecast.features.games import KEYS
from brownlow_db.forecast.features.seasons import Seasons, TooLittleHistory
from brownlow_db.forecast.models.fitting import Predictor, predict_season
from brownlow_db.forecast.models.normalise import CHANCES, normalise
from brownlow_db.forecast.recipe import Recipe
from brownlow_db.seasons import describe_seasons

USUAL_SEASONS = 5
_SIMULATIONS = 4_000
# A published chance of 0 is a small one rounded, and must not make the log loss infinite.
_ROUNDED_AWAY = 0.0005


@dataclass(frozen=True)
class Backtest:
    by_season: pl.DataFrame
    # The mean of each model's seasons.
    by_model: pl.DataFrame
    by_round: pl.DataFrame
    calibration: pl.DataFrame
    notes: list[str]


class _Entry(NamedTuple):
    name: str
    predictions: pl.DataFrame
    has_chances: bool = True
    seconds: float | None = None


def seasons_to_score(held: Seasons, wanted: Collection[int] | None) -> list[int]:
    choose = held.choose_testable if wanted is None else held.choose_counted
    return choose(wanted, USUAL_SEASONS)


def backtest(
    held: Seasons,
    seasons: Collection[int] | None,
    recipes: Sequence[Recipe],
    predict: Predictor = predict_season,
    *,
    leave_one_out: bool = False,
    others: Mapping[int, Mapping[str, pl.DataFrame]] | None = None,
) -> Backtest:
    """Each season is trained on earlier ones, or with `leave_one_out` on those either side.

    `others` has further forecasts to score, by season and name.
    """
    years = seasons_to_score(held, seasons)
    scores, counted, notes, shortage = [], [], [], None
    if lacking := describe_seasons(set(seasons or ()) - set(years)):
        notes.append(f"The warehouse has no Brownlow votes for {lacking}.")
    for year in years:
        entries, inputs = [], held.inputs(year)
        training = held.training_seasons(year, leave_one_out)
        notes += held.left_out([*training, year]) if recipes else []
        try:
            for recipe in recipes:
                recipe.progress(f"{year}: {recipe.model}")
                made = predict(held, year, recipe, training)
                entries.append(_Entry(recipe.model, made.matches, seconds=made.seconds))
        except TooLittleHistory as error:
            shortage = error
            notes.append(str(error))
        for entry in [*entries, *_beside(entries[:1], (others or {}).get(year, {}), inputs)]:
            rows = scoring.with_actual(entry.predictions, inputs).drop_nulls("actual_votes")
            if len(rows):
                scores.append(_score(entry, rows, held.ineligible(year)))
                counted.append(rows.with_columns(model=pl.lit(entry.name)))
    if not scores:
        raise shortage or BrownlowError("There is nothing to score. Give a model or predictions.")
    return _summarise(scores, pl.concat(counted), notes)


def _beside(
    ours: list[_Entry], forecasts: Mapping[str, pl.DataFrame], inputs: pl.DataFrame
) -> Iterator[_Entry]:
    """Each other forecast and, if it skips matches, ours on the same ones."""
    for name, forecast in forecasts.items():
        rows, has_chances = _lay_over(forecast, inputs)
        if rows.is_empty():
            continue
        yield _Entry(name, rows, has_chances)
        for entry in ours:
            if len(rows) < len(entry.predictions):
                same = entry.predictions.join(rows, "match_id", how="semi", maintain_order="left")
                yield _Entry(f"{entry.name} on the matches of {name}", same)


def _lay_over(forecast: pl.DataFrame, inputs: pl.DataFrame) -> tuple[pl.DataFrame, bool]:
    """Predictions for every player of the matches covered, and whether chances were given.

    A player left out is taken to have no votes.
    """
    has_chances = all(forecast[name].count() for name in CHANCES)
    wanted = list(CHANCES) if has_chances else []
    if forecast["expected_votes"].count():
        wanted.append("expected_votes")
    forecast = forecast.unique(IDS, keep="first")
    rows = inputs.select(*KEYS, "opponent").join(forecast, IDS, how="left", maintain_order="left")
    rows = rows.filter(pl.sum_horizontal(0, *wanted).sum().over("match_id") > 0)
    if rows.is_empty():
        return rows, has_chances
    raw = rows.select(pl.col(wanted).fill_null(0))
    grid = Grid(rows["match_id"].to_numpy())
    laid = normalise(raw, grid)
    if has_chances:
        rounded = raw.select(pl.col(CHANCES).replace(0, _ROUNDED_AWAY))
        laid = normalise(rounded, grid).with_columns(laid["expected_votes"])
    return rows.select(*KEYS, "opponent").hstack(laid), has_chances


def _score(entry: _Entry, rows: pl.DataFrame, ineligible: set[int]) -> dict[str, Any]:
    count = simulate(rows, ineligible, _SIMULATIONS)
    scores = scoring.score_matches(rows) | scoring.score_count(rows, count, ineligible)
    if not entry.has_chances:
        scores |= dict.fromkeys(("log_loss", "coverage", "medallist_chance"))
    return {"model": entry.name, "season": rows["season"][0], **scores, "seconds": entry.seconds}


def _summarise(scores: list[dict[str, Any]], counted: pl.DataFrame, notes: list[str]) -> Backtest:
    by_season = pl.DataFrame(scores, infer_schema_length=None)
    order = {name: at for at, name in enumerate(by_season["model"].unique(maintain_order=True))}
    by_season = by_season.sort(pl.col("model").replace_strict(order), "season")
    means = pl.exclude("season", "matches", "favourite", "medallist").cast(pl.Float64).mean()
    by_model = by_season.group_by("model", maintain_order=True).agg(
        pl.len().alias("seasons"), pl.col("matches").sum(), means
    )
    rounds = pl.concat(
        scoring.score_rounds(rows).select(pl.lit(name).alias("model"), pl.all())
        for (name, _), rows in counted.group_by("model", "season", maintain_order=True)
    )
    by_round = (
        rounds.group_by("model", "round")
        .agg(pl.len().alias("seasons"), pl.all().mean())
        .sort(pl.col("model").replace_strict(order), "round")
    )
    calibration = pl.concat(
        scoring.calibration(rows).select(pl.lit(name).alias("model"), pl.all())
        for (name,), rows in counted.group_by("model", maintain_order=True)
    )
    return Backtest(by_season, by_model, by_round, calibration, list(dict.fromkeys(notes)))
