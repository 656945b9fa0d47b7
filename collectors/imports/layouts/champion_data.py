"""fitzRoy's players from the AFL's API, and from Fryzigg, which copies its statistics."""

from collections.abc import Iterator

from brownlow_db.collectors.imports.layouts import matches
from brownlow_db.collectors.imports.layouts.layout import Layout, Options
from brownlow_db.collectors.imports.layouts.matches import match_columns, positive, two_clubs
from brownlow_db.collectors.imports.layouts.players import player_lines
from brownlow_db.collectors.imports.layouts.team_lists import dated_parts, team_list_reports
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.records import AFL_ID, FRYZIGG_ID, MatchReport, Record, origin_named
from brownlow_db.schema.statistics import STATISTIC_NAMES

AFL, FRYZIGG = origin_named("table-afl"), origin_named("fryzigg")


def read_afl(table: Table, options: Options) -> Iterator[Record]:
    # A match that is unplayed, or whose request failed, is one row with no player.
    table = table.where(matches.afl_is_over(table) & table.text("surname").is_not_null())
    for part, dates in dated_parts(table):
        columns = match_columns(part, dates) | two_clubs(part)
        columns |= {
            "key": part.text("match_id", required=True),
            f"id:{AFL_ID}": part.text("player_id"),
            "jumper": positive(part.integers("jumper")),
            "position": part.text("position").str.to_uppercase().replace("EMERG", None),
        }
        yield from team_list_reports(part, AFL, columns, STATISTIC_NAMES, AFL_ID)


def read_fryzigg(table: Table, options: Options) -> Iterator[Record]:
    for part, dates in dated_parts(table):
        moves = part.text("subbed").str.to_lowercase()
        columns = match_columns(part, dates) | two_clubs(part)
        columns |= {
            "key": part.integers("match_id").cast(str),
            f"id:{FRYZIGG_ID}": positive(part.integers("player_id")),
            "jumper": positive(part.integers("jumper")),
            "height_cm": positive(part.integers("height")),
            "weight_kg": positive(part.integers("weight")),
            "position": part.text("position").str.to_uppercase(),
            "sub_status": moves.str.extract("^subbed (in|out)$").replace(
                {"in": "on", "out": "off"}
            ),
            "votes": part.integers("brownlow_votes"),
        }
        yield from team_list_reports(part, FRYZIGG, columns, STATISTIC_NAMES, FRYZIGG_ID)


def read_line_ups(table: Table, options: Options) -> Iterator[MatchReport]:
    # A match whose teams are yet to be named is one row with no player.
    is_named = table.text("position").str.to_uppercase().ne_missing("EMERG")
    table = table.where(is_named & table.text("surname").is_not_null())
    for key, rows in table.split(table.text("match_id", required=True)):
        lines = zip(player_lines(rows), rows.text("position"), rows.integers("jumper"), strict=True)
        players = [line._replace(position=place, jumper=jumper) for line, place, jumper in lines]
        clubs = dict(zip(rows.text("teamType"), rows.clubs("club", required=True), strict=True))
        row = {"key": key, "date": rows.dates("date", required=True)[0], "row": rows.rows[0]}
        row |= {side: clubs.get(side) for side in matches.SIDES}
        report = matches.match_report(row, AFL, AFL_ID)
        report.players, report.players_are = players, "line_ups"
        yield report


LAYOUTS = (
    Layout("fitzRoy's line-ups", (*matches.AFL_MATCH[:2], "teamType", "position"), read_line_ups),
    Layout("fitzRoy's AFL player statistics", (*matches.AFL_MATCH, "club", "surname"), read_afl),
    Layout(
        "fitzRoy's Fryzigg player statistics",
        ("date", "match_home_team", "match_away_team", "given_name", "surname", "club"),
        read_fryzigg,
    ),
)
