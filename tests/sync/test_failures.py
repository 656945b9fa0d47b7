"""What a failure is blamed on."""

import socket

import pytest

from brownlow_db.collectors.source import Request, Source
from brownlow_db.errors import BrownlowError
from brownlow_db.sync.ingest import take
from brownlow_db.sync.run import sync
from brownlow_db.warehouse.storage.store import writing
from tests.warehouse.building import BEST, result

BUGS = {
    "parser": (lambda *_: [result("2020-06-13", start="noon")], "staging/observations.py"),
    "loading": (lambda *_: [result("2020-06-13", origin=BEST._replace(rank=None))], "inserting.py"),
}


@pytest.mark.parametrize(("parser", "file"), BUGS.values(), ids=BUGS)
def test_a_bug_of_ours_fails_one_page_and_names_its_line(tmp_path, parser, file):
    parsers = {"bad": parser, "good": lambda *_: [result("2020-06-20")]}
    source = Source(name="test", hosts=(), plan=iter, parsers=parsers)
    with writing(tmp_path / "brownlow.db") as store, store.transaction():
        bad, good = (take(store, source, Request(kind, kind, 2020), b"") for kind in parsers)
        loaded = store.db.execute("SELECT date FROM staging_match_reports").fetchall()
    assert "a bug in brownlow-db" in bad.error and f"{file} line " in bad.error
    assert "layout" not in bad.error
    assert good.error is None and loaded == [("2020-06-20",)]


def test_with_no_network_the_remedy_needs_no_checkout(tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        mirror = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(BrownlowError, match="Check the connection") as raised:
            sync(tmp_path / "brownlow.db", [2024], ["afltables"], mirror=mirror)
    assert "scripts/" not in str(raised.value)
