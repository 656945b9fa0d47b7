import csv
import datetime as dt
import json
import struct
import tempfile
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brownlow_db import BrownlowError, UsageError, Warehouse
from brownlow_db.publishing.catalogue import INTERNAL
from brownlow_db.publishing.export import export
from brownlow_db.publishing.frames import write_csv
from brownlow_db.spreadsheets import defuse
from brownlow_db.warehouse.storage import reading
from tests.publishing.planted import FORMULA, SCRIPT, SECRET_ODDS, SECRET_TEXT
from tests.support.standin.facts import assert_same, connect, facts, rows


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_parquet_has_every_public_table_with_its_rows_and_types(shared_copy, tmp_path):
    export(shared_copy, tmp_path)
    described = {name for (name,) in rows(shared_copy, "SELECT table_name FROM data_dictionary")}
    files = {path.stem: pl.read_parquet(path) for path in tmp_path.glob("*.parquet")}
    assert described >= INTERNAL
    assert set(files) == described - INTERNAL | {"model_frame"}
    for name in described - INTERNAL:
        assert [(files[name].height,)] == rows(shared_copy, f"SELECT count(*) FROM {name}"), name
        assert pl.Null not in files[name].dtypes, name
    games = files["player_games"]
    assert [(games["kicks"].sum(),)] == rows(shared_copy, "SELECT sum(kicks) FROM appearances")
    assert isinstance(games["date"][0], dt.date)
    assert games["brownlow_votes"].dtype == pl.Int64
    assert {SCRIPT, FORMULA} <= set(games["player"])
    assert "AFL Tables" in (tmp_path / "README.txt").read_text("utf-8")


def test_the_command_writes_chosen_tables_and_seasons_as_csv(cli, tricky_warehouse, tmp_path):
    tables = "--table", "Player Games,match_odds", "--table", "quarter_scores"
    options = "--format", "CSV", "--seasons", "2025", "--db", tricky_warehouse
    result = cli("export", tmp_path, *tables, *options)
    assert result.returncode == 0
    assert "may not be republished" in result.stderr and "aussportsbetting" in result.stderr
    games = read_csv(tmp_path / "player_games.csv")
    assert {game["season"] for game in games} == {"2025"}
    assert {SCRIPT, f"'{FORMULA}"} <= {game["player"] for game in games}
    assert min(int(game["margin"]) for game in games) < 0
    quarters = read_csv(tmp_path / "quarter_scores.csv")
    assert {row["match_id"] for row in quarters} == {game["match_id"] for game in games}
    assert read_csv(tmp_path / "match_odds.csv") == []


def test_a_private_export_keeps_everything_until_a_shared_one_replaces_it(
    tricky_warehouse, shared_copy, tmp_path
):
    export(tricky_warehouse, tmp_path, "csv", ["match_odds", "my_bets"], private=True)
    assert read_csv(tmp_path / "my_bets.csv") == [{"note": SECRET_TEXT}]
    assert float(read_csv(tmp_path / "match_odds.csv")[0]["home_odds"]) == SECRET_ODDS
    assert "FOR YOUR OWN USE" in (tmp_path / "README.txt").read_text("utf-8")
    export(shared_copy, tmp_path, "csv", ["clubs"])
    assert [path.name for path in tmp_path.glob("*.csv")] == ["clubs.csv"]


def test_a_sqlite_export_stands_alone_and_holds_no_secret(
    cli, tricky_warehouse, shared_copy, tmp_path
):
    export(tricky_warehouse, tmp_path, "sqlite")
    db = tmp_path / "brownlow.db"
    for secret in (SECRET_TEXT.encode(), str(SECRET_ODDS).encode(), struct.pack(">d", SECRET_ODDS)):
        assert secret in tricky_warehouse.read_bytes()
        assert secret not in db.read_bytes()
    assert rows(db, "PRAGMA journal_mode") == [("delete",)]
    assert rows(db, "PRAGMA foreign_key_check") == []
    assert_same(facts(db), facts(shared_copy))
    for command in ("status", "check", "tip"):
        assert cli(command, "--db", db).returncode == 0, command
    with pytest.raises(BrownlowError, match="archive"):
        Warehouse(db).import_files(tmp_path / "README.txt")
    assert rows(db, "PRAGMA journal_mode") == [("delete",)]
    with pytest.raises(UsageError, match="is inside"):
        export(db, tmp_path)
    metadata = json.loads((tmp_path / "metadata.json").read_bytes())
    assert "my_bets" not in metadata["databases"]["brownlow"]["tables"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tables": ["player_game"]}, "Did you mean player_games"),
        ({"tables": ["staging_match_reports"]}, "Add --private"),
        ({"tables": ["my_bets"]}, "Add --private"),
        ({"seasons": [1999]}, "Choose from 2022-2025"),
        ({"file_format": "sqlite", "tables": ["clubs"]}, "whole warehouse"),
        ({"file_format": "xlsx"}, "Choose from parquet"),
    ],
)
def test_wrong_options_write_nothing(tricky_warehouse, tmp_path, options, message):
    with pytest.raises(UsageError, match=message):
        export(tricky_warehouse, tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("batch_rows", [1, 100])
def test_a_users_odd_names_and_mixed_values_come_out_whole(
    invented_copy, tmp_path, monkeypatch, batch_rows
):
    monkeypatch.setattr(reading, "_BATCH_ROWS", batch_rows)
    with connect(invented_copy) as db:
        db.execute('CREATE TABLE "a,b" ("*" TEXT, "^a.*$" TEXT, "", last)')
        values = [("x", None, b"\xff", 1), ("y", None, 7, 2.5), ("z", None, "é", b"\x00")]
        db.executemany('INSERT INTO "a,b" VALUES (?, ?, ?, ?)', values)
    export(invented_copy, tmp_path / "out", tables=["a,b"], private=True)
    afl, (file,) = Warehouse(invented_copy), (tmp_path / "out").glob("*.parquet")
    for frame in (afl.table("a,b"), afl.query('SELECT * FROM "a,b"'), pl.read_parquet(file)):
        assert frame.to_dict(as_series=False) == {
            "*_": ["x", "y", "z"],
            "^a.*$_": [None] * 3,
            "": [b"\xff", b"7", "é".encode()],
            "last": [b"1", b"2.5", b"\x00"],
        }


def test_no_feature_of_the_model_frame_knows_its_seasons_votes(invented_copy):
    before = Warehouse(invented_copy).table("model_frame")
    rows(
        invented_copy,
        """UPDATE appearances SET brownlow_votes = 4 - brownlow_votes WHERE brownlow_votes > 0
        AND match_id IN (SELECT match_id FROM matches WHERE season = 2024)""",
    )
    after = Warehouse(invented_copy).table("model_frame")
    so_far = pl.col("season") <= 2024
    changed = [
        name
        for name in before.columns
        if not before.filter(so_far)[name].equals(after.filter(so_far)[name])
    ]
    assert changed == ["brownlow_votes"]
    assert not before["last_season_votes"].equals(after["last_season_votes"])


@given(st.lists(st.text("=+-@\t\r\n\"', aé", min_size=1), min_size=1))
def test_csv_cells_follow_the_spreadsheet_rule(texts):
    with tempfile.TemporaryDirectory() as folder:
        write_csv(pl.DataFrame({"text": texts, "=number": -1}), Path(folder, "a.csv"))
        written = read_csv(Path(folder, "a.csv"))
    assert written == [{"text": defuse(text), "'=number": "-1"} for text in texts]
