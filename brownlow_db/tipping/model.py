"""Rated matches, asked for by season and round."""

import datetime as dt
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.seasons import describe_seasons
from brownlow_db.tipping import PRESEASON
from brownlow_db.tipping.ratings.grounds import Position
from brownlow_db.tipping.ratings.rate import Rated
from brownlow_db.tipping.ratings.state import RoundState
from brownlow_db.tipping.tips import tip_table

Seasons = int | Collection[int]
_RECENT_SEASONS = 10


@dataclass(frozen=True)
class TippingModel:
    """The frames of `views.py`, with their ratings. A round of -1 is the pre-season."""

    matches: pl.DataFrame
    rated: Rated
    frozen_tips: pl.DataFrame
    bookmakers: pl.DataFrame
    clubs: pl.DataFrame
    positions: dict[str, Position]
    today: dt.date

    @cached_property
    def overdue(self) -> pl.DataFrame:
        """The matches whose day was before yesterday, and that have no result."""
        last_day = pl.col("date").fill_null(pl.format("{}-10-31", "season")).str.to_date()
        return self.matches.filter(last_day + dt.timedelta(days=1) < self.today, status="scheduled")

    @cached_property
    def awaited(self) -> pl.DataFrame:
        """The matches with no result, but for any that later results have left behind."""
        season, stage, day = self.matches.drop_nulls("result")[
            "season", "round_played", "date"
        ].row(-1)
        is_later = (pl.col("round_played") > stage) | (pl.col("date") >= pl.lit(day, pl.String))
        return self.matches.filter(
            (pl.col("season") > season) | ((pl.col("season") == season) & is_later),
            status="scheduled",
        )

    @cached_property
    def coming_round(self) -> tuple[int, int] | None:
        """The season and round of the next match."""
        coming = self.awaited.join(self.overdue, "match_id", how="anti", maintain_order="left")
        return coming["season", "round_played"].row(0) if coming.height else None

    @property
    def is_out_of_date(self) -> bool:
        """Whether a match has passed since the last result."""
        return not self.awaited.join(self.overdue, "match_id", how="semi").is_empty()

    @property
    def season(self) -> int:
        """The season of the next match, or else the latest."""
        return self.coming_round[0] if self.coming_round else self.seasons[-1]

    @cached_property
    def seasons(self) -> list[int]:
        return self.rated.rating_rounds["season"].unique().sort().to_list()

    def tips(
        self, season: Seasons | None = None, round: int | Mapping[int, int] | None = None
    ) -> pl.DataFrame:
        """Tips as last made before each match; by default the coming round's, if there is one.

        A final's number differs from year to year, so `round` may give one for each season.
        """
        if season is None and round is None:
            year, stage = self.coming_round or (0, 0)
            matches = self.matches.filter(season=year, round_played=stage)
        else:
            matches = self.matches.filter(pl.col("season").is_in(self.held(season)))
        if isinstance(round, int):
            if round not in matches["round"]:
                raise self._no_such_round(round, matches)
            matches = matches.filter(round=round)
        elif round:
            wanted = pl.col("season").replace_strict(round, default=None)
            matches = matches.filter(pl.col("round") == wanted)
        return tip_table(matches, self.rated.tips, self.frozen_tips, self.bookmakers)

    def recent_tips(self, season: int) -> pl.DataFrame:
        """The tips of the played matches of this season and those just before it."""
        return self.tips(range(season - _RECENT_SEASONS + 1, season + 1)).drop_nulls("result")

    def recent_shots(self, season: int) -> pl.DataFrame:
        """The results of those seasons whose goals and behinds are known."""
        return self.matches.filter(
            pl.col("season").is_between(season - _RECENT_SEASONS + 1, season),
            pl.col("result").is_not_null(),
            pl.col("home_shots") > 0,
            pl.col("away_shots") > 0,
        )

    def rating_history(self, seasons: Seasons | None = None) -> pl.DataFrame:
        """Every round's ratings. `change` is since the round before, or over the summer."""
        held = self.held(seasons)
        ratings = (
            self.rated.ratings.filter(pl.col("season").is_between(held[0] - 1, held[-1]))
            .sort("season", "round", -pl.col("rating"), "club_key")
            .with_columns(
                rank=pl.int_range(1, pl.len() + 1).over("season", "round"),
                change=pl.col("rating").diff().over("club_key"),
            )
            .filter(pl.col("season").is_in(held))
        )
        return ratings.join(self.clubs, on=["season", "club_key"], maintain_order="left").select(
            *("rank", "club", "club_key", "season", "round", "rating", "change", "uncertainty"),
            *("elo", "shots_elo"),
        )

    def changes_since(self, state: RoundState) -> str:
        """What the `change` of these ratings is measured from."""
        if state.round == PRESEASON:
            return "last season"
        rounds = self.rated.rating_rounds.filter(pl.col("round") < state.round, season=state.season)
        before = self.state(state.season, max(rounds["round"]))
        return "the start of the season" if before.round == PRESEASON else before.name

    def ratings(self, season: int | None = None, round: int | None = None) -> pl.DataFrame:
        return self.state(season, round).ratings

    def state(self, season: int | None = None, round: int | None = None) -> RoundState:
        """The model after a round; by default the season's last with a result."""
        (season,) = self.held(season)
        rounds = self.rated.rating_rounds.filter(season=season).sort("round")
        if round is not None:
            if not PRESEASON <= round <= max(rounds["round"][-1], 0):
                played = self.matches.filter(pl.col("result").is_not_null(), season=season)
                raise self._no_such_round(round, played, "results for ")
            rounds = rounds.filter(pl.col("round") <= round)
        row = rounds.row(-1, named=True)
        ratings = self.rating_history(season).filter(round=row["round"])
        return RoundState(**row, ratings=ratings, matches=self.matches, positions=self.positions)

    def held(self, seasons: Seasons | None) -> list[int]:
        """Those of the seasons that have matches; by default the current one."""
        seasons = self.season if seasons is None else seasons
        wanted = [seasons] if isinstance(seasons, int) else seasons
        if held := [season for season in self.seasons if season in wanted]:
            return held
        raise BrownlowError(
            f"The warehouse has no matches of {describe_seasons(wanted)}. It holds "
            f"{describe_seasons(self.seasons)}; `brownlow-db sync --seasons` fetches others."
        )

    def _no_such_round(self, round: int, matches: pl.DataFrame, what: str = "") -> BrownlowError:
        rounds = matches["round"].drop_nulls().sort()
        remedy = (
            f"Choose from {rounds[0]} to {rounds[-1]}" if len(rounds) else "Leave the round out"
        )
        return BrownlowError(f"The warehouse has no {what}round {round} of that season. {remedy}.")
