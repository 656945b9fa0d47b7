"""A changed reply gives the right records or a named failure, never a wrong number."""

import json
import os
import random
import re
from collections import Counter

import pytest

from brownlow_db.collectors import afl, coaches, footywire, squiggle
from brownlow_db.collectors.afl.site import FIXTURE_API, MATCH_API
from brownlow_db.collectors.coaches.pages import FINALS, HOME_AND_AWAY, round_url
from brownlow_db.collectors.footywire.site import BASE
from brownlow_db.collectors.records import Lead, MatchReport, Notice, PlayerNote
from brownlow_db.errors import ParseError
from tests import mutations
from tests.shared_data import needs_shared, saved_page
from tests.sources.reading import invented

# Set this to 20 or so for a thorough run.
EFFORT = int(os.environ.get("DRIFT_EFFORT", "1"))


def facts_of(records):
    """Every single thing that the records say. A mutant may lose some, but must gain none."""
    facts = set()
    for record in records:
        if isinstance(record, PlayerNote):
            facts.add((record.player.ids, record.attribute, record.value))
        elif isinstance(record, MatchReport):
            facts |= _facts_of_report(record)
        else:
            assert isinstance(record, Lead | Notice)
    return {fact for fact in facts if fact[-1] is not None}


def _facts_of_report(report):
    said = {
        (name, getattr(report, name))
        for name in (
            "season",
            "status",
            "date",
            "round",
            "final",
            "start",
            "start_utc",
            "attendance",
        )
    }
    for place, side in enumerate((report.home, report.away)):
        said |= {(place, side.club), (place, side.score), (place, tuple(side.quarters) or None)}
    for player in report.players:
        said |= {(player.ids, "club", player.club), (player.ids, "jumper", player.jumper)}
        said |= {(player.ids, *pair) for pair in zip(report.stat_names, player.stats, strict=False)}
    for award, votes in report.ballots:
        said |= {(award, vote.player.ids or vote.player.name, vote.votes) for vote in votes}
    said |= {event[:4] for event in report.events}
    match = report.key or (report.home.club, report.away.club)
    return {(match, *fact) for fact in said}


def check(source, url, body, mutators, times):
    request = source.recognise(url, body)
    parse = source.parsers[request.kind]
    truth, outcomes = facts_of(parse(body, request)), Counter()
    assert truth
    for mutate in mutators:
        for seed in range(times * EFFORT):
            mutant = mutate(body, random.Random(seed))
            try:
                found = facts_of(parse(mutant, request))
            except ParseError:
                outcomes["refused"] += 1
            else:
                assert list(found - truth)[:3] == [], f"{mutate.__name__}, seed {seed}"
                outcomes["read"] += 1
    assert outcomes["refused"]


def _change_one(pattern, replacements):
    def mutate(page, dice):
        found = dice.choice(list(re.finditer(pattern, page)))
        return page[: found.start(1)] + dice.choice(replacements).encode() + page[found.end(1) :]

    return mutate


# Footywire's headings are `td` cells, and the coaches' rows are not in a table at all.
rename_heading = _change_one(
    rb'(?:<th[^>]*|class="l?bnorm"[^>]*)>(?:<span[^>]*>)?([^<]+)', ["Renamed"]
)
damage_number = _change_one(rb">(\d+)<", mutations.NOT_NUMBERS)
change_vote = _change_one(rb"<strong>(\d)</strong>", "123456789")
rename_class = _change_one(rb'class="[^"]*\b(div-hover|col-2|col-10|club_logo|bg-primary)', ["new"])
TABLES = (*mutations.MUTATORS, rename_heading, damage_number)
VOTES = (damage_number, change_vote, rename_class, mutations.insert_table, mutations.cut_short)


def _change_field(change):
    def mutate(body, dice):
        """Walk down at random, so that the few outer fields are hit as well as the many inner."""
        parent = reply = json.loads(body)
        while True:
            key = dice.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not (isinstance(parent[key], dict | list) and parent[key]) or dice.random() < 0.1:
                break
            parent = parent[key]
        change(parent, key)
        return json.dumps(reply).encode()

    mutate.__name__ = change.__name__
    return mutate


def drop_field(parent, key):
    del parent[key]


def blank_field(parent, key):
    parent[key] = None


def mistype_field(parent, key):
    parent[key] = 7 if isinstance(parent[key], str) else "n/a"


FIELDS = (*map(_change_field, (drop_field, blank_field, mistype_field)), mutations.cut_short)


@pytest.mark.parametrize(
    ("module", "url", "mutators"),
    [
        (footywire, f"{BASE}ft_match_statistics?mid=70001", TABLES),
        (footywire, f"{BASE}ft_match_statistics?mid=70001&advv=Y", TABLES),
        (footywire, f"{BASE}ft_match_list?year=2025", TABLES),
        (footywire, f"{BASE}supercoach_round?year=2025&round=0&p=&s=T", TABLES),
        (footywire, f"{BASE}tp-geelong-cats", TABLES),
        (coaches, round_url(HOME_AND_AWAY, 2025, 3), VOTES),
        (coaches, round_url(HOME_AND_AWAY, 2026, 3), VOTES),
        (coaches, round_url(FINALS, 2025, 10), VOTES),
        (squiggle, squiggle.games_url(2025), FIELDS),
        (afl, f"{FIXTURE_API}/matches?compSeasonId=525&pageSize=10", FIELDS),
        (afl, f"{FIXTURE_API}/compseasons/526/award/brownlow?pageSize=300", FIELDS),
        (afl, f"{MATCH_API}/playerStats/match/CD_M20250140101", FIELDS),
        (afl, f"{MATCH_API}/matchItem/CD_M20250140101", FIELDS),
        (afl, f"{MATCH_API}/matchRoster/full/CD_M20250140101", FIELDS),
        (afl, f"{MATCH_API}/bfawards/season/CD_S2025014", FIELDS),
    ],
)
def test_invented_replies(league, module, url, mutators):
    check(module.SOURCE, url, invented(league, url), mutators, times=6)


@needs_shared
@pytest.mark.parametrize(
    ("module", "url", "mutators"),
    [
        (footywire, f"{BASE}ft_match_statistics?mid=2025", TABLES),
        (footywire, f"{BASE}ft_match_statistics?mid=11174", TABLES),
        (footywire, f"{BASE}ft_match_statistics?mid=11174&advv=Y", TABLES),
        (footywire, f"{BASE}ft_match_list?year=2024", TABLES),
        (footywire, f"{BASE}supercoach_round?year=2026&round=0&p=&s=T", TABLES),
        (coaches, round_url(HOME_AND_AWAY, 2023, 12), VOTES),
        (squiggle, f"{squiggle.games_url(2024)};round=1", FIELDS),
        (afl, f"{MATCH_API}/matchItems/round/CD_R202501401", FIELDS),
        (afl, f"{MATCH_API}/playerStats/match/CD_M20250140101", FIELDS),
        (afl, f"{MATCH_API}/matchItem/CD_M20260142001", FIELDS),
        (afl, f"{MATCH_API}/matchRoster/full/CD_M20260142001", FIELDS),
    ],
)
def test_real_replies(module, url, mutators):
    check(module.SOURCE, url, saved_page(url), mutators, times=2)
