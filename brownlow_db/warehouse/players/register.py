"""Giving people their ids, and writing `players` and the crosswalk."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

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
_PLAYER_COLUMNS = ("name", "born", "height_cm", "weight_kg", "first_season", "last_season")
_CROSSWALK_KEY = ("player_id", "source", "source_id")
_CROSSWALK_COLUMNS = ("first_season", "last_season", "matches", "evidence")
# The links to one player's anchors, each with the persona that it links.
_Linked = list[tuple[PersonaLink, Persona]]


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

    held = {persona.player_id for persona in reached if persona.player_id}
    anchors = {link.anchor_id for link in links}
    changed, seasons = [], set()
    for persona in reached:
        found = player_of.get(persona.persona_id)
        if found is None and persona.ids:
            by_id = set().union(*(holders.get(id_, ()) for id_ in persona.ids))
            found = by_id.pop() if len(by_id) == 1 else None
        if found != persona.player_id:
            if persona.player_id and persona.season and persona.persona_id in anchors:
                seasons.add(persona.season)
            persona.player_id = found
            changed.append((persona.persona_id, found))
    store.db.execute(
        """UPDATE OR FAIL staging_personas SET player_id = changed.value
        FROM json_each(?) AS changed WHERE persona_id = CAST(changed.key AS INTEGER)""",
        (json.dumps(dict(changed)),),
    )
    _write_rows(store, personas, {*ids, *held}, links)
    return seasons


def write_players(store: Store, personas: Personas, player_ids: Collection[int]) -> None:
    """Bring these players' rows of `players` and the crosswalk into line with their links."""
    _write_rows(store, personas, player_ids, personas.links_to_players(player_ids))


def _claim(person: Person, personas: Personas) -> Claim:
    keys = {key for persona in person.personas for key in ledger_keys(persona)}
    return Claim(keys, {ledger_hint(personas[anchor_id]) for anchor_id in person.anchors} - keys)


def _write_rows(
    store: Store, personas: Personas, player_ids: Collection[int], links: Iterable[PersonaLink]
) -> None:
    remember_players(store, player_ids)
    linked: dict[int | None, _Linked] = defaultdict(list)
    for link in links:
        linked[personas[link.anchor_id].player_id].append((link, personas[link.persona_id]))
    players = [_player_row(*player) for player in linked.items()]
    store.replace_rows("players", ("player_id",), _PLAYER_COLUMNS, players, player_ids)
    crosswalk = [row for player in linked.items() for row in _crosswalk_rows(*player)]
    store.replace_rows("crosswalk", _CROSSWALK_KEY, _CROSSWALK_COLUMNS, crosswalk, player_ids)


def _player_row(player_id: int | None, linked: _Linked) -> Row:
    """The most trusted origin's latest name and birth date, and the latest season's sizes."""
    spellings, years = set(), []
    names, births, heights, weights = [], [], [], []
    for link, persona in linked:
        if link.retried:
            continue
        spellings.add(persona.name)
        years.append(link.season)
        if persona.player_id == player_id:
            trust = (-link.rank, link.last_date)
            names.append((trust, persona.name))
            if persona.born:
                births.append((trust, persona.born))
            if persona.height_cm:
                heights.append((link.season, trust, persona.height_cm))
            if persona.weight_kg:
                weights.append((link.season, trust, persona.weight_kg))
    name, *details = [max(said)[-1] if said else None for said in (names, births, heights, weights)]
    # AFL Tables drops the apostrophe from O'Brien; another source may have kept it.
    name = min(one for one in spellings if name in (one, one.replace("'", "")))
    return player_id, name, *details, min(years), max(years)


def _crosswalk_rows(player_id: int | None, linked: _Linked) -> Iterable[Row]:
    by_id: dict[str, list[PersonaLink]] = defaultdict(list)
    for link, persona in linked:
        by_id[f"name:{persona.name}"].append(link)
        # A source's id that belongs to another player is that source's mistake.
        for id_ in persona.ids if persona.player_id == player_id else ():
            by_id[id_].append(link)
    for id_, links in by_id.items():
        years = []
        matches: dict[str, int] = defaultdict(int)
        for link in links:
            years.append(link.season)
            matches[link.method] += link.matches
        evidence = ", ".join(sorted(sorted(matches), key=matches.__getitem__, reverse=True))
        yield player_id, *id_.split(":", 1), min(years), max(years), sum(matches.values()), evidence
