"""Fits a model and turns its output into the frame that the simulator and the scorer take."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import polars as pl
from threadpoolctl import threadpool_limits

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.features.columns import IDS
from brownlow_db.forecast.features.games import KEYS, Games
from brownlow_db.forecast.features.imputation import Imputer
from brownlow_db.forecast.features.seasons import Seasons, Split
from brownlow_db.forecast.models import Model
from brownlow_db.forecast.models.failures import reporting_failures
from brownlow_db.forecast.models.latest_votes import SPREADS
from brownlow_db.forecast.models.normalise import CHANCES, normalise
from brownlow_db.forecast.recipe import Recipe

# A model's output may say whose each row is by the ids, or failing those by the other two.
_ROW_KEYS = (*IDS, "round", "player")


@dataclass(frozen=True)
class Predicted:
    matches: pl.DataFrame
    notes: list[str]
    # The time that fitting and predicting took.
    seconds: float
    # For count night: standardised features for each row of `matches`, and the number of matches
    # under this season's rules that the model has learnt from.
    figures: pl.DataFrame
    matches_learnt: int


# `predict_season`, or anything that gives its answers.
Predictor = Callable[[Seasons, int, Recipe, Sequence[int] | None], Predicted]


def predict_season(
    seasons: Seasons, season: int, recipe: Recipe, training: Sequence[int] | None = None
) -> Predicted:
    """Train on earlier seasons, or on those given."""
    model, split = recipe.new_model(), seasons.split(season, training)
    started = time.perf_counter()
    matches = fit_and_predict(model, split)
    # Other models pick among their inputs.
    verb = "used" if recipe.model == "default" else "offered"
    notes = [*split.describe(verb), *map(str, getattr(model, "notes", ()))]
    notes += seasons.left_out([*split.history.rows["season"].unique().sort(), season])
    seconds, era = time.perf_counter() - started, split.games.rows["voting_era"][0]
    learnt = split.history.rows.filter(voting_era=era, brownlow_votes=3).height
    if not learnt:
        notes.append(f"The voting rules changed in {era}, and no count under them is known.")
    names = [name for name in SPREADS if name in split.games.names]
    values = split.games.matrix(names)
    with threadpool_limits(1):
        figures = pl.DataFrame(Imputer(values).fill(values), names, orient="row")
    return Predicted(matches, notes, seconds, figures, learnt)


def fit_and_predict(model: Model, split: Split) -> pl.DataFrame:
    with reporting_failures(f"The model failed in {type(model).__name__}.fit"):
        model.fit(split.history)
    return predict(model, split.games)


def predict(model: Model, games: Games) -> pl.DataFrame:
    """A row per player in a match: `KEYS`, `opponent`, `p1`, `p2`, `p3` and `expected_votes`."""
    with reporting_failures(f"The model failed in {type(model).__name__}.predict"):
        output = model.predict(games)
        # Taking it column by column admits a pandas frame or a dict too.
        names = [name for name in (*_ROW_KEYS, *CHANCES, "expected_votes") if name in output]
        raw = pl.DataFrame({name: list(output[name]) for name in names}, strict=False)
    chances = normalise(_in_order(raw, games.rows), games.grid)
    return games.rows.select(*KEYS, "opponent").hstack(chances)


def _in_order(raw: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    """A model's rows in the order of `rows`, going by whichever keys it returned."""
    keys = [key for key in (IDS if set(IDS) <= set(raw.columns) else _ROW_KEYS) if key in raw]
    if not keys:
        return raw
    wanted = rows.select(keys)
    raw = raw.cast(wanted.schema, strict=False)
    if raw.select(keys).equals(wanted):
        return raw
    if wanted.is_duplicated().any():
        raise BrownlowError(
            f"The model's rows are not those of games.rows in order, and {' and '.join(keys)}"
            " cannot say whose each is. Return match_id and player_id."
        )
    for problem, some in (
        ("no row", wanted.join(raw, keys, how="anti", nulls_equal=True)),
        ("two rows", raw.select(keys).filter(raw.select(keys).is_duplicated())),
    ):
        if len(some):
            who = ", ".join(f"{key} {value}" for key, value in some.row(0, named=True).items())
            raise BrownlowError(
                f"The model returned {problem} for {who}. Return one for each row of games.rows."
            )
    return wanted.join(raw, keys, how="left", nulls_equal=True, maintain_order="left")
