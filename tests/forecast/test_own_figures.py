"""An analyst's own figures, from a file to a view and into a forecast."""

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from brownlow_db import Warehouse
from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.forecast.features.inputs import with_own_figures

IDS = ["match_id", "player_id"]
VOTES = pl.col("brownlow_votes")


@pytest.fixture
def own(invented_copy):
    return Warehouse(invented_copy)


@pytest.fixture(scope="module")
def games(warehouse):
    rows = Warehouse(warehouse).table("player_games").filter(is_final=0, played=1).sort(IDS)
    # Namesakes in one team cannot be told apart by name.
    rows = rows.filter(pl.len().over("match_id", "club", "player") == 1)
    return rows.with_columns(noise=np.random.default_rng(0).normal(size=len(rows)))


@pytest.fixture
def one_match(games):
    return games.filter(match_id=games["match_id"][0])


def saved(path, rows, *keys, **figures):
    rows.select(*(keys or ("date", "player", "club")), **figures).write_csv(path)
    return path


def test_figures_are_kept_on_our_ids_through_a_rebuild_until_undone(cli, own, one_match, tmp_path):
    figures = {"Metres run": 2 * pl.col("kicks"), "role": pl.lit("wing"), "grade": pl.lit(True)}
    file = saved(tmp_path / "gps.csv", one_match, **figures)
    refused = cli("import", file, "--db", own.path)
    assert refused.returncode == 1
    assert "--as NAME" in refused.stderr
    assert cli("import", file, "--as", "GPS", "--db", own.path).returncode == 0
    expected = one_match.select(*IDS, **figures).rows()
    assert own.table("gps").sort(IDS).select(*IDS, *figures).rows() == expected
    assert own.check() == []
    own.rebuild()
    assert own.table("gps").sort(IDS).select(*IDS, *figures).rows() == expected
    own.undo_imports("gps.csv")
    assert own.table("own_figures").is_empty()
    with pytest.raises(UsageError, match="no table or view"):
        own.table("gps")


def test_files_add_up_and_a_clubs_or_matchs_figure_goes_to_its_players(own, one_match, tmp_path):
    first, match = one_match.head(1), {"home": "club", "away": "opponent"}
    files = (
        saved(tmp_path / "a.csv", first, "date", **match, rain=4.5),
        saved(tmp_path / "b.csv", first, "season", "round", "club", flights=2),
    )
    assert [one.attached for one in own.import_files(*files, as_table="days")] == [1, 1]
    found = own.table("days")
    assert set(found["club", "rain", "flights"].rows()) == {
        (first["club"][0], 4.5, 2),
        (first["opponent"][0], 4.5, None),
    }
    (later,) = own.import_files(saved(tmp_path / "c.csv", first, rain=9), as_table="days")
    assert [(one.field, one.old, one.new) for one in later.changes] == [("days rain", 4.5, 9)]


def test_names_stay_text_and_out_of_a_shared_export(own, one_match, tmp_path):
    name, heading = 'my "table"; it\'s --', 'it\'s "x" | y); --'
    own.import_files(saved(tmp_path / "x.csv", one_match, **{heading: 7}), as_table=name)
    assert own.table(name)[heading].to_list() == [7] * len(one_match)
    own.export(tmp_path / "shared", format="sqlite")
    assert not any(b"y); --" in file.read_bytes() for file in (tmp_path / "shared").iterdir())


def test_names_of_ours_are_refused(own, one_match, tmp_path):
    file = saved(tmp_path / "x.csv", one_match, kicks=1, votes="brownlow_votes", sprints=3)
    for name in ("Matches", "player games", "sqlite_x", "model_frame", " "):
        with pytest.raises(UsageError, match=r"taken|one line"):
            own.import_files(file, as_table=name)
    (outcome,) = own.import_files(file, as_table="mine")
    assert "'kicks', 'votes' would clash" in outcome.warnings[0]
    assert (set(own.table("own_figures")["figure"]), outcome.changes) == ({"sprints"}, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("player,x\nAl Ames,1", "must say what they are about"),
        ("date,player,kicks\n2024-05-04,Al Ames,1", "no column to keep"),
        ("date,player,x\n2024-05-04,Al Ames,1\n2024-05-04,Bo Best,l2", "'l2' is not a number"),
        ("date,player,x\n2024-05-04,Al Ames,1\n2024-05-04,Al Ames,2", "different figures"),
        ("date,player,x,X\n2024-05-04,Al Ames,1,2", "two columns are headed"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(tmp_path, text, message):
    (file := tmp_path / "x.csv").write_text(text)
    with pytest.raises(BrownlowError, match=message):
        Warehouse(tmp_path / "new.db").import_files(file, as_table="mine")


def test_a_telling_figure_improves_a_forecast_that_is_not_stored(cli, own, games, tmp_path):
    hunch = 1000 * (VOTES.fill_null(0) + 1.2 * pl.col("noise"))
    rows = games.filter(pl.col("season").is_in([2023, 2024]))
    own.import_files(saved(tmp_path / "x.csv", rows, hunch=hunch), as_table="eye")
    plain, helped = (own.backtest(2024, with_tables=names).by_season for names in ((), "Eye"))
    assert helped["log_loss"][0] < 0.9 * plain["log_loss"][0]

    options = ("--season", 2024, "--with", "eye", "--db", own.path)
    assert ", own" in cli("predict", *options, "--simulations", 100).stderr
    own.predict(2024, with_tables="eye")
    assert own.table("forecast_runs").is_empty()
    star = rows.filter(season=2024, brownlow_votes=3)["player_id"][0]
    assert own.explain(star, season=2024, with_tables="eye")["own"].abs().max() > 0.05
    with pytest.raises(BrownlowError, match="eye cannot inform 2025"):
        own.predict(2025, with_tables="eye")
    with pytest.raises(UsageError, match="Choose from eye"):
        own.predict(with_tables="ear")


@pytest.mark.parametrize(
    "disguise",
    [
        VOTES,
        10 - 2 * VOTES,
        VOTES > 0,
        VOTES == 3,
        pl.when(pl.col("match_id").rank("dense") <= 6).then(VOTES),
        pl.when(VOTES > 0).then(1),
        VOTES + 0.3 * pl.col("noise"),
        VOTES.sum().over("player_id"),
        VOTES.cum_sum().over("player_id"),
    ],
    ids=str,
)
def test_the_votes_are_refused_in_any_disguise(games, disguise):
    season = games.filter(season=2024)

    def joined(value):
        figures = season.select(*IDS, table_name=pl.lit("t"), figure=pl.lit("f"), value=value)
        return with_own_figures(season, figures.cast({"value": pl.Float32}).drop_nulls(), ["t"])

    with pytest.raises(BrownlowError, match="'f' in t looks like the umpires' votes"):
        joined(disguise)
    assert joined("disposals")["own:t.f"].to_list() == season["disposals"].to_list()


def test_an_award_that_copies_the_votes_changes_no_forecast(own, games, counted, tmp_path):
    pollers = games.filter(VOTES > 0, pl.col("season").is_in([2023, 2024]))
    copied = pollers.select("date", "club", "player", votes=VOTES, award=pl.lit("pub"))
    copied.write_csv(tmp_path / "pub.csv")
    own.import_files(tmp_path / "pub.csv")
    assert own.table("media_votes").filter(award="pub").height == len(pollers)
    forecast = own.predict(2024, store=False, simulations=4000)
    assert_frame_equal(forecast.players, counted.players)
    for notes in (forecast.notes, own.backtest(2024).notes):
        assert sum(note.startswith("media:pub of") and "left out" in note for note in notes) == 2
