"""Models side by side, and the forests of the ensemble side by side."""

import polars as pl

from brownlow_db.forecast.backtest import USUAL_SEASONS, backtest
from brownlow_db.forecast.insights import drawings
from brownlow_db.forecast.insights.study import Insight, Study, span
from brownlow_db.forecast.models import MODELS, make_model
from brownlow_db.forecast.models.extra import MissingExtra
from brownlow_db.forecast.running import fit_and_predict

# Every model runs on every season, so those that search get less than their own budgets.
_BUDGET = 10.0


def accuracy(study: Study) -> Insight:
    names, notes = list(study.models), []
    if not names or "all" in map(str.lower, names):
        names = [name for name in names if ":" in name]
        for name in MODELS:
            try:
                make_model(name)
                names.append(name)
            except MissingExtra as error:
                notes.append(str(error))
    scored = backtest(
        study.warehouse,
        study.testable(USUAL_SEASONS),
        names,
        without=study.held.without,
        others=False,
        budget=_BUDGET if study.budget is None else study.budget,
        progress=study.progress,
    )
    return Insight(
        f"Accuracy by season, {span(scored.by_season)}",
        "The share of matches in which each model named the player who got the 3, the 2 and the 1,"
        " trained only on earlier seasons.",
        scored.by_season.select(
            "model", "season", "matches", "picked_3", "picked_2", "picked_1", "log_loss", "rmse"
        ),
        drawings.accuracy_by_season,
        [*notes, *scored.notes],
    )


def spread(study: Study) -> Insight:
    from brownlow_db.forecast.models.forest_ensemble import BUDGET, ForestEnsemble

    season, recipe = study.one_season(), study.recipe("forest-ensemble")

    def grow(year: int) -> pl.DataFrame:
        ensemble = ForestEnsemble(recipe.budget or BUDGET, study.progress)
        fit_and_predict(ensemble, study.held.split(year))
        return ensemble.spread

    return Insight(
        f"Expected votes across the forests, {season}",
        "How far forests that differ only in their random draws disagree on a player's total, and"
        " the share that he leads. The umpires vary far more: `predict` gives that range.",
        study.kept("spread", season, recipe, grow),
        drawings.ranges,
    )
