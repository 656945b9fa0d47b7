"""Ratings, tips and ladder chances as frames, for the commands and the site."""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import polars as pl

from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.schema.reference_data import find_club, find_venue, venue_spellings
from brownlow_db.seasons import describe_seasons
from brownlow_db.tipping.blend import Rated
from brownlow_db.tipping.elo import win_chance
from brownlow_db.tipping.grounds import Position, read_positions
from brownlow_db.tipping.history import PRESEASON, read_matches
from brownlow_db.tipping.outlook import Outlook, look_ahead
from brownlow_db.tipping.scoring import is_right, score_tips
from brownlow_db.tipping.state import RoundState
from brownlow_db.tipping.stored import current_ratings

Seasons = int | Collection[int]

_NAMES = """
    SELECT season, club_key, name
    FROM (SELECT DISTINCT season FROM matches)
    JOIN club_names ON season BETWEEN first_season AND coalesce(last_season, 9999)
"""
# A price of 1 or less is no price. The chances are scaled to take out the bookmaker's margin.
_ODDS = """
    SELECT match_id,
        iif(min(home_odds, away_odds) > 1, away_odds / (home_odds + away_odds), NULL), -home_line
    FROM match_odds JOIN origins USING (origin) WHERE republish OR NOT ?
"""
_ODDS_COLUMNS = {"match_id": int, "bookmaker_p_home": float, "bookmaker_margin": float}


@dataclass(frozen=True)
class TippingModel:
    """Everything is read at once, so the connection may close. A round of -1 is the pre-season."""

    matches: pl.DataFrame
    rated: Rated
    odds: pl.DataFrame
    names: pl.DataFrame
    positions: dict[str, Position]
    # Seasons with a final in the fixture, even one whose clubs are not yet known.
    seasons_with_finals: frozenset[int]

    @classmethod
    def read(cls, connection: sqlite3.Connection, publishable: bool = False) -> "TippingModel":
        """`publishable` leaves out the odds that their publisher keeps to personal use."""
        matches = read_matches(connection)
        rated = current_ratings(connection, matches) if matches["result"].count() else None
        if rated is None:
            raise BrownlowError(
                "The warehouse has no results to rate clubs on. Run `brownlow-db sync`, "
                "or import a table of results."
            )
        odds = connection.execute(_ODDS, (publishable,)).fetchall()
        names = connection.execute(_NAMES).fetchall()
        finals = connection.execute("SELECT DISTINCT season FROM matches WHERE is_final")
        return cls(
            matches,
            rated,
            pl.DataFrame(odds, _ODDS_COLUMNS, orient="row"),
            pl.DataFrame(names, {"season": int, "club_key": str, "club": str}, orient="row"),
            read_positions(connection),
            frozenset(season for (season,) in finals),
        )

    @cached_property
    def _last_played(self) -> pl.DataFrame:
        return self.matches.filter(pl.col("result").is_not_null())[-1]

    @cached_property
    def coming_round(self) -> tuple[int, int] | None:
        """The season and round of the next match. One left behind with no result is passed over."""
        season, stage, day = self._last_played["season", "stage", "date"].row(0)
        later_this_season = (pl.col("stage") > stage) | (pl.col("date") >= pl.lit(day, pl.String))
        coming = self.matches.filter(
            (pl.col("season") > season) | ((pl.col("season") == season) & later_this_season),
            status="scheduled",
        )
        return coming["season", "stage"].row(0) if coming.height else None

    @property
    def season(self) -> int:
        """The season of the next match, or else of the last."""
        return self.coming_round[0] if self.coming_round else int(self._last_played["season"][0])

    @cached_property
    def seasons(self) -> list[int]:
        return self.rated.rating_rounds["season"].unique().sort().to_list()

    def tips(self, season: Seasons | None = None, round: int | None = None) -> pl.DataFrame:
        """As they stood before each match. By default the coming round's, or else the last's."""
        if season is None and round is None:
            year, stage = self.coming_round or self._last_played["season", "stage"].row(0)
            matches = self.matches.filter(season=year, stage=stage)
        else:
            matches = self.matches.filter(pl.col("season").is_in(self._held(season)))
        if round is not None:
            if round not in matches["round"]:
                raise self._no_such_round(round, matches)
            matches = matches.filter(round=round)
        tips = matches.join(self.rated.tips, on="match_id", maintain_order="left")
        tips = self._named(self._named(tips, "home_key", "home"), "away_key", "away")
        return tips.join(self.odds, on="match_id", how="left", maintain_order="left").select(
            *("match_id", "season", "round", "round_name", "date", "venue", "home", "away"),
            pl.when(pl.col("p_home") >= 0.5).then("home").otherwise("away").alias("tip"),
            *("p_home", "margin", "home_advantage", "teams", "result"),
            is_right().cast(int).alias("correct"),
            *("bookmaker_p_home", "bookmaker_margin"),
        )

    def what_if(self, home: str, away: str, venue: str | None = None) -> pl.DataFrame:
        """The tip for a match that is not in the fixture, from the latest ratings."""
        state = self.state()
        clubs = {row["club_key"]: row for row in state.ratings.iter_rows(named=True)}
        keys = [find_club(home) or "", find_club(away) or ""]
        for name, key in zip((home, away), keys, strict=True):
            if key not in clubs:
                choices = ", ".join(sorted(state.ratings["club"]))
                raise UsageError(
                    f"{name!r} is not a club of {state.season}. Choose from {choices}."
                )
        if keys[0] == keys[1]:
            raise UsageError(f"{home!r} and {away!r} are the same club. Name two clubs.")
        grounds, _ = state.grounds_after(self.matches.clear())
        ground = _ground_called(venue) if venue else grounds.usual_ground(keys[0])
        advantage = state.worth(grounds.advantage(keys[0], keys[1], ground))
        host, visitor = (clubs[key] for key in keys)
        lead = host["rating"] - visitor["rating"] + advantage
        row = {
            "venue": ground,
            "home": host["club"],
            "away": visitor["club"],
            "tip": (host if lead >= 0 else visitor)["club"],
            "p_home": win_chance(lead),
            "margin": lead * state.points_per_rating,
            "home_advantage": advantage * state.points_per_rating,
        }
        return pl.DataFrame([row])

    def track_record(self, seasons: Seasons | None = None) -> pl.DataFrame:
        return score_tips(self.tips(self.seasons if seasons is None else seasons))

    def rating_history(self, seasons: Seasons | None = None) -> pl.DataFrame:
        """Every round's ratings. `change` is since the round before, or over the summer."""
        held = self._held(seasons)
        ratings = (
            self.rated.ratings.filter(pl.col("season").is_between(held[0] - 1, held[-1]))
            .sort("season", "round", -pl.col("rating"), "club_key")
            .with_columns(
                rank=pl.int_range(1, pl.len() + 1).over("season", "round"),
                change=pl.col("rating").diff().over("club_key"),
            )
            .filter(pl.col("season").is_in(held))
        )
        return self._named(ratings, "club_key", "club").select(
            *("rank", "club", "club_key", "season", "round", "rating", "change", "uncertainty"),
            *("elo", "shots_elo"),
        )

    def ratings(self, season: int | None = None, round: int | None = None) -> pl.DataFrame:
        return self.state(season, round).ratings

    def state(self, season: int | None = None, round: int | None = None) -> RoundState:
        """After a round; by default the season's last with a result."""
        (season,) = self._held(season)
        rounds = self.rated.rating_rounds.filter(season=season).sort("round")
        if round is not None:
            if not PRESEASON <= round <= max(rounds["round"][-1], 0):
                played = self.matches.filter(pl.col("result").is_not_null(), season=season)
                raise self._no_such_round(round, played, "results for ")
            rounds = rounds.filter(pl.col("round") <= round)
        row = rounds.row(-1, named=True)
        ratings = self.rating_history(season).filter(round=row["round"])
        return RoundState(**row, ratings=ratings, matches=self.matches, positions=self.positions)

    def outlook(
        self,
        season: int | None = None,
        round: int | None = None,
        simulations: int = 20_000,
        seed: int = 0,
        gut_feel: Path | None = None,
    ) -> Outlook:
        state = self.state(season, round)
        if self.matches.filter(season=state.season, is_final=0).is_empty():
            raise BrownlowError(
                f"The warehouse has only the finals of {state.season}, so there is no ladder. "
                f"Run `brownlow-db sync --seasons {state.season}`."
            )
        is_under_way = state.season >= self.season and state.season not in self.seasons_with_finals
        return look_ahead(state, is_under_way, simulations, seed, gut_feel)

    def outlook_record(
        self, seasons: Seasons | None, round: int, simulations: int = 20_000, seed: int = 0
    ) -> pl.DataFrame:
        """How the chances given after this round of each finished season fared."""
        rows = []
        for season in self._held(self.seasons if seasons is None else seasons):
            fixture = self.matches.filter(season=season, is_final=0, status="played")
            if fixture.filter(pl.col("stage") > round).height:
                score = self.outlook(season, round, simulations, seed).score
                rows += [{"season": season, **score}] if score else []
        if not rows:
            raise BrownlowError(
                "There is nothing to score. Choose a finished season, and a round before its last."
            )
        return pl.DataFrame(rows, infer_schema_length=None)

    def _held(self, seasons: Seasons | None) -> list[int]:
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

    def _named(self, frame: pl.DataFrame, key: str, name: str) -> pl.DataFrame:
        names = self.names.rename({"club_key": key, "club": name})
        named = frame.join(names, on=["season", key], how="left", maintain_order="left")
        return named.with_columns(pl.coalesce(name, key))


def _ground_called(name: str) -> str:
    """By any of its names, or by the first words of one, as in `Marvel` or `GMHBA`."""
    if ground := find_venue(name):
        return ground
    start = f"{name.strip().casefold()} "
    fits = {found for one, found in venue_spellings().items() if one.casefold().startswith(start)}
    if len(fits) == 1:
        return fits.pop()
    if fits:
        raise UsageError(f"{name!r} could be {' or '.join(sorted(fits))}. Give its whole name.")
    raise UsageError(f"{name!r} is not a known ground. The table `venues` lists them.")
