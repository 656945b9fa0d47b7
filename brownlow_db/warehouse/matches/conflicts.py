"""Matches that cannot both be in one fixture, and which of them gives way.

The better attested match stays, so the verdict does not depend on which arrived first. Synced
sources are trusted on the shape of a season, which changes from year to year; only imports are held
to its rounds and its length.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from statistics import mode

from brownlow_db.schema.reference_data import reference_rows
from brownlow_db.warehouse.matches.grouping import FIRST_WEEK, finals_week
from brownlow_db.warehouse.matches.reports import (
    SAME_MATCH_DAYS,
    LeftOut,
    Report,
    ReportGroup,
    days_apart,
)

_FINALS_A_WEEK = {FIRST_WEEK[-1]: 4, "Grand Final": 1}
_USUAL_FINALS_A_WEEK = 2
_CATCH_UP_DAYS = 10
_FEWEST_MISFITS, _SHARE_OF_MISFITS = 3, 0.75


def conflicts(season: int, groups: Sequence[ReportGroup]) -> LeftOut:
    """The reports of the matches that give way. The groups have rounds, and are by date."""
    decided = [group for group in groups if len(group.best.clubs) == 2]
    clashes = _clashes_of_days(decided)
    if any(group.is_imported for group in decided):
        for group, other, clash in _clashes_of_rounds(season, decided):
            clashes[group][other] = clash
    elif not clashes:
        return {}
    sizes = Counter(document for group in decided for document in group.documents)
    weakness = {
        group: (
            group.is_imported,
            group.best.status != "played",
            -len(group.origins),
            -max(sizes[document] for document in group.documents),
            -len(group.documents),
            len(clashes[group]),
            not (group.final and _is_draw(group)),
        )
        for group in decided
    }
    quota = _Quota(season, decided)
    kept: set[ReportGroup] = set()
    left_out: LeftOut = {}
    for group in sorted(decided, key=lambda one: (weakness[one], quota.suspicion(one))):
        # Where the same documents give both, nothing shows which is right, and neither stays.
        reasons = (
            reason
            for other, reason in clashes[group].items()
            if other in kept
            or (weakness[other], other.documents) == (weakness[group], group.documents)
        )
        if reason := next(reasons, None) or quota.excess(group):
            left_out |= {one: reason for one in group.primary if one.status == group.best.status}
        else:
            kept.add(group)
            quota.count(group)
    return left_out | _of_another_competition(decided, left_out)


def _clashes_of_days(groups: Sequence[ReportGroup]) -> dict[ReportGroup, dict[ReportGroup, str]]:
    """For each match, those that rule it out if they stay, with the reason."""
    clashes: dict[ReportGroup, dict[ReportGroup, str]] = defaultdict(dict)
    played: dict[str, list[tuple[int, ReportGroup]]] = defaultdict(list)
    for group in groups:
        best = group.best
        if best.status != "played" or not best.day:
            continue
        for club in sorted(best.clubs):
            for day, other in reversed(played[club]):
                # Clubs have played two days apart, but never on successive days.
                if best.day - day > 1:
                    break
                clashes[group][other] = f"{club} has another match then, {other.best}"
                clashes[other][group] = f"{club} has another match then, {best}"
            played[club].append((best.day, group))
    return clashes


def _clashes_of_rounds(
    season: int, groups: Sequence[ReportGroup]
) -> Iterator[tuple[ReportGroup, ReportGroup, str]]:
    """An imported match, another that rules it out if it stays, and the reason."""
    by_round = defaultdict(list)
    for group in groups:
        for club in sorted(group.best.clubs):
            by_round[club, finals_week(group.final) or group.round].append(group)
    for (club, round_), own in by_round.items():
        for pair in combinations(own, 2):
            if round_ is not None and not _may_share_a_round(season, *pair, groups):
                for group, other in permutations(pair):
                    if group.is_imported:
                        yield group, other, f"{club} has another match that round, {other.best}"


def _may_share_a_round(
    season: int, first: ReportGroup, second: ReportGroup, groups: Sequence[ReportGroup]
) -> bool:
    """Whether a club can have both these matches, given in order of date."""
    if first.final and first.best.clubs == second.best.clubs:
        return _is_draw(first) and first.best.day != second.best.day
    if first.final:
        return _had_round_robin(season)
    # A postponed match has been added to the last round, in the days before the finals.
    return (
        SAME_MATCH_DAYS < days_apart(first.best.day, second.best.day) <= _CATCH_UP_DAYS
        and first.best.clubs != second.best.clubs
        and not any(
            one.round != first.round and days_apart(one.best.day, own.best.day) <= 2
            for own in (first, second)
            for one in groups
        )
    )


def _is_draw(group: ReportGroup) -> bool:
    return any(one.scores and one.scores[0] == one.scores[1] for one in group.primary)


class _Quota:
    """How many matches each club, and each week of the finals, may still have."""

    def __init__(self, season: int, groups: Sequence[ReportGroup]) -> None:
        self.season = season
        self.claimed = Counter(club for one in groups if not one.final for club in one.best.clubs)
        self.length = _season_length(season)
        if self.length is None and self.claimed and any(one.final for one in groups):
            usual = mode(sorted(self.claimed.values(), reverse=True))
            self.length = usual if min(self.claimed.values()) == usual else None
        self.played: Counter[str] = Counter()
        self.finals: dict[str | None, set[frozenset[str]]] = defaultdict(set)

    def suspicion(self, group: ReportGroup) -> int:
        """How many of its clubs have too many matches. The one to spare is between two such."""
        return sum(self.claimed[club] > (self.length or 0) for club in group.best.clubs)

    def excess(self, group: ReportGroup) -> str | None:
        if not group.is_imported:
            return None
        if week := finals_week(group.final):
            others = self.finals[week] - {group.best.clubs}
            is_full = len(others) >= _FINALS_A_WEEK.get(week, _USUAL_FINALS_A_WEEK)
            if is_full and not _had_round_robin(self.season):
                return f"that week of the finals of {self.season} has all its matches already"
            return None
        for club in sorted(group.best.clubs):
            if self.length and self.played[club] >= self.length:
                return (
                    f"{club} has all its {self.length} home-and-away matches of {self.season} "
                    "already. If this is a final, name it as the round, such as QF"
                )
        return None

    def count(self, group: ReportGroup) -> None:
        if group.final:
            self.finals[finals_week(group.final)].add(group.best.clubs)
        else:
            self.played.update(group.best.clubs)


def _had_round_robin(season: int) -> bool:
    return any(int(row["season"]) == season for row in reference_rows("round_robins"))


def _season_length(season: int) -> int | None:
    for row in reference_rows("season_lengths"):
        if int(row["first_season"]) <= season <= int(row["last_season"]):
            return int(row["matches"])
    return None


def _of_another_competition(groups: Sequence[ReportGroup], left_out: LeftOut) -> LeftOut:
    """The unconfirmed rest of a file that mostly clashes: its rows fit only by chance."""
    files: dict[int, list[tuple[Report, ReportGroup]]] = defaultdict(list)
    for group in groups:
        for report in group.primary:
            if report.is_imported:
                files[report.document_id].append((report, group))
    reason = "most of the file's matches clash with this season's, so it is another competition's"
    return {
        report: reason
        for rows in files.values()
        if sum(one in left_out for one, _ in rows)
        >= max(_FEWEST_MISFITS, _SHARE_OF_MISFITS * len(rows))
        for report, group in rows
        if report not in left_out
        and not any(
            other.document_id != report.document_id
            and (report.has_scores_of(other) if report.scores else report.day == other.day)
            for other in group.primary
        )
    }
