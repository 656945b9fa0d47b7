"""Deciding which personas are one person, from all the evidence about them at once.

Nothing here depends on what was decided before, so the order of loading cannot matter. Whatever
brings two personas together here must be a link or one of their `lookup_keys`.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from brownlow_db.collectors.records import AFL_ID, AFLTABLES_ID, AFLTABLES_PAGE
from brownlow_db.warehouse.matches.reports import day_number
from brownlow_db.warehouse.players.careers import Careers
from brownlow_db.warehouse.players.names import Likeness, likeness
from brownlow_db.warehouse.players.personas import PersonaLink, namesake_key
from brownlow_db.warehouse.players.team_sheet import BY_STATISTICS, TEAM_LIST, Persona

_LONGEST_CAREER = 25
# A birth date worked out from an age can be a day out; a corrected one, a year or two.
_BIRTH_SLIP_DAYS = 2
_BIRTH_CORRECTION_DAYS = 3 * 365
_LONGEST_BREAK_BY_NAME = 3
_LONGEST_BREAK_BY_GAMES = 10
# Schemes of ids that two people never share, and that one person keeps for life.
_NUMBER = (f"{AFLTABLES_ID}:",)
_PERMANENT = (*_NUMBER, f"{AFL_ID}:")
_PAGE = (f"{AFLTABLES_PAGE}:",)
_STRONG = (*_PERMANENT, *_PAGE)
# The AFL's ids join later, once each is linked to its own matches' team lists.
_JOINED_FIRST = (*_NUMBER, *_PAGE)


@dataclass(eq=False, slots=True)
class Person:
    ids: set[str]
    births: set[int]
    personas: list[Persona] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    # The seasons and clubs of the team lists that he stands on.
    stints: set[tuple[int, str | None]] = field(default_factory=set)
    anchors: list[int] = field(default_factory=list)


def identify(
    personas: Mapping[int, Persona],
    links: Sequence[PersonaLink],
    careers: Careers,
    same_people: Iterable[Sequence[int]],
) -> list[Person]:
    """Everyone who stands on a team list. `same_people` are personas that the user has joined."""
    people = _People(personas, [link for link in links if not link.retried])
    for joined in same_people:
        for one, other in pairwise(id_ for id_ in joined if id_ in people.of):
            people.merge(people.of[one], people.of[other])
    people.join_by_id(first=True)
    people.join_by_shared_matches()
    people.join_by_id(first=False)
    people.join_by_name(careers)
    return people.on_team_lists()


class _People:
    def __init__(self, personas: Mapping[int, Persona], links: Sequence[PersonaLink]) -> None:
        anchors = {link.persona_id: link.season for link in links if link.method == TEAM_LIST}
        # A bare name that is on no team list may mean different men in different matches.
        self.links = [t for t in links if t.persona_id in anchors or personas[t.persona_id].ids]
        self.ordered = sorted(
            (personas[id_] for id_ in {link.persona_id for link in self.links}),
            key=lambda one: (
                *(one.season or 0, one.club or "", one.name, one.ids, one.born or ""),
                *(one.height_cm or 0, one.weight_kg or 0),
            ),
        )
        self.of: dict[int, Person] = {}
        # Each person's earliest persona, before any are joined. It has all of his ids.
        self.debuts: list[Persona] = []
        # Anchors with an AFL Tables number and the same ids and birth date start as one person.
        numbered: dict[object, tuple[Person, int]] = {}
        for persona in self.ordered:
            season, said = anchors.get(persona.persona_id), (persona.ids, persona.born)
            person, since = numbered.get(said, (None, 0))
            if not (person and season and season - since <= _LONGEST_CAREER):
                births = {day_number(persona.born)} if persona.born else set()
                person = Person(set(persona.ids), births)
                self.debuts.append(persona)
                if season and any(id_.startswith(_NUMBER) for id_ in persona.ids):
                    numbered[said] = person, season
            self.of[persona.persona_id] = person
            person.personas.append(persona)
            person.names.add(persona.name)
            if season:
                person.stints.add((season, persona.club))
                person.anchors.append(persona.persona_id)
        for link in links:
            if link.persona_id not in self.of and link.method == BY_STATISTICS:
                self.of[link.anchor_id].names.add(personas[link.persona_id].name)

    def on_team_lists(self) -> list[Person]:
        everyone = dict.fromkeys(self.of[persona.persona_id] for persona in self.debuts)
        return [person for person in everyone if person.anchors]

    def join_by_id(self, *, first: bool) -> None:
        holders: dict[str, list[int]] = defaultdict(list)
        for persona in self.debuts:
            for id_ in persona.ids:
                if id_.startswith(_JOINED_FIRST) == first:
                    earlier = holders[id_]
                    if not any(
                        self._merge_unless_different(other, persona.persona_id) for other in earlier
                    ):
                        earlier.append(persona.persona_id)

    def join_by_shared_matches(self) -> None:
        position = {persona.persona_id: index for index, persona in enumerate(self.ordered)}
        for link in sorted(
            (
                link
                for link in self.links
                if self.of[link.persona_id] is not self.of[link.anchor_id]
            ),
            key=lambda link: (-link.matches, position[link.persona_id], position[link.anchor_id]),
        ):
            self._merge_unless_different(link.anchor_id, link.persona_id)

    def join_by_name(self, careers: Careers) -> None:
        """Join people who share no id and no match, surest evidence first."""
        namesakes: dict[object, list[Person]] = defaultdict(list)
        for person in self.on_team_lists():
            keys = set(map(namesake_key, person.names))
            for key in (*sorted(keys), *sorted(person.births)):
                namesakes[key].append(person)
        for group in namesakes.values():
            while len(group) > 1:
                group = list(dict.fromkeys(self.of[person.anchors[0]] for person in group))
                graded = [
                    (grade, one, other)
                    for one, other in combinations(group, 2)
                    if (grade := _confidence(one, other, careers)) is not None
                ]
                if not (pair := _surest(graded)):
                    break
                self.merge(*pair)

    def merge(self, one: Person, other: Person) -> None:
        if one is other:
            return
        if len(one.personas) < len(other.personas):
            one, other = other, one
        one.personas += other.personas
        one.ids |= other.ids
        one.births |= other.births
        one.names |= other.names
        one.stints |= other.stints
        one.anchors += other.anchors
        for persona in other.personas:
            self.of[persona.persona_id] = one

    def _merge_unless_different(self, one_id: int, other_id: int) -> bool:
        one, other = self.of[one_id], self.of[other_id]
        if one is not other and _differ(one, other):
            return False
        self.merge(one, other)
        return True


def _differ(one: Person, other: Person) -> bool:
    """Whether something proves them to be two people."""
    if one.stints and other.stints:
        years = [season for season, _ in (*one.stints, *other.stints)]
        if max(years) - min(years) > _LONGEST_CAREER:
            return True
    shared = one.ids & other.ids
    shares_strong_id = any(id_.startswith(_STRONG) for id_ in shared)
    if one.births and other.births and one.births.isdisjoint(other.births):
        gap = min(abs(a - b) for a in one.births for b in other.births)
        # Sources differ on birth dates, so a line linked to a team list is not held to its own.
        if one.anchors and other.anchors and not shares_strong_id:
            return gap > _BIRTH_SLIP_DAYS or _hold_different_ids(one, other, _PERMANENT)
        has_another_page = one.anchors and other.anchors and _hold_different_ids(one, other, _PAGE)
        if gap > (_BIRTH_SLIP_DAYS if has_another_page else _BIRTH_CORRECTION_DAYS):
            return True
    return _hold_different_ids(one, other, _NUMBER if shares_strong_id else _PERMANENT)


def _hold_different_ids(one: Person, other: Person, schemes: Sequence[str]) -> bool:
    if other.ids <= one.ids:
        return False
    for scheme in schemes:
        theirs = {id_ for id_ in other.ids if id_.startswith(scheme)}
        if theirs and theirs.isdisjoint(one.ids) and any(i.startswith(scheme) for i in one.ids):
            return True
    return False


def _confidence(one: Person, other: Person, careers: Careers) -> int | None:
    """How surely two people are one man: 0 is surest, and None is not at all."""
    if _differ(one, other):
        return None
    has_births = bool(one.births and other.births)
    if not has_births and _hold_different_ids(one, other, _STRONG):
        return None
    gap, other_club = min((abs(a - b), x != y) for a, x in one.stints for b, y in other.stints)
    if gap > _LONGEST_BREAK_BY_GAMES and not has_births:
        return None
    names = min(likeness(a, b) for a in one.names for b in other.names)
    if names > Likeness.MISSPELT:
        # Twins share a birthday, so a new surname needs the given name and an unbroken count too.
        could_be = has_births and not other_club and _given_names(one) & _given_names(other)
        return 2 if could_be and careers.continues(one.anchors, other.anchors) else None
    if names > Likeness.SAME and other_club:
        return None
    verdict = careers.compare(one.anchors, other.anchors)
    if verdict is False:
        return None
    if names > Likeness.SAME:
        is_nickname = names == Likeness.SHORTENED and gap <= 1
        return 2 if verdict else 4 if is_nickname else None
    if has_births or verdict:
        return 0 if has_births else 1 + other_club
    if gap > _LONGEST_BREAK_BY_NAME or (gap == 0 and other_club):
        return None
    return 3 + other_club


def _given_names(person: Person) -> set[str]:
    return {name.split()[0] for name in person.names}


def _surest(graded: Sequence[tuple[int, Person, Person]]) -> tuple[Person, Person] | None:
    """The best pair, unless either has an equally good claim from someone who is a third man."""
    for grade, one, other in sorted(graded, key=lambda entry: entry[0]):
        rivals = [
            (b if a is own else a, partner)
            for rival_grade, a, b in graded
            for own, partner in ((one, other), (other, one))
            if rival_grade == grade and own in (a, b) and partner not in (a, b)
        ]
        if not any(_differ(rival, partner) for rival, partner in rivals):
            return one, other
    return None
