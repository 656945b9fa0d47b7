import datetime as dt
import io

import polars as pl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from brownlow_db.collectors.imports.readers import limits
from brownlow_db.collectors.imports.readers.files import open_table, parse_table
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.errors import ParseError

COLUMNS = ("date", "player", "odds")
EXPECTED = [(dt.date(2024, 3, 7), "Zoë O'Day", 1.5), (dt.date(2024, 3, 14), "Al Ash", None)]


def contents(table):
    return [*zip(table.dates("date"), table.text("player"), table.numbers("odds"), strict=True)]


def column(*cells):
    return parse_table("\n".join(f'x\t"{cell}"' for cell in ("value", *cells)).encode(), ["value"])


def workbook(**sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d/m/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for place, row in enumerate(rows):
                sheet.write_row(place, 0, row)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "date,player,odds\n2024-03-07,Zoë O'Day,1.5\n2024-03-14,Al Ash,\n",
        "\ufeffDATE;Player;Odds \r\n7.3.2024;Zoë O\u2019Day;1,50\r\n14.3.2024;Al  Ash;NA\r\n",
        "Odds, by date\n\ndate\tplayer\todds\n3/7/24\tZoë O'Day\t$1.50\n\n3/14/24\tAl Ash\t-",
        'date, player, odds\n7 Mar 2024, "Zoë O\'Day", 1.5\n,,\n"March 14, 2024", Al Ash\n',
        "sep=|\ndate|player|odds\n45358|Zoë O'Day|1.5|\ndate|player|odds\n20240314|Al Ash||\n",
        "date,player,odds\n2024/03/07,Zoë O'Day,1.5\n2024-03-14T19:30,Al Ash,\nTotal,,1.5\n",
    ],
)
def test_files_as_people_save_them(text):
    assert contents(parse_table(text.encode(), COLUMNS)) == EXPECTED


def test_parquet_and_workbooks():
    parquet = io.BytesIO()
    pl.DataFrame(EXPECTED, COLUMNS, orient="row").write_parquet(parquet)
    assert contents(parse_table(parquet.getvalue())) == EXPECTED
    book = workbook(Notes=[list("abcdef")], Data=[[], ["Title"], COLUMNS, *EXPECTED])
    table = parse_table(book, COLUMNS)
    assert contents(table) == EXPECTED
    assert table.rows.to_list() == [4, 5]


@pytest.mark.parametrize("late", [COLUMNS, ("Date", "Name", "ODDS"), (*COLUMNS, "Notes", "Mine")])
def test_a_second_sheet_of_the_same_table_is_not_dropped_in_silence(late):
    book = workbook(Early=[COLUMNS, EXPECTED[0]], Late=[late, EXPECTED[1]])
    with pytest.raises(ParseError, match="'Early', 'Late' all hold"):
        parse_table(book, COLUMNS)


def test_a_row_with_a_player_is_no_row_of_totals():
    text = "form,player,odds\nAverage,Al Ash,2\nPoor,Bo Birch,4\nTotal,2,6\nAverage,,3"
    assert parse_table(text.encode(), COLUMNS).text("player").to_list() == ["Al Ash", "Bo Birch"]


def test_a_stray_cell_in_the_far_corner_is_refused_before_it_costs_memory(monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEMORY", 100_000_000)
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "date")
        sheet.write("AZ600000", "x")
    with pytest.raises(ParseError, match=r"too large once unpacked.*Delete stray cells"):
        parse_table(file.getvalue())


def test_an_error_names_the_file_row_column_and_value(tmp_path):
    path = tmp_path / "odds.csv"
    path.write_text("Title\n\nplayer,Odds\nAl,2\n\nBo,evens\n")
    message = r"odds\.csv: row 6, column 'Odds': 'evens' is not a number"
    with pytest.raises(ParseError, match=message), open_table(path, ["player", "odds"]) as table:
        table.numbers("odds")
    with (
        pytest.raises(ParseError, match="lacks the column club or team"),
        open_table(path, ["player", "club|team"]),
    ):
        pass


@pytest.mark.parametrize(
    ("read", "cells", "values"),
    [
        ("integers", ["36,504", "12.0"], [36504, 12]),
        ("integers", ["36.504", "41.000", "900"], [36504, 41000, 900]),
        ("integers", ["188cm", "1 200", "\u22125"], [188, 1200, -5]),
        ("numbers", ["1.234", "(2.5)"], [1.234, -2.5]),
        ("numbers", ["1,234", "0,5"], [1.234, 0.5]),
        ("numbers", ["1,234", "0.5"], [1234, 0.5]),
        ("chances", ["45%", "0.5"], [0.45, 0.5]),
        ("flags", ["Yes", "FALSE", ""], [True, False, None]),
        ("clubs", ["GWS GIANTS", "Footscray"], ["gws", "western-bulldogs"]),
        ("times", ["1930", "1,930", "7:30 pm", "19:30:00"], [dt.time(19, 30)] * 4),
        ("times", ["7 Mar 2024 19:30", "45358.8125", "7/3/2024"], [*[dt.time(19, 30)] * 2, None]),
        ("dates", ["2-Sep-99", "Thu 7th March 2024"], [dt.date(1999, 9, 2), dt.date(2024, 3, 7)]),
    ],
)
def test_spellings(read, cells, values):
    assert getattr(column(*cells), read)("value").to_list() == values


@pytest.mark.parametrize(
    ("read", "cells", "message"),
    [
        ("dates", ["07/03/2024"], "day or the month first"),
        ("dates", ["14/03/2024", "03/15/2024"], "row 3.*has the month first"),
        ("dates", ["7 March"], "not a date"),
        ("dates", ["2024-02-30"], "not a date"),
        ("numbers", ["1,234"], "could be 1234 or 1.234"),
        ("numbers", ["inf"], "not a number"),
        ("integers", ["2.5"], "not a whole number"),
        ("integers", ["1e30"], "too large"),
        ("numbers", ["1e30"], "too large"),
        ("rounds", ["-3"], "not a round"),
        ("integers", ["12 34"], "not a number"),
        ("integers", ["25\N{SUPERSCRIPT TWO}"], "not a number"),
        ("chances", ["45"], "not a chance"),
        ("clubs", ["Carlten"], "not an AFL club"),
        ("times", ["25:00"], "not a time"),
    ],
)
def test_doubtful_cells_are_refused(read, cells, message):
    with pytest.raises(ParseError, match=message):
        getattr(column(*cells), read)("value")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"", "empty"),
        (b"date,player\n", "no rows"),
        ("date,player\n1,é\n".encode("utf-16"), "CSV UTF-8"),
        ("date,player\n1,é\n".encode("cp1252"), "CSV UTF-8"),
        (b"date,player\n1,Ash, Al\n", "row 2 has 3 cells"),
        (b'date,player\n1,"Al\n2,Bo\n3,Cy\n', "quote is left open in row 2"),
        (b"date,player,odds\n" + b"1,Al,2\n" * 4 + b"1,A", "cut off in row 6"),
        (b"PAR1 and no more", "damaged"),
        (b"PK\x03\x04 and no more", "not a workbook"),
        (b"date,player" + b",x" * 1000 + b"\n1\n", "limit of 1000 columns"),
    ],
)
def test_broken_files_are_refused(body, message):
    with pytest.raises(ParseError, match=message):
        parse_table(body, COLUMNS)


def test_two_columns_of_one_name_must_agree():
    assert parse_table(b"odds,Odds\n1,1\n").numbers("odds").to_list() == [1]
    with pytest.raises(ParseError, match="two columns"):
        parse_table(b"odds,Odds\n1,2\n").numbers("odds")


def test_size_limits(tmp_path, monkeypatch):
    path = tmp_path / "large.csv"
    path.write_text("a,b\n" + "1,2\n" * 100)
    monkeypatch.setattr(limits, "MOST_CELLS", 100)
    with pytest.raises(ParseError, match="limit of 100 cells"), open_table(path):
        pass
    monkeypatch.setattr(limits, "LARGEST_FILE", 100)
    with pytest.raises(ParseError, match="over the limit of 0 MB"), open_table(path):
        pass


@given(
    st.lists(st.dates(dt.date(1897, 1, 1), dt.date(2100, 1, 1)), min_size=1, max_size=4),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%Y%m%d", "%Y-%m-%d"]),
)
def test_a_date_is_read_right_or_refused(days, spelling):
    try:
        assert column(*(day.strftime(spelling) for day in days)).dates("value").to_list() == days
    except ParseError as error:
        assert "day or the month first" in str(error)
        assert all(day.day <= 12 for day in days)


@given(st.text('ab,;"\n\r\t 1.', max_size=40).map(str.encode) | st.binary(max_size=40))
def test_any_bytes_give_a_table_or_a_clear_error(body):
    try:
        table = parse_table(body, ["a", "b"])
    except ParseError as error:
        assert str(error).endswith(".")
    else:
        assert len(table.rows) == len(table) > 0


@pytest.mark.parametrize("value", [dt.timedelta(days=1), b"\xff"])
def test_a_column_that_cannot_be_text_is_refused_by_name(value):
    with pytest.raises(ParseError, match=r"row 1, column 'player'.* is not text or a number"):
        Table(pl.DataFrame({"player": [value]})).text("player")


def test_a_workbook_with_a_damaged_directory_is_refused():
    file = io.BytesIO()
    pl.DataFrame({"player": ["Al Vane"]}).write_excel(file)
    body = bytearray(file.getvalue())
    body[-3] = 0xBC  # the highest byte of the directory's offset
    with pytest.raises(ParseError, match="not a workbook that can be opened"):
        parse_table(bytes(body))
