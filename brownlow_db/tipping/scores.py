"""How tips fared. A draw is a right tip, and an outcome of 0.5."""

import polars as pl

_OUTCOME = (pl.col("result").sign() + 1) / 2
_SUREST = 1e-4


def is_right(chance: str = "p_home") -> pl.Expr:
    tipped_home = pl.col(chance) >= 0.5
    known = pl.col(chance).is_not_null()
    return pl.when(known).then((pl.col("result") == 0) | ((pl.col("result") > 0) == tipped_home))


def _marks(prefix: str = "") -> dict[str, pl.Expr]:
    """Each measure for each match, which is null where the tip lacks the figure for it."""
    chance = pl.col(f"{prefix}p_home")
    # A tipster's 100% must not make the log loss infinite.
    unsure = chance.clip(_SUREST, 1 - _SUREST)
    return {
        "tip_rate": is_right(f"{prefix}p_home"),
        "brier": (chance - _OUTCOME) ** 2,
        "log_loss": -(_OUTCOME * unsure.log() + (1 - _OUTCOME) * (1 - unsure).log()),
        "margin_error": (pl.col(f"{prefix}margin") - pl.col("result")).abs(),
    }


def _measures(prefix: str) -> dict[str, pl.Expr]:
    means = {prefix + name: mark.mean() for name, mark in _marks(prefix).items()}
    return {f"{prefix}matches": pl.col(f"{prefix}p_home").count().cast(int)} | means


def score_tips(tips: pl.DataFrame, by_season: bool = True) -> pl.DataFrame:
    """With bookmakers' prices, `brier_gap` is the model's score less theirs on the same matches.

    `backtests` is how many of the tips were not made before their match.
    """
    measures = _measures("")
    if "bookmaker_p_home" in tips.columns:
        gap = _marks()["brier"] - _marks("bookmaker_")["brier"]
        measures |= _measures("bookmaker_") | {"brier_gap": gap.mean()}
    if "is_backtest" in tips.columns:
        measures["backtests"] = pl.col("is_backtest").sum()
    played = tips.filter(pl.col("result").is_not_null())
    if by_season:
        return played.group_by("season").agg(**measures).sort("season")
    return played.select(**measures)


def score_tipsters(public: pl.DataFrame, ours: pl.DataFrame, last: pl.DataFrame) -> pl.DataFrame:
    """Each tipster's scores, beside ours and those of our `last` teams on the same matches.

    A measure leaves out, for all three, the matches where the tipster gave no figure for it.
    """
    rivals = {"our_": ours, "last_team_": last}
    tips = public.join(ours.select("match_id", "result"), on="match_id")
    for prefix, rival in rivals.items():
        named = {name: prefix + name for name in ("p_home", "margin")}
        tips = tips.join(rival.select("match_id", *named).rename(named), on="match_id")
    measures = {"matches": pl.len().cast(int)}
    for name, theirs in (_marks() | {"tip_rate": is_right("tips_home")}).items():
        measures[name] = theirs.mean()
        for prefix in rivals:
            measures[prefix + name] = _marks(prefix)[name].filter(theirs.is_not_null()).mean()
    gap = pl.col("brier") - pl.col("our_brier")
    return tips.group_by("tipster").agg(**measures).sort(gap, "tipster", nulls_last=True)
