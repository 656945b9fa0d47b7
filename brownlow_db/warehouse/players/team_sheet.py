"""Telling which of a match's players each reported line is, from that match's evidence alone."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

from brownlow_db.warehouse.players.names import Likeness, likeness, match_name, name_key

TEAM_LIST = "team list"
BY_STATISTICS = "statistics"
AMBIGUOUS = "ambiguous"
UNKNOWN = "unknown"
# Together these statistics are near-unique within a team, and sources count them alike.
SIGNATURE = ("kicks", "handballs", "marks", "goals", "behinds", "tackles", "hitouts")
_FEWEST_STATISTICS = 5


@dataclass(slots=True)
class Persona:
    """One way in which a source names a player at a club in a season."""

    persona_id: int
    season: int | None
    club: str | None
    name: str
    ids: tuple[str, ...]
    born: str | None
    height_cm: int | None
    weight_kg: int | None
    player_id: int | None


@dataclass(slots=True)
class Line:
    number: int
    persona: Persona
    jumper: int | None
    signature: tuple[int | None, ...]


@dataclass(eq=False, slots=True)
class TeamMember:
    """One player of the match. The persona of his line on the best team list is his anchor."""

    line: Line
    names: set[str]
    ids: set[str]


Link = tuple[Line, TeamMember | None, str]
Key = Callable[[Line], Hashable]


class TeamSheet:
    """Built from the most trusted team list. Add the other reports in order of precedence."""

    def __init__(self, lines: Iterable[Line], is_full: bool) -> None:
        self.is_full = is_full
        self.members: list[TeamMember] = []
        for line in lines:
            self._add_member(line)

    def link_players(self, lines: Sequence[Line], players_are: str) -> list[Link]:
        """Link lines that are each a different player."""
        pairing = _Pairing(lines, self.members)
        if any(line.persona.ids for line in lines):
            pairing.by_id()
        if pairing.lines:
            pairing.by_match_evidence(is_team_list=players_are == "team_lists")
        for line, member, _ in pairing.links:
            if member and players_are != "line_ups":
                member.names.add(line.persona.name)
                member.ids.update(line.persona.ids)
        if players_are == "team_lists" and not self.is_full:
            return pairing.links + [self._add_member(line) for line in pairing.lines]
        if players_are == "line_ups":
            return pairing.links
        return pairing.links + [
            (line, None, AMBIGUOUS if len(_fits(line, pairing.members)) > 1 else UNKNOWN)
            for line in pairing.lines
        ]

    def link_mention(self, line: Line) -> Link:
        """Link a name among votes or scorers, where one player may come up twice."""
        for member in self.members if line.persona.ids else ():
            if not member.ids.isdisjoint(line.persona.ids):
                return line, member, "id"
        fits = _fits(line, self.members)
        if len(fits) > 1 and line.jumper is not None:
            fits = [member for member in fits if member.line.jumper == line.jumper] or fits
        if len(fits) == 1:
            return line, fits[0], "name"
        return line, None, AMBIGUOUS if fits else UNKNOWN

    def _add_member(self, line: Line) -> Link:
        self.members.append(TeamMember(line, {line.persona.name}, set(line.persona.ids)))
        return line, self.members[-1], TEAM_LIST


class _Pairing:
    """Pairs one report's lines with members, one to one, surest evidence first."""

    def __init__(self, lines: Sequence[Line], members: Sequence[TeamMember]) -> None:
        self.lines = list(lines)
        self.members = list(members)
        self.links: list[Link] = []

    def by_id(self) -> None:
        owner = {
            (member.line.persona.club, id_): member for member in self.members for id_ in member.ids
        }
        self._take(
            "id",
            (
                (line, owner[line.persona.club, id_])
                for line in self.lines
                for id_ in line.persona.ids
                if (line.persona.club, id_) in owner
            ),
        )

    def by_match_evidence(self, *, is_team_list: bool) -> None:
        shared = self._shared_statistics()
        if len(shared) >= _FEWEST_STATISTICS:
            counts = itemgetter(*shared)
            self._take(
                "name and statistics",
                self._unique_pairs(
                    lambda line: (name_key(line.persona.name), counts(line.signature))
                ),
            )
            if not is_team_list:
                # A few typed rows cannot show that a line of figures is unique.
                self._take("name", self._unique_pairs(lambda line: name_key(line.persona.name)))
            self._take(
                BY_STATISTICS,
                (
                    (line, member)
                    for line, member in self._unique_pairs(lambda line: counts(line.signature))
                    if any(line.signature) or _likeness(line, member) < Likeness.DIFFERENT
                ),
            )
        self._by_jumper(Likeness.MISSPELT, "name and jumper")
        self._take("name", self._unique_pairs(lambda line: name_key(line.persona.name)))
        self._by_name(Likeness.MISSPELT)
        self._by_jumper(Likeness.SURNAME_ONLY, "surname and jumper")
        if is_team_list:
            self._by_name(Likeness.SURNAME_ONLY)
            self._take(
                "jumper and near statistics",
                (
                    (line, member)
                    for line, member in self._unique_pairs(lambda line: line.jumper)
                    if len(shared) >= _FEWEST_STATISTICS and _distance(line, member.line) <= 2
                ),
            )

    def _by_jumper(self, at_worst: Likeness, method: str) -> None:
        pairs = self._unique_pairs(lambda line: line.jumper)
        self._take(method, (pair for pair in pairs if _likeness(*pair) <= at_worst))

    def _by_name(self, at_worst: Likeness) -> None:
        wanted: dict[TeamMember, list[Line]] = defaultdict(list)
        for line in self.lines:
            if len(fits := _fits(line, self.members, at_worst)) == 1:
                wanted[fits[0]].append(line)
        self._take(
            "name", ((lines[0], member) for member, lines in wanted.items() if len(lines) == 1)
        )

    def _unique_pairs(self, key: Key) -> Iterator[tuple[Line, TeamMember]]:
        """Lines and members of one club that share a key with nobody else."""
        if not self.lines:
            return
        members: dict[Hashable, TeamMember | None] = {}
        for member in self.members:
            found = (member.line.persona.club, key(member.line))
            members[found] = None if found in members else member
        lines: dict[tuple[str | None, Hashable], Line | None] = {}
        for line in self.lines:
            found = (line.persona.club, key(line))
            lines[found] = None if found in lines else line
        for found, only_line in lines.items():
            if only_line and found[1] is not None and (only_member := members.get(found)):
                yield only_line, only_member

    def _take(self, method: str, pairs: Iterable[tuple[Line, TeamMember]]) -> None:
        lines: set[int] = set()
        members: set[TeamMember] = set()
        for line, member in pairs:
            if line.number not in lines and member not in members:
                lines.add(line.number)
                members.add(member)
                self.links.append((line, member, method))
        if lines:
            self.lines = [line for line in self.lines if line.number not in lines]
            self.members = [member for member in self.members if member not in members]

    def _shared_statistics(self) -> list[int]:
        sides = (self.lines, [member.line for member in self.members])
        return [
            index
            for index in range(len(SIGNATURE))
            if all(any(line.signature[index] is not None for line in side) for side in sides)
        ]


def _fits(
    line: Line, members: Iterable[TeamMember], at_worst: Likeness = Likeness.MISSPELT
) -> list[TeamMember]:
    club, name = line.persona.club, line.persona.name
    team = {member: member.names for member in members if club in (None, member.line.persona.club)}
    exact = [member for member, names in team.items() if name in names]
    return exact or match_name(name, team, at_worst)


def _likeness(line: Line, member: TeamMember) -> Likeness:
    return min(likeness(line.persona.name, name) for name in member.names)


def _distance(one: Line, other: Line) -> int:
    pairs = zip(one.signature, other.signature, strict=True)
    return sum(abs(a - b) for a, b in pairs if a is not None and b is not None)
