import pytest

from brownlow_db.collectors.imports.layouts.registry import KEEP_THEM
from brownlow_db.collectors.records import BROWNLOW, COACHES, Notice
from brownlow_db.errors import ParseError
from tests.collectors.imports.invented import records, reports, squad, stats_of


def test_both_clubs_rows_make_one_report_that_creates_nothing():
    (match,) = reports(
        "date,club,opponent,player,award,votes\n"
        '2024-03-07,Sydney,Geelong,"Ash, Al",Coaches,10\n'
        "2024-03-07,Geelong,Sydney,Bo Birch,coaches,8\n"
        "2024-03-07,Geelong,Sydney,Cy Cole,coaches,0\n"
    )
    (ballot,) = match.ballots
    assert (match.status, match.players_are, ballot.award) == (None, "extras", COACHES)
    assert [(vote.player.name, vote.votes) for vote in ballot.votes] == [
        ("Al Ash", 10),
        ("Bo Birch", 8),
    ]


def test_an_award_may_be_invented_or_given_as_an_option():
    text = "season,round,team,player,votes\n2024,0,Sydney,Al Ash,3"
    (match,) = reports(text, award="Pub Votes")
    assert (match.round, match.opening_round_is_1) == (0, False)
    assert (match.ballots[0].award.key, match.ballots[0].award.kind) == ("pub-votes", "media")


def test_zeros_are_unknown_only_when_they_fill_a_team():
    rows = [
        {"date": "2024-03-07", "club": "Sydney", "player": " ".join(name)}
        | {"kicks": 5, "tackles": 0, "brownlow_votes": 0}
        for name in squad("Sydney")
    ]
    assert stats_of(reports(rows[:2])[0]) == {"kicks": 5, "tackles": 0}
    (team,) = reports(rows)
    assert (stats_of(team), team.ballots) == ({"kicks": 5}, [])
    rows[3]["brownlow_votes"] = 3
    (team,) = reports(rows)
    assert team.ballots[0].award == BROWNLOW
    assert team.ballots[0].votes[0].player is team.players[3]


def test_a_misspelt_statistic_is_reported():
    found = records("date,club,player,kicks,tackels\n2024-03-07,Sydney,Al Ash,5,2")
    assert Notice(f"these columns were not read: tackels. {KEEP_THEM}") in found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "date,club,player,mood\n2024-03-07,Sydney,Al,good",
            "nearest is the plain layout.*votes.*kicks",
        ),
        ("date,club,player,votes\n2024-03-07,Sydney,Al,3", "whose votes"),
        ("round,club,player,kicks\n3,Sydney,Al,3", "no column season"),
        ("date,club,player,kicks\n,Sydney,Al,3", "row 2, column 'date': the cell is empty"),
        ("date,club,player,award,votes\n2024-03-07,Sydney,Al,brownlow,4", "not 3, 2, 1 or 0"),
        ("date,club,player,kicks\n2024-03-07,Sydney,Al,3\n2024-03-07,Sydney,AL,4", "rows 2 and 3"),
        ("club,player,kicks\nSydney,Al,3", "nearest is the plain layout.*date or round"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(ParseError, match=message):
        records(text)


@pytest.mark.parametrize(("efficiency", "time"), [("0.845", "0.83"), ("84.5%", "83%")])
def test_a_percentage_may_be_a_share_as_in_a_workbook(efficiency, time):
    (match,) = reports(f"date,club,player,DE%,TOG%\n2024-03-07,Sydney,Al Ash,{efficiency},{time}")
    assert stats_of(match) == {
        "disposal_efficiency_percentage": 84.5,
        "time_on_ground_percentage": 83,
    }
