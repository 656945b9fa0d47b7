"""Many forests, each on its own sample of non-pollers, and how far they disagree."""

import time

import numpy as np
import polars as pl

from brownlow_db.forecast.draws import Array
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.models.articles.forest import Forest
from brownlow_db.forecast.models.normalise import normalise
from brownlow_db.forecast.recipe import Progress, quiet

FORESTS = 100
BUDGET = 120.0
# A spread needs two.
_FEWEST_FORESTS = 2
_NAMED_LEADERS = 5


class ForestEnsemble:
    """A forest takes 100 MB, so each is grown in `predict` and dropped once it has been used."""

    def __init__(self, budget: float = BUDGET, progress: Progress = quiet) -> None:
        self._budget = budget
        self._progress = progress

    def fit(self, history: Games) -> None:
        self._history = history
        self._grown = 0

    def predict(self, games: Games) -> pl.DataFrame:
        each = self._expected_votes_by_forest(games)
        self.spread = _spread(games.rows, each)
        leaders = self.spread.head(_NAMED_LEADERS)["player", "expected_votes", "sd"].rows()
        totals = ", ".join(f"{player} {votes:.1f} ± {sd:.1f}" for player, votes, sd in leaders)
        self.notes.append(
            f"Mean and standard deviation over {len(each)} forests: {totals}."
            " `brownlow-db insights spread` has every player's."
        )
        return pl.DataFrame({"expected_votes": each.mean(0)})

    def _expected_votes_by_forest(self, games: Games) -> Array:
        """The budget settles the number of forests once, so that later calls can be compared."""
        each: list[Array] = []
        started = time.perf_counter()
        for seed in range(self._grown or FORESTS):
            forest = Forest(seed)
            forest.fit(self._history)
            each.append(normalise(forest.predict(games), games.grid)["expected_votes"].to_numpy())
            spent = time.perf_counter() - started
            self._progress(f"{games.season}: forest {len(each)} grown after {spent:.0f} s")
            next_would_overrun = spent + spent / len(each) > self._budget
            if next_would_overrun and not self._grown and len(each) >= _FEWEST_FORESTS:
                break
        self._grown = len(each)
        self.notes = list(forest.notes)
        return np.array(each)


def _spread(rows: pl.DataFrame, each: Array) -> pl.DataFrame:
    """Each player's season total across the forests, from [forest, row] expected votes."""
    votes = pl.col("votes")
    totals = pl.concat(
        rows.select("player_id", "player", "club", forest=forest, votes=pl.Series(expected))
        .group_by("forest", "player_id")
        .agg(pl.col("player", "club").last(), votes.sum())
        for forest, expected in enumerate(each)
    )
    return (
        totals.with_columns(leads=votes == votes.max().over("forest"))
        .group_by("player_id")
        .agg(
            pl.col("player", "club").last(),
            expected_votes=votes.mean(),
            sd=votes.std(),
            lowest=votes.min(),
            highest=votes.max(),
            leads=pl.col("leads").mean(),
            forests=pl.len(),
        )
        .sort("expected_votes", "player_id", descending=True)
    )
