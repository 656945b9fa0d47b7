"""Finds the umpires' votes in disguise, among the inputs that users can import."""

import polars as pl

from brownlow_db.forecast.features.columns import input_of

# With fewer counted matches, an honest figure could pass the limits below by luck, or could even
# name every poller.
_FEWEST_MATCHES, _FEWEST_IF_EXACT = 20, 6
# The best forecasts name the 3 in under two matches of three, and all three pollers in far fewer.
_MOST_THREES, _MOST_TRIOS = 0.85, 0.6
_MOST_LIKE_TALLY = 0.97


def without_disguised_votes(games: pl.DataFrame) -> tuple[pl.DataFrame, list[str]]:
    """A season's inputs less any award or trait that gives its votes away, and a note of each."""
    suspects = (name for name in games.columns if input_of(name) in ("media", "medals", "traits"))
    signs = {name: sign for name in suspects if (sign := sign_of_votes(games, name))}
    return games.drop(*signs), [
        f"{name} of {games['season'][0]} is left out, as it looks like the umpires' votes: {sign}."
        for name, sign in signs.items()
    ]


def sign_of_votes(games: pl.DataFrame, column: str) -> str | None:
    """How a column tells more of a season's votes than anything known before the count could."""
    games = games.select("match_id", "player_id", "brownlow_votes", figure=games[column])
    votes, figure = pl.col("brownlow_votes"), pl.col("figure")
    counted = games.filter(votes.is_not_null(), figure.is_not_null().any().over("match_id"))
    if (matches := counted["match_id"].n_unique()) < _FEWEST_IF_EXACT:
        return None
    # A rank runs the other way, and a table may leave out those who did not poll.
    for score in (one.fill_null(-float("inf")) for one in (figure, -figure)):
        three, trio = (
            counted.group_by("match_id")
            .agg(picked=score.filter(votes >= least).min() > score.filter(votes < least).max())
            .select(pl.mean("picked"))
            .item()
            for least in (3, 1)
        )
        if matches >= _FEWEST_MATCHES and three > _MOST_THREES:
            return f"it singles out the 3 in {three:.0%} of matches"
        if trio == 1 or (matches >= _FEWEST_MATCHES and trio > _MOST_TRIOS):
            return f"it singles out the three who polled in {trio:.0%} of matches"
    players = games.group_by("player_id").agg(votes.sum(), high=figure.max(), low=figure.min())
    ends = (pl.corr(votes, end, method="spearman").alias(end) for end in ("high", "low"))
    likenesses = players.drop_nulls().select(ends).row(0)
    if matches >= _FEWEST_MATCHES and any(abs(one or 0) > _MOST_LIKE_TALLY for one in likenesses):
        return "it orders the players as their tallies do"
    return None
