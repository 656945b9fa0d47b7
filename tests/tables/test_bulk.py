import datetime as dt
import io
from collections import Counter

import polars as pl
import pytest

from brownlow_db.collectors import bulk
from brownlow_db.collectors.source import NIGHTLY, Request
from brownlow_db.collectors.tables.afltables import STATISTICS
from brownlow_db.errors import ParseError
from tests.fake_holdings import FakeHoldings
from tests.shared_data import needs_shared, saved_page
from tests.tables.invented import afltables_rows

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
    days = [f"2019-04-{day:02}" for day in range(1, 6)]
    rows = [dict.fromkeys(STATISTICS.values()) | r for day in days for r in afltables_rows(day)]
    rows[50]["Playing.for"] = "Atlantis"
    notice, *matches = parse(parquet(pl.DataFrame(rows)), [2019])
    assert notice.detail.startswith("left out Carlton on 2019-04-02: row 51, column 'Playing.for'")
    assert [match.date.day for match in matches] == [1, 3, 4, 5]
    with pytest.raises(ParseError, match="is negative"):
        parse(parquet(pl.DataFrame(rows).with_columns(Kicks=-1)), [2019])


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
