"""How far the site's facts reach and what its forecast lacks, in a fan's words."""

from collections.abc import Iterator

import polars as pl

from brownlow_db.forecast.features.seasons import NotYetPossible, Seasons, TooLittleHistory
from brownlow_db.forecast.forecast import Forecast
from brownlow_db.publishing.site.brownlow import Brownlow
from brownlow_db.publishing.site.football import Football
from brownlow_db.publishing.site.queries import Row
from brownlow_db.publishing.site.wording import count_of, day_of_year, round_name, short_day

# A column that stands for each kind of figure that a match may lack.
_LATE_FIGURES = {"coaches_votes": "coaches' votes", "rating_points": "detailed statistics"}


def freshness(brownlow: Brownlow | None, football: Football) -> Iterator[str]:
    """The sentences at the top of every page."""
    played = [match for match in football.results if match["status"] == "played"]
    has_statistics = brownlow.games_in if brownlow else {}
    known = [match for match in played if match["match_id"] in has_statistics]
    if not known:
        yield f"Results to {_reach(played, football)}."
    elif _reach(known, football) == _reach(played, football):
        yield f"Statistics to {_reach(known, football)}."
    else:
        yield f"Statistics to {_reach(known, football)}, results to {_reach(played, football)}."
    if not brownlow:
        return
    forecast = brownlow.forecast
    if brownlow.frozen_at:
        yield f"The forecast is as it stood on {short_day(brownlow.frozen_at)}, before the count."
    elif brownlow.is_backtest:
        yield "The Brownlow figures are a backtest, made after the count."
    elif brownlow.is_counting:
        yield f"The votes of {count_of(forecast.matches_read, 'match')} have been read."
    if not brownlow.is_counted:
        usual = [match for match in football.matches if not match["is_final"]]
        rest = [match["status"] for match in usual if match["match_id"] not in has_statistics]
        parts = [
            f"{count_of(rest.count(status), 'match')} {words}"
            for status, words in (("played", "played without statistics"), ("scheduled", "to come"))
            if status in rest
        ]
        if parts:
            yield f"Votes are estimated from form for {' and '.join(parts)}."


def _reach(played: list[Row], football: Football) -> str:
    """Such as `Round 11 (24 May)`. `played` is in order of date."""
    season, date = played[-1]["season"], played[-1]["date"]
    numbers = [one["round"] for one in played if one["season"] == season]
    number = max((one for one in numbers if one is not None), default=None)
    day = day_of_year(date, season != football.site_season) if date else str(season)
    if number is None:
        return day
    fixture = [one for one in football.results if (one["season"], one["round"]) == (season, number)]
    held = numbers.count(number)
    part = f", {held} of {len(fixture)} matches" if held < len(fixture) else ""
    name = football.name_of(fixture)
    return f"{'' if name[-1].isdigit() else 'the '}{name} ({day}{part})"


def why_no_forecast(season: int, lack: NotYetPossible) -> str:
    """The error's own words are for the publisher, as they name commands."""
    if isinstance(lack, TooLittleHistory):
        return f"Too little history to forecast {season}: it learns from earlier counts."
    return f"It needs the players' statistics of {season}."


def forecast_caveats(forecast: Forecast, held: Seasons, is_frozen: bool) -> Iterator[str]:
    """What bears on the totals and chances."""
    season = forecast.season
    last_counted = max(held.training_seasons(season))
    inputs, before = held.inputs(season), held.inputs(last_counted)
    if (rules_changed := inputs["voting_era"][0]) > last_counted:
        yield f"Voting rules changed in {rules_changed}, and the model learnt from older counts."
    if is_frozen:
        if forecast.matches_left:
            yield (
                f"This forecast had the statistics of {count_of(forecast.matches_played, 'match')}"
                f", and estimated the other {forecast.matches_left} from form."
            )
        return
    if forecast.stage != "review" and not held.ineligible(season):
        yield "No suspensions are known, so all count as eligible."
    if forecast.stage == "season" and (short := held.matches_missing(season)):
        last = forecast.rounds["round"].drop_nulls().to_list()
        yield (
            f"Totals and chances stop at {round_name(max(last)) if last else 'the fixture held'}, "
            f"{count_of(short, 'match')} a club short of last season."
        )
    gaps = []
    for column, words in _LATE_FIGURES.items():
        if column in before.columns and before[column].count():
            has_it = pl.col(column).is_not_null() if column in inputs.columns else pl.lit(False)
            if lacking := forecast.matches_played - inputs.filter(has_it)["match_id"].n_unique():
                gaps.append(f"{words} for {count_of(lacking, 'match')}")
    if gaps:
        yield f"The forecast lacks {' and '.join(gaps)}."
