"""Reports of matches as the merge reads them, and the rule for which is believed first."""

import datetime as dt
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any

from brownlow_db.collectors.registry import IMPORTS
from brownlow_db.schema.statistics import STATISTIC_NAMES
from brownlow_db.warehouse.staging.loading import IS_ABOUT_PLAYERS
from brownlow_db.warehouse.storage.store import LISTED_IDS, Store

# A match has been finished three days after it began; a replay comes a week after the draw.
SAME_MATCH_DAYS = 3
# The one merge rule: the most trusted origin, then its newest document.
PRECEDENCE = "origins.rank, reports.document_id DESC, reports.report_id"
REPORTS = "staging_match_reports AS reports JOIN origins USING (origin)"
# A common table expression: the reports of the matches in the JSON list `?1` that name players or
# scores. `priority` is 1 for each match's most trusted.
RANKED_REPORTS = f"""ranked AS MATERIALIZED (
    SELECT reports.match_id, reports.report_id, reports.origin, reports.document_id,
        reports.events IS NOT NULL AS has_events,
        row_number() OVER (PARTITION BY reports.match_id ORDER BY {PRECEDENCE}) AS priority
    FROM {REPORTS}
    WHERE reports.match_id IN (SELECT value FROM json_each(?1))
        AND (reports.players_are IS NOT NULL OR reports.events IS NOT NULL)
)"""


@dataclass(eq=False)
class Report:
    report_id: int
    document_id: int
    origin: str
    match_id: int | None
    season: int | None
    status: str | None
    key_scheme: str | None
    key: str | None
    date: str | None
    published: str | None
    round: int | None
    opening_round_is_1: int
    final: str | None
    home_key: str | None
    away_key: str | None
    home_score: int | None
    away_score: int | None
    venue: str | None
    start_local: str | None
    start_utc: str | None
    attendance: int | None
    details: str
    full_lists: int
    left_out: str | None
    # Of its origin and its document.
    rank: int
    source: str
    fetched_at: str
    is_about_players: int

    def __post_init__(self) -> None:
        self.clubs = frozenset(filter(None, (self.home_key, self.away_key)))
        self.is_imported = self.source == IMPORTS
        self.day = day_number(self.date) if self.date else None
        self.source_id = f"{self.key_scheme}:{self.key}" if self.key else None
        home, away = self.home_score, self.away_score
        self.scores = None if home is None or away is None else tuple(sorted((home, away)))
        self.detail = _read_details(self.details)
        self.date_in_doubt = "date_in_doubt" in self.detail
        self._sides: dict[str | None, dict[str, Any]] = {
            self.away_key: {"score": away, **self.detail["away"]},
            self.home_key: {"score": home, **self.detail["home"]},
            None: {},
        }

    def __str__(self) -> str:
        return f"{self.home_key} v {self.away_key}{f' on {self.date}' if self.date else ''}"

    def side(self, club: str | None) -> Mapping[str, Any]:
        """What the report says of a club, whichever way round it lists the two."""
        return self._sides.get(club, {})

    def has_scores_of(self, other: "Report") -> bool:
        """Whether both give the same result, whichever club they list first."""
        return (
            self.scores is not None
            and self.scores == other.scores
            and self.side(other.home_key).get("score") == other.home_score
        )

    def official_round(self, has_opening_round: bool) -> int | None:
        if self.round is None:
            return None
        return self.round - (has_opening_round and self.opening_round_is_1)


# Reports that break a rule, each with the reason as the user is told it.
LeftOut = dict[Report, str]


@dataclass(eq=False)
class ReportGroup:
    """The reports of one match."""

    # Reports that establish the match: results before fixtures, then by precedence.
    primary: list[Report]
    # Reports that only add to it, such as votes or odds.
    supplementary: list[Report] = field(default_factory=list)
    match_id: int = 0
    round: int | None = None
    final: str | None = None

    @property
    def best(self) -> Report:
        return self.primary[0]

    @property
    def team_lists(self) -> Report | None:
        return next((report for report in self.primary if report.full_lists), None)

    @property
    def is_imported(self) -> bool:
        """Whether only imports vouch for it."""
        return all(report.is_imported for report in self.primary)

    @property
    def documents(self) -> set[int]:
        return {report.document_id for report in self.primary}

    @property
    def origins(self) -> set[str]:
        return {report.origin for report in self.primary}

    @property
    def source_ids(self) -> set[str]:
        return {report.source_id for report in self.primary if report.source_id}

    def first(self, column: str) -> Any:
        """The first known value."""
        for report in self.primary:
            if (value := getattr(report, column)) is not None:
                return value
        return None


def read_reports(store: Store, season: int | None) -> list[Report]:
    others = {
        "rank": "origins.rank",
        "source": "documents.source",
        "fetched_at": "documents.fetched_at",
        "is_about_players": IS_ABOUT_PLAYERS,
    }
    columns = ", ".join(others.get(one.name, f"reports.{one.name}") for one in fields(Report))
    sql = f"""SELECT {columns} FROM {REPORTS} JOIN documents USING (document_id)
        WHERE reports.season IS ? ORDER BY {PRECEDENCE}"""
    return [Report(*row) for row in store.db.execute(sql, (season,))]


@lru_cache
def _read_details(details: str) -> Mapping[str, Any]:
    """Cached, as most reports have the same empty details."""
    return dict(json.loads(details))


def statistics_given(store: Store, match_ids: Iterable[int]) -> list[str]:
    """Those that any report of these matches has. Most are unknown in most seasons."""
    sql = f"""SELECT DISTINCT any_stat_names FROM staging_match_reports
        WHERE match_id IN {LISTED_IDS} AND players_are NOTNULL"""
    given = [names for (names,) in store.db.execute(sql, (json.dumps(list(match_ids)),))]
    known = STATISTIC_NAMES if None in given else " ".join(given).split()
    return [name for name in STATISTIC_NAMES if name in known]


def day_number(date: str) -> int:
    return dt.date.fromisoformat(date).toordinal()


def days_apart(one: int | None, other: int | None) -> float:
    return float("inf") if one is None or other is None else abs(one - other)
