"""Attaching notes on players' seasons: captaincy, eligibility, tallies, size and traits."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from brownlow_db.collectors.records import origin_named
from brownlow_db.collectors.registry import IMPORTS
from brownlow_db.schema.reference_data import reference_rows
from brownlow_db.warehouse.players.personas import Personas, club_name_key
from brownlow_db.warehouse.players.register import write_players
from brownlow_db.warehouse.players.team_sheet import TEAM_LIST, Persona
from brownlow_db.warehouse.players.unresolved import DISMISSED, NameResolver, item_of
from brownlow_db.warehouse.staging.observations import ORIGIN_COLUMNS, Row
from brownlow_db.warehouse.storage.store import LISTED_IDS, NEVER, Store

RULINGS = origin_named("rulings")
# Rulings made after the count, so no forecast may know of them.
LATER_RULINGS = origin_named("later-rulings")
# A captain or a suspended player may have played no match that season.
_SEASONS_EITHER_SIDE = 2
# Only those who played in a season can have these.
_COUNT_RESULTS = ("brownlow_votes", "medallist")
_SIZES = ("height_cm", "weight_kg")
# In `warehouse_state`: the notes that neither an id nor an exact name identifies.
_OPEN_NOTES = "open notes"


class _Note(NamedTuple):
    note_id: int
    document_id: int
    origin: str
    first: int | None
    last: int | None
    persona_id: int
    attribute: str
    value: object
    file_row: int | None
    player_id: int | None
    source: str


class _Squads:
    """Who played for each club in each season."""

    def __init__(self, personas: Personas) -> None:
        self.personas = personas
        self.teams: dict[tuple[str | None, int, int], set[int]] = {}

    def between(
        self, club: str | None, first: int | None, last: int | None, slack: int
    ) -> set[int]:
        team = (club, (first or 0) - slack, (last or NEVER) + slack)
        if team not in self.teams:
            sql = """SELECT anchors.player_id FROM staging_persona_links AS links
                CROSS JOIN staging_personas AS anchors ON anchors.persona_id = links.anchor_id
                WHERE ifnull(anchors.club_key = ?, 1) AND links.season BETWEEN ? AND ?
                    AND links.method = ?"""
            self.teams[team] = {id_ for (id_,) in self.personas.db.execute(sql, (*team, TEAM_LIST))}
        return self.teams[team]

    def named(self, season: int | None, club: str | None, name: str) -> set[int]:
        return {id_ for year, id_ in self._with_key(club_name_key(club, name)) if year == season}

    def born(self, date: str) -> set[int]:
        return {id_ for _, id_ in self._with_key(date)}

    def seasons(self, player_id: int) -> set[int]:
        links = self.personas.links_to_players([player_id])
        return {link.season for link in links if link.method == TEAM_LIST}

    def _with_key(self, key: str) -> list[tuple[int, int]]:
        """The season and player of each anchor that has one of `lookup_keys`."""
        sql = """SELECT links.season, anchors.player_id FROM staging_persona_keys AS keyed
            CROSS JOIN staging_persona_links AS links ON links.anchor_id = keyed.persona_id
            CROSS JOIN staging_personas AS anchors ON anchors.persona_id = links.anchor_id
            WHERE keyed.key = ? AND links.method = ?"""
        return self.personas.db.execute(sql, (key, TEAM_LIST)).fetchall()


def derive_attributes(
    store: Store, resolver: NameResolver, reached: Iterable[Persona] | None
) -> set[int]:
    """Returns the seasons in which an attribute has changed, or a note has changed hands.

    A note that an id or an exact name identifies can change hands only if its persona is among
    those `reached`. None means that any note may have come, gone or been decided.
    """
    squads, open_notes = _Squads(resolver.personas), store.state(_OPEN_NOTES)
    is_whole = reached is None or open_notes is None
    in_reach = json.dumps([persona.persona_id for persona in reached or ()])
    condition = f"? OR notes.persona_id IN {LISTED_IDS} OR notes.note_id IN {LISTED_IDS}"
    notes = _read_notes(store, condition, is_whole, in_reach, open_notes)
    owners = _identify_notes(store, notes, squads, resolver)
    seasons = {note.first or 0 for note in notes if owners[note.note_id] != note.player_id}

    store.insert_rows("origins", ORIGIN_COLUMNS, [RULINGS, LATER_RULINGS], "REPLACE")
    rows = _rulings(squads)
    sql = "SELECT player_id FROM player_attributes WHERE ? OR origin IN (?, ?)"
    players = {
        *(id_ for (id_,) in store.db.execute(sql, (is_whole, RULINGS.name, LATER_RULINGS.name))),
        *(id_ for id_, _, _ in rows),
        *(id_ for note in notes for id_ in (note.player_id, owners[note.note_id]) if id_),
    }
    for note in _read_notes(store, f"notes.player_id IN {LISTED_IDS}", json.dumps(list(players))):
        for season in _seasons_covered(note, squads):
            rows.setdefault((note.player_id, season, note.attribute), (note.value, note.origin))
    changed = store.replace_rows(
        "player_attributes",
        ("player_id", "season", "attribute"),
        ("value", "origin"),
        (key + value for key, value in rows.items()),
        among=players,
    )
    # A size that an attribute gave must go with it.
    write_players(store, resolver.personas, {id_ for id_, _, name in changed if name in _SIZES})
    for size in _SIZES:
        store.db.execute(
            f"""UPDATE players SET {size} = CAST(latest.value AS INTEGER)
            FROM (SELECT player_id, value, max(season) FROM player_attributes
                  WHERE attribute = '{size}' GROUP BY player_id) AS latest
            WHERE players.player_id = latest.player_id AND {size} IS NULL"""
        )
    return seasons | {season for _, season, _ in changed}


def _read_notes(store: Store, condition: str, *parameters: object) -> list[_Note]:
    """The most trusted first."""
    sql = f"""SELECT notes.note_id, notes.document_id, notes.origin, notes.season,
            notes.last_season, notes.persona_id, notes.attribute, notes.value, notes.file_row,
            notes.player_id, documents.source
        FROM staging_note_reports AS notes
        CROSS JOIN documents USING (document_id) CROSS JOIN origins USING (origin)
        WHERE {condition} ORDER BY origins.rank, notes.document_id DESC, notes.note_id"""
    return list(map(_Note._make, store.db.execute(sql, parameters)))


def _rulings(squads: _Squads) -> dict[Row, Row]:
    rows: dict[Row, Row] = {}
    for ruling in reference_rows("ineligible"):
        season = int(ruling["season"])
        origin = LATER_RULINGS if int(ruling["ruled"]) > season else RULINGS
        for player_id in squads.named(season, ruling["club"], ruling["player"]):
            rows[player_id, season, "eligible"] = (0, origin.name)
    return rows


def _identify_notes(
    store: Store, notes: Sequence[_Note], squads: _Squads, resolver: NameResolver
) -> dict[int, int | None]:
    """Saves and returns each note's player."""
    resolver.personas.listed({note.persona_id for note in notes})
    owners, open_notes = {}, []
    for note in notes:
        persona = resolver.personas[note.persona_id]
        item = item_of((note.first, note.last), persona)
        found = None if item in resolver.decisions else _sure_player(note, persona, squads)
        if not found:
            open_notes.append(note.note_id)
            found = _likely_player(item, note, persona, squads, resolver)
        if found != note.player_id:
            sql = "UPDATE staging_note_reports SET player_id = ? WHERE note_id = ?"
            store.db.execute(sql, (found, note.note_id))
        owners[note.note_id] = found
    store.set_state(_OPEN_NOTES, json.dumps(open_notes))
    return owners


def _sure_player(note: _Note, persona: Persona, squads: _Squads) -> int | None:
    if persona.player_id:
        return persona.player_id
    exact = squads.named(note.first, persona.club, persona.name)
    return exact.pop() if len(exact) == 1 else None


def _likely_player(
    item: str, note: _Note, persona: Persona, squads: _Squads, resolver: NameResolver
) -> int | None:
    is_result = note.attribute in _COUNT_RESULTS
    # Clubs' lists and the AFL's feed are full of players who have yet to play.
    matters = note.source == IMPORTS or (note.attribute, note.value) in (
        ("eligible", 0),
        ("captain", 1),
    )
    team = squads.between(persona.club, note.first, note.last, 0)
    fits, method = resolver.resolve(item, persona, team, in_a_match=False)
    if not fits and matters and not is_result:
        wider = squads.between(persona.club, note.first, note.last, _SEASONS_EITHER_SIDE)
        fits, method = resolver.resolve(item, persona, wider, in_a_match=False)
    if not fits and persona.born:
        fits, method = resolver.resolve(item, persona, squads.born(persona.born), in_a_match=False)
    if len(fits) == 1:
        return fits[0] if squads.seasons(fits[0]) else None
    if team and (fits or matters or is_result) and method != DISMISSED:
        place = (note.first, None, note.document_id, note.file_row)
        resolver.list_as_unresolved(item, persona, place, fits, team)
    return None


def _seasons_covered(note: _Note, squads: _Squads) -> Iterable[int]:
    """A note that is open at either end covers only the seasons in which he played."""
    if note.first and note.last:
        return range(note.first, note.last + 1)
    played = squads.seasons(note.player_id or 0)
    return [year for year in played if (note.first or year) <= year <= (note.last or year)]
