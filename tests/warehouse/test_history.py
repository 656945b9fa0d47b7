"""Published tallies, and totals that are whole or say that they are not. All is invented."""

import sqlite3

import pytest

from brownlow_db import Warehouse
from brownlow_db.collectors.records import BROWNLOW, PlayerNote
from brownlow_db.collectors.sources.afltables.brownlow_pages import MEDALLISTS, TALLIES
from brownlow_db.schema import definitions
from brownlow_db.warehouse.health import broken_rules
from tests.support.standin.facts import rows
from tests.warehouse.building import STATS, day, match, player, result, votes

AMES, BOYD, COLE = STARS = [
    player("Al Ames", "Carlton", "Al_Ames"),
    player("Bo Boyd", "Carlton", "Bo_Boyd"),
    player("Cy Cole", "Richmond", "Cy_Cole"),
]
TALLY = """SELECT player, votes, won FROM brownlow_tally
    WHERE season = ? AND player IN ('Al Ames', 'Bo Boyd', 'Cy Cole') ORDER BY player"""


def season(year, *named):
    """One round and a Grand Final."""
    final = match(f"{year}-04-22", *named, round=None, final="Grand Final", scores=(60, 90))
    return [match(f"{year}-04-08", *named), final]


def tally(who, year, count, origin=TALLIES):
    return PlayerNote(origin, who, year, year, "brownlow_votes", count)


def medallist(who, year):
    return PlayerNote(MEDALLISTS, who, year, year, "medallist", 1)


def three_two_one(year):
    given = {(who.name, who.club): 3 - place for place, who in enumerate(STARS)}
    return votes(BROWNLOW, given, date=day(f"{year}-04-08"))


def career(warehouse, columns):
    return warehouse.rows(f"SELECT {columns} FROM player_careers WHERE player = 'Al Ames'")[0]


def test_a_count_is_unknown_until_its_page_is_read(warehouse):
    warehouse.load(*season(1975, *STARS))
    assert {row[1:] for row in warehouse.rows(TALLY, 1975)} == {(None, None)}
    warehouse.load(medallist(AMES, 1975), tally(AMES, 1975, 4, MEDALLISTS))
    assert warehouse.rows(TALLY, 1975) == [
        ("Al Ames", 4, 1), ("Bo Boyd", None, 0), ("Cy Cole", None, 0),
    ]  # fmt: skip
    caveat = "SELECT brownlow FROM season_caveats WHERE season = 1975"
    assert "Only part" in warehouse.column(caveat)[0]
    warehouse.load(tally(AMES, 1975, 4), tally(BOYD, 1975, 2))
    assert warehouse.rows(TALLY, 1975) == [("Al Ames", 4, 1), ("Bo Boyd", 2, 0), ("Cy Cole", 0, 0)]
    assert warehouse.column(caveat) == [None]
    assert warehouse.column("SELECT sum(brownlow_votes) FROM player_seasons") == [6]
    assert warehouse.column("SELECT DISTINCT brownlow_votes FROM player_games") == [None]


def test_a_corrected_page_changes_the_tallies(warehouse):
    warehouse.load(*season(1975, *STARS))
    warehouse.load(tally(AMES, 1975, 4), tally(BOYD, 1975, 2), address="count", season=1975)
    warehouse.load(tally(BOYD, 1975, 3), tally(COLE, 1975, 3), address="count", season=1975)
    assert warehouse.rows(TALLY, 1975) == [("Al Ames", 0, 0), ("Bo Boyd", 3, 1), ("Cy Cole", 3, 1)]


@pytest.mark.parametrize(("year", "others"), [(1930, 0), (1975, 0), (1976, None)])
def test_a_page_gives_zeros_only_if_it_has_its_eras_votes(warehouse, year, others):
    warehouse.load(*season(year, *STARS), tally(AMES, year, 1 if year == 1930 else 6))
    assert warehouse.rows(TALLY, year)[1][1] == others


def test_a_name_that_is_not_identified_leaves_his_club_unknown(warehouse):
    stranger = player("Zed Zorn", "Carlton", "Zed_Zorn")
    warehouse.load(*season(1975, *STARS), tally(AMES, 1975, 4), tally(stranger, 1975, 2))
    assert [row[1] for row in warehouse.rows(TALLY, 1975)] == [4, None, 0]
    assert warehouse.column("SELECT name FROM unresolved_names") == ["Zed Zorn"]


def test_namesakes_are_told_apart_by_their_pages(warehouse):
    other = player("Al Ames", "Carlton", "Al_Ames1", born="1950-01-01")
    warehouse.load(*season(1975, AMES._replace(born=day("1940-01-01")), other))
    warehouse.load(tally(other._replace(born=None), 1975, 6))
    sql = """SELECT born, votes FROM season_tallies JOIN players USING (player_id)
        WHERE name = 'Al Ames' ORDER BY born"""
    assert warehouse.rows(sql) == [("1940-01-01", 0), ("1950-01-01", 6)]


def test_check_holds_match_votes_against_the_page(warehouse):
    def faults():
        found = broken_rules(warehouse.store.db)
        return [one["detail"] for one in found if one["check"] == "tally_is_as_published"]

    warehouse.load(*season(1990, *STARS), three_two_one(1990))
    page = [tally(AMES, 1990, 3), tally(BOYD, 1990, 2), tally(COLE, 1990, 1)]
    warehouse.load(*page, address="count", season=1990)
    assert faults() == []
    warehouse.load(tally(AMES, 1990, 4), page[1], address="count", season=1990)
    assert faults() == [
        "Al Ames has 3 votes in the matches of 1990, but a tally of 4",
        "Cy Cole has 1 votes in the matches of 1990, but is not on its list of tallies",
    ]
    assert [row[1] for row in warehouse.rows(TALLY, 1990)] == [3, 2, 1]


def test_nothing_that_followed_a_count_is_known_before_it(warehouse):
    watson = player("Jobe Watson", "Essendon", "Jobe_Watson")
    warehouse.load(match("2012-04-08", watson, AMES, away="Essendon"))
    starred = [PlayerNote(TALLIES, who, 2012, 2012, "eligible", 0) for who in (watson, AMES)]
    warehouse.load(*starred, tally(watson, 2012, 3), medallist(AMES, 2012))
    sql = "SELECT player, attribute FROM season_attributes WHERE known_before_count"
    assert warehouse.rows(sql) == [("Al Ames", "eligible")]


def test_votes_of_part_of_a_season_are_no_tally(warehouse):
    warehouse.load(*season(1990, *STARS), match("1990-04-15", *STARS, round=2, scores=(1, 2)))
    warehouse.load(three_two_one(1990))
    assert {row[1:] for row in warehouse.rows(TALLY, 1990)} == {(None, None)}
    sql = "SELECT brownlow_votes, partial_totals FROM player_seasons WHERE player = 'Al Ames'"
    assert warehouse.rows(sql) == [(3, "brownlow_votes")]


@pytest.mark.parametrize(("first_game", "total"), [(1, 3), (40, None), (None, None)])
def test_a_career_that_may_have_begun_earlier_has_no_total_of_votes(warehouse, first_game, total):
    ames = AMES._replace(career_games=first_game)
    warehouse.load(*season(1990, ames, BOYD, COLE), three_two_one(1990))
    warehouse.load(*(one for year in range(1991, 1996) for one in season(year)))
    assert career(warehouse, "games, brownlow_votes, is_complete") == (2, total, bool(total))


def test_a_career_is_whole_until_a_match_lacks_its_team_lists(warehouse):
    warehouse.load(*season(1897, AMES), *(one for n in range(1898, 1903) for one in season(n)))
    assert career(warehouse, "games, finals, marks, is_complete") == (2, 1, 6, 1)
    assert career(warehouse, "brownlow_votes, hitouts") == (None, None)
    warehouse.load(result("1897-04-15", round=2, scores=(1, 2)))
    assert career(warehouse, "games, is_complete") == (2, 0)
    assert warehouse.column("SELECT season FROM player_seasons WHERE NOT is_complete")[0] == 1897
    sql = "SELECT team_lists FROM season_caveats WHERE season = 1897"
    assert warehouse.column(sql) == ["Only 2 of the 3 matches held have team lists."]


def test_a_statistic_kept_in_only_some_games_has_no_career_or_team_total(warehouse):
    without_tackles = AMES._replace(stats=(99, 5, 3, 0, None))
    warehouse.load(
        match("1987-04-08", without_tackles), match("1987-04-15", AMES, round=2, scores=(1, 2))
    )
    assert STATS[-1] == "tackles"
    assert career(warehouse, "kicks, tackles") == (100, None)
    sql = "SELECT tackles, partial_totals FROM player_seasons WHERE player = 'Al Ames'"
    assert warehouse.rows(sql) == [(2, "tackles")]
    sql = "SELECT club, players, marks, tackles FROM team_totals WHERE round = 1 ORDER BY club"
    assert warehouse.rows(sql) == [("Carlton", 19, 57, None), ("Richmond", 18, 54, 36)]


def test_the_premier_wins_the_replay_or_the_round_robin(warehouse):
    warehouse.load(result("1977-09-24", round=None, final="Grand Final", scores=(76, 76)))
    sql = "SELECT season, club, runner_up, margin FROM premiers ORDER BY season"
    assert warehouse.rows(sql) == []
    warehouse.load(result("1977-10-01", round=None, final="Grand Final", scores=(124, 151)))
    warehouse.load(result("1924-09-27", "Richmond", "Essendon", round=None, final="Semi Final"))
    assert warehouse.rows(sql) == [
        (1924, "Essendon", "Richmond", None),
        (1977, "Richmond", "Carlton", 27),
    ]


def test_a_figure_leads_to_every_page_that_gives_it(warehouse):
    warehouse.load(match("1990-04-08", *STARS), address="https://example.com/match")
    warehouse.load(three_two_one(1990), address="https://example.com/votes")
    warehouse.load(tally(AMES, 1990, 3), address="https://example.com/count")
    sql = """SELECT match_id IS NULL, substr(url, 21), figures FROM fact_sources
        WHERE player_id IS ? ORDER BY rank"""
    assert warehouse.rows(sql, *warehouse.ids_of("Ames")) == [
        (0, "match", " ".join(STATS)),
        (1, "count", "brownlow_votes"),
        (0, "votes", "brownlow"),
    ]
    assert warehouse.rows(sql, None)[0] == (0, "match", "fixture score team_lists")


def test_fact_sources_names_no_imported_file(invented_copy, tmp_path):
    ((date, club, name),) = rows(
        invented_copy, "SELECT date, club, player FROM player_games LIMIT 1"
    )
    table = tmp_path / "my secret.csv"
    table.write_text(f"date,club,player,award,votes\n{date},{club},{name},pub,3\n")
    Warehouse(invented_copy).import_files(table)
    sql = "SELECT DISTINCT url FROM fact_sources WHERE origin = 'plain'"
    assert rows(invented_copy, sql) == [(None,)]


def test_umpires_and_coaches_matches_agree_with_the_teams(invented_warehouse):
    umpired = rows(
        invented_warehouse,
        """SELECT count(*), sum(home_free_kicks = free_kicks_for AND umpired.margin = own.margin)
        FROM umpire_games AS umpired JOIN team_totals AS own USING (match_id) WHERE is_home""",
    )
    coached = rows(invented_warehouse, "SELECT count(*), 2 * sum(is_home) FROM coach_games")
    for table, found in (("match_umpires", umpired), ("match_coaches", coached)):
        assert found == rows(invented_warehouse, f"SELECT count(*), count(*) FROM {table}")
        assert found != [(0, 0)]


VIEWS = (
    *("match_results", "team_games", "team_totals", "premiers", "club_seasons", "ladders"),
    *("season_fixtures", "player_games", "player_seasons", "player_careers", "season_caveats"),
    *("scoring_plays", "umpire_games", "coach_games", "fact_sources"),
)


@pytest.mark.parametrize("view", VIEWS)
def test_a_number_given_as_text_finds_its_rows(invented_warehouse, view):
    """Datasette binds a filter's value as text."""
    db = sqlite3.connect(invented_warehouse)
    # A table made from a view takes each column's affinity.
    db.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM {view} LIMIT 50")
    kinds = dict(db.execute("SELECT name, type FROM pragma_table_info('copy')"))
    assert kinds.keys() == definitions.descriptions()[view].keys() - {""}
    assert [name for name, kind in kinds.items() if not kind] == []
    name = [name for name, kind in kinds.items() if kind == "INT"][-1 if "games" in view else 0]
    (value,) = db.execute(f"SELECT max({name}) FROM {view}").fetchone()
    sql = f"SELECT count(*) FROM {view} WHERE {name} = ?"
    assert (
        db.execute(sql, (str(value),)).fetchall() == db.execute(sql, (value,)).fetchall() != [(0,)]
    )
    db.close()


def test_a_season_that_lacks_its_last_rounds_is_not_whole(warehouse):
    final = match("1990-05-06", round=None, final="Grand Final", scores=(60, 90))
    warehouse.load(match("1990-04-08"), final)
    assert warehouse.column("SELECT DISTINCT has_fixture FROM club_coverage") == [0]
