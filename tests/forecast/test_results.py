"""The cache, and which stored forecast stands."""

import datetime as dt

import pytest
from polars.testing import assert_frame_equal

from brownlow_db import Warehouse
from brownlow_db.forecast.models.default.stages import Stages
from brownlow_db.forecast.models.fitting import predict_season
from brownlow_db.forecast.recipe import Recipe
from brownlow_db.forecast.views import read_seasons
from brownlow_db.results import cache
from brownlow_db.results.frozen_forecasts import read_frozen
from brownlow_db.sync.importing import import_files, undo_imports
from brownlow_db.warehouse.storage.reading import reading
from brownlow_db.warehouse.storage.store import writing
from tests.forecast.editing import edit, set_column
from tests.support.standin.clock import stopped_at

NEW_YEAR = dt.datetime(2026, 1, 2, tzinfo=dt.UTC)
VIEWS = ("latest_forecasts", "frozen_forecasts", "forecast_match_votes")


def standing(db):
    return [edit(db, f"SELECT DISTINCT run_id FROM {view}") for view in VIEWS]


def test_the_codes_version_follows_logic_and_not_comments(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)

    def version(source):
        (tmp_path / "model.py").write_text(source, "utf-8")
        return cache.code_version(tmp_path / "brownlow.db", "model.py")

    plain = version("def luck():\n    return 0.3\n")
    assert (
        version('"""Luck."""\n\ndef luck():\n    """Its spread."""\n    return 0.3  # sd') == plain
    )
    assert version("def luck():\n    return 0.4\n") != plain


def test_a_fit_is_kept_until_what_it_learnt_from_changes(invented_copy, monkeypatch):
    fits, fit = [], Stages.__init__
    monkeypatch.setattr(Stages, "__init__", lambda *given: fits.append(fit(*given)))

    def forecast():
        fits.clear()
        return Warehouse(invented_copy).predict(store=False).matches, len(fits)

    def afresh():
        with reading(invented_copy) as db:
            return predict_season(read_seasons(db), 2025, Recipe()).matches

    first, _ = forecast()
    for season, is_fitted_again in ((2025, False), (2024, True)):
        set_column(invented_copy, "kicks = kicks + player_id % 5", f"season = {season}")
        matches, fitted = forecast()
        assert bool(fitted) == is_fitted_again
        assert not matches.equals(first)
        chances = ("match_id", "player_id", "p1", "p2", "p3")
        ours, theirs = (one.select(chances).sort(chances) for one in (matches, afresh()))
        assert_frame_equal(ours, theirs, check_exact=True)


def test_a_guess_at_votes_that_is_undone_leaves_the_season_open(invented_copy, tmp_path):
    afl = Warehouse(invented_copy)
    top = afl.predict().matches.head(3)
    guess = top.select("date", "club", "opponent", "player", brownlow_votes="votes_321")
    guess.write_csv(tmp_path / "guess.csv")
    import_files(invented_copy, [tmp_path / "guess.csv"])
    assert afl.predict().stage == "review"
    undo_imports(invented_copy, ["guess.csv"])
    assert afl.predict().stage == "season"
    assert standing(invented_copy) == [[(3,)]] * 3
    set_column(invented_copy, "coaches_votes = NULL", "season = 2025 AND round = 1")
    afl.predict()
    assert standing(invented_copy) == [[(4,)]] * 3


def test_a_forecast_made_after_count_night_is_a_backtest_though_no_vote_is_held(invented_copy):
    with stopped_at(NEW_YEAR):
        for store in (False, True):
            assert "is a backtest" in Warehouse(invented_copy).predict(store=store).notes[-1]
    for view in VIEWS:
        assert edit(invented_copy, f"SELECT DISTINCT is_backtest FROM {view}") == [(1,)]
    with reading(invented_copy) as db:
        assert read_frozen(db, 2025) is None


def test_a_late_forecast_leaves_the_one_made_in_time(invented_copy, invented_league):
    afl = Warehouse(invented_copy)
    with stopped_at(invented_league.mid_season):
        best = afl.predict().players["player_id"][0]
    with stopped_at(NEW_YEAR):
        assert "backtest" not in " ".join(afl.predict().notes)
    frozen = edit(invented_copy, "SELECT * FROM frozen_forecasts")
    edit(invented_copy, "UPDATE matches SET round = 2 WHERE season = 2025 AND round = 1")
    with stopped_at(NEW_YEAR):
        afl.predict(), afl.predict()
    assert edit(invented_copy, "SELECT * FROM frozen_forecasts") == frozen
    sql = "SELECT run_id, is_backtest FROM forecast_history WHERE player_id = ? ORDER BY 1"
    assert edit(invented_copy, sql, best) == [(1, 0), (2, 1)]
    assert standing(invented_copy)[0] == [(2,)]


@pytest.mark.parametrize(
    ("runs", "stands"),
    [([(0, 18), (1, 18)], 1), ([(1, 18), (0, 18)], 2), ([(0, 9), (1, 18)], 2)],
)
def test_of_a_full_and_a_publishable_run_one_stands(invented_copy, invented_league, runs, stands):
    """Format 3 stored `predict`'s forecast and `publish`'s side by side."""
    [(match_id, player_id)] = edit(invented_copy, "SELECT match_id, player_id FROM votes LIMIT 1")
    totals = ("expected_votes", "low", "high", "projected_votes", "projected_low", "projected_high")
    chances = ("win", "top3", "top5", "top10", "top20", "club_leader")
    with writing(invented_copy) as store:
        for run_id, (publishable, played) in enumerate(runs, 1):
            run = {"run_id": run_id, "made_at": "", "season": 2025, "model": "default"}
            run |= {"stage": "season", "publishable": publishable, "fingerprint": ""}
            run |= {"matches_played": played, "matches_left": 0, "matches_read": 0}
            his = {"run_id": run_id, "player_id": player_id}
            season = his | dict.fromkeys((*totals, *chances), 1)
            match = his | dict.fromkeys(("p1", "p2", "p3", "expected_votes"), 0.1)
            store.keep(
                "forecast", str(run_id), {"forecast_runs": [run], "forecast_players": [season]}
            )
            store.keep(
                "forecast-matches",
                str(run_id),
                {"forecast_matches": [match | {"match_id": match_id}]},
            )
    assert standing(invented_copy) == [[(stands,)]] * 3
    invented_copy.unlink()
    Warehouse(invented_copy).rebuild()
    assert standing(invented_copy) == [[(stands,)]] * 3
    with stopped_at(invented_league.mid_season):
        Warehouse(invented_copy).predict()
    assert standing(invented_copy) == [[(3,)]] * 3
    assert edit(invented_copy, "SELECT DISTINCT run_id FROM forecast_matches") == [(3,)]
