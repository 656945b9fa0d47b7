"""Invented results in small warehouses, written straight into the tables."""

import datetime as dt
import random
from itertools import permutations

from brownlow_db.api.tipping import read_model
from brownlow_db.warehouse.storage.reading import reading
from brownlow_db.warehouse.storage.store import writing

GROUNDS = {
    "geelong": "Kardinia Park",
    "sydney": "S.C.G.",
    "collingwood": "M.C.G.",
    "west-coast": "Subiaco",
    "essendon": "Docklands",
    "adelaide": "Adelaide Oval",
    "carlton": "M.C.G.",
    "brisbane": "Gabba",
    "hawthorn": "M.C.G.",
    "richmond": "M.C.G.",
}


def match(season, round, home, away, score=None, *, days_late=0, **columns):
    day = dt.date(season, 3, 20) + dt.timedelta(days=7 * round + days_late)
    return {
        "season": season,
        "round": round,
        "round_name": f"Round {round}",
        "is_final": 0,
        "status": "played" if score else "scheduled",
        "date": day.isoformat(),
        "venue": GROUNDS.get(home),
        "home_key": home,
        "away_key": away,
        "home_score": score and score[0],
        "away_score": score and score[1],
    } | columns


def round_robin(season, clubs=tuple(GROUNDS), played=99):
    """Home and away. Each club is six points better than the next, give or take luck."""
    dice = random.Random(season)
    circle, matches = list(clubs), []
    for number in range(1, 2 * len(clubs) - 1):
        for pair in zip(circle[: len(circle) // 2], reversed(circle), strict=False):
            home, away = pair if number % 2 else pair[::-1]
            lead = 3 * (clubs.index(away) - clubs.index(home))
            score = [max(round(dice.gauss(90 + edge, 15)), 1) for edge in (lead, -lead)]
            matches.append(match(season, number, home, away, score if number <= played else None))
        circle.insert(1, circle.pop())
    assert {(m["home_key"], m["away_key"]) for m in matches} == {*permutations(clubs, 2)}
    return matches


def warehouse_of(path, matches):
    with writing(path) as store, store.transaction():
        for row in matches:
            store.insert_kept({"matches": [row]})
    return path


def model_of(path):
    with reading(path) as connection:
        return read_model(path, connection)
