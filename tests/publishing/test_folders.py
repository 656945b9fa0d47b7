import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.publishing import site
from brownlow_db.publishing.folders import MANIFEST, replacing


def write(folder, files, kind="site"):
    with replacing(folder, kind) as fresh:
        for name, text in files.items():
            (fresh / name).parent.mkdir(exist_ok=True)
            (fresh / name).write_text(text)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


FILES = st.dictionaries(st.sampled_from(["a", "b", "d/a", "d/b", "e/a"]), st.sampled_from("xy"))


@given(st.lists(FILES, min_size=1, max_size=3))
def test_the_folder_holds_the_last_files_written(versions):
    with tempfile.TemporaryDirectory() as parent:
        for files in versions:
            write(Path(parent, "site"), files)
        assert contents(Path(parent, "site")) == versions[-1]


def test_files_that_the_user_added_are_kept(tmp_path):
    (tmp_path / ".nojekyll").write_text("")
    write(tmp_path, {"index.html": "old", "players/1.html": "old"})
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "players" / "photo").write_text("mine")
    write(tmp_path, {"index.html": "new"})
    mine = {".nojekyll": "", "CNAME": "mine", "players/photo": "mine"}
    assert contents(tmp_path) == mine | {"index.html": "new"}
    with pytest.raises(BrownlowError, match="CNAME was not written by brownlow-db"):
        write(tmp_path, {"index.html": "newer", "CNAME": "ours"})
    assert contents(tmp_path) == mine | {"index.html": "new"}


def test_a_foreign_folder_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BrownlowError, match=r"did not write, such as index\.html"):
        write(tmp_path, {"index.html": "ours"})
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    with pytest.raises(UsageError, match="is a file"):
        site.check_folder(tmp_path / "index.html" / "site")


def test_a_site_and_an_export_do_not_replace_each_other(tmp_path):
    write(tmp_path, {"a": "x"}, "export")
    with pytest.raises(BrownlowError, match="holds a brownlow-db export"):
        site.check_folder(tmp_path)


def test_the_warehouse_may_not_be_inside_the_site(tmp_path):
    with pytest.raises(UsageError, match="would publish it whole"):
        site.check_folder(tmp_path, tmp_path / "data" / "brownlow.db")


def test_a_failure_while_writing_leaves_the_last_files(tmp_path):
    write(tmp_path / "old", {"a": "old"})
    for name in ("old", "new"):
        with pytest.raises(KeyboardInterrupt), replacing(tmp_path / name, "site") as fresh:
            (fresh / "a").write_text("new")
            raise KeyboardInterrupt
    assert contents(tmp_path) == {"old/a": "old"}
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("failing", range(1, 4))
def test_a_failure_while_moving_in_leaves_the_last_files(tmp_path, monkeypatch, failing):
    old = {"a": "old", "d/gone": "old"}
    write(tmp_path, old)
    replace, calls = Path.replace, []

    def flaky(source, target):
        calls.append(source)
        if len(calls) == failing:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", flaky)
    with pytest.raises(BrownlowError, match="No space left"):
        write(tmp_path, {"a": "new", "d/added": "new"})
    assert contents(tmp_path) == old


def test_two_writers_do_not_mix(tmp_path):
    with replacing(tmp_path, "site") as fresh:
        (fresh / "a").write_text("first")
        with pytest.raises(BrownlowError, match="Another brownlow-db command"):
            write(tmp_path, {"a": "second"})
    assert contents(tmp_path) == {"a": "first"}


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / MANIFEST).write_text(json.dumps({"kind": "site", "files": ["../notes"]}))
    write(tmp_path / "site", {"a": "x"})
    assert contents(tmp_path) == {"notes": "mine", "site/a": "x"}
