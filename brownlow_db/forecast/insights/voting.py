"""Who has polled: by a statistic's value, by rank in the match, by margin and by position."""

import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.features.definitions import MATCH_FIGURES
from brownlow_db.forecast.insights import drawings
from brownlow_db.forecast.insights.study import Insight, Study, span

USUAL_STATISTICS = (
    *("disposals", "goals", "coaches_votes", "afl_fantasy_score", "contested_possessions"),
    *("clearances", "supercoach_score", "kicks", "handballs", "marks", "hitouts", "tackles"),
    *("inside_fifties", "contested_marks", "goal_assists"),
)
# Wide scales are counted in bands of this many.
_BANDS = {
    "afl_fantasy_score": 10,
    "supercoach_score": 10,
    "metres_gained": 50,
    "hitouts": 5,
    "time_on_ground_percentage": 5,
}
_MARGIN_BAND = 12
_WIDEST_MARGIN = 8 * _MARGIN_BAND
_POSITIONS = {
    "centre and on the ball": ("C", "R", "RR"),
    "wing": ("WL", "WR"),
    "ruck": ("RK",),
    "key forward": ("FF", "CHF"),
    "other forward": ("FPL", "FPR", "HFFL", "HFFR"),
    "key back": ("FB", "CHB"),
    "other back": ("BPL", "BPR", "HBFL", "HBFR"),
    "bench": ("INT", "SUB"),
}
_VOTES = pl.col("brownlow_votes")
_MATCHES = (_VOTES == 3).sum()
_SHARES = {n: f"share_{n}" for n in (3, 2, 1)}
_GIVEN = {column: _VOTES.eq(n).sum() for n, column in _SHARES.items()}
_AS_SHARES = pl.col(list(_GIVEN)) / pl.col(list(_GIVEN)).sum()


def summary(study: Study) -> Insight:
    games = study.games()
    rows = []
    for name in _statistics(study, games):
        fifth = shares_by_rank(games, name).filter(pl.col("rank") <= 5).tail(1)
        rows.append(fifth.select("matches", *_SHARES.values(), who=pl.lit(f"top five for {name}")))
    for who, side in (("winning", 1), ("losing", -1)):
        shares = _means_by_vote(pl.col("margin").sign() == side)
        rows.append(games.select(matches=_MATCHES, **shares, who=pl.lit(f"the {who} side")))
    table = pl.concat(rows, how="vertical_relaxed").select("who", pl.exclude("who"))
    return Insight(
        f"Where the votes go, {span(games)}",
        "The share of all 3s, 2s and 1s that went to each group of players.",
        table.sort("share_3", descending=True, maintain_order=True),
        drawings.bars("who", _SHARES.values(), "Share of the votes"),
    )


def by_value(study: Study) -> Insight:
    games = study.games()
    chances = {f"p{n}": _VOTES.eq(n).mean() for n in (3, 2, 1)}
    table = pl.concat(
        games.select(name, _VOTES)
        .drop_nulls()
        .group_by(value=(pl.col(name) // _BANDS.get(name, 1)).cast(int) * _BANDS.get(name, 1))
        .agg(games=pl.len(), **chances, any_vote=(_VOTES > 0).mean())
        .select(pl.lit(name).alias("statistic"), pl.all())
        .sort("value")
        for name in _statistics(study, games)
    )
    return Insight(
        f"The chance of polling by each statistic, {span(games)}",
        "How often a player with that figure got 3, 2, 1 or any votes.",
        table,
        drawings.chances_by_value,
    )


def by_rank(study: Study) -> Insight:
    games = study.games()
    return Insight(
        f"Votes by rank in the match, {span(games)}",
        "The share of 3s, 2s and 1s that went to players ranked this high or higher in their"
        " match. Tied players share their places.",
        pl.concat(shares_by_rank(games, name) for name in _statistics(study, games)),
        drawings.shares_by_rank,
    )


def by_margin(study: Study) -> Insight:
    games = study.games()
    size = pl.col("margin").abs()
    band = (size.clip(0, _WIDEST_MARGIN + 1) / _MARGIN_BAND).ceil() * pl.col("margin").sign()
    table = (
        games.group_by(band=band.cast(int))
        .agg(
            margin_from=pl.col("margin").min().cast(int),
            margin_to=pl.col("margin").max().cast(int),
            teams=pl.struct("match_id", "club_key").n_unique(),
            votes=_VOTES.sum(),
            **_GIVEN,
        )
        .sort("band")
        .with_columns(_AS_SHARES)
        .select(
            *("margin_from", "margin_to", "teams"),
            (pl.col("votes").cast(float) / pl.col("teams")).alias("votes_a_team"),
            *_GIVEN,
            *(pl.col(name).cum_sum().alias(f"cumulative_{n}") for n, name in _SHARES.items()),
        )
    )
    lost = games.filter(brownlow_votes=3).select((pl.col("margin") < 0).mean()).item()
    return Insight(
        f"Votes by margin, {span(games)}",
        f"The losing side had {lost:.0%} of the three-vote games. Margins are the player's own.",
        table,
        drawings.shares_by_margin,
    )


def by_position(study: Study) -> Insight:
    games = study.games()
    if "position" not in games.columns or not games["position"].count():
        raise BrownlowError(
            f"The warehouse has no named positions for {span(games)}. Choose other seasons, run"
            " `brownlow-db sync --source afl`, or import fitzRoy's Fryzigg table."
        )
    games = games.drop_nulls("position")
    groups = {code: group for group, codes in _POSITIONS.items() for code in codes}
    table = (
        games.group_by(pl.col("position").replace(groups))
        .agg(games=pl.len(), votes_a_game=_VOTES.cast(float).mean(), **_GIVEN)
        .with_columns(_AS_SHARES)
        .sort("votes_a_game", "position", descending=True)
    )
    return Insight(
        f"Votes by position, {span(games)}",
        "By where he was named on the team sheet, which is not always where he played.",
        table,
        drawings.bars("position", ["votes_a_game"], "Votes a game"),
    )


def _means_by_vote(value: pl.Expr) -> dict[str, pl.Expr]:
    return {column: value.filter(_VOTES.eq(n)).mean() for n, column in _SHARES.items()}


def _statistics(study: Study, games: pl.DataFrame) -> list[str]:
    known = [name for name in MATCH_FIGURES if name in games.columns and games[name].count()]
    if names := study.chosen(known, USUAL_STATISTICS):
        return names
    raise BrownlowError(f"The warehouse has no statistics for {span(games)}. Choose other seasons.")


def shares_by_rank(games: pl.DataFrame, name: str) -> pl.DataFrame:
    figure = pl.col(name)
    # A rank means little unless the pollers and most of their rivals have the figure.
    comparable = (figure.is_not_null().mean() > 0.5) & (figure.filter(_VOTES > 0).count() == 3)
    pollers = (
        games.lazy()
        .select("match_id", _VOTES, name)
        .filter(comparable.over("match_id"))
        .with_columns(
            figure.rank(tie, descending=True).over("match_id").cast(int).alias(tie)
            for tie in ("min", "max")
        )
        .filter(_VOTES > 0)
        .collect()
    )
    ranks = pollers.select(rank=pl.int_range(1, pl.col("max").max().fill_null(0) + 1))
    within = (pl.col("rank") - pl.col("min") + 1) / (pl.col("max") - pl.col("min") + 1)
    return (
        pollers.select(_VOTES, "min", "max")
        .join(ranks, how="cross")
        .group_by("rank")
        .agg(matches=_MATCHES, **_means_by_vote(within.clip(0, 1)))
        .select(pl.lit(name).alias("statistic"), pl.all())
        .sort("rank")
    )
