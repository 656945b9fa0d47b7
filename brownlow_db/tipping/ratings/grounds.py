"""Home advantage: how far each club travels, and how well it knows the ground."""

import json
import math
from collections import Counter, defaultdict, deque
from functools import cache
from typing import NamedTuple

import polars as pl

Position = tuple[float, float]

GRAND_FINAL_GROUND = "M.C.G."
# A ground this near is across town: Geelong is 65 km from the M.C.G.
LOCAL_KM = 100
RECENT_HOME_MATCHES = 11
FAMILIAR_SEASONS = 8
EARTH_DIAMETER_KM = 12_742


class Advantage(NamedTuple):
    """What favours the home club in one match."""

    travel: float
    # The home club's share of both clubs' matches at the ground, this season and last.
    experience: float
    # The logarithm of the ratio of the clubs' matches at the ground, over many seasons.
    familiarity: float

    @property
    def elo_points(self) -> float:
        """Figuring Footy's formula."""
        return 11.4 * self.travel + 19.4 * self.experience


@cache
def log_distance(start: Position, end: Position) -> float:
    """The logarithm of the kilometres travelled, which is 0 for no travel."""
    north1, east1, north2, east2 = map(math.radians, (*start, *end))
    haversine = (
        math.sin((north2 - north1) / 2) ** 2
        + math.cos(north1) * math.cos(north2) * math.sin((east2 - east1) / 2) ** 2
    )
    kilometres = EARTH_DIAMETER_KM * math.asin(math.sqrt(haversine))
    return math.log(kilometres) if kilometres > LOCAL_KM else 0.0


class Grounds:
    """Where each club has played so far, from the fixture alone and never a result."""

    def __init__(self, positions: dict[str, Position], saved: str = "") -> None:
        self._positions = positions
        self._season = 0
        self._visits: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        self._hosted: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=RECENT_HOME_MATCHES))
        # A club lives at its usual home ground, so one that moves city needs no reference data.
        self._bases: dict[str, str]
        visits, hosted, self._bases = json.loads(saved) if saved else ([], {}, {})
        for club, venue, season, count in visits:
            self._visits[club, venue][season] = count
        for club, venues in hosted.items():
            self._hosted[club].extend(venues)

    def save(self) -> str:
        """All that a later season needs of the matches walked so far."""
        visits = [
            (*place, season, count)
            for place, counts in self._visits.items()
            for season, count in counts.items()
            if season > self._season - FAMILIAR_SEASONS
        ]
        return json.dumps([visits, self._hosted, self._bases], default=list)

    def walk(self, matches: pl.DataFrame) -> list[Advantage]:
        """The advantage in each of these matches, which follow those already walked."""
        rows = matches.select("season", "home_key", "away_key", "venue", "is_final").rows()
        for _, home, _, venue, is_final in rows:
            if venue in self._positions and not is_final:
                self._bases.setdefault(home, venue)
        advantages = []
        for self._season, home, away, venue, is_final in rows:
            if venue in self._positions and not is_final:
                hosted = self._hosted[home]
                hosted.appendleft(venue)
                if venue != self._bases[home]:
                    self._bases[home] = Counter(hosted).most_common(1)[0][0]
            advantages.append(self.advantage(home, away, venue))
            for club in (home, away) if venue else ():
                visits = self._visits[club, venue]
                visits[self._season] = visits.get(self._season, 0) + 1
        return advantages

    def advantage(self, home: str, away: str, venue: str | None) -> Advantage:
        """A ground that is not given, or not on the map, is taken to be in the home club's city."""
        venue = venue or self._bases.get(home, "")
        place = venue if venue in self._positions else self._bases.get(home)
        home_recent, home_all = self._matches_at(home, venue)
        away_recent, away_all = self._matches_at(away, venue)
        return Advantage(
            travel=self._travel(away, place) - self._travel(home, place),
            experience=home_recent / (home_recent + away_recent),
            familiarity=math.log(home_all / away_all),
        )

    def usual_ground(self, club: str) -> str | None:
        return self._bases.get(club)

    def finals_ground(self, host: str) -> str | None:
        in_victoria = (
            GRAND_FINAL_GROUND in self._positions
            and host in self._bases
            and not self._travel(host, GRAND_FINAL_GROUND)
        )
        return GRAND_FINAL_GROUND if in_victoria else self._bases.get(host)

    def _travel(self, club: str, place: str | None) -> float:
        if place is None or club not in self._bases:
            return 0.0
        return log_distance(self._positions[self._bases[club]], self._positions[place])

    def _matches_at(self, club: str, venue: str) -> tuple[int, int]:
        """A club's recent and long-run matches at a ground. The match in hand counts in both."""
        recent = long_run = 1
        for season, count in reversed(self._visits[club, venue].items()):
            if season <= self._season - FAMILIAR_SEASONS:
                break
            long_run += count
            recent += count if season >= self._season - 1 else 0
        return recent, long_run
