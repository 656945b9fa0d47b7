"""An earlier version's warehouse shows its ratings through whichever door opens it first."""

import pytest

from brownlow_db.publishing.explorer import server
from tests.released.freeze import HERE
from tests.released.test_released_files import unpack
from tests.support.standin.facts import rows


@pytest.mark.parametrize("command", [["serve"], ["export", "out", "--table", "club_ratings"]])
def test_the_ratings_are_there(cli, tmp_path, monkeypatch, command):
    monkeypatch.setattr(server, "serve", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    db = unpack(HERE / "warehouse-3-archive-1.tar.xz", tmp_path)
    assert cli(*command, "--db", db).returncode == 0
    assert rows(db, "SELECT * FROM club_ratings")
