import sqlite3
from contextlib import closing

IN_SEASONS = "match_id IN (SELECT match_id FROM matches WHERE {})"


def edit(db, sql, *parameters):
    """Change a warehouse behind the product's back."""
    with closing(sqlite3.connect(db)) as connection, connection:
        return connection.execute(sql, parameters).fetchall()


def set_column(db, assignment, matches):
    edit(db, f"UPDATE appearances SET {assignment} WHERE {IN_SEASONS.format(matches)}")


def reverse_votes(db, matches):
    """Swap each match's 3 and 1."""
    set_column(db, "brownlow_votes = (4 - brownlow_votes) % 4", matches)
