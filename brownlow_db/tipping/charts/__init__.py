"""Figures of ratings, tips, kicking and ladder chances. Import it only to draw, as it is slow."""

from collections.abc import Callable

from matplotlib.figure import Figure

from brownlow_db.tipping.charts import seasons, tip_grid
from brownlow_db.tipping.model import TippingModel

CHARTS: dict[str, Callable[[TippingModel, int], Figure]] = {
    "ratings": seasons.ratings_chart,
    "grid": tip_grid.grid_chart,
    "margins": seasons.margins_chart,
    "accuracy": seasons.accuracy_chart,
    "fewer-shots": seasons.fewer_shots_chart,
}
