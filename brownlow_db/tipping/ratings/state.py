"""What the model knew at the end of one round."""

from dataclasses import dataclass

import polars as pl

from brownlow_db.tipping import PRESEASON
from brownlow_db.tipping.ratings.grounds import FAMILIAR_SEASONS, Advantage, Grounds, Position


def name_round(matches: pl.DataFrame, season: int, round: int) -> str:
    """As it reads in a sentence. A week of finals has matches of more than one name."""
    finals = matches.filter(pl.col("round_played") <= round, season=season, is_final=1)
    if finals.is_empty():
        return f"round {round}" if round else "the Opening Round"
    if "Grand Final" in finals["round_name"]:
        return "the Grand Final"
    return f"finals week {finals['round_played'].n_unique()}"


@dataclass(frozen=True)
class RoundState:
    """A row of `Rated.rating_rounds`, with that round's ratings and the matches of every season."""

    season: int
    round: int
    uses_teams: int
    match_points: float
    points_per_rating: float
    home_weight: float
    travel_weight: float
    familiarity_weight: float
    ratings: pl.DataFrame
    matches: pl.DataFrame
    positions: dict[str, Position]

    @property
    def name(self) -> str:
        return name_round(self.matches, self.season, self.round)

    @property
    def description(self) -> str:
        if self.round == PRESEASON:
            return f"before the {self.season} season"
        when = "partway through" if self._is_under_way else "after"
        if self.name == "the Grand Final":
            return f"after the {self.season} Grand Final"
        if self.name.startswith("finals"):
            return f"{when} {self.name.removeprefix('finals ')} of the {self.season} finals"
        return f"{when} {self.name} of {self.season}"

    @property
    def _is_under_way(self) -> bool:
        """Whether this round has the latest result, and a match still to play."""
        stage = {"season": self.season, "round_played": self.round}
        latest = self.matches.filter(status="played").select(list(stage)).tail(1).to_dicts()
        return latest == [stage] and "scheduled" in self.matches.filter(**stage)["status"]

    def grounds_after(self, coming: pl.DataFrame) -> tuple[Grounds, list[float]]:
        """Clubs' grounds once these matches too are played, and each one's home advantage."""
        past = self.matches.filter(
            pl.col("season").is_between(self.season - FAMILIAR_SEASONS + 1, self.season),
            (pl.col("season") < self.season) | (pl.col("round_played") <= self.round),
            status="played",
        )
        grounds = Grounds(self.positions)
        advantages = grounds.walk(pl.concat([past, coming]))[past.height :]
        return grounds, [self.worth(advantage) for advantage in advantages]

    def worth(self, advantage: Advantage, hosted: bool = True) -> float:
        """An advantage in rating points."""
        return (
            self.home_weight * hosted
            + self.travel_weight * advantage.travel
            + self.familiarity_weight * advantage.familiarity
        )
