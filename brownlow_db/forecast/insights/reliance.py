"""What a model relies on: the cost of shuffling a figure, dropping one, or dropping a source."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from brownlow_db.errors import UsageError
from brownlow_db.forecast.features.seasons import Seasons, Split
from brownlow_db.forecast.insights import drawings
from brownlow_db.forecast.insights.figures import columns_by_figure, flag_duplicates
from brownlow_db.forecast.insights.study import Insight, Study
from brownlow_db.forecast.models import Model
from brownlow_db.forecast.models.fitting import fit_and_predict, predict
from brownlow_db.forecast.recipe import Recipe
from brownlow_db.forecast.scoring import score_matches, with_actual
from brownlow_db.seasons import describe_seasons

_SCORES = ("rmse", "log_loss", "picked_3")
_METHODS = {
    "shuffled": "Each figure is shuffled among a match's players.",
    "dropped": "The model is trained again without each.",
}


def importance(study: Study) -> Insight:
    recipe, years = _refittable(study, "default"), study.testable(usual=1)

    def shuffle_each(year: int) -> pl.DataFrame:
        model, split = recipe.new_model(), study.held.split(year)
        whole = fit_and_predict(model, split)
        table = _changes(study, whole, _shuffled(study, model, split, whole), "figure")
        table = flag_duplicates(table, split.games)
        if hasattr(model, "importances"):
            table = table.join(model.importances(), "figure", how="full", coalesce=True)
        return table

    tables = [study.table("importance", year, recipe, shuffle_each) for year in years]
    return _averaged(f"What the {recipe.model} model relies on", years, tables, "shuffled")


def drop_features(study: Study) -> Insight:
    # The default model has four times as many figures, and takes longer over each.
    recipe, years = _refittable(study, "xgboost"), study.testable(usual=1)

    def refit_without_each(year: int) -> pl.DataFrame:
        model, split = recipe.new_model(), study.held.split(year)
        whole = fit_and_predict(model, split)
        used, columns = _shuffled(study, model, split, whole), columns_by_figure(split.games)
        without = {}
        for done, figure in enumerate(used, 1):
            study.progress(f"{year}: without {figure} ({done} of {len(used)})")
            without[figure] = fit_and_predict(recipe.new_model(), _blank(split, columns[figure]))
        return flag_duplicates(_changes(study, whole, without, "figure"), split.games)

    tables = [study.table("drop", year, recipe, refit_without_each) for year in years]
    return _averaged(f"The {recipe.model} model without each figure", years, tables, "dropped")


def drop_sources(study: Study) -> Insight:
    recipe, years = study.recipe(), study.testable(usual=1)
    tables = []
    for year in years:
        whole = study.predict(study.held, year, recipe, None).matches
        without = {}
        for source in study.held.split(year).inputs:
            study.progress(f"{year}: without {source}")
            lacking = replace(recipe, without=(*recipe.without, source))
            held = Seasons(study.held.frame, lacking.without)
            without[source] = study.predict(held, year, lacking, None).matches
        tables.append(_changes(study, whole, without, "source"))
    return _averaged(f"The {recipe.model} model without each source", years, tables, "dropped")


def _refittable(study: Study, usual: str) -> Recipe:
    recipe = study.recipe(usual)
    if recipe.model == "forest-ensemble":
        raise UsageError(
            "forest-ensemble would grow all its forests again for each figure. Use --model forest."
        )
    return recipe


def _shuffled(
    study: Study, model: Model, split: Split, whole: pl.DataFrame
) -> dict[str, pl.DataFrame]:
    """Forecasts with each figure dealt out again within its match, if that changes anything."""
    rows, columns = split.games.rows, columns_by_figure(split.games)
    match_order = rows["match_id"].rle_id().to_numpy()
    dealt = rows[np.lexsort((np.random.default_rng(0).random(len(rows)), match_order))]
    forecasts = {}
    for figure in study.chosen(columns, usual=columns):
        games = replace(split.games, rows=rows.with_columns(dealt.select(columns[figure])))
        forecast = predict(model, games)
        if study.statistics or not np.allclose(forecast["expected_votes"], whole["expected_votes"]):
            forecasts[figure] = forecast
    return forecasts


def _blank(split: Split, columns: Sequence[str]) -> Split:
    """A constant tells a model nothing, and still suits one that asks for the column by name."""
    zeros = dict.fromkeys(columns, pl.lit(0, pl.Float32))
    history, games = (
        replace(part, rows=part.rows.with_columns(**zeros)) for part in (split.history, split.games)
    )
    return replace(split, history=history, games=games)


def _changes(
    study: Study, whole: pl.DataFrame, altered: dict[str, pl.DataFrame], label: str
) -> pl.DataFrame:
    inputs = study.held.inputs(whole["season"][0])

    def scores(forecast: pl.DataFrame) -> list[float]:
        found = score_matches(with_actual(forecast, inputs).drop_nulls("actual_votes"))
        return [found[name] for name in _SCORES]

    before = scores(whole)
    rows = [(name, *np.subtract(scores(each), before).tolist()) for name, each in altered.items()]
    schema = {label: str} | {f"{name}_change": float for name in _SCORES}
    return pl.DataFrame(rows, schema, orient="row")


def _averaged(title: str, years: list[int], tables: list[pl.DataFrame], how: str) -> Insight:
    """The mean of the seasons' `_changes`, where `how` is a key of `_METHODS`."""
    rows = pl.concat(tables, how="diagonal")
    label, *others = rows.columns
    means = (pl.mean(n) if rows[n].dtype.is_numeric() else pl.last(n) for n in others)
    table = rows.group_by(label).agg(means)
    return Insight(
        f"{title}, {describe_seasons(years)}",
        f"{_METHODS[how]} Each column is the change in a `backtest` score on seasons that the model"
        " had not seen. A rise in rmse or log_loss means that the model needs it.",
        table.sort("rmse_change", label, descending=True, nulls_last=True),
        drawings.bars(label, ["rmse_change"], f"Rise in RMSE when {how}"),
    )
