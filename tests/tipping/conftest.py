from itertools import count

import pytest

from tests.tipping.leagues import model_of, round_robin, warehouse_of


@pytest.fixture
def model_from(tmp_path):
    """A model of these matches alone."""
    numbers = count()
    return lambda matches: model_of(warehouse_of(tmp_path / f"{next(numbers)}.db", matches))


@pytest.fixture(scope="session")
def ten_clubs(tmp_path_factory):
    """Results alone: all of 2023, and 2024 after 6 of its 18 rounds."""
    path = tmp_path_factory.mktemp("ten-clubs") / "brownlow.db"
    return warehouse_of(path, round_robin(2023) + round_robin(2024, played=6))


@pytest.fixture(scope="session")
def ten_club_model(ten_clubs):
    return model_of(ten_clubs)
