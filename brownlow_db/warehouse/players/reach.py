"""Which personas a change can reach.

Two personas bear on each other's identity or id only through a key that they share, a link in a
match, the ledger or the user's word. So a set that is closed under all four can be identified
alone, with the same result as identifying everyone.
"""

import json
from collections import defaultdict
from collections.abc import Iterable

from brownlow_db.warehouse.players.linking import anchors_of
from brownlow_db.warehouse.players.personas import (
    Personas,
    ledger_hint,
    ledger_keys,
    lookup_keys,
    without_season,
)
from brownlow_db.warehouse.players.register import joined_by_user
from brownlow_db.warehouse.players.team_sheet import Persona
from brownlow_db.warehouse.storage.inserting import INSERT
from brownlow_db.warehouse.storage.ledger import related_keys
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store

# In `warehouse_state`: the last persona to have been given its keys. Their ids only ever rise.
_KEYED_THROUGH = "keyed through"


def forget_keys(store: Store) -> None:
    """Make every persona new, so that the next change reaches them all."""
    store.db.execute("DELETE FROM staging_persona_keys")
    store.set_state(_KEYED_THROUGH, 0)


def reached(
    store: Store, personas: Personas, match_ids: Iterable[int], recounted: Iterable[int]
) -> list[Persona]:
    """These matches' anchors, the recounted personas and the new, with all connected to them."""
    last_old = store.state(_KEYED_THROUGH) or 0
    sql = "SELECT persona_id FROM staging_personas WHERE persona_id > ?"
    new = personas.listed(id_ for (id_,) in store.db.execute(sql, (last_old,)))
    _save_keys(store, new)
    store.set_state(_KEYED_THROUGH, max((one.persona_id for one in new), default=last_old))
    if not last_old:
        # There is nobody else to reach.
        return new
    found = latest = {*anchors_of(store, match_ids), *recounted, *(one.persona_id for one in new)}
    searched: set[str] = set()
    while latest:
        latest = _neighbours(store, personas, latest, searched) - found
        found |= latest
    return personas.listed(found)


def _save_keys(store: Store, personas: Iterable[Persona]) -> None:
    # Most personas say what another of a different season says.
    alike = defaultdict(list)
    for persona in personas:
        alike[persona.club, persona.name, persona.ids, persona.born].append(persona.persona_id)
    holders: dict[str, list[int]] = defaultdict(list)
    for said, persona_ids in alike.items():
        for key in lookup_keys(*said):
            holders[key] += persona_ids
    store.db.execute(
        f"""{INSERT} INTO staging_persona_keys (key, persona_id)
        SELECT holders.key, holder.value
        FROM json_each(?) AS holders, json_each(holders.value) AS holder""",
        (json.dumps({key: holders[key] for key in sorted(holders)}),),
    )


def _neighbours(
    store: Store, personas: Personas, persona_ids: set[int], searched: set[str]
) -> set[int]:
    """`searched` has the keys whose holders are already found, and gains the new ones."""
    own = personas.listed(persona_ids)
    in_ledger = {key for persona in own for key in (*ledger_keys(persona), ledger_hint(persona))}
    keys = {key for one in own for key in lookup_keys(one.club, one.name, one.ids, one.born)}
    keys.update(map(without_season, related_keys(store.archive, "player", 0, in_ledger)))
    for joined in joined_by_user(store):
        if joined & in_ledger:
            keys.update(map(without_season, joined))
    keys -= searched
    searched |= keys
    listed = json.dumps(list(persona_ids))
    links = personas.links(
        f"persona_id IN {LISTED_IDS} OR anchor_id IN {LISTED_IDS}", listed, listed
    )
    return {persona.persona_id for persona in personas.with_keys(keys)} | {
        id_ for link in links for id_ in (link.persona_id, link.anchor_id)
    }
