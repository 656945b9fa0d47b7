"""Storing one document's observations, in place of those of its earlier versions."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count, filterfalse

from brownlow_db.collectors.records import Bye, Lead, LeftOut, Notice
from brownlow_db.collectors.registry import IMPORTS
from brownlow_db.errors import ParseError
from brownlow_db.warehouse.staging.observations import (
    AWARD_COLUMNS,
    FIGURE_COLUMNS,
    ORIGIN_COLUMNS,
    PERSONA_COLUMNS,
    VOTE_COLUMNS,
    NoteRow,
    Observation,
    ReportRows,
    Row,
    club_key,
)
from brownlow_db.warehouse.staging.problems import clear_problems, record_problem
from brownlow_db.warehouse.storage.archive import Reply
from brownlow_db.warehouse.storage.inserting import insert_columns
from brownlow_db.warehouse.storage.store import Store

# Stands in `staging_pending` for the reports that name no season.
NO_SEASON = 0
# The kinds of lead that keep what a parser said of an imported file, for the import's account.
LEFT_OUT, NOTICE = "left-out", "notice"
# Of a row of `reports`. A fixture, price or tip is not, and so leaves its match's players alone.
IS_ABOUT_PLAYERS = """(reports.players_are NOTNULL OR reports.events NOTNULL
    OR EXISTS (SELECT 1 FROM staging_figure_reports WHERE report_id = reports.report_id))"""
_SMALL_TABLES = ("staging_note_reports", "staging_bye_reports", "staging_leads")


class Shrunken(ParseError):
    """A reply that reads well but has lost most of what the last one had."""


def load_document(
    store: Store, reply: Reply, observations: Iterable[Observation], *, is_fresh: bool
) -> list[int]:
    """Load a reply inside the caller's transaction. Returns the documents that it made obsolete."""
    load = _Load(store, reply)
    _insert(
        store,
        "documents",
        document_id=reply.reply_id,
        source=reply.source,
        address=reply.url,
        sha256=reply.sha256,
        fetched_at=reply.fetched_at,
    )
    clear_problems(store, reply.url)
    for observation in observations:
        load.add(observation)
    if is_fresh:
        load.refuse_if_shrunken()
    return load.supersede()


def unload_document(store: Store, document_id: int) -> None:
    sql = "SELECT report_id FROM staging_match_reports WHERE document_id = ?"
    _delete_reports(store, [id_ for (id_,) in store.db.execute(sql, (document_id,))])
    for table in (*_SMALL_TABLES, "unresolved_names"):
        store.db.execute(f"DELETE FROM {table} WHERE document_id = ?", (document_id,))
    sql = "DELETE FROM documents WHERE document_id = ? RETURNING address"
    for (address,) in store.db.execute(sql, (document_id,)).fetchall():
        clear_problems(store, address)
    store.mark_pending("notes", [0])


def origins_of(store: Store, document_id: int) -> set[str]:
    sql = """SELECT origin FROM staging_match_reports WHERE document_id = ?1
        UNION SELECT origin FROM staging_note_reports WHERE document_id = ?1"""
    return {origin for (origin,) in store.db.execute(sql, (document_id,))}


def forget_unused(store: Store, origins: Iterable[str]) -> None:
    """Drop the grounds, awards and origins that only documents now withdrawn had named."""
    store.db.execute(
        """DELETE FROM venues WHERE time_zone IS NULL
        AND venue NOT IN (SELECT venue FROM staging_match_reports WHERE venue NOTNULL)"""
    )
    store.db.execute(
        """DELETE FROM awards WHERE kind NOT IN ('umpires', 'coaches')
        AND award NOT IN (SELECT award FROM staging_vote_reports)"""
    )
    store.db.executemany(
        """DELETE FROM origins WHERE origin = ? AND origin NOT IN (
            SELECT origin FROM staging_match_reports UNION SELECT origin FROM staging_note_reports)
        """,
        [(origin,) for origin in origins],
    )


class _Load:
    def __init__(self, store: Store, reply: Reply) -> None:
        self.store = store
        self.reply = reply
        self.seasons = {reply.season}
        self.reports: Counter[int | None] = Counter()
        self.saved: set[Row] = set()
        sql = "SELECT document_id FROM documents WHERE address = ?"
        self.earlier = [id_ for (id_,) in store.db.execute(sql, (reply.url,))]
        # Reports of earlier versions. Those that this version repeats are kept as they are.
        self.stale: dict[bytes, list[tuple[int, int | None]]] = defaultdict(list)
        # How many the last version to cover each season had, without those that it left standing.
        self.reports_before: dict[int | None, int] = {}
        sql = (
            "SELECT fingerprint, report_id, season FROM staging_match_reports WHERE document_id = ?"
        )
        for document_id in sorted(self.earlier):
            reports = store.db.execute(sql, (document_id,)).fetchall()
            for fingerprint, report_id, season in reports:
                self.stale[fingerprint].append((report_id, season))
            self.reports_before |= Counter(season for *_, season in reports)
        self.all_reports_before = sum(map(len, self.stale.values()))

    def add(self, observation: Observation) -> None:
        store, document_id = self.store, self.reply.reply_id
        match observation:
            case ReportRows():
                self._add_report(observation)
                for row in observation.left_out:
                    self.add(row)
            case NoteRow(note, persona):
                self._save_once("origins", ORIGIN_COLUMNS, note.origin)
                self.seasons.add(note.first_season)
                persona_id = self._persona_ids(note.first_season, [persona])[0]
                _insert(
                    store,
                    "staging_note_reports",
                    document_id=document_id,
                    origin=note.origin.name,
                    season=note.first_season,
                    last_season=note.last_season,
                    persona_id=persona_id,
                    attribute=note.attribute,
                    value=note.value,
                    file_row=note.player.row,
                )
                self._mark_pending("notes", 0)
            case Bye(_, season, round_, club, opening_round_is_1):
                _insert(
                    store,
                    "staging_bye_reports",
                    document_id=document_id,
                    season=season,
                    round=round_,
                    opening_round_is_1=int(opening_round_is_1),
                    club_key=club_key(club),
                )
                self.seasons.add(season)
                self._mark_pending("season", season)
            case Lead(kind, season, value):
                self.seasons.add(season)
                _insert(
                    store,
                    "staging_leads",
                    document_id=document_id,
                    season=season,
                    kind=kind,
                    value=json.dumps(dict(value)),
                )
            case LeftOut() | Notice() if self.reply.source == IMPORTS:
                kind = LEFT_OUT if isinstance(observation, LeftOut) else NOTICE
                self.add(Lead(kind, None, observation._asdict()))
            case LeftOut(row, what, reason):
                self.add(Notice(f"row {row}, {what}, was left out: {reason}"))
            case Notice(detail):
                reply = self.reply
                record_problem(
                    store,
                    reply.url,
                    "warning",
                    reply.source,
                    detail,
                    reply.fetched_at,
                    reply.season,
                )

    def refuse_if_shrunken(self) -> None:
        for season in self.seasons:
            before, now = self.reports_before.get(season, 0), self.reports[season]
            if 2 * now < before:
                raise Shrunken(
                    f"it has {now} reports of matches where the last reply had {before}, "
                    "so the last reply is kept"
                )

    def supersede(self) -> list[int]:
        replaced = [
            report_id
            for reports in self.stale.values()
            for report_id, season in reports
            if season in self.seasons and not self._is_omitted(report_id)
        ]
        _delete_reports(self.store, replaced)
        return [document_id for document_id in self.earlier if self._retire(document_id)]

    def _is_omitted(self, report_id: int) -> bool:
        """Whether an earlier version's result or votes have nothing in their place, and so stand.

        fitzRoy skips a match or a round that it fails to read, and says nothing. Votes stand only
        if they name their match well enough for their successor to be known, and not in a user's
        file, whose omissions are meant.
        """
        sql = """SELECT 1 FROM staging_match_reports AS old
            WHERE old.report_id = ?1 AND (old.status = 'played' OR (
                ?3 AND old.status ISNULL AND old.season NOTNULL
                AND old.home_key NOTNULL AND old.away_key NOTNULL
                AND coalesce(old.round, old.final, old.date) NOTNULL
                AND EXISTS (SELECT 1 FROM staging_vote_reports WHERE report_id = ?1)
            )) AND NOT EXISTS (
                SELECT 1 FROM staging_match_reports AS new
                WHERE new.season = old.season AND +new.document_id = ?2 AND (new.key = old.key OR (
                    (new.home_key IN (old.home_key, old.away_key)
                        OR new.away_key IN (old.home_key, old.away_key))
                    AND (abs(julianday(new.date) - julianday(old.date)) <= 3
                        OR new.round = old.round OR new.final = old.final
                        OR (new.home_score, new.away_score) = (old.home_score, old.away_score)))))
            """
        # A page of one match is about that match, whatever it now says.
        is_listing = max(self.reports.total(), self.all_reports_before) > 1
        values = (report_id, self.reply.reply_id, self.reply.source != IMPORTS)
        return is_listing and bool(self.store.db.execute(sql, values).fetchone())

    def _retire(self, document_id: int) -> bool:
        """Drop the rest of what this version replaces, and the document if nothing is left."""
        db = self.store.db
        db.execute(
            """UPDATE overruled_values AS own SET document_id = ?1 WHERE document_id = ?2
            AND NOT EXISTS (SELECT 1 FROM staging_match_reports
                WHERE match_id = own.match_id AND +document_id = ?2)""",
            (self.reply.reply_id, document_id),
        )
        for table in _SMALL_TABLES:
            sql = f"DELETE FROM {table} WHERE document_id = ? AND season IS ?"
            deleted = db.executemany(sql, [(document_id, season) for season in self.seasons])
            if deleted.rowcount and table != "staging_leads":
                self._mark_pending("notes", 0)
        for table in ("staging_match_reports", *_SMALL_TABLES):
            if db.execute(
                f"SELECT 1 FROM {table} WHERE document_id = ?", (document_id,)
            ).fetchone():
                return False
        db.execute("DELETE FROM documents WHERE document_id = ?", (document_id,))
        sql = "UPDATE unresolved_names SET document_id = ? WHERE document_id = ?"
        db.execute(sql, (self.reply.reply_id, document_id))
        return True

    def _add_report(self, report: ReportRows) -> None:
        season = report.columns["season"]
        self.seasons.add(season)
        self.reports[season] += 1
        if self.stale.get(report.fingerprint):
            self._adopt(self.stale[report.fingerprint].pop()[0])
            return
        self._save_once("origins", ORIGIN_COLUMNS, report.origin)
        self._mark_pending("season", season or NO_SEASON)
        for award in report.awards:
            self._save_once("awards", AWARD_COLUMNS, award)
        if venue := report.columns["venue"]:
            self._save_once("venues", ("venue",), (venue,), "INSERT OR IGNORE")
        report_id = _insert(
            self.store,
            "staging_match_reports",
            document_id=self.reply.reply_id,
            origin=report.origin.name,
            fingerprint=report.fingerprint,
            **report.columns,
        )
        lines = {
            "report_id": [report_id] * len(report.personas),
            "line": range(len(report.personas)),
            "persona_id": self._persona_ids(season, report.personas),
            **report.lines,
        }
        insert_columns(self.store.db, "staging_player_reports", lines)
        for table, names, given in (
            ("staging_vote_reports", VOTE_COLUMNS, report.votes),
            ("staging_figure_reports", FIGURE_COLUMNS, report.figures),
        ):
            self.store.insert_rows(table, ("report_id", *names), [(report_id, *r) for r in given])

    def _adopt(self, report_id: int) -> None:
        db = self.store.db
        sql = """UPDATE staging_match_reports SET document_id = ? WHERE report_id = ?
            RETURNING season, left_out"""
        season, left_out = db.execute(sql, (self.reply.reply_id, report_id)).fetchall()[0]
        if left_out:
            # Its day may have come since.
            self._mark_pending("season", season)
        # The report is now its origin's newest, which matters only if that origin has another.
        sql = """SELECT own.season, own.match_id FROM staging_match_reports AS own
            JOIN staging_match_reports AS other USING (match_id, origin)
            WHERE own.report_id = ? AND other.document_id != own.document_id"""
        for season, match_id in db.execute(sql, (report_id,)).fetchall():
            self._mark_pending("season", season or NO_SEASON)
            self._mark_pending("match", match_id)

    def _persona_ids(self, season: int | None, personas: Sequence[Row]) -> list[int]:
        db = self.store.db
        if not personas:
            return []
        if season not in self.store.persona_ids:
            sql = f"""SELECT persona_id, {", ".join(PERSONA_COLUMNS)} FROM staging_personas
                WHERE season IS ?"""
            self.store.persona_ids[season] = {row[1:]: row[0] for row in db.execute(sql, (season,))}
        known = self.store.persona_ids[season]
        if new := dict.fromkeys(filterfalse(known.__contains__, personas)):
            sql = "SELECT ifnull(max(persona_id), 0) + 1 FROM staging_personas"
            known.update(zip(new, count(db.execute(sql).fetchone()[0])))
            columns = ("persona_id", "season", *PERSONA_COLUMNS)
            rows = [(known[persona], season, *persona) for persona in new]
            self.store.insert_rows("staging_personas", columns, rows)
        return [known[persona] for persona in personas]

    def _mark_pending(self, kind: str, id_: int) -> None:
        self._save_once("staging_pending", ("kind", "id"), (kind, id_))

    def _save_once(
        self, table: str, columns: Sequence[str], row: Row, verb: str = "REPLACE"
    ) -> None:
        if row not in self.saved:
            self.saved.add(row)
            self.store.insert_rows(table, columns, [row], verb)


def _delete_reports(store: Store, report_ids: Sequence[int]) -> None:
    for report_id in report_ids:
        sql = f"""SELECT season, match_id, {IS_ABOUT_PLAYERS} FROM staging_match_reports AS reports
            WHERE report_id = ?"""
        season, match_id, is_about_players = store.db.execute(sql, (report_id,)).fetchone()
        store.mark_pending("season", [season or NO_SEASON])
        store.mark_pending("match" if is_about_players else "details", filter(None, [match_id]))
        for kind in ("match", "player", "vote", "figure"):
            sql = f"DELETE FROM staging_{kind}_reports WHERE report_id = ?"
            store.db.execute(sql, (report_id,))
        sql = "DELETE FROM staging_player_links WHERE match_id = ? AND report_id = ?"
        store.db.execute(sql, (match_id, report_id))


def _insert(store: Store, table: str, /, **row: object) -> int | None:
    # sqlite3 binds None several times slower than a number.
    known = {name: value for name, value in row.items() if value is not None}
    return store.db.execute(_insert_sql(table, tuple(known)), tuple(known.values())).lastrowid


@cache
def _insert_sql(table: str, columns: tuple[str, ...]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
