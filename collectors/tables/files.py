"""The one reader of the tables that users bring: CSV, TSV, Parquet, xlsx and RDS."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import fastexcel
import polars as pl

from brownlow_db.collectors.tables.grids import (
    SEARCHED_ROWS,
    Fit,
    check_size,
    find_header,
    read_delimited,
    table_below,
)
from brownlow_db.collectors.tables.table import Table, heading_key
from brownlow_db.errors import ParseError

LARGEST_FILE = 500_000_000
MOST_SHEET_CELLS = 30_000_000
_R_SUFFIXES = (".rds",)
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_table(path: Path, needs: Sequence[str] = (), also: Sequence[str] = ()) -> Table:
    """Read a file that has the columns in `needs`. Those and `also` help to find the header."""
    with open_table(path, needs, also) as table:
        return table


@contextmanager
def open_table(path: Path, needs: Sequence[str] = (), also: Sequence[str] = ()) -> Iterator[Table]:
    """As `read_table`, and a ParseError raised inside gains the file's name."""
    try:
        table = parse_table(read_file(path), [*needs, *also])
        if missing := [column for column in needs if not table.has(column)]:
            raise ParseError(
                f"it lacks {describe_columns(missing)}. Its headings are "
                f"{describe_headings(table)}. Add or rename the columns."
            )
        yield table
    except ParseError as error:
        raise ParseError(f"{path}: {error}") from error


def read_file(path: Path) -> bytes:
    """A file's bytes. An RDS file comes as Parquet, so that reading it again needs no R."""
    try:
        if path.is_dir():
            raise ParseError("it is a folder. Name the files in it.")
        with path.open("rb") as file:
            too_large = path.stat().st_size > LARGEST_FILE
            body = b"" if too_large else file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ParseError(f"it cannot be read ({error.strerror}). Check the path.") from error
    if too_large or len(body) > LARGEST_FILE:
        raise ParseError(f"it is over the limit of {LARGEST_FILE // 10**6} MB. Split it by season.")
    if path.suffix.lower() in _R_SUFFIXES:
        from brownlow_db.collectors.fitzroy.bridge import as_parquet, read_rds

        return as_parquet(read_rds(path))
    return body


def parse_table(body: bytes, columns: Sequence[str] = ()) -> Table:
    """Read a table from its bytes. Its header is the early row that has most of `columns`."""
    keys = frozenset(heading_key(name) for column in columns for name in column.split("|"))
    if body.startswith(b"PAR1"):
        table = _read_parquet(body)
    elif body.startswith(_WORKBOOK_STARTS):
        table = _read_workbook(body, keys)
    else:
        table = read_delimited(body, keys)
    if not len(table):
        raise ParseError("it has headings but no rows. Check that it was saved whole.")
    return table


def describe_columns(columns: Sequence[str]) -> str:
    names = ", ".join(column.replace("|", " or ") for column in columns)
    return f"the column{'s' * (len(columns) > 1)} {names}"


def describe_headings(table: Table) -> str:
    shown = [repr(heading[:30]) for heading in table.headings if heading]
    return ", ".join(shown[:12]) + (", ..." if len(shown) > 12 else "")


def _read_parquet(body: bytes) -> Table:
    try:
        scan = pl.scan_parquet(io.BytesIO(body))
        check_size(scan.select(pl.len()).collect().item() * scan.collect_schema().len())
        return Table(scan.collect())
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        raise ParseError(f"the Parquet file is damaged ({error}). Save it again.") from error


def _read_workbook(body: bytes, keys: frozenset[str]) -> Table:
    try:
        if body.startswith(b"PK"):
            _check_workbook_size(zipfile.ZipFile(io.BytesIO(body)))
        workbook = fastexcel.read_excel(body)
        sheets: list[tuple[Fit, int, str, pl.DataFrame]] = []
        for name in workbook.sheet_names:
            sheet = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            check_size(sheet.height * sheet.width)
            if sheet.height and sheet.visible == "visible":
                grid = sheet.to_polars()
                sheets.append((*find_header(grid.head(SEARCHED_ROWS).rows(), keys), name, grid))
    except (fastexcel.FastExcelError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise ParseError(
            "it is not a workbook that can be opened. Unpack it if it is a zip file; "
            "otherwise save it again as xlsx or CSV, without a password."
        ) from error
    if not sheets:
        raise ParseError("the workbook is empty.")
    fit, header, _, grid = max(sheets, key=lambda sheet: sheet[0])
    alike = [name for _, at, name, other in sheets if other.row(at) == grid.row(header)]
    if len(alike) > 1 and fit.known:
        raise ParseError(
            f"the sheets {', '.join(map(repr, alike))} all hold this kind of table. "
            "Save each as a file of its own."
        )
    rows = pl.int_range(header + 2, grid.height + 1, eager=True)
    return table_below(grid.row(header), grid.slice(header + 1), rows)


def _check_workbook_size(workbook: zipfile.ZipFile) -> None:
    """Before opening it, as one stray cell far from the table costs memory for all between."""
    if sum(part.file_size for part in workbook.infolist()) > LARGEST_FILE:
        raise ParseError("the workbook is too large once unpacked. Save it as CSV.")
    for name in workbook.namelist():
        with workbook.open(name) as part:
            corner = re.search(rb'<dimension ref="\w+:([A-Z]{1,3})([0-9]{1,9})"', part.read(4096))
        if corner:
            width = sum(26**place * (code - 64) for place, code in enumerate(corner[1][::-1]))
            if width * int(corner[2]) > MOST_SHEET_CELLS:
                raise ParseError(
                    f"a sheet reaches to cell {(corner[1] + corner[2]).decode()}, over the limit "
                    f"of {MOST_SHEET_CELLS:,} cells. Delete stray cells, or save it as CSV."
                )
