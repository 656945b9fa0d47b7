"""The site's figures as CSV and JSON, each with a key to its columns."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polars as pl

from brownlow_db.clock import timestamp
from brownlow_db.publishing.frames import write_csv
from brownlow_db.publishing.site import wording
from brownlow_db.publishing.site.content import Content
from brownlow_db.results.stored_forecasts import STORED_DECIMALS

# A download has only the columns that are explained here.
_ANYWHERE = {
    "season": "The season's year",
    "updated": "When this file was written, in UTC",
    "credit": "How to credit these figures",
    "round": "The AFL's round number. Opening Round is 0, and finals carry on the count",
    "date": "The day of the match",
    "match_id": "The match's id",
    "player_id": "The player's id, which is in the address of his page",
    "player": "The player's name",
    "club": "The club's name",
    "club_key": "The club's key, which is in the address of its page",
    "is_backtest": "1 if the model was run after the event; 0 if this was recorded beforehand",
}
_VOTES = {
    "expected_votes": "Expected votes in the matches that have statistics",
    "low": "The bottom of their 90% range",
    "high": "The top of their 90% range",
    "projected_votes": "Expected votes over the whole season, as on the pages",
    "projected_low": "The bottom of the 90% range for the whole season",
    "projected_high": "The top of the 90% range for the whole season",
    "votes_321": "Votes if the three likeliest players of each match poll 3, 2 and 1",
    "votes_blend": "Halfway between expected_votes and votes_321",
    "votes_half": "Expected votes, rounded to half votes in each match",
    "votes_read": "Votes read so far on count night",
    "actual_votes": "Votes polled, once they are published",
    "forecast_at": "When the forecast was made or last confirmed, in UTC",
}
_PLAYERS = _VOTES | {
    "rank": "His place in the forecast, by projected_votes; empty below half a vote",
    "place": "His finishing place, if he polled",
    "eligible": "0 if he is known to be suspended",
    "games": "His matches that have statistics",
    "win": "His chance of winning or sharing the medal",
    **{f"top{n}": f"His chance of the top {n}, ties included" for n in (3, 5, 10, 20)},
    "club_leader": "His chance of polling most at his club, ties included",
}
_MATCHES = _VOTES | {
    "opponent": "The other club",
    **{f"p{n}": f"His chance of the {n}" for n in (1, 2, 3)},
    "expected_votes": "His expected votes in the match",
    "is_read": "1 if the match's votes have been read on count night",
    "reason": "What stood out in his match",
}
_CLUBS = _VOTES | {
    "leader": "The player likeliest to poll most at the club",
    "leader_chance": "His chance of that",
}
_ROUNDS = _VOTES | {
    "round_votes": "His expected votes in the round",
    "expected_votes": "His running total of expected votes. The other tallies run too",
    "lead": "His chance of leading after the round",
    "projected": "1 if the round has a match that is estimated from form",
}
_TIPS = {
    "round_name": "The round's or the final's name",
    "venue": "The ground",
    "home": "The home club",
    "away": "The away club",
    "tip": "The club tipped",
    "p_home": "The home club's chance, with a draw counting half",
    "margin": "The tipped margin: home points less away points",
    "home_advantage": "The part of that margin that comes from travel and the ground",
    "teams": "Whose players were weighed: the named teams, each club's last team, or none",
    "result": "The real margin",
    "correct": "1 if the tip was right or the match drawn",
    "bookmaker_p_home": "The bookmakers' chance for the home club",
    "bookmaker_margin": "The bookmakers' margin",
    "made_at": "When the tip was recorded, in UTC",
}
_RATINGS = {
    "rank": "The club's place by rating",
    "round": "The round just played; -1 before the season",
    "rating": "The club's rating, where 1500 is average",
    "change": "The change since the round before, or over the summer",
    "uncertainty": "The standard deviation of the rating",
    "elo": "An Elo rating from margins",
    "shots_elo": "An Elo rating from scoring shots",
}
_LADDER = {
    "position": "The club's place on the ladder",
    **{name: f"Matches {name}" for name in ("played", "won", "drawn", "lost")},
    "points_for": "Points scored",
    "points_against": "Points conceded",
    "points": "Premiership points",
    "percentage": "Points scored for every 100 conceded",
    "expected_wins": "Projected wins over the whole season",
    "expected_position": "Its average finishing place in the simulations",
    "finals": "Its chance of the finals",
    "top4": "Its chance of the top four",
    "premiership": "Its chance of the premiership",
}
_COUNT_RECORD = {
    "favourite": "The forecast's favourite",
    "medallist": "The winner",
    "favourite_won": "1 if the favourite won or shared the medal",
    "matches": "Matches scored",
    "picked_3": "The share of them in which the likeliest player got the 3",
    "disposals_picked_3": "The same for the player with most disposals",
    "coaches_picked_3": "The same for the player with most coaches' votes",
    "top10_overlap": "How many of the forecast's top ten finished there",
    "total_rmse": "The root mean square error of its 30 leaders' totals",
    "coverage": "The share of those totals that fell in the 90% range",
    "log_loss": "The log loss of the chances of the 3",
}
_SCORES = {
    "matches": "Matches scored",
    "tip_rate": "The share tipped right, with a draw counting as right",
    "brier": "The mean squared error of the chances",
    "log_loss": "The log loss of the chances",
    "margin_error": "The mean miss of the margin, in points",
}
_TIP_RECORD = _SCORES | {
    "right": "Matches tipped right",
    "home_tip_rate": "The share right by always tipping the home side",
    **{f"bookmaker_{name}": f"The bookmakers' {name}" for name in _SCORES},
    "brier_gap": "Our brier less the bookmakers', on the same matches",
}


class Download(NamedTuple):
    name: str
    title: str
    season: int
    rows: pl.DataFrame
    meanings: dict[str, str]


def credit_line(content: Content) -> str:
    day = wording.local(content.made_at).date().isoformat()
    return f"Source: brownlow-db, {wording.day_of_year(day, year=True)}"


def write_downloads(content: Content, folder: Path) -> list[Download]:
    folder.mkdir()
    downloads = [one for one in _downloads(content) if one.rows.height]
    updated, credit = timestamp(content.made_at), credit_line(content)
    for name, title, season, rows, own in downloads:
        meanings = _ANYWHERE | own
        rows = rows.select(column for column in rows.columns if column in meanings).with_columns(
            pl.selectors.float().cast(pl.Float64).round(STORED_DECIMALS).fill_nan(None),
            season="season" if "season" in rows.columns else pl.lit(season),
            updated=pl.lit(updated),
            credit=pl.lit(credit),
        )
        write_csv(rows, folder / f"{name}.csv")
        rows.write_json(folder / f"{name}.json")
        key = [
            f"{name}.csv and {name}.json: {title}",
            f"Season {season}. Updated {wording.day_and_time(content.made_at)}.",
            f'Credit it as "{credit}".',
            "\nChances and shares run from 0 to 1. An empty cell is unknown.\n",
            *(f"{column}: {meanings[column]}" for column in rows.columns),
            "\nThe figures behind it are the work of:",
            *content.facts.credits,
        ]
        (folder / f"{name}.txt").write_text("\n".join(key) + "\n", "utf-8-sig")
    return downloads


def _downloads(content: Content) -> Iterator[Download]:
    if brownlow := content.brownlow:
        made = {
            "is_backtest": pl.lit(int(brownlow.is_backtest)),
            "forecast_at": pl.lit(timestamp(brownlow.frozen_at or content.made_at)),
        }
        for name, by, rows, meanings in (
            ("players", "player", brownlow.table, _PLAYERS),
            ("matches", "match", brownlow.forecast.matches, _MATCHES),
            ("clubs", "club", brownlow.club_table, _CLUBS),
            ("rounds", "round", brownlow.forecast.rounds, _ROUNDS),
        ):
            title = f"Brownlow {brownlow.word} by {by}"
            yield Download(name, title, content.facts.season, rows.with_columns(**made), meanings)
    football, record = content.facts.football, content.record
    season = football.season
    yield Download("tips", f"Tips for {season}", season, football.season_tips, _TIPS)
    ratings = football.model.rating_history(season)
    yield Download("ratings", "Club ratings by round", season, ratings, _RATINGS)
    if football.outlook:
        yield Download("ladder", "Ladder and chances", season, football.outlook.table, _LADDER)
    title = "The Brownlow forecast's record"
    yield Download("brownlow-record", title, content.facts.season, record.counts, _COUNT_RECORD)
    yield Download("tips-record", "The tips' record", season, record.tips_by_season, _TIP_RECORD)
