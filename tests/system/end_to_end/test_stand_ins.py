"""The invented league and its clock are yardsticks, so they are checked themselves."""

import datetime as dt
import gc
import threading
from collections import Counter
from traceback import walk_stack

from hypothesis import given, settings
from hypothesis import strategies as st

from brownlow_db.schema.statistics import STATISTIC_NAMES
from tests.support.standin.clock import FakeClock
from tests.support.standin.invention import invent_league
from tests.support.standin.play import by_the_numbers


@settings(max_examples=15)
@given(st.integers(0, 999), st.integers(2, 18), st.integers(2, 4), st.integers(18, 23))
def test_every_match_adds_up(seed, clubs, games, side):
    league = invent_league(seed, (2022, 2023), clubs, games, side, opening_rounds=[2023])
    for season in league.seasons.values():
        assert season.matches[-1].final == "Grand Final"
        for matches in season.rounds().values():
            assert max(Counter(club for match in matches for club in match.clubs).values()) == 1
    for match in league.matches:
        for which in (0, 1):
            team = match.team(which)
            assert len({line.jumper for line in team}) == side
            assert sum(line.stats["goals"] for line in team) == match.score(which)[0]
        assert set(match.lines[0].stats) == set(STATISTIC_NAMES)
        polled = sorted(line.brownlow_votes for line in match.lines if line.brownlow_votes)
        assert polled == ([] if match.final else [1, 2, 3])
        total = 45 if match.final == "Grand Final" else 30
        assert sum(line.coaches_votes for line in match.lines if line.played) == total


def test_a_new_rule_changes_only_the_brownlow_votes_from_its_season():
    usual, changed = (
        invent_league(seasons=(2024, 2025), clubs=4, umpires=umpires)
        for umpires in (None, {2025: by_the_numbers})
    )
    differing = set()
    for one, other in zip(usual.matches, changed.matches, strict=True):
        for ours, theirs in zip(one.lines, other.lines, strict=True):
            assert (ours.stats, ours.coaches_votes) == (theirs.stats, theirs.coaches_votes)
            if ours.brownlow_votes != theirs.brownlow_votes:
                differing.add(one.season)
    assert differing == {2025}


def test_threads_sleep_side_by_side():
    start = dt.datetime(2025, 1, 1, tzinfo=dt.UTC)
    clock, ready = FakeClock(start), threading.Barrier(3)

    def crawl(delay):
        ready.wait()
        for _ in range(20):
            clock.sleep(delay)

    threads = [threading.Thread(target=crawl, args=(delay,)) for delay in (2, 2, 3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert 20 * 3 <= (clock.now() - start).total_seconds() < 20 * (2 + 2 + 3)


def test_the_clock_collects_no_garbage_while_it_reads_other_threads(monkeypatch):
    """In Python 3.11 that can crash the process."""
    thresholds, before, done = set(), gc.get_threshold(), threading.Event()

    def watched(top):
        thresholds.add(gc.get_threshold()[0])
        return walk_stack(top)

    monkeypatch.setattr("tests.support.standin.clock.walk_stack", watched)
    threading.Thread(target=done.wait, daemon=True).start()
    FakeClock(dt.datetime(2025, 1, 1, tzinfo=dt.UTC)).sleep(1)
    done.set()
    assert (thresholds, gc.get_threshold()) == ({0}, before)
