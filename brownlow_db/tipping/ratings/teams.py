"""The strength of a team, from who is named and how they played in earlier rounds."""

from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from brownlow_db.tipping.ratings.history import Carried, Flags, Floats, History, Integers

# A player's game in one number. Only AFL Tables' statistics are used, as they reach back furthest,
# and SuperCoach scores and coaches' votes add nothing to them. Brownlow votes come too late.
# Only the weights' ratios matter, and whole numbers are the quickest to read.
IMPACT = {
    "kicks": 4,
    "handballs": 2,
    "contested_possessions": 12,
    "contested_marks": 12,
    "tackles": 8,
    "one_percenters": 12,
    "goals": 36,
    "behinds": 8,
    "goal_assists": 24,
    "inside_fifties": 4,
    "rebounds": 8,
    "hitouts": 1,
    "clangers": -8,
}
# Form is in standard deviations from a match's average player.
DEBUTANT_FORM = -1.2
DEBUTANT_GAMES = 4
KEPT_PER_GAME = 0.5 ** (1 / 40)
KEPT_OVER_SUMMER = 0.6

FEWEST_NAMED = 18
# A club's last team stands in until it has played this many matches with no list.
STALE_AFTER = 3
SHARE_OF_CLUBS_NEEDED = 0.75
# One week's injuries should not decide a season's rating, so it averages a club's recent teams.
USUAL_KEPT_PER_MATCH = 0.75
USUAL_KEPT_OVER_SUMMER = 0.7


class Teams(NamedTuple):
    # By match: the home team's form less the away team's.
    lead: Floats
    # By match: that lead, had each club fielded its last team.
    last_teams_lead: Floats
    # By match: whether both teams were named.
    named: Integers
    # By match: the home club's inside 50s less the away club's; NaN if unknown.
    inside_fifties: Floats
    # By stage and club: the form of a club's recent teams, against the average club's.
    usual: Floats
    # By stage: whether enough clubs have a recent team after the stage.
    known: Integers


def weigh_teams(history: History, players: pl.DataFrame, carried: Carried) -> Teams:
    lists = _team_lists(history, players)
    # Match m's home side is 2m, and its away side is 2m + 1.
    side, player, game = (lists[name].to_numpy() for name in ("side", "player", "game"))
    club_of_side = np.column_stack([history.home, history.away]).ravel()
    starts = np.searchsorted(side, np.arange(len(club_of_side) + 1))
    sizes = np.diff(starts)

    form = _Form(int(player.max(initial=0)) + 1, carried)
    last = _LastTeams(len(history.clubs), int(sizes.max(initial=1)), carried)
    named, unnamed = np.zeros((2, len(club_of_side)))
    usual = np.zeros((len(history.stages), len(history.clubs)))
    usual_total, usual_weight = carried.setdefault("usual", np.zeros((2, len(history.clubs))))
    known = np.zeros(len(history.stages), dtype=np.int64)
    standing = carried.get("standing", np.zeros(len(history.clubs)))
    average = float(carried.get("average_form", 0))

    for number, stage in enumerate(history.stages):
        sides = range(2 * stage.rows.start, 2 * stage.rows.stop)
        rows = slice(starts[sides.start], starts[sides.stop])
        if rows.start == rows.stop and not last.recent().any():
            continue
        if stage.summers:
            form.fade(stage.summers)
            last.forget(stage.summers)
            usual_total *= USUAL_KEPT_OVER_SUMMER**stage.summers
        totals = np.bincount(side[rows] - sides.start, form.of(player[rows]), len(sides))
        named[sides] = totals / np.maximum(sizes[sides], 1)
        unnamed[sides] = average + standing[club_of_side[sides]]
        for one in sides:
            team = player[starts[one] : starts[one + 1]]
            last.note(club_of_side[one], team, history.played[one // 2])
        form.learn(player[rows], game[rows])

        recent = stage.clubs[last.recent()[stage.clubs]]
        standing = np.zeros(len(history.clubs))
        if len(recent):
            forms = last.form(recent, form)
            average = float(forms.mean())
            standing[recent] = forms - average
        fielded = club_of_side[sides][sizes[sides] > 0]
        usual_total[fielded] = usual_total[fielded] * USUAL_KEPT_PER_MATCH + standing[fielded]
        usual_weight[fielded] = usual_weight[fielded] * USUAL_KEPT_PER_MATCH + 1
        if len(recent):
            means = usual_total[recent] / usual_weight[recent]
            usual[number, recent] = means - means.mean()
        known[number] = len(recent) >= SHARE_OF_CLUBS_NEEDED * len(stage.clubs)
    carried.update(standing=standing, average_form=average)

    strength = np.where(sizes > 0, named, unnamed)
    entries = np.bincount(side, lists["inside_fifties"].fill_null(0), len(club_of_side))
    inside_fifties = np.where(entries > 0, entries, np.nan)
    return Teams(
        lead=strength[::2] - strength[1::2],
        last_teams_lead=unnamed[::2] - unnamed[1::2],
        named=((sizes[::2] > 0) & (sizes[1::2] > 0)).astype(np.int64),
        inside_fifties=inside_fifties[::2] - inside_fifties[1::2],
        usual=usual,
        known=known,
    )


def _team_lists(history: History, players: pl.DataFrame) -> pl.DataFrame:
    matches = history.matches.select("match_id", "home_key", "result").with_row_index("row")
    impact = pl.when(pl.col("result").is_not_null()).then("impact")
    return (
        players.join(matches, on="match_id")
        .with_columns(side=2 * pl.col("row").cast(int) + (pl.col("club_key") != pl.col("home_key")))
        .filter(pl.len().over("side") >= FEWEST_NAMED)
        .sort("side", "player_id")
        .select(
            "side",
            "inside_fifties",
            # Debutants who have no id yet share 1, whose form no game changes.
            player=pl.col("player_id").clip(0) + 1,
            game=((impact - impact.mean()) / impact.std()).over("row").fill_null(np.nan),
        )
    )


def _widened(table: NDArray[Any], columns: int) -> NDArray[Any]:
    return np.pad(table, ((0, 0), (0, max(0, columns - table.shape[1]))))


class _Form:
    """Each player's fading average, drawn towards a debutant's while he has few recent games."""

    def __init__(self, players: int, carried: Carried) -> None:
        carried["form"] = _widened(carried.get("form", np.zeros((2, 0))), players)
        self._total: Floats = carried["form"][0]
        self._games: Floats = carried["form"][1]

    def of(self, players: Integers) -> Floats:
        prior = DEBUTANT_FORM * DEBUTANT_GAMES
        return (self._total[players] + prior) / (self._games[players] + DEBUTANT_GAMES)

    def learn(self, players: Integers, games: Floats) -> None:
        known = np.isfinite(games)
        for sums, addition in ((self._total, games[known]), (self._games, 1.0)):
            sums[players[known]] *= KEPT_PER_GAME
            np.add.at(sums, players[known], addition)

    def fade(self, summers: int) -> None:
        self._total *= KEPT_OVER_SUMMER**summers
        self._games *= KEPT_OVER_SUMMER**summers


class _LastTeams:
    """The players whom each club last fielded. Player 0 is nobody, and pads the shorter lists."""

    def __init__(self, clubs: int, longest: int, carried: Carried) -> None:
        earlier = carried.get("last_teams", np.zeros((clubs, 0), dtype=np.int64))
        self._players = carried["last_teams"] = _widened(earlier, longest)
        self._since: Integers = carried.setdefault("matches_since", np.full(clubs, STALE_AFTER))

    def note(self, club: int, players: Integers, played: bool) -> None:
        if len(players):
            self._players[club] = 0
            self._players[club, : len(players)] = players
            self._since[club] = 0
        elif played:
            self._since[club] += 1

    def forget(self, summers: int) -> None:
        if summers > 1:
            self._since[:] = STALE_AFTER

    def recent(self) -> Flags:
        return self._since < STALE_AFTER

    def form(self, clubs: Integers, form: _Form) -> Floats:
        players = self._players[clubs]
        return np.asarray((form.of(players) * (players > 0)).sum(1) / (players > 0).sum(1))
