"""A season game by game: the result, the model's tip and the bookmakers'."""

import polars as pl
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from brownlow_db.charts import BLUE, INK, ORANGE, RED, drawing
from brownlow_db.tipping.model import TippingModel
from brownlow_db.tipping.scores import is_right

_FILLS = {1: "#dcefe7", 0: "#f9d9c4", None: "#f3f4f6"}
_BARS = {"result": INK, "margin": BLUE, "bookmaker_margin": ORANGE}
_LONGEST_BAR = 60
_HALF_BOX = 0.44

Corners = list[tuple[float, float]]


def grid_chart(model: TippingModel, season: int) -> Figure:
    tips = model.tips(season).with_columns(bookmaker_correct=is_right("bookmaker_p_home"))
    # A column for each week as it was played, and a second if a club played twice in it.
    weeks = tips.join(
        model.matches["match_id", "round_played"], on="match_id", maintain_order="left"
    )
    sides = pl.concat(
        weeks.select(
            "round_played", "date", "correct", "bookmaker_correct", pl.col(*_BARS) * sign, club=side
        )
        for side, sign in (("home", 1), ("away", -1))
    ).sort("round_played", "date")
    sides = sides.with_columns(turn=pl.int_range(pl.len()).over("round_played", "club"))
    sides = sides.with_columns(column=pl.struct("round_played", "turn").rank("dense") - 1)
    clubs = sorted({*sides["club"]})
    columns = dict(sides["column", "round_played"].rows())

    boxes, fills, edges, bars, colours = [], [], [], [], []
    for game in sides.iter_rows(named=True):
        x, y = game["column"], -clubs.index(game["club"])
        boxes.append(_box(x - _HALF_BOX, y - _HALF_BOX, 2 * _HALF_BOX, 2 * _HALF_BOX))
        fills.append(_FILLS[game["correct"]])
        edges.append(RED if game["bookmaker_correct"] is False else "none")
        for place, (name, colour) in enumerate(_BARS.items()):
            if game[name] is not None:
                length = max(-1, min(1, game[name] / _LONGEST_BAR)) * _HALF_BOX
                bars.append(_box(x - 0.33 + 0.23 * place, y, 0.2, length))
                colours.append(colour)

    key = [
        Patch(facecolor=_FILLS[1], label="Right tip"),
        Patch(facecolor=_FILLS[0], label="Wrong tip"),
        Patch(facecolor=INK, label="Club's margin"),
        Patch(facecolor=BLUE, label="Model's margin"),
    ]
    if tips["bookmaker_p_home"].count() or tips["bookmaker_margin"].count():
        key.append(Patch(facecolor=ORANGE, label="Bookmakers' line"))
        key.append(Patch(facecolor="none", edgecolor=RED, label="Bookmakers wrong"))
    title = f"{season} game by game"
    if decided := tips["correct"].count():
        title += f": {tips['correct'].sum()} right tips from {decided}"

    height = 1.2 + 0.33 * len(clubs)
    with drawing(title, 11, height, fit_labels=False) as figure:
        axes = figure.add_axes((0.16, 0.45 / height, 0.83, 1 - 1.1 / height))
        axes.add_collection(PolyCollection(boxes, facecolors=fills, edgecolors=edges))
        axes.add_collection(PolyCollection(bars, facecolors=colours, linewidths=0))
        for column, number in columns.items():
            axes.text(column, 0.65, str(number), ha="center", size=8)
        for row, club in enumerate(clubs):
            axes.text(-0.65, -row, club, ha="right", va="center")
        axes.text(-0.65, 0.65, "Round", ha="right", size=8)
        axes.set(xlim=(-0.5, max(len(columns), 18) - 0.5), ylim=(0.5 - len(clubs), 0.5))
        axes.set_axis_off()
        figure.legend(handles=key, loc="lower center", ncols=len(key))
    return figure


def _box(left: float, bottom: float, width: float, height: float) -> Corners:
    right, top = left + width, bottom + height
    return [(left, bottom), (right, bottom), (right, top), (left, top)]
