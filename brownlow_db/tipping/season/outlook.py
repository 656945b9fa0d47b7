"""The ladder after a round, and each club's chances from there."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.tipping import PRESEASON
from brownlow_db.tipping.model import TippingModel
from brownlow_db.tipping.ratings.history import Floats
from brownlow_db.tipping.ratings.state import RoundState
from brownlow_db.tipping.season.finals import FinalsSystem, finals_system
from brownlow_db.tipping.season.rating_ranges import rating_ranges
from brownlow_db.tipping.season.remaining import is_decided, remaining_season
from brownlow_db.tipping.season.simulation import simulate

_COUNTS = ("played", "won", "drawn", "lost", "points_for", "points_against", "points")
_USUAL_MATCHES = 22


class NoLadder(BrownlowError):
    """The season has no home-and-away matches, or its fixture does not yet have every club."""


@dataclass(frozen=True)
class Outlook:
    season: int
    round: int
    description: str
    # A row for each club, in the order of the ladder.
    table: pl.DataFrame
    # A row for each club and finishing position, or number of wins, with its chance.
    positions: pl.DataFrame
    wins: pl.DataFrame
    # How the chances fared, once the season is over.
    score: dict[str, float | None] | None
    notes: list[str]
    # Whether every home-and-away match has been played.
    is_ladder_final: bool

    @property
    def is_settled(self) -> bool:
        """Whether nothing was left to simulate."""
        return self.is_ladder_final and {*self.table["premiership"]} <= {0, 1, None}


def look_ahead(
    model: TippingModel,
    state: RoundState,
    ladders: pl.DataFrame,
    simulations: int,
    seed: int,
    gut_feel: pl.DataFrame | None = None,
) -> Outlook:
    """`ladders` has the rows of that view for the state's season."""
    fixture = state.matches.filter(season=state.season, is_final=0)
    if fixture.is_empty():
        raise NoLadder(
            f"The warehouse has only the finals of {state.season}, so there is no ladder. "
            f"Run `brownlow-db sync --seasons {state.season}`."
        )
    if (listed := len(_matches_by_club(fixture))) < len(state.ratings):
        raise NoLadder(
            f"The fixture of {state.season} has only {listed} clubs so far, of "
            f"{len(state.ratings)}, so there is no ladder yet. Run `brownlow-db sync` once the "
            f"rest is out, or give --season {state.season - 1}."
        )
    # A season under way may have matches that the warehouse has not heard of.
    has_finals = model.clubs.filter(season=state.season)["has_finals"][0]
    is_under_way = state.season >= model.season and not has_finals
    unlisted = _unlisted_matches(state, fixture) if is_under_way else {}
    standing, overdue = ladder_after(state, ladders), len(model.overdue.filter(season=state.season))
    season = remaining_season(state, standing, rating_ranges(state, gut_feel), unlisted)
    chances = simulate(season, simulations, seed)

    places = np.arange(1, standing.height + 1)
    further_wins = np.arange(chances.wins.shape[1])
    finalists, premiership = season.system.places, chances.premiership
    # With a result missing, the simulated finals need not be those that were played.
    if premiership is not None and (premier := _premier(state, is_decided(state.round))):
        premiership = (standing["club_key"] == premier).cast(float).to_numpy()
    table = standing.select(
        *("position", "club", "club_key", *_COUNTS, "percentage"),
        expected_wins=pl.col("won") + pl.Series(chances.wins @ further_wins),
        expected_position=pl.Series(chances.positions @ places),
        finals=_chance(chances.positions[:, :finalists].sum(1) if finalists else None),
        top4=_chance(chances.positions[:, :4].sum(1)),
        premiership=_chance(premiership),
    )
    clubs = standing["club", "club_key", "won"]
    wins = _long(clubs, "wins", further_wins, chances.wins)
    return Outlook(
        season=state.season,
        round=state.round,
        description=state.description,
        table=table,
        positions=_long(clubs, "position", places, chances.positions).drop("won"),
        wins=wins.with_columns(pl.col("wins") + pl.col("won")).drop("won"),
        score=_score(state, fixture, table, ladders),
        notes=[
            *_fixture_notes(fixture, overdue, ladders, unlisted, is_under_way),
            *_finals_notes(state.season, season.system),
            *_ruling_notes(fixture.filter(is_decided(state.round)), standing),
        ],
        is_ladder_final=not unlisted and fixture.filter(~is_decided(state.round)).is_empty(),
    )


def score_outlooks(
    model: TippingModel,
    ladders: dict[int, pl.DataFrame],
    round: int | None,
    simulations: int,
    seed: int,
) -> pl.DataFrame:
    """How the chances after a round, or the pre-season, fared in each season of `ladders`."""
    after, rows = PRESEASON if round is None else round, []
    for season, own in ladders.items():
        if (own["round"] > after).any():
            with suppress(NoLadder):
                score = look_ahead(model, model.state(season, after), own, simulations, seed).score
                rows += [{"season": season, **score}] if score else []
    if not rows:
        raise BrownlowError(
            "There is nothing to score. Choose a finished season, and a round before its last."
        )
    return pl.DataFrame(rows, infer_schema_length=None)


def ladder_after(state: RoundState, ladders: pl.DataFrame) -> pl.DataFrame:
    """The ladder as it stood. Before the first result, clubs are level and in order of key."""
    reached = ladders.filter(pl.col("round") <= state.round)
    if reached.height:
        return reached.filter(pl.col("round") == pl.col("round").max()).sort("position")
    return (
        state.ratings["club_key", "club"]
        .sort("club_key")
        .join(ladders.clear().drop("club"), on="club_key", how="left", maintain_order="left")
        .with_columns(pl.col(_COUNTS).fill_null(0), position=pl.int_range(1, pl.len() + 1))
    )


def _chance(values: Floats | None) -> pl.Expr:
    # Rounding keeps a certainty from adding up to a hair over 1.
    return pl.lit(None, pl.Float64) if values is None else pl.lit(pl.Series(values)).round(10)


def _long(clubs: pl.DataFrame, name: str, values: np.ndarray, chances: Floats) -> pl.DataFrame:
    rows = clubs.join(pl.DataFrame({name: values}), how="cross", maintain_order="left_right")
    return rows.with_columns(chance=chances.ravel())


def _matches_by_club(fixture: pl.DataFrame) -> dict[str, int]:
    return dict(pl.concat([fixture["home_key"], fixture["away_key"]]).value_counts().rows())


def _unlisted_matches(state: RoundState, fixture: pl.DataFrame) -> dict[str, int]:
    """What each club lacks of a season as long as the last."""
    held = _matches_by_club(fixture)
    last_season = _matches_by_club(state.matches.filter(season=state.season - 1, is_final=0))
    length = max(*held.values(), *(last_season.values() or [_USUAL_MATCHES]))
    return {club: length - count for club, count in held.items() if count < length}


def _premier(state: RoundState, *among: pl.Expr) -> str | None:
    result = pl.col("result")
    won = state.matches.filter(result != 0, *among, season=state.season, round_name="Grand Final")
    return won["home_key" if won["result"][-1] > 0 else "away_key"][-1] if len(won) else None


def _score(
    state: RoundState, fixture: pl.DataFrame, table: pl.DataFrame, ladders: pl.DataFrame
) -> dict[str, float | None] | None:
    if not (premier := _premier(state)) or fixture.filter(~is_decided(state.round)).is_empty():
        return None
    real = ladders.filter(pl.col("round") == pl.col("round").max())
    finalists = finals_system(state.season).places or 0

    def brier(chance: str, happened: pl.Expr) -> pl.Expr:
        return ((pl.col(chance) - happened.cast(pl.Float64)) ** 2).mean()

    return (
        table.join(real, on="club_key", suffix="_real")
        .select(
            finals_brier=brier("finals", pl.col("position_real") <= finalists),
            top4_brier=brier("top4", pl.col("position_real") <= 4),
            premiership_brier=brier("premiership", pl.col("club_key") == premier),
            wins_error=(pl.col("expected_wins") - pl.col("won_real")).abs().mean(),
        )
        .row(0, named=True)
    )


def _fixture_notes(
    fixture: pl.DataFrame,
    overdue: int,
    ladders: pl.DataFrame,
    unlisted: dict[str, int],
    is_under_way: bool,
) -> Iterator[str]:
    held = _matches_by_club(fixture)
    if unlisted:
        club = next(iter(unlisted))
        yield (
            f"The fixture is incomplete, so the season is taken to have "
            f"{held[club] + unlisted[club]} matches a club, and the missing ones are played "
            "against an average club on a neutral ground."
        )
    elif "uncounted_byes" in ladders["season_rule"]:
        yield "Clubs had unequal byes, and any premiership points for them are not counted."
    elif not is_under_way and len({*held.values()}) > 1:
        yield (
            f"Clubs have from {min(held.values())} to {max(held.values())} matches in "
            f"{fixture['season'][0]}, so the results held may lack some."
        )
    if overdue:
        yield f"Matches whose days have passed with no result held are simulated: {overdue} in all."


def _finals_notes(season: int, system: FinalsSystem) -> Iterator[str]:
    name = f"The {system.name} of {season}"
    if not system.places:
        yield f"{name} does not fit this ladder, so there are no finals or premiership chances."
    elif not system.premiers:
        yield f"{name} is not simulated, so there are no premiership chances."
    elif system.places == 10:
        yield "The top ten count as finalists, wildcard week included."


def _ruling_notes(decided: pl.DataFrame, standing: pl.DataFrame) -> Iterator[str]:
    for home, away in decided.filter(status="cancelled")["home", "away"].rows():
        yield f"{home} v {away} was cancelled, and each club took 2 points."
    for club, place in standing["club", "relegated_to"].drop_nulls().rows():
        yield f"{club} was barred from the finals and placed {place}th."
