"""fitzRoy's `fetch_coaches_votes`.

The site answers a round that it lacks with its latest round, so fitzRoy's table can hold one
match under many rounds, at times mixed with a real meeting of the same clubs.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from brownlow_db.collectors.imports.layouts.layout import Layout, Options
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.records import (
    COACHES,
    GRAND_FINAL_WEIGHT,
    MOST_COACHES_VOTES,
    Ballot,
    Final,
    MatchReport,
    Notice,
    PlayerLine,
    Record,
    Side,
    Vote,
    origin_named,
)

ORIGIN = origin_named("table-coaches")

_VOTES = "coaches_votes"
_MATCH_TOTAL = 30
MOST_VOTES = MOST_COACHES_VOTES * GRAND_FINAL_WEIGHT  # in any match; a file may not say which

Mark = tuple[str, str | None, float]  # name, club and votes


@dataclass
class _Block:
    """The rows under one heading."""

    season: int
    round: int | None
    final: Final | None
    home: str
    away: str
    marks: Counter[Mark] = field(default_factory=Counter)
    rows: dict[Mark, int] = field(default_factory=dict)

    @property
    def total(self) -> float:
        return sum(votes * times for (_, _, votes), times in self.marks.items())

    @property
    def clubs(self) -> tuple[str | None, str | None]:
        """The heading's clubs, unless the players' own club codes contradict it."""
        named = {club for _, club, _ in self.marks if club}
        if len(named) > 2 or (self.home != self.away and named <= {self.home, self.away}):
            return self.home, self.away
        ordered = sorted(named, key=lambda club: (club == self.away, club != self.home, club))
        first, second, *_ = *(ordered or [self.home]), None
        return first, second


def read_votes(table: Table, options: Options) -> Iterator[Record]:
    for _, in_season in groupby(_blocks(table), lambda block: block.season):
        for block in _each_match_once(list(in_season)):
            yield _report(block)


def _blocks(table: Table) -> list[_Block]:
    votes = table.numbers(_VOTES, required=True)
    table.refuse(~votes.is_between(0, MOST_VOTES), _VOTES, "is not from 0 to 10. Correct it")
    rows = zip(
        table.seasons(required=True).to_list(),
        table.rounds(required=True),
        table.clubs("home", required=True).to_list(),
        table.clubs("away", required=True).to_list(),
        zip(*table.players(), votes, strict=True),
        table.rows.to_list(),
        strict=True,
    )
    blocks: dict[object, _Block] = {}
    for season, label, home, away, mark, row in rows:
        if mark[2]:
            heading = (season, label, home, away)
            block = blocks.get(heading) or _Block(season, label[0], label[1], home, away)
            blocks[heading] = block
            block.marks[mark] += 1
            block.rows.setdefault(mark, row)
    return sorted(blocks.values(), key=lambda block: block.season)


def _each_match_once(blocks: Sequence[_Block]) -> Iterator[_Block]:
    copies: dict[frozenset[Mark], list[_Block]] = defaultdict(list)
    for block in _unmixed(blocks):
        # A part of a match can recur by chance, so only whole matches are taken for repeats.
        if block.total >= _MATCH_TOTAL:
            copies[frozenset(block.marks)].append(block)
        else:
            yield block
    busy = {
        (block.round, club)
        for block, *repeats in copies.values()
        if not repeats
        for club in block.clubs
    }
    for same in copies.values():
        yield _true_round(same, busy)


def _unmixed(blocks: Sequence[_Block]) -> Iterator[_Block]:
    """Take a repeated match out of the heading that it shares with a real one."""
    for block in blocks:
        marks = block.marks
        if block.total > _MATCH_TOTAL:
            for other in blocks:
                guest = Counter(set(other.marks))
                whole = sum(votes for _, _, votes in guest) >= _MATCH_TOTAL
                if whole and set(guest) != set(marks) and guest <= marks:
                    marks = marks - guest
                    yield replace(block, marks=guest)
        yield replace(block, marks=Counter(set(marks)))


def _true_round(copies: Sequence[_Block], busy: set[tuple[int | None, str | None]]) -> _Block:
    """Repeats run on from the true round, and a final also fills rounds before the finals.

    So the true round is in the last run of rounds: its first in which both clubs were free.
    """
    by_round = {block.round or 0: block for block in copies}
    free = [
        number
        for number in sorted(by_round)
        if not any((number, club) in busy for club in by_round[number].clubs)
    ]
    if not free:
        return by_round[min(by_round)]
    start = free[-1]
    while start - 1 in by_round:
        start -= 1
    return by_round[min(number for number in free if number >= start)]


def _report(block: _Block) -> MatchReport | Notice:
    marks = sorted(block.marks, key=block.rows.__getitem__)
    first_row = block.rows[marks[0]]
    if len({mark[:2] for mark in marks}) < len(marks):
        return Notice(
            f"the match from row {first_row} gives one player two different votes, "
            "so it was left out"
        )
    votes = [Vote(PlayerLine(*mark[:2], row=block.rows[mark]), mark[2]) for mark in marks]
    home, away = block.clubs
    return MatchReport(
        origin=ORIGIN,
        season=block.season,
        round=block.round,
        opening_round_is_1=True,
        final=block.final,
        home=Side(home),
        away=Side(away),
        ballots=[Ballot(COACHES, votes)],
        row=first_row,
    )


_NEEDS = ("season", "round", "home", "away", _VOTES)
LAYOUTS = (
    Layout("fitzRoy's coaches' votes", (*_NEEDS, "Player.Name"), read_votes, "kicks|disposals"),
    Layout("fitzRoy's coaches' votes", (*_NEEDS, "player"), read_votes, "club|date"),
)
