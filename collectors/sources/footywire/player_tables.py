"""The two teams' tables on a basic or an advanced match page, in any era's columns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from brownlow_db.collectors.parsing.markup import text_of
from brownlow_db.collectors.parsing.numbers import StrayCells
from brownlow_db.collectors.parsing.player_figures import PlayerFigures, check_disposals, total_of
from brownlow_db.collectors.parsing.tables import HtmlTable, Row, read_table, rows_from
from brownlow_db.collectors.records import Notice
from brownlow_db.collectors.sources.footywire.site import read_player
from brownlow_db.errors import ParseError

# Each heading's statistic, and its label in the table of the clubs' totals.
COLUMNS = {
    "K": ("kicks", "Kicks"),
    "HB": ("handballs", "Handballs"),
    "D": ("disposals", "Disposals"),
    "M": ("marks", "Marks"),
    "G": ("goals", "Goals Kicked"),
    "B": ("behinds", "Behinds Kicked"),
    "T": ("tackles", "Tackles"),
    "HO": ("hitouts", "Hitouts"),
    "GA": ("goal_assists", "Goal Assists"),
    "I50": ("inside_fifties", "Inside 50s"),
    "CL": ("clearances", "Clearances"),
    "CG": ("clangers", "Clangers"),
    "R50": ("rebounds", "Rebound 50s"),
    "FF": ("free_kicks_for", "Frees For"),
    "FA": ("free_kicks_against", "Frees Against"),
    "AF": ("afl_fantasy_score", None),
    "SC": ("supercoach_score", None),
    "CP": ("contested_possessions", "Contested Possessions"),
    "UP": ("uncontested_possessions", "Uncontested Possessions"),
    "ED": ("effective_disposals", "Effective Disposals"),
    "DE%": ("disposal_efficiency_percentage", None),
    "CM": ("contested_marks", "Contested Marks"),
    "MI5": ("marks_inside_fifty", "Marks Inside 50"),
    "1%": ("one_percenters", "One Percenters"),
    "BO": ("bounces", "Bounces"),
    "CCL": ("centre_clearances", "Centre Clearances"),
    "SCL": ("stoppage_clearances", "Stoppage Clearances"),
    "SI": ("score_involvements", "Score Involvements"),
    "MG": ("metres_gained", "Metres Gained"),
    "TO": ("turnovers", "Turnovers"),
    "ITC": ("intercepts", "Intercepts"),
    "T5": ("tackles_inside_fifty", "Tackles Inside 50"),
    "TOG%": ("time_on_ground_percentage", None),
}
# The columns of the earliest pages, which every later one has too.
_BASIC = ("K", "HB", "D", "M", "G", "B", "T", "HO", "FF", "FA")
_ADVANCED = ("CP", "UP", "ED", "DE%", "CM", "GA", "MI5", "1%", "BO", "TOG%")
_TITLE = " Match Statistics"
_CAME_ON, _WENT_OFF = "\u2199", "\u2197"


class Team(NamedTuple):
    club: str
    coach: str | None
    headings: Sequence[str]
    lines: Sequence[PlayerFigures]

    @property
    def is_advanced(self) -> bool:
        return "K" not in self.headings and "HB" not in self.headings


def read_teams(page: LexborHTMLParser, strays: StrayCells) -> tuple[Team, Team, list[Notice]]:
    titles: list[list[str]] = []
    header_rows: list[LexborNode] = []
    for cell in page.css("td.innertbtitle, td.lbnorm, td.bnorm"):
        text = text_of(cell)
        if _TITLE in text:
            titles.append([text.partition(_TITLE)[0], ""])
        elif text.startswith("Coach:") and titles:
            titles[-1][1] = text.removeprefix("Coach:").strip()
        elif text == "Player" and cell.parent and len(header_rows) < len(titles):
            header_rows.append(cell.parent)
    if len(titles) != 2 or len(header_rows) != 2:
        raise ParseError(f"found {len(header_rows)} tables of players, where a match has 2")
    teams = []
    notices: list[Notice] = []
    for (club, coach), header in zip(titles, header_rows, strict=True):
        table = read_table(f"{club}'s table", rows_from(header))
        team = Team(club, coach or None, table.headings, ())
        required = _ADVANCED if team.is_advanced else _BASIC
        notices += table.check_headings(("Player", *required), COLUMNS)
        lines = [_read_line(team, table, row, strays) for row in table.rows]
        teams.append(team._replace(lines=lines))
    home, away = teams
    if differing := (set(home.headings) ^ set(away.headings)) & set(COLUMNS):
        raise ParseError(f"only one club's table has the column {', '.join(sorted(differing))}")
    _check_totals(page, home, away)
    return home, away, notices


def _read_line(
    team: Team, table: HtmlTable[LexborNode], cells: Row, strays: StrayCells
) -> PlayerFigures:
    if len(cells) == 2 and "unused sub" in text_of(cells[1]).casefold():
        return read_player(cells[0], team.club)._replace(played=False, sub_status="unused"), {}
    columns = table.by_heading(cells)
    player = read_player(columns["Player"], team.club)._replace(played=True)
    marks = text_of(columns["Player"])
    if _CAME_ON in marks or _WENT_OFF in marks:
        player = player._replace(sub_status="on" if _CAME_ON in marks else "off")
    figures = {
        COLUMNS[heading][0]: strays.statistic(player.name, COLUMNS[heading][0], text_of(cell))
        for heading, cell in columns.items()
        if heading in COLUMNS
    }
    check_disposals(player.name, figures)
    if team.is_advanced and not any(figures.values()):
        # No time on ground either: the site prints zeros for a player whose figures it lacks.
        return player._replace(played=None), {}
    return player, figures


def _check_totals(page: LexborHTMLParser, home: Team, away: Team) -> None:
    totals = {label: (first, second) for first, label, second in _head_to_head(page)}
    for heading, (statistic, label) in COLUMNS.items():
        if heading in home.headings and label in totals:
            for team, printed in zip((home, away), totals[label], strict=True):
                total = total_of(statistic, team.lines)
                if total is not None and printed != str(total):
                    raise ParseError(
                        f"{team.club}'s column {heading} adds up to {total}, "
                        f"but the page's total is {printed!r}"
                    )


def _head_to_head(page: LexborHTMLParser) -> Iterator[list[str]]:
    for cell in page.css("td.bnorm"):
        if text_of(cell) == "Statistic" and cell.parent:
            rows = read_table("the totals", rows_from(cell.parent)).rows
            yield from ([text_of(cell) for cell in cells] for cells in rows if len(cells) == 3)
            return
