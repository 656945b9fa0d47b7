"""Results, tips, ratings and the ladder, arranged as the pages show them."""

from dataclasses import dataclass
from functools import cached_property
from statistics import mode

import polars as pl

from brownlow_db.publishing.site.queries import Row
from brownlow_db.tipping.model import TippingModel
from brownlow_db.tipping.ratings.state import RoundState, name_round
from brownlow_db.tipping.season.outlook import Outlook


@dataclass(frozen=True)
class Football:
    model: TippingModel
    # The rows of `match_results` for both seasons, in order.
    results: list[Row]
    site_season: int
    state: RoundState
    # None for a season that has only finals, or only some of its clubs so far.
    outlook: Outlook | None

    @property
    def season(self) -> int:
        """The season of the tips and ladder, which moves on as soon as a new fixture is out."""
        return self.state.season

    @cached_property
    def matches(self) -> list[Row]:
        """The site's season, with each match's tip."""
        return self._with_tips(self.site_season, self.model.tips(self.site_season))

    @cached_property
    def season_tips(self) -> pl.DataFrame:
        return self.model.tips(self.season)

    @property
    def recent_tips(self) -> pl.DataFrame:
        return self.model.recent_tips(self.season)

    @cached_property
    def tipped_rounds(self) -> list[list[Row]]:
        """The matches that have a tip and a result, round by round."""
        rounds: dict[int | None, list[Row]] = {}
        for match in self._with_tips(self.season, self.season_tips):
            if match["correct"] is not None:
                rounds.setdefault(match["round"], []).append(match)
        return list(rounds.values())

    @cached_property
    def featured(self) -> list[Row]:
        """The coming round, or else the last one played."""
        tips = self._with_tips(self.season, self.model.tips())
        coming = [match for match in tips if match["tip"]]
        return coming or (self.tipped_rounds[-1] if self.tipped_rounds else [])

    def name_of(self, matches: list[Row]) -> str:
        """What to call a round, given its matches. Empty if no source numbered it."""
        numbers = [match["round"] for match in matches if match["round"] is not None]
        if not numbers:
            return ""
        name = name_round(self.model.matches, matches[0]["season"], mode(numbers))
        name = name.removeprefix("the ")
        return name[0].upper() + name[1:]

    @cached_property
    def rounds(self) -> dict[int, list[Row]]:
        """The home-and-away rounds that have begun."""
        usual = [one for one in self.matches if not one["is_final"] and one["round"] is not None]
        begun = sorted({match["round"] for match in usual if match["status"] == "played"})
        return {number: [one for one in usual if one["round"] == number] for number in begun}

    @cached_property
    def clubs(self) -> dict[str, str]:
        """The names of the clubs of the site's season, by key."""
        sides = ((one[f"{s}_key"], one[s]) for one in self.matches for s in ("home", "away"))
        return dict(sorted(((key, name or key) for key, name in sides), key=lambda club: club[1]))

    @cached_property
    def ratings(self) -> list[Row]:
        history = self.model.rating_history(range(self.season - 1, self.season + 1))
        return [
            club | {"trend": history.filter(club_key=club["club_key"])["rating"].to_list()}
            for club in self.state.ratings.to_dicts()
        ]

    @cached_property
    def ladder(self) -> list[Row]:
        if not self.outlook:
            return []
        places = self.outlook.positions.sort("position")
        return [
            club | {"places": places.filter(club_key=club["club_key"])["chance"].to_list()}
            for club in self.outlook.table.to_dicts()
        ]

    @cached_property
    def fixture(self) -> dict[tuple[str, int], int]:
        """The match of each club in each round of the site's season, if it had one."""
        sides = ((one, side) for one in self.matches for side in ("home_key", "away_key"))
        return {(one[side], one["round"]): one["match_id"] for one, side in sides}

    @cached_property
    def cancelled(self) -> set[tuple[str, int]]:
        """The clubs and rounds of the site's season whose match was called off."""
        fixture = self.model.matches.filter(season=self.site_season)
        sides = fixture.unpivot(["home_key", "away_key"], index=["round", "status"])
        slots = sides.group_by("value", "round").agg(off=(pl.col("status") == "cancelled").all())
        return set(slots.filter("off")["value", "round"].rows())

    def matches_of(self, club_key: str) -> list[Row]:
        return [one for one in self.matches if club_key in (one["home_key"], one["away_key"])]

    def _with_tips(self, season: int, tips: pl.DataFrame) -> list[Row]:
        """`margin` stays the real one, and the tipped one is `tipped_margin`."""
        chosen = tips.select(
            *("match_id", "tip", "p_home", "correct", "bookmaker_p_home", "is_backtest"),
            tipped_margin="margin",
        )
        by_match = {tip["match_id"]: tip for tip in chosen.to_dicts()}
        return [
            dict.fromkeys(chosen.columns) | by_match.get(match["match_id"], {}) | match
            for match in self.results
            if match["season"] == season
        ]
