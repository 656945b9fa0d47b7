"""Who polls above and below a model, and whether that changes after a suspension."""

import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.insights import drawings
from brownlow_db.forecast.insights.study import Insight, Study
from brownlow_db.forecast.scoring import with_actual
from brownlow_db.seasons import describe_seasons

_MEAN = pl.col("p1") + 2 * pl.col("p2") + 3 * pl.col("p3")
_SD = (pl.col("p1") + 4 * pl.col("p2") + 9 * pl.col("p3") - _MEAN**2).sum().sqrt()
_EXPECTED, _ACTUAL = pl.col("expected_votes").sum(), pl.col("actual_votes").sum()
_TOTALS = {"games": pl.len(), "expected_votes": _EXPECTED, "actual_votes": _ACTUAL}
_SURPLUS = _ACTUAL - _EXPECTED


def players(study: Study) -> Insight:
    years = study.testable(usual=3)
    table = (
        _forecasts(study, years)
        .group_by("player_id")
        .agg(pl.col("player", "club").last(), **_TOTALS, surplus=_SURPLUS, z=_SURPLUS / _SD)
        .sort("surplus", "player_id", descending=True)
    )
    return Insight(
        f"Polling against the {study.recipe().model} model, {describe_seasons(years)}",
        "`surplus` is votes above the forecast made before each count, and `z` is that in standard"
        " deviations. Among hundreds of players, several pass 2.5 by luck.",
        table,
        drawings.bars("player", ["surplus"], "Votes above the model", both_ends=True),
    )


def suspensions(study: Study) -> Insight:
    if study.reports is not None:
        reported, notes = study.reports, []
    else:
        reported, unclear = _infer_reports(study)
        notes = [
            "The warehouse knows who was ineligible but not when, so a suspension is taken to be"
            f" the one spell that he missed. {unclear} with several spells or none are left out;"
            " --suspensions FILE can date them."
        ]
    if reported.is_empty():
        raise BrownlowError(
            "No suspension in these seasons can be dated. Give --suspensions a file of season,"
            " player and the round in which he was reported."
        )
    years = reported["season"].unique().sort().to_list()
    games = _forecasts(study, years).join(reported, ["season", "player_id"], maintain_order="left")
    day, columns = pl.col("date"), dict[str, pl.Expr]()
    # Umpires may mark down the match of the report itself, which is another question.
    for side, within in (("before", day < pl.col("reported")), ("after", day > pl.col("reported"))):
        expected = pl.col("expected_votes").filter(within).sum()
        actual = pl.col("actual_votes").filter(within).sum()
        columns |= {f"games_{side}": within.sum(), f"expected_{side}": expected}
        columns |= {f"actual_{side}": actual, f"surplus_{side}": actual - expected}
        total = games.filter(within).select(**_TOTALS, sd=_SD).row(0, named=True)
        notes.append(
            f"{side.capitalize()}: {total['actual_votes']} votes in {total['games']} games, against"
            f" {total['expected_votes']:.1f} ± {total['sd']:.1f} expected."
        )
    who = pl.col("player", "club", "reported").last()
    table = games.group_by("season", "player_id").agg(who, **columns)
    return Insight(
        f"Polling around a suspension, {describe_seasons(years)}",
        f"Votes against the {study.recipe().model} model, before and after the match in which he"
        " was reported. Lists of the ineligible favour those who polled well.",
        table.sort("surplus_after", "season", "player_id", descending=True),
        drawings.bars(
            "player", ["surplus_before", "surplus_after"], "Votes above the model", both_ends=True
        ),
        notes,
    )


def _forecasts(study: Study, years: list[int]) -> pl.DataFrame:
    seasons = []
    for year in years:
        study.progress(f"{year}: {study.recipe().model}")
        forecast = study.predict(study.held, year, study.recipe(), None).matches
        seasons.append(with_actual(forecast, study.held.inputs(year)))
    return pl.concat(seasons).drop_nulls("actual_votes")


def _infer_reports(study: Study) -> tuple[pl.DataFrame, int]:
    """The last match before an ineligible player's only absence, and how many had no such match."""
    barred = {year: study.held.ineligible(year) for year in study.testable(len(study.held.counted))}
    # Each season costs a model, so only the latest are taken unless more are asked for.
    years = [year for year in barred if barred[year]][0 if study.seasons else -5 :]
    found = [last_before_only_absence(study.held.inputs(year), barred[year]) for year in years]
    reported = pl.concat(found) if found else pl.DataFrame()
    return reported, sum(len(barred[year]) for year in years) - len(reported)


def last_before_only_absence(games: pl.DataFrame, player_ids: set[int]) -> pl.DataFrame:
    club_match = pl.col("date").rank("dense").over("club_key")
    return (
        games.select("season", "player_id", "date", "club_key", number=club_match)
        .with_columns(last=pl.col("number").max().over("club_key"))
        .filter(pl.col("player_id").is_in(player_ids))
        .with_columns(next=pl.col("number").shift(-1).over("player_id"))
        .filter(pl.col("next").fill_null(pl.col("last") + 1) > pl.col("number") + 1)
        .filter(pl.len().over("player_id") == 1)
        .select("season", "player_id", reported="date")
    )
