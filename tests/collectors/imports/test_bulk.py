import datetime as dt
import io
from collections import Counter

import polars as pl
import pytest

from brownlow_db.collectors.imports.layouts import team_lists
from brownlow_db.collectors.imports.layouts.afltables import STATISTICS
from brownlow_db.collectors.records import MatchReport
from brownlow_db.collectors.source import NIGHTLY, Request
from brownlow_db.collectors.sources import bulk
from brownlow_db.errors import ParseError
from brownlow_db.sync.ingest import take
from brownlow_db.sync.replay import caught_up
from brownlow_db.warehouse.derive import derive
from tests.collectors.imports.invented import afltables_rows
from tests.support.fake_holdings import FakeHoldings
from tests.support.shared_data import needs_shared, saved_page
from tests.support.standin.facts import rows as query

NOW = dt.datetime(2025, 6, 1, tzinfo=dt.UTC)
INVENTED = pl.DataFrame(
    dict.fromkeys(STATISTICS.values()) | row
    for day in ("1897-05-08", "2019-03-21")
    for row in afltables_rows(day)
)


def parquet(frame):
    file = io.BytesIO()
    frame.write_parquet(file)
    return file.getvalue()


def parse(body, seasons, kind="afltables"):
    return list(bulk.parse(body, Request("url", kind, context={"seasons": seasons})))


def test_the_plan_carries_the_seasons_and_needs_afltables():
    (first,), (second,) = bulk.plan(FakeHoldings(NOW, [2010, 2009]))
    assert (first.context, first.need, first.refresh) == (
        {"seasons": [2009, 2010]},
        "required",
        NIGHTLY,
    )
    assert (second.context, second.need) == ({"seasons": [2010]}, "wanted")
    assert [r.kind for wave in bulk.plan(FakeHoldings(NOW, [2009])) for r in wave] == ["afltables"]


def test_only_the_seasons_asked_for_are_read():
    (match,) = parse(parquet(INVENTED), [1897, 1898])
    assert (match.season, match.origin.name, match.origin.rank) == (1897, "bulk-afltables", 20)
    assert parse(parquet(INVENTED), [2024]) == []


def test_an_odd_cell_costs_only_its_match_until_there_are_many():
    rows = five_matches()
    rows[50]["Playing.for"] = "Atlantis"
    notice, *matches = parse(parquet(pl.DataFrame(rows)), [2019])
    assert notice.detail.startswith("left out Carlton on 2019-04-02: row 51, column 'Playing.for'")
    assert [match.date.day for match in matches] == [1, 3, 4, 5]
    with pytest.raises(ParseError, match="is negative"):
        parse(parquet(pl.DataFrame(rows).with_columns(Kicks=-1)), [2019])


def five_matches(**changes):
    days = [f"2019-04-{day:02}" for day in range(1, 6)]
    blank = dict.fromkeys(STATISTICS.values())
    return [blank | row | changes for day in days for row in afltables_rows(day)]


@pytest.mark.parametrize("rows_at_once", [1, 300, 500, 10**6])
def test_seasons_are_judged_alone_however_many_are_read_at_once(monkeypatch, rows_at_once):
    monkeypatch.setattr(team_lists, "_ROWS_AT_ONCE", rows_at_once)
    blank = dict.fromkeys(STATISTICS.values())
    days = [f"{year}-04-{day:02}" for year in range(2015, 2020) for day in range(1, 6)]
    rows = [blank | row | {"DOB": "1-Apr-1990"} for day in days for row in afltables_rows(day)]
    for season in range(5):
        rows[220 * season + 50]["Playing.for"] = "Atlantis"
    rows[-1]["DOB"] = "0-Jan-1900"
    records = parse(parquet(pl.DataFrame(rows)), range(2015, 2020))
    matches = [record for record in records if isinstance(record, MatchReport)]
    assert [str(match.date) for match in matches] == [day for day in days if day[-1] != "2"]
    assert {match.season for match in matches if not match.players[0].born} == {2019}


def test_an_odd_birth_date_costs_no_match():
    rows = five_matches(DOB="1-Apr-1999", Age=20.0)
    for row in rows[::44]:
        row["DOB"] = "0-Jan-1900"
    notice, *matches = parse(parquet(pl.DataFrame(rows)), [2019])
    assert notice.detail.startswith("left out a season's DOB: row 1 (and 4 more)")
    assert [len(match.players) for match in matches] == [44] * 5
    assert matches[0].players[0].born == dt.date(1999, 4, 1)


def test_a_few_rows_without_a_season_do_not_cost_the_file():
    rows = five_matches()
    notice, *matches = parse(parquet(pl.DataFrame([*rows, dict.fromkeys(rows[0])])), [2019])
    assert ("no Season" in notice.detail, len(matches)) == (True, 5)
    with pytest.raises(ParseError, match="220 rows have no Season"):
        parse(parquet(pl.DataFrame(five_matches(Season=None))), [2019])


@pytest.mark.parametrize(
    "types",
    [
        {pl.Int64: pl.Int32, pl.Null: pl.Boolean, pl.String: pl.Categorical},
        {pl.Int64: pl.Float64, pl.Null: pl.Float64},
        {pl.Int64: pl.String, pl.Null: pl.String},
    ],
)
def test_columns_may_have_any_type_that_r_writes(types):
    retyped = INVENTED.cast(types).with_columns(pl.col("Date").cast(pl.String).str.to_datetime())
    assert parse(parquet(retyped), None) == parse(parquet(INVENTED), None)


def test_the_early_seasons_load_without_inventing_figures(tmp_path):
    blank = dict.fromkeys(STATISTICS.values(), 0) | {"Jumper.No.": None, "Career.Games": 5}
    goals_only = {"Kicks": 0, "Handballs": 0, "Jumper.No.": ""}
    early = afltables_rows("1897-08-21", **goals_only, **{"Round": "SF", "Brownlow.Votes": None})
    # A namesake's career has been joined to a player's row, as to Jim Stewart's in 1909.
    early.append(early[0] | {"Career.Games": 68})
    counted = afltables_rows("1931-05-02", "Geelong", "Sydney", **goals_only)
    lopsided = afltables_rows("1975-06-14", **{"Brownlow.Votes": None, "ID": None})
    for row in lopsided[22:]:
        row.update(Kicks=0, Handballs=0)
    body = parquet(
        pl.DataFrame([blank | row for row in early + counted + lopsided], infer_schema_length=None)
    )

    db = tmp_path / "brownlow.db"
    with caught_up(db) as store:
        assert take(store, bulk.SOURCE, Request("url", "afltables"), body).error is None
        derive(store)
    assert query(
        db,
        """SELECT season, count(*), count(kicks), count(goals), sum(brownlow_votes)
        FROM player_games GROUP BY season""",
    ) == [(1897, 44, 0, 44, None), (1931, 44, 0, 44, 6), (1975, 44, 22, 44, None)]
    (final,) = parse(body, [1897])
    assert Counter(player.career_games for player in final.players) == {5: 43, None: 1}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"<html>Rate limit exceeded</html>", "not a Parquet file"),
        (parquet(INVENTED)[:-50], "cut off"),
        (parquet(INVENTED.drop("Kicks")), "lacks Kicks"),
        (parquet(INVENTED.clear()), "no rows"),
    ],
    ids=["error page", "cut off", "lost column", "empty"],
)
def test_a_bad_file_is_refused(body, message):
    with pytest.raises(ParseError, match=message):
        parse(body, [2019])


@needs_shared
def test_the_real_files_agree_on_who_played():
    seasons = [2010, 2021, 2025]
    afltables = parse(saved_page(bulk.AFLTABLES_URL), seasons)
    footywire = parse(saved_page(bulk.FOOTYWIRE_URL), seasons, "footywire")

    def sizes(matches):
        return Counter((match.date, player.club) for match in matches for player in match.players)

    assert sizes(afltables) == sizes(footywire)
    assert set(sizes(afltables).values()) == {22, 23}  # one match of 2025 is in the file twice
    polled = Counter(m.season for m in afltables for ballot in m.ballots for _ in ballot.votes)
    assert polled == {2010: 528, 2021: 594}
    grand_finals = [m for m in afltables if m.season == 2010 and m.final == "Grand Final"]
    assert [(str(m.date), m.home.score.points, m.away.score.points) for m in grand_finals] == [
        ("2010-09-25", 68, 68),
        ("2010-10-02", 108, 52),
    ]
