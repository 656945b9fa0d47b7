"""What the models from the articles share: their figures, and their way of thinning non-pollers."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl

from brownlow_db.forecast.draws import Array
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.features.imputation import Imputer

_CORE = (
    *("disposals", "goals", "tackles", "inside_fifties", "clearances", "contested_possessions"),
    *("goal_assists", "afl_fantasy_score", "supercoach_score"),
)
FIRST_FIGURES = (*_CORE, "won")
UPDATED_FIGURES = (*_CORE, "margin", "coaches_votes", "marks", "contested_marks", "hitouts")
NON_POLLERS_A_MATCH = 12

_RESULT = {"won": pl.col("margin") >= 0, "margin": pl.col("margin")}


class Columns:
    """Named expressions as a standardised matrix, whose gaps are filled as the history suggests."""

    def __init__(self, history: Games, columns: Mapping[str, pl.Expr]) -> None:
        self._columns, self.names = columns, list(columns)
        self._imputer = Imputer(self._values(history))

    def of(self, games: Games) -> Array:
        return self._imputer.fill(self._values(games))

    def _values(self, games: Games) -> Array:
        return games.rows.select(**self._columns).cast(pl.Float32).to_numpy()


class ScaledFigures(Columns):
    """Each figure over the match's best. A draw counts as a win, and the margin is left as is."""

    def __init__(self, history: Games, figures: Sequence[str] = UPDATED_FIGURES) -> None:
        known = [name for name in figures if name in _RESULT or has_figure(history, name)]
        self.notes = lacking_note([name for name in figures if name not in known])
        super().__init__(history, {name: _RESULT.get(name, _over_best(name)) for name in known})

    def table(self, **columns: Array) -> pl.DataFrame:
        """A row for each figure. Who won is read from the margin, and goes by its name."""
        return pl.DataFrame({"figure": self.names, **columns}).with_columns(
            pl.col("figure").replace("won", "margin")
        )


def _over_best(name: str) -> pl.Expr:
    # Out of 10, as the imputer standardises only wide columns and would leave it narrow.
    return 10 * match_figure(name) / pl.col(name).max().over("match_id").clip(1)


def has_figure(games: Games, name: str) -> bool:
    """Whether the season and its history both have it. A raw column may be in only one."""
    return f"{name}_z" in games.names


def match_figure(name: str) -> pl.Expr:
    """Null in a match where too few players have it to be compared."""
    return pl.when(pl.col(f"{name}_z").is_not_null()).then(name)


def lacking_note(names: Sequence[str]) -> list[str]:
    return [f"The article also uses, but this run lacks: {', '.join(names)}."] if names else []


def sample_rows(history: Games, seed: int = 0) -> Array:
    """Which rows to learn from: each match's three pollers, and twelve others at random."""
    polled = history.votes > 0
    lots = np.where(polled, -1, np.random.default_rng(seed).random(len(polled)))
    places = history.grid.spread(lots, padding=2).argsort(1).argsort(1)
    chosen: Array = history.grid.gather(places) < 3 + NON_POLLERS_A_MATCH
    return chosen


def as_chances(by_votes: Array) -> pl.DataFrame:
    """From [row, votes], where votes run 0 to 3."""
    return pl.DataFrame(by_votes[:, 1:], schema=["p1", "p2", "p3"], orient="row")
