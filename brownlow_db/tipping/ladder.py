"""The real ladder after any round."""

import polars as pl

POINTS_FOR_A_WIN = 4
POINTS_FOR_A_DRAW = 2

# With an odd number of clubs and byes each week, these were ranked by points per match.
RANKED_BY_MATCH_RATIO = range(1991, 1995)
# Season: the club, the first round's ladder to show it, and its place.
RELEGATIONS = {2013: ("essendon", 23, 9)}
# Lists of results leave these out, although both clubs took two points.
_CANCELLED = {2015: {"round": 14, "home_key": "adelaide", "away_key": "geelong"}}


def season_fixture(matches: pl.DataFrame, season: int) -> pl.DataFrame:
    """A season's home-and-away matches, with any that are known to have been cancelled."""
    fixture = matches.filter(season=season, is_final=0)
    going_ahead = fixture.filter(pl.col("status") != "cancelled")
    competing = [*going_ahead["home_key"], *going_ahead["away_key"]]
    fixture = fixture.filter(
        pl.col("home_key").is_in(competing), pl.col("away_key").is_in(competing)
    )
    if cancelled := _CANCELLED.get(season):
        clubs = [cancelled["home_key"], cancelled["away_key"]]
        listed = fixture.filter(
            pl.col("home_key").is_in(clubs),
            pl.col("away_key").is_in(clubs),
            (pl.col("round") == cancelled["round"]) | (pl.col("status") == "cancelled"),
        )
        in_round = fixture.filter(round=cancelled["round"])
        busy = {*in_round["home_key"], *in_round["away_key"]} & {*clubs}
        if listed.is_empty() and in_round.height and not busy and {*clubs} <= {*competing}:
            row = cancelled | {"season": season, "stage": cancelled["round"], "status": "cancelled"}
            fixture = pl.concat([fixture, pl.DataFrame([row])], how="diagonal")
    return fixture


def is_decided(after_round: int) -> pl.Expr:
    """Whether a match had given its points by the end of a round."""
    unplayed = pl.col("result").is_null() & (pl.col("status") != "cancelled")
    return (pl.col("stage") <= after_round) & ~unplayed


def relegation(season: int, after_round: int) -> tuple[str, int] | None:
    club, first_round, place = RELEGATIONS.get(season, ("", 0, 0))
    return (club, place) if club and after_round >= first_round else None


def ladder(fixture: pl.DataFrame, season: int, after_round: int) -> pl.DataFrame:
    """The ladder as it stood, so a postponed match counts from the round in which it was played."""
    sides = pl.concat(
        fixture.select(
            club_key=f"{own}_key",
            decided=is_decided(after_round),
            scored=pl.when(is_decided(after_round), status="played").then(f"{own}_score"),
            conceded=pl.when(is_decided(after_round), status="played").then(f"{other}_score"),
        )
        for own, other in (("home", "away"), ("away", "home"))
    )
    margin = pl.col("scored") - pl.col("conceded")
    won, lost, decided = (margin > 0).sum(), (margin < 0).sum(), pl.col("decided").sum()
    points = POINTS_FOR_A_WIN * won + POINTS_FOR_A_DRAW * (decided - won - lost)
    table = sides.group_by("club_key").agg(
        played=margin.count().cast(int),
        won=won.cast(int),
        drawn=(margin == 0).sum().cast(int),
        lost=lost.cast(int),
        points_for=pl.col("scored").sum(),
        points_against=pl.col("conceded").sum(),
        percentage=(100 * pl.col("scored").sum() / pl.col("conceded").sum()).fill_nan(None),
        points=points.cast(int),
        merit=(points / decided).fill_nan(0) if season in RANKED_BY_MATCH_RATIO else points,
    )
    table = table.sort(
        ["merit", "percentage", "points_for", "club_key"],
        descending=[True, True, True, False],
        nulls_last=True,
    ).drop("merit")
    order = table["club_key"].to_list()
    if (ruling := relegation(season, after_round)) and ruling[0] in order[: ruling[1]]:
        order.remove(ruling[0])
        order.insert(ruling[1] - 1, ruling[0])
    places = pl.DataFrame({"position": range(1, len(order) + 1), "club_key": order})
    return places.join(table, on="club_key", maintain_order="left")
