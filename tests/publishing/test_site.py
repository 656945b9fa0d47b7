import csv
import shutil
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brownlow_db import BrownlowError, UsageError, Warehouse
from brownlow_db.cli.main import main
from brownlow_db.publishing.site import graphics, queries, wording
from brownlow_db.warehouse.storage.reading import reading
from brownlow_db.warehouse.storage.store import writing
from tests.publishing.planted import FORMULA, SCRIPT, SECRET_TEXT, page, text_of
from tests.publishing.site_files import assert_whole, download
from tests.support.standin.clock import FakeClock
from tests.support.standin.facts import connect, rows
from tests.support.standin.invention import invent_league
from tests.support.standin.server import StandIn
from tests.support.standin.warehouses import copy_warehouse, sync_from


def test_every_link_stays_inside_the_site(published):
    assert_whole(published)


def test_the_leaderboard_is_predicts_forecast_and_the_views_hold_it_once(published):
    db = published.parent / "brownlow.db"
    assert rows(db, "SELECT 1 FROM origins WHERE origin = 'footywire' AND NOT republish")
    forecast = Warehouse(db).predict()
    assert rows(db, "SELECT count(*) FROM forecast_runs") == [(1,)]
    votes = (
        "SELECT DISTINCT round(sum(expected_votes), 1) FROM forecast_match_votes GROUP BY match_id"
    )
    assert rows(db, votes) == [(6,)]
    leaders = forecast.players.sort("projected_votes", descending=True).head(20)
    shown = page(published / "index.html").css(".board tbody tr")
    assert [row.css_first("th a").text() for row in shown] == leaders["player"].to_list()
    assert [row.css_first(".key").text() for row in shown] == [
        f"{votes:.1f}" for votes in leaders["projected_votes"]
    ]
    downloaded = {row["player_id"]: row["win"] for row in download(published, "players")}
    assert downloaded == pytest.approx(dict(forecast.players["player_id", "win"].rows()), abs=1e-5)
    podium = page(published / "index.html").css(".podium h2 a")
    assert [link.text() for link in podium] == leaders["player"].head(3).to_list()


def test_downloads_equal_the_pages_and_explain_themselves(published):
    shown = page(published / "players.html").css(".board tbody tr")
    assert [(row.css_first("td").text(), row.css_first("a").text()) for row in shown] == [
        (str(row["rank"] or ""), row["player"]) for row in download(published, "players")
    ]
    db = published.parent / "brownlow.db"
    assert rows(db, "SELECT count(*) FROM brownlow_tally WHERE season = 2025") == [(len(shown),)]
    for path in published.glob("data/*.csv"):
        first, key = download(published, path.stem)[0], path.with_suffix(".txt").read_text("utf-8")
        assert first["season"] and first["updated"].startswith("2025-")
        assert f'Credit it as "{first["credit"]}"' in key and "Season 2025" in key
        assert all(f"\n{column}: " in key for column in first)


def test_the_sites_tips_are_those_of_tip_though_it_withholds_a_source(published):
    tips = Warehouse(published.parent / "brownlow.db").tips(2025)
    shown = download(published, "tips")
    assert [tip["margin"] for tip in shown] == pytest.approx(tips["margin"], abs=1e-5)
    assert [tip["is_backtest"] for tip in shown] == tips["result"].is_not_null().to_list()
    assert "the coming round" in page(published / "tips.html").css_first(".kicker").text()


def test_a_bye_is_not_a_match_missed(published):
    sql = "SELECT round FROM byes WHERE season = 2025 AND club_key = 'geelong'"
    byes = {str(number) for (number,) in rows(published.parent / "brownlow.db", sql)}
    grid = page(published / "clubs" / "geelong.html").css_first(".grid")
    rounds = [heading.text() for heading in grid.css("thead th")[1:]]
    for row in grid.css("tbody tr"):
        cells = zip(rounds, row.css("td"), strict=True)
        assert byes and {number for number, cell in cells if cell.text() == "bye"} - {"OR"} == byes


def test_a_cancelled_match_is_not_a_bye(invented_copy, invented_league, tmp_path):
    sql = "SELECT match_id, home_key, away_key FROM matches WHERE season = 2025 AND round = 2"
    match_id, home, away = rows(invented_copy, sql)[0]
    with connect(invented_copy) as db:
        for table in ("appearances", "staging_match_reports", "matches"):
            db.execute(f"DELETE FROM {table} WHERE match_id = ?", (match_id,))
        sql = """INSERT INTO ladder_exceptions (season, kind, round, club_key, opponent_key)
            VALUES (2025, 'cancelled', 2, ?, ?)"""
        db.execute(sql, (home, away))
    Warehouse(invented_copy).publish(tmp_path / "site", clock=FakeClock(invented_league.mid_season))
    grid = page(tmp_path / "site" / "clubs" / f"{away}.html").css_first(".grid")
    rounds = [heading.text() for heading in grid.css("thead th")[1:]]
    assert {row.css("td")[rounds.index("2")].text() for row in grid.css("tbody tr")} == {"off"}


def test_the_record_sets_backtests_beside_baselines(published):
    db = published.parent / "brownlow.db"
    latest = download(published, "brownlow-record")[0]
    scored = Warehouse(db).backtest(2024, others=False).by_season.row(0, named=True)
    assert latest["picked_3"] == pytest.approx(scored["picked_3"], abs=1e-5)
    sql = """SELECT avg(share) FROM (SELECT avg(brownlow_votes = 3) AS share FROM (
        SELECT *, rank() OVER (PARTITION BY match_id ORDER BY disposals DESC) AS place
        FROM player_games WHERE season = 2024 AND NOT is_final
    ) WHERE place = 1 GROUP BY match_id)"""
    assert latest["disposals_picked_3"] == pytest.approx(rows(db, sql)[0][0], abs=1e-5)
    sql = "SELECT avg(margin >= 0) FROM match_results WHERE season = 2025"
    home = download(published, "tips-record")[0]["home_tip_rate"]
    assert home == pytest.approx(rows(db, sql)[0][0], abs=1e-5)
    counts, tips = map(text_of, page(published / "record.html").css(".verdict"))
    assert "In a backtest of 2 counts" in counts and "for the coaches' pick" in counts
    assert "In a backtest" in tips and "always tipping the home side" in tips


def test_a_count_that_is_partly_held_takes_no_place_in_the_record(invented_warehouse, monkeypatch):
    monkeypatch.setattr(queries, "_RECORD_SEASONS", 2)
    with reading(invented_warehouse) as db:
        assert list(queries.recent_medallists(db, [2022, 2023, 2024, 2025])) == [2024, 2023]
        assert list(queries.recent_medallists(db, [2023, 2024, 2025])) == [2024]


def test_every_match_of_a_round_has_its_3_2_1_and_why(published):
    cards = page(published / "rounds" / "2.html").css("article")
    assert cards
    for card in cards:
        assert [badge.text() for badge in card.css(".votes")] == ["3", "2", "1"]
        assert all("disposals" in why.text() for why in card.css("tbody small"))


def test_names_stay_text(published):
    for path in published.rglob("*.html"):
        assert [bool(one.attributes.get("src")) for one in page(path).css("script")] == [True], path
    names = {link.text() for link in page(published / "index.html").css(".board th a")}
    assert {SCRIPT, FORMULA} <= names
    with (published / "data" / "players.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {SCRIPT, f"'{FORMULA}"} <= {row["player"] for row in csv.DictReader(file)}


def test_private_figures_and_paths_stay_out(published, tricky_warehouse):
    known = Warehouse(tricky_warehouse).tips(2025)
    assert known.filter(known["result"].is_null())["bookmaker_p_home"].count()
    tips = download(published, "tips")
    assert {tip["bookmaker_p_home"] for tip in tips} == {None}
    for path in published.rglob("*.*"):
        for secret in (SECRET_TEXT, "aussportsbetting", "Bookmakers:", published.parent.name):
            assert secret not in path.read_text("utf-8"), path


def test_insights_have_their_charts(published):
    sections = {one.id: one for one in page(published / "insights.html").css("main section")}
    assert sections.keys() >= {"value", "margin", "accuracy"}
    for section in sections.values():
        assert section.css(".chart")
        for chart in section.css(".chart"):
            titles = [title.text() for title in chart.css(".axis, thead th")]
            assert len(titles) == 2 and all(titles) and chart.css(".legend li, tbody th")


def test_with_too_little_history_it_publishes_the_rest_and_says_why(invented_copy, tmp_path):
    result = Warehouse(invented_copy).publish(tmp_path / "site", season=2022)
    assert_whole(tmp_path / "site")
    notice = text_of(page(result.index).css_first(".notice"))
    assert "Too little history to forecast 2022" in notice
    assert "Too little history" in result.summary
    assert page(result.index).css(".tips article")


@pytest.fixture
def afl(published, tmp_path):
    """A copy of the published warehouse, whose cache spares a fit."""
    db = copy_warehouse(published.parent / "brownlow.db", tmp_path)
    shutil.copytree(published.with_name("brownlow.db.cache"), db.with_name("brownlow.db.cache"))
    return Warehouse(db)


def test_a_forecast_made_after_count_night_is_called_a_backtest(afl, published, tmp_path):
    rows(afl.path, "UPDATE forecast_runs SET made_at = '2026-01-02T00:00:00Z'")
    index = afl.publish(tmp_path / "site").index
    assert "a backtest, made after the count" in text_of(page(index).body)
    assert "tops the 2025 backtest" in page(index).css_first("h1").text()
    assert "first published forecast" not in text_of(page(index).body)
    for folder, is_backtest in ((published, 0), (index.parent, 1)):
        assert {row["is_backtest"] for row in download(folder, "players")} == {is_backtest}


def test_part_of_a_count_gives_no_places_and_no_misses(afl, tmp_path):
    top = afl.predict().matches.head(3)
    votes = top.select("date", "club", "opponent", "player_id", "player", votes="votes_321")
    votes.rename({"votes": "brownlow_votes"}).write_csv(tmp_path / "votes.csv")
    afl.import_files(tmp_path / "votes.csv")
    index = afl.publish(tmp_path / "site").index
    text = text_of(page(index).body)
    assert "Polled so far" in text and "How they finished" not in text
    assert not page(index).css("#misses")
    assert not any(row["place"] for row in download(index.parent, "players"))


def test_no_personal_use_figure_stands_beside_the_forecast(tmp_path):
    league, db = invent_league(seasons=[2024, 2025]), tmp_path / "brownlow.db"
    with StandIn(league, league.off_season) as sites:
        sync_from(sites, db, seasons=[2024], sources=["afltables"])
        sync_from(sites, db, seasons=[2025], sources=["afltables", "footywire"])
    # Only Footywire now has the disposals and votes of 2025.
    theirs = (
        "SELECT report_id FROM staging_match_reports WHERE season = 2025 AND origin = 'afltables'"
    )
    rows(
        db,
        "UPDATE staging_player_reports SET disposals = NULL, kicks = NULL"
        f" WHERE report_id IN ({theirs})",
    )
    rows(db, f"DELETE FROM staging_vote_reports WHERE report_id IN ({theirs})")
    ours = Warehouse(db).predict().matches
    assert ours["reason"].str.contains("disposals").any() and ours["actual_votes"].sum()
    folder = Warehouse(db).publish(tmp_path / "site").index.parent
    assert_whole(folder)
    assert "a backtest, made after the count" in text_of(page(folder / "tips.html").body)
    shown = {name: download(folder, name) for name in ("matches", "players", "clubs")}
    assert [row["p3"] for row in shown["matches"]] == pytest.approx(ours["p3"], abs=1e-5)
    assert {row["actual_votes"] for table in shown.values() for row in table} == {None}
    for path in (
        *folder.glob("players/*"),
        *folder.glob("rounds/*"),
        *folder.glob("data/matches.*"),
    ):
        assert " disposals" not in path.read_text("utf-8"), path


def test_a_fault_in_the_model_keeps_the_last_site(
    published, invented_copy, tmp_path, monkeypatch, capsys
):
    folder = shutil.copytree(published, tmp_path / "site")
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    rows(invented_copy, "UPDATE appearances SET goals = goals + 1")
    monkeypatch.setattr("brownlow_db.forecast.models.default.stages.fit_linear", None)
    monkeypatch.setattr("sys.argv", ["", "publish", str(folder), "--db", str(invented_copy)])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert stopped.value.code == 1
    assert "stages.py, line" in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before


def test_it_publishes_while_a_sync_holds_the_lock(published, tricky_warehouse, tmp_path):
    db = copy_warehouse(tricky_warehouse, tmp_path)
    # The fitted models spare this test most of its time.
    shutil.copytree(published.parent / "brownlow.db.cache", f"{db}.cache")
    with writing(db):
        result = Warehouse(db).publish(tmp_path / "site")
    assert "was not stored" in result.summary
    assert page(result.index).css(".board")
    assert str(tmp_path) not in (tmp_path / "site" / "data.html").read_text("utf-8")


def test_nothing_to_show_is_an_error_and_writes_nothing(shared_copy, tmp_path):
    with writing(tmp_path / "empty.db"):
        pass
    with pytest.raises(BrownlowError, match="no results to publish"):
        Warehouse(tmp_path / "empty.db").publish(tmp_path / "site")
    with pytest.raises(UsageError, match="Choose from 2022-2025"):
        Warehouse(shared_copy).publish(tmp_path / "site", season=1999)
    assert not (tmp_path / "site").exists()


def test_the_command_refuses_a_foreign_folder(cli, invented_warehouse, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    result = cli("publish", tmp_path, "--db", invented_warehouse)
    assert result.returncode == 1
    assert "thesis.txt" in result.stderr


@pytest.mark.parametrize(
    ("value", "exact", "text"),
    [
        (0, False, "<1%"),
        (0, True, "0%"),
        (0.004, True, "<1%"),
        (0.5, False, "50%"),
        (1, False, ">99%"),
    ],
)
def test_chances_claim_no_false_certainty(value, exact, text):
    assert wording.chance(value, exact) == text


@pytest.mark.parametrize(
    ("name", "surname"),
    [("Jordan De Goey", "De Goey"), ("Bailey J. Williams", "Williams"), ("Cazaly", "Cazaly")],
)
def test_surnames(name, surname):
    assert wording.surname(name) == surname


@given(st.integers(1, 30), st.data())
def test_a_charts_lines_and_labels_stay_inside_it_and_apart(length, data):
    values = st.lists(st.floats(0, 100), min_size=length, max_size=length)
    lines = [graphics.Line("", one, 1) for one in data.draw(st.lists(values, max_size=6))]
    xs = data.draw(st.sampled_from([["x"] * length, [at**2 for at in range(length)]]))
    chart = graphics.line_chart(lines, xs, ("", ""), known=data.draw(st.integers(0, length)))
    for drawn in chart.lines:
        for point in f"{drawn.known} {drawn.projected}".split():
            x, y = map(float, point.split(","))
            assert 0 <= x <= 100 and 0 <= y <= chart.height
    labels = sorted(drawn.label_y for drawn in chart.lines)
    assert all(0 <= y <= chart.height for y in labels)
    assert all(labels[at] - labels[at - 1] > 15.9 for at in range(1, len(labels)))


def test_one_result_is_enough_for_a_site_and_an_export(tmp_path, monkeypatch):
    results = "Date,Home.Team,Away.Team,Home.Points,Away.Points\n2023-05-06,Carlton,Sydney,80,70"
    (tmp_path / "results.csv").write_text(results)
    afl = Warehouse(tmp_path / "brownlow.db")
    afl.import_files(tmp_path / "results.csv")
    with monkeypatch.context() as patch:
        # Importing it now fails.
        patch.setitem(sys.modules, "matplotlib", None)
        index = afl.publish(tmp_path / "site").index
    assert_whole(index.parent)
    assert "Carlton by 10" in text_of(page(index).body)
    assert tmp_path / "out" / "model_frame.csv" in afl.export(tmp_path / "out", "csv").files
