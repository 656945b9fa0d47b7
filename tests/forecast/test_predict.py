import json

import polars as pl
import pytest

from brownlow_db import Warehouse
from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.forecast.models import fitting
from brownlow_db.forecast.views import read_seasons
from brownlow_db.warehouse.storage.reading import reading
from tests.forecast.editing import edit, reverse_votes, set_column


def chances(db, season=2024, **options):
    forecast = Warehouse(db).predict(season, store=False, simulations=200, **options)
    return forecast.matches["match_id", "player_id", "p1", "p2", "p3"]


def test_every_match_gives_one_3_one_2_and_one_1(mid_season, warehouse):
    totals = mid_season.matches.group_by("match_id").agg(pl.sum("p1", "p2", "p3"))
    assert totals.drop("match_id").to_numpy() == pytest.approx(1, abs=1e-9)
    played = "SELECT count(*) FROM player_games WHERE season = 2025 AND played AND NOT is_final"
    assert [(len(mid_season.matches),)] == edit(warehouse, played)


def test_mid_season_gives_votes_so_far_and_a_projection(mid_season):
    assert (mid_season.stage, mid_season.matches_played, mid_season.matches_left) == (
        "season",
        18,
        12,
    )
    for board in (mid_season.players, mid_season.clubs):
        assert board["expected_votes"].sum() == pytest.approx(6 * 18)
        assert board["projected_votes"].sum() == pytest.approx(6 * 30)
    leader = mid_season.players.row(0, named=True)
    assert leader["projected_high"] - leader["projected_low"] > leader["high"] - leader["low"]
    last = mid_season.rounds.filter(pl.col("round") == pl.col("round").max())
    assert last["expected_votes"].sum() == pytest.approx(6 * 30)
    assert last["lead"].max() == mid_season.players["win"].max()


def test_the_counts_are_those_behind_the_chances_even_from_the_cache(mid_season, warehouse):
    counts = Warehouse(warehouse).predict(store=False, simulations=4000).counts
    assert counts.equals(mid_season.counts)
    assert counts.columns == ["simulation", "player_id", "votes"]
    assert counts.group_by("simulation").agg(pl.sum("votes"))["votes"].to_list() == [6 * 30] * 4000
    eligible = counts.join(mid_season.players.filter(eligible=1), "player_id", how="semi")
    wins = eligible.with_columns(win=pl.col("votes") == pl.max("votes").over("simulation"))
    chances = dict(wins.group_by("player_id").agg(pl.mean("win")).rows())
    assert chances == dict(mid_season.players.filter(eligible=1)["player_id", "win"].rows())


def test_a_player_a_club_or_a_round_narrows_the_forecast(cli, mid_season, warehouse, tmp_path):
    def rows(*options):
        given = ("--db", warehouse, "--simulations", 4000, "--format", "json", *options)
        return json.loads(cli("predict", *given).stdout)

    third = mid_season.ranked().row(2, named=True)
    assert rows("--player", third["player"], "--counts", tmp_path / "his.csv") == [third]
    his = mid_season.counts.filter(player_id=third["player_id"])
    assert pl.read_csv(tmp_path / "his.csv").rows() == his.rows()
    club = mid_season.ranked().filter(club=third["club"])
    assert rows("--club", third["club"], "--top", 2) == club.head(2).to_dicts()
    assert rows("--round", "R2") == mid_season.ranked("match").filter(round=2).to_dicts()
    assert cli("predict", "--db", warehouse, "--round", 2, "--by", "club").returncode == 2


def test_changing_that_seasons_votes_or_later_ones_changes_nothing(invented_copy):
    before, next_season = chances(invented_copy, 2023), chances(invented_copy, 2024)
    reverse_votes(invented_copy, "season >= 2023")
    edit(invented_copy, "UPDATE season_tallies SET eligible = 0 WHERE votes > 3")
    for cached in invented_copy.parent.glob("*.cache/*"):
        cached.unlink()
    assert chances(invented_copy, 2023).equals(before)
    assert not chances(invented_copy, 2024).equals(next_season)


def test_leaving_one_out_hides_its_votes_from_later_seasons_features(invented_copy):
    def history():
        with reading(invented_copy) as db:
            seasons = read_seasons(db)
            return seasons.split(2023, seasons.training_seasons(2023, leave_one_out=True)).history

    before = history().rows
    reverse_votes(invented_copy, "season = 2023")
    assert set(before["season"]) == {2022, 2024}
    assert history().rows.equals(before)


def test_forecasts_and_hindsight_are_never_inputs(invented_copy):
    before = chances(invented_copy)
    for kind in ("provisional", "retrospective", "forecast", "media"):
        edit(invented_copy, "INSERT INTO awards VALUES (?1, ?1, ?1, 6)", kind)
        edit(
            invented_copy,
            "INSERT INTO votes SELECT match_id, ?, player_id, brownlow_votes, NULL"
            " FROM appearances WHERE brownlow_votes = iif(match_id % 4, 3, 1)",
            kind,
        )
        edit(
            invented_copy,
            "INSERT INTO match_awards SELECT match_id, ?, 1, origin FROM match_awards"
            " WHERE award = 'brownlow'",
            kind,
        )
        if kind == "forecast":
            assert chances(invented_copy).equals(before)
    # The same votes, wrong too often to be the count in disguise, are taken up as a newspaper's.
    forecast = Warehouse(invented_copy).predict(2024, store=False, simulations=200)
    assert forecast.matches.filter(pl.col("match_id") % 4 > 0, actual_votes=3)["p3"].mean() > 0.75


def test_a_missing_input_is_not_zero_and_is_reported(invented_copy, counted):
    set_column(invented_copy, "coaches_votes = NULL", "season = 2024 AND round > 8")
    set_column(invented_copy, "supercoach_score = NULL", "season < 2024")
    forecast = Warehouse(invented_copy).predict(2024, store=False, simulations=200)
    late = forecast.matches.filter(pl.col("round") > 8)
    assert f"coaches ({30 - late['match_id'].n_unique()} of 30 matches)" in " ".join(forecast.notes)
    assert any("want of history" in note and "supercoach" in note for note in forecast.notes)
    both = late.join(counted.matches, ["match_id", "player_id"])
    assert both.select(pl.corr("expected_votes", "expected_votes_right")).item() > 0.85


def test_without_an_input_is_the_same_as_never_having_had_it(invented_copy):
    ignored = chances(invented_copy, without=["Coaches, supercoach"])
    set_column(invented_copy, "coaches_votes = NULL, supercoach_score = NULL", "1")
    assert chances(invented_copy).equals(ignored)


def test_an_imported_trait_is_learnt(invented_copy):
    edit(
        invented_copy,
        "INSERT INTO player_attributes SELECT player_id, season, 'trait:hair', 'Red', 'afltables'"
        " FROM season_tallies WHERE player_id % 5 = 0",
    )
    with reading(invented_copy) as db:
        split = read_seasons(db).split(2024)
    rows = split.games.rows
    assert rows["trait:hair=red"].to_list() == [id_ % 5 == 0 for id_ in rows["player_id"]]
    assert "trait:hair=red" in split.history.names
    assert split.inputs["traits"] == 30


def test_nothing_is_trained_again_until_an_input_changes(invented_copy, monkeypatch):
    before = chances(invented_copy)
    fits = []
    fit = fitting.fit_and_predict
    monkeypatch.setattr(fitting, "fit_and_predict", lambda *a: fits.append(a) or fit(*a))
    edit(invented_copy, "UPDATE matches SET attendance = 1")
    assert chances(invented_copy).equals(before)
    assert not fits
    for cached in invented_copy.parent.glob("*.cache/*"):
        cached.write_bytes(cached.read_bytes()[:100])
    assert chances(invented_copy).equals(before)
    set_column(invented_copy, "goals = goals + player_id % 3", "season = 2024")
    assert not chances(invented_copy).equals(before)
    assert len(fits) == 2


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"season": 2022}, BrownlowError, "Too little history.*sync --seasons 2012-2021"),
        ({"season": 2019}, BrownlowError, "It has 2022-2025.*sync --seasons 2019"),
        ({"model": "oracle"}, UsageError, "Choose from default"),
        ({"model": "nowhere:Model"}, BrownlowError, "Cannot load the model"),
        ({"model": "pathlib:Path"}, BrownlowError, "is not a model"),
        ({"without": ["luck"]}, UsageError, "no input 'luck'"),
        ({"counts": "counts.txt"}, UsageError, "End it in .parquet or .csv"),
        ({"round": 40, "simulations": 4000}, BrownlowError, "no home-and-away round 40"),
        ({"player": "Roy Cazaly", "simulations": 4000}, BrownlowError, "Nobody called"),
        ({"simulations": 10**9}, UsageError, "simulations.*100,000"),
    ],
)
def test_refusals_name_the_remedy(warehouse, options, error, message):
    with pytest.raises(error, match=message):
        Warehouse(warehouse).predict(**options)


def test_explain_credits_what_stood_out(warehouse, counted):
    bag = "SELECT player_id, match_id FROM player_games WHERE season = 2024 AND NOT is_final"
    [(player_id, match_id)] = edit(warehouse, f"{bag} ORDER BY goals DESC LIMIT 1")
    his = counted.matches.filter(player_id=player_id)
    rows = Warehouse(warehouse).explain(his["player"][0].upper(), season=2024)
    assert rows["expected_votes"].to_list() == his["expected_votes"].to_list()
    best = rows.filter(match_id=match_id).row(0, named=True)
    assert best["goals"] > max(0.2, best["possessions"])
    assert " goals" in best["reason"]
    by_clubs = Warehouse(warehouse).explain(
        f"{best['club']} v {best['opponent']}", round=best["round"], season=2024
    )
    assert by_clubs.equals(Warehouse(warehouse).explain(match=str(match_id)))
    assert set(by_clubs["match_id"]) == {match_id}
    with pytest.raises(BrownlowError, match="Nobody called"):
        Warehouse(warehouse).explain("Roy Cazaly")


def test_the_command_prints_rows_and_keeps_notes_apart(cli, invented_copy):
    result = cli("predict", "--db", invented_copy, "--format", "json", "--tally", "321")
    rows = json.loads(result.stdout)
    assert {"player_id", "player", "club", "expected_votes", "win", "top5", "top10"} <= set(rows[0])
    assert rows[0]["votes_321"] == max(row["votes_321"] for row in rows)
    assert "Inputs used: statistics" in result.stderr
    table = cli("predict", "--db", invented_copy, "--by", "match", "--top", 3).stdout
    assert len(table.splitlines()) == 1 + 3 * 18
