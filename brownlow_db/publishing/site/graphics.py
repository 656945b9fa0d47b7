"""Where the marks of a line chart go. The templates draw them as inline SVG.

Distances across are percentages and those down are pixels, so that a chart fills any width while
its text keeps its size.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

HEIGHT = 260
_LABEL_HEIGHT = 16
_MOST_TICKS = 5


class Line(NamedTuple):
    label: str
    player_id: int
    values: Sequence[float]


class DrawnLine(NamedTuple):
    line: Line
    known: str
    projected: str
    label_y: float


class LineChart(NamedTuple):
    lines: list[DrawnLine]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    # Where the projection begins, if there is one.
    projected_from: float | None
    unit: str
    height: int = HEIGHT


def line_chart(
    lines: Sequence[Line], x_labels: Sequence[str], known: int | None = None, unit: str = ""
) -> LineChart:
    """Each line has a value for each label, and all after the first `known` are projected."""
    known = len(x_labels) if known is None else max(known, 1)
    lines = [line for line in lines if line.values]
    highest = max((max(line.values) for line in lines), default=0)
    step = _round_step(highest / _MOST_TICKS)
    steps = max(math.ceil(highest / step), 1)

    def across(index: int) -> float:
        return round(100 * index / max(len(x_labels) - 1, 1), 2)

    def down(value: float) -> float:
        return round(HEIGHT * (1 - value / (step * steps)), 1)

    drawn = []
    for line, y in zip(lines, _spread([down(one.values[-1]) for one in lines]), strict=True):
        points = [f"{across(at)},{down(value)}" for at, value in enumerate(line.values)]
        # A repeated point draws a dot, so that the first round shows.
        solid = " ".join([points[0], *points[:known]])
        drawn.append(DrawnLine(line, solid, " ".join(points[known - 1 :]), y))
    every = max(math.ceil(len(x_labels) / (_MOST_TICKS if unit else 2 * _MOST_TICKS - 2)), 1)
    ticked = range((len(x_labels) - 1) % every, len(x_labels), every)
    return LineChart(
        drawn,
        [(across(at), x_labels[at]) for at in ticked],
        [(down(step * at), f"{step * at:g}{unit}") for at in range(steps + 1)],
        across(known - 1) if known < len(x_labels) else None,
        unit,
    )


def sparkline(values: Sequence[float], low: float, high: float) -> str:
    """Points in a box 100 wide and 24 high."""
    last, span = max(len(values) - 1, 1), (high - low) or 1
    return " ".join(
        f"{100 * at / last:.1f},{24 * (high - value) / span:.1f}" for at, value in enumerate(values)
    )


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(max(least, 0.1)))
    return next(size * power for size in (1, 2, 5, 10) if size * power >= least)


def _spread(wanted: Sequence[float]) -> list[float]:
    """Move labels apart, in their order, as little as keeps them legible and inside the chart."""
    order = sorted(range(len(wanted)), key=lambda at: wanted[at])
    placed, above = list(wanted), -math.inf
    for rank, at in enumerate(order):
        lowest = HEIGHT - _LABEL_HEIGHT * (len(order) - 1 - rank)
        above = placed[at] = min(max(wanted[at], above + _LABEL_HEIGHT), lowest)
    return placed
