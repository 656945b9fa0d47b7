"""A change derives only what it can touch, and must leave what a rebuild would. All invented."""

import random
from contextlib import closing, suppress
from dataclasses import replace
from datetime import timedelta
from sqlite3 import connect

import pytest

from brownlow_db.collectors.records import (
    AFL_ID,
    AFLTABLES_ID,
    AFLTABLES_PAGE,
    BROWNLOW,
    COACHES,
    Origin,
    PlayerNote,
)
from brownlow_db.collectors.source import Request, Source
from brownlow_db.errors import UsageError
from brownlow_db.results.ratings import refresh_ratings
from brownlow_db.sync import replay
from brownlow_db.sync.ingest import take, withdraw
from brownlow_db.sync.rebuild import rebuild
from brownlow_db.warehouse import derive as deriving
from brownlow_db.warehouse.derive import derive
from brownlow_db.warehouse.players import decisions, register
from brownlow_db.warehouse.storage.files import archive_path
from brownlow_db.warehouse.storage.store import writing
from tests.support.standin.facts import TABLES, rows
from tests.warehouse.building import (
    BEST,
    LAST,
    NEXT,
    Warehouse,
    day,
    fixture,
    match,
    player,
    result,
    votes,
)

DERIVED = (
    *TABLES,
    *("crosswalk", "redirects", "club_coverage", "named_players", "unresolved_names"),
    "overruled_values",
)
FIRST = Origin("first", 1, "Invented")
RATED = ("rating_rounds", "ratings", "tips")
CLUBS = ("Carlton", "Richmond", "Geelong", "Essendon")
SEASONS = (2015, 2016, 2017, 2019, 2020)
# Namesakes, twins and short forms are common within a family, and strays now and then tie two
# families together. With many more strays, every change would reach everyone.
GIVEN = ("Tom", "Thomas", "Bo")
FAMILIES = ("Lynch", "Roberts", "Goey", "Ames", "Witherden", "Kelly", "Ablett", "Coventry", "Judd")
STRAYS = 0.06


class Changes:
    """Random changes to one warehouse, whose replies a rebuild can read again."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.records, self.addresses, self.played, self.answered = [], [], [], []
        parsers = {"any": lambda body, _: self.records[int(body)]}
        self.source = Source(name="test", hosts=(), plan=iter, parsers=parsers)
        self.men = [self.debutant() for _ in range(12)]

    def debutant(self, family=None):
        dice = self.dice
        family = dice.randrange(len(FAMILIES)) if family is None else family
        of_name, of_id, of_birth = (
            dice.randrange(len(FAMILIES)) if dice.random() < STRAYS else family for _ in range(3)
        )
        surname = dice.choice(("{}", "{}", "{}", "De {}", "De{}")).format(FAMILIES[of_name])
        born = f"{dice.choice((1990, 1995))}-{of_birth + 1:02}-05"
        return f"{dice.choice(GIVEN)} {surname}", f"{of_id}{dice.randrange(3)}", born, family

    def line(self, club, man=None):
        name, number, born, family = man or self.dice.choice(self.men)
        if self.dice.random() < 0.2:
            name = self.debutant(family)[0]
        schemes = self.dice.sample((AFLTABLES_PAGE, AFLTABLES_ID, AFL_ID), self.dice.randrange(3))
        ids = tuple((scheme, number) for scheme in schemes)
        return player(name, club, born=self.dice.choice((born, None)), ids=ids)

    def load(self, store, *records, address=None):
        self.records.append(records)
        self.addresses.append(address := address or f"test:{len(self.records) - 1}")
        body = str(len(self.records) - 1)
        request = Request(address, "any", None)
        assert not take(store, self.source, request, body.encode(), Warehouse(store).now).error

    def meeting(self):
        week = self.dice.randrange(3)
        others = list(CLUBS[1:])
        pairs = [(CLUBS[0], others.pop(week)), tuple(others)]
        home, away = self.dice.choice(pairs)
        date = f"{self.dice.choice(SEASONS)}-04-{1 + 7 * week:02}"
        return {"date": date, "home": home, "away": away, "round": week + 1}

    def team_lists(self, store, when=None, origin=BEST):
        when = dict(when or self.meeting())
        self.played.append(dict(when))
        self.men.append(self.debutant())
        clubs = (when["home"], when["away"])
        lines = [
            self.line(self.dice.choice(clubs), man)._replace(career_games=games)
            for man in self.dice.sample(self.men, 4)
            for games in [self.dice.choice((None, None, 1, 2, 3))]
        ]
        address = f"test:{origin.name}/{when}"
        scores = (self.dice.randrange(60, 90), 70)
        report = match(when.pop("date"), *lines, origin=origin, scores=scores, **when)
        self.load(store, report, address=address)

    def correction(self, store):
        self.team_lists(store, self.dice.choice(self.played))

    def second_source(self, store):
        self.team_lists(store, self.dice.choice(self.played), NEXT)

    def bare_result(self, store):
        """No players, but perhaps the best word on the crowd, the prices, the day or the round."""
        when, dice = dict(self.dice.choice(self.played)), self.dice
        origin, address = dice.choice((FIRST, LAST)), f"test:result/{when}"
        date = day(when.pop("date")) + timedelta(days=dice.choice((0, 0, 1)))
        when["final"] = dice.choice((None, None, None, "Grand Final"))
        report = result(str(date), origin=origin, attendance=dice.randrange(1, 9), **when)
        report.home = report.home._replace(odds=dice.choice((None, 1.8, 1.9)))
        self.load(store, report, address=address)

    def ballot(self, store):
        when = self.dice.choice(self.played)
        names = [self.dice.choice((name, name.split()[-1])) for name, *_ in self.men]
        named = self.dice.sample(names, 3)
        given = {(name, when["home"]): 3 - place for place, name in enumerate(named)}
        award = self.dice.choice((BROWNLOW, COACHES))
        self.load(store, votes(award, given, **when | {"date": day(when["date"])}))

    def note(self, store):
        attribute, value = self.dice.choice(
            (("height_cm", 190), ("eligible", 0), ("captain", 1), ("brownlow_votes", 3))
        )
        season = self.dice.choice(SEASONS)
        note = PlayerNote(
            origin=LAST,
            player=self.line(self.dice.choice(CLUBS)),
            attribute=attribute,
            value=value,
            first_season=season,
            last_season=self.dice.choice((season, None)),
        )
        self.load(store, note)

    def line_up(self, store):
        when = self.meeting()
        named = {"players": [self.line(when["home"])], "players_are": "line_ups"}
        self.load(store, replace(fixture(**when), **named))

    def repeat(self, store):
        """A new reply that says what an earlier one at its address said."""
        earlier = self.dice.randrange(len(self.records))
        self.load(store, *self.records[earlier], address=self.addresses[earlier])

    def undo(self, store):
        withdraw(
            store, self.dice.choice(Warehouse(store).column("SELECT document_id FROM documents"))
        )

    def resolve(self, store):
        players = Warehouse(store).column("SELECT player_id FROM players WHERE name GLOB '[TB]o *'")
        items = decisions.open_items(store.db)
        with suppress(UsageError):
            if self.answered and self.dice.random() < 0.3:
                decisions.undo(store, self.answered.pop())
            elif items and self.dice.random() < 0.5:
                item = self.dice.choice(items)
                decisions.decide(store, item["item"], (item["candidates"] or "none").split()[0])
                self.answered.append(item["item"])
            elif len(players) > 1:
                pair = sorted(self.dice.sample(players, 2))
                decisions.join_players(store, *pair)
                self.answered.append("{}+{}".format(*pair))

    def make_one(self, store):
        kinds = (self.team_lists, self.correction, self.second_source, self.ballot, self.note)
        others = (self.team_lists, self.bare_result, self.line_up, self.undo, self.resolve)
        self.dice.choice((*kinds, *others, self.repeat))(store)


def contents(path, tables):
    return {table: sorted(rows(path, f"SELECT * FROM {table}"), key=repr) for table in tables}


def rebuilt_copy(path, copy):
    for name in (lambda same: same, archive_path):
        with closing(connect(name(path))) as source, closing(connect(name(copy))) as target:
            source.backup(target)
    assert not rebuild(copy).failures
    return copy


@pytest.mark.parametrize("seed", range(3))
def test_random_changes_leave_what_a_rebuild_would(tmp_path, monkeypatch, seed):
    changes, path = Changes(seed), tmp_path / "brownlow.db"
    monkeypatch.setattr(replay, "load_source", lambda _: changes.source)
    with writing(path) as store:
        for _ in range(8):
            changes.team_lists(store)
            for _ in range(4):
                changes.note(store)
        derive(store)
    for _ in range(4):
        with writing(path) as store:
            for _ in range(6):
                changes.make_one(store)
                derive(store)
        copy = rebuilt_copy(path, tmp_path / "copy.db")
        assert contents(path, DERIVED) == contents(copy, DERIVED)
        refresh_ratings(path)
        assert refresh_ratings(copy)
        ours, theirs = (contents(one, RATED) for one in (path, copy))
        for table in RATED:
            assert ours[table] == [pytest.approx(row, abs=1e-9) for row in theirs[table]]


def test_a_new_match_identifies_only_its_players_and_their_namesakes(warehouse, monkeypatch):
    old = {"home": "Geelong", "away": "Essendon"}
    warehouse.load(match("1950-04-01", player("Tom Lynch", "Geelong", "Tom_Lynch0"), **old))
    identified = []

    def identify(*evidence, real=register.identify):
        identified.extend(people := real(*evidence))
        return people

    monkeypatch.setattr(register, "identify", identify)
    warehouse.load(match("2019-04-06", player("Tom Lynch", "Carlton", "Tom_Lynch1")))
    assert len(identified) == 37 + 1
    assert warehouse.column("SELECT count(*) FROM players") == [2 * 37]


def test_an_overruled_value_names_the_latest_reply_that_repeats_it(warehouse):
    warehouse.load(result("2019-04-06", attendance=100))
    for _ in range(2):
        warehouse.load(result("2019-04-06", origin=LAST, attendance=200), address="test:last")
    overruled = warehouse.rows("SELECT reported, document_id FROM overruled_values")
    assert overruled == [(200, warehouse.taken.document_id)]


def test_a_crowd_or_a_price_leaves_the_players_and_the_ratings_alone(warehouse, monkeypatch):
    warehouse.load(match("2019-04-06"))
    warehouse.rows("INSERT INTO staging_rating_states VALUES (2020, 'model', x'')")
    monkeypatch.setattr(deriving, "merge_appearances", None)
    for crowd, odds in ((100, 1.8), (200, 1.9)):
        report = result("2019-04-06", origin=FIRST, attendance=crowd)
        report.home = report.home._replace(odds=odds)
        assert not warehouse.load(report, address="test:result")
        assert warehouse.rows("SELECT attendance, home_odds FROM matches, match_odds") == [
            (crowd, odds)
        ]
    assert warehouse.column("SELECT season FROM staging_rating_states") == [2020]
