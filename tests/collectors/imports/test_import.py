"""`import`, from files to the warehouse. All data here is invented."""

import datetime as dt
import json
import sys

import pytest

from brownlow_db.collectors.imports.readers import grids
from brownlow_db.errors import BrownlowError, UsageError
from brownlow_db.sync import importing
from brownlow_db.sync.importing import import_files, list_imports, undo_imports
from brownlow_db.sync.rebuild import rebuild
from brownlow_db.warehouse.storage.files import archive_path
from tests.collectors.imports.invented import afltables_rows, as_csv
from tests.support.standin.facts import assert_same, facts, rows

VOTES = (
    "My votes\n"
    "date,club,player,award,votes\n"
    "2019-03-21,Carlton,Alby Ashford,pub,3\n"
    "2019-03-21,Richmond,B Ashby,pub,2\n"
    "2019-03-21,Richmond,Nobody Atall,pub,1\n"
    "2019-03-21,Richmond,Bert Birchby,pub,0\n"
    "2019-07-21,Geelong,Clem Ashcroft,pub,3\n"
)


@pytest.fixture
def db(tmp_path):
    return tmp_path / "warehouse" / "brownlow.db"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text if isinstance(text, str) else as_csv(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def teams(write):
    return write("teams.csv", afltables_rows())


def counts(outcome):
    unresolved = [item.row for item in outcome.unresolved]
    return outcome.rows, outcome.attached, outcome.already_known, outcome.skipped, unresolved


def test_every_row_is_accounted_for(db, write, teams):
    votes, matches = import_files(db, [teams, write("my votes.txt", VOTES)])
    assert counts(matches) == (44, 44, 0, 0, [])
    assert counts(votes) == (5, 2, 0, 1, [5, 7])
    assert rows(db, "SELECT player, votes FROM award_votes WHERE award = 'pub' ORDER BY 1") == [
        ("Alby Ashford", 3),
        ("Bert Ashby", 2),
    ]


@pytest.mark.parametrize(("award", "votes"), [("brownlow", 3), ("coaches", 14)])
def test_impossible_votes_are_left_out_until_they_are_mended(cli, db, write, teams, award, votes):
    import_files(db, [teams])
    wrong = (
        "date,player,award,votes\n"
        f"2019-03-21,Alby Ashford,{award},3\n"
        "2019-03-21,Alby Ashford,pub,3\n"
        f"2019-03-21,Bert Ashby,{award},{votes}\n"
    )
    result = cli("import", write("votes.csv", wrong), "--db", db, "--format", "json")
    (summary,) = json.loads(result.stdout)
    assert result.returncode == 3
    assert (summary["attached"], summary["already_known"], summary["overruled"]) == (1, 0, 0)
    assert summary["left_out_rows"] == "2, 4"
    assert f"row 4: left out Bert Ashby: the {award} votes of that match" in result.stderr

    mended = wrong.replace(f"Ashby,{award},{votes}", f"Ashby,{award},2")
    assert cli("import", write("votes.csv", mended), "--db", db).returncode == 0


def test_an_unresolved_row_of_a_grid_names_its_rounds(cli, db, write, teams):
    import_files(db, [teams])
    grid = write("grid.csv", "player,club,R1,R2,GF\nAlby Ashford,Carlton,3,2,1\n")
    result = cli("import", grid, "--award", "pub", "--season", "2019", "--db", db)
    assert "row 2: Alby Ashford (carlton) in round 2, the Grand Final: no such" in result.stderr
    ballot = write("match.csv", "round,match,3,2,1\n1,Carlton v Richmond,Ashford,Xu,Yo\n")
    (outcome,) = import_files(db, [ballot], award="club", season=2019)
    assert [item.what for item in outcome.unresolved] == ["Xu and Yo"]


def test_a_merge_leaves_no_query_half_read(db, write, teams, monkeypatch):
    """A traceback can keep any frame alive, and a half-read cursor in it blocks the checkpoint."""
    import_files(db, [teams])
    frames, blocked = [], []

    def derive_keeping_frames(store, derive=importing.derive):
        sys.setprofile(lambda frame, event, _: event == "return" and frames.append(frame))
        try:
            derive(store)
        finally:
            sys.setprofile(None)

    def checkpoint(connection, *_):
        blocked.append(connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0])

    monkeypatch.setattr(importing, "derive", derive_keeping_frames)
    monkeypatch.setattr(importing, "account_for", checkpoint)
    import_files(db, [write("votes.csv", VOTES)])
    assert frames and blocked == [0]


def test_a_file_gets_no_credit_for_anothers_votes(db, write, teams):
    import_files(db, [teams, write("pub.csv", VOTES)])
    files = [write("a.csv", VOTES + "\n"), write("b.csv", VOTES.replace("pub", "club"))]
    assert [(one.attached, one.already_known) for one in import_files(db, files)] == [
        (0, 2),
        (2, 0),
    ]


def test_rows_wait_for_their_match_so_order_changes_nothing(db, write, teams, tmp_path):
    votes = write("votes.csv", VOTES)
    assert counts(import_files(db, [votes])[0]) == (5, 0, 0, 1, [3, 4, 5, 7])
    assert rows(db, "SELECT count(*) FROM matches") == [(0,)]
    import_files(db, [teams])
    import_files(tmp_path / "other.db", [teams, votes])
    assert_same(facts(db), facts(tmp_path / "other.db"))


def test_files_that_disagree_give_one_result_in_either_order(write, teams, tmp_path):
    other = write("corrected.csv", afltables_rows(Kicks=7))
    import_files(tmp_path / "a.db", [teams, other])
    import_files(tmp_path / "b.db", [other, teams])
    assert_same(facts(tmp_path / "a.db"), facts(tmp_path / "b.db"))


def test_importing_twice_changes_nothing(db, write, teams):
    import_files(db, [teams])
    before = facts(db, with_ids=True)
    (again,) = import_files(db, [write("renamed.csv", teams.read_text())])
    assert (again.is_new, counts(again), len(list_imports(db))) == (False, (44, 0, 44, 0, []), 1)
    (resaved,) = import_files(db, [write("resaved.csv", teams.read_text().replace(",", ";"))])
    assert (resaved.is_new, counts(resaved)) == (True, (44, 0, 44, 0, []))
    assert_same(before, facts(db, with_ids=True))


def test_stale_zeros_never_replace_votes_and_a_namesake_file_replaces_nothing(db, write, teams):
    import_files(db, [teams])
    import_files(db, [write("stale.csv", afltables_rows(**{"Brownlow.Votes": 0}))])
    import_files(db, [write("later/teams.csv", afltables_rows("2019-03-28", "Geelong", "Sydney"))])
    assert rows(db, "SELECT count(*), sum(brownlow_votes) FROM player_games") == [(88, 12)]
    with pytest.raises(UsageError, match="imported 2 times"):
        undo_imports(db, ["teams.csv"])


def test_undo_and_rebuild(db, write, teams):
    import_files(db, [teams])
    before = facts(db, with_ids=True)
    wrong = write("wrong.csv", afltables_rows(Kicks=7) + afltables_rows("2019-03-28", "Geelong"))
    import_files(db, [wrong])
    assert rows(db, "SELECT DISTINCT kicks FROM player_games WHERE date = '2019-03-21'") == [(7,)]
    with pytest.raises(UsageError, match=r"No import is called 'absent\.csv'"):
        undo_imports(db, ["wrong.csv", "absent.csv"])
    assert [row["file"] for row in undo_imports(db, [str(wrong)])] == ["wrong.csv"]
    assert_same(before, facts(db, with_ids=True))
    rebuild(db)
    assert_same(before, facts(db, with_ids=True))
    assert [(row["file"], row["rows"]) for row in list_imports(db)] == [("teams.csv", 44)]


def test_a_dry_run_reports_the_same_and_writes_nothing(db, write, teams):
    assert counts(import_files(db, [teams], dry_run=True)[0]) == (44, 44, 0, 0, [])
    assert not db.parent.exists()
    with pytest.raises(BrownlowError):
        undo_imports(db, ["teams.csv"])
    import_files(db, [teams])
    saved = {path: path.read_bytes() for path in (db, db.with_suffix(".archive"))}
    votes = write("votes.csv", VOTES)
    (rehearsed,) = import_files(db, [votes], dry_run=True)
    undo_imports(db, ["teams.csv"], dry_run=True)
    assert saved == {path: path.read_bytes() for path in saved}
    assert counts(rehearsed) == counts(import_files(db, [votes])[0])


def test_a_pasted_report(db, write, teams):
    text = (
        "Carlton v Richmond\n3. Alby Ashford (Carl)\n2. Bert Ashby (Rich)\n1. Bert Coleby (Rich)\n"
    )
    report = write("votes.txt", text)
    import_files(db, [teams])
    assert "--award" in import_files(db, [report])[0].error
    (outcome,) = import_files(db, [report], award="herald-sun", date=dt.date(2019, 3, 21))
    assert counts(outcome) == (3, 3, 0, 0, [])


def test_the_command_keeps_the_good_files(cli, db, write, teams, tmp_path):
    bad = write("bad.csv", afltables_rows("2019-03-28") + afltables_rows("2020-03-21", Kicks=-1))
    files = (bad, teams, write("votes.csv", VOTES), tmp_path / "absent.csv")
    result = cli("import", *files, "--db", db, "--format", "json")
    assert result.returncode == 3
    assert [(row["file"], row["unresolved_rows"]) for row in json.loads(result.stdout)] == [
        ("teams.csv", ""),
        ("votes.csv", "5, 7"),
    ]
    assert "bad.csv was not imported: row 46 (and 43 more), column 'Kicks'" in result.stderr
    assert "absent.csv was not imported: it cannot be read" in result.stderr
    assert "row 5: Nobody Atall (richmond)" in result.stderr
    assert rows(db, "SELECT count(*) FROM matches") == [(1,)]
    assert rows(db, "SELECT * FROM problems WHERE kind = 'unreadable'") == []

    assert cli("import", "--undo", "votes.csv", "--db", db).returncode == 0
    listed = cli("import", "--list", "--db", db, "--format", "json")
    assert [row["file"] for row in json.loads(listed.stdout)] == ["teams.csv"]
    assert cli("import", "--db", db).returncode == 2


def test_pitfall_6_a_player_drafted_twice_is_listed_once(db, teams, write):
    entry = {"firstName": "Alby", "surname": "Ashford", "team": "Carlton", "season": 2019}
    drafts = [entry | {"heightInCm": 188, "draftYear": year} for year in (2016, 2018)]
    import_files(db, [teams, write("squad.csv", drafts)])
    assert rows(db, "SELECT count(*) FROM players") == [(44,)]
    assert rows(db, "SELECT attribute, value FROM player_attributes") == [("height_cm", 188)]


def test_corrections_outlast_a_rebuild_and_the_loss_of_the_warehouse(db, write, teams):
    import_files(db, [teams])
    import_files(db, [write("moved.csv", afltables_rows(Venue="Docklands"))])
    recorded = rows(db, "SELECT * FROM corrections")
    assert [row[3:7] for row in recorded] == [("venue", "M.C.G.", "Docklands", "table-afltables")]
    rebuild(db)
    assert rows(db, "SELECT * FROM corrections") == recorded
    db.unlink()
    rebuild(db)
    assert rows(db, "SELECT * FROM corrections") == recorded


def test_with_one_file_of_the_two_the_remedy_fits(db, write, teams):
    import_files(db, [teams])
    archive = archive_path(db).rename(db.with_name("aside"))
    with pytest.raises(BrownlowError, match="Put the archive back"):
        rebuild(db)
    archive.rename(archive_path(db))
    db.unlink()
    with pytest.raises(BrownlowError, match="Run `brownlow-db rebuild`"):
        import_files(db, [write("votes.csv", VOTES)], dry_run=True)


def test_a_file_that_can_no_longer_be_read_can_be_taken_back(db, write, teams, monkeypatch):
    import_files(db, [teams, write("votes.csv", VOTES)])
    monkeypatch.setattr(grids, "SEARCHED_ROWS", 1)
    with pytest.raises(BrownlowError, match=r"cannot be read now.*import --undo 2`"):
        rebuild(db)
    undo_imports(db, ["2"])
    assert rebuild(db) == (1, [])
