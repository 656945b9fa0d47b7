"""Reading the table in a workbook."""

from collections.abc import Sequence

import fastexcel
import polars as pl

from brownlow_db.collectors.imports.readers import grids, limits
from brownlow_db.collectors.imports.readers.headings import meaning_of
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.errors import ParseError

_LOAD_SHEETS = (
    "import fastexcel; book = fastexcel.read_excel(body); "
    "[book.load_sheet(name, header_row=None, skip_rows=0, dtypes='string').__arrow_c_array__() "
    "for name in book.sheet_names]"
)


def read_workbook(body: bytes, keys: frozenset[str]) -> Table:
    limits.try_unpacking(_LOAD_SHEETS, body)
    sheets: list[tuple[grids.Fit, int, str, pl.DataFrame]] = []
    try:
        workbook = fastexcel.read_excel(body)
        for name in workbook.sheet_names:
            sheet = workbook.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
            if sheet.height and sheet.visible == "visible":
                grid = sheet.to_polars()
                limits.check_size(grid.height, grid.height * grid.width, grid.estimated_size())
                opening = grid.head(grids.SEARCHED_ROWS).rows()
                sheets.append((*grids.find_header(opening, keys), name, grid))
    except (fastexcel.FastExcelError, RuntimeError) as error:
        raise ParseError(
            "it is not a workbook that can be opened. Unpack it if it is a zip file; "
            "otherwise save it again as xlsx or CSV, without a password."
        ) from error
    if not sheets:
        raise ParseError("the workbook is empty.")
    fit, header, _, grid = max(sheets, key=lambda sheet: sheet[0])

    def columns(row: Sequence[str | None]) -> set[str]:
        return {meaning_of(key) or key for key in grids.known_headings(row, keys)} - {"note"}

    ours = columns(grid.row(header))
    alike = [name for _, at, name, other in sheets if columns(other.row(at)) == ours]
    if len(alike) > 1 and fit.known:
        raise ParseError(
            f"the sheets {', '.join(map(repr, alike))} all hold this kind of table. "
            "Save each as a file of its own."
        )
    rows = pl.int_range(header + 2, grid.height + 1, eager=True)
    return grids.table_below(grid.row(header), grid.slice(header + 1), rows)
