"""A match page's tables as rows of text.

A page has nearly 2,000 cells, and making a node of each takes longer than all that is then done
with their text. So plain cells are joined, with a mark between them, before the page is parsed,
and a row's text is split at the marks. Cells with other markup stay apart, and read the same.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from brownlow_db.collectors.parsing.tables import HtmlTable, cells_of, read_span

_MARK = "\x1f"  # ASCII's unit separator, which `text_of` takes for a space


@dataclass(slots=True)
class TextTable(HtmlTable[str]):
    nodes: Sequence[LexborNode]  # of the rows, for their links and spans


def join_cells(body: bytes) -> bytes:
    mark = _MARK.encode()
    return body.replace(b"</td><td align=center>", mark).replace(b"</td><td>", mark)


def read_text_table(name: str, rows: Sequence[LexborNode]) -> TextTable:
    """The table that has the first of `rows` for its headings."""
    headings = tidy_texts(rows[0]) if rows else []
    return TextTable(name, headings, list(map(_texts, rows[1:])), rows[1:])


def tidy_texts(row: LexborNode) -> list[str]:
    return [" ".join(text.split()) for text in _texts(row)]


def texts_by_column(row: LexborNode) -> list[str]:
    """A row's text, with that of a cell that spans several columns in the first of them."""
    texts = []
    for cell in cells_of(row):
        own, *joined = cell.text_lexbor().split(_MARK)
        texts += [own, *[""] * (read_span(cell.attributes.get("colspan")) - 1), *joined]
    return texts


def _texts(row: LexborNode) -> list[str]:
    texts = []
    for cell in cells_of(row):
        texts += cell.text_lexbor().split(_MARK)
    return texts
