"""The ordinal model's terms: their significance, and backward stepwise selection by AIC."""

from typing import Any

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from brownlow_db.forecast.draws import Array
from brownlow_db.forecast.insights import drawings
from brownlow_db.forecast.insights.figures import flag_duplicates
from brownlow_db.forecast.insights.study import Insight, Study
from brownlow_db.forecast.models.articles.ordinal import Ordinal
from brownlow_db.seasons import describe_seasons


def significance(study: Study) -> Insight:
    model, season = Ordinal(), study.one_season()

    def test_terms(year: int) -> pl.DataFrame:
        history = study.held.split(year).history
        model.fit(history)
        terms = np.array(list(model.term_of.values()))
        with threadpool_limits(1):
            table = term_table(model.regression, terms)
        return flag_duplicates(table, history, on="term")

    return Insight(
        f"The ordinal model's terms, fitted to"
        f" {describe_seasons(study.held.training_seasons(season))}",
        "A coefficient is log-odds per standard deviation (half that of a flag). `aic_change` is"
        " the rise in AIC without the term, and `dropped_at` the step of the stepwise search that"
        " removes it.",
        study.table("significance", season, study.recipe("ordinal"), test_terms),
        drawings.bars("term", ["aic_change"], "Rise in AIC when dropped"),
    )


def term_table(regression: Any, terms: Array) -> pl.DataFrame:
    """`terms` names the term of each of the regression's columns."""
    from scipy.stats import chi2

    dropped = _stepwise(regression, terms)
    rows = []
    for term in dict.fromkeys(terms.tolist()):
        own = np.flatnonzero(terms == term)
        smaller = _refit(regression, terms != term) if len(own) < len(terms) else None
        lost = 2 * (regression.llf - (smaller.llf if smaller else regression.llnull))
        alone = len(own) == 1
        rows.append(
            {
                "term": term,
                "columns": len(own),
                "coefficient": float(regression.params[own[0]]) if alone else None,
                "standard_error": float(regression.bse[own[0]]) if alone else None,
                "p_value": float(chi2.sf(lost, len(own))),
                "aic_change": float(lost - 2 * len(own)),
                "dropped_at": dropped.index(term) + 1 if term in dropped else None,
            }
        )
    table = pl.DataFrame(rows, schema_overrides={"dropped_at": pl.Int64}, infer_schema_length=None)
    return table.sort("aic_change", descending=True)


def _stepwise(regression: Any, terms: Array) -> list[str]:
    """Drop the weakest term while that lowers AIC. Wald's test finds it without a fit for each."""
    dropped = []
    while len(set(terms)) > 1:
        covariance, costs = regression.cov_params(), {}
        for term in dict.fromkeys(terms.tolist()):
            own = np.flatnonzero(terms == term)
            slopes = regression.params[own]
            wald = slopes @ np.linalg.solve(covariance[np.ix_(own, own)], slopes)
            costs[term] = wald - 2 * len(own)
        # Wald's test understates a flag that nearly always polls, so each candidate is refitted.
        for term in sorted((term for term in costs if costs[term] < 1), key=costs.__getitem__):
            smaller = _refit(regression, terms != term)
            if smaller.aic < regression.aic:
                break
        else:
            break
        dropped.append(term)
        regression, terms = smaller, terms[terms != term]
    return dropped


def _refit(regression: Any, keep: Array) -> Any:
    model = regression.model
    start = np.delete(regression.params, np.flatnonzero(~keep))
    return type(model)(model.endog, model.exog[:, keep]).solve(start)
