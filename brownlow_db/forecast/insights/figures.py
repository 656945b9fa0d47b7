"""The figures behind a model's features, and which of them say nearly the same thing."""

import numpy as np
import polars as pl

from brownlow_db.forecast.features.definitions import MATCH_FIGURES
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.insights import drawings
from brownlow_db.forecast.insights.study import Insight, Study, span

_CLOSE_CORRELATION = 0.8
_NEARLY_A_SUM = 0.95
_LEAST_COVERAGE = 0.25
_BY_PREFIX = {
    **{f"{name}_": name for name in sorted(MATCH_FIGURES, key=len, reverse=True)},
    "coaches_": "coaches_votes",
    "named_": "position",
    "ruck_role": "hitouts",
    **dict.fromkeys(("margin_", "won", "club_form"), "margin"),
    "lead_": "quarter_leads",
    "media": "media",
}


def columns_by_figure(games: Games) -> dict[str, list[str]]:
    """Each figure's raw column and all the features made from it, which stand or fall together."""
    figures: dict[str, list[str]] = {}
    for name in games.names:
        fits = (figure for prefix, figure in _BY_PREFIX.items() if name.startswith(prefix))
        figures.setdefault(next(fits, name), []).append(name)
    for figure, columns in figures.items():
        if figure not in columns and games.rows.schema.get(figure, pl.String()).is_numeric():
            columns.append(figure)
    return figures


def overlaps(games: Games) -> pl.DataFrame:
    """For each statistic, its closest twin within matches and how much the others explain."""
    columns = [name for name in MATCH_FIGURES if f"{name}_z" in games.names]
    values = games.rows.select(pl.col(f"{name}_z").alias(name) for name in columns)
    values = _whole_rows(values)
    names = [column.name for column in values if column.n_unique() > 1]
    rows = []
    if len(names) > 1:
        correlations = np.corrcoef(values.select(names).to_numpy().T)
        explained = 1 - 1 / np.linalg.inv(correlations + 1e-9 * np.eye(len(names))).diagonal()
        np.fill_diagonal(correlations, 0)
        for name, own, share in zip(names, correlations, explained.tolist(), strict=True):
            twin = int(np.abs(own).argmax())
            flag = "several together" if share >= _NEARLY_A_SUM else None
            flag = names[twin] if abs(own[twin]) >= _CLOSE_CORRELATION else flag
            rows.append((name, names[twin], float(own[twin]), share, flag))
    schema = {"figure": str, "closest": str, "correlation": float, "explained": float}
    return pl.DataFrame(rows, schema | {"near_duplicate": str}, orient="row")


def _whole_rows(values: pl.DataFrame) -> pl.DataFrame:
    """Rows without gaps, which if filled would pass for sums. The patchiest columns give way."""
    while len(whole := values.drop_nulls()) < _LEAST_COVERAGE * len(values):
        values = values.drop(max(values, key=pl.Series.null_count).name)
    return whole


def flag_duplicates(table: pl.DataFrame, games: Games, on: str = "figure") -> pl.DataFrame:
    """Add `near_duplicate`, judged among the table's own figures."""
    others = [f"{name}_z" for name in MATCH_FIGURES if name not in table[on]]
    flags = overlaps(games.without(others)).select(pl.col("figure").alias(on), "near_duplicate")
    return table.join(flags, on, how="left", maintain_order="left")


def duplicates(study: Study) -> Insight:
    years = study.counted(usual=3)
    games = study.held.games(years, years[-1])
    table = overlaps(games)
    return Insight(
        f"Statistics that repeat one another, {span(games.rows)}",
        "`explained` is the share of a statistic's variance within matches that the others account"
        f" for. It is flagged from {_NEARLY_A_SUM}, or at a correlation of {_CLOSE_CORRELATION}.",
        table.sort("explained", descending=True),
        drawings.bars("figure", ["explained"], "Share explained by the other statistics"),
    )
