import datetime as dt

import pytest

from brownlow_db.errors import UsageError
from brownlow_db.warehouse.health import parse_age


@pytest.mark.parametrize("text", ["2160m", "2160 mins", "36H", " 36 hours", "1.5d", "1.5 days"])
def test_an_age_is_read_as_people_write_it(text):
    assert parse_age(text) == dt.timedelta(hours=36)


@pytest.mark.parametrize("text", ["1 month", "2mo", "500ms", "36", "-1d"])
def test_an_age_in_no_known_unit_is_refused(text):
    with pytest.raises(UsageError, match="Write 90m"):
        parse_age(text)
