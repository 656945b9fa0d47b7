"""The charts of the insights. Each is drawn from its title and its table alone."""

from collections.abc import Callable, Iterable
from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from brownlow_db.charts import BLUE, GREEN, GREY, INK, ORANGE, PALETTE, drawing

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_VOTES = {3: ("3 votes", BLUE), 2: ("2 votes", ORANGE), 1: ("1 vote", GREEN)}
_SPELLINGS = {
    **{f"share_{votes}": label for votes, (label, _) in _VOTES.items()},
    "afl_fantasy": "AFL Fantasy",
    "supercoach": "SuperCoach",
    "coaches_votes": "coaches' votes",
    "fifties": "50s",
    "_": " ",
}
_PANELS_ACROSS = 3
_MOST_BARS = 24
# A value seen less often than this is in the table, but would only add noise to a line.
_FEWEST_GAMES = 10


def chances_by_value(title: str, table: pl.DataFrame) -> "Figure":
    lines = {"any_vote": ("Any vote", INK)} | {f"p{n}": look for n, look in _VOTES.items()}
    common = pl.col("games") >= pl.col("games").max().over("statistic").clip(0, _FEWEST_GAMES)
    return _panels(title, table.filter(common), "value", lines)


def shares_by_rank(title: str, table: pl.DataFrame) -> "Figure":
    return _panels(title, table, "rank", {f"share_{n}": look for n, look in _VOTES.items()})


def shares_by_margin(title: str, table: pl.DataFrame) -> "Figure":
    with drawing(title, 8, 3.6, fit_labels=False) as figure:
        axes = figure.add_axes((0.08, 0.14, 0.9, 0.74))
        for votes, (label, colour) in _VOTES.items():
            axes.plot(table["margin_to"], table[f"cumulative_{votes}"], color=colour, label=label)
        axes.axvline(0, color=GREY, linewidth=0.8)
        axes.set(xlabel="His side's margin, up to", ylabel="Share of the votes", xlim=(-100, 100))
        _percent_scale(axes)
        axes.legend()
    return figure


def bars(
    label: str, columns: Iterable[str], unit: str, both_ends: bool = False
) -> Callable[[str, pl.DataFrame], "Figure"]:
    """Draws a table's first rows, or its first and last, with a bar for each of `columns`."""
    names = list(columns)

    def draw(title: str, table: pl.DataFrame) -> "Figure":
        rows = (ends(table, _MOST_BARS // 2) if both_ends else table.head(_MOST_BARS)).fill_null(0)
        height = 1.1 + len(rows) * (0.14 + 0.08 * len(names))
        with drawing(title, 8, height, fit_labels=False) as figure:
            axes = figure.add_axes((0.3, 0.55 / height, 0.67, 1 - 0.95 / height))
            thickness = 0.8 / len(names)
            for at, name in enumerate(names):
                places = np.arange(len(rows)) + thickness * (at + 0.5) - 0.4
                axes.barh(places, rows[name], thickness, label=_words(name))
            axes.set_yticks(range(len(rows)), list(map(_words, rows[label])))
            axes.set(xlabel=unit, ylim=(len(rows) - 0.4, -0.6))
            axes.grid(axis="x")
            if len(names) > 1:
                axes.legend(loc="lower right")
        return figure

    return draw


def ranges(title: str, table: pl.DataFrame) -> "Figure":
    rows = table.head(_MOST_BARS)
    with drawing(title, 8, 1.1 + 0.22 * len(rows)) as figure:
        axes = figure.subplots()
        axes.hlines(range(len(rows)), rows["lowest"], rows["highest"], color=GREY)
        axes.plot(rows["expected_votes"], range(len(rows)), "o")
        axes.set_yticks(range(len(rows)), rows["player"])
        axes.set(xlabel="The mean, lowest and highest total", ylim=(len(rows) - 0.4, -0.6))
        axes.grid(axis="x")
    return figure


def accuracy_by_season(title: str, table: pl.DataFrame) -> "Figure":
    models = table.partition_by("model")
    with drawing(title, 9, 4.5) as figure:
        axes = figure.subplots()
        for at, (rows, colour, marker) in enumerate(zip(models, cycle(PALETTE), cycle("osD^v"))):
            across = rows["season"] + 0.7 * ((at + 0.5) / len(models) - 0.5)
            axes.plot(across, 100 * rows["picked_3"], marker, color=colour, label=rows["model"][0])
        seasons = table["season"].unique().sort()
        axes.set_xticks(seasons.gather_every(1 + len(seasons) // 16))
        axes.set_ylabel("Three-vote games named (%)")
        axes.grid(axis="y")
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))
    return figure


def ends(table: pl.DataFrame, each: int) -> pl.DataFrame:
    return table if len(table) <= 2 * each else pl.concat([table.head(each), table.tail(each)])


def _panels(
    title: str, table: pl.DataFrame, across: str, lines: dict[str, tuple[str, str]]
) -> "Figure":
    parts = table.partition_by("statistic")
    wide = min(len(parts), _PANELS_ACROSS)
    down = -(-len(parts) // wide)
    height = 0.9 + down * (2.1 if wide > 1 else 3.5)
    with drawing(title, 9, height, fit_labels=False) as figure:
        margins = {"left": 0.06, "right": 0.99, "top": 1 - 0.9 / height, "bottom": 0.3 / height}
        grid = figure.add_gridspec(down, wide, hspace=0.35, wspace=0.2, **margins)
        for at, rows in enumerate(parts):
            axes = figure.add_subplot(grid[at])
            for column, (label, colour) in lines.items():
                axes.plot(rows[across], rows[column], color=colour, label=label)
            # A fixed place for the title spares matplotlib from measuring every label.
            axes.set_title(_words(rows["statistic"][0]), y=1)
            axes.locator_params(axis="x", nbins=5, integer=True)
            _percent_scale(axes)
        place = (0, 1 - 0.28 / height)
        figure.legend(handles=axes.lines, loc="upper left", bbox_to_anchor=place, ncols=len(lines))
    return figure


def _percent_scale(axes: "Axes") -> None:
    axes.set_yticks((0, 0.5, 1), ("0%", "50%", "100%"))
    axes.set_ylim(0, 1.02)
    axes.grid(axis="y")


def _words(name: str) -> str:
    for part, words in _SPELLINGS.items():
        name = name.replace(part, words)
    return name[:1].upper() + name[1:]
