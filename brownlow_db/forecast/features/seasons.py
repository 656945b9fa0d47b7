"""Splits the seasons into what a model may learn from and the season that it must forecast."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

import polars as pl
from threadpoolctl import threadpool_limits

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.features.columns import COLUMNS, input_of
from brownlow_db.forecast.features.definitions import Feature, add_features
from brownlow_db.forecast.features.games import Games
from brownlow_db.forecast.features.inputs import join_inputs, with_own_figures
from brownlow_db.forecast.features.polling import add_polling
from brownlow_db.forecast.features.umpires import add_umpires
from brownlow_db.seasons import FIRST_VOTES_SEASON, describe_seasons

TRAINING_SEASONS = 10
# A model, and each of its features, needs this many counted matches to learn from.
FEWEST_MATCHES = 30


class NotYetPossible(BrownlowError):
    """The data for a forecast is not there. This is an expected lack, and no fault of a model."""


class TooLittleHistory(NotYetPossible):
    """Too few earlier matches have been counted."""


@dataclass(frozen=True)
class Split:
    """`games` has no votes, and both sides have only the features that both know."""

    history: Games
    games: Games
    # The inputs in use, each with the number of the season's matches that have it.
    inputs: dict[str, int]
    # Inputs that the season has and its history lacks.
    unlearnt: tuple[str, ...]

    def describe(self, verb: str = "used") -> list[str]:
        matches = self.games.rows["match_id"].n_unique()
        used = (
            name if known == matches else f"{name} ({known} of {matches} matches)"
            for name, known in self.inputs.items()
        )
        notes = [
            f"Trained on {self.history.rows['match_id'].n_unique():,} matches of"
            f" {describe_seasons(self.history.rows['season'].unique())}.",
            f"Inputs {verb}: {', '.join(used)}.",
        ]
        if self.unlearnt:
            notes.append(f"Not used, for want of history: {', '.join(self.unlearnt)}.")
        if absent := [name for name in COLUMNS if name not in (*self.inputs, *self.unlearnt)]:
            notes.append(f"Not available for {self.games.season}: {', '.join(absent)}.")
        return notes


class Seasons:
    """Every season's inputs and features, each made once.

    `frame(name, season)` gives a frame of `views.QUERIES`. `without` names inputs to leave out,
    and `with_tables` the user's own tables to take in.
    """

    def __init__(
        self,
        frame: Callable[[str, int | None], pl.DataFrame],
        without: Collection[str] = (),
        with_tables: Collection[str] = (),
    ) -> None:
        self.frame = frame
        self.without = frozenset(without)
        self.with_tables = with_tables
        self._inputs: dict[int, pl.DataFrame] = {}
        self._left_out: dict[int, list[str]] = {}
        self._features: dict[int, tuple[pl.DataFrame, list[Feature]]] = {}

    @cached_property
    def _seasons(self) -> dict[int, dict[str, float]]:
        return {row["season"]: row for row in self.frame("seasons", None).to_dicts()}

    @cached_property
    def played(self) -> list[int]:
        """Seasons with a home-and-away team list."""
        return [year for year, row in self._seasons.items() if row["has_team_lists"]]

    @cached_property
    def counted(self) -> list[int]:
        """Seasons with Brownlow votes."""
        return [year for year, row in self._seasons.items() if row["has_votes"]]

    def choose_counted(self, wanted: Collection[int] | None, usual: int) -> list[int]:
        """The seasons wanted that have votes, or else the last `usual` of them."""
        if wanted is None:
            if not self.counted:
                raise BrownlowError("The warehouse has no Brownlow votes. Run `brownlow-db sync`.")
            return self.counted[-usual:]
        if years := [year for year in self.counted if year in wanted and len(self.inputs(year))]:
            return years
        span = describe_seasons(wanted) or "those seasons"
        held = f" It has them for {describe_seasons(self.counted)}." if self.counted else ""
        raise NotYetPossible(
            f"The warehouse has no Brownlow votes for {span}.{held}"
            f" After the count, run `brownlow-db sync --seasons {span}`."
        )

    def choose_testable(self, wanted: Collection[int] | None, usual: int) -> list[int]:
        """As `choose_counted`, less the first count, which has nothing to be learnt from."""
        years = self.choose_counted(wanted, usual)
        return [year for year in years if year != self.counted[0]] or years

    def inputs(self, season: int) -> pl.DataFrame:
        """The season's raw inputs and votes."""
        if season not in self._inputs:
            rows, self._left_out[season] = join_inputs(lambda name: self.frame(name, season))
            if self.with_tables and len(rows):
                rows = with_own_figures(rows, self.frame("own_figures", season), self.with_tables)
            self._inputs[season] = rows.drop(
                name for name in rows.columns if input_of(name) in self.without
            )
        return self._inputs[season]

    def left_out(self, years: Iterable[int]) -> list[str]:
        """A note of each input of these seasons that was the votes in disguise."""
        return [note for year in years if len(self.inputs(year)) for note in self._left_out[year]]

    def require(self, season: int | None) -> int:
        """This season, or else the latest, if it has been played."""
        season = max(self.played, default=None) if season is None else season
        if season is None:
            raise NotYetPossible("The warehouse has no team lists. Run `brownlow-db sync`.")
        if season < FIRST_VOTES_SEASON:
            _require_history(season, 0)
        if season not in self.played or self.inputs(season).is_empty():
            held = f" It has {describe_seasons(self.played)}." if self.played else ""
            raise NotYetPossible(
                f"The warehouse has no home-and-away team lists for {season}.{held}"
                f" Once that season has begun, run `brownlow-db sync --seasons {season}`."
            )
        return season

    def training_seasons(self, season: int, leave_one_out: bool = False) -> list[int]:
        """The counted seasons nearest to this one: only earlier ones, unless leaving one out."""
        allowed = [
            year for year in self.counted if year < season or (leave_one_out and year > season)
        ]
        return sorted(sorted(allowed, key=lambda year: abs(year - season))[:TRAINING_SEASONS])

    def games(self, years: Iterable[int], season: int) -> Games:
        """These seasons with their votes, and the features that need no other season."""
        parts = [self._with_features(year) for year in years]
        features = tuple(dict.fromkeys(feature for _, some in parts for feature in some))
        return Games(pl.concat([rows for rows, _ in parts], how="diagonal"), features, season)

    def split(self, season: int, training: Sequence[int] | None = None) -> Split:
        """Train on earlier seasons, or on those given. The season's own votes are never passed."""
        self.require(season)
        years = self.training_seasons(season) if training is None else training
        years = [year for year in years if year in self.counted and year != season]
        every = self.games(sorted({*years, season}), season)
        is_target, votes = pl.col("season") == season, pl.col("brownlow_votes")
        rows = every.rows.with_columns(brownlow_votes=pl.when(~is_target).then(votes))
        rows = rows.filter(is_target | votes.is_not_null())
        _require_history(season, rows.select((votes == 3).sum()).item())

        shared, unlearnt = _keep_shared(Games(rows, every.features, season))
        # Threads change a sum's last digit, which training blows up into tenths of a vote.
        with threadpool_limits(1):
            games = add_umpires(add_polling(shared).without(self.without))
        games, also_unlearnt = _keep_shared(games)
        target = Games(games.rows.filter(is_target).drop("brownlow_votes"), games.features, season)
        for table in self.with_tables:
            if not any(name.startswith(f"own:{table}.") for name in target.names):
                raise TooLittleHistory(
                    f"{table} cannot inform {season}: it needs figures for that season, and for"
                    f" {FEWEST_MATCHES} counted matches of the seasons before. Import more of them."
                )
        inputs = _matches_by_input(target)
        lost = (
            f.name if f.input in inputs and ":" in f.name else f.input
            for f in (*unlearnt, *also_unlearnt)
        )
        wanting = tuple(name for name in dict.fromkeys(lost) if name not in inputs)
        return Split(games.filter(~is_target), target, inputs, wanting)

    def ineligible(self, season: int) -> set[int]:
        """Never a feature: for past seasons it is known only of those who polled well."""
        return set(self.frame("ineligible", season)["player_id"])

    def matches_missing(self, season: int) -> int:
        """How many fewer matches a club has than last season, unless a final ends the fixture."""
        now, before = (self._seasons.get(year, {}) for year in (season, season - 1))
        if now.get("has_finals") or not all(one.get("matches_a_club") for one in (now, before)):
            return 0
        return max(0, round(before["matches_a_club"] - now["matches_a_club"]))

    def digest(self, season: int, training: Sequence[int] | None = None) -> str:
        """Changes whenever the split would."""
        training = self.training_seasons(season) if training is None else training
        frames = [*map(self.inputs, training), self.inputs(season).drop("brownlow_votes")]
        contents = [(frame.columns, frame.hash_rows().sum()) for frame in frames]
        read = (contents, sorted(self.without), self.left_out([*training, season]))
        return hashlib.sha256(repr(read).encode()).hexdigest()

    def as_at(self, season: int, day: date) -> "Seasons":
        """The seasons as they stood that morning. A round's opinions are out by the Wednesday."""
        then = copy(self)
        then._features = {year: self._with_features(year) for year in self.training_seasons(season)}
        tuesday = day - timedelta(days=(day.weekday() - 2) % 7 + 1)
        rows = self.inputs(season).filter(pl.col("date") < day.isoformat())
        opinions = [name for name in rows.columns if input_of(name) in ("coaches", "media")]
        is_out = pl.col("date") < tuesday.isoformat()
        then._inputs = self._inputs | {
            season: rows.with_columns(pl.when(is_out).then(pl.col(opinions)))
        }
        return then

    def _with_features(self, season: int) -> tuple[pl.DataFrame, list[Feature]]:
        if season not in self._features:
            rows = self.inputs(season)
            self._features[season] = (rows, []) if rows.is_empty() else add_features(rows)
        return self._features[season]


def _require_history(season: int, matches: int) -> None:
    if matches >= FEWEST_MATCHES:
        return
    if season <= FIRST_VOTES_SEASON:
        raise TooLittleHistory(
            f"Votes by match begin in {FIRST_VOTES_SEASON}, so there is nothing to learn {season}"
            f" from. Choose {FIRST_VOTES_SEASON + 1} or later."
        )
    wanted = range(max(FIRST_VOTES_SEASON, season - TRAINING_SEASONS), season)
    raise TooLittleHistory(
        f"Too little history to forecast {season}: {matches} earlier matches have Brownlow votes,"
        f" and {FEWEST_MATCHES} are needed."
        f" Run `brownlow-db sync --seasons {describe_seasons(wanted)}`."
    )


def _keep_shared(games: Games) -> tuple[Games, list[Feature]]:
    """Keep the features that the season has and enough of its history has too."""
    known = pl.col(games.names).is_not_null()
    now = games.rows.lazy().filter(season=games.season).select(known.any()).collect().row(0)
    then = games.rows.lazy().filter(brownlow_votes=3).select(known.sum()).collect().row(0)
    counts = list(zip(games.features, now, then, strict=True))
    unlearnt = [feature for feature, used, learnt in counts if used and learnt < FEWEST_MATCHES]
    unused = [feature for feature, used, _ in counts if not used]
    return games.without(feature.name for feature in (*unused, *unlearnt)), unlearnt


def _matches_by_input(games: Games) -> dict[str, int]:
    """Form and history outlive a missing match, so only the match's own features count."""
    matches = {}
    for name in (*COLUMNS, "own", "polling"):
        own = [
            feature.name
            for feature in games.features
            if feature.input == name
            and (name == "polling" or feature.factor not in ("form", "polling"))
        ]
        if own:
            has_it = pl.any_horizontal(pl.col(own).is_not_null())
            matches[name] = games.rows.filter(has_it)["match_id"].n_unique()
    return matches
