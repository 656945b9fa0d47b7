"""Reading personas and their links as they are needed, by id or by key."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from brownlow_db.warehouse.players.names import name_key, surname_key
from brownlow_db.warehouse.players.team_sheet import Persona
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store


class PersonaLink(NamedTuple):
    """In how many of a season's matches a persona was linked to an anchor, and on what evidence."""

    season: int
    persona_id: int
    anchor_id: int
    method: str
    retried: int
    matches: int
    rank: int
    last_date: str


LINK_COLUMNS = ", ".join(PersonaLink._fields)


class Personas(dict[int, Persona]):
    """By id. Each is read when first asked for, so only those asked for are in the dictionary."""

    def __init__(self, store: Store) -> None:
        self.db = store.db

    def __missing__(self, persona_id: int) -> Persona:
        return self.where("persona_id = ?", persona_id)[0]

    def where(self, condition: str, *parameters: object) -> list[Persona]:
        found = [
            Persona(id_, season, club, name, tuple(ids.split("\n")) if ids else (), *rest)
            for id_, season, club, name, ids, *rest in self.db.execute(
                f"""SELECT persona_id, season, club_key, name, ids, born, height_cm, weight_kg,
                    player_id
                FROM staging_personas WHERE {condition}""",
                parameters,
            )
        ]
        self.update((persona.persona_id, persona) for persona in found)
        return found

    def listed(self, persona_ids: Iterable[int]) -> list[Persona]:
        wanted = sorted(persona_ids)
        self.where(f"persona_id IN {LISTED_IDS}", json.dumps([n for n in wanted if n not in self]))
        return [self[persona_id] for persona_id in wanted]

    def with_keys(self, keys: Iterable[str]) -> list[Persona]:
        """Those that have any of these among their `lookup_keys`."""
        sql = f"SELECT persona_id FROM staging_persona_keys WHERE key IN {LISTED_IDS}"
        return self.listed({id_ for (id_,) in self.db.execute(sql, (json.dumps(list(keys)),))})

    def links(self, condition: str, *parameters: object) -> list[PersonaLink]:
        sql = f"SELECT {LINK_COLUMNS} FROM staging_persona_links WHERE {condition}"
        return list(map(PersonaLink._make, self.db.execute(sql, parameters)))

    def links_to_players(self, player_ids: Iterable[int]) -> list[PersonaLink]:
        anchors = f"SELECT persona_id FROM staging_personas WHERE player_id IN {LISTED_IDS}"
        return self.links(f"anchor_id IN ({anchors})", json.dumps(list(player_ids)))


def club_name_key(club: str | None, name: str) -> str:
    return f"{club}:{name_key(name)}"


def namesake_key(name: str) -> str:
    return f"{name_key(name)[:1]} {surname_key(name)}"


def lookup_keys(club: str | None, name: str, ids: Iterable[str], born: str | None) -> set[str]:
    """All that `identify` or the ledger can connect two personas by, but for a shared match."""
    keys = {*ids, club_name_key(club, name), namesake_key(name)}
    return keys | {born} if born else keys


def ledger_keys(persona: Persona) -> list[str]:
    """How the ledger knows a persona again. The season keeps two men with one id apart."""
    names = persona.ids or (club_name_key(persona.club, persona.name),)
    return [f"{persona.season}:{name}" for name in names]


def ledger_hint(persona: Persona) -> str:
    return f"{persona.season}:{club_name_key(persona.club, persona.name)}"


def without_season(ledger_key: str) -> str:
    """The one of `lookup_keys` that a key of the ledger was made from."""
    return ledger_key.partition(":")[2]
