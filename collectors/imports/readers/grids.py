"""Finding the table in rows of text: its separator, its header, and the rows that hold data."""

import csv
import io
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import polars as pl

from brownlow_db.collectors.imports.readers.headings import heading_key, meaning_of
from brownlow_db.collectors.imports.readers.limits import MOST_COLUMNS, check_size
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.errors import ParseError

if TYPE_CHECKING:
    from _csv import Reader

SEARCHED_ROWS = 30
_SEPARATORS = ",;\t|"
_CELLS_AT_ONCE = 500_000
_FOOTERS = ("total", "totals", "grandtotal", "sum", "average")
_IDENTIFYING = ("date", "player", "surname")
_NUMBER = re.compile(r"[\d.,]*|\W*")


class Fit(NamedTuple):
    """How much a row looks like the header."""

    known: int
    filled: int


def known_headings(row: Sequence[str | None], keys: frozenset[str]) -> set[str]:
    """The keys of those of its cells that some layout reads."""
    cells = (heading_key(cell) for cell in row[: MOST_COLUMNS + 1] if cell and cell.strip())
    return {key for key in cells if key in keys or meaning_of(key)}


def find_header(rows: Sequence[Sequence[str | None]], keys: frozenset[str]) -> tuple[Fit, int]:
    """The place of the first row with most known headings, or else with most cells."""
    fits = []
    for row in rows:
        filled = sum(bool(cell and cell.strip()) for cell in row[: MOST_COLUMNS + 1])
        # One known word alone in its row is likelier to be a title.
        is_title = filled <= 1 and len(keys) != 1
        fits.append(Fit(0 if is_title else len(known_headings(row, keys)), filled))
    best = max(fits, default=Fit(0, 0))
    return best, fits.index(best) if fits else 0


def read_delimited(body: bytes, keys: frozenset[str]) -> Table:
    with suppress(UnicodeError):
        if b"\0" not in body:
            return _read_delimited(body, keys)
    raise ParseError('it is not UTF-8 text, Parquet or a workbook. Save it as "CSV UTF-8" or xlsx.')


def table_below(header: Sequence[str | None], grid: pl.DataFrame, rows: pl.Series) -> Table:
    """Drop what is not data: empty rows, the header again, comments, and a closing total."""
    headings = [(heading or "").strip() for heading in header]
    cells = [pl.col(name).cast(pl.String).str.strip_chars().fill_null("") for name in grid.columns]
    # Only rows whose first named cell is odd need a look at the rest.
    first = next((place for place, heading in enumerate(headings) if heading), 0)
    lead = cells[first]
    odd = (lead == "") | (lead == headings[first]) | lead.str.starts_with("#")
    odd |= pl.int_range(grid.height) >= grid.height - SEARCHED_ROWS
    suspects = grid.with_row_index("place").filter(odd).select("place", *cells).rows()
    dropped = [place for place, *row in suspects if _is_not_data(row, headings)]
    # A first column without a heading holds a data frame's row numbers.
    named = [name or f"(no heading {n + 1})" * (n > 0) for n, name in enumerate(headings)]
    table = Table(grid, rows, named)
    return table.where(~pl.int_range(grid.height, eager=True).is_in(dropped)) if dropped else table


def _is_not_data(row: list[str], headings: list[str]) -> bool:
    filled = [cell for cell in row if cell]
    if not filled or row == headings or filled[0].startswith(("# ", "```")):
        return True
    words = [cell for cell in (filled[:1] if row[0] else filled) if heading_key(cell) in _FOOTERS]
    # A row that names a player or a day is data, in which `Average` may be a verdict.
    return bool(words) and not any(
        meaning_of(heading) in _IDENTIFYING and cell not in words and not _NUMBER.fullmatch(cell)
        for heading, cell in zip(headings, row, strict=True)
    )


def _records(body: bytes, separator: str) -> "Reader":
    text = io.TextIOWrapper(io.BytesIO(body), encoding="utf-8-sig", newline="")
    return csv.reader(text, delimiter=separator, skipinitialspace=True)


def _opening_rows(body: bytes, separator: str) -> list[list[str]]:
    try:
        return list(islice(_records(body, separator), SEARCHED_ROWS))
    except csv.Error:
        return []


def _read_delimited(body: bytes, keys: frozenset[str]) -> Table:
    openings = {separator: _opening_rows(body, separator) for separator in _SEPARATORS}
    separator = max(openings, key=lambda separator: find_header(openings[separator], keys)[0])
    fit, place = find_header(openings[separator], keys)
    if not fit.filled:
        raise ParseError("it is empty, or holds no table. Check that it was saved whole.")
    header = openings[separator][place]
    if len(header) > MOST_COLUMNS:
        raise ParseError(f"it is over the limit of {MOST_COLUMNS} columns. Remove some.")
    lines = max(body.count(b"\n"), body.count(b"\r"))
    check_size(lines, lines * len(header))
    reader = _records(body, separator)
    records = islice(reader, place + 1, None)
    chunks = [pl.DataFrame(schema={str(n): pl.Categorical() for n in range(len(header))})]
    row = place + 2
    short_rows = []
    try:
        while chunk := list(islice(records, _CELLS_AT_ONCE // len(header))):
            spans_lines = reader.line_num >= row + len(chunk)
            for offset, cells in enumerate(chunk):
                if spans_lines and _swallows_rows(cells, separator, len(header)):
                    raise ParseError(f"a quote is left open in row {row + offset}. Close it.")
                if len(cells) != len(header):
                    short_rows += [row + offset] * (1 < len(cells) < len(header))
                    chunk[offset] = _squared(cells, len(header), row + offset)
            columns = {str(n): cells for n, cells in enumerate(zip(*chunk, strict=True))}
            # Categories keep a century of player rows to a quarter of the memory.
            chunks.append(pl.DataFrame(columns).cast(pl.Categorical))
            row += len(chunk)
    except csv.Error as error:
        raise ParseError(f"a quote is left open at or after row {row}. Close it.") from error
    # Some programs leave off empty cells, but not from the last row alone and with no line end.
    if short_rows == [row - 1] and row - place > 4 and not body.endswith((b"\n", b"\r")):
        raise ParseError(f"it is cut off in row {row - 1}. Save or download it again.")
    grid = pl.concat(chunks, rechunk=True)
    return table_below(header, grid, pl.int_range(place + 2, row, eager=True))


def _swallows_rows(cells: list[str], separator: str, width: int) -> bool:
    lines = (line for cell in cells for line in cell.splitlines()[1:])
    return any(line.count(separator) == width - 1 for line in lines)


def _squared(cells: list[str], width: int, row: int) -> list[str]:
    if any(cell.strip() for cell in cells[width:]) and not cells[0].startswith("# "):
        raise ParseError(
            f"row {row} has {len(cells)} cells under {width} headings. "
            "Put quotes around a value that holds the separator."
        )
    return cells[:width] + [""] * (width - len(cells))
