"""A concluded match's players and their statistics."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from brownlow_db.collectors.parsing.json_replies import Json, parse_json
from brownlow_db.collectors.parsing.numbers import StrayCells
from brownlow_db.collectors.parsing.player_figures import (
    FEWEST_PLAYERS,
    PlayerFigures,
    as_lines,
    check_disposals,
    total_of,
)
from brownlow_db.collectors.records import AFL_ID, MatchReport, Notice, Record, Score, Side
from brownlow_db.collectors.source import Request
from brownlow_db.collectors.sources.afl.site import ORIGIN, find_team, id_in, read_player, read_team
from brownlow_db.errors import ParseError

FIELDS = {
    "kicks": "kicks",
    "marks": "marks",
    "handballs": "handballs",
    "disposals": "disposals",
    "goals": "goals",
    "behinds": "behinds",
    "hitouts": "hitouts",
    "tackles": "tackles",
    "rebound50s": "rebounds",
    "inside50s": "inside_fifties",
    "totalClearances": "clearances",
    "clangers": "clangers",
    "freesFor": "free_kicks_for",
    "freesAgainst": "free_kicks_against",
    "contestedPossessions": "contested_possessions",
    "uncontestedPossessions": "uncontested_possessions",
    "contestedMarks": "contested_marks",
    "marksInside50": "marks_inside_fifty",
    "onePercenters": "one_percenters",
    "bounces": "bounces",
    "goalAssists": "goal_assists",
    "timeOnGroundPercentage": "time_on_ground_percentage",
    "dreamTeamPoints": "afl_fantasy_score",
    "effectiveDisposals": "effective_disposals",
    "disposalEfficiency": "disposal_efficiency_percentage",
    "centreClearances": "centre_clearances",
    "stoppageClearances": "stoppage_clearances",
    "scoreInvolvements": "score_involvements",
    "metresGained": "metres_gained",
    "turnovers": "turnovers",
    "intercepts": "intercepts",
    "tacklesInside50": "tackles_inside_fifty",
    "contestDefLosses": "contest_def_losses",
    "contestDefOneOnOnes": "contest_def_one_on_ones",
    "contestOffOneOnOnes": "contest_off_one_on_ones",
    "contestOffWins": "contest_off_wins",
    "defHalfPressureActs": "def_half_pressure_acts",
    "effectiveKicks": "effective_kicks",
    "f50GroundBallGets": "f50_ground_ball_gets",
    "groundBallGets": "ground_ball_gets",
    "hitoutsToAdvantage": "hitouts_to_advantage",
    "hitoutWinPercentage": "hitout_win_percentage",
    "interceptMarks": "intercept_marks",
    "marksOnLead": "marks_on_lead",
    "pressureActs": "pressure_acts",
    "ratingPoints": "rating_points",
    "ruckContests": "ruck_contests",
    "scoreLaunches": "score_launches",
    "shotsAtGoal": "shots_at_goal",
    "spoils": "spoils",
    "centreBounceAttendances": "centre_bounce_attendances",
    "kickins": "kick_ins",
    "kickinsPlayon": "kick_ins_play_on",
}
# Ratios of the figures above, fields that are always null, and counts with no column here.
_LEFT_OUT = {
    "contestDefLossPercentage",
    "contestedPossessionRate",
    "contestOffWinsPercentage",
    "goalAccuracy",
    "goalEfficiency",
    "hitoutToAdvantageRate",
    "interchangeCounts",
    "kickEfficiency",
    "kickToHandballRatio",
    "lastUpdated",
    "ranking",
    "shotEfficiency",
    "superGoals",
    "totalPossessions",
}
_REQUIRED = ("kicks", "handballs", "marks", "goals", "behinds", "tackles", "hitouts")
_GROUPS = ("clearances", "extendedStats")


def parse_player_stats(body: bytes, request: Request) -> Iterator[Record]:
    """The reply names neither its match nor its day: those come from the fixture's lead."""
    reply, match = parse_json(body, "the players' statistics"), request.context
    unknown: set[str] = set()
    strays = StrayCells()
    (home, home_players), (away, away_players) = (
        _read_side(list(reply[field]), match, index, unknown, strays)
        for index, field in enumerate(("homeTeamPlayerStats", "awayTeamPlayerStats"))
    )
    names, players = as_lines(FIELDS.values(), [*home_players, *away_players])
    match_id = id_in(request.url)
    yield MatchReport(
        origin=ORIGIN,
        season=request.season,
        status="played" if match else None,
        key=(AFL_ID, match_id) if match_id else None,
        date=dt.date.fromisoformat(match["date"]) if match else None,
        round=match["week"] if match and not match["final"] else None,
        final=match.get("final"),
        home=home,
        away=away,
        stat_names=names,
        players=players,
        players_are="team_lists",
    )
    yield from strays.notices
    for field in sorted(unknown):
        yield Notice(f"the players' statistics have an unknown field, {field!r}")


def _read_side(
    entries: Sequence[Json],
    match: Mapping[str, Any],
    index: int,
    unknown: set[str],
    strays: StrayCells,
) -> tuple[Side, list[PlayerFigures]]:
    team_ids = {entry["teamId"].text() for entry in entries}
    counted = sum(bool(entry.get("playerStats")) for entry in entries)
    if counted < FEWEST_PLAYERS or len(team_ids) != 1:
        raise ParseError(f"a team has {counted} players with figures, from {len(team_ids)} clubs")
    team_id = entries[0]["teamId"]
    club = read_team(team_id) if not match else match["clubs"][index]
    lines = [line for entry in entries if (line := _read_line(entry, club, unknown, strays))]
    score = Score(*match["scores"][index]) if match else None
    goals = total_of("goals", lines)
    if find_team(team_id) not in (None, club) or (score and goals not in (None, score.goals)):
        raise ParseError(f"these are not {club}'s players and goals: it may be another match")
    return Side(club, score), lines


def _read_line(
    entry: Json, club: str, unknown: set[str], strays: StrayCells
) -> PlayerFigures | None:
    record = entry.get("playerStats")
    position = entry["player"]["player"].get("position").optional_text()
    if not record:  # listed without figures, so whether he played is unknown
        named = read_player(entry["player"]["player"]["player"], club, strays)
        return None if position == "EMERG" else (named._replace(position=position), {})
    stats = record["stats"]
    fields = {name: value for name, value in stats.fields().items() if name not in _GROUPS}
    fields["timeOnGroundPercentage"] = record.get("timeOnGroundPercentage").value
    for group in _GROUPS:
        fields |= stats[group].fields() if stats.get(group) else {}
    unknown |= fields.keys() - FIELDS.keys() - _LEFT_OUT
    player = read_player(record["player"], club, strays)._replace(position=position)
    figures = {
        name: strays.statistic(player.name, name, fields[field])
        for field, name in FIELDS.items()
        if fields.get(field) is not None
    }
    if not any(figures.values()):
        if position == "EMERG":
            return None
        if position == "SUB" or figures.get("time_on_ground_percentage") == 0:
            return player._replace(played=False, sub_status="unused"), {}
    if missing := [name for name in _REQUIRED if name not in figures]:
        raise ParseError(f"{player.name} has no figure for {', '.join(missing)}")
    check_disposals(player.name, figures)
    return player._replace(played=True, sub_status="on" if position == "SUB" else None), figures
