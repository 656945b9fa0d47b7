"""Keeping text as text in the files that spreadsheets open."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import polars as pl

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def defuse(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell


def defuse_frame(frame: "pl.DataFrame") -> "pl.DataFrame":
    """`defuse` every cell and heading."""
    import polars as pl

    formula = f"^([{pl.escape_regex(''.join(FORMULA_STARTS))}])"
    texts = pl.col(pl.String).str.replace(formula, "'${1}")
    return frame.with_columns(texts).rename(lambda name: str(defuse(name)))
