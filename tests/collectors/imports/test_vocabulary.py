"""Tables as people keep them, recognised by what their columns mean. All data here is invented."""

import datetime as dt
import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brownlow_db.collectors.imports.layouts.registry import KEEP_THEM
from brownlow_db.collectors.imports.readers.files import open_table, parse_table
from brownlow_db.collectors.imports.readers.headings import VOCABULARY, meaning_of
from brownlow_db.collectors.imports.readers.table import read_name
from brownlow_db.collectors.records import LeftOut, Notice, Score
from brownlow_db.errors import ParseError
from tests.collectors.imports.invented import afltables_rows, records, reports, stats_of

RESULT = "date,home,away,home_score,away_score"


def votes(text, **options):
    return [
        (report.round, vote.player.name, vote.player.club, vote.votes)
        for report in reports(text, **{"season": 2025, "award": "pub"} | options)
        for vote in report.ballots[0].votes
    ]


def test_no_meaning_is_hidden_by_another():
    hidden = {name for name in VOCABULARY if meaning_of(name) != name}
    assert hidden == {"round_name", "surname", "condition", "outcome"}


@pytest.mark.parametrize(
    ("text", "name", "club"),
    [
        ("Vane, Al", "Al Vane", None),
        ("VANE Al (COL)", "Al Vane", "collingwood"),
        ("DE VANE Al(WB)", "Al De Vane", "western-bulldogs"),
        ("Al Vane, Collingwood", "Al Vane", "collingwood"),
        ("Vane, Sydney", "Sydney Vane", None),
        ("AJ Vane", "AJ Vane", None),
        ("Al Vane (Jr)", "Al Vane (Jr)", None),
    ],
)
def test_names(text, name, club):
    assert read_name(text) == (name, club)


@pytest.mark.parametrize(
    "text",
    [
        "match_round,player_name,player_team,votes\n1,Al Vane,GWS,3\n2,Al Vane,GWS,1",
        "Rd,First Name,Last Name,Team.Name,Vote\nR1,Al,Vane,Giants,3\nR2,Al,Vane,Giants,1",
        "Round,Selection,Votes\n1,VANE Al (GWS),3\n2,VANE Al (GWS),1",
        "Player,Team,OR,R1,R2,R3,Votes,Kicks\nAl Vane,GWS,DNP,3,1,0,4,51",
        "Round,3 votes,2 votes,1 vote\n1,Al Vane (GWS),,\n2,,,Al Vane (GWS)",
    ],
)
def test_votes_in_any_shape(text):
    assert votes(text) == [(1, "Al Vane", "gws", 3), (2, "Al Vane", "gws", 1)]
    assert not any(report.players for report in reports(text, season=2025, award="pub"))


def test_without_a_club_the_match_or_else_the_name_finds_the_match():
    rows = "\n1,Carlton v Richmond,Al Vane,3\n1,Carlton v Richmond,Bo Lowe,2"
    (match,) = reports("round,match,player,votes" + rows, season=2025, award="pub")
    assert (match.home.club, match.away.club) == ("carlton", "richmond")
    alone = reports("round,x,player,votes" + rows, season=2025, award="pub")
    assert [(one.home.club, len(one.ballots[0].votes)) for one in alone] == [(None, 1)] * 2


@pytest.mark.parametrize("sizes", ["3,2,1", "1,2,3", "3,2,1,0", "5,4,3,2,1"])
def test_a_leaderboard_is_no_grid_of_rounds(sizes):
    with pytest.raises(ParseError, match=r"recognised: player, votes\..*needs the column date or"):
        votes(f"Player,Votes,{sizes}\nAl Vane,20,{sizes}")


def test_a_name_may_not_contradict_its_club():
    with pytest.raises(ParseError, match=r"row 2.*another club"):
        votes("round,player,club,votes\n1,Al Vane (COL),GWS,3")


def test_a_forecaster_is_named_by_an_option():
    grid = reports("player,team,round_1,round_2\nAl Vane,GWS,1.5,3", season=2025, forecaster="me")
    long = "round,player,predicted_votes\n1,Al Vane,1.5"
    found = [*grid, *reports(long, season=2025, award="me")]
    assert {report.ballots[0].award[::2] for report in found} == {("me-forecast", "forecast")}
    assert [report.ballots[0].votes[0].votes for report in found] == [1.5, 3, 1.5]
    with pytest.raises(ParseError, match="--forecaster"):
        reports(long, season=2025)


def test_statistics_under_any_site_s_headings():
    (match,) = reports("Year,Rnd,Name,Tm,KI,Inside 50s,% Played,SC\n2025,1,Al Vane,GWS,9,2,80,99")
    assert list(stats_of(match).values()) == [9, 2, 80, 99]
    fantasy = "year,round,rank,player,team,round_score\n2025,1,1,Al Vane,GWS,160"
    assert stats_of(*reports(fantasy, name="SuperCoach.csv")) == {"supercoach_score": 160}
    with pytest.raises(ParseError, match="round_score to supercoach_score or afl_fantasy_score"):
        reports(fantasy, name="scores.csv")


@pytest.mark.parametrize(
    "text",
    [
        "Year,Date,HomeTeam,HomeScore,AwayTeam,AwayScore\n2024,Fri 8 Mar,Sydney,85,GWS,61",
        "season,date,home_team,home_points,away_team,away_points\n2024.0,19790.0,Sydney,85,GWS,61",
        "Date,Match,Result\n2024-03-08,Sydney vs GWS,85 - 61",
        "Date,Home,Away,Result,Score\n2024-03-08,Sydney,GWS,W,12.13 (85) - 10.1 (61)",
        "Date,Home,Away,Home Score,Away Score\n8 Mar 2024,Sydney,GWS,12.13 (85),10.1.61",
        "date,team_1_team_name,team_1_final_goals,team_1_final_behinds,team_2_team_name,"
        "team_2_final_goals,team_2_final_behinds\n2024-03-08,Sydney,12,13,GWS,10,1",
    ],
)
def test_results_in_any_shape(text):
    (match,) = reports(text)
    assert (match.status, match.date, match.away.club) == ("played", dt.date(2024, 3, 8), "gws")
    assert (match.home.score.points, match.away.score.points) == (85, 61)


def test_a_result_that_cannot_be_read_never_passes_for_a_fixture():
    text = "date,home,away,result\n2024-03-08,Sydney,GWS,85-61\n2024-03-09,Geelong,Carlton,{}"
    assert [one.status for one in reports(text.format("Postponed"))] == ["played", "scheduled"]
    with pytest.raises(ParseError, match=r"row 3.*'by 12' is not a result"):
        reports(text.format("by 12"))


def test_a_score_that_contradicts_its_winner_is_left_out():
    found = records(
        "date,home,away,winner,result\n2024-03-08,Sydney,GWS,Swans,85-61\n"
        "2024-03-09,Geelong,Carlton,Carlton,90-70\n2024-03-10,Essendon,Richmond,Draw,70-70"
    )
    assert [(type(one).__name__, one.row) for one in found[1:]] == [
        ("MatchReport", 2),
        ("LeftOut", 3),
        ("MatchReport", 4),
    ]


def test_a_crowd_is_read_whole_or_refused():
    text = f"{RESULT},crowd\n2024-03-08,Sydney,GWS,85,61,"
    assert reports(text + "1e+05")[0].attendance == 100_000
    assert reports(text + "500 (capped)")[0].attendance == 500
    with pytest.raises(ParseError, match="'53k' is not a number"):
        reports(text + "53k")


def test_a_line_without_prices_is_said_to_be_passed_over():
    text = "date,home,away,home_odds,away_odds,home_line\n2024-03-08,Sydney,GWS,SUSP,SUSP,-6.5"
    assert records(text)[1:] == [Notice("lines without prices were passed over: 1, from row 2")]


def test_an_abandoned_match_is_not_still_to_come():
    assert reports(f"{RESULT},status\n2015-07-05,Sydney,GWS,,,Abandoned")[0].status == "cancelled"


def test_a_time_that_could_be_utc_or_the_venue_s_is_unknown():
    (match,) = reports(f"{RESULT}\n2024-05-20T11:10:00Z,Fremantle,GWS,85,61")
    assert (match.start, match.start_utc) == (None, None)


def test_quarters_are_kept_only_as_running_totals():
    heading = "date,round,home,away,away_score,home_goals,home_behinds," + ",".join(
        f"home_q{n}_{kind}" for n in "123" for kind in "gb"
    )
    row = "\n2024-03-08,1,Sydney,GWS,61,12,13,"
    (running,), (own,) = (reports(heading + row + q) for q in ("3,3,6,5,9,9", "3,3,3,2,3,4"))
    assert running.home.quarters == [(3, 3), (6, 5), (9, 9), (12, 13)]
    assert (own.home.quarters, own.home.score) == ([], Score(85, 12, 13))


def test_a_day_number_needs_a_season_to_show_its_epoch():
    with pytest.raises(ParseError, match="as R or as a spreadsheet"):
        reports(f"{RESULT}\n16527,Sydney,GWS,85,61")
    assert reports(f"{RESULT}\n16527,Sydney,GWS,85,61", season=2015)[0].date == dt.date(2015, 4, 2)


@pytest.mark.parametrize(
    ("column", "cell", "in_doubt"), [("round", 8, False), ("day", "Thu", False), ("x", 1, True)]
)
def test_the_day_comes_first(column, cell, in_doubt):
    (match,) = reports(f"{RESULT},{column}\n4/5/2023,Sydney,GWS,85,61,{cell}")
    assert (match.date, match.date_in_doubt) == (dt.date(2023, 5, 4), in_doubt)


@given(st.integers(1, 23), st.integers(0, 3), st.sampled_from(["%d/%m/%Y", "%m/%d/%Y"]))
def test_a_date_with_its_round_is_right_or_in_doubt_or_refused(number, days, spelling):
    day = dt.date(2023, 3, 9) + dt.timedelta(weeks=number, days=days)
    try:
        (match,) = reports(f"{RESULT},round\n{day:{spelling}},Sydney,GWS,85,61,{number}")
    except ParseError as error:
        assert "day or the month first" in str(error)
        assert spelling.startswith("%m")
    else:
        assert match.date == day or (match.date_in_doubt and spelling.startswith("%m"))


@pytest.mark.parametrize(
    ("time", "start", "utc"),
    [
        ("7:45 PM (AEDT)", "19:45", "08:45"),
        ("19:45 AET", "19:45", "08:45"),
        ("19:45:00+09:30", "19:45", "10:15"),
        ("08:45Z", None, "08:45"),
        ("7.45pm local", "19:45", None),
        ("TBC", None, None),
    ],
)
def test_times_with_a_zone(time, start, utc):
    (match,) = reports(f"date,time,home,away\n2024-03-08,{time},Sydney,GWS")
    assert [at and f"{at:%H:%M}" for at in (match.start, match.start_utc)] == [start, utc]


def test_placeholders_are_unknown_and_undecided_matches_are_passed_over():
    (match,) = reports(
        f"{RESULT},venue\n2027-08-20,Sydney,GWS,NA,NA,To Be Confirmed\n2027-08-20,Carlton,Bye,,,\n"
        "TBC,Geelong,Essendon,,,\n2027-09-25,NA,NA,NA,NA,MCG\n2027-09-25,Winner of PF1,TBD,,,MCG"
    )
    assert (match.status, match.home.club, match.venue) == ("scheduled", "sydney", None)
    (match,) = reports(
        "providerId,utcStartTime,status,home.team.name,away.team.name\n"
        "CD_M20270141702,2027-07-05T02:00:00.000+0000,PLACEHOLDER,Sydney,GWS"
    )
    assert (match.date, match.start, match.start_utc) == (dt.date(2027, 7, 5), None, None)


def test_a_match_under_way_has_no_result_and_a_suspended_price_is_none():
    assert reports(f"{RESULT},status\n2024-03-08,Sydney,GWS,20,9,Live")[0].status == "scheduled"
    (match,) = reports("date,home,away,home odds,away odds\n2024-03-08,Sydney,GWS,1.5,SUSP")
    assert (match.home.odds, match.away.odds) == (1.5, None)


def test_finals_that_are_numbered_as_rounds():
    def finals(sizes, extra=""):
        rounds = [23 + week for week, size in enumerate(sizes) for _ in range(size)]
        days = (dt.date(2019, 8, 20) + dt.timedelta(days=n) for n in range(99))
        rows = "".join(f"\n{next(days)},{number},Sydney,GWS,1" for number in rounds)
        return [match.final for match in reports(f"Date,Round,Home,Away,{extra}x{rows}")][9:]

    assert finals([9, 4, 2, 2, 1])[3:] == [
        *("Finals Week 1", "Semi Final", "Semi Final"),
        *("Preliminary Final", "Preliminary Final", "Grand Final"),
    ]
    assert finals([9, 4]) == [None] * 4  # may be half of a round
    assert finals([9, 4], "Season.Game,") == ["Finals Week 1"] * 4


def test_other_people_s_tips_are_no_fixture():
    (report,) = reports("date,home,away,tip,margin\n2024-03-08,Sydney,GWS,GWS,6")
    assert (report.status, [tip.margin for tip in report.tips]) == (None, [6])
    with pytest.raises(ParseError, match="nearest is results"):
        reports("date,home,away,winner,margin\n2024-03-08,Sydney,GWS,GWS,6")


def test_unread_columns_are_named_by_every_reader(tmp_path, caplog):
    assert Notice(f"these columns were not read: mood. {KEEP_THEM}") in records(
        afltables_rows(mood=1, blank=None)
    )
    (path := tmp_path / "own.csv").write_text(",player,mood,\n0,Al Vane,good,x\n")
    with caplog.at_level(logging.WARNING), open_table(path, ["player"]) as table:
        table.players()
    assert caplog.messages == [
        f"{path}: warning: these columns were not read: mood, (no heading 4)"
    ]
    with pytest.raises(ParseError, match="'Quarter' could change what a row means"):
        records(afltables_rows(Quarter=1))


def test_unpivoting_keeps_each_cell_s_row():
    table = parse_table(b"player,a,b\nAl,1,\nBo,2,3").unpivot({"a": "A", "b": "B"}, "x", "odds")
    rows = zip(
        table.rows, table.text("player"), table.text("x"), table.numbers("odds"), strict=True
    )
    assert list(rows) == [(2, "Al", "A", 1), (3, "Bo", "A", 2), (3, "Bo", "B", 3)]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        (afltables_rows(comp="AFLW"), ""),
        (afltables_rows(), "aflw_2019.csv"),
        (afltables_rows(**{"First.name": "Emma"}), ""),
        (f"{RESULT}\n2024-08-30,Sydney Women,GWS Women,51,36", ""),
        (
            "player,captain\nEmma Vane,1\nKatie Lowe,1\nJo Orr,1\nAmy Hart,1",
            "",
        ),
    ],
    ids=["column", "file name", "split names", "clubs", "joined names"],
)
def test_a_table_of_the_women_s_competition_is_refused(table, name):
    with pytest.raises(ParseError, match="another competition"):
        records(table, name=name)


def test_women_s_rows_are_left_out_but_a_postponed_match_is_not():
    def left_out(*rows):
        text = f"{RESULT},round,comp" + "".join(
            f"\n{row.format('Sydney,GWS,51,36')}" for row in rows
        )
        return [record.row for record in records(text) if isinstance(record, LeftOut)]

    assert left_out("2024-08-24,{},24,AFLM", "2024-08-24,{},1,AFLW") == [3]
    assert left_out("2025-08-14,{},1,", "2025-08-22,{},2,") == [2, 3]
    assert left_out("2024-11-30,{},GF,") == [2]
    assert left_out("2025-08-27,{},0,") == []
    assert left_out("1989-04-01,{},1,VFL", "2024-03-24,{},1,VFL") == [3]
    assert left_out("2024-03-01,{},,Practice Match", "2024-03-16,{},1,AFL") == [2]
    assert left_out("2024-03-16,{},1,M", "2024-03-17,{},1,F") == [3]


@pytest.mark.parametrize(
    ("heading", "rows", "name"),
    [
        ("player", ["Aliir Vane", "Jade Lowe", "Zaine Orr", "Luca Hart", "Blaine Ash"], ""),
        ("player,comp", ["Emma Vane,AFL", "Katie Lowe,AFL", "Amy Hart,AFL"], "aflw.csv"),
        ("player,grade", ["Al Vane,A", "Bo Lowe,F"], ""),
        ("player", ["Al Vane"], "AFLWeek1.csv"),
    ],
    ids=["given names", "labelled", "grades", "file name"],
)
def test_a_men_s_table_is_not_taken_for_the_women_s(heading, rows, name):
    text = f"round,votes,{heading}" + "".join(f"\n1,3,{row}" for row in rows)
    assert len(votes(text, name=name)) == len(rows)
