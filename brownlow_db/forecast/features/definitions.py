"""Every feature, defined once. None of these reads an umpire's vote; `polling` has those.

A feature is null where its input is unknown, and absent from a season that lacks the input.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import polars as pl

from brownlow_db.forecast.features.columns import COLUMNS, input_of


class Feature(NamedTuple):
    name: str
    input: str
    # The heading under which `explain` counts it.
    factor: str


_FACTORS = {
    "coaches": ("coaches_votes",),
    "media": ("media", "medal"),
    "goals": (
        *("goals", "behinds", "shots_at_goal", "marks_inside_fifty", "goal_assists"),
        *("score_involvements", *COLUMNS["scoring"]),
    ),
    "possessions": (
        *("disposals", "kicks", "handballs", "marks", "uncontested_possessions", "bounces"),
        *("effective_disposals", "metres_gained", "inside_fifties", "score_launches"),
    ),
    "contests": (
        *("contested_possessions", "clearances", "centre_clearances", "ground_ball_gets"),
        *("contested_marks", "tackles", "tackles_inside_fifty", "pressure_acts"),
        *("free_kicks_for", "hitouts", "hitouts_to_advantage"),
    ),
    "ratings": ("supercoach_score", "rating_points", "afl_fantasy_score"),
    "result": ("margin", "is_home", *COLUMNS["quarters"]),
    "role": ("position", "height_cm", "age", "captain", "trait"),
    "own": ("own",),
}
_FACTOR_OF = {column: factor for factor, columns in _FACTORS.items() for column in columns}

MATCH_FIGURES = (
    *(column for name in ("statistics", "supercoach", "extended") for column in COLUMNS[name]),
    "coaches_votes",
)
# The figures by which people rank a match's players.
_HEADLINES = (
    *("disposals", "goals", "contested_possessions", "clearances", "afl_fantasy_score"),
    *("supercoach_score", "rating_points", "score_involvements", "coaches_votes"),
)
# Over a season, these tell a midfielder from a ruck, a forward and a defender.
_ROLE_FIGURES = ("hitouts", "marks_inside_fifty", "rebounds", "one_percenters", "tackles")
_POSITIONS = {
    "midfield": ("C", "R", "RR"),
    "ruck": ("RK",),
    "key_forward": ("FF", "CHF"),
    "back": ("FB", "CHB", "BPL", "BPR", "HBFL", "HBFR"),
    "bench": ("INT", "SUB"),
}
_TEAM = ("match_id", "club_key")
# Form starts from this many ordinary games, so that one big game does not make a star.
_FORM_PRIOR_GAMES = 3

Columns = tuple[str, ...]
Definition = tuple[Feature, pl.Expr]
Definer = Callable[[Columns], Iterator[Definition]]


def add_features(season: pl.DataFrame) -> tuple[pl.DataFrame, list[Feature]]:
    """One season's inputs with their features."""
    features: list[Feature] = []
    for define in (_within_match, _result, _opinions, _person, _form, _own):
        defined = _defined(define, tuple(season.columns))
        season = season.with_columns(defined.values())
        features += defined
    return season, features


@cache
def _defined(define: Definer, columns: Columns) -> dict[Feature, pl.Expr]:
    """Cached, as most seasons have the same columns and expressions are slow to build."""
    return {one: value.cast(pl.Float32).alias(one.name) for one, value in define(columns)}


def factor_of(column: str) -> str:
    return _FACTOR_OF.get(column.partition(":")[0], "other")


def _feature(name: str, column: str, value: pl.Expr, factor: str | None = None) -> Definition:
    return Feature(name, input_of(column), factor or factor_of(column)), value


def _within_match(columns: Columns) -> Iterator[Definition]:
    for name in (name for name in MATCH_FIGURES if name in columns):
        # A figure known for only a few players cannot be set against the match.
        figure = pl.when(pl.col(name).is_not_null().mean().over("match_id") > 0.5).then(name)
        spread = pl.col(name).std().over("match_id").clip(0.1)
        z = (figure - pl.col(name).mean().over("match_id")) / spread
        yield _feature(f"{name}_z", name, z)
        if name in _HEADLINES:
            for label, group in (("match", ("match_id",)), ("team", _TEAM)):
                rank = pl.when(figure.is_not_null()).then(
                    pl.col(name).rank(descending=True).over(group)
                )
                yield _feature(f"{name}_{label}_rank", name, rank.log())
    for name, bar, unit in (
        *(("goals", 0, 1), ("goals", 1, 1), ("goals", 3, 1)),
        *(("disposals", 20, 5), ("disposals", 30, 5), ("hitouts", 25, 10)),
    ):
        if name in columns:
            yield _feature(f"{name}_over_{bar}", name, (pl.col(name) - bar).clip(0) / unit)
    for name in (name for name in COLUMNS["scoring"] if name in columns):
        yield _feature(name, name, pl.col(name))


def _result(columns: Columns) -> Iterator[Definition]:
    margin = pl.col("margin")
    yield _feature("won", "margin", margin.sign())
    yield _feature("margin_eased", "margin", (margin / 40).tanh())
    yield _feature("margin_size", "margin", (margin / 40).tanh().abs())
    yield _feature("margin_close", "margin", (margin / 12).tanh())
    yield _feature("margin_wide", "margin", (margin / 40).clip(-3, 3))
    for name in (name for name in COLUMNS["quarters"] if name in columns):
        yield _feature(f"{name}_eased", name, (pl.col(name) / 25).tanh())
    club_form = 3 * (margin / 40).tanh().mean().over("club_key")
    yield _feature("club_form", "margin", club_form, "form")
    yield _feature("is_home", "is_home", pl.col("is_home"))


def _opinions(columns: Columns) -> Iterator[Definition]:
    if "coaches_votes" in columns:
        coaches = pl.col("coaches_votes")
        yield _feature("coaches_any", "coaches_votes", coaches > 0)
        yield _feature("coaches_ten", "coaches_votes", coaches == 10)
        yield _feature("coaches_root", "coaches_votes", coaches.clip(0).sqrt())
    for name in (name for name in columns if input_of(name) in ("media", "medals")):
        yield _feature(name, name, pl.col(name))


def _person(columns: Columns) -> Iterator[Definition]:
    if "position" in columns:
        for role, places in _POSITIONS.items():
            yield _feature(f"named_{role}", "position", pl.col("position").is_in(places))
    if "height_cm" in columns:
        yield _feature("height", "height_cm", (pl.col("height_cm") - 188) / 7)
    if "age" in columns:
        yield _feature("maturity", "age", (pl.col("age") - 25) / 4)
    for name in (name for name in columns if input_of(name) in ("captaincy", "traits")):
        yield _feature(name, name, pl.col(name))


def _form(columns: Columns) -> Iterator[Definition]:
    """His other matches of the season, all of which are known before the count."""
    for name in (*_HEADLINES, *_ROLE_FIGURES):
        if name not in columns:
            continue
        z = pl.col(f"{name}_z")
        elsewhere = z.sum().over("player_id") - z.fill_null(0)
        games = z.count().over("player_id") - z.is_not_null().cast(pl.Int32)
        form = pl.when(z.count() > 0).then(elsewhere / (games + _FORM_PRIOR_GAMES))
        factor = "role" if name in _ROLE_FIGURES else "form"
        yield _feature(f"{name}_form", name, form, factor)
        if name == "hitouts":
            yield _feature("ruck_role", name, form.clip(0), factor)


def _own(columns: Columns) -> Iterator[Definition]:
    """A user's figure may be in any unit, and of a player, a club or a whole match."""
    for name in (name for name in columns if input_of(name) == "own"):
        figure = pl.col(name)
        yield _feature(f"{name}:z", name, ((figure - figure.mean()) / figure.std()).fill_nan(0))
        rank = figure.rank(descending=True).over("match_id")
        yield _feature(f"{name}:match_rank", name, rank.log())
