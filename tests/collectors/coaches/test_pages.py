import re
from collections import Counter

import pytest

from brownlow_db.collectors.parsing.markup import parse_html, text_of
from brownlow_db.collectors.records import COACHES, COACHES_FINALS
from brownlow_db.collectors.sources.coaches import SOURCE
from brownlow_db.collectors.sources.coaches.pages import (
    FINALS,
    HOME_AND_AWAY,
    round_url,
    season_url,
)
from brownlow_db.errors import ParseError
from brownlow_db.schema.reference_data import find_club
from tests.collectors.reading import (
    invented,
    notices_in,
    read,
    read_saved,
    replaced,
    reports_in,
    votes,
)
from tests.support.shared_data import needs_shared, saved_page

URL = round_url(HOME_AND_AWAY, 2025, 3)


@pytest.mark.parametrize("year", [2025, 2026], ids=["flat layout", "nested layout"])
def test_pitfall_9_an_invented_round_is_read_in_the_sites_numbering(league, year):
    url = round_url(HOME_AND_AWAY, year, 3)
    found = reports_in(read(SOURCE, url, invented(league, url)))
    matches = sorted(league.seasons[year].rounds()[2], key=lambda match: match.start)
    assert [(r.date, r.home.club, r.away.club, [n for _, n in votes(r)]) for r in found] == [
        (
            *(m.date, m.home.key, m.away.key),
            sorted((x.coaches_votes for x in m.lines if x.coaches_votes), reverse=True),
        )
        for m in matches
    ]
    assert {(r.status, r.round, r.opening_round_is_1, r.ballots[0].award) for r in found} == {
        (None, 3, True, COACHES)
    }


def test_pitfall_35_the_address_changed_in_2023():
    assert round_url(HOME_AND_AWAY, 2022, 23).endswith("/2022/20220123")
    assert round_url(HOME_AND_AWAY, 2023, 24).endswith("/2023/20240124")


def test_a_wrong_finals_address_gives_the_grand_final_under_its_own_date(league):
    url = round_url(FINALS, 2025, 2)
    (report,) = reports_in(read(SOURCE, url, invented(league, url)))
    grand_final = league.seasons[2025].matches[-1]
    assert (report.date, report.round, report.final) == (grand_final.date, None, "Grand Final")
    assert report.ballots[0].award == COACHES_FINALS
    assert sum(count for _, count in votes(report)) == 45
    assert any(count % 1 for _, count in votes(report))


def test_a_final_without_a_date_is_refused(league):
    url = round_url(FINALS, 2025, 2)
    with pytest.raises(ParseError, match="a final has no date"):
        read(SOURCE, url, re.sub(rb'<div class="row bg-primary">.*', b"", invented(league, url)))


def test_pitfall_36_a_match_that_does_not_total_30_is_left_out_by_name(league):
    body = invented(league, URL)
    records = read(SOURCE, URL, replaced(body, b"<strong>1</strong>", b"<strong>2</strong>", 1))
    assert len(reports_in(records)) == len(reports_in(read(SOURCE, URL, body))) - 1
    (notice,) = notices_in(records)
    assert "add up to 31" in notice
    # So that the plan goes on watching the page.
    assert records[-1].value["matches"] == len(reports_in(records))


def test_pitfall_44_the_players_codes_outweigh_a_wrong_logo(league):
    body = invented(league, URL)
    first, second = re.findall(rb'<img class="club_logo"[^>]*>', body)[:2]
    expected = reports_in(read(SOURCE, URL, body))[0]
    assert len({vote.player.club for vote in expected.ballots[0].votes}) == 2
    assert reports_in(read(SOURCE, URL, body.replace(first, second)))[0] == expected


def test_one_right_logo_tells_which_club_was_at_home(league):
    home_led = set()
    for url in (round_url(HOME_AND_AWAY, 2025, number) for number in range(1, 6)):
        body = invented(league, url)
        expected = reports_in(read(SOURCE, url, body))
        for number, logo in enumerate(re.findall(rb'<img class="club_logo"[^>]*>', body)):
            report = expected[number // 2]
            clubs = [find_club(vote.player.club) for vote in report.ballots[0].votes]
            if len(set(clubs)) == 2:
                home_led.add(clubs[0] == report.home.club)
                wrong = body.replace(logo, b'<img class="club_logo" title="Fitzroy">')
                assert report in reports_in(read(SOURCE, url, wrong))
    assert home_led == {True, False}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"<h2>Round 3", b"<h2>Round 7", "page of round 7, not 3"),
        (b">2025</a>", b">2024</a>", "page of 2024, not 2025"),
        (b"<strong>Sat,", b"<strong>Tue,", "not a day of 2025"),
        (b"<strong>1</strong>", b"<strong>one</strong>", "cannot read 'one'"),
        (b"div-hover", b"vote", "no rows of votes"),
        (b"club_logo", b"crest", "no pair of clubs"),
        (b"</body>", b"", "cut off"),
    ],
)
def test_a_damaged_page_is_refused_by_name(league, old, new, message):
    with pytest.raises(ParseError, match=message):
        read(SOURCE, URL, replaced(invented(league, URL), old, new))


def test_a_season_page_leads_only_to_its_own_rounds(league):
    url = season_url(HOME_AND_AWAY, 2025)
    stray = f'<a class="roundButton" href="{round_url(FINALS, 2025, 9)}"></a></body>'.encode()
    leads = read(SOURCE, url, invented(league, url).replace(b"</body>", stray))
    rounds = {match.round + 1 for match in league.seasons[2025].home_and_away}
    assert {lead.value["url"] for lead in leads} == {
        round_url(HOME_AND_AWAY, 2025, number) for number in rounds
    }


@needs_shared
def test_pitfalls_36_and_37_the_real_rounds_of_2023_add_up_to_the_sites_leaderboard():
    urls = [round_url(HOME_AND_AWAY, 2023, number) for number in range(1, 25)]
    found = [report for url in urls for report in reports_in(read_saved(SOURCE, url))]
    assert len(found) == 207
    assert sum(len(votes(report)) for report in found) == 1361
    totals = Counter()
    for vote in (vote for report in found for vote in report.ballots[0].votes):
        totals[vote.player.name, find_club(vote.player.club)] += vote.votes
    table = parse_html(saved_page(urls[-1]), b"</body>").css("table tbody tr")
    leaders = [[text_of(cell) for cell in row.css("td")] for row in table]
    assert len(leaders) == 20
    assert all(totals[name, find_club(club)] == int(count) for count, name, club in leaders)
    assert totals["Jordan De Goey", "collingwood"] > 0
    assert not any("&" in name for name, _ in totals)


@needs_shared
def test_a_saved_page_needs_no_address():
    url = round_url(HOME_AND_AWAY, 2023, 12)
    assert reports_in(read(SOURCE, "page.html", saved_page(url))) == reports_in(
        read_saved(SOURCE, url)
    )
