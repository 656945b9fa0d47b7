"""Count night: the votes read so far are certain, and they correct the rest of the forecast."""

from typing import NamedTuple

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from brownlow_db.forecast.count.simulate import COUNTED_IN, LUCK
from brownlow_db.forecast.draws import (
    SHARPNESS,
    VOTES,
    Array,
    Evidence,
    Grid,
    Outcomes,
    PartOutcomes,
    weights_for,
)
from brownlow_db.forecast.features.columns import IDS
from brownlow_db.forecast.models.fitting import Predicted
from brownlow_db.forecast.models.latest_votes import learn
from brownlow_db.forecast.models.normalise import CHANCES

_VOTES = pl.col("votes")


class Updated(NamedTuple):
    # With `votes_read`, which is null where a player's votes are not yet known.
    matches: pl.DataFrame
    # The spread of each player's luck that remains.
    luck: dict[int, float] | None
    notes: list[str]


def votes_read(
    feed: pl.DataFrame, typed: pl.DataFrame | None, inputs: pl.DataFrame
) -> pl.DataFrame:
    """`match_id, player_id, votes`. Typed votes replace a fed match that they contradict."""
    read = feed.filter(is_whole()).join(inputs, on="match_id", how="semi")
    # The feed stays provisional until the official votes have caught up with it.
    if inputs.filter(brownlow_votes=3).height >= read["match_id"].n_unique():
        read = read.clear()
    if typed is None:
        return read
    both = typed.join(read, IDS, how="left", suffix="_fed")
    disputed = both.filter(pl.col("votes_fed").fill_null(0) != _VOTES)
    read = read.join(disputed, on="match_id", how="anti")
    return pl.concat([read, typed.join(read, on="match_id", how="anti")])


def apply_votes(predicted: Predicted, read: pl.DataFrame) -> Updated:
    """The chances given the votes read, of which a match may have only some."""
    matches = predicted.matches
    if read.is_empty():
        return Updated(matches.with_columns(votes_read=pl.lit(None, pl.Int64)), None, [])
    grid = Grid(matches["match_id"].to_numpy())
    possible, notes = _possible(matches, read, grid)
    known = (possible != grid.present).any((0, 2))
    is_whole = (possible.sum(-1) == 1).all(0)
    votes: Evidence = PartOutcomes(possible[:, known])
    if is_whole[known].all():
        votes = Outcomes.of(np.tensordot(VOTES, possible[:, known], 1))
    figures = grid.spread(predicted.figures.to_numpy())
    ids, who = np.unique(matches["player_id"].to_numpy(), return_inverse=True)

    with threadpool_limits(1):
        log_weights = weights_for(np.stack([grid.spread(matches[p].to_numpy()) for p in CHANCES]))
        names, learnt = predicted.figures.columns, predicted.matches_learnt
        correction = learn(log_weights[:, known], figures[known], names, votes, learnt)
        log_weights = correction.applied(log_weights, figures)
        luck, spread = _luck(log_weights[:, known], votes, grid.spread(who)[known], len(ids))
        log_weights += SHARPNESS[:, None, None] * grid.spread(luck[who])
        chances = PartOutcomes(possible).score(log_weights).winners

    chances /= chances.sum(-1, keepdims=True)
    certain = possible & (possible.sum(-1, keepdims=True) == 1)
    is_settled = pl.Series(grid.gather((possible == certain).all(0)))
    updated = matches.with_columns(
        **{name: grid.gather(laid) for name, laid in zip(CHANCES, chances, strict=True)},
        expected_votes=grid.gather(np.tensordot(VOTES, chances, 1)),
        votes_read=pl.when(is_settled).then(grid.gather(np.tensordot(VOTES, certain, 1))),
    )
    if correction.rules_changed:
        notes.append("The voting has changed, so the votes read weigh heavily on the rest.")
    return Updated(updated, dict(zip(ids.tolist(), spread.tolist(), strict=True)), notes)


def is_whole() -> pl.Expr:
    """Whether a match's votes are one 3, one 2 and one 1, to three players."""
    given = _VOTES.filter(_VOTES > 0)
    three = (given.len() == 3) & (pl.col("player_id").n_unique() == pl.len())
    return (three & (given.product() == 6) & (given.max() == 3)).over("match_id")


def _possible(matches: pl.DataFrame, read: pl.DataFrame, grid: Grid) -> tuple[Array, list[str]]:
    """Who may have won each draw, as [draw, match, player], and a note of what was assumed.

    Whoever types a match in part is following its players, and would have typed their other votes.
    Their silences count too, or they would seem to poll whenever anything is known of them.
    """
    rows = matches.join(read, IDS, how="left", maintain_order="left").with_columns(COUNTED_IN)
    followed = read.filter(~is_whole())
    is_typed = _VOTES.is_not_null().any().over("match_id")
    turn, first_round = pl.struct("round", "date").rank("dense"), pl.col("round").filter(is_typed)
    is_past = (pl.col("round") >= first_round.min()) & (turn < turn.filter(is_typed).max())
    rows = rows.with_columns(is_read=is_typed | is_past)
    silent = pl.col("is_read") & pl.col("player_id").is_in(followed["player_id"].to_list())
    # A list of most matches' 3s, and nothing less, follows that vote and not its players.
    is_list = 2 * rows.filter(votes=3).height > rows.filter("is_read")["match_id"].n_unique()
    least = followed.select(_VOTES.min()).item() if is_list and len(followed) else 0

    votes = grid.spread(rows["votes"].fill_null(-1).to_numpy(), padding=0)
    named = votes == VOTES[:, None, None]
    unnamed = (votes < 0) & ~named.any(-1, keepdims=True)
    ruled_out = grid.spread(rows.select(silent).to_series().to_numpy()) & (votes < 0)
    # Somebody must be left to take the votes that are not typed.
    is_enough = ((votes < 0) & ~ruled_out).sum(-1) >= unnamed.any(-1).sum(0)
    ruled_out &= is_enough[:, None]
    possible = named | (unnamed & ~(ruled_out & (VOTES[:, None, None] >= least)))
    if followed.is_empty():
        return possible, []
    rounds = rows.filter("is_read")["round"]
    return possible, [
        f"Some matches are typed in part, so their {followed['player_id'].n_unique()} players are"
        f" taken to have {f'no {least} or more' if least > 1 else 'no votes'} but those typed,"
        f" from round {rounds.min()!s} to the last match typed in round {rounds.max()!s}."
    ]


def _luck(log_weights: Array, votes: Evidence, who: Array, players: int) -> tuple[Array, Array]:
    """The mean and spread of each player's luck, by one Newton step from its prior."""
    _, winners, chances = votes.score(log_weights)
    by_draw = SHARPNESS[:, None, None]
    surprise = (by_draw * (winners - chances)).sum(0)
    # A draw tells of a player only so far as it settles whether he won it.
    information = (by_draw**2 * (chances * (1 - chances) - winners * (1 - winners))).sum(0)
    variance = 1 / (np.bincount(who.ravel(), information.ravel(), players).clip(0) + LUCK**-2)
    return np.bincount(who.ravel(), surprise.ravel(), players) * variance, np.sqrt(variance)
