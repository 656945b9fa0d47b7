"""The record of tips: each as it was last made before its match, which is never rewritten."""

from contextlib import suppress
from pathlib import Path

from brownlow_db.clock import Clock, timestamp
from brownlow_db.results.ratings import refresh_ratings
from brownlow_db.warehouse.storage.reading import read_rows, reading

# A match with no time may begin as soon as its day does in Australia's east.
_NOT_BEGUN = """matches.status = 'scheduled' AND :now < coalesce(matches.start_utc,
    strftime('%Y-%m-%dT%H:%M:%SZ', matches.date, '-11 hours'), matches.season || '-10')"""
# The tolerance keeps the last digits of a sum from counting as a new tip.
_NEW_TIPS = f"""SELECT tips.match_id, :now AS made_at, matches.home_key, matches.away_key,
        tips.p_home, tips.margin, tips.home_advantage, tips.teams
    FROM matches
    JOIN tips ON tips.match_id = matches.match_id
    LEFT JOIN recorded_tips AS old ON old.match_id = matches.match_id
        AND (old.home_key, old.away_key) = (matches.home_key, matches.away_key)
        AND old.teams = tips.teams
        AND abs(old.p_home - tips.p_home) + abs(old.margin - tips.margin) < 1e-6
    WHERE {_NOT_BEGUN} AND old.match_id IS NULL"""


def refresh_tips(path: Path, clock: Clock) -> None:
    """Bring the ratings up to date, and record each changed tip of a match that has not begun.

    Call it without the lock. A warehouse that is busy or read-only is left as it is.
    """
    refresh_ratings(path)
    with reading(path) as db:
        if not db.execute(_NEW_TIPS, _now(clock)).fetchone():
            return
    from brownlow_db.warehouse.storage.store import CannotWrite, writing

    with suppress(CannotWrite), writing(path) as store, store.transaction():
        for tip in read_rows(store.db, _NEW_TIPS, _now(clock)):
            store.keep("tip", str(tip["match_id"]), {"recorded_tips": [tip]})


def has_match_to_come(path: Path, clock: Clock) -> bool:
    with reading(path) as db:
        sql = f"SELECT 1 FROM matches WHERE {_NOT_BEGUN}"
        return db.execute(sql, _now(clock)).fetchone() is not None


def _now(clock: Clock) -> dict[str, str]:
    return {"now": timestamp(clock.now())}
