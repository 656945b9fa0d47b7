"""A match page: the result, both team lists with their statistics, the votes and every score."""

import re
from collections.abc import Sequence
from typing import Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from brownlow_db.collectors.parsing.afltables_counts import Lines, interpret_columns
from brownlow_db.collectors.parsing.dates import read_date_and_time
from brownlow_db.collectors.parsing.markup import link_in, parse_html, text_of
from brownlow_db.collectors.parsing.numbers import StrayCells, read_crowd
from brownlow_db.collectors.parsing.rounds import parse_round
from brownlow_db.collectors.parsing.scores import read_quarters, score_of
from brownlow_db.collectors.parsing.tables import cells_of, misfit
from brownlow_db.collectors.records import (
    AFLTABLES_PAGE,
    BROWNLOW,
    Ballot,
    MatchReport,
    Notice,
    PlayerLine,
    Record,
    Side,
    Vote,
)
from brownlow_db.collectors.source import Request
from brownlow_db.collectors.sources.afltables.progression import read_events
from brownlow_db.collectors.sources.afltables.site import MATCH_LINK, MATCH_PAGES, match_request
from brownlow_db.collectors.sources.afltables.team_tables import (
    STATISTICS,
    Listed,
    TeamDetails,
    TeamStatistics,
    read_details,
    read_statistics,
)
from brownlow_db.collectors.sources.afltables.text_tables import (
    join_cells,
    read_text_table,
    tidy_texts,
)
from brownlow_db.errors import ParseError

_SUMMARY = "Round"
_PROGRESSION = "Scoring progression"
_IGNORED_TABLES = ("Abbreviations", "Notes")
_STAT_NAMES = tuple(STATISTICS.values())

_LABEL = re.compile(r"\b([A-Z][a-z]+):")
_CLUB_CODE = re.compile(r"\d{4}\.html#(\d\d?)$", re.ASCII)
_TITLE = re.compile(rb"<title>\s*AFL Tables - [^<]*?(\w{3}, \d\d?-\w{3}-\d{4})[^<]*Match Stats")

# The rows of every table with a caption, which is the first of those rows.
_ByCaption = dict[str, list[list[LexborNode]]]


def parse_match(body: bytes, request: Request) -> list[Record]:
    page = parse_html(join_cells(body))
    tables = _find_tables(page)
    notices: list[Notice] = []
    strays = StrayCells()
    report = _read_summary(_take(tables, _SUMMARY), notices, strays)
    assert report.date
    statistics, details, club_codes = [], [], []
    for side in (report.home, report.away):
        assert side.club and side.score
        caption = f"{side.club} Match Statistics"
        caption_row, *rows = _take(tables, caption)
        club_codes += _club_codes(caption_row)
        table = read_text_table(caption, rows)
        statistics.append(read_statistics(table, side.score, report.date.year, strays))
        caption = f"{side.club} Player Details"
        table = read_text_table(caption, _take(tables, caption)[1:])
        details.append(read_details(table, report.date, strays))
        notices += statistics[-1].notices + details[-1].notices
    report.key = (AFLTABLES_PAGE, _checked_page_name(request, f"{report.date:%Y%m%d}", club_codes))
    _add_teams(report, statistics, details)
    if _PROGRESSION in tables or page.css_first('a[name="prog"]'):
        table = read_text_table(_PROGRESSION, _take(tables, _PROGRESSION)[1:])
        report.events = read_events(table, report.home, report.away, report.players)
    notices += [Notice(f"there is an unknown table, {caption[:60]!r}") for caption in tables]
    return [report, *notices, *strays.notices]


def identify_match(body: bytes) -> Request | None:
    """The request that a saved match page answers."""
    title = _TITLE.search(body)
    if title is None:
        return None
    date, _ = read_date_and_time(title[1].decode())
    codes = _club_codes(LexborHTMLParser(body))
    return match_request(f"{''.join(sorted(codes)[:2]):0>4}{date:%Y%m%d}")


def _find_tables(page: LexborHTMLParser) -> _ByCaption:
    tables: _ByCaption = {}
    for node in page.css("table"):
        rows = node.css("tr")
        caption = text_of(rows[0]).partition("[")[0].strip() if rows else ""
        if "Round:" in caption:
            caption = _SUMMARY
        if caption and not caption.startswith(_IGNORED_TABLES):
            tables.setdefault(caption, []).append(rows)
    return tables


def _take(tables: _ByCaption, caption: str) -> list[LexborNode]:
    found = tables.pop(caption, [])
    if len(found) != 1:
        raise ParseError(
            f"found {len(found) or 'no'} tables headed {caption!r}, where a match page has one; "
            "it may be an error page, or the layout may have changed"
        )
    return found[0]


def _club_codes(parent: LexborNode | LexborHTMLParser) -> list[str]:
    links = (link.attributes.get("href") or "" for link in parent.css("th a"))
    return [found[1].zfill(2) for found in map(_CLUB_CODE.search, links) if found]


def _checked_page_name(request: Request, date: str, club_codes: Sequence[str]) -> str:
    address = MATCH_LINK.search(request.url)
    if address is None:
        raise ParseError(f"{request.url} is not the address of a match page")
    page = address[1]
    if page[4:] != date or not set(club_codes) <= {page[:2], page[2:4]}:
        found = "".join(sorted(club_codes)) + date
        raise ParseError(f"the page is of another match: {found}, not {page}")
    return page


def _read_summary(
    rows: Sequence[LexborNode], notices: list[Notice], strays: StrayCells
) -> MatchReport:
    heading = next((text for text in tidy_texts(rows[0]) if "Round:" in text), "")
    _, *parts = _LABEL.split(heading)
    facts = dict(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    for label in ("Round", "Venue", "Date"):
        if not facts.get(label):
            raise ParseError(f"the heading has no {label}; the layout may have changed")
    round_number, final = parse_round(facts.pop("Round"))
    date, start = read_date_and_time(facts.pop("Date"))
    venue = facts.pop("Venue")
    attendance = strays.read(venue, "crowd", read_crowd, facts.pop("Attendance", None))
    notices += [Notice(f"the heading has an unknown label, {label!r}") for label in facts]

    sides, umpires = [], []
    for row in rows[1:]:
        label, *cells = tidy_texts(row) or [""]
        if label.startswith("Field umpire") or row.css_first('a[href*="umpires/"]'):
            if not cells or not label.startswith("Field umpire"):
                raise misfit("the scores", cells_of(row))
            umpires = _read_umpires(" ".join(cells))
        elif label and "teams/" in link_in(row):
            quarters = read_quarters(label, cells, with_points=True)
            sides.append(Side(label, score_of(*quarters[-1]), quarters))
        elif label and not label.startswith("Qrt "):
            notices.append(Notice(f"the scores have an unknown row, {label[:60]!r}"))
    if len(sides) != 2 or len(sides[0].quarters) != len(sides[1].quarters):
        raise ParseError("found no pair of clubs' quarter scores; the layout may have changed")
    return MatchReport(
        origin=MATCH_PAGES,
        season=date.year,
        status="played",
        date=date,
        round=round_number,
        opening_round_is_1=True,
        final=final,
        home=sides[0],
        away=sides[1],
        venue=venue,
        start=start,
        attendance=attendance,
        umpires=umpires,
        players_are="team_lists",
    )


def _read_umpires(text: str) -> list[str]:
    names = [name.strip() for name in re.sub(r"\(\d*\)", "", text).split(",")]
    if re.search(r"[\d/?]", "".join(names)):
        raise ParseError(f"cannot read {text[:60]!r} as umpires")
    return [name for name in names if name]


def _restore_strays(lines: Lines, at: int, player: Listed) -> None:
    """A stray cell is unknown, where a blank one is 0 and a blank row is a player who sat out."""
    for name, figure in zip(_STAT_NAMES, player.figures, strict=True):
        if figure is None and name in lines.stats:
            lines.forget(name, [at])
    lines.played[at], lines.sub_status[at] = lines.played[at] or None, player.mark


def _add_teams(
    report: MatchReport, statistics: Sequence[TeamStatistics], details: Sequence[TeamDetails]
) -> None:
    home, away = statistics
    if (home.totals, away.totals) != (away.opposition, home.opposition):
        raise ParseError("one club's Totals are not the other's Opposition row")
    listed = home.players + away.players
    if len({player.page for player in listed}) != len(listed):
        raise ParseError("a player is listed twice")
    assert report.season
    has_strays = {at for at, player in enumerate(listed) if None in player.figures}
    rows: list[Any] = [player.figures for player in listed]
    for at in has_strays:
        rows[at] = [figure or 0 for figure in rows[at]]
    interpreted = interpret_columns(
        report.season,
        dict(zip(_STAT_NAMES, zip(*rows, strict=True), strict=True)),
        [player.mark for player in listed],
        [report.home.club] * len(home.players) + [report.away.club] * len(away.players),
    )
    for at in has_strays:
        _restore_strays(interpreted, at, listed[at])
    report.stat_names = tuple(interpreted.stats)
    columns = (interpreted.played, interpreted.sub_status, *interpreted.stats.values())
    counts = zip(*columns, strict=True)
    lines, votes = [], []
    for side, team, known in zip((report.home, report.away), statistics, details, strict=True):
        if known.players.keys() != {player.page for player in team.players}:
            raise ParseError(f"{side.club}'s two tables list different players")
        for page, name, jumper, _, _, polled in team.players:
            born, games = known.players[page]
            played, sub_status, *figures = next(counts)
            stats = tuple(figures) if played else ()
            ids = ((AFLTABLES_PAGE, page),)
            line = PlayerLine(
                name, side.club, ids, born, jumper, stats, played, sub_status, career_games=games
            )
            lines.append(line)
            if polled:
                votes.append(Vote(line, polled))
    report.players = lines
    report.ballots = [Ballot(BROWNLOW, votes)] if votes else []
    report.home = report.home._replace(coach=details[0].coach)
    report.away = report.away._replace(coach=details[1].coach)
