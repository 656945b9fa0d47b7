"""A season's raw inputs: a row per player in a home-and-away match. Unknown is null."""

from collections.abc import Callable, Collection

import polars as pl

from brownlow_db.errors import BrownlowError
from brownlow_db.forecast.features.columns import COLUMNS, IDS
from brownlow_db.forecast.features.leakage import sign_of_votes, without_disguised_votes

# Fantasy points follow from AFL Tables' figures, so they need no source of their own.
_FANTASY_POINTS = {
    "kicks": 3,
    "handballs": 2,
    "marks": 3,
    "tackles": 4,
    "goals": 6,
    "behinds": 1,
    "hitouts": 1,
    "free_kicks_for": 1,
    "free_kicks_against": -3,
}
BETWEEN_UMPIRES = "; "
_CLOSE_MARGIN = 12
_MOST_TRAITS = 30

KEY_TYPES = {
    **dict.fromkeys(("match_id", "season", "round", "player_id"), pl.Int64),
    **dict.fromkeys(("date", "player", "club", "club_key", "opponent", "position"), pl.String),
}


def join_inputs(frame: Callable[[str], pl.DataFrame]) -> tuple[pl.DataFrame, list[str]]:
    """One season's players, sorted by date and match, and notes of any input left out.

    `frame` gives its frames by their names in `views.QUERIES`. Only whole sets of votes are kept.
    """
    games = frame("games").filter(
        pl.col("club_key").n_unique().over("match_id") == 2, pl.len().over("match_id") > 3
    )
    if games.is_empty():
        return games, []
    votes = pl.col("brownlow_votes")
    counted = pl.all_horizontal((votes == given).sum().over("match_id") == 1 for given in (1, 2, 3))
    games = games.with_columns(
        brownlow_votes=pl.when(counted).then(votes.fill_null(0)),
        afl_fantasy_score=pl.sum_horizontal(
            (pl.col(name) * points for name, points in _FANTASY_POINTS.items()), ignore_nulls=False
        ),
    )
    games = games.join(frame("people"), on="player_id", how="left")
    games = _with_attributes(games, frame("attributes"))
    games, notes = without_disguised_votes(_with_opinions(games, frame("opinions")))
    if outlets := [name for name in games.columns if name.startswith("media:")]:
        games = games.with_columns(media=pl.mean_horizontal(outlets))
    if len(quarters := frame("quarters")):
        leads = pl.col(COLUMNS["quarters"]) * (2 * pl.col("is_home") - 1)
        games = games.join(quarters, on="match_id", how="left").with_columns(leads)
    games = _with_scoring(games, frame("scores"))
    if len(umpires := frame("umpires")):
        panel = pl.col("umpires").sort().str.join(BETWEEN_UMPIRES)
        games = games.join(umpires.group_by("match_id").agg(panel), on="match_id", how="left")
    known = [column.name for column in games if column.null_count() < len(column)]
    always = dict.fromkeys([*(key for key in KEY_TYPES if key != "position"), "brownlow_votes"])
    return games.select(*(always | dict.fromkeys(known))).sort("date", *IDS), notes


def with_own_figures(
    games: pl.DataFrame, figures: pl.DataFrame, tables: Collection[str]
) -> pl.DataFrame:
    """One season's inputs, with a column `own:TABLE.FIGURE` for each figure of these tables."""
    wanted = figures.filter(pl.col("table_name").is_in(list(tables))).sort("table_name", "figure")
    for (table, figure), rows in wanted.group_by("table_name", "figure", maintain_order=True):
        name = f"own:{table}.{figure}"
        values = rows.select(*IDS, pl.col("value").alias(name))
        games = games.join(values, IDS, how="left", maintain_order="left")
        if sign := sign_of_votes(games, name):
            raise BrownlowError(
                f"{figure!r} in {table} looks like the umpires' votes: in {games['season'][0]} "
                f"{sign}. A forecast must not see those. Take the file back with `import --undo`, "
                "and import it without that column."
            )
    return games


def _with_attributes(games: pl.DataFrame, attributes: pl.DataFrame) -> pl.DataFrame:
    """Captains and traits. Such lists name those who are so; in a listed season, others are not."""
    values: dict[str, dict[int, float]] = {}
    for row in attributes.iter_rows(named=True):
        is_text = row["text"] is not None
        name = f"{row['attribute']}={row['text'].lower()}" if is_text else row["attribute"]
        values.setdefault(name, {})[row["player_id"]] = 1.0 if is_text else row["number"]
    commonest = sorted(values, key=lambda name: (name != "captain", -len(values[name])))
    games = games.with_columns(
        pl.col("player_id")
        .replace_strict(
            values[name],
            default=0.0 if set(values[name].values()) <= {0, 1} else None,
            return_dtype=pl.Float32,
        )
        .alias(name)
        for name in commonest[: _MOST_TRAITS + 1]
    )
    if "captain" not in values:
        return games
    has_captain = pl.col("captain").max().over("club_key") > 0
    return games.with_columns(captain=pl.when(has_captain).then("captain"))


def _with_opinions(games: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """Each outlet's opinion from 0 to 1, and medals."""
    if mentions.is_empty():
        return games
    votes = pl.col("votes").cast(pl.Float32)
    mentions = mentions.with_columns(
        praise=pl.coalesce(
            (votes / votes.max().over("match_id", "award")).fill_nan(0),
            pl.col("rank").cast(pl.Float32) ** -0.5,
            1.0,
        ).cast(pl.Float32)
    )
    outlets = mentions.filter(award_kind="media").partition_by("award", as_dict=True)
    for (award,), named in sorted(outlets.items()):
        whole = pl.col("match_id").is_in(named.filter(complete=1)["match_id"].to_list())
        games = games.join(named.select(*IDS, "praise"), IDS, how="left")
        games = games.with_columns(pl.coalesce("praise", pl.when(whole).then(0.0)))
        games = games.rename({"praise": f"media:{award}"})
    medals = mentions.filter(award_kind="medal").select(*IDS, medal=1.0).unique()
    if medals.is_empty():
        return games
    games = games.join(medals, IDS, how="left")
    return games.with_columns(pl.col("medal").fill_null(0).cast(pl.Float32))


def _with_scoring(games: pl.DataFrame, events: pl.DataFrame) -> pl.DataFrame:
    """When each player kicked his goals, for matches whose every score is known."""
    if events.is_empty():
        return games
    points = pl.col("side") * (1 + 5 * pl.col("goal"))
    lead_before = (points.cum_sum().over("match_id") - points) * pl.col("side")
    late = pl.col("period") >= 4
    close = lead_before.abs() <= _CLOSE_MARGIN
    goals = (
        events.with_columns(late_goals=late, close_goals=close, deciding_goals=late & close)
        .filter(goal=1)
        .group_by(IDS)
        .agg(pl.col(COLUMNS["scoring"]).sum().cast(pl.Float32))
    )
    has_events = pl.col("match_id").is_in(events["match_id"].unique().to_list())
    return games.join(goals, IDS, how="left").with_columns(
        pl.when(has_events).then(pl.col(COLUMNS["scoring"]).fill_null(0))
    )
