"""Ratings and tips in the warehouse, used only while what they read and the model are unchanged.

What the model carries into certain seasons is stored too. A change to a season's matches or teams
drops the states after it, and rating starts again from the latest that is left.
"""

import io
import re
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from brownlow_db.results.cache import code_version, digest
from brownlow_db.schema import definitions
from brownlow_db.warehouse.garbage_collection import collector_paused
from brownlow_db.warehouse.storage.reading import facts_version, read_frame, reading

if TYPE_CHECKING:
    from brownlow_db.tipping.ratings.rate import Rated

_TABLES = ("rating_rounds", "ratings", "tips")
# An empty state under this season says that all are rated, as any such change drops it.
_ALL_RATED = 9999
# The states to keep, in seasons before the latest. Most changes are recent, and none then rates
# more than twice the seasons that it must.
_SEASONS_BACK = (0, *(2**power for power in range(12)))


class _Span(NamedTuple):
    first_season: int
    # What the model carried into it.
    state: bytes
    rated: "Rated"


def refresh_ratings(path: Path) -> bool:
    """Bring the stored ratings up to date, and say whether that changed them.

    Call it without the lock. A warehouse that is busy or read-only is left as it is.
    """
    with reading(path) as db:
        facts, model = facts_version(db), _model_version(path, db)
        since, state = _latest_state(db, model)
        if since == _ALL_RATED:
            return False
        with collector_paused():
            spans = list(_rate_from(db, since, state))
    from brownlow_db.warehouse.storage.store import CannotWrite, writing

    with suppress(CannotWrite), writing(path) as store, store.transaction():
        # The command that has just changed the facts again will rate them itself.
        if facts_version(store.db) != facts:
            return False
        for table in ("rating_rounds", "ratings"):
            store.db.execute(f"DELETE FROM {table} WHERE season >= ?", (since,))
        store.db.execute(
            """DELETE FROM tips WHERE NOT EXISTS (
                SELECT 1 FROM matches WHERE match_id = tips.match_id AND season < ?)""",
            (since,),
        )
        store.db.execute("DELETE FROM staging_rating_states WHERE season > ?", (since,))
        for span in spans:
            for table, frame in span.rated._asdict().items():
                store.insert_rows(table, frame.columns, frame.iter_rows())
        states = [(span.first_season, model, span.state) for span in spans[1:]]
        states.append((_ALL_RATED, model, b""))
        store.insert_rows("staging_rating_states", ("season", "model", "arrays"), states)
        return True
    return False


def current_ratings(path: Path, db: sqlite3.Connection) -> "Rated":
    """The stored ratings, or new ones if those are stale. There must be a match to rate."""
    from brownlow_db.tipping.ratings.history import History
    from brownlow_db.tipping.ratings.rate import Rated, rate
    from brownlow_db.tipping.views import read_matches, read_players, read_positions

    if _latest_state(db, _model_version(path, db))[0] != _ALL_RATED:
        return rate(History(read_matches(db)), read_players(db), read_positions(db))
    columns = {table: ", ".join(filter(None, definitions.tables()[table])) for table in _TABLES}
    return Rated(**{t: read_frame(db, f"SELECT {columns[t]} FROM {t}") for t in _TABLES})


def _rate_from(db: sqlite3.Connection, since: int, state: bytes) -> Iterator[_Span]:
    import numpy as np

    from brownlow_db.tipping.ratings.history import History
    from brownlow_db.tipping.ratings.rate import rate
    from brownlow_db.tipping.views import read_matches, read_players, read_positions

    matches = read_matches(db, range(since, _ALL_RATED))
    clubs, positions = _clubs(db), read_positions(db)
    latest = max(matches["season"].unique(), default=0)
    ends = {latest + 1, *(latest - back for back in _SEASONS_BACK)}
    carried = dict(np.load(io.BytesIO(state))) if state else {}
    for first, end in pairwise([since, *sorted(end for end in ends if end > since)]):
        span = matches.filter(matches["season"].is_between(first, end - 1))
        history = History(span, clubs, int(carried.get("season", 0)))
        if history.stages:
            np.savez(state_file := io.BytesIO(), **carried)
            rated = rate(history, read_players(db, range(first, end)), positions, carried=carried)
            carried["season"] = history.stages[-1].season
            yield _Span(first, state_file.getvalue(), rated)


def _model_version(path: Path, db: sqlite3.Connection) -> str:
    """Changes with the logic of the ratings or of the views beneath them, the clubs or the map."""
    views = re.sub(r"--.*", "", "\n".join(definitions.views().values())).split()
    code = code_version(path, "tipping/ratings", "tipping/views.py")
    places = db.execute("SELECT * FROM venue_positions ORDER BY venue").fetchall()
    return digest(code, views, _clubs(db), places)


def _clubs(db: sqlite3.Connection) -> list[str]:
    return [club for (club,) in db.execute("SELECT club_key FROM clubs ORDER BY club_key")]


def _latest_state(db: sqlite3.Connection, model: str) -> tuple[int, bytes]:
    """The season from which to rate, and what this model carried into it."""
    sql = "SELECT season, arrays FROM staging_rating_states WHERE model = ? ORDER BY 1 DESC LIMIT 1"
    return db.execute(sql, (model,)).fetchone() or (0, b"")
