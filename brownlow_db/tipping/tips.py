"""Tips as tables: for the matches of the fixture, or for any two clubs."""

import polars as pl

from brownlow_db.tipping.ratings.elo import win_chance
from brownlow_db.tipping.ratings.state import RoundState
from brownlow_db.tipping.scores import is_right

_TIP = pl.when(pl.col("p_home") >= 0.5).then("home").otherwise("away").alias("tip")


def tip_table(
    matches: pl.DataFrame, rerun: pl.DataFrame, frozen: pl.DataFrame, bookmakers: pl.DataFrame
) -> pl.DataFrame:
    """Each match's `frozen` tip, made before it began, or else the `rerun` one as a backtest."""
    tips = rerun.with_columns(made_at=pl.lit(None, pl.String)).update(frozen, on="match_id")
    return (
        matches.join(tips, on="match_id", maintain_order="left")
        .join(bookmakers, on="match_id", how="left", maintain_order="left")
        .select(
            *("match_id", "season", "round", "round_name", "date", "venue", "home", "away", _TIP),
            *("p_home", "margin", "home_advantage", "teams", "result"),
            is_right().cast(int).alias("correct"),
            *("bookmaker_p_home", "bookmaker_margin", "made_at"),
            is_backtest=pl.col("made_at").is_null().cast(int),
        )
    )


def what_if(state: RoundState, home: str, away: str, venue: str | None = None) -> pl.DataFrame:
    """The tip for two clubs, given by key; by default at the home club's usual ground."""
    host, visitor = (state.ratings.filter(club_key=key).row(0, named=True) for key in (home, away))
    grounds, _ = state.grounds_after(state.matches.clear())
    venue = venue or grounds.usual_ground(home)
    advantage = state.worth(grounds.advantage(home, away, venue))
    lead = host["rating"] - visitor["rating"] + advantage
    row = {"venue": [venue], "home": host["club"], "away": visitor["club"]}
    return pl.DataFrame(row).with_columns(
        tip=pl.lit((host if lead >= 0 else visitor)["club"]),
        p_home=win_chance(lead),
        margin=lead * state.points_per_rating,
        home_advantage=advantage * state.points_per_rating,
    )
