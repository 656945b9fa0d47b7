"""Club ratings, tips and the ladder."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from brownlow_db import charts
from brownlow_db.api.arguments import (
    FileName,
    Number,
    Seasons,
    read_round,
    read_season,
    read_seasons,
    read_whole_number,
)
from brownlow_db.api.base import WarehouseFile
from brownlow_db.clock import Clock
from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.seasons import describe_seasons
from brownlow_db.tipping import MOST_SIMULATIONS, SIMULATIONS

if TYPE_CHECKING:
    import polars as pl

    from brownlow_db.tipping.model import TippingModel
    from brownlow_db.tipping.ratings.state import RoundState
    from brownlow_db.tipping.season.outlook import Outlook

TIP_CHARTS = ("grid", "margins", "accuracy", "fewer-shots")
_OUT_OF_DATE = (
    "The warehouse is out of date: matches have passed with no result, which `brownlow-db sync` "
    "fetches."
)


@dataclass(frozen=True)
class Report:
    table: "pl.DataFrame"
    # What the command says beside the table.
    notes: list[str]


@dataclass(frozen=True)
class TipReport(Report):
    # The scores of the played matches in `table`: a row for each season, and one row for them all.
    by_season: "pl.DataFrame"
    overall: "pl.DataFrame"
    # With `score`: a row for each tipster of `public_tips`, beside ours on the same matches.
    by_tipster: "pl.DataFrame"


class Tipping(WarehouseFile):
    def tips(
        self, season: Seasons | None = None, round: Number | None = None, *, backtest: bool = False
    ) -> "pl.DataFrame":
        """Tips as last made before each match; by default, the coming round's.

        A match with no recorded tip, or with `backtest` every match, has `is_backtest` set.
        """
        return self.tip_report(season, round, backtest=backtest).table

    def ratings(self, season: Number | None = None, round: Number | None = None) -> "pl.DataFrame":
        """Club ratings after a round; by default, the latest."""
        return self.rating_report(season, round).table

    def ladder(self, season: Number | None = None, round: Number | None = None) -> "pl.DataFrame":
        """The ladder after a round, with each club's chances from there."""
        return self.outlook(season, round).table

    def tip_report(
        self,
        season: Seasons | None = None,
        round: Number | None = None,
        *,
        score: bool = False,
        backtest: bool = False,
        chart: FileName | None = None,
        chart_kind: str = "grid",
    ) -> TipReport:
        """`tips`, with their scores. With `score`, no season means every season."""
        from brownlow_db.results.tips import has_match_to_come, refresh_tips
        from brownlow_db.tipping.scores import score_tips

        if chart_kind not in TIP_CHARTS:
            raise UsageError(
                f"There is no chart {chart_kind!r}. Choose from {', '.join(TIP_CHARTS)}."
            )
        seasons, image = read_seasons(season), _image_file(chart)
        self._upgrade()
        if has_match_to_come(self.path, Clock()):
            refresh_tips(self.path, Clock())
        model = self._tipping_model()
        if backtest:
            model = replace(model, frozen_tips=model.frozen_tips.clear())
        years = seasons or (model.seasons if score else None)
        tips = model.tips(years, _read_round(model, model.held(years), round))
        notes, is_coming = [], not years and round is None
        if is_coming and model.is_out_of_date:
            notes.append(f"{_OUT_OF_DATE} They are passed over, and --season gives their tips.")
        elif is_coming and not model.coming_round:
            notes.append(
                "The warehouse has no match to come. `brownlow-db sync` fetches the fixture once "
                "it is out, --season gives past tips, and --match tips any two clubs."
            )
        if rerun := tips["is_backtest"].sum():
            which = "These are" if rerun == len(tips) else f"{rerun:,} of these {len(tips):,} are"
            notes.append(
                f"{which} a backtest: today's model run on earlier rounds and the teams that "
                "played, and not tips recorded before the match."
            )
        if score and not tips["result"].count():
            notes.append("None of these matches has been played, so there is nothing to score.")
        _draw(image, chart_kind, model, tips)
        by_tipster, caveats = self._beside_tipsters(model, tips if score else tips.clear())
        scores = score_tips(tips), score_tips(tips, by_season=False), by_tipster
        return TipReport(tips, notes + caveats, *scores)

    def what_if(self, home: str, away: str, venue: str | None = None) -> Report:
        """The tip for any two clubs, from the latest ratings; by default at the first's ground."""
        from brownlow_db.tipping.tips import what_if
        from brownlow_db.warehouse.lookup import club_called, ground_called

        keys = club_called(home), club_called(away)
        if keys[0] == keys[1]:
            raise UsageError(f"{home!r} and {away!r} are the same club. Name two clubs.")
        model = self._tipping_model()
        state = model.state()
        for name, key in zip((home, away), keys, strict=True):
            if key not in state.ratings["club_key"]:
                clubs = ", ".join(sorted(state.ratings["club"]))
                raise UsageError(f"{name!r} is not a club of {state.season}. Choose from {clubs}.")
        tip = what_if(state, *keys, ground_called(venue) if venue else None)
        return Report(tip, [f"From the ratings {state.description}.", *_if_stale(model)])

    def rating_report(
        self,
        season: Number | None = None,
        round: Number | None = None,
        *,
        chart: FileName | None = None,
    ) -> Report:
        """`ratings`, with a note of when they stood and what they draw on."""
        year, image = read_season(season), _image_file(chart)
        model = self._tipping_model()
        state = _state(model, year, round)
        _draw(image, "ratings", model, state.ratings)
        basis = "results and recent teams" if state.uses_teams else "results alone"
        since = f"The change is since {model.changes_since(state)}."
        notes = [f"Ratings {state.description}, from {basis}.", since]
        return Report(state.ratings, notes + _if_stale(model, year, round))

    def rating_history(
        self, seasons: Seasons | None = None, *, chart: FileName | None = None
    ) -> "pl.DataFrame":
        """Club ratings after every round of some seasons; by default, of the latest."""
        years, image = read_seasons(seasons), _image_file(chart)
        model = self._tipping_model()
        history = model.rating_history(years)
        _draw(image, "ratings", model, history)
        return history

    def outlook(
        self,
        season: Number | None = None,
        round: Number | None = None,
        *,
        gut_feel: FileName | None = None,
        simulations: int = SIMULATIONS,
        seed: int = 0,
        chart: FileName | None = None,
    ) -> "Outlook":
        """`ladder`, with the chances of each position and number of wins, and how they fared."""
        from brownlow_db.tipping.season.outlook import look_ahead
        from brownlow_db.tipping.views import read_ladders

        year, image = read_season(season), _image_file(chart)
        draws = _draws(simulations, seed)
        with self._reading() as db:
            model = read_model(self.path, db)
            state = _state(model, year, round)
            ladders = read_ladders(db, state.season)
        own = None
        if gut_feel:
            from brownlow_db.user_inputs.gut_feel import read_gut_feel

            clubs = state.ratings["club_key"].to_list()
            own = read_gut_feel(Path(gut_feel).expanduser(), clubs, state.season)
        outlook = look_ahead(model, state, ladders, *draws, gut_feel=own)
        if image:
            from brownlow_db.tipping.charts.ladder import ladder_chart

            charts.save(ladder_chart(outlook), image)
        return replace(outlook, notes=outlook.notes + _if_stale(model, year, round))

    def outlook_scores(
        self,
        seasons: Seasons | None = None,
        round: Number | None = None,
        *,
        simulations: int = SIMULATIONS,
        seed: int = 0,
    ) -> "pl.DataFrame":
        """How the chances after a round of each finished season fared; by default, pre-season."""
        from brownlow_db.tipping.season.outlook import score_outlooks
        from brownlow_db.tipping.views import read_ladders

        years, number, draws = read_seasons(seasons), read_round(round), _draws(simulations, seed)
        with self._reading() as db:
            model = read_model(self.path, db)
            ladders = {year: read_ladders(db, year) for year in model.held(years or model.seasons)}
        return score_outlooks(model, ladders, number, *draws)

    def _beside_tipsters(
        self, model: "TippingModel", tips: "pl.DataFrame"
    ) -> tuple["pl.DataFrame", list[str]]:
        from brownlow_db.tipping import views
        from brownlow_db.tipping.ratings.history import History
        from brownlow_db.tipping.ratings.rate import rate
        from brownlow_db.tipping.scores import score_tipsters

        with self._reading() as db:
            public = views.read_public_tips(db, tips["match_id"].to_list())
            if public.is_empty():
                return score_tipsters(public, tips, tips), []
            history, players = History(model.matches), views.read_players(db)
        last = rate(history, players, model.positions, before_teams_are_named=True).tips
        notes = [
            "Other tipsters' tips were made live. Ours, where a backtest, know the final teams and "
            "come from a model built later. `last_team` is a backtest with each club's last team, "
            "and is the fairer comparison."
        ]
        if early := public["is_early"].sum():
            notes.append(
                f"{early:,} of their tips are not scored, being over a week older than their "
                "match. `brownlow-db sync` fetches Squiggle's last ones."
            )
        return score_tipsters(public.filter(is_early=0), tips, last), notes

    def _tipping_model(self) -> "TippingModel":
        with self._reading() as db:
            return read_model(self.path, db)


def read_model(path: Path, db: sqlite3.Connection) -> "TippingModel":
    from brownlow_db.results.ratings import current_ratings
    from brownlow_db.tipping import views
    from brownlow_db.tipping.model import TippingModel

    matches = views.read_matches(db)
    if not matches["result"].count():
        raise BrownlowError(
            "The warehouse has no results to rate clubs on. Run `brownlow-db sync`, "
            "or import a table of results."
        )
    return TippingModel(
        matches,
        current_ratings(path, db),
        views.read_frozen_tips(db),
        views.read_bookmakers(db),
        views.read_clubs(db),
        views.read_positions(db),
        Clock().now().date(),
    )


def _if_stale(
    model: "TippingModel", season: int | None = None, round: Number | None = None
) -> list[str]:
    """A note for whoever asked for the latest."""
    is_latest = round is None and season in (None, model.season)
    return [_OUT_OF_DATE] if is_latest and model.is_out_of_date else []


def _state(model: "TippingModel", season: int | None, round: Number | None) -> "RoundState":
    number = _read_round(model, model.held(season), round)
    return model.state(season, max(number.values()) if isinstance(number, dict) else number)


def _read_round(
    model: "TippingModel", seasons: list[int], round: Number | None
) -> int | dict[int, int] | None:
    """A round's number; or for a final's name, its number in each of the seasons that has it."""
    with suppress(UsageError):
        return read_round(round)
    from brownlow_db.warehouse.lookup import round_called

    numbers = {}
    for season in seasons:
        names = model.matches.filter(season=season, is_final=1)["round", "round_name"].rows()
        with suppress(UsageError):
            numbers[season] = round_called(str(round), names)
    if not numbers:
        raise UsageError(
            f"The fixture of {describe_seasons(seasons)} has no round {str(round)[:40]!r}. "
            "Give its number, or a final such as GF once its clubs are known, or another season."
        )
    return numbers


def _draws(simulations: int, seed: int) -> tuple[int, int]:
    return (
        read_whole_number("simulations", simulations, 1, MOST_SIMULATIONS),
        read_whole_number("seed", seed, 0),
    )


def _image_file(chart: FileName | None) -> Path | None:
    """A name that is no image's is refused before any slow work."""
    if not chart:
        return None
    charts.image_format_of(path := Path(chart).expanduser())
    return path


def _draw(image: Path | None, kind: str, model: "TippingModel", rows: "pl.DataFrame") -> None:
    """Draw the last season of the rows."""
    if image:
        from brownlow_db.tipping.charts import CHARTS

        charts.save(CHARTS[kind](model, max(rows["season"], default=model.season)), image)
