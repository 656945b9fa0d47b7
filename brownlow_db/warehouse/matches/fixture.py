"""Bringing `matches` into line with the reports, one season at a time."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter

from brownlow_db.schema.definitions import tables
from brownlow_db.warehouse.changes.corrections import remember_matches, tracking_changes
from brownlow_db.warehouse.matches.attaching import MatchFinder, place_without_season
from brownlow_db.warehouse.matches.conflicts import conflicts
from brownlow_db.warehouse.matches.contradictions import contradictions
from brownlow_db.warehouse.matches.grouping import group_reports
from brownlow_db.warehouse.matches.merging import (
    DETAIL_TABLES,
    OVERRULED_COLUMNS,
    detail_rows,
    match_row,
)
from brownlow_db.warehouse.matches.misdating import misdated
from brownlow_db.warehouse.matches.reports import LeftOut, Report, ReportGroup, read_reports
from brownlow_db.warehouse.matches.round_numbers import number_rounds
from brownlow_db.warehouse.staging.loading import NO_SEASON
from brownlow_db.warehouse.staging.observations import Row
from brownlow_db.warehouse.storage.ledger import Claim, assign_ids
from brownlow_db.warehouse.storage.reading import read_rows
from brownlow_db.warehouse.storage.store import LISTED_IDS, NEVER, Store

PLAYER_FACT_TABLES = (
    "appearances",
    "scoring_events",
    "match_awards",
    "votes",
    "public_forecasts",
    "own_values",
)
# The rows of `overruled_values` that concern the match itself, and not its players or votes.
_OF_THE_MATCH = "+player_id IS NULL AND kept IS NOT NULL"
# Columns of `matches` on which no player's fact and no rating depends.
_INCIDENTAL = dict.fromkeys(("attendance", "start_local", "start_utc"))


def derive_fixture(store: Store) -> None:
    """Place the reports of the pending seasons, and leave their matches pending for the players."""
    seasons = store.take_pending("season")
    if not seasons:
        return
    sql = "SELECT id FROM staging_pending WHERE kind = 'match'"
    touched = {*store.take_pending("details"), *(id_ for (id_,) in store.db.execute(sql))}
    with tracking_changes(store):
        for season in seasons:
            if season != NO_SEASON:
                _derive_season(store, season, touched)
    _move(store, [(one, place_without_season(store, one)) for one in read_reports(store, None)])


def _derive_season(store: Store, season: int, touched: set[int]) -> None:
    reports = read_reports(store, season)
    left_out = contradictions(store, season, reports)
    groups, has_opening = _reconcile(season, [one for one in reports if one.status], left_out)
    ids = assign_ids(store.archive, "match", season, [_claim(group) for group in groups])
    if supplementary := [one for one in reports if not one.status and one not in left_out]:
        left_out |= MatchFinder(store, season, groups, has_opening).place_all(supplementary)
    store.db.executemany(
        "UPDATE staging_match_reports SET left_out = ? WHERE report_id = ?",
        [
            (left_out.get(one), one.report_id)
            for one in reports
            if left_out.get(one) != one.left_out
        ],
    )
    for group, match_id in zip(groups, ids, strict=True):
        group.match_id = match_id
    placed = {
        one: group.match_id for group in groups for one in group.primary + group.supplementary
    }
    touched |= _move(store, [(report, placed.get(report)) for report in reports])

    _write_matches(store, season, groups, touched)
    store.db.execute("DELETE FROM seasons WHERE season = ?", (season,))
    if groups:
        store.insert_rows("seasons", ("season", "has_opening_round"), [(season, int(has_opening))])


def _write_matches(
    store: Store, season: int, groups: Sequence[ReportGroup], touched: set[int]
) -> None:
    """Write the matches that differ or whose reports have changed, and remove those now gone."""
    columns = [column for column in tables()["matches"] if column]
    sql = f"SELECT {', '.join(columns)} FROM matches WHERE season = ?"
    gone = {row["match_id"]: row for row in read_rows(store.db, sql, (season,))}
    written, reshaped = {}, []
    details: dict[str, list[Row]] = defaultdict(list)
    for group in groups:
        row, before = match_row(season, group), gone.pop(group.match_id, {})
        if row != before or group.match_id in touched:
            written[group.match_id] = row
            for table, detail in detail_rows(group, row):
                details[table].append(detail)
        if not before or row | _INCIDENTAL != before | _INCIDENTAL:
            reshaped.append(group.match_id)
    remember_matches(store, [*written, *gone])
    _delete(store, DETAIL_TABLES, [*written, *gone])
    _delete(store, ("overruled_values",), written, f"AND {_OF_THE_MATCH}")
    _delete(
        store, ("matches", "overruled_values", "staging_player_links", *PLAYER_FACT_TABLES), gone
    )
    store.insert_rows("matches", columns, map(itemgetter(*columns), written.values()), "REPLACE")
    for table, found in details.items():
        store.insert_rows(table, DETAIL_TABLES.get(table, OVERRULED_COLUMNS), found, "REPLACE")
    store.mark_pending("match", reshaped)
    store.mark_pending("shrunk", [season] if gone else [])
    store.note_new_facts(season if reshaped or gone else NEVER)


def _reconcile(
    season: int, reports: Sequence[Report], left_out: LeftOut
) -> tuple[list[ReportGroup], bool]:
    """The season's matches, and whether it has an Opening Round. Adds to `left_out`."""
    left_out |= misdated([report for report in reports if report not in left_out])
    while True:
        groups = group_reports([report for report in reports if report not in left_out])
        has_opening = number_rounds(season, groups)
        # Again without them, as they had a say in the rounds and may have taken a fixture's place.
        if not (giving_way := conflicts(season, groups)):
            return groups, has_opening
        left_out |= giving_way


def _claim(group: ReportGroup) -> Claim:
    best = group.best
    keys = group.source_ids
    if len(best.clubs) < 2:
        return Claim(keys)
    clubs = "+".join(sorted(best.clubs))
    keys |= {f"{clubs}@{one.date}" for one in group.primary if one.status == best.status}
    hints = [f"{best.home_key}>{best.away_key}/{group.final}", f"{clubs}#{group.round}"]
    return Claim(keys, hints)


def _move(store: Store, placements: Iterable[tuple[Report, int | None]]) -> set[int]:
    """Save reports' new matches. Returns the matches that gained or lost one."""
    moved = [(report, new) for report, new in placements if new != report.match_id]
    sql = "UPDATE staging_match_reports SET match_id = ? WHERE report_id = ?"
    store.db.executemany(sql, [(new, report.report_id) for report, new in moved])
    ends = [(id_, report) for report, new in moved for id_ in (report.match_id, new) if id_]
    store.mark_pending("match", {id_ for id_, report in ends if report.is_about_players})
    return {id_ for id_, _ in ends}


def clear_player_facts(store: Store, match_ids: Sequence[int]) -> None:
    """All about these matches' players but their appearances, which are compared with the new."""
    _delete(store, [table for table in PLAYER_FACT_TABLES if table != "appearances"], match_ids)
    _delete(store, ("overruled_values",), match_ids, f"AND NOT ({_OF_THE_MATCH})")


def _delete(store: Store, names: Iterable[str], match_ids: Iterable[int], also: str = "") -> None:
    listed = (json.dumps(list(match_ids)),)
    for table in names:
        store.db.execute(f"DELETE FROM {table} WHERE match_id IN {LISTED_IDS} {also}", listed)
