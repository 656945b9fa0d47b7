"""What each market pays in each count. A real count is settled as a simulated one is."""

from collections.abc import Callable
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
import polars as pl

from brownlow_db.forecast.count.counts import AS_VOTES, Counts, Worth
from brownlow_db.forecast.draws import Array
from brownlow_db.forecast.markets.bets import WHOLE_SEASON, Bet

_TALLIES_KEPT = 8
_WORTH: dict[str, Worth] = {
    "three_votes": (1, 0, 0),
    "most_threes": (1, 0, 0),
    "most_polls": (1, 1, 1),
}
# These are about the medal, which the ineligible cannot win. They keep their votes in the rest.
_FOR_THE_ELIGIBLE = {"win", "leader", "margin", "quinella", "exacta", "trifecta", "boxed_trifecta"}


class Payout(NamedTuple):
    """In each count: the share of the stake that wins, and whether the stake is returned."""

    paid: Array
    pushed: Array | bool = False

    def profit(self, odds: float) -> Array:
        """Of backing it with a stake of 1."""
        profit: Array = self.paid * odds + self.pushed - 1
        return profit


class _Field:
    """Those who compete for places, given their votes as [runner, count]."""

    def __init__(self, votes: Array) -> None:
        self.votes = votes
        self._ordered = np.sort(votes.T, axis=1)
        self.place = lru_cache(self._place)

    def _place(self, place: int) -> tuple[Array, Array, Array]:
        """The votes that take this place, and how many runners have more and as many."""
        bar = self._ordered[:, -min(place, len(self.votes))].copy()
        near = self.votes[self.votes.max(1) >= bar.min()]
        return bar, (near > bar).sum(0), (near == bar).sum(0)

    def within(self, votes: Array, places: int) -> Array:
        """Those who tie for the last places share them: the dead-heat rule."""
        bar, above, level = self.place(places)
        return np.where(votes == bar, np.minimum((places - above) / level, 1), votes > bar)

    def in_order(self, finishers: tuple[Array, ...]) -> Array:
        """Each order that a tie allows gets an equal share."""
        share = np.ones(self.votes.shape[1])
        for filled, votes in enumerate(finishers):
            bar, above, level = self.place(filled + 1)
            share *= (votes == bar) / np.maximum(above + level - filled, 1)
        return share


class Settler:
    """Pays bets on some counts, sharing the work between bets on one market."""

    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self._rows = {player: row for row, player in enumerate(counts.people["player_id"])}
        self._tally = lru_cache(_TALLIES_KEPT)(self._new_tally)
        self._field = lru_cache(_TALLIES_KEPT)(self._new_field)

    def pay(self, bet: Bet) -> Payout:
        return MARKETS[bet.market](self, bet)

    def votes(self, bet: Bet, player: int) -> Array:
        """A player's tally under the bet's terms; below anyone's if he is not in the running."""
        row, size = self._rows.get(player), self.counts.podiums.shape[2]
        if row is None:
            return np.zeros(size, np.int16)
        if _is_for_the_eligible(bet) and not self.counts.people["eligible"][row]:
            return np.full(size, -1, np.int16)
        worth, (first, last) = _WORTH.get(bet.market, AS_VOTES), bet.rounds
        if first == last:
            return np.asarray(np.dot(worth, (self.counts.in_rounds(first, last) == row).any(0)))
        return np.asarray(self._tally(bet.rounds, worth)[row])

    def total(self, bet: Bet) -> Array:
        """The tally of the player or the club that it is on."""
        if bet.players:
            return self.votes(bet, bet.players[0])
        total: Array = self.field(bet).votes.sum(0)
        return total

    def field(self, bet: Bet) -> _Field:
        """Everyone in the running: in the bet's club if it has one, and not left out."""
        worth = _WORTH.get(bet.market, AS_VOTES)
        return self._field(bet.rounds, worth, bet.club, bet.without, _is_for_the_eligible(bet))

    def clubs(self, bet: Bet) -> _Field:
        tally, clubs = self._tally(bet.rounds, AS_VOTES), self.counts.people["club_key"]
        return _Field(np.stack([tally[(clubs == one).to_numpy()].sum(0) for one in set(clubs)]))

    def _new_tally(self, rounds: tuple[int, int], worth: Worth) -> Array:
        if (rounds, worth) == (WHOLE_SEASON, AS_VOTES):
            return self.counts.totals
        return self.counts.tally(self.counts.in_rounds(*rounds), worth)

    def _new_field(
        self,
        rounds: tuple[int, int],
        worth: Worth,
        club: str | None,
        without: tuple[int, ...],
        eligible_only: bool,
    ) -> _Field:
        running = self.counts.people.select(
            ~pl.col("player_id").is_in(without)
            & (pl.col("eligible") | (not eligible_only))
            & (pl.col("club_key") == club if club else True)
        )
        return _Field(self._tally(rounds, worth)[running.to_series().to_numpy()])


def _is_for_the_eligible(bet: Bet) -> bool:
    return bet.market in _FOR_THE_ELIGIBLE if bet.eligible_only is None else bet.eligible_only


def _first(share: Array, bet: Bet) -> Payout:
    """A dead heat's `share` of a place, under the bet's own rule for ties."""
    if bet.ties == "dead heat":
        return Payout(share)
    return Payout(share == 1, (share > 0) & (share < 1) & (bet.ties == "push"))


def _top(counts: Settler, bet: Bet) -> Payout:
    field = counts.clubs(bet) if bet.market == "top_club" else counts.field(bet)
    places = int(bet.line) if bet.market == "top" else 1
    return _first(field.within(counts.total(bet), places), bet)


def _group(counts: Settler, bet: Bet) -> Payout:
    votes = np.stack([counts.votes(bet, player) for player in (*bet.players, *bet.against)])
    votes = votes + np.array(bet.starts or [0])[:, None]
    return _first(_Field(votes).within(votes[0], 1), bet)


def _over_or_under(counts: Settler, bet: Bet) -> Payout:
    total = counts.total(bet)
    wins = total > bet.line if bet.market == "over" else total < bet.line
    return Payout(wins, (total == bet.line) & (bet.ties != "lose"))


def _polls(counts: Settler, bet: Bet) -> Payout:
    return Payout(counts.total(bet) > 0)


def _in_order(counts: Settler, bet: Bet) -> Payout:
    votes = tuple(counts.votes(bet, player) for player in bet.players)
    return _first(counts.field(bet).in_order(votes), bet)


def _in_any_order(counts: Settler, bet: Bet) -> Payout:
    orders = permutations(counts.votes(bet, player) for player in bet.players)
    return _first(np.sum([counts.field(bet).in_order(order) for order in orders], 0).round(9), bet)


def _margin(counts: Settler, bet: Bet) -> Payout:
    margin = counts.field(bet).place(1)[0] - counts.field(bet).place(2)[0]
    return Payout((bet.line <= margin) & (margin <= bet.upper))


MARKETS: dict[str, Callable[[Settler, Bet], Payout]] = {
    **dict.fromkeys(("win", "leader", "club_leader", "top", "top_club"), _top),
    **dict.fromkeys(("most_votes", "most_threes", "most_polls"), _top),
    **dict.fromkeys(("h2h", "group", "handicap"), _group),
    **dict.fromkeys(("over", "under"), _over_or_under),
    **dict.fromkeys(("poll", "three_votes"), _polls),
    **dict.fromkeys(("quinella", "boxed_trifecta"), _in_any_order),
    **dict.fromkeys(("exacta", "trifecta"), _in_order),
    "margin": _margin,
}
