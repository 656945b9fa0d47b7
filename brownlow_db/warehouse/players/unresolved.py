"""Names that their own match could not identify, tried again against all that is known."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from rapidfuzz import fuzz

from brownlow_db.schema.reference_data import reference_rows
from brownlow_db.warehouse.players.names import Likeness, match_name, name_key
from brownlow_db.warehouse.players.personas import Personas, club_name_key
from brownlow_db.warehouse.players.team_sheet import AMBIGUOUS, TEAM_LIST, UNKNOWN, Persona
from brownlow_db.warehouse.staging.observations import Row
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store

# In the archive's settings: each item's player id, or NOBODY.
DECISIONS = "names"
NOBODY = 0
DISMISSED = "dismissed"
UNRESOLVED_COLUMNS = (
    *("item", "season", "match_id", "club_key", "name", "reason", "candidates"),
    *("document_id", "file_row"),
)


class _Spellings(dict[int, set[str]]):
    """Every spelling of each player, read when he is first asked for."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def __missing__(self, player_id: int) -> set[str]:
        # A surname alone, from a list of best players, would fit his team-mates too.
        sql = """SELECT DISTINCT named.name FROM staging_personas AS anchors
            CROSS JOIN staging_persona_links AS links ON links.anchor_id = anchors.persona_id
            CROSS JOIN staging_personas AS named ON named.persona_id = links.persona_id
            WHERE anchors.player_id = ? AND NOT links.retried
                AND (instr(named.name, ' ') OR links.persona_id = links.anchor_id)"""
        names = {name for (name,) in self.store.db.execute(sql, (player_id,))}
        self[player_id] = names | {_aliases()[name] for name in names if name in _aliases()}
        return self[player_id]


@cache
def _aliases() -> dict[str, str]:
    pairs = [(row["name"], row["alias"]) for row in reference_rows("player_aliases")]
    return dict(pairs) | {alias: name for name, alias in pairs}


class NameResolver:
    """Resolves a name among given players by the user's word, ids and every known spelling."""

    def __init__(self, store: Store, personas: Personas, redirects: Mapping[int, int]) -> None:
        self.store = store
        self.personas = personas
        decided = store.archive.settings(DECISIONS)
        self.decisions = {item: redirects.get(id_, id_) for item, id_ in decided.items()}
        self.unresolved: list[Row] = []
        self.spellings = _Spellings(store)

    def _born(self, player_id: int) -> str | None:
        sql = "SELECT max(born) FROM players WHERE player_id = ?"
        born: str | None = self.store.db.execute(sql, (player_id,)).fetchone()[0]
        return born

    def _is_known(self, name: str) -> bool:
        """Whether this is a spelling of any player's."""
        key = name_key(name)
        forms = [name, *(one for one, alias in _aliases().items() if name_key(alias) == key)]
        clubs = [None, *(club for (club,) in self.store.db.execute("SELECT club_key FROM clubs"))]
        named = self.personas.with_keys(club_name_key(club, one) for club in clubs for one in forms)
        listed = json.dumps([persona.persona_id for persona in named])
        return any(
            name_key(spelling) == key
            for link in self.personas.links(f"persona_id IN {LISTED_IDS}", listed)
            for spelling in self.spellings[self.personas[link.anchor_id].player_id or 0]
        )

    def resolve(
        self, item: str, persona: Persona, players: Iterable[int], *, in_a_match: bool
    ) -> tuple[list[int], str]:
        """The players who fit, and the evidence. Exactly one player resolves the name."""
        team = {player_id: self.spellings[player_id] for player_id in players}
        if (decided := self.decisions.get(item)) == NOBODY:
            return [], DISMISSED
        if decided is not None and (decided in team or not in_a_match):
            return [decided], "decided by the user"
        if persona.player_id and (persona.player_id in team or not in_a_match):
            return [persona.player_id], "id"
        if persona.born and not match_name(persona.name, team, Likeness.SAME):
            # A name that is only near does not outweigh another date of birth.
            team = {id_: team[id_] for id_ in team if self._born(id_) in (None, persona.born)}
        fits = match_name(persona.name, team)
        method = "spelling seen elsewhere"
        # Only a team list proves that he played, and only a name nobody else has can be his.
        if not fits and in_a_match and persona.club and not self._is_known(persona.name):
            fits, method = match_name(persona.name, team, Likeness.SURNAME_ONLY), "surname"
        return sorted(fits), method if len(fits) == 1 else AMBIGUOUS if fits else UNKNOWN

    def list_as_unresolved(
        self, item: str, persona: Persona, place: Row, fits: list[int], players: Iterable[int]
    ) -> None:
        """`place` is the season, match id, document id and file row."""

        def nearness(player_id: int) -> tuple[float, str]:
            names = self.spellings[player_id]
            return -max(fuzz.ratio(persona.name, name) for name in names), min(names)

        candidates = json.dumps(fits or sorted(players, key=nearness)[:3])
        reason = AMBIGUOUS if fits else UNKNOWN
        about = (persona.club, persona.name, reason, candidates)
        self.unresolved.append((item, *place[:2], *about, *place[2:]))


def item_of(scope: object, persona: Persona) -> str:
    """A short handle for a name in a match or season, the same in every run."""
    text = f"{scope}|{persona.club}|{name_key(persona.name)}"
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def retry_links(store: Store, resolver: NameResolver) -> set[int]:
    """Try the unresolved lines again. Returns the matches whose links changed."""
    waiting: dict[int, list[Row]] = defaultdict(list)
    for match_id, *link in store.db.execute(
        """SELECT links.match_id, links.report_id, links.line, links.persona_id, links.anchor_id,
            links.method, lines.listed, reports.document_id, lines.file_row
        FROM staging_player_links AS links INDEXED BY player_links_retried
        CROSS JOIN staging_match_reports AS reports USING (report_id)
        CROSS JOIN staging_player_reports AS lines USING (report_id, line)
        WHERE links.retried"""
    ):
        waiting[match_id].append(tuple(link))
    updates = [
        update
        for match_id, links in waiting.items()
        for update in _retry_match(store, resolver, match_id, links)
    ]
    store.db.executemany(
        """UPDATE staging_player_links SET anchor_id = ?4, method = ?5
        WHERE match_id = ?1 AND report_id = ?2 AND line = ?3""",
        updates,
    )
    return {update[0] for update in updates}


def _retry_match(
    store: Store, resolver: NameResolver, match_id: int, links: list[Row]
) -> Iterable[Row]:
    anchors: dict[int, Persona] = {}
    taken: dict[int, set[int | None]] = defaultdict(set)
    sql = """SELECT report_id, anchor_id, method FROM staging_player_links
        WHERE match_id = ? AND NOT retried"""
    for report_id, anchor_id, method in store.db.execute(sql, (match_id,)):
        anchor = resolver.personas[anchor_id]
        taken[report_id].add(anchor.player_id)
        if method == TEAM_LIST:
            anchors[anchor.player_id or 0] = anchor
    for report_id, line, persona_id, old_anchor, old_method, listed, *source in links:
        persona = resolver.personas[persona_id]
        item = item_of(match_id, persona)
        team = [id_ for id_, one in anchors.items() if persona.club in (None, one.club)]
        # The user may correct a wrong club.
        allowed = anchors if item in resolver.decisions else team
        fits, method = resolver.resolve(item, persona, allowed, in_a_match=True)
        if not fits and method != DISMISSED and " " in persona.name:
            everyone = {id_: resolver.spellings[id_] for id_ in anchors}
            if len(elsewhere := match_name(persona.name, everyone, Likeness.SAME)) == 1:
                fits, method = elsewhere, "name, though not the club"
        # A guess from the surname cannot name someone whom the same report already names.
        if len(fits) == 1 and fits[0] in taken[report_id] and (listed or method == "surname"):
            fits, method = [], UNKNOWN
        anchor_id = anchors[fits[0]].persona_id if len(fits) == 1 else None
        if anchor_id is None and method != DISMISSED:
            place = (next(iter(anchors.values())).season, match_id, *source)
            resolver.list_as_unresolved(item, persona, place, fits, team or anchors)
        if (anchor_id, method) != (old_anchor, old_method):
            yield match_id, report_id, line, anchor_id, method
