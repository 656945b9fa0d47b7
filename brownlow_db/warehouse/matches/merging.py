"""Merging one match's reports into its facts."""

import datetime as dt
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from brownlow_db.clock import timestamp
from brownlow_db.schema.reference_data import reference_rows
from brownlow_db.warehouse.matches.reports import Report, ReportGroup
from brownlow_db.warehouse.matches.round_numbers import round_name
from brownlow_db.warehouse.staging.observations import Row

# The tables that hold more about a match, with the columns that `detail_rows` fills.
DETAIL_TABLES = {
    "quarter_scores": ("match_id", "club_key", "quarter", "goals", "behinds"),
    "match_umpires": ("match_id", "umpire"),
    "match_coaches": ("match_id", "club_key", "coach"),
    "match_odds": ("match_id", "home_odds", "away_odds", "home_line", "origin"),
    "tipster_tips": ("match_id", "tipster", "tip_key", "chance", "margin", "updated", "origin"),
}
OVERRULED_COLUMNS = ("match_id", "player_id", "field", "kept", "reported", "origin", "document_id")


def match_row(season: int, group: ReportGroup) -> dict[str, Any]:
    """The match's row of `matches`."""
    best = group.best
    # A stale fixture's placeholder must not fill a gap in a result.
    current = [report for report in group.primary if report.status == best.status]
    date = ReportGroup(current).first("date")
    # A name that we do not know is likelier another name of a known ground than a new ground.
    venues = [report.venue for report in group.primary if report.venue]
    venue = min(venues, key=lambda name: name not in _zones(), default=None)
    start_local, start_utc = _start(current, date, venue)
    results = current if best.status == "played" else []
    home_goals, home_behinds, home_score = _score(results, best.home_key)
    away_goals, away_behinds, away_score = _score(results, best.away_key)
    return {
        "match_id": group.match_id,
        "season": season,
        "round": group.round,
        "round_name": round_name(group),
        "is_final": int(bool(group.final)),
        "status": best.status,
        "date": date or group.first("date"),
        "start_local": start_local,
        "start_utc": start_utc,
        "venue": venue,
        "home_key": best.home_key,
        "away_key": best.away_key,
        "home_goals": home_goals,
        "home_behinds": home_behinds,
        "home_score": home_score,
        "away_goals": away_goals,
        "away_behinds": away_behinds,
        "away_score": away_score,
        "attendance": ReportGroup(current + group.supplementary).first("attendance"),
    }


def detail_rows(group: ReportGroup, row: dict[str, Any]) -> Iterator[tuple[str, Row]]:
    """The match's rows of DETAIL_TABLES and `overruled_values`."""
    match_id, home, away = group.match_id, row["home_key"], row["away_key"]
    reports = [*group.primary, *group.supplementary]
    for club in filter(None, (home, away)):
        said = [report.side(club) for report in reports]
        for quarter, (goals, behinds) in enumerate(_first(said, "quarters") or (), 1):
            yield "quarter_scores", (match_id, club, quarter, goals, behinds)
        if coach := _first(said, "coach"):
            yield "match_coaches", (match_id, club, coach)
    for umpire in set(_first([one.detail for one in reports], "umpires") or ()):
        yield "match_umpires", (match_id, umpire)
    # A tip that was placed by its id may be for clubs that did not reach that final.
    tips = {
        tipster: (*tip, one.origin)
        for one in reversed(group.supplementary)
        if one.clubs <= {home, away}
        for tipster, tip in one.detail.get("tips", {}).items()
    }
    for tipster, tip in tips.items():
        yield "tipster_tips", (match_id, tipster, *tip)
    priced = {one: _prices(one, row) for one in reports if "odds" in one.side(home)}
    kept = dict(row)
    if best := next(iter(priced), None):
        kept |= priced[best]
        yield "match_odds", (match_id, *priced[best].values(), best.origin)
    results = [(one, _claims(one, row)) for one in group.primary if one.status == "played"]
    for report, claims in (*results, *priced.items()):
        for name, value in claims.items():
            if value != kept[name] and None not in (value, kept[name]):
                giver = (report.origin, report.document_id)
                yield "overruled_values", (match_id, None, name, kept[name], value, *giver)


def _prices(report: Report, row: dict[str, Any]) -> dict[str, float | None]:
    home, away = (report.side(row[side]) for side in ("home_key", "away_key"))
    line = home.get("line", -away["line"] if "line" in away else None)
    return {"home_odds": home["odds"], "away_odds": away.get("odds"), "home_line": line}


def _claims(report: Report, row: dict[str, Any]) -> dict[str, Any]:
    return {
        "date": report.date,
        "start_local": report.start_local,
        "venue": report.venue,
        "home_key": report.home_key,
        "attendance": report.attendance,
        "home_score": report.side(row["home_key"]).get("score"),
        "away_score": report.side(row["away_key"]).get("score"),
    }


def _score(results: list[Report], club: str | None) -> tuple[int | None, ...]:
    """A club's goals, behinds and score. The first two come from reports that give that score."""
    said = [report.side(club) for report in results]
    score = _first(said, "score")
    agreeing = [one for one in said if one.get("score") == score]
    return _first(agreeing, "goals"), _first(agreeing, "behinds"), score


def _first(said: list[Mapping[str, Any]], name: str) -> Any:
    for one in said:
        if (value := one.get(name)) not in (None, []):
            return value
    return None


def _start(
    reports: list[Report], date: str | None, venue: str | None
) -> tuple[str | None, str | None]:
    zone = _zones().get(venue or "")
    for report in reports:
        if report.date != date:
            continue
        if report.start_utc:
            moment = dt.datetime.fromisoformat(report.start_utc)
            local = moment.astimezone(zone).strftime("%H:%M") if zone else report.start_local
            return local, report.start_utc
        if report.start_local and date:
            clock = dt.datetime.fromisoformat(f"{date}T{report.start_local}")
            return report.start_local, timestamp(clock.replace(tzinfo=zone)) if zone else None
    return None, None


@cache
def _zones() -> dict[str, ZoneInfo]:
    return {row["venue"]: ZoneInfo(row["time_zone"]) for row in reference_rows("venues")}
