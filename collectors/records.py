"""What every parser returns. Clubs and venues are as the source prints them; unknown is None."""

import datetime as dt
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from brownlow_db.errors import BrownlowError
from brownlow_db.schema.reference_data import reference_rows

# Schemes of ids, for players and for matches. An id is a (scheme, value) pair.
AFLTABLES_ID = "afltables_id"  # fitzRoy's number for an AFL Tables player
AFLTABLES_PAGE = "afltables"  # a page's name: `Will_Hayes0`, `031420210318`
AFL_ID = "afl"  # `CD_I1023261`, `CD_M20260142001`
FRYZIGG_ID = "fryzigg"
FOOTYWIRE_ID = "footywire"  # `pp-sydney-swans--isaac-heeney`, or a match's `mid`
SQUIGGLE_ID = "squiggle"

SourceId = tuple[str, str]
Number = int | float

# What each statistic adds to an AFL Fantasy score.
FANTASY_POINTS = {
    "kicks": 3,
    "handballs": 2,
    "marks": 3,
    "tackles": 4,
    "hitouts": 1,
    "goals": 6,
    "behinds": 1,
    "free_kicks_for": 1,
    "free_kicks_against": -3,
}

# "Finals Week 1" is for a source that does not say which of the first week's finals it is.
Final = Literal[
    "Wildcard Final",
    "Qualifying Final",
    "Elimination Final",
    "Finals Week 1",
    "Semi Final",
    "Preliminary Final",
    "Grand Final",
]


class Origin(NamedTuple):
    """A source, or one kind of its pages. Where origins disagree, the lowest rank wins."""

    name: str
    rank: int
    credit: str
    republish: bool = True


def origin_named(name: str) -> Origin:
    """An origin as `schema/reference/origins.csv` declares it."""
    return _declared_origins()[name]


def read_origins(rows: Iterable[Mapping[str, str]]) -> dict[str, Origin]:
    """Origins by name. A tie is refused, as the order of loading would then decide facts."""
    origins: dict[str, Origin] = {}
    for row in rows:
        name, rank = row["origin"], int(row["rank"])
        for other in origins.values():
            if name == other.name or rank == other.rank:
                raise BrownlowError(
                    f"In origins.csv, {other.name} and {name} share a name or a rank. "
                    "Give each its own."
                )
        origins[name] = Origin(name, rank, row["credit"], row["republish"] == "1")
    return origins


@cache
def _declared_origins() -> dict[str, Origin]:
    return read_origins(reference_rows("origins"))


class Award(NamedTuple):
    """A way of picking out players in a match.

    Models may read the kinds `coaches`, `media` and `medal`. A `provisional` award is the
    Brownlow while it is being counted, a `retrospective` one was given in a later year, and a
    `forecast` is someone's guess at the umpires' votes, stored apart from all votes.
    """

    key: str
    name: str
    kind: Literal[
        "umpires", "provisional", "coaches", "media", "medal", "retrospective", "forecast"
    ]
    # What a match's votes add up to, where that is fixed.
    total: float | None = None


BROWNLOW = Award("brownlow", "Brownlow Medal", "umpires", 6)
BROWNLOW_LIVE = Award("brownlow-live", "Brownlow Medal, while it is counted", "provisional", 6)
# Coaches' votes that land in a final are stored as COACHES_FINALS, whichever the parser named.
COACHES = Award("coaches", "AFL Coaches Association Champion Player", "coaches", 30)
COACHES_FINALS = Award("coaches-finals", "Gary Ayres Award", "coaches")
MOST_COACHES_VOTES = 10  # for one player: five from each coach
GRAND_FINAL_WEIGHT = 1.5  # of the coaches' votes, since 2022


class PlayerLine(NamedTuple):
    """One player as a source names him, with whatever it says of him in that match."""

    name: str  # given name first; a surname alone or with initials will do
    club: str | None
    ids: tuple[SourceId, ...] = ()
    born: dt.date | None = None
    jumper: int | None = None
    stats: Sequence[Number | None] = ()  # in the order of MatchReport.stat_names, or empty
    played: bool | None = None  # False for an unused substitute
    sub_status: Literal["on", "off", "unused"] | None = None
    position: str | None = None  # on the team sheet: `FB`, `RK`, `INT`, ...
    career_games: int | None = None  # this match included
    height_cm: int | None = None
    weight_kg: int | None = None
    row: int | None = None  # in an imported file, as its owner's editor numbers it


@dataclass(eq=False, slots=True)
class NamedPlayer:
    """What a file says of a player in every row. His rows share one, which is its own key."""

    name: str
    club: str
    ids: tuple[SourceId, ...]
    born: dt.date | None
    height_cm: int | None
    weight_kg: int | None


@dataclass(eq=False)
class PlayerColumns(Sequence[PlayerLine]):
    """A file's lines by column, as the warehouse takes them. A line is made only if asked for."""

    players: Sequence[NamedPlayer]
    details: Mapping[str, Sequence[Any]]  # PlayerLine's other fields by name, but for `stats`
    stats: Sequence[Sequence[Number | None]]  # a column for each of MatchReport.stat_names

    def __len__(self) -> int:
        return len(self.players)

    def __getitem__(self, line: Any) -> Any:
        if isinstance(line, slice):
            return list(self)[line]
        who = {name: getattr(self.players[line], name) for name in NamedPlayer.__slots__}
        said = {name: column[line] for name, column in self.details.items()}
        stats = () if said["played"] is False else tuple([column[line] for column in self.stats])
        return PlayerLine(**who, **said, stats=stats)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def index(self, value: PlayerLine, start: int = 0, stop: int = sys.maxsize) -> int:
        """By row and name, which spares making the other lines."""
        line = self.details["row"].index(value.row, start, stop)
        if self.players[line].name != value.name:
            raise ValueError(value)
        return line


class Vote(NamedTuple):
    player: PlayerLine  # one of the report's `players`, or a line of its own
    votes: float | None = None  # None in a list of best players; expected votes in a forecast
    rank: int | None = None  # place in his club's list of best players, from 1
    chances: tuple[float | None, float | None, float | None] | None = None  # of 1, 2 and 3 votes


class Ballot(NamedTuple):
    """One award's votes in one match. Players who did not poll are left out."""

    award: Award
    votes: Sequence[Vote]


class Tip(NamedTuple):
    tipster: str
    club: str  # the one tipped
    chance: float | None = None  # that club's, from 0 to 1
    margin: float | None = None  # that club's expected lead
    updated: dt.date | None = None


class OwnFigure(NamedTuple):
    """A cell of a user's own table: of a player, or else of a club, or else of the match."""

    table: str
    figure: str
    line: int | None  # his place in the report's `players`
    club: str | None
    value: float | str


# The kind of the Lead that gives such a table's `name`, and the SQL types of its `figures`.
OWN_TABLE = "own-table"


class Score(NamedTuple):
    points: int
    goals: int | None = None
    behinds: int | None = None


class ScoringEvent(NamedTuple):
    period: int  # 5 and up in extra time
    seconds: int  # since the period began
    club: str
    kind: Literal["goal", "behind", "rushed"]
    player: PlayerLine | None = None


class Side(NamedTuple):
    club: str | None = None
    score: Score | None = None
    # Running (goals, behinds) at the end of each quarter; a fifth is the end of extra time.
    quarters: Sequence[tuple[int, int]] = ()
    coach: str | None = None
    odds: float | None = None  # decimal, to win, as near the start as the source has
    line: float | None = None  # the handicap; negative for the favourite


@dataclass(slots=True, kw_only=True)
class MatchReport:
    """What one source says of one match.

    With a `status` it vouches for the match and can create it. Without one it only adds to a
    match, which is found from whatever it gives: key, clubs (one will do), date, scores, round,
    and last the players' names. It waits until that match is known.
    """

    origin: Origin
    season: int | None
    status: Literal["played", "scheduled", "cancelled"] | None = None  # under way is "scheduled"
    key: SourceId | None = None
    date: dt.date | None = None  # at the venue
    # Its day and month could be the other way round, so it counts only on a known match's day.
    date_in_doubt: bool = False
    published: dt.date | None = None  # of an article, whose match was in the week before
    round: int | None = None  # in a final, only if the source numbers finals and names none
    opening_round_is_1: bool = False  # true of AFL Tables and the coaches' site
    final: Final | None = None
    home: Side = Side()  # noqa: RUF009 (immutable)
    away: Side = Side()  # noqa: RUF009
    venue: str | None = None
    start: dt.time | None = None  # on the venue's clock
    start_utc: dt.datetime | None = None
    attendance: int | None = None
    umpires: Sequence[str] = ()
    stat_names: Sequence[str] = ()  # from schema.statistics
    players: Sequence[PlayerLine] = ()
    # "team_lists": those who took part, which can create players. "line_ups": those named
    # beforehand, some of whom may not play. "extras": more about players on the team lists.
    players_are: Literal["team_lists", "line_ups", "extras"] = "extras"
    ballots: Sequence[Ballot] = ()
    events: Sequence[ScoringEvent] = ()
    tips: Sequence[Tip] = ()
    figures: Sequence[OwnFigure] = ()
    row: int | None = None


class PlayerNote(NamedTuple):
    """Something true of a player in a run of seasons. None leaves that end open.

    Attributes: `captain` and `eligible` (0 or 1), `position` (text), `height_cm`, `weight_kg`,
    `brownlow_votes` (a season's tally), `medallist` (1) and `trait:NAME` (a number or text).
    """

    origin: Origin
    player: PlayerLine
    first_season: int | None
    last_season: int | None
    attribute: str
    value: Number | str


class Bye(NamedTuple):
    origin: Origin
    season: int
    round: int
    club: str
    opening_round_is_1: bool = False


@dataclass(frozen=True, slots=True)
class Lead:
    """Something that a reply tells its source's plan: an address to follow, an id, a page count."""

    kind: str
    season: int | None
    value: Mapping[str, Any] = field(default_factory=dict)  # must survive JSON


class Notice(NamedTuple):
    """Something odd that does not stop the page loading, such as an unknown heading."""

    detail: str


class LeftOut(NamedTuple):
    """A row of an imported file that its parser will not pass on. The import is then partial."""

    row: int
    what: str  # such as `Carlton v Collingwood on 2025-08-14`
    reason: str  # such as `it is a match of the women's competition`


Record = MatchReport | PlayerNote | Bye | Lead | Notice | LeftOut
