"""Reports that cannot be right whatever the rest of the fixture: they contradict themselves."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from brownlow_db.warehouse.matches.reports import (
    SAME_MATCH_DAYS,
    LeftOut,
    Report,
    day_number,
    days_apart,
)
from brownlow_db.warehouse.storage.store import Store

_WHOLE_TEAM = 18
# Well above the records of 11 rushed behinds, and of 41 behinds in all.
_MOST_RUSHED, _MOST_BEHINDS = 18, 48
# Prices and a line taken at different times may name different favourites, but only just.
_FAVOURITES_APART = 18
_FIXTURE_DAYS_AHEAD = 2 * 365


class _Kicked(NamedTuple):
    """What a report's players of one club scored."""

    players: int  # whose goals it gives
    goals: int
    behinds: int | None  # None unless it gives all of theirs

    @property
    def points(self) -> int:
        return 6 * self.goals + (self.behinds or 0)


def contradictions(store: Store, season: int, reports: Sequence[Report]) -> LeftOut:
    kicked = _read_kicked(store, season)
    sql = "SELECT club_key FROM clubs WHERE ?1 < first_season OR ?1 > last_season"
    absent = {club for (club,) in store.db.execute(sql, (season,))}
    left_out = {}
    for report in reports:
        if fault := (
            _calendar_fault(report, absent)
            or _score_fault(report)
            or _goal_fault(report, kicked.get(report.report_id, {}))
            or _price_fault(report)
        ):
            left_out[report] = fault
    results = [one for one in reports if one.status == "played" and one not in left_out]
    return left_out | _against_others_goals(results, kicked)


def _read_kicked(store: Store, season: int) -> dict[int, dict[str, _Kicked]]:
    kicked: dict[int, dict[str, _Kicked]] = defaultdict(dict)
    for report_id, club, players, goals, behinds in store.db.execute(
        """SELECT reports.report_id, named.club_key, count(*), sum(lines.goals),
            iif(count(lines.behinds) = count(*), sum(lines.behinds), NULL)
        FROM staging_match_reports AS reports
        CROSS JOIN staging_player_reports AS lines USING (report_id)
        CROSS JOIN staging_personas AS named USING (persona_id)
        WHERE reports.season = ? AND reports.status = 'played' AND reports.home_score NOTNULL
            AND lines.goals NOTNULL
        GROUP BY reports.report_id, named.club_key""",
        (season,),
    ):
        kicked[report_id][club] = _Kicked(players, goals, behinds)
    return kicked


def _calendar_fault(report: Report, absent: set[str]) -> str | None:
    # By the day that it arrived, so that a rebuild judges alike. Australia may be a day past UTC.
    ahead = (report.day or 0) - day_number(report.fetched_at[:10]) - 1
    if report.status == "played" and ahead > 0:
        return "it gives a result for a day still to come"
    if report.status and report.is_imported:
        if ahead > _FIXTURE_DAYS_AHEAD:
            return "no fixture is drawn so many years ahead"
        if clubs := report.clubs & absent:
            return f"{min(clubs)} was not in the competition in {report.season}"
    return None


def _score_fault(report: Report) -> str | None:
    for club in sorted(report.clubs):
        side = report.side(club)
        if report.status != "played" or (score := side["score"]) is None:
            continue
        goals, behinds = side.get("goals"), side.get("behinds")
        if goals is not None and behinds is not None and 6 * goals + behinds != score:
            return f"{club}'s {goals}.{behinds} does not make {score}"
        quarters = side.get("quarters", ())
        if len(quarters) >= 4:
            last = 6 * quarters[-1][0] + quarters[-1][1]
            # Some sources give a final's score after extra time, but only four quarters.
            if last > score or (last < score and not report.final):
                return f"{club}'s quarters end on {last}, not {score}"
    return None


def _goal_fault(report: Report, kicked: dict[str, _Kicked]) -> str | None:
    for club, own in kicked.items():
        side = report.side(club)
        if (score := side.get("score")) is None:
            continue
        goals = side.get("goals", own.goals)
        unexplained = score - own.points
        is_too_many = unexplained < 0 or own.goals > goals
        # A list with players missing may well fall short. So may a page that is yet to be
        # corrected, which is better than none.
        is_too_few = (
            unexplained > (_MOST_BEHINDS if own.behinds is None else _MOST_RUSHED)
            or (report.is_imported and own.goals < goals)
        ) and own.players >= max(_WHOLE_TEAM, *(one.players for one in kicked.values()))
        if is_too_many or is_too_few:
            return f"{club}'s score of {score} contradicts its players' {own.goals} goals"
    return None


def _price_fault(report: Report) -> str | None:
    home, away = report.detail["home"], report.detail["away"]
    if not (home.get("odds") and away.get("odds")):
        return None
    line = home.get("line", -away.get("line", 0))
    # Near even, each point of margin is worth about one chance in a hundred.
    margin = 100 * away["odds"] / (home["odds"] + away["odds"]) - 50
    if margin * line > 0 and abs(margin + line) > _FAVOURITES_APART:
        return f"{report.home_key}'s price of {home['odds']:g} contradicts its line of {line:+g}"
    return None


def _against_others_goals(
    results: Sequence[Report], kicked: dict[int, dict[str, _Kicked]]
) -> LeftOut:
    """Imported scores that would displace a report's, but are less than its players kicked."""
    witnesses = defaultdict(list)
    for report in results:
        if report.report_id in kicked:
            witnesses[report.clubs].append(report)
    return {
        report: f"{club}'s score of {score} contradicts the {own.goals} goals known of its players"
        for report in results
        if report.is_imported and report.scores and report.report_id not in kicked
        for other in witnesses[report.clubs]
        if other.rank >= report.rank and days_apart(other.day, report.day) <= SAME_MATCH_DAYS
        for club, own in kicked[other.report_id].items()
        if (score := report.side(club).get("score", own.points)) < own.points
    }
