"""The Brownlow pages: the index of medallists, and each season's tallies since 1924."""

import re
from collections.abc import Iterator, Sequence

from selectolax.lexbor import LexborHTMLParser, LexborNode

from brownlow_db.collectors.parsing.markup import link_in, parse_html, select_one, text_of
from brownlow_db.collectors.parsing.names import given_name_first
from brownlow_db.collectors.parsing.numbers import read_count
from brownlow_db.collectors.parsing.tables import HtmlTable, cells_of, expand_spans, misfit
from brownlow_db.collectors.records import (
    AFLTABLES_PAGE,
    Lead,
    Notice,
    PlayerLine,
    PlayerNote,
    Record,
    origin_named,
)
from brownlow_db.collectors.source import Request
from brownlow_db.collectors.sources.afltables.site import HOST, player_page
from brownlow_db.errors import ParseError
from brownlow_db.schema.reference_data import find_club

TALLIES = origin_named("afltables-brownlow")
MEDALLISTS = origin_named("afltables-medallists")
INDEX = Request(
    f"https://{HOST.name}/afl/brownlow/brownlow_idx.html", "medallists", need="optional"
)
# The kind of the index's lead to each season that has had its count.
COUNTED = "brownlow-count"

_COUNT_LINK = re.compile(r"brownlow(?:([0-9]{4})|_idx)\.html$")
_TITLE_YEAR = re.compile(r"\b([0-9]{4}) Brownlow")
# The layout with a column for each round has its own names for these.
_SYNONYMS = {"TM": "Team", "Teams": "Team", "V": "Votes"}
_UNUSED = ("GM", "Games", "GP", "Ave")
_MOST_VOTES = 6 * 25


def count_request(season: int) -> Request:
    return Request(f"https://{HOST.name}/afl/brownlow/brownlow{season}.html", "count", season)


def recognise(address: str, body: bytes) -> Request | None:
    if link := _COUNT_LINK.search(address):
        return count_request(int(link[1])) if link[1] else INDEX
    if title := re.search(rb"<title>\s*AFL Tables -\s+(?:(\d{4}) )?Brownlow Medal", body):
        return count_request(int(title[1])) if title[1] else INDEX
    return None


def parse_medallists(body: bytes, request: Request) -> list[Record]:
    """The winners as recognised today, whom the tallies alone would not always give."""
    table, notices = _first_table(parse_html(body), "the table of medallists", "Year")
    records: list[Record] = [*notices]
    seasons: dict[int, None] = {}
    for cells in _player_rows(table):
        season = read_count(text_of(cells["Year"]), "a year", most=9999)
        if not link_in(cells["Year"]).endswith(f"brownlow{season}.html"):
            raise ParseError(f"the year {season} does not link to its count")
        player, (votes, _) = _player(cells), _votes(cells)
        seasons[season] = None
        records += [
            PlayerNote(MEDALLISTS, player, season, season, "medallist", 1),
            PlayerNote(MEDALLISTS, player, season, season, "brownlow_votes", votes),
        ]
    return [*records, *(Lead(COUNTED, season) for season in seasons)]


def parse_count(body: bytes, request: Request) -> list[Record]:
    """Everyone who polled in a season. An asterisk after his total makes him ineligible."""
    page = parse_html(body)
    title = _TITLE_YEAR.search(text_of(select_one(page, "title", "title")))
    season = int(title[1]) if title else request.season
    if season is None or request.season not in (None, season):
        raise ParseError(f"the page is not of the count of {request.season or 'any season'}")
    table, notices = _first_table(page, "the table of votes")
    records: list[Record] = [*notices]
    seen = set()
    for cells in _player_rows(table):
        player, (votes, is_starred) = _player(cells), _votes(cells)
        if player.ids in seen:
            raise ParseError(f"{player.name} has two rows; the layout may have changed")
        seen.add(player.ids)
        records.append(PlayerNote(TALLIES, player, season, season, "brownlow_votes", votes))
        if is_starred:
            records.append(PlayerNote(TALLIES, player, season, season, "eligible", 0))
    return records


def _first_table(
    page: LexborHTMLParser, name: str, *required: str
) -> tuple[HtmlTable[LexborNode | None], Sequence[Notice]]:
    """Later tables repeat the same players. A banner may stand above the headings."""
    rows = expand_spans(cells_of(row) for row in select_one(page, "table", name).css("tr"))
    for row in rows:
        headings = [_SYNONYMS.get(text, text) for text in map(text_of, filter(None, row))]
        if "Player" in headings:
            break
    else:
        raise ParseError(f"{name} has no column 'Player'; the layout may have changed")
    # Numbers head the rounds, and then the counts of threes, twos and ones.
    named = HtmlTable[LexborNode](name, [text for text in headings if not text.isdigit()], [])
    notices = named.check_headings((*required, "Player", "Team", "Votes"), _UNUSED)
    return HtmlTable(name, headings, list(rows)), notices


def _player_rows(table: HtmlTable[LexborNode | None]) -> Iterator[dict[str, LexborNode]]:
    found = 0
    for row in table.rows:
        cells = list(filter(None, row))
        is_note = len({cell.mem_id for cell in cells}) <= 1
        if is_note or cells[0].tag == "th" or text_of(cells[0]).startswith("Total"):
            continue
        if len(cells) != len(table.headings):
            raise misfit(table.name, cells)
        found += 1
        yield dict(zip(table.headings, cells, strict=True))
    if not found:
        raise ParseError(f"{table.name} has no players; the layout may have changed")


def _player(cells: dict[str, LexborNode]) -> PlayerLine:
    name = given_name_first(text_of(cells["Player"]))
    page = player_page(link_in(cells["Player"]))
    if page is None:
        raise ParseError(f"{name} has no link to his page; the layout may have changed")
    # The club only narrows the search for him, so several codes, or a strange one, give none.
    return PlayerLine(name, find_club(text_of(cells["Team"])), ((AFLTABLES_PAGE, page),))


def _votes(cells: dict[str, LexborNode]) -> tuple[int, bool]:
    text = text_of(cells["Votes"])
    return read_count(text.removesuffix("*"), "a tally", most=_MOST_VOTES), text.endswith("*")
