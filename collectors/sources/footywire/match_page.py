"""A match's page, basic or advanced: its heading, scores, players and Brownlow votes."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence

from selectolax.lexbor import LexborHTMLParser, LexborNode

from brownlow_db.collectors.parsing.dates import read_day, read_time
from brownlow_db.collectors.parsing.markup import select_one, text_of
from brownlow_db.collectors.parsing.numbers import StrayCells, read_count, read_crowd
from brownlow_db.collectors.parsing.player_figures import FEWEST_PLAYERS, as_lines, total_of
from brownlow_db.collectors.parsing.rounds import parse_round
from brownlow_db.collectors.parsing.scores import read_quarters, read_score, score_of
from brownlow_db.collectors.parsing.tables import read_table, rows_from
from brownlow_db.collectors.records import (
    BROWNLOW,
    FOOTYWIRE_ID,
    Ballot,
    MatchReport,
    Notice,
    PlayerLine,
    Record,
    Score,
    Side,
    Vote,
)
from brownlow_db.collectors.source import Request
from brownlow_db.collectors.sources.footywire.player_tables import COLUMNS, Team, read_teams
from brownlow_db.collectors.sources.footywire.site import (
    BASE,
    ORIGIN,
    PROFILE_LINK,
    open_page,
    profile_id,
    query_field,
    refuse_mobile_layout,
)
from brownlow_db.errors import ParseError
from brownlow_db.schema.reference_data import find_club

_QUARTERS = ("Q1", "Q2", "Q3", "Q4")
_DATE_TOLERANCE = dt.timedelta(days=3)


def parse_match(body: bytes, request: Request) -> Iterator[Record]:
    refuse_mobile_layout(body)
    page = open_page(body, request, "mid", "advv")
    strays = StrayCells()
    home, away, notices = read_teams(page, strays)
    names, players = as_lines((name for name, _ in COLUMNS.values()), [*home.lines, *away.lines])
    mid = query_field(request.url, "mid")
    report = MatchReport(
        origin=ORIGIN,
        season=request.season,
        key=(FOOTYWIRE_ID, mid) if mid else None,
        home=Side(home.club),
        away=Side(away.club),
        stat_names=names,
        players=players,
    )
    if request.url.startswith(BASE) or page.css_first("td.hltitle"):
        if home.is_advanced != (query_field(request.url, "advv") == "Y") and mid:
            raise ParseError("the page has the basic table for the advanced one, or the reverse")
        _add_heading(report, page, strays)
        report.home, report.away = _read_sides(page, home, away, is_final=bool(report.final))
        report.status = "played"
        report.players_are = "extras" if home.is_advanced else "team_lists"
        _check_is_the_match_asked_for(report, request)
    else:
        notices.append(Notice("this cutting has no heading, so its match is unknown"))
    yield report
    yield from notices + strays.notices


def _add_heading(report: MatchReport, page: LexborHTMLParser, strays: StrayCells) -> None:
    title_row = select_one(page, "td.hltitle", "title of the match").parent
    rows = list(rows_from(title_row))[1:]
    lines = [text_of(row) for row in rows]
    dated = (re.fullmatch(r"(\w+, \w+ \w+) ([0-9]{4})\b.*", line) for line in lines)
    when = next(filter(None, dated), None)
    where = re.fullmatch(r"([^,]+), (.+?)(?:, Attendance: ?(.*))?", lines[0]) if lines else None
    if not when or not where or when[0] == where[0]:
        raise ParseError("found no round, venue and date under the title")
    report.season = int(when[2])
    report.date, report.start = read_day(when[1], report.season), read_time(when[0])
    report.round, report.final = parse_round(where[1])
    report.venue = where[2]
    report.attendance = strays.read(where[2], "crowd", read_crowd, where[3]) or None
    for row, line in zip(rows, lines, strict=True):
        if line.startswith("Brownlow Votes") and row.css_first(PROFILE_LINK):
            report.ballots = [_read_brownlow(row, report.players)]


def _read_brownlow(row: LexborNode, players: Sequence[PlayerLine]) -> Ballot:
    polled = [_find_poller(profile_id(link), players) for link in row.css(PROFILE_LINK)]
    counts = [int(count) for count in re.findall(r"([0-9]{1,9}):", text_of(row))]
    if sorted(counts) != [1, 2, 3] or len(set(polled) - {None}) != 3 or len(polled) != 3:
        raise ParseError(f"{text_of(row)!r} is not 3, 2 and 1 votes for players of this match")
    return Ballot(BROWNLOW, [Vote(p, count) for p, count in zip(polled, counts, strict=True) if p])


def _find_poller(profile: str, players: Sequence[PlayerLine]) -> PlayerLine | None:
    """A vote's link names the player's club on the day, and his row's link his latest."""
    club, _, name = profile.removeprefix("pp-").partition("--")
    fits = [player for player in players if player.ids[0][1].partition("--")[2] == name]
    if len(fits) > 1:
        fits = [player for player in fits if find_club(player.club or "") == find_club(club)]
    return fits[0] if len(fits) == 1 else None


def _read_sides(page: LexborHTMLParser, home: Team, away: Team, is_final: bool) -> list[Side]:
    rows = select_one(page, "#matchscoretable", "table of scores").css("tr")
    table = read_table("the table of scores", rows)
    table.check_headings(("Team", *_QUARTERS, "Final"))
    if len(table.rows) != 2:
        raise ParseError(f"the table of scores has {len(table.rows)} clubs")
    extra_time = [heading for heading in table.headings if re.fullmatch(r"ET\d?|Q[56]", heading)]
    sides = []
    for team, row in zip((home, away), table.rows, strict=True):
        cells = {name: text_of(cell) for name, cell in table.by_heading(row).items()}
        if cells["Team"] != team.club:
            raise ParseError(f"{cells['Team']} has the score, but {team.club} the players")
        if len(team.lines) < FEWEST_PLAYERS:
            raise ParseError(f"{team.club} has only {len(team.lines)} players")
        quarters = read_quarters(team.club, [cells[n] for n in (*_QUARTERS, *extra_time[-1:])])
        score = _read_final_score(quarters, read_count(cells["Final"], "a score"), is_final)
        goals = None if team.is_advanced else total_of("goals", team.lines)
        if goals is not None and score.goals not in (None, goals):
            raise ParseError(f"{team.club}'s players' goals do not add up to its {score.goals}")
        sides.append(Side(team.club, score, quarters, team.coach))
    return sides


def _read_final_score(quarters: Sequence[tuple[int, int]], points: int, is_final: bool) -> Score:
    if is_final and len(quarters) == len(_QUARTERS) and points > score_of(*quarters[-1]).points:
        return Score(points)  # extra time without a column of its own
    return read_score(*quarters[-1], points)


def _check_is_the_match_asked_for(report: MatchReport, request: Request) -> None:
    clubs = sorted(find_club(side.club or "") or "" for side in (report.home, report.away))
    day = request.context.get("date")
    if (
        request.season not in (None, report.season)
        or request.context.get("clubs", clubs) != clubs
        or (day and report.date and abs(dt.date.fromisoformat(day) - report.date) > _DATE_TOLERANCE)
    ):
        raise ParseError(
            f"this is another match's page: {report.home.club} v {report.away.club}, {report.date}"
        )
