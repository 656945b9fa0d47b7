"""Wheelo's file and Betfair's feed, invented."""

import pytest

from brownlow_db.collectors.source import Request
from brownlow_db.collectors.sources.media.forecasts import parse_betfair, parse_wheelo
from brownlow_db.errors import ParseError
from tests.collectors.media.pages import BETFAIR, WHEELO
from tests.collectors.media.reading import picks, sides
from tests.collectors.reading import notices_in


def wheelo(text, round_1=(("st-kilda", "richmond"),)):
    return parse_wheelo(text.encode(), Request("", "wheelo", 2023, {"round_1": round_1}))


def test_wheelo_gives_a_forecast_with_chances_for_each_match():
    first, second = wheelo(WHEELO)
    assert (first.season, first.round) == (2023, 1)
    assert sides(second) == [("port-adelaide", None), ("western-bulldogs", None)]
    (ballot,) = first.ballots
    assert ballot.award.kind == "forecast"
    assert [(vote.votes, vote.chances) for vote in ballot.votes] == [
        (2.5, (0.1, 0.15, 0.7)),
        (0, (0, 0, 0)),
    ]


def test_wheelos_newer_columns_give_only_the_chance_of_three():
    text = WHEELO.replace("Votes3,Votes2,Votes1", "Votes3_Probability,Votes_Optimistic,Other")
    assert wheelo(text)[0].ballots[0].votes[0].chances == (None, None, 0.7)


def test_last_seasons_file_is_not_taken_for_this_seasons():
    assert wheelo(WHEELO, round_1=[("carlton", "richmond")]) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WHEELO.replace("Player", "Name"), "no Player column"),
        (WHEELO[:-12], "cut off"),
        (WHEELO + "2,Port v WB,Di Hart,WB,2,nan,0,0,0,0\n" * 4, "Votes is 'nan'"),
        (WHEELO.replace("Port v WB", "Port v Nowhere"), "not a match"),
    ],
    ids=["column", "cut", "number", "club"],
)
def test_a_damaged_wheelo_file_is_refused(text, message):
    with pytest.raises(ParseError, match=message):
        wheelo(text)


def test_one_impossible_forecast_is_left_out_with_a_warning():
    first, _, notice = wheelo(WHEELO.replace("2.5", "nan"))
    assert [vote.player.name for vote in first.ballots[0].votes] == ["Bo Lowe"]
    assert notice.detail.startswith("Al Vane: Votes is 'nan'")
    (notice,) = parse_betfair(BETFAIR.replace("2.5}", "7}").encode(), Request("", "betfair", 2026))
    assert notice.detail.startswith("Al Vane: Votes is '7'")


def test_a_seasons_file_may_have_a_stray_cell_in_each_thousand_rows():
    strays = "".join(f"2,Port v WB,{name} Hart,WB,2,nan,0,0,0,0\n" for name in "ABCD")
    records = wheelo(WHEELO + strays + "2,Port v WB,Ed Ivy,WB,3,0,0,0,0,0\n" * 4000)
    assert len(notices_in(records)) == 4


def test_only_na_itself_is_a_missing_chance():
    first, _, notice = wheelo(WHEELO.replace("70,15", "NA,15N"))
    assert first.ballots[0].votes[0].chances == (0.1, None, None)
    assert "Votes2 is '15N'" in notice.detail


def test_betfair_leaves_out_byes_and_zeros():
    (report,) = parse_betfair(BETFAIR.encode(), Request("", "betfair", 2026))
    assert (report.season, report.round) == (2026, 1)
    assert picks(report) == [("Al Vane", "Richmond", 2.5)]


@pytest.mark.parametrize("key", ["name", "team", "votes", "vote", "round_number"])
def test_a_renamed_betfair_field_is_noticed(key):
    with pytest.raises(ParseError, match=f"has no field '{key}'|a total but no votes"):
        parse_betfair(BETFAIR.replace(f'"{key}"', '"x"').encode(), Request("", "betfair", 2026))
