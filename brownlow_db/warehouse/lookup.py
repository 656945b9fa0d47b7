"""The one resolver of a player, club, ground, match or round as a user names it.

The caller says what there is to choose from, so nothing here reads the warehouse.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from brownlow_db.collectors.parsing.rounds import parse_round
from brownlow_db.errors import BrownlowError, ParseError, UsageError
from brownlow_db.schema.reference_data import find_club, find_venue, venue_spellings
from brownlow_db.warehouse.players.names import match_name, name_key

PRESEASON = -1
_BETWEEN_CLUBS = re.compile(r"\s+(?:v|vs|versus)\.?\s+|\s*,\s*", re.IGNORECASE)
_NAMESAKES_OFFERED = 8
_LONGEST_ECHO = 60
# One numbering of rounds must have this many times the other's evidence.
_CLEAR_MAJORITY = 3


class Roster:
    """Players to choose among, as (player_id, name, club_key). A player may have several rows."""

    def __init__(self, players: Iterable[tuple[int, str, str]]) -> None:
        self.names: dict[int, str] = {}
        self.clubs: dict[int, set[str]] = defaultdict(set)
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for player_id, name, club_key in players:
            if player_id not in self.names:
                self.names[player_id] = name
                self._by_name[name_key(name)].append(player_id)
            self.clubs[player_id].add(club_key)

    def find(self, name: str, club_key: str | None = None) -> list[int]:
        """The players whom a name fits best. An exact name wins; several ids are namesakes."""

        def at_club(player_ids: Iterable[int]) -> list[int]:
            return [id_ for id_ in player_ids if club_key is None or club_key in self.clubs[id_]]

        if exact := at_club(self._by_name.get(name_key(name), ())):
            return exact
        return match_name(name, {id_: [self.names[id_]] for id_ in at_club(self.names)})

    def one(self, player: str | int, club: str | None = None, when: str = "") -> int:
        """The player with this name or id. `when`, such as "in 2024", goes into the error."""
        text = str(player).strip()
        by_id = [id_ for id_ in self.names if str(id_) == text]
        found = by_id or self.find(text, club_called(club) if club else None)
        if len(found) > 1:
            are_namesakes = len({name_key(self.names[id_]) for id_ in found}) == 1
            raise UsageError(
                f"{_echo(text)} could be {self.describe(found)}. "
                f"Give {'' if are_namesakes else 'his full name, '}his club or his player_id."
            )
        if not found:
            played = " ".join(filter(None, ("played", club and f"for {club}", when)))
            raise BrownlowError(
                f"Nobody called {_echo(text)} {played}. Check the spelling, or give his player_id."
            )
        return found[0]

    def describe(self, player_ids: Iterable[int]) -> str:
        """Namesakes, with what tells them apart."""
        described = [
            f"{self.names[id_]} ({', '.join(sorted(self.clubs[id_]))}, player_id {id_})"
            for id_ in player_ids
        ]
        more = len(described) - _NAMESAKES_OFFERED
        return ", ".join(described[:_NAMESAKES_OFFERED]) + (f" or {more} more" if more > 0 else "")


def club_called(name: str) -> str:
    """The key of a club, from any of its names, nicknames or codes. Never a guess."""
    if key := find_club(name):
        return key
    raise UsageError(f"{_echo(name)} is not an AFL club. Write its name, such as Carlton.")


def ground_called(name: str) -> str:
    """A ground, from any of its names or the first words of one, as in `Marvel` or `GMHBA`."""
    if ground := find_venue(name):
        return ground
    start = f"{name.strip().casefold()} "
    fits = {found for one, found in venue_spellings().items() if one.casefold().startswith(start)}
    if len(fits) == 1:
        return fits.pop()
    if fits:
        raise UsageError(f"{name!r} could be {' or '.join(sorted(fits))}. Give its whole name.")
    raise UsageError(f"{_echo(name)} is not a known ground. The table `venues` lists them.")


def matches_called(match: str | int, matches: Iterable[tuple[int, str, str]]) -> list[int]:
    """The matches meant by an id, a club or `Carlton v Geelong`, in either order.

    `matches` are (match_id, one club's key, the other's), and may repeat.
    """
    text = str(match).strip()
    if text.isdecimal():
        return list({match_id for match_id, *_ in matches if str(match_id) == text})
    named = {club_called(name) for name in _BETWEEN_CLUBS.split(text)}
    return list(dict.fromkeys(match_id for match_id, *clubs in matches if named <= set(clubs)))


def round_called(round: str | int, rounds: Iterable[tuple[int, str | None]] = ()) -> int:
    """The AFL's number for `5`, `R5`, `Round 5`, `Opening Round` or -1, the pre-season.

    A final's name, such as `GF`, is looked up in `rounds`: a season's (round, round_name).
    """
    text = str(round).strip()
    if text == str(PRESEASON):
        return PRESEASON
    try:
        number, final = parse_round(text)
    except ParseError:
        number = final = None
    if number is None and final:
        numbers = {held for held, name in rounds if name == final}
        number = numbers.pop() if len(numbers) == 1 else None
    if number is None:
        raise UsageError(
            f"Cannot read the round {_echo(round)}. Give its number: Opening Round is 0, and "
            "finals carry on the count."
        )
    return number


class InRound(NamedTuple):
    """A row of a file, or what the warehouse holds of a club or a player in a round."""

    round: int
    club_key: str | None = None
    opponent_key: str | None = None
    player: str | None = None
    votes: float | None = None


def round_offset(
    season: int,
    rows: Iterable[InRound],
    held: Iterable[InRound],
    *,
    is_whole: bool = False,
    presume_afl: bool = False,
) -> int:
    """What to take from a file's rounds to get the AFL's: 1 if it calls Opening Round 1, or 0.

    Both numberings are tried against `held`: each club's opponent in each round, with its
    players where they are known. `is_whole` says that no later round is still to be added.
    A file that fits both alike is refused, unless its kind of file lets us `presume_afl`.
    """
    listed, fixture = set(rows), _Fixture(held, is_whole)
    if not listed or 0 not in fixture.opponents or any(row.round == 0 for row in listed):
        return 0
    afl, later = (fixture.support(listed, offset) for offset in (0, 1))
    if afl > _CLEAR_MAJORITY * later or (presume_afl and later < 2):
        return 0
    # One row alone may be a slip of the hand, which must not move the others.
    if later > max(1, _CLEAR_MAJORITY * afl):
        return 1
    raise ParseError(
        f"its rounds of {season} could follow the AFL's numbering, where Opening Round is 0, or "
        "that of AFL Tables, where it is 1 and each later round is one higher. Who played in them "
        "does not settle it. Add a date or an opponent column, or a row for round 0."
    )


class _Fixture:
    """Who played whom in each round."""

    def __init__(self, held: Iterable[InRound], is_whole: bool) -> None:
        self.is_whole = is_whole
        self.opponents: dict[int, dict[str | None, str | None]] = defaultdict(dict)
        self.clubs: dict[tuple[int, str], set[str | None]] = defaultdict(set)
        self.with_players: set[tuple[int, str | None]] = set()
        people: dict[tuple[str, str], None] = {}
        for round, club, opponent, player, _ in held:
            self.opponents[round] |= {club: opponent, opponent: club}
            if player and club:
                self.clubs[round, player].add(club)
                self.with_players.add((round, club))
                people[player, club] = None
        roster = Roster((place, *person) for place, person in enumerate(people))
        self.called = cache(lambda name, club: {roster.names[i] for i in roster.find(name, club)})

    def support(self, rows: Collection[InRound], offset: int) -> int:
        """The weight of the evidence that fits this numbering and not the other."""
        weight = 0
        for row in rows:
            if not self.sides(row, offset):
                continue
            other = self.sides(row, 1 - offset)
            if not other and row.opponent_key and row.club_key:
                weight += 2
            elif other is not None and not other:
                weight += 1 if row.round - (1 - offset) in self.opponents else 2
        return weight + len(self.whole_sets(rows, offset) - self.whole_sets(rows, 1 - offset))

    def sides(self, row: InRound, offset: int) -> set[str | None] | None:
        """The clubs that a row fits under a numbering, or None if too little is held to say."""
        round = row.round - offset
        if round not in self.opponents:
            return set() if self.is_whole else None
        sides = {
            club
            for club, opponent in self.opponents[round].items()
            if row.club_key in (None, club) and row.opponent_key in (None, opponent)
        }
        names = self.called(row.player, row.club_key) if row.player else ()
        if not names:
            return sides
        played = {club for name in names for club in self.clubs.get((round, name), ())}
        return sides & played or {club for club in sides if (round, club) not in self.with_players}

    def whole_sets(self, rows: Collection[InRound], offset: int) -> set[InRound]:
        """The rows that make up a match's 3-2-1, or its 30 coaches' votes."""
        matches = defaultdict(list)
        for row in rows:
            if row.votes and len(sides := self.sides(row, offset) or set()) == 1:
                opponent = self.opponents[row.round - offset][next(iter(sides))]
                matches[row.round, frozenset({*sides, opponent})].append(row)
        return {
            row
            for own in matches.values()
            if (votes := sorted(row.votes or 0 for row in own)) == [1, 2, 3] or sum(votes) == 30
            for row in own
        }


def _echo(given: str | int) -> str:
    return repr(given[:_LONGEST_ECHO] if isinstance(given, str) else given)
