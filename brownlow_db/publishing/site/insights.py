"""The charts of the insights page."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import polars as pl

from brownlow_db.forecast.insights import study
from brownlow_db.publishing.site import graphics, wording
from brownlow_db.publishing.site.graphics import Bars, Line, LineChart
from brownlow_db.tipping.model import TippingModel

Chart = LineChart | Bars

_STATISTICS = {"coaches_votes": "Coaches' votes", "afl_fantasy_score": "AFL Fantasy score"}
_VOTES = {3: "3 votes", 2: "2 votes", 1: "1 vote"}
_PANEL_HEIGHT = 150
# A figure seen less often than this would only add noise to a line.
_FEWEST_GAMES = 10
_LOWEST_RANK = 10
_MARGIN_BAND, _WIDEST_MARGIN = 12, 96
_ACCURACY_BAND, _WIDEST_ACCURACY = 10, 30


@dataclass(frozen=True)
class Section:
    key: str
    question: str
    summary: str
    charts: list[Chart]


def draw_insights(
    votes: Mapping[str, study.Insight], model: TippingModel, season: int
) -> list[Section]:
    voting = [
        Section(key, question, f"{votes[key].title}. {votes[key].summary}", draw(votes[key].table))
        for key, (question, draw) in _VOTING.items()
        if key in votes
    ]
    return [*voting, *_scoring(model.recent_tips(season), model.recent_shots(season))]


def _by_value(table: pl.DataFrame) -> list[Chart]:
    common = pl.col("games") >= pl.col("games").max().over("statistic").clip(0, _FEWEST_GAMES)
    lines = {f"p{votes}": label for votes, label in _VOTES.items()} | {"any_vote": "Any vote"}
    return _panels(table.filter(common), "value", lines, "{}", "Chance of polling")


def _by_rank(table: pl.DataFrame) -> list[Chart]:
    lines = {f"share_{votes}": label for votes, label in _VOTES.items()}
    rows = table.filter(pl.col("rank") <= _LOWEST_RANK)
    return _panels(rows, "rank", lines, "His rank in the match", "Share of the votes")


def _panels(
    table: pl.DataFrame, across: str, lines: dict[str, str], x_title: str, y_title: str
) -> list[Chart]:
    charts: list[Chart] = []
    for (name,), rows in table.group_by("statistic", maintain_order=True):
        words = _STATISTICS.get(name) or name.replace("_", " ").capitalize()
        shares = [Line(label, (100 * rows[column]).to_list()) for column, label in lines.items()]
        titles = (x_title.format(words), y_title)
        chart = graphics.line_chart(
            shares, rows[across].to_list(), titles, unit="%", reach=100, height=_PANEL_HEIGHT
        )
        charts.append(replace(chart, heading=words))
    return charts


def _by_margin(table: pl.DataFrame) -> list[Chart]:
    def label(low: int, high: int) -> str:
        least, most = sorted((abs(low), abs(high)))
        span = f"{least}\u2013{most}" if least < most else least
        return f"{'Won' if low > 0 else 'Lost'} by {span}" if low else "Drew"

    rows = table.reverse()["margin_from", "margin_to", "votes_a_team"].rows()
    bars = [(label(low, high), votes, wording.number(votes)) for low, high, votes in rows]
    return [Bars(bars, "His side", "Its share of a match's 6 votes")]


def _by_position(table: pl.DataFrame) -> list[Chart]:
    rows = table["position", "votes_a_game"].rows()
    bars = [(name.capitalize(), votes, wording.number(votes, 2)) for name, votes in rows]
    return [Bars(bars, "Position", "Votes a game")]


_VOTING: dict[str, tuple[str, Callable[[pl.DataFrame], list[Chart]]]] = {
    "value": ("What does it take to poll?", _by_value),
    "rank": ("Which statistics pick out the vote-getters?", _by_rank),
    "margin": ("How much does winning matter?", _by_margin),
    "position": ("Is it a midfielder's medal?", _by_position),
}


def _scoring(tips: pl.DataFrame, matches: pl.DataFrame) -> Iterator[Section]:
    if tips.height:
        size, miss = pl.col("result").abs(), (pl.col("margin") - pl.col("result")).abs()
        share = pl.len() / len(tips)
        lines = {"Winning margin": size, "Miss of the tipped margin": miss}
        rerun = " Tips that were not recorded at the time are backtests."
        yield Section(
            "margins",
            "How far apart are the scores?",
            f"Winning margins in {study.span(tips)}, and how far the tipped margin missed."
            + rerun * (1 in tips["is_backtest"]),
            [
                Bars(_bands(tips, size, _MARGIN_BAND, _WIDEST_MARGIN, share), "Margin", "Matches"),
                _by_season(tips, lines, "Points, on average"),
            ],
        )
    if matches.height:
        home, away = (100 * pl.col(f"{s}_goals") / pl.col(f"{s}_shots") for s in ("home", "away"))
        won = ((home - away) * pl.col("result") > 0).mean()
        uneven = matches.filter(home != away)
        bars = _bands(uneven, (home - away).abs(), _ACCURACY_BAND, _WIDEST_ACCURACY, won)
        yield Section(
            "accuracy",
            "Does straight kicking win matches?",
            f"How often the straighter side won in {study.span(matches)}. Accuracy is goals for "
            "every 100 scoring shots.",
            [Bars(bars, "More accurate by", "Matches won")],
        )
        upset = (pl.col("home_shots") - pl.col("away_shots")) * pl.col("result") < 0
        yield Section(
            "fewer-shots",
            "Who wins with fewer shots?",
            f"The side with fewer scoring shots won {matches.select(upset.mean()).item():.0%} of "
            f"the matches of {study.span(matches)}.",
            [_by_season(matches, {"Won with fewer shots": 100 * upset}, "Share of matches", "%")],
        )


def _bands(
    rows: pl.DataFrame, size: pl.Expr, width: int, widest: int, share: pl.Expr
) -> list[tuple[str, float, str]]:
    band = (size // width * width).clip(0, widest).cast(int)
    shares = rows.group_by(band=band).agg(share=share).sort("band").rows()
    return [
        (
            f"{low}\u2013{low + width - 1}" if low < widest else f"{low} or more",
            value,
            wording.chance(value, exact=True),
        )
        for low, value in shares
    ]


def _by_season(
    rows: pl.DataFrame, lines: dict[str, pl.Expr], y_title: str, unit: str = ""
) -> LineChart:
    means = rows.group_by("season").agg(one.mean().alias(name) for name, one in lines.items())
    means = means.sort("season")
    drawn = [Line(name, means[name].to_list()) for name in lines]
    return graphics.line_chart(drawn, means["season"].to_list(), ("Season", y_title), unit=unit)
