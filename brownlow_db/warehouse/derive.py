"""The one step from observations to facts.

Its work is in proportion to what `staging_pending` lists, by kind:

- "season": its reports are grouped into matches again.
- "details": a match's own row, quarters, officials, prices and tips are merged again.
- "match": those, and all about its players.
- "shrunk": a season that has lost a match.
- "notes", "names": a note on a player, or a user's decision, has changed.
- "facts": anything may have changed.
"""

import json
from collections import defaultdict
from collections.abc import Iterable

from brownlow_db.warehouse.changes.corrections import (
    remember_matches,
    tracking_changes,
)
from brownlow_db.warehouse.facts.appearances import merge_appearances
from brownlow_db.warehouse.facts.attributes import derive_attributes
from brownlow_db.warehouse.facts.line_ups import derive_line_ups
from brownlow_db.warehouse.facts.own_figures import make_own_views, merge_own_figures
from brownlow_db.warehouse.facts.tallies import add_up_seasons, award_medals
from brownlow_db.warehouse.facts.votes import merge_votes
from brownlow_db.warehouse.garbage_collection import collector_paused
from brownlow_db.warehouse.matches.fixture import clear_player_facts, derive_fixture
from brownlow_db.warehouse.players.linking import anchors_of, count_links, link_matches
from brownlow_db.warehouse.players.personas import Personas
from brownlow_db.warehouse.players.reach import forget_keys, reached
from brownlow_db.warehouse.players.register import derive_players, write_players
from brownlow_db.warehouse.players.unresolved import UNRESOLVED_COLUMNS, NameResolver, retry_links
from brownlow_db.warehouse.storage.ledger import current_redirects
from brownlow_db.warehouse.storage.store import LISTED_IDS, NEVER, Store


def derive(store: Store) -> None:
    """Derive the facts of everything that loading has left pending, all or nothing."""
    if not store.db.execute("SELECT 1 FROM staging_pending").fetchone():
        return
    with collector_paused(), tracking_changes(store):
        derive_fixture(store)
        seasons = _derive_players(store)
        _derive_byes(store)
        make_own_views(store)
        store.replace_rows(
            "redirects",
            ("kind", "old_id"),
            ("new_id",),
            (
                (kind, old, new)
                for kind in ("match", "player")
                for old, new in current_redirects(store.archive, kind).items()
            ),
        )
        store.db.execute("DELETE FROM staging_pending")
        store.note_new_facts(min(seasons, default=NEVER))


def _derive_players(store: Store) -> set[int]:
    """Returns the seasons whose team lists or line-ups may have changed."""
    outdated: set[int] = set()
    anything, notes, names = map(store.take_pending, ("facts", "notes", "names"))
    if anything:
        forget_keys(store)
        outdated |= _every_season(store)
    personas = Personas(store)
    changed = store.take_pending("match")
    touched = _by_season(store, changed)
    for season, match_ids in touched.items():
        # One read in place of hundreds.
        personas.where("season = ?", season)
        link_matches(store, match_ids, personas)
    shrunk = store.take_pending("shrunk")
    relinked = count_links(store, {*touched, *shrunk})
    in_reach = reached(store, personas, changed, relinked)
    renumbered = derive_players(store, personas, in_reach)

    resolver = NameResolver(store, personas, current_redirects(store.archive, "player"))
    resolved = retry_links(store, resolver)
    retried = _by_season(store, resolved)
    recounted = personas.listed(anchors_of(store, resolved) | count_links(store, retried))
    write_players(store, personas, {one.player_id for one in recounted if one.player_id})

    seasons = sorted({*touched, *retried, *renumbered, *shrunk})
    for season in seasons:
        match_ids = sorted({*touched[season], *retried[season]})
        if season in renumbered:
            sql = "SELECT match_id FROM matches WHERE season = ? ORDER BY match_id"
            match_ids = [match_id for (match_id,) in store.db.execute(sql, (season,))]
        remember_matches(store, match_ids)
        clear_player_facts(store, match_ids)
        merge_votes(store, match_ids)
        if merge_appearances(store, match_ids):
            outdated.add(season)
        merge_own_figures(store, match_ids)
    noted = derive_attributes(store, resolver, None if anything or notes or names else in_reach)
    store.db.execute("DELETE FROM unresolved_names")
    store.insert_rows("unresolved_names", UNRESOLVED_COLUMNS, resolver.unresolved)
    recount = outdated.union(seasons)
    add_up_seasons(store, recount)
    award_medals(store, _every_season(store) if notes else recount | noted)
    return outdated.union(_by_season(store, derive_line_ups(store, resolver)))


def _every_season(store: Store) -> set[int]:
    return {season for (season,) in store.db.execute("SELECT season FROM seasons")}


def _derive_byes(store: Store) -> None:
    byes = store.db.execute(
        """SELECT season, listed.round - (listed.opening_round_is_1 AND seasons.has_opening_round),
            listed.club_key
        FROM staging_bye_reports AS listed JOIN seasons USING (season)"""
    )
    store.replace_rows("byes", ("season", "round", "club_key"), (), byes.fetchall())


def _by_season(store: Store, match_ids: Iterable[int]) -> dict[int, list[int]]:
    found = defaultdict(list)
    sql = f"SELECT season, match_id FROM matches WHERE match_id IN {LISTED_IDS}"
    for season, match_id in store.db.execute(sql, (json.dumps(list(match_ids)),)):
        found[season].append(match_id)
    return found
