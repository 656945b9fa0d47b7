"""HTML pages: parsing one safely, and stating what it must hold."""

import re
from itertools import accumulate

from selectolax.lexbor import LexborHTMLParser, LexborNode, create_tag

from brownlow_db.errors import ParseError

DEEPEST = 2_000
_NESTING_TAG = re.compile(
    rb"(?i)<(/?)(?!(?:p|li|t[dhr]|d[dt]|option|[bh]r|img|input|link|meta|source|use|path)\b)[a-z]"
    rb"[^<>]*+(?<!/)>"
)
# A smaller page cannot nest deeply enough to take more than a few seconds.
_CHECKED_FROM = 250_000
# A tag's number is quicker to read than its name.
_LINK_TAG = create_tag("a").tag_id


def parse_html(body: bytes, ending: bytes = b"</html>") -> LexborHTMLParser:
    """Parse a page, refusing one that is empty or stops before its `ending`."""
    if not body.strip():
        raise ParseError("the page is empty")
    if body.rfind(ending) < 0 and ending.upper() not in body:
        raise ParseError(f"the page is cut off: it has no {ending.decode()}")
    if len(body) > _CHECKED_FROM:
        check_nesting(body, "the layout may have changed")
    return LexborHTMLParser(body, encoding=True)


def check_nesting(body: bytes, remedy: str) -> None:
    """The time that parsing takes grows with the square of a page's depth."""
    steps = (-1 if slash else 1 for slash in _NESTING_TAG.findall(body))
    if max(accumulate(steps, lambda depth, step: max(depth + step, 0)), default=0) > DEEPEST:
        raise ParseError(f"its tags nest over {DEEPEST:,} deep; {remedy}")


def text_of(node: LexborNode) -> str:
    return " ".join(node.text_lexbor().split())


def link_in(parent: LexborNode) -> str:
    """The address of the first link in a cell or a row, or "" if it has none."""
    for node in parent.traverse():
        if node.tag_id == _LINK_TAG:
            return node.attributes.get("href") or ""
    return ""


def select_one(parent: LexborHTMLParser | LexborNode, selector: str, what: str) -> LexborNode:
    node = parent.css_first(selector)
    if node is None:
        raise ParseError(f"found no {what} ({selector}); the layout may have changed")
    return node
