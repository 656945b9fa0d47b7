"""What became of each row of an imported file."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from brownlow_db.collectors.records import LeftOut
from brownlow_db.warehouse.changes.corrections import Correction, Subject, added_by
from brownlow_db.warehouse.staging.loading import LEFT_OUT, NOTICE


class Reason(StrEnum):
    NO_MATCH = "no such match in the warehouse"
    NOT_IN_MATCH = "not identified among that match's players"
    NO_PLAYER = "not identified among the players"


class Unresolved(NamedTuple):
    row: int | None  # None in a report, which has no rows
    what: str
    reason: Reason
    is_partial: bool = False  # the row's other cells found their places, as in a grid of votes


class _Cell(NamedTuple):
    """One player in one match, which a row gives and the warehouse cannot place."""

    what: str
    round: str | None
    reason: Reason


@dataclass
class Outcome:
    file: str
    number: int | None = None  # to give to `--undo`; None if the file was refused
    is_new: bool = True
    error: str | None = None
    layout: str | None = None
    rows: int | None = None
    attached: int = 0  # rows whose facts this import added or changed
    already_known: int = 0  # rows that found their match and player, and changed nothing
    unresolved: list[Unresolved] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)  # rows that break a rule
    added: int = 0  # facts that were unknown
    changes: list[Correction] = field(default_factory=list)  # known facts that are now otherwise
    overruled: int = 0  # its values that differ from the warehouse's, which stand
    warnings: list[str] = field(default_factory=list)

    @property
    def changed(self) -> int:
        return len(self.changes)

    @property
    def skipped(self) -> int:
        """Repeated rows, and rows that say nothing, such as 0 votes."""
        counted = self.attached + self.already_known + len(self.unresolved) + len(self.left_out)
        return max(0, (self.rows or 0) - counted)


_MATCH = """coalesce(home_key, '?') || coalesce(' v ' || away_key, '') || coalesce(
    ' on ' || date, ' in round ' || round || ' of ' || season, ' in ' || season, '')"""
_IS_REFUSED = "player_id ISNULL AND kept ISNULL"  # of `overruled_values`: a set of impossible votes
_ROWS = f"""
    WITH refused AS (
        SELECT report_id, line, 'the ' || min(field) || ' votes of that match have an impossible '
            || 'total, or share for one player' AS reason
        FROM overruled_values
        CROSS JOIN staging_match_reports USING (document_id, match_id)
        CROSS JOIN staging_vote_reports USING (report_id)
        WHERE document_id = :document AND {_IS_REFUSED} AND award = field
        GROUP BY report_id, line
    )
    SELECT lines.file_row, reports.match_id, anchors.player_id,
           coalesce(reports.left_out, refused.reason),
           iif(reports.left_out ISNULL, named.name || coalesce(' (' || named.club_key || ')', ''),
               (SELECT {_MATCH} FROM staging_match_reports WHERE report_id = reports.report_id)),
           CASE WHEN reports.match_id IS NULL THEN 'NO_MATCH'
                WHEN anchors.player_id IS NULL THEN 'NOT_IN_MATCH'
           END,
           coalesce('the ' || reports.final, 'round ' || reports.round)
    FROM staging_match_reports AS reports
    JOIN staging_player_reports AS lines USING (report_id)
    JOIN staging_personas AS named ON named.persona_id = lines.persona_id
    LEFT JOIN staging_player_links AS links
        ON (links.match_id, links.report_id, links.line)
            = (reports.match_id, reports.report_id, lines.line)
    LEFT JOIN staging_personas AS anchors ON anchors.persona_id = links.anchor_id
    LEFT JOIN refused ON (refused.report_id, refused.line) = (lines.report_id, lines.line)
    WHERE reports.document_id = :document
    UNION ALL
    SELECT file_row, match_id, NULL, left_out, {_MATCH},
           CASE WHEN match_id IS NULL THEN 'NO_MATCH' END, NULL
    FROM staging_match_reports AS reports
    WHERE document_id = :document
        AND NOT EXISTS (SELECT 1 FROM staging_player_reports WHERE report_id = reports.report_id)
    UNION ALL
    SELECT notes.file_row, NULL, notes.player_id, NULL,
           named.name || coalesce(' (' || named.club_key || ')', ''),
           CASE WHEN notes.player_id IS NULL THEN 'NO_PLAYER' END, NULL
    FROM staging_note_reports AS notes JOIN staging_personas AS named USING (persona_id)
    WHERE notes.document_id = :document
"""
_RENUMBERED = """
    SELECT reports.season FROM staging_match_reports AS reports JOIN matches USING (match_id)
    WHERE reports.document_id = ? AND reports.date ISNULL AND NOT reports.opening_round_is_1
    GROUP BY reports.season HAVING avg(reports.round = matches.round + 1) > 0.5
"""


def account_for(
    db: sqlite3.Connection, outcomes: Sequence[Outcome], corrections: Sequence[Correction]
) -> None:
    """Fill in the outcomes of the files whose merge has just made these corrections."""
    _share_out(db, [outcome for outcome in outcomes if outcome.is_new], corrections)
    for outcome in outcomes:
        news = {(one.match_id, one.player_id) for one in outcome.changes}
        if outcome.is_new and outcome.number:
            added = added_by(db, outcome.number)
            outcome.added = added.total()
            news |= added.keys()
        _count_rows(db, outcome, news)
        sql = f"SELECT count(*) FROM overruled_values WHERE document_id = ? AND NOT ({_IS_REFUSED})"
        (outcome.overruled,) = db.execute(sql, (outcome.number,)).fetchone()
        outcome.warnings = [notice["detail"] for notice in _leads(db, outcome, NOTICE)] + [
            f"its rounds of {season} call Opening Round 1, so the AFL's numbers are one lower"
            for (season,) in db.execute(_RENUMBERED, (outcome.number,))
        ]


def _share_out(
    db: sqlite3.Connection, outcomes: Sequence[Outcome], corrections: Sequence[Correction]
) -> None:
    """A change is the doing of the file that gave the value, or else of one about its match."""
    by_number = {outcome.number: outcome for outcome in outcomes}
    sql = "SELECT match_id FROM staging_match_reports WHERE document_id = ? AND match_id NOTNULL"
    by_match = {id_: one for one in outcomes for (id_,) in db.execute(sql, (one.number,))}
    for change in corrections if outcomes else ():
        cause = by_number.get(change.document_id) or by_match.get(change.match_id) or outcomes[-1]
        cause.changes.append(change)


def _count_rows(db: sqlite3.Connection, outcome: Outcome, news: Collection[Subject]) -> None:
    changed: dict[int, bool] = defaultdict(bool)
    unplaced: dict[int, list[_Cell]] = defaultdict(list)
    rounds: dict[int, set[str | None]] = defaultdict(set)
    left_out = {one["row"]: LeftOut(**one) for one in _leads(db, outcome, LEFT_OUT)}
    lines = db.execute(_ROWS, {"document": outcome.number})
    in_the_news = {match_id for match_id, _ in news}
    for place, (row, match_id, player_id, broken_rule, what, reason, round_) in enumerate(lines, 1):
        key = row or -place
        rounds[key].add(round_)
        if broken_rule:
            left_out.setdefault(key, LeftOut(row or 0, what, broken_rule))
        elif reason:
            unplaced[key].append(_Cell(what, round_, Reason[reason]))
        elif player_id is None:
            changed[key] |= match_id in in_the_news
        else:
            changed[key] |= (match_id, player_id) in news or (match_id, None) in news
    unresolved = {
        key: Unresolved(
            key if key > 0 else None,
            _name_cells(cells, with_rounds=len(rounds[key]) > 1),
            cells[0].reason,
            is_partial=key in changed,
        )
        for key, cells in unplaced.items()
        if key not in left_out
    }
    placed = [changed[key] for key in changed.keys() - unresolved.keys() - left_out.keys()]
    outcome.attached = sum(placed)
    outcome.already_known = len(placed) - outcome.attached
    outcome.unresolved = sorted(unresolved.values(), key=lambda item: item.row or 0)
    outcome.left_out = sorted(left_out.values())
    if outcome.rows is None:
        outcome.rows = len(placed) + len(unresolved) + len(left_out)


def _name_cells(cells: Sequence[_Cell], with_rounds: bool) -> str:
    """A row of a grid holds several rounds, and a row of a match several players."""
    names = " and ".join(dict.fromkeys(cell.what for cell in cells))
    rounds = ", ".join(dict.fromkeys(cell.round for cell in cells if cell.round))
    return f"{names} in {rounds}" if with_rounds else names


def _leads(db: sqlite3.Connection, outcome: Outcome, kind: str) -> list[dict[str, Any]]:
    sql = "SELECT value FROM staging_leads WHERE document_id = ? AND kind = ? ORDER BY rowid"
    return [json.loads(value) for (value,) in db.execute(sql, (outcome.number, kind))]
