"""The forecast by player, match, club and round."""

from collections.abc import Collection
from dataclasses import replace

import polars as pl

from brownlow_db.forecast.count.simulate import COUNTED_IN, PLACES, Count
from brownlow_db.forecast.count.tallies import TALLIES
from brownlow_db.forecast.features.columns import IDS, WHO
from brownlow_db.forecast.forecast import Forecast

_PLACINGS = ("win", *(f"top{places}" for places in PLACES), "club_leader")
_RANGES = ("low", "high", "projected_votes", "projected_low", "projected_high")
_REASONS_A_MATCH = 5
# Unknown until a vote has been read, and from then 0 for one who has yet to poll.
_READ_SO_FAR = pl.when(pl.col("votes_read").count() > 0).then(pl.col("votes_read").fill_null(0))
# A figure is worth a mention from this size up.
_NOTABLE = {
    "disposals": (1, "disposals"),
    "goals": (2, "goals"),
    "clearances": (7, "clearances"),
    "contested_possessions": (15, "contested possessions"),
    "marks": (10, "marks"),
    "tackles": (8, "tackles"),
    "hitouts": (30, "hit-outs"),
    "coaches_votes": (2, "coaches' votes"),
}


def add_figures(matches: pl.DataFrame, inputs: pl.DataFrame) -> pl.DataFrame:
    """Add the sources' figures that are shown beside a chance: `actual_votes` and a `reason`."""
    actual = pl.col("brownlow_votes").cast(int)
    figures = inputs.select(*IDS, actual_votes=actual, reason=_reason(inputs.columns))
    return matches.join(figures, IDS, how="left", maintain_order="left")


def with_figures(forecast: Forecast, inputs: pl.DataFrame) -> Forecast:
    """The same chances beside the figures of these inputs alone, with a reason in every row."""
    matches = add_figures(forecast.matches.drop("actual_votes", "reason"), inputs)

    def recounted(board: pl.DataFrame, by: str) -> pl.DataFrame:
        totals = matches.group_by(by).agg(_known_sum("actual_votes"))
        joined = board.drop("actual_votes").join(totals, by, how="left", maintain_order="left")
        return joined.select(board.columns)

    players, clubs = recounted(forecast.players, "player_id"), recounted(forecast.clubs, "club_key")
    return replace(forecast, matches=matches, players=players, clubs=clubs)


def by_match(matches: pl.DataFrame) -> pl.DataFrame:
    """`matches` has its tallies and figures. Only each match's top five keep their `reason`."""
    place = pl.col("expected_votes").rank("ordinal", descending=True).over("match_id")
    return (
        matches.with_columns(reason=pl.when(place <= _REASONS_A_MATCH).then("reason"))
        .sort("date", "match_id", place)
        .select(
            *("match_id", "round", "date", *WHO, "opponent", "p1", "p2", "p3"),
            *(*TALLIES, "actual_votes", "reason", "votes_read"),
            is_read=pl.col("votes_read").is_not_null().cast(int),
        )
    )


def _reason(columns: Collection[str]) -> pl.Expr:
    """What stood out in a player's match, such as `34 disposals, 9 clearances, won by 25`."""
    notable = [
        pl.when(pl.col(name) >= least).then(
            pl.format("{} {}", pl.col(name).cast(pl.String).str.strip_suffix(".0"), pl.lit(label))
        )
        for name, (least, label) in _NOTABLE.items()
        if name in columns
    ]
    margin = pl.col("margin").cast(int)
    result = (
        pl.when(margin > 0)
        .then(pl.format("won by {}", margin))
        .when(margin < 0)
        .then(pl.format("lost by {}", -margin))
        .otherwise(pl.lit("drew"))
    )
    return pl.concat_str(*notable, result, separator=", ", ignore_nulls=True)


def by_player(
    matches: pl.DataFrame, future: pl.DataFrame, count: Count, ineligible: Collection[int]
) -> pl.DataFrame:
    names = pl.concat([matches.select(WHO), future.select(WHO)]).unique("player_id", keep="last")
    return (
        _totalled(names, matches, count.players.drop("club_key"), "player_id")
        .with_columns(eligible=(~pl.col("player_id").is_in(list(ineligible))).cast(int))
        .select(
            pl.int_range(1, pl.len() + 1).alias("rank"),
            *(*WHO, "eligible", "games", "expected_votes", *_RANGES, *_PLACINGS),
            *(*TALLIES[1:], "actual_votes", "votes_read"),
        )
    )


def by_club(matches: pl.DataFrame, players: pl.DataFrame, count: Count) -> pl.DataFrame:
    leaders = players.sort("club_leader", descending=True, maintain_order=True)
    names = leaders.unique("club_key", keep="first").select(
        "club", "club_key", leader="player", leader_chance="club_leader"
    )
    return _totalled(names, matches, count.clubs, "club_key").select(
        *("club", "club_key", "expected_votes", *_RANGES, *TALLIES[1:], "actual_votes"),
        *("leader", "leader_chance", "votes_read"),
    )


def by_round(
    matches: pl.DataFrame, future: pl.DataFrame, players: pl.DataFrame, count: Count
) -> pl.DataFrame:
    """Running totals for every player after every round, projected ones included."""
    every = pl.concat([matches, future], how="diagonal_relaxed").with_columns(COUNTED_IN)
    in_round = every.group_by("round", "player_id").agg(
        pl.col(TALLIES).sum(), _known_sum("votes_read")
    )
    is_reached = pl.col("round") <= pl.col("round").filter(pl.col("votes_read").is_not_null()).max()
    projected = pl.col("round").is_in(future["round"].unique().to_list())
    return (
        count.leads.join(in_round, ["round", "player_id"], how="left")
        .join(players.select("player_id", "player", "club"), on="player_id")
        .sort("round")
        .select(
            *("round", "player_id", "player", "club"),
            pl.col("expected_votes").fill_null(0).alias("round_votes"),
            pl.col(TALLIES).fill_null(0).cum_sum().over("player_id"),
            "lead",
            projected=projected.cast(int),
            votes_read=pl.when(is_reached).then(
                pl.col("votes_read").fill_null(0).cum_sum().over("player_id")
            ),
        )
        .sort("round", "expected_votes", "player_id", descending=[False, True, False])
    )


def _totalled(
    names: pl.DataFrame, matches: pl.DataFrame, simulated: pl.DataFrame, by: str
) -> pl.DataFrame:
    totals = matches.group_by(by).agg(
        pl.col(TALLIES).sum(), _known_sum("actual_votes"), _known_sum("votes_read"), games=pl.len()
    )
    return (
        names.join(totals, on=by, how="left")
        .join(simulated, on=by)
        .with_columns(pl.col(*TALLIES, "games").fill_null(0), _READ_SO_FAR)
        .with_columns(projected_votes=pl.col("expected_votes") + pl.col("future_votes"))
        .sort("expected_votes", by, descending=[True, False])
    )


def _known_sum(name: str) -> pl.Expr:
    return pl.when(pl.col(name).count() > 0).then(pl.col(name).sum())
