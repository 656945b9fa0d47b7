"""Each club's chances of each position, the finals and the premiership."""

import numpy as np
from matplotlib.figure import Figure

from brownlow_db.charts import INK, drawing
from brownlow_db.tipping.season.outlook import Outlook


def ladder_chart(outlook: Outlook) -> Figure:
    table = outlook.table.sort("expected_position", "position")
    size = table.height
    chances = outlook.positions["chance"].to_numpy().reshape(size, size)[table["position"] - 1]
    ladder_is_settled = bool((chances.max(1) == 1).all())
    height = 1.2 + 0.28 * size
    with drawing(f"Ladder chances {outlook.description}", 9, height, fit_labels=False) as figure:
        axes = figure.add_axes((0.2, 0.15 / height, 0.79, 1 - 1.1 / height))
        axes.pcolormesh(np.sqrt(chances), cmap="Blues", vmin=0, vmax=1, edgecolors="white", lw=0.5)
        for row, column in np.argwhere(chances >= 0.095):
            colour = "white" if chances[row, column] > 0.4 else INK
            text = _percent(chances[row, column], is_settled=ladder_is_settled)
            axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", size=7, color=colour)
        for place in range(size):
            axes.text(place + 0.5, -0.25, str(place + 1), ha="center")
            axes.text(-0.2, place + 0.5, table["club"][place], ha="right", va="center")
        axes.text(0, -1.1, "Finishing position (%)")
        step = max(size, 8) / 9
        columns = {"finals": "Finals", "top4": "Top four", "premiership": "Premiers"}
        for number, (column_name, heading) in enumerate(columns.items(), start=1):
            x = size + number * step
            axes.text(x, -0.25, heading, ha="right", size=8)
            for place, chance in enumerate(table[column_name]):
                settled = ladder_is_settled and chance in (0, 1)
                text = "" if chance is None else f"{_percent(chance, settled)}%"
                axes.text(x, place + 0.5, text, ha="right", va="center")
        axes.set(xlim=(0, size + 3 * step), ylim=(size, 0))
        axes.set_axis_off()
    return figure


def _percent(chance: float, is_settled: bool) -> str:
    """Until a race is settled, what no simulation did may still happen."""
    if is_settled or 0.005 < chance < 0.995:
        return f"{100 * chance:.0f}"
    return "<1" if chance < 0.5 else ">99"
