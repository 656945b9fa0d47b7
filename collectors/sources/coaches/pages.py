"""The coaches' site: its addresses, and the votes on a round's page."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from selectolax.lexbor import LexborHTMLParser, LexborNode

from brownlow_db.collectors.parsing.dates import read_day
from brownlow_db.collectors.parsing.markup import parse_html, select_one, text_of
from brownlow_db.collectors.parsing.numbers import read_number
from brownlow_db.collectors.planning import round_page
from brownlow_db.collectors.records import (
    COACHES,
    COACHES_FINALS,
    GRAND_FINAL_WEIGHT,
    MOST_COACHES_VOTES,
    Ballot,
    Lead,
    MatchReport,
    Notice,
    PlayerLine,
    Record,
    Side,
    Vote,
    origin_named,
)
from brownlow_db.collectors.source import Host, Request
from brownlow_db.errors import ParseError
from brownlow_db.schema.reference_data import find_club
from brownlow_db.seasons import FIRST_OPENING_ROUND

ORIGIN = origin_named("coaches")
HOST = Host("aflcoaches.com.au", delay=1.5, budget=300)
HOME_AND_AWAY = "the-aflca-champion-player-of-the-year-award"
FINALS = "gary-ayres-award-best-finals-player"
ROUND_LINK = "coaches-round"

_ADDRESS = re.compile(
    rf"/awards/({HOME_AND_AWAY}|{FINALS})/leaderboard/([0-9]{{4}})(?:/[0-9]{{4}}01([0-9]{{2}}))?/?$"
)
_DAY = re.compile(r"[A-Za-z]+, [A-Za-z]+ [0-9]+")
_TOTAL = 30


def season_url(award: str, season: int) -> str:
    return f"https://{HOST.name}/awards/{award}/leaderboard/{season}"


def round_url(award: str, season: int, number: int) -> str:
    """`number` is the site's own, in which Opening Round is 1."""
    year = season + 1 if season >= 2023 else season
    return f"{season_url(award, season)}/{year}01{number:02}"


@dataclass
class _Match:
    date: dt.date | None
    logos: list[str] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)


def parse_season(body: bytes, request: Request) -> Iterator[Record]:
    page = parse_html(body, ending=b"</body>")
    select_one(page, "a.seasonButton, a.roundButton", "menu of seasons or rounds")
    links = {_ADDRESS.search(a.attributes.get("href") or "") for a in page.css("a.roundButton")}
    for path in sorted({link[0] for link in links if link and link[3]}):
        if (url := f"https://{HOST.name}{path}").startswith(request.url):
            yield Lead(ROUND_LINK, request.season, {"url": url})


def parse_round_page(body: bytes, request: Request) -> Iterator[Record]:
    page = parse_html(body, ending=b"</body>")
    season = _read_season(page, request)
    is_finals = FINALS in request.url
    # A finals address with the wrong round shows the latest final, so only dates can be trusted.
    number = None if is_finals else _read_round(page, request, season)
    matches = [match for match in _read_matches(page, season) if match.votes]
    if is_finals and any(match.date is None for match in matches):
        raise ParseError("a final has no date; the layout may have changed")
    records = [_report(match, season, number, is_finals) for match in matches]
    yield from records
    if not is_finals:
        # A match that was left out is not counted, so the page is watched until it is mended.
        yield round_page(request, sum(isinstance(record, MatchReport) for record in records))


def _read_season(page: LexborHTMLParser, request: Request) -> int:
    button = page.css_first("a.seasonButton.active")
    shown = (
        int(text_of(button))
        if button and re.fullmatch("[0-9]{4}", text_of(button))
        else request.season
    )
    if shown is None:
        raise ParseError("the page does not say which season it is (a.seasonButton.active)")
    if request.season not in (None, shown):
        raise ParseError(f"this is a page of {shown}, not {request.season}")
    return shown


def _read_round(page: LexborHTMLParser, request: Request, season: int) -> int | None:
    headings = (re.fullmatch(r"Round ([0-9]{1,2})", text_of(h2)) for h2 in page.css("h2"))
    shown = next((int(heading[1]) for heading in headings if heading), None)
    address = _ADDRESS.search(request.url)
    if not (address and address[3]):
        return shown
    asked = int(address[3])
    # With an Opening Round, a heading may give the AFL's number, which is one less.
    if shown not in (None, asked, asked - (season >= FIRST_OPENING_ROUND)):
        raise ParseError(f"this is the page of round {shown}, not {asked}")
    return asked


def _read_matches(page: LexborHTMLParser, season: int) -> list[_Match]:
    """Walk the parts in document order, which suits the flat layout and the nested one."""
    holder = select_one(page, "div.votes-by-match:not(.row)", "votes by match")
    matches: list[_Match] = []
    date = None
    for node in holder.css("div.bg-primary, strong, img.club_logo, div.div-hover"):
        if node.tag == "img":
            if not matches or len(matches[-1].logos) == 2:
                matches.append(_Match(date))
            logo = node.attributes
            matches[-1].logos.append(logo.get("title") or logo.get("alt") or "")
        elif node.tag == "strong":
            # A day that went unnoticed would give its matches the date of the day before.
            if _DAY.fullmatch(text_of(node)):
                date = read_day(text_of(node), season)
        elif "bg-primary" in (node.attributes["class"] or ""):
            date = read_day(text_of(node), season)
        elif matches and len(matches[-1].logos) == 2:
            matches[-1].votes.append(_read_vote(node))
        else:
            raise ParseError("found votes that follow no pair of clubs (img.club_logo)")
    if not any(match.votes for match in matches) and re.search(r"\([A-Z]{2,4}\)", holder.text()):
        raise ParseError("found players but no rows of votes (div.div-hover)")
    return matches


def _read_vote(row: LexborNode) -> Vote:
    label = text_of(select_one(row, ".col-10", "player in a row of votes"))
    named = re.fullmatch(r"([^\W\d_].*?) ?\(([^()]+)\)", label)
    if not named:
        raise ParseError(f"cannot read {label!r} as a player and his club")
    votes = read_number(text_of(select_one(row, ".col-2", "votes in a row")), f"{named[1]}'s votes")
    return Vote(PlayerLine(named[1], named[2]), votes)


def _report(match: _Match, season: int, number: int | None, is_finals: bool) -> Record:
    counts = [vote.votes or 0 for vote in match.votes]
    is_weighted = is_finals and sum(counts) == _TOTAL * GRAND_FINAL_WEIGHT
    plain = [count / GRAND_FINAL_WEIGHT for count in counts] if is_weighted else counts
    if (
        sum(plain) != _TOTAL
        or not all(count in range(1, MOST_COACHES_VOTES + 1) for count in plain)
        or len({vote.player for vote in match.votes}) < len(counts)
    ):
        return Notice(
            f"left out {' v '.join(match.logos)}: its votes add up to {sum(counts):g}, "
            f"where a match has {_TOTAL}, with 1 to {MOST_COACHES_VOTES} for each player"
        )
    home, away = _read_clubs(match)
    return MatchReport(
        origin=ORIGIN,
        season=season,
        date=match.date,
        round=number,
        opening_round_is_1=True,
        final="Grand Final" if is_weighted else None,
        home=Side(home),
        away=Side(away),
        ballots=[Ballot(COACHES_FINALS if is_finals else COACHES, match.votes)],
    )


def _read_clubs(match: _Match) -> tuple[str | None, str | None]:
    """The two clubs. Some logos are wrong, so the players' club codes have the last word."""
    codes = [vote.player.club or "" for vote in match.votes]
    polled = list(dict.fromkeys(find_club(code) or code for code in codes))
    home, away = (find_club(logo) for logo in match.logos)
    if len(polled) > 2:
        raise ParseError(f"{' v '.join(match.logos)} has players of {len(polled)} clubs")
    if home != away and {home, away} >= set(polled):
        return home, away
    if len(polled) == 1:
        return polled[0], None
    first, second = polled
    return (second, first) if away == first or home == second != away else (first, second)


def recognise(address: str, body: bytes) -> Request | None:
    if found := _ADDRESS.search(address):
        return Request(address, "round" if found[3] else "season", int(found[2]))
    if b"votes-by-match" not in body:
        return None
    # A saved page names its award in its links to other rounds.
    is_finals = re.search(rf"{FINALS}/leaderboard/[0-9]{{4}}/[0-9]".encode(), body)
    return Request(f"{address}#{FINALS}" if is_finals else address, "round")
