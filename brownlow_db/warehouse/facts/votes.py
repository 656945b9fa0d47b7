"""Choosing each match's votes for each award, as one whole set."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from brownlow_db.collectors.records import COACHES, COACHES_FINALS, MOST_COACHES_VOTES, Award
from brownlow_db.collectors.registry import IMPORTS
from brownlow_db.warehouse.matches.merging import OVERRULED_COLUMNS
from brownlow_db.warehouse.matches.reports import RANKED_REPORTS
from brownlow_db.warehouse.staging.observations import AWARD_COLUMNS, Row
from brownlow_db.warehouse.storage.store import Store

_COLUMNS = {
    "match_awards": ("match_id", "award", "complete", "origin"),
    "votes": ("match_id", "award", "player_id", "votes", "rank"),
    "public_forecasts": ("match_id", "forecaster", "player_id", "expected_votes", "p1", "p2", "p3"),
    "overruled_values": OVERRULED_COLUMNS,
}
_UMPIRES_KINDS = ("umpires", "provisional")
_ROUNDING = 0.01
# The least that an award with no fixed total is taken to give in a match: three players, or 3-3.
_FEWEST_PLAYERS, _FEWEST_VOTES = 3, 6


class _Given(NamedTuple):
    votes: float | None
    rank: int | None
    chances: Row
    report_id: int


@dataclass
class _VoteSet:
    """What one document gives for one award in one match."""

    award: Award
    origin: str
    document_id: int
    is_imported: bool
    # By player id; a name that is not resolved has a negative id of its own.
    given: dict[int, _Given] = field(default_factory=dict)

    def add(self, who: int, given: _Given) -> None:
        """A repeated report adds nothing, but several voters in one may spell a man two ways."""
        first = self.given.setdefault(who, given)
        is_another_voter = first is not given and first.report_id == given.report_id
        if is_another_voter and self.award.kind == "media" and first.votes and given.votes:
            self.given[who] = first._replace(votes=first.votes + given.votes)

    @property
    def total(self) -> float:
        return sum(one.votes or 0 for one in self.given.values())

    @property
    def is_whole(self) -> bool:
        votes = sorted(one.votes or 0 for one in self.given.values())
        if self.award.kind in _UMPIRES_KINDS:
            return votes == [1, 2, 3]
        if self.award.total is not None:
            return abs(self.total - self.award.total) < _ROUNDING
        is_part = 0 < self.total < _FEWEST_VOTES and len(votes) < _FEWEST_PLAYERS
        return not (is_part and self.is_imported and self.award.kind == "media")

    @property
    def is_possible(self) -> bool:
        """Whether these votes are a whole set or could be part of one."""
        votes = [one.votes or 0 for one in self.given.values()]
        if self.award.kind in _UMPIRES_KINDS:
            return len(set(votes)) == len(votes) and set(votes) <= {1, 2, 3}
        if self.award == COACHES and max(votes) > MOST_COACHES_VOTES:
            return False
        if self.award.kind == "forecast" or self.award.total is None:
            return True
        return self.total < self.award.total + _ROUNDING

    @property
    def is_complete(self) -> bool:
        return self.is_whole and min(self.given) > 0


def merge_votes(store: Store, match_ids: Sequence[int]) -> None:
    """Write the votes of matches that have none."""
    rows: dict[str, list[Row]] = defaultdict(list)
    for match_id, sets in _read_sets(store, match_ids):
        possible = [one for one in sets if one.is_possible]
        rows["overruled_values"] += [
            (match_id, None, one.award.key, None, one.total, one.origin, one.document_id)
            for one in sets
            if not one.is_possible
        ]
        if not possible:
            continue
        best = _choose(possible)
        key = best.award.key
        rows["match_awards"].append((match_id, key, int(best.is_complete), best.origin))
        for player_id, (votes, rank, chances, _) in best.given.items():
            if player_id > 0 and best.award.kind == "forecast":
                rows["public_forecasts"].append((match_id, key, player_id, votes, *chances))
            elif player_id > 0:
                rows["votes"].append((match_id, key, player_id, votes, rank or _place(best, votes)))
        for other in possible:
            if other is not best and best.award.kind != "forecast":
                rows["overruled_values"] += _differences(match_id, best, other)
    for table, new in rows.items():
        store.insert_rows(table, _COLUMNS[table], new)


def _choose(sets: Sequence[_VoteSet]) -> _VoteSet:
    """The most trusted of the most complete sets, with what other files add to it.

    A user may keep one award in several files. A file adds to another if it names other players,
    or fewer. Otherwise it is a rival, and the later stands alone.
    """
    best = min(sets, key=lambda one: (not one.is_complete, not one.is_whole))
    if not best.is_imported or (best.award.total and best.is_whole):
        return best
    files = [one for one in sets if one.origin == best.origin]
    fullest = max(files, key=lambda one: (len(one.given), one is best))
    parts = [
        one
        for one in files
        if one is fullest
        or len(one.given) < len(fullest.given)
        or one.given.keys().isdisjoint(fullest.given)
    ]
    given = {who: vote for one in reversed(parts) for who, vote in one.given.items()}
    joined = replace(fullest, given=given)
    return joined if joined.is_possible else best


def _read_sets(store: Store, match_ids: Sequence[int]) -> list[tuple[int, list[_VoteSet]]]:
    store.insert_rows("awards", AWARD_COLUMNS, [COACHES_FINALS], "INSERT OR IGNORE")
    sql = f"SELECT {', '.join(AWARD_COLUMNS)} FROM awards"
    awards = {row[0]: Award(*row) for row in store.db.execute(sql)}
    found: dict[tuple[int, str], dict[int, _VoteSet]] = defaultdict(dict)
    rows = store.db.execute(
        f"""WITH {RANKED_REPORTS}
        SELECT ranked.match_id, matches.is_final, ranked.document_id, ranked.report_id,
            ranked.origin, documents.source, given.award,
            coalesce(anchors.player_id, -links.persona_id),
            given.votes, given.rank, given.p1, given.p2, given.p3
        FROM ranked
        CROSS JOIN staging_vote_reports AS given USING (report_id)
        CROSS JOIN matches USING (match_id)
        CROSS JOIN documents ON documents.document_id = ranked.document_id
        CROSS JOIN staging_player_links AS links USING (match_id, report_id, line)
        LEFT JOIN staging_personas AS anchors ON anchors.persona_id = links.anchor_id
        ORDER BY ranked.match_id, ranked.priority""",
        (json.dumps(match_ids),),
    )
    for match_id, is_final, document_id, report_id, origin, source, key, *vote in rows:
        who, votes, rank, *chances = vote
        award = awards[key]
        if award.kind == "coaches":
            award = COACHES_FINALS if is_final else COACHES
        # The umpires give no votes in finals, and the finals award has none outside them.
        if (is_final and award.kind in _UMPIRES_KINDS) or (
            key == COACHES_FINALS.key and not is_final
        ):
            continue
        fresh = _VoteSet(award, origin, document_id, source == IMPORTS)
        vote_set = found[match_id, award.key].setdefault(document_id, fresh)
        vote_set.add(who, _Given(votes, rank, tuple(chances), report_id))
    return [(match_id, list(sets.values())) for (match_id, _), sets in found.items()]


def _place(vote_set: _VoteSet, votes: float | None) -> int | None:
    if votes is None:
        return None
    return 1 + sum((other.votes or 0) > votes for other in vote_set.given.values())


def _differences(match_id: int, kept: _VoteSet, other: _VoteSet) -> list[Row]:
    """Where a set does not name a player it gives him 0, if it is complete and not only a part."""
    is_rival = other.is_complete and not other.given.items() <= kept.given.items()
    players = {*other.given, *(kept.given if is_rival else ())}
    if not kept.is_complete:
        players &= kept.given.keys()
    rows = []
    for player_id in players:
        ours, theirs = (
            one.given[player_id].votes if player_id in one.given else 0 for one in (kept, other)
        )
        if player_id > 0 and ours != theirs:
            giver = (other.origin, other.document_id)
            rows.append((match_id, player_id, kept.award.key, ours, theirs, *giver))
    return rows
