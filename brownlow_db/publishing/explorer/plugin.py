"""What Datasette needs to know about football: player search, and links out of views."""

import re
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlencode

from datasette import hookimpl
from datasette.filters import FilterArguments
from markupsafe import Markup

from brownlow_db.publishing.explorer.metadata import DATABASE

_MOST_WORDS = 8
_LINK = Markup('<a href="{}">{}</a>')
_MATCH_NAME = """SELECT printf('%s v %s, %s %d', home, away, round_name, season)
    FROM match_results WHERE match_id = ?"""


@hookimpl(tryfirst=True)  # type: ignore[untyped-decorator]
def filters_from_request(
    request: Any, table: str, datasette: Any
) -> Callable[[], Awaitable[FilterArguments | None]]:
    """`?_player=` keeps the rows of players who have every word in some spelling of their name."""

    async def search() -> FilterArguments | None:
        if "player_id" not in await datasette.get_database(DATABASE).table_columns(table):
            return None
        text = request.args.get("_player", "")
        context = {"player_search": text}
        words = re.findall(r"[^\s,]+", re.sub("['\u2019]", "", text))[:_MOST_WORDS]
        if not words:
            return FilterArguments([], extra_context=context)
        fits = " AND ".join("instr(lower(replace(source_id, '''', '')), lower(?))" for _ in words)
        found = await datasette.get_database(DATABASE).execute(
            f"SELECT DISTINCT player_id FROM crosswalk WHERE source = 'name' AND {fits}", words
        )
        # SQLite carries a list of ids inside a grouped view, but not a subquery.
        ids = ", ".join(str(player_id) for (player_id,) in found.rows)
        said = [f'the player\'s name has "{text}"']
        return FilterArguments([f"player_id IN ({ids})"], {}, said, context)

    return search


@hookimpl  # type: ignore[untyped-decorator]
def render_cell(row: Any, value: Any, column: str, datasette: Any) -> Any:
    if isinstance(value, float):
        return f"{round(value, 4):.12g}"
    if column == "player" and value and "player_id" in row.keys():  # noqa: SIM118
        games = urlencode({"player_id": row["player_id"], "_sort_desc": "date"})
        return _LINK.format(f"/{DATABASE}/player_games?{games}", value)
    # A foreign key, which Datasette could label with one column only.
    if column == "match_id" and isinstance(value, dict):
        return _match_link(datasette, value["value"])
    if column == "match_id" and value is not None:
        return _LINK.format(_team_lists(value), value)
    return None


async def _match_link(datasette: Any, match_id: object) -> Markup | None:
    found = (await datasette.get_database(DATABASE).execute(_MATCH_NAME, [match_id])).first()
    return found and _LINK.format(_team_lists(match_id), found[0])


def _team_lists(match_id: object) -> str:
    return f"/{DATABASE}/player_games?{urlencode({'match_id': match_id, '_sort': 'club'})}"
