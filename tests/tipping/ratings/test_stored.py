import pytest
from polars.testing import assert_frame_equal

from brownlow_db import Warehouse, charts
from brownlow_db.publishing.shareable import snapshot
from brownlow_db.results.ratings import refresh_ratings
from brownlow_db.schema import definitions
from brownlow_db.sync.importing import import_files
from brownlow_db.tipping.charts import CHARTS
from brownlow_db.tipping.ratings import rate
from brownlow_db.tipping.ratings.history import History
from brownlow_db.tipping.scores import score_tips
from brownlow_db.tipping.views import read_matches, read_players, read_positions
from brownlow_db.warehouse.storage.reading import read_frame, reading
from brownlow_db.warehouse.storage.store import writing
from tests.support.standin.facts import rows
from tests.tipping.leagues import model_of, round_robin, warehouse_of


@pytest.fixture
def db(tmp_path):
    return warehouse_of(tmp_path / "brownlow.db", round_robin(2024, played=6))


def change_a_result(db):
    with writing(db) as store:
        store.db.execute("UPDATE matches SET home_score = 200 WHERE match_id = 1")
        store.note_new_facts(since=2024)


def test_every_club_and_round_is_stored_and_read_back(db, monkeypatch):
    tips, ladder = Warehouse(db).tips(2024), Warehouse(db).ladder()
    assert refresh_ratings(db)
    assert rows(db, "SELECT count(club), min(round), max(round) FROM club_ratings") == [(70, -1, 6)]
    assert rows(db, "SELECT count(p_home), count(result) FROM match_tips") == [(90, 30)]

    monkeypatch.setattr(rate, "rate", None)
    assert not refresh_ratings(db)
    assert_frame_equal(Warehouse(db).tips(2024), tips)
    assert_frame_equal(Warehouse(db).ladder(), ladder)


def test_stale_ratings_are_not_used_even_while_a_sync_holds_the_lock(db):
    refresh_ratings(db)
    old = model_of(db).ratings()
    change_a_result(db)
    with writing(db):
        assert not refresh_ratings(db)
        new = model_of(db).ratings()
    assert not new.equals(old)
    assert refresh_ratings(db)
    assert_frame_equal(model_of(db).ratings(), new)


def test_ratings_go_when_their_matches_do(db):
    refresh_ratings(db)
    with writing(db) as store:
        store.db.execute("DELETE FROM matches")
        store.note_new_facts(since=2024)
    assert refresh_ratings(db)
    assert rows(db, "SELECT count(*) FROM ratings") == [(0,)]


def test_a_change_to_what_no_rating_reads_rates_nothing(invented_copy, tmp_path, monkeypatch):
    refresh_ratings(invented_copy)
    before = Warehouse(invented_copy).ratings()
    sql = "SELECT date, club, player FROM player_games WHERE season = 2024 LIMIT 1"
    vote = tmp_path / "vote.csv"
    vote.write_text(
        "date,club,player,award,votes\n{},{},{},pub,3\n".format(*rows(invented_copy, sql)[0])
    )
    monkeypatch.setattr(rate, "rate", None)
    Warehouse(invented_copy).import_files(vote)
    assert_frame_equal(Warehouse(invented_copy).ratings(), before)


def test_odds_for_personal_use_are_scored_but_not_published(invented_copy, tmp_path):
    before = model_of(invented_copy).tips(2024)
    game = before.row(0, named=True)
    odds = tmp_path / "odds.csv"
    odds.write_text(
        "Date,Home Team,Away Team,Home Odds,Away Odds,Home Line Close,Away Line Close\n"
        f"{game['date']},{game['home']},{game['away']},1.25,3.75,-24.5,24.5\n"
    )
    import_files(invented_copy, [odds])
    private = model_of(invented_copy)
    with snapshot(invented_copy) as shared:
        public = model_of(shared.path)
    assert private.tips(2024)["bookmaker_p_home", "bookmaker_margin"].row(0) == (0.75, 24.5)
    assert private.tips(2024)["p_home"].equals(before["p_home"])
    assert [score_tips(m.tips(2024))["bookmaker_matches"].item() for m in (private, public)] == [
        1,
        0,
    ]
    for name in ("grid", "margins"):
        assert b"Bookmakers" in charts.render(CHARTS[name](private, 2024))
        assert b"Bookmakers" not in charts.render(CHARTS[name](public, 2024))


def test_a_users_column_in_a_table_of_ratings_changes_nothing(db):
    before = Warehouse(db).ratings()
    with writing(db) as store:
        store.db.execute("ALTER TABLE rating_rounds ADD COLUMN note TEXT")
    assert refresh_ratings(db)
    assert_frame_equal(Warehouse(db).ratings(), before)


@pytest.mark.parametrize(("edit", "outdates"), [("-- Reworded", False), ("AND 1", True)])
def test_a_views_logic_outdates_the_ratings_and_its_comments_do_not(
    db, monkeypatch, edit, outdates
):
    refresh_ratings(db)
    views = definitions.views()
    monkeypatch.setitem(views, "match_results", f"{views['match_results']} {edit}")
    assert refresh_ratings(db) == outdates


def test_a_change_rates_only_the_seasons_since_and_gives_what_one_pass_would(
    invented_copy, monkeypatch
):
    rated, whole = [], rate.rate

    def noting_seasons(history, *inputs, **options):
        rated.extend(history.matches["season"].unique())
        return whole(history, *inputs, **options)

    with writing(invented_copy) as store:
        store.note_new_facts()
    refresh_ratings(invented_copy)
    with writing(invented_copy) as store:
        store.db.execute("UPDATE matches SET home_score = home_score + 9 WHERE season = 2024")
        store.note_new_facts(since=2024)
    monkeypatch.setattr(rate, "rate", noting_seasons)
    assert refresh_ratings(invented_copy)
    assert rated == [2024, 2025]
    with reading(invented_copy) as db:
        expected = whole(History(read_matches(db)), read_players(db), read_positions(db))
        for table, frame in expected._asdict().items():
            stored = read_frame(db, f"SELECT {', '.join(frame.columns)} FROM {table}")
            assert_frame_equal(stored, frame, check_row_order=False, rel_tol=0, abs_tol=1e-9)
