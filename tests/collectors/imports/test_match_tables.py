"""Results, fixtures, odds and player details. All data here is invented."""

import datetime as dt

import pytest

from brownlow_db.collectors.records import LeftOut, PlayerNote, Score
from brownlow_db.errors import ParseError
from tests.collectors.imports.invented import records, reports

RESULT = "date,home,away,home_points,away_points"


def test_results_know_whose_round_numbers_they_have():
    rows = "2024-03-14,{},Carlton,Richmond,86,81"
    heading = "Date,Round,Home.Team,Away.Team,Home.Points,Away.Points"
    afltables, wildcard = reports("\n".join([heading, *map(rows.format, ("R2", "R2", "WF"))]))
    (footywire,) = reports(f"{heading},Time\n{rows.format('Round 1')},19:30")
    assert (afltables.round, afltables.opening_round_is_1) == (2, True)
    assert (footywire.round, footywire.opening_round_is_1) == (1, False)
    assert (footywire.status, footywire.home.score) == ("played", Score(86))
    assert wildcard.final == "Wildcard Final"


def test_the_footywire_fixture_is_on_the_venue_clock_and_takes_the_named_round():
    (match,) = reports(
        "Date,Season.Game,Round,Round.Name,Home.Team,Away.Team\n"
        "2024-03-07T19:30:00Z,1,1,Round 0,Sydney,Melbourne"
    )
    assert (match.status, match.round) == ("scheduled", 0)
    assert (match.start, match.start_utc) == (dt.time(19, 30), None)


def test_a_squiggle_game_under_way_has_no_score():
    over, under_way = reports(
        "id,date,localtime,round,hteam,ateam,complete,hscore,ascore\n"
        "1,2021-03-21 18:10:00,2021-03-21 15:10:00,1,West Coast,Gold Coast,100,83,58\n"
        "2,2021-03-28 15:20:00,2021-03-28 15:20:00,2,Carlton,Richmond,50,40,31"
    )
    assert (over.key, over.start, over.away.score) == (
        ("squiggle", "1"),
        dt.time(15, 10),
        Score(58),
    )
    assert (under_way.status, under_way.home.score) == ("scheduled", None)


def test_the_afl_fixture_may_hold_undecided_finals():
    decided, undecided = reports(
        "providerId,utcStartTime,status,round.name,home.team.name,away.team.name\n"
        "CD_M20240142401,2024-08-23T09:40:00Z,CANCELLED,Round 24,Carlton,Sydney\n"
        "CD_M20240142801,2024-09-28T04:30:00Z,PLACEHOLDER,Grand Final,Winner of PF1,TBC"
    )
    assert (decided.status, decided.home.club) == ("cancelled", "carlton")
    assert (undecided.status, undecided.home.club, undecided.away.club) == ("scheduled", None, None)


WORKBOOK = (
    "A banner\n"
    "Date,Home Team,Away Team,Home Score,Away Score,Home Odds,Away Odds,Home Odds Close,"
    "Away Odds Close,Home Line Close,Away Line Close\n"
    "2024-03-07,Sydney,GWS Giants,86,64,1.9,1.95,1.8,2.1,-3.5,3.5\n"
    "2009-06-19,Essendon,Brisbane,86,64,1.3,3.5,,,,\n"
)


def test_workbook_odds_are_the_latest_and_are_never_republished():
    recent, early = reports(WORKBOOK)
    assert (recent.home.odds, recent.away.odds, recent.home.line) == (1.8, 2.1, -3.5)
    assert (early.home.odds, early.home.line) == (1.3, None)
    assert (recent.origin.republish, recent.status) == (False, None)
    with pytest.raises(ParseError, match=r"row 4.*not decimal odds"):
        reports(WORKBOOK.replace("1.3,", "-330,"))


def notes(text, **options):
    return [
        (note.player.name, note.first_season, note.last_season, note.attribute, note.value)
        for note in records(text, **options)
        if isinstance(note, PlayerNote)
    ]


def test_player_details():
    assert notes('Player,Team,HT,WT,Seasons\n"Ash, Al",Fitzroy,180cm,0kg,"1988-1990, 1993"') == [
        ("Al Ash", 1988, 1993, "height_cm", 180)
    ]
    for seasons, last in (("2013-15", 2015), ("2013-present", None), ("2013 & 2013-", None)):
        assert notes(f"Player,Team,HT,Seasons\nAl Ash,GWS,180,{seasons}")[0][1:3] == (2013, last)
    footywire = "surname,first_name,Height,Position_1\nAsh,Al,188cm,Ruck"
    assert notes(footywire, season=2024) == [
        ("Al Ash", 2024, 2024, "height_cm", 188),
        ("Al Ash", 2024, 2024, "position", "Ruck"),
    ]
    with pytest.raises(ParseError, match="Give --season"):
        notes(footywire)


def test_zones_of_whole_and_half_hours_may_share_a_file():
    zones = ("AEDT", "ACDT", "AWST", "+11:00")
    lines = [f"2016-04-0{day},2:50 pm ({zone}),Sydney,GWS" for day, zone in enumerate(zones, 1)]
    # The zones are met in no fixed order.
    for _ in range(10):
        found = reports("\n".join(["date,time,home,away", *lines]))
        starts = [f"{one.start_utc:%H:%M}" for one in found]
        assert starts == ["03:50", "04:20", "06:50", "03:50"]


@pytest.mark.parametrize(("time", "minute"), [("1.40pm", 40), ("1:40 PM", 40), ("1 pm", 0)])
def test_a_time_after_the_date(time, minute):
    (match,) = reports(f"date,home,away\n26/03/2016 {time},Sydney,GWS")
    assert match.start == dt.time(13, minute)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("date,match\n2016-03-24,Sydney v GWS\n2016-03-26,Carlton - GWS", "row 3.*is not a match"),
        (f"{RESULT}\n2016-03-24,Sydney,GWS,92,", "row 2.*its opponent has none"),
        ("date,home,away,home_goals,away_goals\n2016-03-24,Sydney,,12,10", "row 2.*is empty"),
    ],
)
def test_half_a_match_is_not_dropped_in_silence(text, complaint):
    with pytest.raises(ParseError, match=complaint):
        reports(text)


def test_a_list_of_matches_may_have_byes_and_undecided_finals():
    text = "date,match\n2016-03-24,Sydney v GWS\n2016-03-25,Bye: Carlton\n2016-10-01,Grand Final"
    assert len(reports(text)) == 1


def test_a_rescheduled_match_keeps_its_score():
    (match,) = reports(f"{RESULT},status\n2016-03-24,Sydney,GWS,92,83,Rescheduled")
    assert (match.status, match.home.score) == ("played", Score(92))


def test_the_state_leagues_are_left_out():
    labels = ("NEAFL", "VFL Seniors", "VFL/AFL")
    lines = [f"2016-04-1{day},Sydney,GWS,51,36,{label}" for day, label in enumerate(labels)]
    found = records("\n".join([f"{RESULT},competition", *lines]))
    assert [record.row for record in found if isinstance(record, LeftOut)] == [2, 3]
