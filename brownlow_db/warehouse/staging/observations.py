"""Turning records into rows for the warehouse. Pure, so that worker processes can do it."""

import datetime as dt
import hashlib
import json
import marshal
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count, repeat
from operator import attrgetter
from typing import Any, NamedTuple

from brownlow_db.clock import timestamp
from brownlow_db.collectors.records import (
    Award,
    LeftOut,
    MatchReport,
    NamedPlayer,
    Origin,
    PlayerColumns,
    PlayerLine,
    PlayerNote,
    Record,
    Side,
    SourceId,
)
from brownlow_db.errors import ParseError
from brownlow_db.schema.reference_data import find_club, find_venue
from brownlow_db.schema.statistics import STATISTIC_NAMES

Row = tuple[Any, ...]
# By name, each with a value for every line.
Columns = Mapping[str, Sequence[Any]]
PERSONA_COLUMNS = ("club_key", "name", "ids", "born", "height_cm", "weight_kg")
# These two are in the order of the fields of `Origin` and `Award`.
ORIGIN_COLUMNS = ("origin", "rank", "credit", "republish")
AWARD_COLUMNS = ("award", "name", "kind", "total")
VOTE_COLUMNS = ("award", "line", "votes", "rank", "p1", "p2", "p3")
FIGURE_COLUMNS = ("table_name", "figure", "line", "club_key", "value")
SMALLEST_TEAM = 16
LONGEST_NAME = 80
_compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_STATISTICS = frozenset(STATISTIC_NAMES)
_WHO = attrgetter("club", "name", "ids", "born", "height_cm", "weight_kg")
_AS_SAID = ("played", "jumper", "sub_status", "position", "career_games")


class ReportRows(NamedTuple):
    origin: Origin
    columns: dict[str, Any]  # of staging_match_reports
    personas: list[Row]  # one for each line
    lines: Columns  # of staging_player_reports, without those that are empty
    awards: list[Award]
    votes: list[Row]  # of VOTE_COLUMNS
    figures: list[Row]  # of FIGURE_COLUMNS
    fingerprint: bytes
    left_out: list[LeftOut]


class NoteRow(NamedTuple):
    note: PlayerNote
    persona: Row


Observation = Record | ReportRows | NoteRow


def observe(record: Record) -> Observation:
    if isinstance(record, MatchReport):
        return _report_rows(record)
    if isinstance(record, PlayerNote):
        return NoteRow(record, _persona_of(record.player))
    return record


def club_key(name: str | None, row: int | None = None) -> str | None:
    if name is None:
        return None
    if key := find_club(name):
        return key
    raise ParseError(
        f"{_at(row)}unknown club {name[:LONGEST_NAME]!r}; use a name from the `club_names` table"
    )


def _report_rows(report: MatchReport) -> ReportRows:
    if unknown := set(report.stat_names) - _STATISTICS:
        raise ParseError(f"unknown statistics: {', '.join(sorted(unknown))}")
    players, listed = report.players, len(report.players)
    line_of = {} if isinstance(players, PlayerColumns) else dict(zip(map(id, players), count()))
    # Those among its votes or scorers who are not on its lists.
    mentioned: list[PlayerLine] = []

    def line_for(player: PlayerLine) -> int:
        if id(player) in line_of:
            return line_of[id(player)]
        with suppress(ValueError):
            return players.index(player)
        if player not in mentioned:
            mentioned.append(player)
        return listed + mentioned.index(player)

    votes = {
        (ballot.award.key, line_for(vote.player)): (vote.votes, vote.rank, *(vote.chances or ()))
        for ballot in report.ballots
        for vote in ballot.votes
        if vote.votes != 0 or ballot.award.kind == "forecast"
    }
    events = [
        (period, seconds, club_key(club), kind, None if player is None else line_for(player))
        for period, seconds, club, kind, player in report.events
    ]
    personas, said, counts = _by_column(players, len(report.stat_names))
    clubs = [persona[0] for persona in personas]
    named = dict(zip(report.stat_names, counts, strict=True))
    statistics, left_out = _without_wrong_sums(named, players)
    if mentioned:
        more_personas, more, _ = _by_column(mentioned)
        personas += more_personas
        said = {name: [*said[name], *more[name]] for name in ("row", *_AS_SAID)}
        blank = [None] * len(mentioned)
        statistics = {name: [*values, *blank] for name, values in statistics.items()}
    lines = {
        name: _packed(values)
        for name, values in {**_details(said, listed), **statistics}.items()
        if values and (values[0] is not None or values.count(None) < len(values))
    }
    given = {name: lines[name] for name in statistics if name in lines}
    widely_known = [
        name
        for name, values in given.items()
        if isinstance(values, bytes) or 2 * values[:listed].count(None) < listed
    ]
    columns = _match_columns(report) | {
        "players_are": (report.players_are if listed else "extras") if personas else None,
        "full_lists": int(report.players_are == "team_lists" and _are_full(clubs)),
        "stat_names": " ".join(widely_known),
        "any_stat_names": " ".join(given),
        "events": _compact_json(events) if events else None,
    }
    if report.players_are == "team_lists":
        _require_own_clubs(clubs, columns, report)
    vote_rows = [(*key, *(*given, None, None, None)[:5]) for key, given in votes.items()]
    figures = [
        (table, figure, -1 if line is None else line, club_key(club) or "", value)
        for table, figure, line, club, value in report.figures
    ]
    # Marshal's version 2 writes equal values as equal bytes, however the objects are shared.
    content = marshal.dumps((report.origin.name, columns, personas, lines, vote_rows, figures), 2)
    fingerprint = hashlib.sha256(content).digest()[:16]
    awards = [ballot.award for ballot in report.ballots]
    return ReportRows(
        report.origin, columns, personas, lines, awards, vote_rows, figures, fingerprint, left_out
    )


def _by_column(
    lines: Sequence[PlayerLine], statistics: int = 0
) -> tuple[list[Row], Columns, Sequence[Sequence[Any]]]:
    """The lines' personas, their other fields, and their statistics."""
    if isinstance(lines, PlayerColumns):
        # A bad name is met again below, where its row is known.
        with suppress(ParseError):
            return list(map(_shared_persona, lines.players)), lines.details, lines.stats
    columns = zip(*lines, strict=True) if lines else repeat(())
    said, blank = dict(zip(PlayerLine._fields, columns, strict=False)), (None,) * statistics
    rows = [row or blank for row in said["stats"]]
    counts = [*zip(*rows, strict=True)] if rows else [()] * statistics
    return list(map(_persona_of, lines)), said, counts


def _packed(values: Sequence[Any]) -> Sequence[Any]:
    """Small counts as bytes, which are much quicker to fingerprint and to pass on."""
    try:
        return bytes(values)
    except (TypeError, ValueError):
        return values


def _details(said: Columns, listed: int) -> Columns:
    """The first `listed` are on the report's lists, and the rest among its votes or scorers."""
    return {
        "listed": [1] * listed + [0] * (len(said["row"]) - listed),
        "file_row": said["row"],
        **{name: said[name] for name in _AS_SAID},
    }


def _without_wrong_sums(
    statistics: Columns, players: Sequence[PlayerLine]
) -> tuple[Columns, list[LeftOut]]:
    """Leaves out a file's rows whose kicks and handballs do not make their disposals."""
    left_out: dict[int, LeftOut] = {}
    summed = (statistics.get(name, ()) for name in ("kicks", "handballs", "disposals"))
    for line, counts in enumerate(zip(*summed, strict=False)):
        kicks, handballs, disposals = counts
        if None not in counts and kicks + handballs != disposals and (row := players[line].row):
            why = f"{kicks} kicks and {handballs} handballs are not {disposals} disposals"
            left_out[line] = LeftOut(row, f"{players[line].name}'s statistics", why)
    if left_out:
        statistics = {
            name: [None if line in left_out else value for line, value in enumerate(values)]
            for name, values in statistics.items()
        }
    return statistics, [*left_out.values()]


def _match_columns(report: MatchReport) -> dict[str, Any]:
    day = report.date or report.published
    season = report.season or (day.year if day else None)
    home, away = club_key(report.home.club, report.row), club_key(report.away.club, report.row)
    if home and home == away:
        raise ParseError(f"{_at(report.row)}{report.home.club} is given as both clubs of a match")
    # A report that lacks these cannot establish a match, but can still add to one.
    is_primary = season and (report.status != "played" or (home and away and report.date))
    venue = " ".join((report.venue or "").split())
    details: dict[str, Any] = {
        "home": _side_details(report.home),
        "away": _side_details(report.away),
        "umpires": list(report.umpires),
        **({"date_in_doubt": True} if report.date_in_doubt else {}),
    }
    if report.tips:
        details["tips"] = {
            tipster: (club_key(club), chance, margin, _iso(updated))
            for tipster, club, chance, margin, updated in report.tips
        }
    return {
        "season": season,
        "status": report.status if is_primary else None,
        "key_scheme": report.key[0] if report.key else None,
        "key": report.key[1] if report.key else None,
        "date": _iso(report.date),
        "published": _iso(report.published),
        "round": report.round,
        "opening_round_is_1": int(report.opening_round_is_1 and report.round != 0),
        "final": report.final,
        "home_key": home,
        "away_key": away,
        "home_score": report.home.score.points if report.home.score else None,
        "away_score": report.away.score.points if report.away.score else None,
        "venue": find_venue(venue) or venue or None,
        "start_local": report.start.strftime("%H:%M") if report.start else None,
        "start_utc": timestamp(_as_utc(report.start_utc)) if report.start_utc else None,
        "attendance": report.attendance,
        "details": _compact_json(details),
        "file_row": report.row,
    }


def _side_details(side: Side) -> dict[str, Any]:
    details = {
        "goals": side.score.goals if side.score else None,
        "behinds": side.score.behinds if side.score else None,
        "quarters": list(side.quarters) or None,
        "coach": side.coach,
        "odds": side.odds,
        "line": side.line,
    }
    return {name: value for name, value in details.items() if value is not None}


def _persona_of(line: PlayerLine) -> Row:
    try:
        return _persona(*_WHO(line))
    except ParseError as error:
        raise ParseError(f"{_at(line.row)}{error}") from error


@lru_cache(maxsize=8192)
def _shared_persona(player: NamedPlayer) -> Row:
    return _persona(*_WHO(player))


@lru_cache(maxsize=8192)
def _persona(
    club: str | None, name: str, ids: Sequence[SourceId], born: dt.date | None, *sizes: int | None
) -> Row:
    tidy = " ".join(name.split())
    if not tidy or len(tidy) > LONGEST_NAME:
        raise ParseError(f"a player's name must have 1 to {LONGEST_NAME} characters")
    lines = "\n".join(sorted(f"{scheme}:{value}" for scheme, value in ids))
    return club_key(club), tidy, lines, _iso(born), *sizes


def _are_full(clubs: Sequence[str | None]) -> bool:
    return len(set(clubs)) == 2 and min(map(clubs.count, set(clubs))) >= SMALLEST_TEAM


def _require_own_clubs(
    clubs: Sequence[str | None], columns: dict[str, Any], report: MatchReport
) -> None:
    sides = (columns["home_key"], columns["away_key"])
    for club in dict.fromkeys(clubs):
        if club is None or (all(sides) and club not in sides):
            player = report.players[clubs.index(club)]
            raise ParseError(
                f"{_at(player.row)}{player.name}'s club, {player.club}, is not in the match "
                f"{report.home.club} v {report.away.club}"
            )


def _as_utc(moment: dt.datetime) -> dt.datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=dt.UTC)


def _iso(day: dt.date | None) -> str | None:
    return day.isoformat() if day else None


def _at(row: int | None) -> str:
    return f"row {row}: " if row else ""
