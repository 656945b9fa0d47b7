"""A club's two tables on a match page: its statistics, and its players' details."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from operator import itemgetter
from typing import NamedTuple

from brownlow_db.collectors.parsing.afltables_counts import TIME_ON_GROUND, SubStatus
from brownlow_db.collectors.parsing.markup import link_in
from brownlow_db.collectors.parsing.names import given_name_first
from brownlow_db.collectors.parsing.numbers import StrayCells, read_count
from brownlow_db.collectors.parsing.tables import cells_of, misfit
from brownlow_db.collectors.records import Notice, Number, Score
from brownlow_db.collectors.sources.afltables.site import player_page
from brownlow_db.collectors.sources.afltables.text_tables import TextTable, texts_by_column
from brownlow_db.errors import ParseError

STATISTICS = {
    "KI": "kicks",
    "MK": "marks",
    "HB": "handballs",
    "DI": "disposals",
    "GL": "goals",
    "BH": "behinds",
    "HO": "hitouts",
    "TK": "tackles",
    "RB": "rebounds",
    "IF": "inside_fifties",
    "CL": "clearances",
    "CG": "clangers",
    "FF": "free_kicks_for",
    "FA": "free_kicks_against",
    "CP": "contested_possessions",
    "UP": "uncontested_possessions",
    "CM": "contested_marks",
    "MI": "marks_inside_fifty",
    "1%": "one_percenters",
    "BO": "bounces",
    "GA": "goal_assists",
    "%P": TIME_ON_GROUND,
}
_FIGURES = (*STATISTICS, "BR")
_STATISTICS_HEADINGS = ("#", "Player", *_FIGURES)
# Pages are known to agree with their scores from here on. Earlier pages may lack figures.
_FIRST_CONSISTENT_SEASON = 1990
_FOOTER_LABELS = ("Rushed", "Totals", "Opposition")
_DETAILS_HEADINGS = ("Player", "Age", "Career Games (W-D-L W%)")
# The jumper among the details is a player's usual one, not always the one worn in this match.
_UNUSED_DETAILS = ("#", "Goals (Ave.)", "Games (W-D-L W%)")

_MARKS: dict[str, SubStatus] = {"\N{UPWARDS ARROW}": "on", "\N{DOWNWARDS ARROW}": "off"}
_AGE = re.compile(r"(\d\d)y(?: (\d{1,3})d)?", re.ASCII)
_RECORD = re.compile(r"(\d{1,3}) \((\d{1,3})-(\d{1,3})-(\d{1,3}) [\d.]+%\)", re.ASCII)
# Figures that any statistic can have. A look-up is several times faster than checking each.
_USUAL_FIGURES = {str(n): n for n in range(101)} | {"\xa0": 0, "": 0}


class Listed(NamedTuple):
    page: str
    name: str
    jumper: int | None
    mark: SubStatus | None
    figures: Sequence[Number | None]  # in the order of STATISTICS; None is a stray cell
    votes: int


class TeamStatistics(NamedTuple):
    players: list[Listed]
    totals: tuple[int, ...]
    opposition: tuple[int, ...]
    notices: list[Notice]


class TeamDetails(NamedTuple):
    players: dict[str, tuple[dt.date | None, int | None]]  # birth date and career games, by page
    coach: str | None
    notices: list[Notice]


def read_statistics(
    table: TextTable, score: Score, season: int, strays: StrayCells
) -> TeamStatistics:
    notices = table.check_headings(_STATISTICS_HEADINGS)
    jumper_at, player_at, *positions = table.positions(_STATISTICS_HEADINGS)
    pick, width = itemgetter(*positions), len(table.headings)
    players = []
    footer: dict[str, tuple[int, ...]] = {}
    for row, cells in zip(table.nodes, table.rows, strict=True):
        if len(cells) == width and (page := player_page(link_in(row))):
            name = given_name_first(cells[player_at])
            worn = strays.read(name, "jumper", _read_jumper, cells[jumper_at])
            jumper, mark = worn or (None, None)
            *texts, votes = pick(cells)
            figures = _read_figures(name, texts, strays)
            players.append(Listed(page, name, jumper, mark, figures, _read_total(votes)))
            continue
        texts = texts_by_column(row)
        label = next((text for text in map(str.strip, texts) if text in _FOOTER_LABELS), None)
        if label is None or label in footer or len(texts) != width:
            raise misfit(table.name, cells_of(row))
        footer[label] = tuple([0 if text == label else _read_total(text) for text in pick(texts)])
    for label in ("Totals", "Opposition"):
        if label not in footer:
            raise ParseError(f"{table.name} has no {label} row; the layout may have changed")
    if not players:
        raise ParseError(f"{table.name} lists no players")
    _check_totals(table.name, players, footer)
    for contradiction in _contradictions(table.name, footer["Totals"], score):
        if season >= _FIRST_CONSISTENT_SEASON:
            raise ParseError(contradiction)
        notices.append(Notice(contradiction))
    return TeamStatistics(players, footer["Totals"], footer["Opposition"], notices)


def _read_figures(player: str, texts: Sequence[str], strays: StrayCells) -> Sequence[Number | None]:
    try:
        return [_USUAL_FIGURES[text] for text in texts]
    except KeyError:
        cells = zip(STATISTICS.values(), texts, strict=True)
        return [strays.statistic(player, name, text.strip() or 0) for name, text in cells]


@lru_cache(maxsize=1024)
def _read_total(text: str) -> int:
    return read_count(text, "a statistic", blank=0, most=999)


def _check_totals(caption: str, players: list[Listed], footer: dict[str, tuple[int, ...]]) -> None:
    columns = [*zip(*(player.figures for player in players), strict=True)]
    columns.append(tuple(player.votes for player in players))
    rushed = footer["Rushed"][_FIGURES.index("BH")] if "Rushed" in footer else 0
    for heading, column, total in zip(_FIGURES, columns, footer["Totals"], strict=True):
        added = sum(filter(None, column)) + (rushed if heading == "BH" else 0)
        if added != total and heading != "%P" and None not in column:
            raise ParseError(f"{heading} in {caption} adds up to {added}, not {total}")


def _contradictions(caption: str, totals: tuple[int, ...], score: Score) -> Iterator[str]:
    """Signs of figures under the wrong headings, which add up to their totals all the same."""
    total = dict(zip(_FIGURES, totals, strict=True))
    if total["KI"] + total["HB"] != total["DI"]:
        yield f"KI and HB in {caption} do not add up to DI"
    if total["GL"] != score.goals:
        yield f"{caption} has {total['GL']} goals, but the score has {score.goals}"
    if total["BH"] not in (0, score.behinds):
        yield f"{caption} has {total['BH']} behinds, but the score has {score.behinds}"


def read_details(table: TextTable, date: dt.date, strays: StrayCells) -> TeamDetails:
    unused = [heading for heading in table.headings if heading.endswith(_UNUSED_DETAILS)]
    notices = table.check_headings(_DETAILS_HEADINGS, unused)
    player_at, age_at, games_at = table.positions(_DETAILS_HEADINGS)
    width = len(table.headings)
    players = {}
    coaches = []
    read_born = partial(_born, date)
    for row, cells in zip(table.nodes, table.rows, strict=True):
        if len(cells) != width:
            if not any("Totals" in cell for cell in cells):
                raise misfit(table.name, cells_of(row))
        elif page := player_page(link := link_in(row)):
            players[page] = (
                strays.read(page, "age", read_born, cells[age_at]),
                strays.read(page, "games", _career_games, cells[games_at]),
            )
        elif "coaches/" in link:
            coaches.append(given_name_first(cells[player_at]))
    return TeamDetails(players, " and ".join(coaches) or None, notices)


@lru_cache(maxsize=512)
def _read_jumper(text: str) -> tuple[int | None, SubStatus | None]:
    text = text.strip()
    mark = _MARKS.get(text[-1:])
    return read_count(
        text[:-1] if mark else text, "a jumper number", blank=0, most=999
    ) or None, mark


def _born(date: dt.date, text: str) -> dt.date | None:
    """A birth date from an age on the day of the match."""
    if (age := _read_age(text)) is None:
        return None
    years, since_birthday = age
    birthday = date - since_birthday
    try:
        return dt.date(birthday.year - years, birthday.month, birthday.day)
    except ValueError:  # 29 February, in a year without one
        return None


@lru_cache(maxsize=8192)
def _read_age(text: str) -> tuple[int, dt.timedelta] | None:
    """From `29y 71d`, or `26y` on a birthday."""
    if not (text := text.strip()):
        return None
    found = _AGE.fullmatch(text)
    if not found or (days := int(found[2] or 0)) > 366:
        raise ParseError(f"cannot read {text[:40]!r} as an age")
    return int(found[1]), dt.timedelta(days)


@lru_cache(maxsize=16384)
def _career_games(text: str) -> int | None:
    if not (text := text.strip()):
        return None
    if found := _RECORD.fullmatch(text):
        games, won, drawn, lost = map(int, found.groups())
        if games == won + drawn + lost:
            return games
    raise ParseError(f"cannot read {text[:40]!r} as games won, drawn and lost")
