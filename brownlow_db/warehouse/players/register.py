"""Giving people their ids, and writing `players` and the crosswalk."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from brownlow_db.warehouse.changes.corrections import remember_players
from brownlow_db.warehouse.players.careers import Careers
from brownlow_db.warehouse.players.identity import Person, identify
from brownlow_db.warehouse.players.personas import PersonaLink, Personas, ledger_hint, ledger_keys
from brownlow_db.warehouse.players.team_sheet import Persona
from brownlow_db.warehouse.staging.observations import Row
from brownlow_db.warehouse.storage.ledger import Claim, assign_ids
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store

# In the archive's settings: players whom the user has joined, each as his personas' keys.
SAME_PEOPLE = "same people"


def joined_by_user(store: Store) -> list[set[str]]:
    return [set(json.loads(keys)) for keys in store.archive.settings(SAME_PEOPLE).values()]


def derive_players(store: Store, personas: Personas, reached: Sequence[Persona]) -> set[int]:
    """Give each persona in reach its player. Returns the seasons in which an id changed."""
    listed = json.dumps([persona.persona_id for persona in reached])
    links = personas.links(f"anchor_id IN {LISTED_IDS}", listed)
    same_people = [
        [persona.persona_id for persona in reached if keys.intersection(ledger_keys(persona))]
        for keys in joined_by_user(store)
    ]
    people = identify(personas, links, Careers(store, personas), same_people)
    ids = assign_ids(store.archive, "player", 0, [_claim(one, personas) for one in people])
    player_of: dict[int, int] = {}
    holders: dict[str, set[int]] = defaultdict(set)
    for person, player_id in zip(people, ids, strict=True):
        player_of.update((persona.persona_id, player_id) for persona in person.personas)
        for id_ in person.ids:
            holders[id_].add(player_id)

    changed = []
    for persona in reached:
        found = player_of.get(persona.persona_id)
        if found is None and persona.ids:
            by_id = set().union(*(holders.get(id_, ()) for id_ in persona.ids))
            found = by_id.pop() if len(by_id) == 1 else None
        if found != persona.player_id:
            changed.append((persona, found))
    anchors = {link.anchor_id for link in links}
    seasons = {one.season for one, _ in changed if one.player_id and one.persona_id in anchors}
    for persona, found in changed:
        personas[persona.persona_id] = persona._replace(player_id=found)
    store.db.executemany(
        "UPDATE staging_personas SET player_id = ? WHERE persona_id = ?",
        [(found, persona.persona_id) for persona, found in changed],
    )
    write_players(store, personas, {*ids, *(one.player_id for one in reached if one.player_id)})
    return {season for season in seasons if season}


def write_players(store: Store, personas: Personas, player_ids: Collection[int]) -> None:
    """Bring these players' rows of `players` and the crosswalk into line with their links."""
    remember_players(store, player_ids)
    links = personas.links_to_players(player_ids)
    columns: tuple[str, ...] = (
        "name",
        "born",
        "height_cm",
        "weight_kg",
        "first_season",
        "last_season",
    )
    rows = _player_rows(links, personas)
    store.replace_rows("players", ("player_id",), columns, rows, player_ids)
    columns = ("first_season", "last_season", "matches", "evidence")
    rows = _crosswalk_rows(links, personas)
    store.replace_rows("crosswalk", ("player_id", "source", "source_id"), columns, rows, player_ids)


def _crosswalk_rows(links: Sequence[PersonaLink], personas: Mapping[int, Persona]) -> Iterable[Row]:
    seasons: dict[Row, list[int]] = defaultdict(list)
    evidence: dict[Row, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for link in links:
        persona, player_id = personas[link.persona_id], personas[link.anchor_id].player_id
        # A source's id that belongs to another player is that source's mistake.
        ids = persona.ids if persona.player_id == player_id else ()
        for id_ in (f"name:{persona.name}", *ids):
            seasons[player_id, id_].append(link.season)
            evidence[player_id, id_][link.method] += link.matches
    for (player_id, id_), methods in evidence.items():
        years = seasons[player_id, id_]
        said = ", ".join(sorted(methods, key=lambda method: (-methods[method], method)))
        yield player_id, *id_.split(":", 1), min(years), max(years), sum(methods.values()), said


def _claim(person: Person, personas: Mapping[int, Persona]) -> Claim:
    keys = {key for persona in person.personas for key in ledger_keys(persona)}
    return Claim(keys, {ledger_hint(personas[anchor_id]) for anchor_id in person.anchors} - keys)


def _player_rows(links: Sequence[PersonaLink], personas: Mapping[int, Persona]) -> Iterable[Row]:
    known: dict[int | None, list[PersonaLink]] = defaultdict(list)
    for link in links:
        if not link.retried:
            known[personas[link.anchor_id].player_id].append(link)
    for player_id, found in known.items():
        own = [(link, personas[link.persona_id]) for link in found]
        spellings = {persona.name for _, persona in own}
        own = [(link, persona) for link, persona in own if persona.player_id == player_id]
        name, born = (_trusted(own, field) for field in ("name", "born"))
        # AFL Tables drops the apostrophe from O'Brien; another source may have kept it.
        name = min(one for one in spellings if name in (one, one.replace("'", "")))
        years = [link.season for link in found]
        sizes = [_latest(own, size) for size in ("height_cm", "weight_kg")]
        yield player_id, name, born, *sizes, min(years), max(years)


def _trusted(own: Sequence[tuple[PersonaLink, Persona]], field: str) -> Any:
    """The most trusted origin's latest value."""
    values = [(-link.rank, link.last_date, getattr(persona, field)) for link, persona in own]
    return max((value for value in values if value[2]), default=(None,))[-1]


def _latest(own: Sequence[tuple[PersonaLink, Persona]], field: str) -> Any:
    last = max((link.season for link, persona in own if getattr(persona, field)), default=None)
    return _trusted([entry for entry in own if entry[0].season == last], field)
