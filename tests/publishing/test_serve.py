import asyncio
import csv
import io
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import pytest
from datasette.app import Datasette
from selectolax.lexbor import LexborHTMLParser

from brownlow_db import Warehouse
from brownlow_db.publishing.explorer.metadata import describe
from brownlow_db.publishing.saved_queries import saved_queries
from brownlow_db.warehouse.storage.reading import reading
from brownlow_db.warehouse.storage.store import writing
from tests.publishing.planted import FORMULA, SCRIPT, text_of
from tests.support.standin.facts import rows

TABLES = "SELECT DISTINCT table_name FROM data_dictionary"


@pytest.fixture(scope="module")
def get(served):
    with httpx.Client(timeout=60) as client:
        yield lambda path, **query: client.get(served[0] + path, params=query or None)


def test_every_table_and_column_is_described(get, served):
    front = LexborHTMLParser(get("").text)
    links = {link.text(): link.attributes["href"] for link in front.css(".catalogue a")}
    for (name,) in rows(served[1], TABLES):
        reply = get(
            links[name].removeprefix("/brownlow") + ("&" if "?" in links[name] else "?") + "_size=2"
        )
        assert reply.status_code == 200, name
        tree = LexborHTMLParser(reply.text)
        columns = [
            column for (column,) in rows(served[1], "SELECT name FROM pragma_table_info(?)", name)
        ]
        assert [term.text() for term in tree.css(".meanings dt")] == columns
        assert all(meaning.text() for meaning in tree.css(".meanings dd")), name


def test_every_saved_query_answers_with_no_parameters(get):
    for name in saved_queries():
        assert LexborHTMLParser(get(f"/{name}").text).css(".rows-and-columns td"), name


def test_foreign_keys_are_shown_as_names(get, served):
    player_id, match_id, name, home, away = rows(
        served[1],
        """SELECT player_id, match_id, player, home, away
        FROM player_games JOIN match_results USING (match_id) LIMIT 1""",
    )[0]
    tree = LexborHTMLParser(get("/appearances", player_id=player_id, match_id=match_id).text)
    assert name in tree.css_first("td.col-player_id").text()
    assert f"{home} v {away}" in text_of(tree.css_first("td.col-match_id"))


@pytest.mark.parametrize("view", ["player_seasons", "brownlow_tally"])
def test_player_search_ignores_case_order_and_apostrophes(get, view):
    found = get(f"/{view}.json", _player="ONEIL alert", _shape="array").json()
    assert {row["player"] for row in found} == {SCRIPT}
    assert get(f"/{view}.json", _player="%') OR 1 --", _shape="array").json() == []


def test_names_stay_text_in_pages_and_csv(get):
    for path, query in (("/brownlow_tally", "_player"), ("/find_player", "name")):
        reply = get(path, **{query: "<script>alert(1)"})
        assert "<script>alert" not in reply.text
        assert LexborHTMLParser(reply.text).css_first("td.col-player").text() == SCRIPT
    for options in ({}, {"_stream": "on"}, {"_dl": "on"}):
        text = get("/player_games.csv", player=FORMULA, **options).text
        games = list(csv.DictReader(io.StringIO(text)))
        assert {game["player"] for game in games} == {f"'{FORMULA}"}
        assert min(int(game["margin"]) for game in games) < 0


def test_the_player_box_and_the_front_page_share_one_search(get):
    for typed in ("O\u2019Neil, alert", "b", "nobody at all"):
        boxed = get("/players.json", _player=typed, _shape="array", _stream="on").json()
        listed = get("/find_player.json", name=typed, _shape="array").json()
        assert {row["player_id"] for row in boxed} == {row["player_id"] for row in listed} - {None}
        assert bool(boxed) == (typed != "nobody at all")


def test_an_empty_answer_says_why_above_its_row(get):
    assert (
        "could be"
        in LexborHTMLParser(get("/head_to_head", club="west").text).css_first(".note").text()
    )


def test_facets_have_every_club_and_the_seasons_in_order(get, served):
    tree = LexborHTMLParser(get("/team_games").text)
    for name, order in (("club", "ASC"), ("season", "DESC")):
        values = rows(served[1], f"SELECT DISTINCT {name} FROM team_games ORDER BY 1 {order}")
        assert [a.text() for a in tree.css(f"#facet-{name} li a")] == [
            str(one) for (one,) in values
        ]


def test_the_views_keep_their_order_of_columns_for_programs(get, served):
    ordered = rows(served[1], "SELECT name FROM pragma_table_info('player_games')")
    assert list(zip(get("/player_games.json", _size=1).json()["columns"])) == ordered


def test_a_long_answer_makes_a_short_page_and_whole_downloads(get, served):
    sql = "SELECT * FROM player_games, (SELECT 1 AS copy UNION SELECT 2) WHERE season < :year;"
    count = len(rows(served[1], sql.replace(":year", "2025")))
    assert count > 5_000
    reply = get("", sql=sql, year=2025)
    tree = LexborHTMLParser(reply.text)
    assert len(reply.text) < 2_000_000
    assert f"first {len(tree.css('tbody tr'))} rows" in tree.css_first(".note").text()
    as_json, as_csv = (
        get(link.attributes["href"].removeprefix("/brownlow"))
        for link in tree.css(".export-links a")
    )
    assert len(as_json.json()) == len(list(csv.DictReader(io.StringIO(as_csv.text)))) == count
    assert len(get(".json", sql=sql, year=2025, _shape="array").json()) == 5_000


@pytest.mark.parametrize("options", [{}, {"_labels": "on"}])
def test_the_export_form_takes_every_row(get, served, options):
    text = get("/appearances.csv", _size="max", _col="goals", **options).text
    assert len(text.splitlines()) - 1 == len(rows(served[1], "SELECT 1 FROM appearances")) > 5_000


def test_a_download_of_sql_is_whole_or_else_an_error(get, served):
    text = get(".csv", sql="SELECT goals FROM appearances", _labels="on").text
    assert len(text.splitlines()) - 1 == len(rows(served[1], "SELECT 1 FROM appearances")) > 5_000
    assert get(".csv", sql="SELECT hex(zeroblob(70000)) AS a").text.split() == ["a", "0" * 140_000]
    reply = get(".csv", sql="SELECT * FROM nothing_here")
    assert (reply.status_code, reply.text) == (400, "no such table: nothing_here")


def test_a_json_download_keeps_two_columns_of_one_name(get):
    reply = get(".json", sql="SELECT 1 AS a, 2 AS a", _shape="array", _stream="on")
    assert reply.json() == [{"a": 1, "a_2": 2}]


def test_a_download_that_fails_part_way_is_not_passed_off_as_whole(get):
    sql = """WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)
        SELECT json(iif(i < 9000, i, 'broken')) FROM n"""
    with pytest.raises(httpx.RemoteProtocolError):
        get(".csv", sql=sql)


@pytest.mark.parametrize("start", ["SELCT *", "SELECT </textarea>"])
def test_a_typo_keeps_the_text_beside_the_meanings_of_its_columns(get, start):
    reply = get("", sql=f"{start} FROM brownlow_tally")
    tree = LexborHTMLParser(reply.text)
    assert (reply.status_code, bool(tree.css(".message-error"))) == (400, True)
    assert tree.css_first("#sql-editor").text() == f"{start} FROM brownlow_tally"
    assert "0 if he is known to be ineligible" in tree.css_first("aside details[open]").text()


def test_mistakes_print_nothing_in_the_terminal(invented_warehouse):
    code = """if True:
        import asyncio, httpx, pathlib, sys
        from brownlow_db.publishing.explorer.server import make_app
        transport = httpx.ASGITransport(make_app(pathlib.Path(sys.argv[1])))
        client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
        for page in ("?sql=SELCT 1", "?sql=SELECT kick", "/nothing", "/matches/0"):
            print(asyncio.run(client.get("/brownlow" + page)).status_code)"""
    done = subprocess.run(
        [sys.executable, "-c", code, invented_warehouse], capture_output=True, text=True, check=True
    )
    assert (done.stdout.split(), done.stderr) == (["400", "400", "404", "404"], "")


def test_a_match_to_come_has_a_page(get, served):
    ((match_id,),) = rows(served[1], "SELECT max(match_id) FROM matches WHERE status = 'scheduled'")
    assert "This match is scheduled." in get(f"/matches/{match_id}").text


def test_it_cannot_write(get, served):
    for sql in ("DELETE FROM clubs", "WITH one AS (SELECT 1) DELETE FROM clubs"):
        assert get(".json", sql=sql).status_code == 400
    assert rows(served[1], "SELECT * FROM clubs")


def test_it_answers_during_a_write_and_sees_it_afterwards(get, served):
    def state():
        return get("/clubs/carlton.json", _shape="array").json()[0]["state"]

    with writing(served[1]) as store, store.transaction():
        store.db.execute("UPDATE clubs SET state = 'NT' WHERE club_key = 'carlton'")
        assert state() == "VIC"
    assert state() == "NT"


def test_it_answers_only_to_loopback_names(served):
    assert httpx.get(served[0], headers={"Host": "elsewhere.example"}).status_code == 403


def test_a_taken_port_is_explained(cli, served):
    result = cli("serve", "--port", urlsplit(served[0]).port, "--db", served[1])
    assert result.returncode == 1
    assert "Give --port another" in result.stderr


def test_plain_datasette_opens_every_table_and_view(invented_warehouse):
    async def failures():
        client = Datasette([str(invented_warehouse)], settings={"sql_time_limit_ms": 60_000}).client
        return [
            name
            for (name,) in rows(invented_warehouse, TABLES)
            if (await client.get(f"/brownlow/{name}?_size=1&_nosuggest=1")).status_code != 200
        ]

    assert asyncio.run(failures()) == []


def test_plain_datasette_answers_the_saved_queries_from_the_metadata(invented_warehouse):
    with reading(invented_warehouse) as db:
        metadata = describe(db)
    settings = {"sql_time_limit_ms": 60_000}
    client = Datasette([str(invented_warehouse)], metadata=metadata, settings=settings).client
    for name in saved_queries():
        page = asyncio.run(client.get(f"/brownlow/{name}.json?_shape=array&season=2024&round=R5"))
        takes = {"season": 2024, "round": 5}.items()
        given = {key: value for key, value in takes if key in saved_queries()[name].parameters}
        assert page.json() == Warehouse(invented_warehouse).saved_query(name, **given).to_dicts()
