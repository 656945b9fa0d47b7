"""Linking the reported lines of the touched matches to their team lists."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from brownlow_db.warehouse.matches.reports import PRECEDENCE, REPORTS
from brownlow_db.warehouse.players.personas import LINK_COLUMNS
from brownlow_db.warehouse.players.team_sheet import (
    SIGNATURE,
    TEAM_LIST,
    Line,
    Link,
    Persona,
    TeamSheet,
)
from brownlow_db.warehouse.staging.observations import Row
from brownlow_db.warehouse.storage.inserting import INSERT
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store

_COLUMNS = ("match_id", "report_id", "line", "persona_id", "anchor_id", "method", "retried")


class _Listing(NamedTuple):
    report_id: int
    players_are: str
    is_full: bool
    # Whether it has lines that are on no list, such as names among the votes. They come last.
    has_mentions: bool


def link_matches(store: Store, match_ids: Sequence[int], personas: Mapping[int, Persona]) -> None:
    db, batch = store.db, (json.dumps(match_ids),)
    db.execute(f"DELETE FROM staging_player_links WHERE match_id IN {LISTED_IDS}", batch)
    by_match: dict[int, list[_Listing]] = defaultdict(list)
    for match_id, *report in db.execute(
        f"""SELECT reports.match_id, reports.report_id, reports.players_are, reports.full_lists,
            (SELECT NOT listed FROM staging_player_reports WHERE report_id = reports.report_id
                ORDER BY line DESC LIMIT 1)
        FROM {REPORTS}
        WHERE reports.match_id IN {LISTED_IDS} AND reports.players_are IS NOT NULL
        ORDER BY reports.match_id, reports.players_are != 'team_lists', reports.full_lists DESC,
            {PRECEDENCE}""",
        batch,
    ):
        by_match[match_id].append(_Listing(*report))
    for match_id, listings in by_match.items():
        first, *others = listings
        if first.players_are != "team_lists":
            continue
        # Each line of the best team list is its own anchor, and most matches have no other line.
        db.execute(
            f"""{INSERT} INTO staging_player_links ({", ".join(_COLUMNS)})
            SELECT ?, report_id, line, persona_id, persona_id, ?, 0 FROM staging_player_reports
            WHERE report_id = ? AND listed""",
            (match_id, TEAM_LIST, first.report_id),
        )
        if others or first.has_mentions:
            for report_id, links in _link_others(store, listings, personas):
                rows = _link_rows(match_id, report_id, links)
                store.insert_rows("staging_player_links", _COLUMNS, rows)


def count_links(store: Store, seasons: Iterable[int]) -> set[int]:
    """Returns the personas, and anchors, of earlier counts that no longer hold."""
    changed: set[int] = set()
    for season in seasons:
        sql = f"DELETE FROM staging_persona_links WHERE season = ? RETURNING {LINK_COLUMNS}"
        before = set(store.db.execute(sql, (season,)))
        store.db.execute(
            f"""INSERT INTO staging_persona_links ({LINK_COLUMNS})
            SELECT ?1, links.persona_id, links.anchor_id, links.method, links.retried, count(*),
                min(origins.rank), coalesce(max(matches.date), ?1)
            FROM matches
            CROSS JOIN staging_match_reports AS reports USING (match_id)
            CROSS JOIN origins ON origins.origin = reports.origin
            CROSS JOIN staging_player_links AS links
                ON links.match_id = reports.match_id AND links.report_id = reports.report_id
            WHERE matches.season = ?1 AND links.anchor_id IS NOT NULL
            GROUP BY links.persona_id, links.anchor_id, links.method, links.retried""",
            (season,),
        )
        if before:
            sql = f"SELECT {LINK_COLUMNS} FROM staging_persona_links WHERE season = ?"
            outdated = before.difference(store.db.execute(sql, (season,)))
            changed.update(id_ for link in outdated for id_ in link[1:3])
    return changed


def anchors_of(store: Store, match_ids: Iterable[int]) -> set[int]:
    sql = f"""SELECT DISTINCT anchor_id FROM staging_player_links
        WHERE match_id IN {LISTED_IDS} AND anchor_id NOTNULL"""
    return {anchor_id for (anchor_id,) in store.db.execute(sql, (json.dumps(list(match_ids)),))}


def _link_others(
    store: Store, listings: Sequence[_Listing], personas: Mapping[int, Persona]
) -> Iterator[tuple[int, list[Link]]]:
    """The links of all but the first listing's team lists."""
    sql = f"""SELECT line, persona_id, jumper, {", ".join(SIGNATURE)}
        FROM staging_player_reports WHERE report_id = ? AND listed = ?"""

    def read(listing: _Listing, *, listed: bool) -> list[Line]:
        rows = store.db.execute(sql, (listing.report_id, listed))
        return [Line(row[0], personas[row[1]], row[2], row[3:]) for row in rows]

    first, *others = listings
    sheet = TeamSheet(read(first, listed=True), first.is_full)
    for listing in others:
        if lines := read(listing, listed=True):
            yield listing.report_id, sheet.link_players(lines, listing.players_are)
    for listing in listings:
        if listing.has_mentions:
            yield listing.report_id, list(map(sheet.link_mention, read(listing, listed=False)))


def _link_rows(match_id: int, report_id: int, links: Iterable[Link]) -> Iterator[Row]:
    for line, member, method in links:
        # Not a bool, which sqlite3 takes five times as long to bind.
        anchor_id, retried = (member.line.persona.persona_id, 0) if member else (None, 1)
        yield match_id, report_id, line.number, line.persona.persona_id, anchor_id, method, retried
