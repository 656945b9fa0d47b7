"""Monte ChaRlo: ordinal logistic regression on shares of the match, opinions and the player."""

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from brownlow_db.forecast.draws import ABSENT, vote_chances
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.models.articles.extra import require_extra
from brownlow_db.forecast.models.articles.figures import (
    Columns,
    has_figure,
    lacking_note,
    match_figure,
)

_SHARES = (
    *("kicks", "handballs", "contested_possessions", "uncontested_possessions", "contested_marks"),
    *("intercept_marks", "marks_inside_fifty", "hitouts_to_advantage", "metres_gained", "bounces"),
    *("spoils", "free_kicks_for", "free_kicks_against", "centre_clearances", "afl_fantasy_score"),
    "supercoach_score",
)
_POLLING = ("past_votes", "past_surplus")
_OUTSIDE_INPUTS = ("media", "medals", "captaincy", "traits", "position")


class Ordinal:
    def __init__(self) -> None:
        require_extra("The ordinal model", "statsmodels")

    def fit(self, history: Games) -> None:
        from brownlow_db.forecast.models.articles.ordered_logit import OrderedLogit

        terms = _define_terms(history)
        columns = {name: value for term in terms.values() for name, value in term.items()}
        varies = history.rows.select(**columns).select(pl.all().drop_nulls().n_unique() > 1)
        # The term of each of the regression's columns.
        self.term_of = {name: term for term in terms for name in terms[term] if varies[name][0]}
        self.columns = Columns(history, {name: columns[name] for name in self.term_of})
        with threadpool_limits(1):
            self.regression = OrderedLogit(history.votes, self.columns.of(history)).solve()
        held = {*self.term_of.values(), *(feature.input for feature in history.features)}
        wanted = (*_SHARES, "coaches", *_OUTSIDE_INPUTS)
        self.notes = lacking_note([name for name in wanted if name not in held])

    def predict(self, games: Games) -> pl.DataFrame:
        """The article draws the 3, 2 and 1 in turn 10,000 times. This is that mean, exactly."""
        by_votes = self.regression.model.predict(self.regression.params, self.columns.of(games))
        logs = np.log(np.maximum(by_votes, 1e-12))
        drawn = vote_chances(np.stack([games.grid.spread(logs[:, n], ABSENT) for n in (3, 2, 1)]))
        return pl.DataFrame(games.grid.gather(drawn.transpose(1, 2, 0)), ["p3", "p2", "p1"])


def _define_terms(games: Games) -> dict[str, dict[str, pl.Expr]]:
    """A term is the columns that enter or leave the regression together."""
    terms: dict[str, dict[str, pl.Expr]] = {}
    for name in (name for name in _SHARES if has_figure(games, name)):
        total = pl.col(name).mean().over("match_id") * pl.len().over("match_id")
        terms[name] = {name: 100 * match_figure(name) / total.clip(1)}
    if has_figure(games, "goals"):
        terms["goals"] = {"goals": pl.col("goals"), "goals_squared": pl.col("goals") ** 2}
    terms["result"] = {"won": pl.col("margin").sign(), "margin": pl.col("margin")}
    if has_figure(games, "coaches_votes"):
        given = match_figure("coaches_votes").ceil()
        terms["coaches_votes"] = {f"coaches_votes={n}": given == n for n in range(1, 11)}
    for feature in games.features:
        # `media` is only the mean of the outlets, which have terms of their own.
        if feature.name in _POLLING or (
            feature.input in _OUTSIDE_INPUTS and feature.name != "media"
        ):
            term = "position" if feature.input == "position" else feature.name
            terms.setdefault(term, {})[feature.name] = pl.col(feature.name)
    return terms
