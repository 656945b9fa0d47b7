from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brownlow_db.collectors.records import BROWNLOW, COACHES, Award, PlayerNote, Side
from brownlow_db.schema.definitions import checks
from brownlow_db.warehouse.health import broken_rules
from brownlow_db.warehouse.storage.store import writing
from tests.warehouse.building import (
    BEST,
    LAST,
    NEXT,
    STATS,
    Warehouse,
    day,
    match,
    player,
    result,
    votes,
)

DATE = "2017-04-08"
STARS = [player(name, "Carlton", name) for name in ("Al Ames", "Bo Boyd", "Cy Cole", "Di Dunn")]


def brownlow(*surnames, origin=LAST, date=DATE):
    given = {(name, "Carlton"): 3 - place for place, name in enumerate(surnames)}
    return votes(BROWNLOW, given, origin, date=day(date))


def with_more(origin, kicks):
    report = match(DATE, *STARS, origin=origin, stat_names=(*STATS, "spoils"))
    lines = [line._replace(stats=(*line.stats, origin.rank)) for line in report.players]
    lines[0] = lines[0]._replace(stats=(kicks, *lines[0].stats[1:]))
    return replace(report, players=lines)


DOCUMENTS = [
    match(DATE, *STARS),
    with_more(NEXT, kicks=50),
    with_more(LAST, kicks=60),
    brownlow("Ames", "Boyd", "Cole", origin=NEXT),
    brownlow("Dunn", "Boyd", "Cole"),
]


@settings(max_examples=12)
@given(st.permutations(DOCUMENTS))
def test_pitfalls_39_and_49_the_order_of_loading_changes_no_fact(tmp_path_factory, documents):
    with writing(tmp_path_factory.mktemp("order") / "brownlow.db") as store:
        warehouse = Warehouse(store)
        for document in documents:
            warehouse.load(document)
        sql = "SELECT kicks, spoils, brownlow_votes FROM player_games WHERE player = ?"
        assert warehouse.rows(sql, "Al Ames") == [(1, 20, 3)]
        assert warehouse.rows(sql, "Di Dunn") == [(4, 20, 0)]
        sql = "SELECT player, field, kept, reported FROM disagreements WHERE field != 'spoils'"
        assert set(warehouse.rows(sql)) == {
            ("Al Ames", "kicks", 1, 50),
            ("Al Ames", "kicks", 1, 60),
            ("Al Ames", "brownlow", 3, 0),
            ("Di Dunn", "brownlow", 0, 3),
        }


def test_pitfall_31_votes_are_unknown_until_they_arrive(warehouse):
    warehouse.load(match(DATE, *STARS))
    zeros = {(star.name, "Carlton"): 0 for star in STARS}
    warehouse.load(votes(BROWNLOW, zeros, BEST, date=day(DATE)))
    assert warehouse.column("SELECT DISTINCT brownlow_votes FROM player_games") == [None]
    warehouse.load(brownlow("Ames", "Boyd", "Cole"))
    assert warehouse.rows(
        "SELECT sum(brownlow_votes), count(brownlow_votes) FROM player_games"
    ) == [(6, 40)]


def test_nobody_gets_a_zero_while_a_voter_is_unidentified(warehouse):
    warehouse.load(match(DATE, *STARS), brownlow("Ames", "Boyd", "Stranger"))
    assert warehouse.column("SELECT count(brownlow_votes) FROM player_games") == [2]


@pytest.mark.parametrize(
    ("award", "counts"), [(BROWNLOW, (3, 3)), (COACHES, (14, 1)), (COACHES, (15, 15))]
)
def test_impossible_votes_are_refused_and_reported(warehouse, award, counts):
    given = dict(zip([("Ames", "Carlton"), ("Boyd", "Carlton")], counts, strict=True))
    warehouse.load(match(DATE, *STARS), votes(award, given, date=day(DATE)))
    assert warehouse.rows("SELECT * FROM award_votes") == []
    assert warehouse.column("SELECT kind FROM data_problems") == ["impossible_votes"]


def test_votes_in_a_final_are_another_award(warehouse):
    warehouse.load(match(DATE, *STARS, final="Grand Final"), brownlow("Ames", "Boyd", "Cole"))
    warehouse.load(votes(COACHES, {("Ames", "Carlton"): 13.5}, date=day(DATE)))
    assert warehouse.rows("SELECT award, votes FROM award_votes") == [("coaches-finals", 13.5)]
    sql = "SELECT count(brownlow_votes) + count(coaches_votes) FROM player_games"
    assert warehouse.column(sql) == [0]


def test_voters_who_spell_a_man_two_ways_both_count(warehouse):
    given = {("Al Ames", None): 5, ("A Ames", None): 4}
    warehouse.load(match(DATE, *STARS), votes(Award("mvp", "MVP", "media"), given, date=day(DATE)))
    assert warehouse.column("SELECT votes FROM award_votes") == [9]


def test_pitfall_19_anothers_zeros_do_not_stand_for_an_unused_substitute(warehouse):
    unused = STARS[0]._replace(played=False, sub_status="unused", stats=(None,) * 5)
    warehouse.load(match(DATE, unused), match(DATE, STARS[0]._replace(stats=(0,) * 5), origin=NEXT))
    sql = "SELECT played, sub_status, kicks FROM player_games WHERE player = 'Al Ames'"
    assert warehouse.rows(sql) == [(0, "unused", None)]


def test_pitfall_32_a_newer_reply_corrects_and_the_old_one_is_pruned(warehouse):
    for kicks in (50, 51):
        warehouse.load(with_more(BEST, kicks), address="page")
    assert warehouse.column("SELECT kicks FROM player_games WHERE player = 'Al Ames'") == [51]
    assert warehouse.store.archive.query("SELECT count(*) FROM blobs") == [(1,)]


def test_an_address_reused_each_season_keeps_the_earlier_seasons(warehouse):
    for date in ("2017-04-08", "2018-04-07"):
        warehouse.load(result(date), address="this season")
    assert warehouse.column("SELECT season FROM match_results ORDER BY 1") == [2017, 2018]


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([], "0 reports of matches"),
        ([result(DATE), result("2017-04-15", "Atlantis")], "unknown club 'Atlantis'"),
        ([match(DATE, player("Al Ames", "Geelong"))], "is not in the match"),
        ([match(DATE, player("Al Ames", "Carlton", stats=(1.5,) * 5))], "wrong type"),
    ],
)
def test_a_bad_reply_is_named_and_the_last_good_one_stands(warehouse, records, cause):
    warehouse.load(match(DATE, *STARS), address="page", season=2017)
    before = warehouse.rows("SELECT * FROM player_games")
    assert cause in warehouse.load(*records, address="page", season=2017)
    assert warehouse.rows("SELECT * FROM player_games") == before
    assert warehouse.column("SELECT kind FROM data_problems") == ["unreadable"]


def test_pitfall_42_the_medal_goes_to_eligible_players_and_a_tie_shares_it(warehouse):
    medallists = "SELECT player FROM brownlow_tally WHERE won ORDER BY 1"
    warehouse.load(match(DATE, *STARS), match("2017-04-15", *STARS, round=2, scores=(1, 2)))
    warehouse.load(
        brownlow("Ames", "Boyd", "Cole"), brownlow("Ames", "Cole", "Boyd", date="2017-04-15")
    )
    assert warehouse.column("SELECT DISTINCT won FROM brownlow_tally") == [None]
    warehouse.load(result("2017-04-29", scores=(3, 4), final="Grand Final"))
    assert warehouse.column(medallists) == ["Al Ames"]
    warehouse.load(PlayerNote(LAST, player("A Ames", "Carlton"), 2017, 2017, "eligible", 0))
    assert warehouse.column(medallists) == ["Bo Boyd", "Cy Cole"]


def test_one_clubs_matches_alone_crown_nobody(warehouse):
    for number, club in enumerate(("Richmond", "Geelong", "Sydney", "Essendon"), 1):
        date = f"2017-04-{7 * number:02}"
        warehouse.load(match(date, *STARS, away=club, round=number))
        warehouse.load(replace(brownlow("Ames", "Boyd", "Cole", date=date), away=Side(club)))
    warehouse.load(result("2017-05-06", final="Grand Final"))
    assert warehouse.rows("SELECT max(votes), count(won) FROM brownlow_tally") == [(12, 0)]


def test_a_note_covers_its_seasons_even_one_without_a_match(warehouse):
    warehouse.load(PlayerNote(LAST, player("Al Ames", "Carlton"), 2018, 2018, "captain", 1))
    warehouse.load(PlayerNote(LAST, player("Bo Boyd", None), None, None, "trait:hair", "red"))
    warehouse.load(match(DATE, *STARS), match("2018-04-07"))
    assert warehouse.rows("SELECT season, attribute, value FROM player_attributes") == [
        (2018, "captain", 1),
        (2017, "trait:hair", "red"),
    ]


def test_a_note_goes_by_birth_date_and_not_to_a_team_mate_of_a_near_name(warehouse):
    elder = player("Wes O'Cloverhurst", "Carlton", "Wes_OC", "1998-11-26")
    younger = player("Wes Cloverhurst", "Carlton", "Wes_C", "2001-02-23")
    warehouse.load(match(DATE, elder), match("2018-04-07", younger))
    warehouse.load(PlayerNote(LAST, elder._replace(ids=()), 2018, 2018, "height_cm", 190))
    sql = "SELECT born FROM player_attributes JOIN players USING (player_id)"
    assert warehouse.column(sql) == ["1998-11-26"]


DAMAGE = {
    "score_adds_up": "UPDATE matches SET home_goals = home_goals + 1",
    "last_quarter_is_final_score": "UPDATE quarter_scores SET goals = 99 WHERE quarter = 4",
    "quarters_never_fall": "UPDATE quarter_scores SET goals = 99 WHERE quarter = 2",
    "players_scores_add_up": "UPDATE appearances SET goals = 9",
    "scoring_events_add_up": "DELETE FROM scoring_events WHERE sequence = 1",
    "disposals_add_up": "UPDATE appearances SET kicks = kicks + 1",
    "brownlow_is_3_2_1": "UPDATE votes SET votes = 2",
    "coaches_total_30": "UPDATE votes SET votes = 11",
    "voters_played": "UPDATE appearances SET played = 0",
    "team_size": "DELETE FROM appearances WHERE player_id % 2",
    "nobody_twice_in_a_match": "UPDATE staging_personas SET player_id = 1",
    "one_match_a_day": "UPDATE matches SET date = '2024-04-06'",
    "players_make_the_score": "UPDATE matches SET home_score = home_score + 100",
    "club_rests_a_day": "UPDATE matches SET date = '2024-04-06'",
    "one_match_a_round": "UPDATE matches SET round = 1 WHERE round = 3",
    "season_length": "UPDATE season_lengths SET matches = 2",
    "finals_a_week": "UPDATE matches SET is_final = 1, round_name = 'Grand Final' WHERE round = 1",
    "result_not_in_future": "UPDATE matches SET date = '2062-08-20' WHERE round = 1",
    "one_result_a_match": "UPDATE staging_match_reports SET match_id = 1",
    "known_ground_stands": """INSERT INTO venues (venue) VALUES ('Paddock');
        UPDATE matches SET venue = 'Paddock'""",
    "prices_agree_with_line": """REPLACE INTO match_odds
        SELECT match_id, 1.17, 4.6, 29.5, 'afltables' FROM matches LIMIT 1""",
    "club_in_competition": "UPDATE matches SET home_key = 'university'",
    "tally_is_as_published": """REPLACE INTO player_attributes
        SELECT player_id, season, 'brownlow_votes', 99, origin FROM season_tallies, origins
        WHERE rank = 1""",
    "medallists_polled_most": "UPDATE season_tallies SET won = 1",
    "career_length": "UPDATE players SET first_season = 1900",
    "references_hold": "DELETE FROM players",
    "file_is_sound": "UPDATE matches SET is_final = 2",
}


@pytest.mark.parametrize("name", checks())
def test_each_check_passes_on_sound_data_and_fails_on_damage(invented_copy, name):
    with writing(invented_copy) as store:
        query = checks()[name][1]
        assert store.db.execute(query).fetchall() == []
        store.db.execute("PRAGMA ignore_check_constraints = 1")
        store.db.executescript(DAMAGE[name])
        store.db.execute("PRAGMA ignore_check_constraints = 0")
        assert name in {fault["check"] for fault in broken_rules(store.db)}
