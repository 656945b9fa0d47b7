"""The tips against simpler models, and the simulation against a match-by-match loop."""

import argparse
import math
import random
import time
from pathlib import Path

import numpy as np
import polars as pl

from brownlow_db.cli.options import Format
from brownlow_db.cli.output import print_frame
from brownlow_db.clock import Clock
from brownlow_db.seasons import parse_seasons
from brownlow_db.tipping import elo
from brownlow_db.tipping.blend import rate
from brownlow_db.tipping.grounds import Grounds
from brownlow_db.tipping.history import PRESEASON, History
from brownlow_db.tipping.model import TippingModel
from brownlow_db.tipping.run_home import model_beliefs, run_home
from brownlow_db.tipping.scoring import score_tips
from brownlow_db.tipping.simulation import RunHome, simulate
from brownlow_db.tipping.teams import read_players
from brownlow_db.warehouse.reading import reading


def compare_models(model: TippingModel, players: pl.DataFrame, seasons: range) -> pl.DataFrame:
    history = History(model.matches)
    advantages = [one.elo_points for one in Grounds(model.positions).walk(history.matches)]
    tips = {
        "Named teams": rate(history, players, model.positions).tips,
        "Last teams": rate(history, players, model.positions, before_teams_are_named=True).tips,
        "Results alone": rate(history, players.clear(), model.positions).tips,
    }
    for name, system, margins in (
        ("Elo on scoring shots", elo.SHOTS_ELO, elo.shots_margin(history)),
        ("Elo on margins", elo.MARGIN_ELO, history.result),
    ):
        leads = system.run(history, margins, advantages).leads
        tips[name] = pl.DataFrame(
            {"p_home": map(elo.win_chance, leads), "margin": map(elo.expected_margin, leads)}
        )
    outcomes = history.matches["season", "result"]
    return pl.concat(
        score_tips(
            frame.hstack(outcomes).filter(pl.col("season").is_in(list(seasons))), by_season=False
        ).select(pl.lit(name).alias("model"), pl.all())
        for name, frame in tips.items()
    )


def simulate_match_by_match(season: RunHome, simulations: int) -> list[float]:
    """Each club's chance of the top eight, as the article finds it: no margins and no finals."""
    draw = random.Random(0)
    fixture = list(
        zip(
            season.contrasts.argmax(1).tolist(),
            season.contrasts.argmin(1).tolist(),
            season.advantages.tolist(),
            strict=True,
        )
    )
    normals = np.random.default_rng(0).standard_normal((len(season.beliefs), simulations))
    drawn = np.array([belief.at(z) for belief, z in zip(season.beliefs, normals, strict=True)])
    clubs = range(len(season.beliefs))
    finals = [0] * len(clubs)
    for ratings in drawn.T.tolist():
        wins = [draw.random() for _ in clubs]
        for home, away, advantage in fixture:
            chance = elo.win_chance((ratings[home] - ratings[away] + advantage) / season.luck)
            wins[home if draw.random() < chance else away] += 1
        for club in sorted(clubs, key=wins.__getitem__)[-8:]:
            finals[club] += 1
    return [count / simulations for count in finals]


def compare_speed(model: TippingModel, year: int, simulations: int) -> None:
    state = model.state(year, PRESEASON)
    season = run_home(state, model.outlook(year, PRESEASON, 1).table, model_beliefs(state), {})
    whole_arrays = math.inf
    for _ in range(3):
        began = time.process_time()
        chances = simulate(season, simulations, seed=0)
        whole_arrays = min(whole_arrays, time.process_time() - began)
    began = time.process_time()
    looped = simulate_match_by_match(season, simulations)
    loop = time.process_time() - began
    gap = np.abs(chances.positions[:, :8].sum(1) - looped).max()
    print(f"{simulations:,} seasons of {len(season.advantages)} matches, in seconds of CPU:")
    print(f"  brownlow-db, with percentage and finals (best of 3)  {whole_arrays:.3f}")
    print(f"  a match-by-match loop, with neither                  {loop:.3f}")
    print(f"  {loop / whole_arrays:.0f} times as fast; top-eight chances agree to {gap:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", type=Path, default=Path("brownlow.db"))
    parser.add_argument("--seasons", default="2015-2024")
    parser.add_argument("--simulations", type=int, default=100_000)
    parser.add_argument("--only", choices=("accuracy", "speed"))
    arguments = parser.parse_args()
    seasons = parse_seasons(arguments.seasons, Clock().now().year)
    with reading(arguments.db) as connection:
        model = TippingModel.read(connection)
        if arguments.only != "speed":
            scores = compare_models(model, read_players(connection), seasons)
            print_frame(scores.with_columns(pl.col(pl.Float64).round(4)), Format.csv)
    if arguments.only != "accuracy":
        compare_speed(model, seasons[-1], arguments.simulations)


if __name__ == "__main__":
    main()
