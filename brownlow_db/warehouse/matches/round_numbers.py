"""Giving a season's matches the AFL's own round numbers."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from brownlow_db.schema.reference_data import reference_rows
from brownlow_db.warehouse.matches.grouping import FIRST_WEEK, finals_week
from brownlow_db.warehouse.matches.reports import Report, ReportGroup

_WEEKS = ("Wildcard Final", FIRST_WEEK[-1], "Semi Final", "Preliminary Final", "Grand Final")
# An Opening Round has about half the matches of a full one.
_OPENING_SHARE = 0.7
_MOST_FINALS = 11
# Finals have never begun more than 14 days after the last round.
_MOST_DAYS_BEFORE_FINALS = 21


def number_rounds(season: int, groups: Sequence[ReportGroup]) -> bool:
    """Set each group's round and final. Returns whether the season has an Opening Round."""
    _name_finals(groups)
    regular = [group for group in groups if not group.final]
    has_opening = _has_opening_round(season, regular)
    sizes = Counter(document for group in groups for document in group.documents)
    if has_opening:
        _settle_numbering(regular, sizes)
    _choose_rounds(regular, has_opening, sizes)
    _number_finals([group for group in groups if group.final], regular)
    return has_opening


def round_name(group: ReportGroup) -> str | None:
    if group.final or group.round is None:
        return group.final
    return f"Round {group.round}" if group.round else "Opening Round"


def _number_finals(finals: Sequence[ReportGroup], regular: Sequence[ReportGroup]) -> None:
    """Finals carry on from the last round, and have no number if that round is not held."""
    last = max((group.round for group in regular if group.round is not None), default=None)
    if last is None:
        return
    ended = max(one.best.day or 0 for one in regular if one.round == last)
    began = min((one.best.day for one in finals if one.best.day), default=0)
    if ended and began - ended > _MOST_DAYS_BEFORE_FINALS:
        return
    held = {finals_week(group.final) for group in finals}
    weeks = [week for week in _WEEKS if week in held]
    for group in finals:
        group.round = last + 1 + weeks.index(finals_week(group.final) or "")


def _name_finals(groups: Sequence[ReportGroup]) -> None:
    """The groups are in order of date. An import cannot make a final of a match in mid-season."""
    unnamed_later = 0
    for group in reversed(groups):
        if not (named := [report for report in group.primary if report.final]):
            unnamed_later += 1
            continue
        is_disputed = any(one.round is not None and not one.final for one in group.primary)
        if is_disputed and unnamed_later > _MOST_FINALS:
            named = [report for report in named if not report.is_imported]
        names = [report.final for report in named]
        group.final = min(names, key=lambda name: name == FIRST_WEEK[-1], default=None)
        unnamed_later += not group.final


def _settle_numbering(groups: Sequence[ReportGroup], sizes: Counter[int]) -> None:
    """A file's layout only suggests how it counts Opening Round. Fuller documents may show."""
    documents: dict[int, list[tuple[Report, ReportGroup]]] = defaultdict(list)
    for group in groups:
        for report in group.primary:
            if report.round is not None:
                documents[report.document_id].append((report, group))
    held: dict[tuple[str, int | None], ReportGroup] = {}
    for rows in sorted(documents.values(), key=lambda rows: _authority(rows[0][0], sizes)):
        if rows[0][0].is_imported and all(report.round for report, _ in rows):
            clashes = [
                sum(
                    held.get((club, (report.round or 0) - offset), group) is not group
                    for report, group in rows
                    for club in report.clubs
                )
                for offset in (0, 1)
            ]
            if 3 * min(clashes) < max(clashes):
                for report, _ in rows:
                    report.opening_round_is_1 = clashes.index(min(clashes))
        for report, group in rows:
            for club in report.clubs:
                held.setdefault((club, report.official_round(has_opening_round=True)), group)


def _authority(report: Report, sizes: Counter[int]) -> tuple[int, ...]:
    return report.is_imported, -sizes[report.document_id], report.rank, report.opening_round_is_1


def _choose_rounds(groups: Sequence[ReportGroup], has_opening: bool, sizes: Counter[int]) -> None:
    given = {
        group: {
            one: one.official_round(has_opening) for one in group.primary if one.round is not None
        }
        for group in groups
    }
    undisputed = {
        (club, number): group
        for group, rounds in given.items()
        if len(set(rounds.values())) == 1
        for club in group.best.clubs
        for number in rounds.values()
    }
    for group, rounds in given.items():
        if len(numbers := set(rounds.values())) < 2:
            group.round = numbers.pop() if numbers else None
            continue
        doubts = {
            report: (
                # A slip in a file would put the match in a round that its clubs have played.
                report.is_imported
                and any(
                    undisputed.get((club, number), group) is not group for club in report.clubs
                ),
                report.status == "scheduled",
                report.is_imported,
                # A source with the AFL's numbers also knows where the AFL put a postponed match.
                report.opening_round_is_1,
                -sizes[report.document_id] if report.is_imported else 0,
            )
            for report, number in rounds.items()
        }
        group.round = rounds[min(doubts, key=doubts.__getitem__)]


def _has_opening_round(season: int, groups: Sequence[ReportGroup]) -> bool:
    if any(report.round == 0 for group in groups for report in group.primary):
        return True
    differences: Counter[int] = Counter()
    sizes: Counter[int] = Counter()
    is_synced = not all(group.is_imported for group in groups)
    for group in groups:
        # An import's numbering is a guess from its layout, and proves nothing against a source's.
        rounds = {
            bool(report.opening_round_is_1): report.round
            for report in reversed(group.primary)
            if report.round is not None and not (report.is_imported and is_synced)
        }
        if len(rounds) == 2 and is_synced:
            differences[rounds[True] - rounds[False]] += 1
        if True in rounds:
            sizes[rounds[True]] += 1
    if differences[0] or differences[1]:
        return differences[1] > differences[0]
    known = [int(row["season"]) for row in reference_rows("opening_rounds")]
    if season >= min(known) and sizes[1] and sizes[2]:
        return sizes[1] <= _OPENING_SHARE * max(sizes.values())
    return season in known
