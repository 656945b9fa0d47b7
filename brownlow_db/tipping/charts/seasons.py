"""Ratings, margins and kicking over several seasons."""

import numpy as np
import polars as pl
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from brownlow_db.charts import BLUE, GREY, ORANGE, PALE, RED, drawing
from brownlow_db.seasons import describe_seasons
from brownlow_db.tipping.model import TippingModel
from brownlow_db.tipping.ratings.elo import AVERAGE

_RATED_SEASONS = 4
_PANELS_ACROSS = 3


def ratings_chart(model: TippingModel, season: int) -> Figure:
    """A panel for each club, best first. They share one set of axes, which is far quicker."""
    clubs = model.ratings(season)["club_key", "club", "rating"].rows()
    history = model.rating_history(range(season - _RATED_SEASONS + 1, season + 1))
    history = history.with_columns(step=pl.struct("season", "round").rank("dense") - 1)
    steps = max(history["step"][-1], 1)
    starts = history.group_by("season").agg(pl.col("step").min()).sort("season").rows()
    reach = max(np.abs(history["rating"].to_numpy() - AVERAGE).max(), 100)
    down = -(-len(clubs) // _PANELS_ACROSS)

    height = 0.7 + 1.15 * down
    with drawing(f"Ratings, {_span(history)}", 9, height, fit_labels=False) as figure:
        axes = figure.add_axes((0.01, 0.1 / height, 0.98, 1 - 0.65 / height))
        figure.text(0.01, 1 - 0.42 / height, f"The level line is the average, {AVERAGE:.0f}.")
        guides: list[list[tuple[float, float]]] = []
        lines = []
        for place, (key, club, rating) in enumerate(clubs):
            left, middle = place % _PANELS_ACROSS, -(place // _PANELS_ACROSS)
            own = history.filter(club_key=key)
            across = left + 0.92 * own["step"].to_numpy() / steps
            up = middle + 0.4 * (own["rating"].to_numpy() - AVERAGE) / reach
            lines.append(np.column_stack([across, up]))
            guides.append([(left, middle), (left + 0.92, middle)])
            axes.text(left, middle + 0.38, f"{club}  {rating:.0f}", fontweight="bold")
            for year, step in starts:
                x = left + 0.92 * step / steps
                guides.append([(x, middle - 0.33), (x, middle + 0.33)])
                if place >= len(clubs) - _PANELS_ACROSS:
                    axes.text(x, middle - 0.48, str(year), color=GREY, fontsize=8)
        axes.add_collection(LineCollection(guides, colors=PALE, linewidths=1))
        axes.add_collection(LineCollection(lines, colors=BLUE, linewidths=1.3))
        axes.set(xlim=(0, _PANELS_ACROSS), ylim=(0.5 - down, 0.5))
        axes.set_axis_off()
    return figure


def margins_chart(model: TippingModel, season: int) -> Figure:
    tips = model.recent_tips(season)
    with drawing(f"Margins, {_span(tips)}", 9, 3.8, fit_labels=False) as figure:
        spread, errors = _two_panels(figure)
        sizes = np.minimum(tips["result"].abs().to_numpy(), 120)
        shares = np.full(len(sizes), 100 / max(len(sizes), 1))
        spread.hist(sizes, bins=range(0, 133, 12), weights=shares, rwidth=0.9)
        spread.set(title="Winning margins", xlabel="Points", ylabel="Share of matches (%)")
        spread.set_xticks(range(0, 121, 24), [*map(str, range(0, 120, 24)), "120+"])
        misses = {
            (name, colour): tips.select("season", (pl.col(column) - pl.col("result")).abs())
            for name, colour, column in (
                ("Model", BLUE, "margin"),
                ("Bookmakers", ORANGE, "bookmaker_margin"),
            )
        }
        _boxes_by_season(errors, misses)
        errors.set(title="How far the tipped margin missed", ylabel="Points")
    return figure


def accuracy_chart(model: TippingModel, season: int) -> Figure:
    matches = model.recent_shots(season).filter(pl.col("result") != 0)
    home, away = (100 * pl.col(f"{s}_goals") / pl.col(f"{s}_shots") for s in ("home", "away"))
    edge = (home - away) * pl.col("result").sign()
    title = f"Kicking accuracy and the result, {_span(matches)}"
    with drawing(title, 9, 3.8, fit_labels=False) as figure:
        axes = figure.add_axes((0.08, 0.1, 0.9, 0.72))
        axes.axhline(0, color=GREY, linewidth=0.8)
        _boxes_by_season(
            axes,
            {
                ("Winners", BLUE): matches.select("season", edge),
                ("Losers", ORANGE): matches.select("season", -edge),
            },
        )
        axes.set(
            title="Share of scoring shots that were goals, less the opponent's",
            ylabel="Percentage points",
        )
    return figure


def fewer_shots_chart(model: TippingModel, season: int) -> Figure:
    matches = model.recent_shots(season).with_columns(
        shots=100 * pl.col("home_shots") / (pl.col("home_shots") + pl.col("away_shots")),
        points=100 * pl.col("home_score") / (pl.col("home_score") + pl.col("away_score")),
        upset=(pl.col("home_shots") - pl.col("away_shots")) * pl.col("result") < 0,
    )
    latest = matches.filter(pl.col("season") == pl.col("season").max())
    title = f"Wins with fewer scoring shots, {_span(matches)}"
    with drawing(title, 9, 3.8, fit_labels=False) as figure:
        shares, counts = _two_panels(figure)
        shares.axhline(50, color=PALE, zorder=0)
        shares.axvline(50, color=PALE, zorder=0)
        for upset, colour, name in ((False, GREY, None), (True, RED, "Won with fewer shots")):
            points = latest.filter(upset=upset)
            shares.plot(points["shots"], points["points"], ".", color=colour, label=name)
        shares.legend(loc="lower right")
        shares.set(
            title=f"The home club's shares, {_span(latest)}",
            xlabel="Scoring shots (%)",
            ylabel="Points (%)",
        )
        by_season = matches.group_by("season").agg(pl.col("upset").mean() * 100).sort("season")
        counts.bar(by_season["season"], by_season["upset"], color=RED)
        counts.set_xticks(by_season["season"].to_list())
        counts.set(title="How often it happens", ylabel="Share of matches (%)")
    return figure


def _span(frame: pl.DataFrame) -> str:
    return describe_seasons(frame["season"].unique()) or "with no matches to show"


def _two_panels(figure: Figure) -> tuple[Axes, Axes]:
    return figure.add_axes((0.07, 0.13, 0.32, 0.69)), figure.add_axes((0.47, 0.13, 0.52, 0.69))


def _boxes_by_season(axes: Axes, groups: dict[tuple[str, str], pl.DataFrame]) -> None:
    """Median, quartiles and outer tenths of each named, coloured frame of seasons and values."""
    groups = {key: rows for key, frame in groups.items() if (rows := frame.drop_nulls()).height}
    seasons: set[int] = set()
    for number, ((name, colour), frame) in enumerate(groups.items()):
        value = pl.col(frame.columns[1])
        quantiles = {str(q): value.quantile(q, "linear") for q in (0.1, 0.25, 0.5, 0.75, 0.9)}
        years, low, first, median, third, high = (
            frame.group_by("season").agg(**quantiles).sort("season").to_numpy().T
        )
        across = years + 0.32 * (number - (len(groups) - 1) / 2)
        axes.vlines(across, low, high, colors=colour, linewidth=1)
        axes.vlines(across, first, third, colors=colour, linewidth=8, label=name)
        axes.plot(across, median, "_", color="white", markersize=8, markeredgewidth=1.5)
        seasons |= {*years.astype(int).tolist()}
    axes.set_xticks(sorted(seasons))
    if groups:
        axes.set_xlim(min(seasons) - 0.6, max(seasons) + 0.6)
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1.06), ncols=2, borderaxespad=0)
