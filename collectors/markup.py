"""What HTML and JSON parsers share: stating what a page must hold."""

import json
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from brownlow_db.errors import ParseError


def parse_html(body: bytes, ending: bytes = b"</html>") -> LexborHTMLParser:
    """Parse a page, refusing one that is empty or stops before its `ending`."""
    if not body.strip():
        raise ParseError("the page is empty")
    if ending not in body and ending.upper() not in body:
        raise ParseError(f"the page is cut off: it has no {ending.decode()}")
    return LexborHTMLParser(body, encoding=True)


def parse_json(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        raise ParseError(f"the reply is not JSON, or is cut off ({error})") from error


def text_of(node: LexborNode) -> str:
    return " ".join(node.text().split())


def select_one(parent: LexborHTMLParser | LexborNode, selector: str, what: str) -> LexborNode:
    node = parent.css_first(selector)
    if node is None:
        raise ParseError(f"found no {what} ({selector}); the layout may have changed")
    return node
