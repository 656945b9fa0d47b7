"""Ids last through merges and splits. All keys are invented."""

import random

import pytest

from brownlow_db.warehouse.storage.ledger import Claim, assign_ids, current_redirects


@pytest.fixture
def archive(warehouse):
    with warehouse.store.transaction():
        yield warehouse.store.archive


def ids_of(archive, *people):
    """Each person is a string of one-letter keys."""
    return assign_ids(archive, "player", 0, [Claim(set(keys)) for keys in people])


def test_a_split_gives_each_part_its_own_id_back(archive):
    assert ids_of(archive, "a", "b") == [1, 2]
    assert ids_of(archive, "ab") == [1]
    assert ids_of(archive, "b", "a") == [2, 1]
    assert not current_redirects(archive, "player")


def test_a_key_that_has_left_an_id_cannot_take_it_back_after_a_merge(archive):
    assert ids_of(archive, "a", "bcd") == [1, 2]
    assert ids_of(archive, "b", "c") == [2, 3]
    for _ in range(2):
        assert ids_of(archive, "ad", "c") == [1, 3]
        assert current_redirects(archive, "player") == {2: 1}


def test_undoing_the_middle_of_a_chain_of_merges_leaves_no_stale_redirect(archive):
    assert ids_of(archive, "a", "b", "c") == [1, 2, 3]
    assert ids_of(archive, "bc") == [2]
    assert ids_of(archive, "ab") == [1]
    assert current_redirects(archive, "player") == {2: 1, 3: 1}
    assert ids_of(archive, "ac", "b") == [1, 2]
    assert current_redirects(archive, "player") == {3: 1}


def test_the_same_claims_again_change_nothing(archive):
    for seed in range(200):
        dice, kind = random.Random(seed), str(seed)
        for _ in range(8):
            people = [(set(), set()) for _ in range(dice.randrange(1, 6))]
            for key in dice.sample("abcdefg", dice.randrange(3, 8)):
                for keys, hints in dice.choices(people, k=dice.choice((1, 1, 1, 1, 2))):
                    (hints if dice.random() < 0.2 else keys).add(key)
            claims = [Claim(keys, hints - keys) for keys, hints in people if keys]
            ids = assign_ids(archive, kind, 0, claims)
            assert len(set(ids) - set(current_redirects(archive, kind))) == len(claims)
            written = archive.db.total_changes
            assert assign_ids(archive, kind, 0, claims) == ids
            assert archive.db.total_changes == written
