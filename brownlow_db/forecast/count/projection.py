"""Chances in the matches that have no team lists yet, from each player's season so far."""

import polars as pl

from brownlow_db.forecast.draws import Grid
from brownlow_db.forecast.features.columns import WHO
from brownlow_db.forecast.models.normalise import normalise

# A player's rate starts from this many games at last season's rate, and that from the usual.
_PRIOR_GAMES = 12
_USUAL_RATE = 0.07
# The share of the rest that he plays, by how many of his club's last three matches he played.
_AVAILABILITY = {0: 0.4, 1: 0.65, 2: 0.8, 3: 0.9}
_PLAYERS_A_CLUB = 22


def project(played: pl.DataFrame, fixture: pl.DataFrame, last_season: pl.DataFrame) -> pl.DataFrame:
    """Rows like `played` for the rest of `fixture`. `last_season` is from `Seasons.inputs`."""
    left = fixture.join(played, on="match_id", how="anti")
    rows = left.join(_rates(played, last_season), on="club_key")
    rows = rows.filter(pl.col("club_key").n_unique().over("match_id") == 2)
    if rows.is_empty():
        return played.clear().with_columns(is_future=True)
    rows = rows.sort("match_id", "player_id")
    # A result without team lists still says which side will have polled.
    result = (0.9 * (pl.col("margin").fill_null(0) / 25).tanh()).exp()
    raw = rows.select(expected_votes=pl.col("rate") * result)
    chances = normalise(raw, Grid(rows["match_id"].to_numpy()))
    return rows.select("match_id", "round", *WHO, is_future=True).hstack(chances)


def _rates(played: pl.DataFrame, last_season: pl.DataFrame) -> pl.DataFrame:
    """Each player's votes for each match that his club plays."""
    votes = pl.col("brownlow_votes")
    prior = (votes.sum() + _USUAL_RATE * _PRIOR_GAMES) / (votes.count() + _PRIOR_GAMES)
    before = last_season.group_by("player_id").agg(pl.col(WHO[1:]).last(), prior=prior)
    matches_ago = pl.col("date").rank("dense", descending=True).over("club_key")
    now = (
        played.with_columns(
            lately=(matches_ago <= 3).cast(int),
            # Early in the season, matches not yet played count as played.
            allowance=(3 - matches_ago.max().over("club_key").cast(int)).clip(0),
        )
        .group_by("player_id")
        .agg(
            pl.col(WHO[1:]).last(),
            votes=pl.col("expected_votes").sum(),
            games=pl.len(),
            lately=pl.col("lately").sum() + pl.col("allowance").last(),
        )
        .join(before.select("player_id", "prior"), on="player_id", how="left")
    )
    # A club that has yet to play is taken to have last season's players.
    waiting = before.join(now, on="club_key", how="anti").join(now, on="player_id", how="anti")
    people = pl.concat([now, waiting], how="diagonal_relaxed").sort("player_id")
    each_game = (
        pl.col("votes").fill_null(0) + _PRIOR_GAMES * pl.col("prior").fill_null(_USUAL_RATE)
    ) / (pl.col("games").fill_null(0) + _PRIOR_GAMES)
    available = pl.col("lately").replace_strict(_AVAILABILITY, default=_AVAILABILITY[3])
    return people.select(*WHO, rate=each_game * available).filter(
        pl.col("rate").rank("ordinal", descending=True).over("club_key") <= _PLAYERS_A_CLUB
    )
