"""Why a player is expected to poll: what he would lose if a factor were level across the match."""

from dataclasses import replace

import polars as pl

from brownlow_db.forecast.count.leaderboards import add_figures
from brownlow_db.forecast.features.columns import IDS, input_of
from brownlow_db.forecast.features.definitions import factor_of
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.features.seasons import Split
from brownlow_db.forecast.models import Model
from brownlow_db.forecast.models.fitting import fit_and_predict, predict

_PLAYERS_A_MATCH = 8


def explain(effects: pl.DataFrame, chosen: pl.DataFrame) -> pl.DataFrame:
    """The `factor_effects` of some rows of a season's inputs: of a match, only its likeliest."""
    return (
        add_figures(effects.join(chosen, IDS, how="semi"), chosen)
        .sort("date", "match_id", "expected_votes", descending=[False, False, True])
        .filter(pl.int_range(pl.len()).over("match_id") < _PLAYERS_A_MATCH)
        .drop("season", "club_key")
    )


def factor_effects(model: Model, split: Split) -> pl.DataFrame:
    """The season's chances, with a column for each factor's effect in votes."""
    effects = fit_and_predict(model, split)
    for factor in dict.fromkeys(feature.factor for feature in split.games.features):
        levelled = predict(model, _level(split.games, factor))["expected_votes"]
        effects = effects.with_columns((pl.col("expected_votes") - levelled).alias(factor))
    return effects


def _level(games: Games, factor: str) -> Games:
    """Give every player in a match the match's mean of a factor's features and raw figures."""
    names = {feature.name for feature in games.features if feature.factor == factor}
    names |= {
        name
        for name, dtype in games.rows.schema.items()
        if dtype.is_float()
        and factor_of(name) == factor
        and (input_of(name) != "result" or name == "margin")
    }
    return replace(games, rows=games.rows.with_columns(pl.col(names).mean().over("match_id")))
