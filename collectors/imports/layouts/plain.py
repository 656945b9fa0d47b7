"""Votes and statistics of players, in anyone's table. It adds to matches, and creates none."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple

import polars as pl

from brownlow_db.collectors.imports.layouts import coaches
from brownlow_db.collectors.imports.layouts.layout import Layout, Options
from brownlow_db.collectors.imports.layouts.matches import two_clubs
from brownlow_db.collectors.imports.layouts.team_lists import read_statistics
from brownlow_db.collectors.imports.readers.dates import match_days
from brownlow_db.collectors.imports.readers.table import RowsError, Table
from brownlow_db.collectors.parsing.rounds import Round
from brownlow_db.collectors.records import (
    BROWNLOW,
    COACHES,
    Award,
    Ballot,
    MatchReport,
    Notice,
    Number,
    Origin,
    PlayerLine,
    Record,
    Side,
    Vote,
    origin_named,
)
from brownlow_db.collectors.sources.media.awards import find_award
from brownlow_db.errors import ParseError
from brownlow_db.schema.statistics import STATISTIC_NAMES

ORIGIN = origin_named("plain")
ANY_STATISTIC = "|".join(STATISTIC_NAMES)
_VOTE_COLUMNS = {"brownlow_votes": BROWNLOW, "coaches_votes": COACHES}
_FANTASY = {"(?i)super.?coach": "supercoach_score", "(?i)fantasy|dream": "afl_fantasy_score"}
# Zeros stand for unknown only when they fill a team or more; a few rows can truly all be 0.
_TEAM_SIZE = 18

_Mention = tuple[Award, float | None, int | None]  # with votes and rank


class MatchKey(NamedTuple):
    """All that a row says of its match."""

    season: int
    date: dt.date | None
    round: Round
    clubs: tuple[str, ...]
    player: str | None  # where no club is named, his name must find the match

    def report(self, origin: Origin, **fields: Any) -> MatchReport:
        home, away = map(Side, (*self.clubs, None, None)[:2])
        fields |= {"round": self.round.number, "final": self.round.final, "date": self.date}
        return MatchReport(origin=origin, season=self.season, home=home, away=away, **fields)


def match_keys(table: Table, season: int | None) -> list[MatchKey]:
    dates, _ = match_days(table, season)
    seasons = table.seasons().fill_null(dates.dt.year())
    if len(undated := table.where(dates.is_null())):
        undated.text("round" if table.has("round") else "date", required=True)
        if not season and not table.has("season"):
            raise ParseError("there is no column season. Add it, or give --season.")
        undated.seasons(required=not season)
    (names, clubs), opponents = table.players(table.has("player")), table.clubs("opponent")
    table.refuse(clubs == opponents, "opponent", "cannot play itself. Correct it")
    pairs = [sorted(filter(None, pair)) for pair in zip(clubs, opponents, strict=True)]
    if table.has("home") and table.has("away") and not table.has("opponent"):
        # A player's own club finds his match, whatever the row calls that match.
        with nullcontext() if clubs.has_nulls() else suppress(RowsError):
            sides = zip(pairs, *two_clubs(table, required=False).values(), strict=True)
            pairs = [both if all(both) and {*own} <= {*both} else own for own, *both in sides]
    return [
        MatchKey(year, date, label, tuple(pair), None if pair else name)
        for year, date, label, pair, name in zip(
            seasons.fill_null(season or 0), dates, table.rounds(), pairs, names, strict=True
        )
    ]


def read_plain(table: Table, options: Options) -> Iterator[Record]:
    if table.has("round_score") and not table.has(ANY_STATISTIC):
        # fitzRoy heads the scores of both fantasy games alike.
        games = [game for word, game in _FANTASY.items() if re.search(word, options.name)]
        if len(games) != 1:
            raise ParseError(f"rename its column round_score to {' or '.join(_FANTASY.values())}.")
        table = table.replace(games[0], table.text("round_score"))
    statistics, strays = read_statistics(table, STATISTIC_NAMES)
    yield from (notice for _, notice in strays)
    is_ballot = table.has("votes") and not statistics and not table.has("rank")
    if is_ballot and len(blank := table.rows.filter(table.numbers("votes").is_null())):
        yield Notice(f"rows without votes were left out: {len(blank)}, from row {blank[0]}")
    matches = match_keys(table, options.season)
    mentions = _mentions(table, options, [match.season for match in matches])
    figures = pl.DataFrame(statistics).rows() if statistics else [()] * len(table)
    grouped: dict[MatchKey, list[tuple[PlayerLine, list[_Mention]]]] = defaultdict(list)
    for match, name, club, stats, row, mention in zip(
        matches, *table.players(), figures, table.rows, mentions, strict=True
    ):
        grouped[match].append((PlayerLine(name, club, stats=stats, row=row), mention))
    for match, rows in grouped.items():
        names, lines = _lines(list(statistics), [line for line, _ in rows])
        ballots = _ballots(rows, lines)
        if lines or ballots:
            row = rows[0][0].row
            yield match.report(ORIGIN, stat_names=names, players=lines, ballots=ballots, row=row)


def _mentions(table: Table, options: Options, seasons: Sequence[int]) -> list[list[_Mention]]:
    """For each row, the votes that it gives. Those of 0 are left out."""
    mentions: list[list[_Mention]] = [[] for _ in seasons]
    for column, award in _VOTE_COLUMNS.items():
        for found, votes in zip(mentions, _votes(table, column, [award] * len(table)), strict=True):
            if votes:
                found.append((award, votes, None))
    is_ranked = table.has("rank") and (options.award or not table.has(ANY_STATISTIC))
    if not (is_ranked or table.has("award|votes")):
        return mentions
    keys = table.text("award")
    if options.award:
        keys = keys.fill_null(options.award)
    elif not table.has("award"):
        raise ParseError(
            "it does not say whose votes these are. Add the column award, or give --award, "
            "or --forecaster for a forecast."
        )
    else:
        table.where(table.numbers("votes").is_not_null()).text("award", required=True)
    pairs = list(zip(keys, seasons, strict=True))
    known = {pair: find_award(*pair) for pair in set(pairs) if pair[0]}
    awards = [known.get(pair) for pair in pairs]
    ranks = table.integers("rank")
    table.refuse(ranks < 1, "rank", "is not a place. Count from 1")
    given = zip(mentions, awards, _votes(table, "votes", awards), ranks, strict=True)
    for found, named, votes, rank in given:
        if named and (votes or (votes is None and (rank or not table.has("votes|rank")))):
            found.append((named, votes, rank))
    return mentions


def _votes(table: Table, column: str, awards: Sequence[Award | None]) -> list[float | None]:
    votes = table.numbers(column)
    table.refuse(votes < 0, column, "is not a number of votes. Correct it")
    keys = pl.Series([award and award.key for award in awards], dtype=pl.String)
    wrong = (keys == BROWNLOW.key) & ~votes.is_in([0.0, 1.0, 2.0, 3.0])
    table.refuse(wrong, column, "is not 3, 2, 1 or 0 Brownlow votes. Correct it")
    too_many = (keys == COACHES.key) & (votes > coaches.MOST_VOTES)
    table.refuse(too_many, column, "is not from 0 to 10. Correct it")
    return votes.to_list()


def _lines(names: Sequence[str], lines: Sequence[PlayerLine]) -> tuple[list[str], list[PlayerLine]]:
    """The statistics that a match has, and the players who have any of them."""

    def is_known(column: Sequence[Number | None]) -> bool:
        return any(column) or (len(lines) < _TEAM_SIZE and 0 in column)

    columns = zip(*(line.stats for line in lines), strict=True)
    kept = [place for place, column in enumerate(columns) if is_known(column)]
    once: dict[tuple[str, str | None], PlayerLine] = {}
    for line in lines:
        stats = tuple(line.stats[place] for place in kept)
        if any(value is not None for value in stats):
            first = once.setdefault((line.name.casefold(), line.club), line._replace(stats=stats))
            if first.stats != stats:
                raise given_twice(first.row, line.row, first.name, "statistics")
    return [names[place] for place in kept], list(once.values())


def _ballots(
    rows: Sequence[tuple[PlayerLine, list[_Mention]]], lines: Sequence[PlayerLine]
) -> list[Ballot]:
    listed = {line.row: line for line in lines}
    ballots: dict[Award, dict[tuple[str, str | None], Vote]] = defaultdict(dict)
    for line, mentions in rows:
        for award, votes, rank in mentions:
            vote = Vote(listed.get(line.row, line._replace(stats=())), votes, rank)
            first = ballots[award].setdefault((line.name.casefold(), line.club), vote)
            if first[1:] != vote[1:]:
                raise given_twice(first.player.row, line.row, first.player.name, "votes")
    return [Ballot(award, list(votes.values())) for award, votes in ballots.items()]


def given_twice(first: int | None, second: int | None, name: str, what: str) -> ParseError:
    return ParseError(
        f"rows {first} and {second} give {name!r} different {what} in one match. "
        "Remove one of them."
    )


_FIGURES = "|".join(("votes", *_VOTE_COLUMNS, ANY_STATISTIC, "award", "rank", "round_score"))
LAYOUT = Layout("the plain layout", ("date|round", "player", _FIGURES), read_plain)
