"""The ladder after a round, and each club's chances from there."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from brownlow_db.tipping.beliefs import read_gut_feel
from brownlow_db.tipping.finals import FinalsSystem, finals_system
from brownlow_db.tipping.history import Floats
from brownlow_db.tipping.ladder import is_decided, ladder, relegation, season_fixture
from brownlow_db.tipping.run_home import model_beliefs, run_home
from brownlow_db.tipping.simulation import simulate
from brownlow_db.tipping.state import RoundState

_END_OF_SEASON = 99
_USUAL_MATCHES = 22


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


def look_ahead(
    state: RoundState, is_under_way: bool, simulations: int, seed: int, gut_feel: Path | None
) -> Outlook:
    """`is_under_way` says that the season may have matches that the warehouse has not heard of."""
    fixture = season_fixture(state.matches, state.season)
    standing = ladder(fixture, state.season, state.round).join(
        state.ratings["club_key", "club"], on="club_key", maintain_order="left"
    )
    beliefs = model_beliefs(state)
    if gut_feel:
        beliefs = read_gut_feel(gut_feel, beliefs, state.season)
    unlisted = _unlisted_matches(state, fixture) if is_under_way else {}
    season = run_home(state, standing, beliefs, unlisted)
    chances = simulate(season, simulations, seed)

    places = np.arange(1, standing.height + 1)
    further_wins = np.arange(chances.wins.shape[1])
    finalists = season.system.places
    table = standing.select(
        *("position", "club", "club_key", "played", "won", "drawn", "lost", "points_for"),
        *("points_against", "points", "percentage"),
        expected_wins=pl.col("won") + pl.Series(chances.wins @ further_wins),
        expected_position=pl.Series(chances.positions @ places),
        finals=_chance(chances.positions[:, :finalists].sum(1) if finalists else None),
        top4=_chance(chances.positions[:, :4].sum(1)),
        premiership=_chance(chances.premiership),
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
        score=_score(state, fixture, table),
        notes=_notes(state, fixture, season.system, unlisted, is_under_way),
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
    last_season = _matches_by_club(season_fixture(state.matches, state.season - 1))
    length = max(*held.values(), *(last_season.values() or [_USUAL_MATCHES]))
    return {club: length - count for club, count in held.items() if count < length}


def _score(
    state: RoundState, fixture: pl.DataFrame, table: pl.DataFrame
) -> dict[str, float | None] | None:
    grand_final = state.matches.filter(
        pl.col("result") != 0, season=state.season, round_name="Grand Final"
    )
    if grand_final.is_empty() or fixture.filter(~is_decided(state.round)).is_empty():
        return None
    home, away, result = grand_final["home_key", "away_key", "result"].row(-1)
    real = ladder(fixture, state.season, _END_OF_SEASON)
    finalists = finals_system(state.season).places or 0

    def brier(chance: str, happened: pl.Expr) -> pl.Expr:
        return ((pl.col(chance) - happened.cast(pl.Float64)) ** 2).mean()

    return (
        table.join(real, on="club_key", suffix="_real")
        .select(
            finals_brier=brier("finals", pl.col("position_real") <= finalists),
            top4_brier=brier("top4", pl.col("position_real") <= 4),
            premiership_brier=brier(
                "premiership", pl.col("club_key") == (home if result > 0 else away)
            ),
            wins_error=(pl.col("expected_wins") - pl.col("won_real")).abs().mean(),
        )
        .row(0, named=True)
    )


def _notes(
    state: RoundState,
    fixture: pl.DataFrame,
    system: FinalsSystem,
    unlisted: dict[str, int],
    is_under_way: bool,
) -> list[str]:
    notes = []
    held = _matches_by_club(fixture)
    if unlisted:
        club = next(iter(unlisted))
        notes.append(
            f"The fixture is incomplete, so the season is taken to have "
            f"{held[club] + unlisted[club]} matches a club, and the missing ones are played "
            "against an average club on a neutral ground."
        )
    elif state.season in (1942, 1943):
        notes.append("Clubs had unequal byes, and any premiership points for them are not counted.")
    elif not is_under_way and len({*held.values()}) > 1:
        notes.append(
            f"Clubs have from {min(held.values())} to {max(held.values())} matches in "
            f"{state.season}, so the warehouse may lack some."
        )
    if not system.places:
        notes.append(
            f"The {system.name} of {state.season} cannot be drawn from this ladder, so there are "
            "no finals or premiership chances."
        )
    elif not system.premiers:
        notes.append(
            f"The {system.name} of {state.season} is not simulated, so there are no premiership "
            "chances."
        )
    elif system.places == 10:
        notes.append("The top ten count as finalists, wildcard week included.")
    names = dict(state.ratings["club_key", "club"].rows())
    cancelled = fixture.filter(is_decided(state.round), status="cancelled")
    for home, away in cancelled["home_key", "away_key"].rows():
        notes.append(f"{names[home]} v {names[away]} was cancelled, and each club took 2 points.")
    if (ruling := relegation(state.season, state.round)) and ruling[0] in names:
        notes.append(f"{names[ruling[0]]} was barred from the finals and placed {ruling[1]}th.")
    return notes
