"""fitzRoy's `fetch_player_stats_footywire`."""

from collections.abc import Iterator

from brownlow_db.collectors.imports.layouts.layout import Layout
from brownlow_db.collectors.imports.layouts.matches import match_columns
from brownlow_db.collectors.imports.layouts.team_lists import dated_parts, team_list_reports
from brownlow_db.collectors.imports.readers.headings import meaning_of
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.records import FOOTYWIRE_ID, Origin, Record, origin_named

_HEADINGS = (
    "K HB D M G B T HO GA I50 CL CG R50 FF FA AF SC CP UP ED DE CM MI5 One.Percenters BO TOG "
    "CCL SCL SI MG TO ITC T5"
)
STATISTICS = {str(meaning_of(heading)): heading for heading in _HEADINGS.split()}
_ADVANCED = ("CP", "UP", "ED", "DE", "CM", "MI5", "One.Percenters", "BO", "CL", "CG", "R50")


def read_matches(table: Table, origin: Origin) -> Iterator[Record]:
    for part, dates in dated_parts(table):
        status = part.text("Status", required=True).str.to_lowercase()
        part.refuse(~status.is_in(["home", "away"]), "Status", "should be Home or Away")
        club, opponent = part.clubs("club", True), part.clubs("opponent", True)
        player = part.text("player", required=True)
        columns = match_columns(part, dates) | {
            "key": part.integers("match_id").cast(str),
            "home": club.zip_with(status == "home", opponent),
            "away": opponent.zip_with(status == "home", club),
            "sub_status": player.str.extract("([↙↗])").replace({"↙": "on", "↗": "off"}),
        }
        part = part.replace("player", player.str.strip_chars_end(" ↙↗\ufe0e\ufe0f"))
        # Disposals with no possessions and no time on ground: the advanced zeros are not real.
        is_unknown = part.numbers("D").fill_null(0) > 0
        for sign in ("TOG", "CP", "UP"):
            is_unknown &= part.numbers(sign).fill_null(1) == 0
        for column in filter(part.has, _ADVANCED if is_unknown.any() else ()):
            part = part.replace(column, part.numbers(column).set(is_unknown, None))
        yield from team_list_reports(part, origin, columns, STATISTICS, FOOTYWIRE_ID)


LAYOUT = Layout(
    "fitzRoy's Footywire player statistics",
    ("date", "player", "club", "Opposition", "Status"),
    lambda table, _: read_matches(table, origin_named("table-footywire")),
    "Kicks|Disposals|Goals|SuperCoach.Score",
)
