"""The quick ways to read and write a large table give what the plain ways do."""

import os
import shutil
import sqlite3
import time
from contextlib import closing

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from brownlow_db import Warehouse
from brownlow_db.publishing import background, frames, shareable, tables
from brownlow_db.publishing.catalogue import INTERNAL, read_catalogue
from brownlow_db.publishing.export import export
from brownlow_db.publishing.table_files import write_tables
from brownlow_db.warehouse.storage.reading import (
    file_version,
    read_frame,
    reading,
    reading_again,
    settled_version,
)
from brownlow_db.warehouse.storage.wide_reading import read_wide
from tests.support.standin.facts import rows

WHOLE = st.integers(-(2**63), 2**63 - 1)
REAL = st.floats(allow_nan=False) | st.integers(-(10**15), 10**15).map(lambda whole: whole / 1e4)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(frames, "_KEYS_A_BATCH", {"match_id": 25, "season": 1})


def settled(db):
    """Waits until the file is old enough to vouch for its contents, and gives its version."""
    for _ in range(300):
        if version := settled_version(db):
            return version
        time.sleep(0.01)
    raise AssertionError("The file never had a version.")


def kicks(db):
    return Warehouse(db).table("player_games")["kicks"].sum()


@given(
    st.lists(st.tuples(*(st.none() | kind for kind in (WHOLE, REAL, st.text()))), max_size=8),
    st.sampled_from([0, 300]),
)
def test_a_wide_read_keeps_every_value_exactly(values, unknown_at_first):
    types = {"whole": pl.Int64, "real": pl.Float64, 'the "text"': pl.String}
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE t (whole INTEGER, real REAL, 'the \"text\"' TEXT)")
        db.executemany("INSERT INTO t VALUES (?, ?, ?)", [(None,) * 3] * unknown_at_first + values)
        plain = read_frame(db, "SELECT * FROM t", (), types)
        assert_frame_equal(read_wide(db, "SELECT * FROM t", (), types), plain, check_exact=True)


@pytest.mark.parametrize(
    ("name", "added"),
    [
        *((name, "ANY") for name in frames.WIDE),
        ("appearances", "BLOB"),
        ("appearances", None),
        ("season_totals", None),
    ],
)
def test_the_widest_tables_equal_their_sql(invented_copy, small_batches, name, added):
    for table in ("appearances", "season_totals"):
        rows(invented_copy, f"UPDATE {table} SET rating_points = kicks / 7.0")
        if added:
            rows(invented_copy, f"ALTER TABLE {table} ADD COLUMN mine {added} DEFAULT x'41'")
    afl = Warehouse(invented_copy)
    order = " ORDER BY match_id, player_id" if frames.WIDE[name] == "match_id" else ""
    plain = afl.query(f"SELECT * FROM {name}{order}")
    for _ in ("read", "cached"):
        table = afl.table(name)
        assert pl.Null not in table.dtypes
        known = [column for column in plain.columns if plain[column].count()]
        expected = plain.select(known).cast(
            {"mine": table["mine"].dtype} if "mine" in known else {}
        )
        assert_frame_equal(
            table.select(known), expected, check_exact=True, check_row_order=bool(order)
        )
    assert afl.table(name, 1999).schema.names() == plain.columns


def test_a_column_has_its_type_without_any_rows(invented_warehouse):
    with reading(invented_warehouse) as db:
        for name in read_catalogue(db).keys() - INTERNAL:
            whole = frames.read_table(db, name)
            none = frames.fill_types(db, name, pl.DataFrame(schema=whole.columns))
            assert none.schema == whole.schema, name


def test_a_users_table_is_read_whole_under_its_own_name(invented_copy):
    rows(
        invented_copy,
        'CREATE TABLE "Player Games" (kicks int, twice AS (2 * kicks), "" varchar(9))',
    )
    rows(invented_copy, 'INSERT INTO "Player Games" (kicks) VALUES (4)')
    afl = Warehouse(invented_copy)
    assert afl.table("Player Games").to_dicts() == [{"kicks": 4, "twice": 8, "": None}]
    assert afl.table("Player Games")[""].dtype == pl.String
    assert "opponent" in afl.table("player_games", 2024).columns


@pytest.mark.parametrize("added", [False, True])
def test_appearances_are_exported_whole_beside_player_games(invented_copy, tmp_path, added):
    if added:
        rows(invented_copy, "ALTER TABLE appearances ADD COLUMN mine TEXT DEFAULT 'yes'")
    names, afl = ["appearances", "player_games"], Warehouse(invented_copy)
    export(invented_copy, tmp_path / "out", tables=names, seasons=[2024], private=True)
    written = pl.read_parquet(tmp_path / "out" / "appearances.parquet")
    assert_frame_equal(written, afl.table("appearances", 2024), check_exact=True)


def test_a_table_that_a_dead_worker_had_claimed_is_still_written(
    invented_warehouse, tmp_path, monkeypatch
):
    paths = {name: tmp_path / f"{name}.parquet" for name in ("ladders", "clubs")}
    paths["ladders"].write_bytes(b"half a file")
    monkeypatch.setattr(background, "CORES", 1)
    with reading(invented_warehouse) as db:
        write_tables(db, paths, None)
        assert_frame_equal(pl.read_parquet(paths["ladders"]), frames.read_table(db, "ladders"))


def test_a_file_that_has_just_changed_has_a_version(invented_copy):
    """Without one, an export of a fresh snapshot would have no second process."""
    just_now = time.time_ns() | 1
    os.utime(invented_copy, ns=(just_now, just_now))
    with reading(invented_copy) as db:
        assert file_version(db)
    assert time.time_ns() - just_now >= 30_000_000


def test_the_model_frame_of_no_matches_has_its_types(invented_warehouse):
    afl = Warehouse(invented_warehouse)
    empty = afl.table("model_frame", 1999)
    assert empty.schema == afl.table("model_frame", 2022).select(empty.columns).schema


def test_a_table_is_cached_until_any_program_changes_the_file(invented_copy, monkeypatch):
    settled(invented_copy)
    before, times = kicks(invented_copy), invented_copy.stat()
    with monkeypatch.context() as patch:
        patch.setattr(tables, "read_table", None)
        assert kicks(invented_copy) == before
    add_one = """UPDATE appearances SET kicks = kicks + 1 WHERE (match_id, player_id) =
        (SELECT match_id, player_id FROM appearances WHERE kicks = 5)"""
    with closing(sqlite3.connect(invented_copy, isolation_level=None)) as other:
        other.execute(add_one)
        assert kicks(invented_copy) == before + 1
        other.execute(add_one)
        assert kicks(invented_copy) == before + 2
    os.utime(invented_copy, ns=(times.st_atime_ns, times.st_mtime_ns))
    settled(invented_copy)
    assert kicks(invented_copy) == before + 2


def test_a_read_keeps_its_state_through_a_change(invented_copy, small_batches):
    version = settled(invented_copy)
    [(before,)] = rows(invented_copy, "SELECT sum(kicks) FROM appearances")
    with reading(invented_copy) as db:
        assert file_version(db) == version
        with reading_again(invented_copy, version) as again:
            assert again
        rows(invented_copy, "UPDATE appearances SET kicks = 0")
        with reading_again(invented_copy, version) as again:
            assert again is None
        assert tables.read_named(db, "player_games")["kicks"].sum() == before
    assert kicks(invented_copy) == 0


@pytest.mark.parametrize("file_format", ["parquet", "csv", "sqlite"])
def test_every_way_in_sees_the_last_commit_of_a_writer(invented_copy, tmp_path, file_format):
    afl, out = Warehouse(invented_copy), tmp_path / "out"
    with closing(sqlite3.connect(invented_copy, isolation_level=None)) as writer:
        writer.execute("UPDATE appearances SET rating_points = kicks / 7.0")
        sql = "SELECT rating_points FROM player_games ORDER BY match_id, player_id"
        committed = [value for (value,) in writer.execute(sql)]
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("UPDATE appearances SET rating_points = 0")
        names = [] if file_format == "sqlite" else ["player_games"]
        export(invented_copy, out, file_format, names, private=True)
        written = {
            "parquet": lambda: pl.read_parquet(out / "player_games.parquet"),
            "csv": lambda: pl.read_csv(out / "player_games.csv", infer_schema_length=None),
            "sqlite": lambda: Warehouse(out / "brownlow.db").query(sql),
        }[file_format]()
        for frame in (written, afl.table("player_games"), afl.query(sql)):
            assert frame["rating_points"].to_list() == committed


def test_files_written_in_batches_by_two_processes_equal_the_tables(
    invented_copy, small_batches, monkeypatch, tmp_path
):
    monkeypatch.setattr(background, "BYTES_WORTH_A_PROCESS", 0)
    monkeypatch.setattr(background, "CORES", 2)
    monkeypatch.setattr("brownlow_db.warehouse.storage.reading._BATCH_ROWS", 2)
    rows(invented_copy, "CREATE TABLE mine (date, mixed)")
    rows(invented_copy, "INSERT INTO mine VALUES ('2024-03-01', NULL), (NULL, 1), ('May', 1.5)")
    settled(invented_copy)
    names, afl = ["model_frame", "mine"], Warehouse(invented_copy)
    export(invented_copy, tmp_path / "two", tables=names, private=True)
    monkeypatch.undo()
    written = pl.read_parquet(tmp_path / "two" / "model_frame.parquet")
    assert_frame_equal(written.cast({"date": pl.String}), afl.table("model_frame"))
    assert_frame_equal(pl.read_parquet(tmp_path / "two" / "mine.parquet"), afl.table("mine"))


def test_a_csv_written_in_batches_is_the_whole_tables(invented_warehouse, small_batches, tmp_path):
    export(invented_warehouse, tmp_path / "out", "csv", ["player_games"], private=True)
    frames.write_csv(Warehouse(invented_warehouse).table("player_games"), tmp_path / "whole.csv")
    whole = (tmp_path / "whole.csv").read_bytes()
    assert (tmp_path / "out" / "player_games.csv").read_bytes() == whole


def test_the_warehouse_is_copied_only_when_something_is_withheld(
    shared_copy, tmp_path, monkeypatch
):
    db = shutil.copy(shared_copy, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(shareable, "snapshot", None)
        Warehouse(db).export(tmp_path / "out", tables="clubs")
    rows(db, "ALTER TABLE clubs ADD COLUMN mine TEXT DEFAULT 'private'")
    Warehouse(db).export(tmp_path / "out", tables="clubs")
    assert "mine" not in pl.read_parquet(tmp_path / "out" / "clubs.parquet").columns


def test_no_public_view_reads_the_corrections_that_only_a_snapshot_clears(invented_warehouse):
    read = set()
    with reading(invented_warehouse) as db:
        names = read_catalogue(db).keys() - INTERNAL
        db.set_authorizer(lambda _, table, *__: read.add(table) or sqlite3.SQLITE_OK)
        for name in names:
            db.execute(f"SELECT * FROM {name} LIMIT 0")
    assert "appearances" in read and "changed_facts" not in read
