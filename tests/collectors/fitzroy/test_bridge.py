"""The bridge through real R and rpy2, against the stand-in package and its invented data."""

import csv
import datetime as dt
import json
import math
import os
import select
import signal
import subprocess
import sys
from zoneinfo import ZoneInfo

import polars as pl
import pytest

from brownlow_db.cli.fitzroy import read_arguments
from brownlow_db.collectors.sources.fitzroy import bridge, saving
from brownlow_db.collectors.sources.fitzroy.bridge import RError, fitzroy
from brownlow_db.errors import BrownlowError, UsageError

SYDNEY = ZoneInfo("Australia/Sydney")


def test_every_r_type_arrives_with_its_nas(standin_fitzroy, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("R_DEFAULT_PACKAGES")
    columns = fitzroy("fetch_every_type").to_dict(as_series=False)
    known, missing, not_a_number = columns.pop("double")
    assert (known, missing) == (1.5, None)
    assert math.isnan(not_a_number)
    assert columns == {
        "integer": [1, None, -(2**31) + 1],
        "logical": [True, None, False],
        "text": ["NA", None, "Zoë ↙"],
        "latin1": ["é", None, ""],
        "factor": ["b", None, "a"],
        "date": [dt.date(1897, 5, 8), None, dt.date(2024, 3, 7)],
        "whole_date": [dt.date(1970, 1, 2), None, dt.date(1970, 1, 3)],
        "instant": [
            dt.datetime(2024, 3, 7, 19, 30, tzinfo=SYDNEY),
            None,
            dt.datetime(2024, 7, 1, 13, 10, tzinfo=SYDNEY),
        ],
        "duration": [dt.timedelta(minutes=90), None, dt.timedelta(minutes=1)],
        "all_na": [None, None, None],
        "time": [dt.time(19, 30), None, dt.time(0)],
        "vectors": [[1, 2], None, []],
        "dates": [[None], [dt.date(2024, 3, 7)], None],
        "frames": [[{"a": 1, "b": None}, {"a": 2, "b": None}], [], [{"a": 3, "b": "x"}]],
        "records": [[{"n": 1, "tags": ["p", "q"]}], None, [{"n": 2, "tags": None}]],
        "mixed": [["1"], ["a"], None],
        "nested": [{"x": 1}, {"x": 2}, {"x": 3}],
    }


def test_no_rows_keep_their_columns_and_types(standin_fitzroy):
    frame = fitzroy("fetch_no_rows")
    assert frame.shape == (0, 18)
    assert frame.select("integer", "text", "date").dtypes == [pl.Int32, pl.String, pl.Date]


def test_each_way_of_saying_no_data(standin_fitzroy, capfd):
    assert fitzroy("fetch_player_stats", season=2024, source="squiggle") is None
    assert "does not have Player Stats" in capfd.readouterr().err
    assert fitzroy("fetch_lone_na") is None
    assert fitzroy("fetch_no_columns").shape == (0, 0)


def test_arguments_travel_as_values(standin_fitzroy):
    source = 'O\'Meara"); stop("ran") # é'
    frame = fitzroy(
        "fetch_arguments",
        player=source,
        season=range(2022, 2024),
        current=False,
        team=None,
        day=dt.date(2024, 3, 7),
    )
    assert frame.rows() == [
        ("player", "character", source),
        ("season", "numeric", "2022|2023"),
        ("current", "logical", "FALSE"),
        ("team", "NULL", ""),
        ("day", "Date", "2024-03-07"),
    ]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2024", [2024]),
        ("2022:2024", range(2022, 2025)),
        ("2022-2024", range(2022, 2025)),
        ("1, 3", [1, 3]),
        ("true", [True]),
        ("NULL", None),
        ("'2010'", "2010"),
        ("St Kilda,Carlton", ["St Kilda", "Carlton"]),
    ],
)
def test_command_line_values(text, value):
    assert read_arguments([f"name={text}"]) == {"name": value}


@pytest.mark.parametrize(
    ("text", "message"), [("season=2023-24", "part of a year"), ("timeout=9", "--timeout")]
)
def test_command_line_values_that_would_be_misread(text, message):
    with pytest.raises(UsageError, match=message):
        read_arguments([text])


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        ("system", {}, "not a fetch_ function"),
        ("fetch_results", {"two words": 1}, "not the name of an argument"),
        ("fetch_results", {"season": [1, "a"]}, "unmixed"),
        ("fetch_results", {"season": range(10**9)}, "more than 10,000"),
    ],
)
def test_bad_calls_are_refused_before_r_starts(function, arguments, message):
    with pytest.raises(UsageError, match=message):
        fitzroy(function, **arguments)


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        ("fetch_results_afltables", RError, "failed in R: Season should be in YYYY format"),
        ("fetch_tidy_error", RError, r"failed in R: Caused by error in `read\(\)`: no page\.$"),
        ("fetch_result_afltables", UsageError, "nearest are fetch_results_afltables"),
    ],
)
def test_errors_carry_their_cause(standin_fitzroy, function, error, message):
    with pytest.raises(error, match=message):
        fitzroy(function, season="2024")


@pytest.mark.parametrize("function", ["fetch_crash", "fetch_quit"])
def test_the_caller_outlives_r(standin_fitzroy, function):
    with pytest.raises(RError, match="crashed or quit"):
        fitzroy(function)


def test_a_hang_is_stopped(standin_fitzroy):
    with pytest.raises(BrownlowError, match="stopped after 1 s"):
        fitzroy("fetch_hang", timeout=1)


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_r_ends_with_the_command(standin_fitzroy, stop, tmp_path):
    command = [sys.executable, "-m", "brownlow_db", "fitzroy", "fetch_hang"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        # A test run in the background would hand down "ignore Ctrl-C".
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert b"waiting as" in process.stderr.readline()
        process.send_signal(getattr(signal, stop))
        # R shares this pipe, so it closes only when both have ended.
        said = b""
        while select.select([process.stderr], [], [], 60)[0]:
            if not (more := os.read(process.stderr.fileno(), 4096)):
                break
            said += more
        else:
            pytest.fail("R is still running")
    assert process.returncode != 0
    assert b"Traceback" not in said


def test_missing_r_gives_the_install_line(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("R_HOME", raising=False)
    with pytest.raises(BrownlowError, match=r"needs R.*Install it: .*install"):
        fitzroy("fetch_results")


def test_missing_rpy2_gives_the_install_line(monkeypatch):
    monkeypatch.setenv("R_HOME", "anywhere")
    monkeypatch.setattr(bridge.importlib.util, "find_spec", lambda name: None)
    with pytest.raises(BrownlowError, match='pip install "rpy2'):
        fitzroy("fetch_results")


def test_missing_fitzroy_gives_the_install_line(r, monkeypatch, tmp_path):
    # A real fitzRoy would go to the network, so ask for a function that it lacks.
    for name in ("R_LIBS", "R_LIBS_USER", "R_LIBS_SITE"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(BrownlowError, match=r"install\.packages\('fitzRoy'"):
        fitzroy("fetch_nothing_real")


def test_the_command_keeps_r_chatter_out_of_the_data(standin_fitzroy, cli):
    result = cli("fitzroy", "fetch_chatter", "--format", "json", child=True)
    assert json.loads(result.stdout) == [{"player": "=1+1"}]
    assert result.stderr.split() == ["printed", "progress"]


def test_the_command_writes_files(standin_fitzroy, cli, tmp_path):
    cli("fitzroy", "fetch_every_type", "-o", tmp_path / "types.csv")
    assert pl.read_csv(tmp_path / "types.csv")["vectors"].to_list() == ["[1, 2]", None, "[]"]
    cli("fitzroy", "fetch_chatter", "-o", tmp_path / "text.csv")
    assert (tmp_path / "text.csv").read_text() == "player\n'=1+1\n"
    results = tmp_path / "results.parquet"
    cli("fitzroy", "fetch_results_afltables", "season=2023:2024", "round_number=2", "-o", results)
    assert cli("fitzroy", "fetch_crash", "-o", results).returncode == 1
    assert pl.read_parquet(results)["Season"].to_list() == [2023, 2024]


def test_a_function_finds_the_packages_lazy_data(standin_fitzroy):
    assert "Goal.Assists" in fitzroy("fetch_player_stats_afltables", season=2024).columns


def test_whole_numbers_are_printed_whole(standin_fitzroy, cli):
    result = cli("fitzroy", "fetch_betting_odds_footywire", "start_season=2023", "--format", "csv")
    first = next(csv.DictReader(result.stdout.splitlines()))
    assert (first["Season"], first["Home.Score"], first["Home.Win.Odds"]) == ("2023", "82", "1.5")


def test_only_a_column_of_whole_numbers_is_written_whole(tmp_path):
    columns = {"a": [2023.0, None], "b": [1.0, 1.5], "c": [1.0, math.nan], "d": [1.0, math.inf]}
    saving.save(pl.DataFrame(columns), tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "a,b,c,d\n2023,1.0,1.0,1.0\n,1.5,NaN,inf\n"
