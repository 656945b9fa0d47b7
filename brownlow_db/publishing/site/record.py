"""How the forecasts and tips have fared, beside baselines that need no model."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

import polars as pl

from brownlow_db.forecast import scoring
from brownlow_db.forecast.insights.voting import shares_by_rank
from brownlow_db.publishing.site.queries import Row
from brownlow_db.results.frozen_forecasts import Frozen
from brownlow_db.results.stored_forecasts import FEWEST_MATCH_VOTES
from brownlow_db.tipping.scores import is_right, score_tips

_MEASURES = (
    *("favourite", "matches", "picked_3", "top10_overlap", "total_rmse", "coverage", "log_loss"),
)
_BASELINES = {"disposals_picked_3": "disposals", "coaches_picked_3": "coaches_votes"}
# A baseline that lacks more of a season's matches than this would not be a fair comparison.
_MOST_LACKING = 0.1


class Count(NamedTuple):
    season: int
    medallists: list[str]
    # The season's inputs to the forecast, with their votes.
    games: pl.DataFrame


@dataclass(frozen=True)
class Record:
    # A row for each count, the latest first.
    counts: pl.DataFrame
    # The tips of recent seasons.
    tips: pl.DataFrame

    def counts_overall(self, is_backtest: int) -> Row | None:
        """A baseline is None unless it has every one of those seasons."""
        if self.counts.is_empty() or is_backtest not in self.counts["is_backtest"]:
            return None
        shares = {
            name: pl.when(pl.col(name).null_count() == 0).then(
                (pl.col(name).cast(float) * pl.col("matches")).sum() / pl.sum("matches")
            )
            for name in ("picked_3", *_BASELINES)
        }
        rows = self.counts.filter(is_backtest=is_backtest)
        return rows.select(seasons=pl.len(), won=pl.sum("favourite_won"), **shares).to_dicts()[0]

    @property
    def tips_by_season(self) -> pl.DataFrame:
        """A season that has both recorded tips and backtests has a row for each."""
        parts = self.tips.drop_nulls("result").partition_by("season", "is_backtest")
        rows = [{"season": part["season"][0], **_score_part(part)} for part in parts]
        return pl.DataFrame(
            sorted(rows, key=lambda row: (-row["season"], row["is_backtest"])),
            infer_schema_length=None,
        )

    def tips_overall(self, is_backtest: int, season: int | None = None) -> Row | None:
        tips = self.tips.drop_nulls("result").filter(is_backtest=is_backtest)
        tips = tips.filter(season=season) if season else tips
        return _score_part(tips) if tips.height else None


def score_counts(
    counts: Iterable[Count], forecast_of: Callable[[int], Frozen | Row | None]
) -> pl.DataFrame:
    """`forecast_of` gives a season's forecast as it stood, or else a backtest's scores."""
    rows = []
    for season, medallists, games in counts:
        if isinstance(made := forecast_of(season), Frozen):
            scores = _score_frozen(made, games) | {"is_backtest": 0}
            rows.append(_count_row(season, scores, made.chances_in(games), medallists))
        elif made:
            rows.append(_count_row(season, made | {"is_backtest": 1}, games, medallists))
    return pl.DataFrame(rows, infer_schema_length=None)


def _score_part(tips: pl.DataFrame) -> Row:
    """The scores of played tips that are all recorded or all backtests."""
    home_side = tips.with_columns(p_home=1).select(is_right().mean()).item()
    scores = score_tips(tips, by_season=False).drop("backtests").row(0, named=True)
    kind = {"is_backtest": tips["is_backtest"][0], "right": tips["correct"].sum()}
    return kind | scores | {"home_tip_rate": home_side}


def _score_frozen(frozen: Frozen, inputs: pl.DataFrame) -> Row:
    """`_MEASURES` for the very totals, ranges and chances that were published."""
    games = inputs.drop_nulls("brownlow_votes")
    polled = games.group_by("player_id").agg(pl.col("player").last(), pl.sum("brownlow_votes"))
    actual = pl.col("brownlow_votes")
    players = frozen.players.join(polled, "player_id").sort(-pl.col("projected_votes"), "player_id")
    tenth = polled["brownlow_votes"].top_k(10).min()
    totals = players.head(scoring.LEADERS).select(
        top10_overlap=(actual.head(10) >= tenth).sum(),
        total_rmse=((pl.col("projected_votes") - actual) ** 2).mean().sqrt(),
        coverage=actual.is_between("projected_low", "projected_high").mean(),
    )
    is_pick = pl.col("p3").rank("ordinal", descending=True).over("match_id") == 1
    matches = frozen.chances_in(games).select(
        matches=pl.col("match_id").n_unique(),
        picked_3=(actual == 3).filter(is_pick).mean(),
        log_loss=-pl.col("p3").clip(FEWEST_MATCH_VOTES).filter(actual == 3).log().mean(),
    )
    favourite = players.sort("win", descending=True, maintain_order=True)["player"].first()
    return {"favourite": favourite} | totals.row(0, named=True) | matches.row(0, named=True)


def _count_row(season: int, scores: Row, games: pl.DataFrame, medallists: list[str]) -> Row:
    """`games` has the inputs of the matches that were scored. Tied players share a pick."""
    row = {"season": season, **{name: scores[name] for name in ("is_backtest", *_MEASURES)}}
    row |= {"medallist": " and ".join(medallists)}
    row |= {"favourite_won": int(scores["favourite"] in medallists)}
    for name, column in _BASELINES.items():
        best = shares_by_rank(games, column).head(1).to_dicts() if column in games.columns else []
        is_fair = best and best[0]["matches"] >= (1 - _MOST_LACKING) * scores["matches"]
        row[name] = best[0]["share_3"] if is_fair else None
    return row
