"""The Brownlow forecast, arranged as the pages and downloads show it."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

import polars as pl

from brownlow_db.forecast.forecast import Forecast
from brownlow_db.publishing.site import graphics, wording
from brownlow_db.publishing.site.queries import Row
from brownlow_db.results.stored_forecasts import FEWEST_SEASON_VOTES, STORED_DECIMALS

_LEADERS = 20
_FORECAST_LEADERS = 10
_CHARTED = 6
_A_MATCH = 5
_MISSES = 5
_ABOUT_A_WEEK = dt.timedelta(days=6)


@dataclass(frozen=True)
class Brownlow:
    # After the count, the one that stood before it, if there was one.
    forecast: Forecast
    # When the one that stood was made.
    frozen_at: dt.datetime | None
    # The season's rows of `brownlow_tally`.
    tally: pl.DataFrame
    caveats: list[str]
    # The season's rows of `forecast_history`.
    history: Sequence[Row] = ()
    # Whether the forecast was made after count night, even if no vote of it is held.
    is_late: bool = False

    @property
    def is_projected(self) -> bool:
        return self.forecast.matches_left > 0 and not self.is_counted

    @property
    def is_counting(self) -> bool:
        return self.forecast.stage == "count"

    @property
    def is_counted(self) -> bool:
        return self.forecast.stage == "review"

    @cached_property
    def is_finished(self) -> bool:
        """Whether the whole count is held. Part of one gives no places and no misses."""
        has_gaps = self.forecast.matches["actual_votes"].has_nulls()
        has_gaps |= bool(self.forecast.matches_left and not self.frozen_at)
        return self.is_counted and not has_gaps and 1 in self.tally["won"]

    @property
    def is_backtest(self) -> bool:
        return not self.frozen_at and (self.is_counted or self.is_late)

    @property
    def word(self) -> str:
        return "backtest" if self.is_backtest else "forecast"

    @cached_property
    def known(self) -> str | None:
        """The column of the votes that are no longer a forecast, once there are any."""
        if self.is_counting:
            return "votes_read"
        return "actual_votes" if self.forecast.players["actual_votes"].count() else None

    @cached_property
    def table(self) -> pl.DataFrame:
        """Every player in the one order of the site: by finishing `place`, then forecast `rank`.

        Only those whom a stored forecast keeps have a rank, so that ranks outlast the count.
        """
        votes = pl.col("projected_votes").cast(float).round(STORED_DECIMALS)
        players = self.forecast.players.sort(-votes, "player_id", nulls_last=True)
        actual = pl.col("actual_votes")
        players = players.with_columns(
            rank=pl.when(votes >= FEWEST_SEASON_VOTES).then(pl.int_range(1, pl.len() + 1)),
            place=pl.when(actual > 0, self.is_finished).then(actual.rank("min", descending=True)),
            won=pl.col("player_id").is_in(self.tally.filter(won=1)["player_id"].to_list()),
        )
        if self.is_counted:
            barred = self.tally.filter(eligible=0)["player_id"].to_list()
            players = players.with_columns(pl.col("eligible") * ~pl.col("player_id").is_in(barred))
        return players.sort("place", ~pl.col("won"), nulls_last=True, maintain_order=True)

    @cached_property
    def players(self) -> list[Row]:
        return self.table.to_dicts()

    @cached_property
    def by_id(self) -> dict[int, Row]:
        return {player["player_id"]: player for player in self.players}

    @cached_property
    def medallists(self) -> list[Row]:
        return [player for player in self.players if player["won"] and self.is_counted]

    @cached_property
    def club_table(self) -> pl.DataFrame:
        order = ["actual_votes"] * self.is_finished + ["projected_votes"]
        return self.forecast.clubs.sort(order, descending=True, maintain_order=True)

    @cached_property
    def clubs(self) -> list[Row]:
        return self.club_table.to_dicts()

    @cached_property
    def leaders(self) -> list[Row]:
        """The head of the table, with the forecast's own leaders and those of the tally read."""
        return [
            player
            for at, player in enumerate(self.players)
            if at < _LEADERS
            or 0 < (player["rank"] or 0) <= _FORECAST_LEADERS
            or player in self.count_leaders
        ]

    @cached_property
    def count_leaders(self) -> list[Row]:
        """Those with most votes read so far."""
        most = self.table["votes_read"].max()
        return [player for player in self.players if most and player["votes_read"] == most]

    @cached_property
    def favourites(self) -> list[Row]:
        return sorted(self.players, key=lambda player: -(player["win"] or 0))

    def misses(self, sign: int) -> list[Row]:
        """Those who polled furthest above (1) or below (-1) their forecast."""
        rows = [
            player | {"miss": player["actual_votes"] - (player["projected_votes"] or 0)}
            for player in self.players
            if player["actual_votes"] is not None
        ]
        rows = [row for row in rows if sign * row["miss"] >= 1]
        return sorted(rows, key=lambda row: -sign * row["miss"])[:_MISSES]

    def at_club(self, club_key: str) -> list[Row]:
        return [player for player in self.players if player["club_key"] == club_key]

    @cached_property
    def _games(self) -> list[Row]:
        """`known` is the votes that have been read or published; None while they are a forecast."""
        return self.forecast.matches.with_columns(known=self.known).to_dicts()

    @cached_property
    def games_of(self) -> dict[int, list[Row]]:
        return _grouped(self._games, "player_id")

    @cached_property
    def games_in(self) -> dict[int, list[Row]]:
        """By match, for those that have statistics."""
        return _grouped(self._games, "match_id")

    @cached_property
    def rounds(self) -> list[int]:
        return self.forecast.matches["round"].drop_nulls().unique().sort().to_list()

    def in_match(self, match_id: int) -> list[Row]:
        """Those who are known to have polled, and the likeliest players unless just read."""
        games = self.games_in.get(match_id, [])
        shown = [
            game
            for at, game in enumerate(games)
            if game["known"]
            or (at < _A_MATCH and game["expected_votes"] is not None and not game["is_read"])
        ]
        return sorted(shown, key=lambda game: -(game["known"] or 0))

    def by_round(self, player_id: int, column: str | None = None) -> dict[int, float]:
        """By default, his votes where they are known and his expected votes elsewhere."""
        votes: dict[int, float] = defaultdict(float)
        for game in self.games_of.get(player_id, ()):
            best = "expected_votes" if game["known"] is None else "known"
            votes[game["round"]] += game[column or best] or 0
        return dict(votes)

    @cached_property
    def known_rounds(self) -> set[int]:
        """The rounds whose every vote has been read or published."""
        return {*self.rounds} - {game["round"] for game in self._games if game["known"] is None}

    def race(self) -> graphics.LineChart:
        """The leaders' running totals in the forecast, which takes in any votes read."""
        leaders = self.players[:_CHARTED]
        totals = self.forecast.rounds.drop_nulls("round").sort("round")
        rounds = totals["round"].unique(maintain_order=True).to_list()
        values = [totals.filter(player_id=one["player_id"])["expected_votes"] for one in leaders]
        solid = self.known_rounds if self.is_counting else self.rounds
        chart = self._race([one.to_list() for one in values], rounds, max(solid, default=-1))
        if self.is_counting:
            return replace(chart, y_title="Votes read, then forecast", future="not yet read")
        return chart

    def real_race(self) -> graphics.LineChart:
        polled = [self.by_round(one["player_id"], "known") for one in self.players[:_CHARTED]]
        values = [list(accumulate(own.get(one, 0) for one in self.rounds)) for own in polled]
        chart = self._race(values, self.rounds, max(self.rounds, default=0))
        return replace(chart, y_title="Votes polled")

    def _race(self, values: list[list[float]], rounds: list[int], last: int) -> graphics.LineChart:
        """After the count, the real race and the forecast one share a scale."""
        leaders = self.players[:_CHARTED]
        totals = (one[name] or 0 for one in leaders for name in ("actual_votes", "projected_votes"))
        return graphics.line_chart(
            _lines(leaders, values),
            [wording.short_round(one) for one in rounds],
            ("Round", "Expected votes"),
            known=sum(number <= last for number in rounds),
            reach=max(totals, default=0),
        )

    @cached_property
    def runs(self) -> dict[dt.datetime, dict[int, float]]:
        """Each player's chance in the last forecast of each day, and in each of count night."""
        kept = {}
        for rows in _grouped(self.history, "run_id").values():
            moment = dt.datetime.fromisoformat(rows[0]["made_at"])
            slot = moment if rows[0]["stage"] == "count" else wording.local(moment).date()
            kept[slot] = moment, {row["player_id"]: row["win"] for row in rows}
        return dict(kept.values())

    def movement(self, players: Sequence[Row] = ()) -> graphics.LineChart | None:
        """Chances of winning in each stored forecast; None until there are two."""
        if len(self.runs) < 2:
            return None
        players = players or self._fancied()
        values = [
            [100 * run.get(player["player_id"], 0) for run in self.runs.values()]
            for player in players
        ]
        days = [wording.short_day(moment) for moment in self.runs]
        titles = ("Day of the update", "Chance of winning")
        return graphics.line_chart(_lines(players, values), days, titles, unit="%")

    def _fancied(self) -> list[Row]:
        """Those who lead now, then those who once did."""
        peak = {id_: max(run.get(id_, 0) for run in self.runs.values()) for id_ in self.by_id}
        once_fancied = sorted(self.players, key=lambda player: -peak[player["player_id"]])
        fancied = {one["player_id"]: one for one in (*self.favourites[:4], *once_fancied)}
        # In the table's order, so that a leader has one colour in every chart.
        return [one for one in self.players if one["player_id"] in list(fancied)[:_CHARTED]]

    @cached_property
    def compared_with(self) -> dt.datetime | None:
        """When the forecast that changes are measured from was made.

        That is about a week ago; or on count night, the last before a vote was read.
        """
        if len(self.runs) < 2 or self.is_counted:
            return None
        *earlier, latest = self.runs
        if self.is_counting:
            before = [row["made_at"] for row in self.history if row["stage"] == "season"]
            return dt.datetime.fromisoformat(before[-1]) if before else None
        return max((one for one in earlier if latest - one >= _ABOUT_A_WEEK), default=earlier[0])

    def earlier_chance(self, player: Row) -> float | None:
        """His chance at `compared_with`, if it reads differently from today's."""
        if not self.compared_with:
            return None
        then = self.runs[self.compared_with].get(player["player_id"], 0)
        return then if wording.chance(then) != wording.chance(player["win"]) else None


def by_surname(players: Iterable[Row]) -> list[Row]:
    return sorted(players, key=lambda one: (wording.surname(one["player"]).lower(), one["player"]))


def medal_chance(player: Row) -> float | None:
    """None if he cannot win. A chance that was given before that was known still stands."""
    return player["win"] if player["eligible"] or player["win"] else None


def longest_range(rows: Iterable[Row]) -> float:
    """How many votes the scale of a column of ranges must hold."""
    return max(
        [1, *(row[name] or 0 for row in rows for name in ("projected_high", "actual_votes"))]
    )


def _grouped(rows: Iterable[Row], key: str) -> dict[int, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[key]].append(row)
    return dict(groups)


def _lines(players: Sequence[Row], values: Sequence[Sequence[float]]) -> list[graphics.Line]:
    surnames = [wording.surname(player["player"]) for player in players]
    return [
        graphics.Line(
            surname if surnames.count(surname) == 1 else f"{player['player'][0]}. {surname}",
            own,
            player["player_id"],
        )
        for player, surname, own in zip(players, surnames, values, strict=True)
    ]
