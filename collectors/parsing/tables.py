"""HTML tables, whose columns are found by their headings and never by their places."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from selectolax.lexbor import LexborNode, create_tag

from brownlow_db.collectors.parsing.markup import text_of
from brownlow_db.collectors.records import Notice
from brownlow_db.errors import ParseError

Cell = TypeVar("Cell")
Row = Sequence[LexborNode]

_WIDEST_SPAN = 60
# A tag's number is quicker to read than its name, and a page has thousands of cells.
_CELL_TAGS = frozenset(create_tag(name).tag_id for name in ("td", "th"))


@dataclass(slots=True)
class HtmlTable(Generic[Cell]):
    name: str  # what messages call it
    headings: list[str]
    rows: list[list[Cell]]  # those under the headings

    def check_headings(
        self, required: Collection[str], known: Collection[str] = ()
    ) -> list[Notice]:
        """Refuse a missing or repeated heading, and report those that are not known."""
        notices = []
        for heading in self.headings:
            if heading not in required and heading not in known:
                detail = f"{self.name} has an unknown column, {heading!r}, which was left out"
                notices.append(Notice(detail))
            elif self.headings.count(heading) > 1:
                raise ParseError(f"{self.name} has more than one column {heading!r}")
        if missing := [heading for heading in required if heading not in self.headings]:
            names = ", ".join(map(repr, missing))
            raise ParseError(f"{self.name} has no column {names}; the layout may have changed")
        return notices

    def positions(self, headings: Iterable[str]) -> list[int]:
        """The places of required headings. Indexing rows with them is faster than `by_heading`."""
        return [self.headings.index(heading) for heading in headings]

    def find(self, pattern: str) -> int | None:
        """The place of the first column whose whole heading matches."""
        found = (n for n, heading in enumerate(self.headings) if re.fullmatch(pattern, heading))
        return next(found, None)

    def by_heading(self: "HtmlTable[LexborNode]", row: Row) -> dict[str, LexborNode]:
        if len(row) != len(self.headings):
            raise misfit(self.name, row)
        return dict(zip(self.headings, row, strict=True))


def read_table(name: str, rows: Iterable[LexborNode]) -> HtmlTable[LexborNode]:
    """The table that has the first of `rows` for its headings."""
    header, *body = [cells_of(row) for row in rows] or [[]]
    return HtmlTable(name, [text_of(cell) for cell in header], body)


def misfit(table_name: str, row: Row) -> ParseError:
    start = " ".join(filter(None, map(text_of, row)))[:60]
    return ParseError(f"a row of {table_name} does not fit its headings: {start!r}")


def cells_of(row: LexborNode) -> list[LexborNode]:
    return [cell for cell in row.iter() if cell.tag_id in _CELL_TAGS]


def rows_from(row: LexborNode | None) -> Iterator[LexborNode]:
    """A row and those after it, without the rows of any table inside them."""
    while row is not None:
        if row.tag == "tr":
            yield row
        row = row.next


def expand_spans(rows: Iterable[Row]) -> Iterator[list[LexborNode | None]]:
    """Rows with a spanning cell repeated in every place that it covers. None is a hole."""
    hanging: dict[int, tuple[LexborNode, int]] = {}
    for row in rows:
        cells = {column: cell for column, (cell, _) in hanging.items()}
        hanging = {column: (cell, n - 1) for column, (cell, n) in hanging.items() if n > 1}
        column = 0
        for cell in row:
            attributes = cell.attributes
            below = read_span(attributes.get("rowspan")) - 1
            for _ in range(read_span(attributes.get("colspan"))):
                while column in cells:
                    column += 1
                cells[column] = cell
                if below:
                    hanging[column] = cell, below
        yield [cells.get(n) for n in range(max(cells, default=-1) + 1)]


def read_span(attribute: str | None) -> int:
    digits = attribute and re.match(r"[0-9]{1,4}", attribute)
    return min(max(int(digits[0]), 1), _WIDEST_SPAN) if digits else 1
