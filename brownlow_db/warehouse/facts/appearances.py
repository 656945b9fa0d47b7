"""Merging the linked lines of matches into appearances and scoring events."""

import json
from collections.abc import Sequence

from brownlow_db.collectors.records import BROWNLOW, COACHES, FANTASY_POINTS
from brownlow_db.schema.statistics import STATISTIC_NAMES
from brownlow_db.warehouse.matches.merging import OVERRULED_COLUMNS
from brownlow_db.warehouse.matches.reports import RANKED_REPORTS, statistics_given
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store

_DETAILS = ("jumper", "played", "sub_status", "position", "career_games")
_LINES = """staging_player_links AS links
    CROSS JOIN staging_player_reports AS lines
        ON lines.report_id = links.report_id AND lines.line = links.line
    CROSS JOIN staging_personas AS anchors ON anchors.persona_id = links.anchor_id"""


def merge_appearances(store: Store, match_ids: Sequence[int]) -> bool:
    """Write these matches' appearances and scoring events again, once their votes are merged.

    Returns False if they had team lists, which are as they were.
    """
    db, batch = store.db, (json.dumps(match_ids),)
    lists = f"""SELECT match_id, player_id, club_key, {", ".join((*_DETAILS, *STATISTIC_NAMES))}
        FROM appearances WHERE match_id IN {LISTED_IDS}"""
    before = set(db.execute(lists, batch))
    db.execute(f"DELETE FROM appearances WHERE match_id IN {LISTED_IDS}", batch)
    statistics = statistics_given(store, match_ids)
    merged = (*_DETAILS, *statistics)
    first_known = ", ".join(f"{name} = coalesce({name}, excluded.{name})" for name in merged)
    sql = f"WITH {RANKED_REPORTS} SELECT report_id FROM ranked ORDER BY match_id, priority"
    # The reports are put in order first, as sorting their lines would take as long as storing them.
    in_order = json.dumps([report_id for (report_id,) in db.execute(sql, batch)])
    db.execute(
        f"""INSERT INTO appearances
            (match_id, player_id, club_key, brownlow_votes, coaches_votes, {", ".join(merged)})
        SELECT links.match_id, anchors.player_id, anchors.club_key,
            iif(brownlow.complete, 0, NULL), iif(coaches.complete, 0, NULL),
            {", ".join(f"lines.{name}" for name in merged)}
        FROM json_each(?) AS chosen
        CROSS JOIN staging_match_reports AS reports ON reports.report_id = chosen.value
        LEFT JOIN match_awards AS brownlow
            ON brownlow.match_id = reports.match_id AND brownlow.award = '{BROWNLOW.key}'
        LEFT JOIN match_awards AS coaches
            ON coaches.match_id = reports.match_id AND coaches.award = '{COACHES.key}'
        CROSS JOIN {_LINES}
        WHERE links.match_id = reports.match_id AND links.report_id = reports.report_id
            AND lines.listed
        ON CONFLICT DO UPDATE SET {first_known}""",
        (in_order,),
    )
    _copy_votes(store, batch)
    _reconcile_substitutes(store, batch)
    if statistics:
        _note_overruled_statistics(store, batch, statistics)
    if "afl_fantasy_score" in statistics:
        _note_stale_fantasy_scores(store, batch)
    _merge_events(store, batch)
    return not before or before != set(db.execute(lists, batch))


def _copy_votes(store: Store, batch: tuple[str]) -> None:
    for award, column in ((BROWNLOW, "brownlow_votes"), (COACHES, "coaches_votes")):
        store.db.execute(
            f"""UPDATE appearances AS own SET {column} = votes.votes FROM votes
            WHERE votes.match_id IN {LISTED_IDS} AND votes.award = '{award.key}'
                AND own.match_id = +votes.match_id AND own.player_id = votes.player_id""",
            batch,
        )


def _reconcile_substitutes(store: Store, batch: tuple[str]) -> None:
    """One source's zeros must not stand for a man who, by a better one, did not play."""
    blanks = ", ".join(f"{name} = iif(played = 0, NULL, {name})" for name in STATISTIC_NAMES)
    store.db.execute(
        f"""UPDATE appearances SET {blanks}, played = coalesce(played, 1),
            sub_status = iif(played = 0, sub_status, nullif(sub_status, 'unused'))
        WHERE match_id IN {LISTED_IDS} AND (played IS NOT 1 OR sub_status = 'unused')""",
        batch,
    )


def _note_overruled_statistics(store: Store, batch: tuple[str], names: Sequence[str]) -> None:
    # Under a half is rounding: one source's 66.7% is another's 67.
    differs = " OR ".join(f"lines.{name} - kept.{name} NOT BETWEEN -0.5 AND 0.5" for name in names)
    pairs = ", ".join(f"kept.{name}, lines.{name}" for name in names)
    rows = store.db.execute(
        f"""WITH {RANKED_REPORTS}
        SELECT ranked.match_id, kept.player_id, ranked.origin, ranked.document_id, {pairs}
        FROM ranked CROSS JOIN {_LINES}
        CROSS JOIN appearances AS kept
            ON kept.match_id = ranked.match_id AND kept.player_id = anchors.player_id
        WHERE (links.match_id, links.report_id) = (ranked.match_id, ranked.report_id)
            AND ranked.priority > 1 AND lines.listed AND ({differs})""",
        batch,
    )
    store.insert_rows(
        "overruled_values",
        OVERRULED_COLUMNS,
        (
            (match_id, player_id, name, kept, reported, origin, document_id)
            for match_id, player_id, origin, document_id, *values in rows
            for name, kept, reported in zip(names, values[::2], values[1::2], strict=True)
            if kept is not None and reported is not None and abs(kept - reported) > 0.5
        ),
    )


def _note_stale_fantasy_scores(store: Store, batch: tuple[str]) -> None:
    """A feed that corrects a player's figures may keep the fantasy score that they first made."""
    worth = " + ".join(f"{points} * {{0}}.{name}" for name, points in FANTASY_POINTS.items())
    of_kept, of_line = worth.format("kept"), worth.format("lines")
    store.db.execute(
        f"""INSERT INTO overruled_values ({", ".join(OVERRULED_COLUMNS)})
        SELECT kept.match_id, kept.player_id, 'afl_fantasy_score', kept.afl_fantasy_score,
            {of_line}, reports.origin, reports.document_id
        FROM appearances AS kept
        CROSS JOIN staging_player_links AS links USING (match_id)
        CROSS JOIN staging_personas AS anchors
            ON anchors.persona_id = links.anchor_id AND anchors.player_id = kept.player_id
        CROSS JOIN staging_player_reports AS lines
            ON lines.report_id = links.report_id AND lines.line = links.line
        CROSS JOIN staging_match_reports AS reports ON reports.report_id = links.report_id
        WHERE kept.match_id IN {LISTED_IDS} AND kept.afl_fantasy_score != {of_kept}
            AND lines.afl_fantasy_score = kept.afl_fantasy_score
            AND lines.afl_fantasy_score != {of_line}""",
        batch,
    )


def _merge_events(store: Store, batch: tuple[str]) -> None:
    db = store.db
    best = db.execute(
        f"""WITH {RANKED_REPORTS}
        SELECT best.match_id, report_id, events
        FROM (SELECT match_id, report_id, min(priority) FROM ranked WHERE has_events
              GROUP BY match_id) AS best
        JOIN staging_match_reports USING (report_id)""",
        batch,
    )
    sql = """SELECT links.line, anchors.player_id FROM staging_player_links AS links
        JOIN staging_personas AS anchors ON anchors.persona_id = links.anchor_id
        WHERE links.match_id = ? AND links.report_id = ?"""
    rows = []
    for match_id, report_id, events in best.fetchall():
        players = dict(db.execute(sql, (match_id, report_id)).fetchall())
        rows += [
            (match_id, sequence, period, seconds, club, kind, players.get(line))
            for sequence, (period, seconds, club, kind, line) in enumerate(json.loads(events), 1)
        ]
    columns = ("match_id", "sequence", "period", "seconds", "club_key", "kind", "player_id")
    store.insert_rows("scoring_events", columns, rows)
