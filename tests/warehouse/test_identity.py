from dataclasses import replace

import pytest

from brownlow_db.collectors.records import AFL_ID, AFLTABLES_ID, COACHES, FRYZIGG_ID, PlayerNote
from brownlow_db.errors import UsageError
from brownlow_db.sync.ingest import withdraw
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.facts import attributes
from brownlow_db.warehouse.players import decisions
from tests.warehouse.building import LAST, NEXT, day, match, player, votes


def numbered(name, club, number, scheme=AFLTABLES_ID, **fields):
    return player(name, club, ids=((scheme, str(number)),), **fields)


def test_pitfall_1_two_men_under_one_id_stay_two(warehouse):
    warehouse.load(match("1908-05-02", numbered("Peter Stephens", "Carlton", 7)))
    warehouse.load(match("1973-05-05", numbered("Peter Stephens", "Carlton", 7)))
    assert len(warehouse.ids_of("Stephens")) == 2


def test_pitfall_1_one_id_on_two_pages_with_two_birth_dates_is_two_men(warehouse):
    pair = [
        player(
            "George McLeod", "Carlton", None, born, ids=((AFLTABLES_ID, "7"), ("afltables", born))
        )
        for born in ("1879-01-05", "1880-11-20")
    ]
    warehouse.load(match("1903-05-02", *pair))
    assert len(warehouse.ids_of("McLeod")) == 2


def test_a_nickname_at_the_same_club_next_season_is_the_same_man(warehouse):
    warehouse.load(match("2025-04-05", player("Matt Roberts", "Carlton", "Matt_Roberts")))
    warehouse.load(match("2026-03-05", numbered("Matthew Roberts", "Carlton", 1, AFL_ID)))
    assert len(warehouse.ids_of("Roberts")) == 1


def test_undoing_a_join_gives_each_man_his_id_back(warehouse):
    warehouse.load(match("2019-04-06", player("Al Old", "Carlton", "Al_Old")))
    warehouse.load(*(match(f"{y}-04-06", player("Bo New", "Carlton", "Bo")) for y in (2020, 2021)))
    before = warehouse.rows("SELECT * FROM players")
    old, new = warehouse.ids_of("Old") + warehouse.ids_of("New")
    decisions.join_players(warehouse.store, old, new)
    decisions.undo(warehouse.store, f"{old}+{new}")
    assert warehouse.rows("SELECT * FROM players") == before
    assert warehouse.rows("SELECT * FROM redirects") == []


def test_pitfall_2_namesakes_in_one_season_stay_apart(warehouse):
    both = (
        player("Tom Lynch", "Carlton", "Tom_Lynch0"),
        player("Tom Lynch", "Richmond", "Tom_Lynch1"),
    )
    warehouse.load(match("2019-04-06", *both))
    warehouse.load(votes(COACHES, {("Tom J Lynch", "RICH"): 10}, date=day("2019-04-06")))
    assert warehouse.rows(
        "SELECT club, coaches_votes FROM player_games WHERE player = 'Tom Lynch' ORDER BY club"
    ) == [("Carlton", None), ("Richmond", 10)]


def test_pitfall_3_a_debutant_keeps_his_id_when_he_gets_a_number(warehouse):
    debut = player("Sam New", "Carlton", "Sam_New")
    warehouse.load(match("2022-03-19", debut), address="bulk")
    before = warehouse.ids_of("New")
    later = debut._replace(ids=(*debut.ids, (AFLTABLES_ID, "13000")))
    warehouse.load(match("2022-03-19", later), match("2022-07-02", later), address="bulk")
    assert warehouse.ids_of("New") == before != []


def test_pitfall_4_rows_under_another_mans_id_go_by_their_statistics(warehouse):
    cook = player("Brayden Cook", "Carlton", "Brayden_Cook", "2002-07-18")
    ford = player("Eddie Ford", "Geelong", "Eddie_Ford", "2002-06-21")
    warehouse.load(match("2021-08-07", cook), match("2021-08-07", ford, home="Geelong", away="GWS"))
    warehouse.load(match("2021-08-07", ford._replace(club="Carlton"), origin=NEXT))
    assert warehouse.rows(
        "SELECT player, club FROM player_games WHERE player IN ('Brayden Cook', 'Eddie Ford')"
    ) == [("Brayden Cook", "Carlton"), ("Eddie Ford", "Geelong")]


def test_pitfalls_5_and_8_the_crosswalk_holds_every_id_and_name_with_its_evidence(warehouse):
    warehouse.load(match("2019-04-06", player("Ian Dale", "Carlton", "Ian_Dale")))
    warehouse.load(
        match("2019-04-06", numbered("Bob Other", "Carlton", 9, FRYZIGG_ID), origin=NEXT)
    )
    warehouse.load(votes(COACHES, {("Robert Other", "CARL"): 9}, date=day("2019-04-06")))
    sql = "SELECT source, source_id, evidence FROM player_ids WHERE player = 'Ian Dale'"
    assert set(warehouse.rows(sql)) == {
        ("afltables", "Ian_Dale", "team list"),
        ("fryzigg", "9", "statistics"),
        ("name", "Ian Dale", "team list"),
        ("name", "Bob Other", "statistics"),
        ("name", "Robert Other", "name"),
    }


def test_pitfall_7_one_id_under_two_spellings_is_one_man_with_the_later(warehouse):
    warehouse.load(match("2019-04-06", numbered("Paddy Ryder", "Carlton", 1)))
    warehouse.load(match("2012-04-06", numbered("Patrick Ryder", "Richmond", 1)))
    assert warehouse.column("SELECT name FROM players WHERE name LIKE '%Ryder'") == ["Paddy Ryder"]


@pytest.mark.parametrize(("born", "men"), [("1995-06-05", 1), ("2006-05-16", 2)])
def test_pitfall_38_the_birth_date_identifies_a_renamed_page(warehouse, born, men):
    warehouse.load(match("2021-04-10", player("Will Hayes", "Carlton", "Will_Hayes", "1995-06-05")))
    warehouse.load(match("2022-04-09", player("Will Hayes", "Carlton", "Will_Hayes0", born)))
    assert len(warehouse.ids_of("Hayes")) == men


@pytest.mark.parametrize(
    ("name", "club", "career_games", "men"),
    [
        ("Brendan Moore", "Carlton", 2, 1),
        ("Brendan Moore", "Richmond", 2, 1),
        ("Brendon Moore", "Carlton", 2, 1),
        ("Brendan Moore", "Carlton", 1, 2),
        ("Kelvin Moore", "Carlton", 2, 2),
    ],
)
def test_pitfall_43_career_games_join_a_table_to_pages(warehouse, name, club, career_games, men):
    warehouse.load(match("1988-04-09", numbered("Brendan Moore", "Carlton", 5), origin=NEXT))
    page = player(name, club, "Moore0", "1966-01-01", career_games=career_games)
    warehouse.load(match("1990-04-07", page))
    assert len(warehouse.ids_of("Moore")) == men


@pytest.mark.parametrize(("career_games", "men"), [(2, 1), (1, 2)])
def test_a_new_surname_is_told_from_a_twin_by_career_games(warehouse, career_games, men):
    first = player("Gus Lane", "Carlton", "Gus_Lane", "1992-10-14", career_games=1)
    second = player("Gus Dale", "Carlton", "Gus_Dale", "1992-10-14", career_games=career_games)
    warehouse.load(match("2014-04-05", first), match("2015-04-04", second))
    assert len(warehouse.column("SELECT 1 FROM players WHERE born = '1992-10-14'")) == men


@pytest.mark.parametrize("name", ["Max Dale", "Max Lane"])
def test_team_mates_who_share_a_birthday_stay_two(warehouse, name):
    first = player("Gus Lane", "Carlton", "Gus_Lane", "1975-09-02", career_games=29)
    second = player(name, "Carlton", name, "1975-09-02", career_games=30)
    warehouse.load(match("1997-04-05", first), match("1998-04-04", second))
    assert len(warehouse.column("SELECT 1 FROM players WHERE born = '1975-09-02'")) == 2


def test_pitfall_46_a_repeated_jumper_joins_nobody(warehouse):
    nines = [player(name, "Carlton", name, jumper=9) for name in ("Al Ames", "Bo Boyd")]
    warehouse.load(match("2025-04-05", *nines))
    strangers = [player("Cy Cole", "Carlton", jumper=9, stats=(40, 9, 9, 0, 9))]
    warehouse.load(match("2025-04-05", *strangers, origin=NEXT))
    assert warehouse.rows("SELECT name, reason FROM unresolved_names") == [("Cy Cole", "unknown")]


def test_a_merge_keeps_the_older_id_and_leaves_a_redirect(warehouse):
    by_api = numbered("Tj Long", "Carlton", "CD_I1", AFL_ID)
    by_page = player("Timothy Short", "Carlton", "Timothy_Short")
    later = match("2026-07-04", by_page, round=15)
    warehouse.load(match("2026-04-04", by_api, origin=NEXT), later)
    old, new = sorted(warehouse.ids_of("Long") + warehouse.ids_of("Short"))
    warehouse.load(match("2026-04-04", by_page))
    assert warehouse.column("SELECT player_id FROM player_games WHERE kicks = 1") == [old, old]
    assert warehouse.rows("SELECT * FROM redirects") == [("player", new, old)]


def test_a_guess_by_name_is_split_when_evidence_arrives(warehouse):
    elder = player("Bo Smith", "Carlton", "Bo_Smith0", "1995-01-01")
    warehouse.load(match("2025-04-05", elder))
    kept = warehouse.ids_of("Smith")
    warehouse.load(match("2026-04-04", numbered("Bo Smith", "Richmond", 2, AFL_ID), origin=NEXT))
    warehouse.load(match("2026-04-04", player("Bo Smith", "Richmond", "Bo_Smith1", "2007-01-01")))
    sql = "SELECT player_id FROM player_games WHERE player = 'Bo Smith' ORDER BY season"
    first, second = warehouse.column(sql)
    assert [first] == kept and second != first


def test_withdrawing_and_loading_again_gives_the_same_ids(warehouse):
    report = match("2020-06-13", player("Al Ames", "Carlton", "Al_Ames"))
    warehouse.load(report)
    before = warehouse.rows("SELECT * FROM player_games")
    withdraw(warehouse.store, warehouse.taken.document_id)
    derive(warehouse.store)
    assert warehouse.rows("SELECT * FROM players UNION ALL SELECT * FROM crosswalk") == []
    warehouse.load(report)
    assert warehouse.rows("SELECT * FROM player_games") == before


def test_a_partial_list_is_completed_by_another(warehouse):
    whole = match("2020-10-24")
    warehouse.load(replace(whole, players=whole.players[:4]))
    warehouse.load(replace(whole, origin=LAST))
    assert warehouse.column("SELECT count(*) FROM player_games") == [36]


class TestResolve:
    @pytest.fixture
    def item(self, warehouse):
        brothers = [player(name, "Carlton", name) for name in ("Brad Ebert", "Brett Ebert")]
        warehouse.load(match("2012-04-07", *brothers))
        warehouse.load(votes(COACHES, {("Ebert", "Carlton"): 7}, date=day("2012-04-07")))
        (listed,) = decisions.open_items(warehouse.store.db)
        assert listed["reason"] == "ambiguous" and "Brett Ebert" in listed["candidates"]
        return listed["item"]

    def test_an_answer_attaches_the_votes_and_can_be_undone(self, warehouse, item):
        decisions.decide(warehouse.store, item, "brett ebert")
        assert warehouse.rows("SELECT player, votes FROM award_votes") == [("Brett Ebert", 7)]
        decisions.undo(warehouse.store, item)
        assert warehouse.rows("SELECT * FROM award_votes") == []

    def test_none_clears_the_item(self, warehouse, item):
        decisions.decide(warehouse.store, item, "none")
        assert warehouse.rows("SELECT * FROM data_problems") == []

    @pytest.mark.parametrize("answer", ["Ebert", "99999", "Nobody Known"])
    def test_an_answer_must_be_one_player_of_the_match(self, warehouse, item, answer):
        with pytest.raises(UsageError, match="not one player"):
            decisions.decide(warehouse.store, item, answer)

    def test_two_players_can_be_joined_unless_they_met(self, warehouse, item):
        with pytest.raises(UsageError, match="same match"):
            decisions.join_players(warehouse.store, *warehouse.ids_of("Ebert"))
        warehouse.load(match("2013-04-06", player("Al Ames", "Carlton", "Al_Ames")))
        decisions.join_players(
            warehouse.store, *warehouse.ids_of("Ames"), warehouse.ids_of("Ebert")[0]
        )
        assert len(warehouse.ids_of("Ames") + warehouse.ids_of("Ebert")) == 2


def test_a_new_match_settles_only_the_notes_that_it_can_touch(warehouse, monkeypatch):
    def captain(name, club, season):
        return PlayerNote(LAST, player(name, club), season, season, "captain", 1)

    def captains():
        return warehouse.column("SELECT season FROM player_attributes ORDER BY season")

    old = {"home": "Geelong", "away": "Essendon"}
    warehouse.load(match("1950-04-01", player("Lindsay White", "Geelong"), **old))
    warehouse.load(match("2019-04-06", numbered("Tom Lynch", "Carlton", 1)))
    warehouse.load(
        captain("Lindsay White", "Geelong", 1950),
        captain("Tom Lynch", "Carlton", 2019),
        captain("Sam Docherty", "Carlton", 2020),
    )
    assert captains() == [1950, 2019]
    asked = []

    def sure_player(note, *others, real=attributes._sure_player):
        asked.append(note.first)
        return real(note, *others)

    monkeypatch.setattr(attributes, "_sure_player", sure_player)
    namesake = numbered("Tom Lynch", "Carlton", 2)
    warehouse.load(match("2019-04-13", namesake, away="Geelong", round=2))
    assert captains() == [1950]
    warehouse.load(match("2020-04-04", player("Samuel Docherty", "Carlton")))
    assert captains() == [1950, 2020]
    assert 1950 not in asked
