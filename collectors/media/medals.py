"""A match-day medal as a report on its match, from Wikipedia or a user's table."""

import datetime as dt
from collections.abc import Sequence

from brownlow_db.collectors.media.awards import Medal
from brownlow_db.collectors.media.headings import Round
from brownlow_db.collectors.records import Ballot, MatchReport, Origin, PlayerLine, Side, Vote


def medal_report(
    origin: Origin,
    medal: Medal,
    season: int,
    round_: Round,
    date: dt.date | None,
    winners: Sequence[PlayerLine],
) -> MatchReport | None:
    """Each winner gets one vote. None if nothing tells which match of the season it was."""
    if date is None and round_ == Round():
        if medal.day is None:
            return None
        date = medal.day(season)
    return MatchReport(
        origin=origin,
        season=season,
        date=date,
        round=round_.number,
        final=round_.final,
        home=Side(medal.clubs[0]),
        away=Side(medal.clubs[1]),
        ballots=[Ballot(medal.award(season), [Vote(winner, 1) for winner in winners])],
        row=winners[0].row,
    )
