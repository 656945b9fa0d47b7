"""Sorting the reports that establish a season's matches into one group for each match."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from brownlow_db.warehouse.matches.reports import SAME_MATCH_DAYS, Report, ReportGroup, days_apart

FIRST_WEEK = ("Qualifying Final", "Elimination Final", "Finals Week 1")
_STATUS_ORDER = {"played": 0, "cancelled": 1, "scheduled": 2}
MISDATED_DAYS = 21
_PLACEHOLDER_DAYS = 6

Rule = Callable[[Report, ReportGroup], bool]


def group_reports(reports: Sequence[Report]) -> list[ReportGroup]:
    """Group reports that have a status, given in order of precedence."""
    undecided = [report for report in reports if len(report.clubs) < 2]
    groups = [group for pair in by_clubs(reports).values() for group in _group_pair(pair)]
    position = {one: (_STATUS_ORDER[one.status or ""], n) for n, one in enumerate(reports)}
    for group in groups:
        group.primary.sort(key=position.__getitem__)
    groups += _still_undecided(undecided, groups)
    return sorted(groups, key=lambda one: (one.best.date or "9", sorted(one.best.clubs)))


def finals_week(final: str | None) -> str | None:
    return FIRST_WEEK[-1] if final in FIRST_WEEK else final


def by_clubs(reports: Sequence[Report]) -> dict[frozenset[str], list[Report]]:
    pairs = defaultdict(list)
    for report in reports:
        if len(report.clubs) == 2:
            pairs[report.clubs].append(report)
    return pairs


def same_results(results: Sequence[Report]) -> list[ReportGroup]:
    """Two clubs' results, grouped where they agree on the day and the scores."""
    groups: list[ReportGroup] = []
    for report in results:
        if not _join(report, groups, _same_result):
            groups.append(ReportGroup([report]))
    return groups


def _group_pair(reports: Sequence[Report]) -> list[ReportGroup]:
    groups: list[ReportGroup] = []
    for result in same_results([report for report in reports if report.status == "played"]):
        if group := next((one for one in groups if _is_other_version(result, one)), None):
            group.primary += result.primary
        else:
            groups.append(result)
    fixtures: dict[int, list[Report]] = defaultdict(list)
    for report in reports:
        if report.status != "played":
            fixtures[report.document_id].append(report)
    for left in fixtures.values():
        # Rule by rule, so that a sure fit takes its match before a loose one can.
        for rule in _FIXTURE_RULES:
            left = [report for report in left if not _join(report, groups, rule)]
        groups += [ReportGroup([report]) for report in left]
    return groups


def _join(report: Report, groups: Sequence[ReportGroup], rule: Rule) -> bool:
    fits = [group for group in groups if rule(report, group)]
    if fits:
        min(fits, key=lambda group: days_apart(report.day, group.best.day)).primary.append(report)
    return bool(fits)


def _same_id(report: Report, group: ReportGroup) -> bool:
    return report.source_id in group.source_ids


def _in_days(report: Report, group: ReportGroup) -> bool:
    return days_apart(report.day, group.best.day) <= SAME_MATCH_DAYS


def _same_result(report: Report, group: ReportGroup) -> bool:
    return _in_days(report, group) and (
        report.has_scores_of(group.best)
        or report.scores is group.best.scores is None
        or _same_id(report, group)
    )


def _is_other_version(result: ReportGroup, group: ReportGroup) -> bool:
    """Sources may differ on a match's score, but a document that gives both means two matches."""
    one, other = result.best, group.best
    if not _in_days(one, group) or result.documents & group.documents:
        return False
    if not (one.scores and other.scores and (result.is_imported or group.is_imported)):
        return True
    # A file that agrees on neither score has to agree on when, or its match is another.
    is_elsewhen = one.day != other.day or any(
        first.round and second.round and abs(first.round - second.round) > 1
        for first in result.primary
        for second in group.primary
    )
    return not (is_elsewhen and set(one.scores).isdisjoint(other.scores))


def _same_day(report: Report, group: ReportGroup) -> bool:
    """Two clubs meet once in a day, even if only one source calls that match a final."""
    return days_apart(report.day, group.best.day) == 0 and report.document_id not in group.documents


def _could_be(report: Report, group: ReportGroup) -> bool:
    """Whether nothing shows a fixture to be another match than this one."""
    return bool(report.final) == bool(group.first("final")) and not any(
        other.document_id == report.document_id
        or (other.key and other.key_scheme == report.key_scheme)
        for other in group.primary
    )


def _near_date(report: Report, group: ReportGroup) -> bool:
    near = days_apart(report.day, group.best.day) <= _PLACEHOLDER_DAYS
    return near and _could_be(report, group)


def _near_round(report: Report, group: ReportGroup) -> bool:
    if report.final:
        near = finals_week(report.final) == finals_week(group.first("final"))
    else:
        near = any(days_apart(report.round, other.round) <= 1 for other in group.primary)
    return near and _could_be(report, group)


def _same_host(report: Report, group: ReportGroup) -> bool:
    same = not report.final and report.home_key == group.best.home_key
    # A fixture is postponed by months, but never brought forward by them.
    is_to_come = (
        group.best.status == "played" and (report.day or 0) > (group.best.day or 0) + MISDATED_DAYS
    )
    return same and not is_to_come and _could_be(report, group)


_FIXTURE_RULES = (_same_id, _same_day, _near_date, _near_round, _same_host)


def _still_undecided(
    reports: Sequence[Report], decided: Sequence[ReportGroup]
) -> list[ReportGroup]:
    """The most trusted origin's finals without clubs, less those that others have since named."""
    if not reports:
        return []
    origin = reports[0].origin
    named_by_others = Counter(
        finals_week(group.first("final"))
        for group in decided
        if all(report.origin != origin for report in group.primary)
    )
    taken = {report.source_id for group in decided for report in group.primary}
    left = []
    for report in sorted(reports, key=lambda one: (one.date or "", one.key or "")):
        if report.origin == origin and report.source_id and report.source_id not in taken:
            taken.add(report.source_id)
            named_by_others[finals_week(report.final)] -= 1
            if named_by_others[finals_week(report.final)] < 0:
                left.append(ReportGroup([report]))
    return left
