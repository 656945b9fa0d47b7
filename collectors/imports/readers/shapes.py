"""Turning the shapes that people type into a row for each fact."""

import re

from brownlow_db.collectors.imports.readers.headings import heading_key, meaning_of
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.parsing.rounds import Round, find_round
from brownlow_db.schema.statistics import STATISTIC_NAMES

_FIGURES = {*STATISTIC_NAMES, "votes", "brownlow_votes", "coaches_votes", "expected_votes"}
_VOTE_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_NO_VOTES = r"(?i)^(0([.,]0*)?|dnp|bye|b|x|inj|susp|\.)$"
_SCORE = r"(\d+(?:[. ]\d+[ .(]+\d+\)?)?)"
_SCORES = rf"^{_SCORE} ?[-\u2013] ?{_SCORE}$"
_POINTS = ("home_points", "away_points")
_VERSUS = r"(?i)^(.+?)\s+(?:vs?\.?|versus)\s+(.+)$"
_NO_CLUBS_YET = r"\b(byes?|tb[acd]|to be|finals?|round|[qespg]f[12]?)\b"


def reshape(table: Table) -> Table:
    """A column for each round or each vote becomes rows, and `Rich v Carl` two columns."""
    if not table.has("date") and table.aside().text("time").str.contains(r"\d{4}-|/\d{4}").any():
        table = table.replace("date", table.text("time"))
    if not table.has("player") and table.has("round|date"):
        words = {name: re.sub("votes?", "", heading_key(name)) for name in table.headings}
        votes = {name: _VOTE_WORDS.get(word, word) for name, word in words.items()}
        votes = {
            name: n
            for name, n in sorted(votes.items(), reverse=True)
            if re.fullmatch("[1-9]|10", n)
        }
        if len(votes) > 1:
            table = _totals_aside(table).unpivot(votes, "votes", "player")
    elif table.has("player") and not table.has("round|date"):
        labels = {name: re.sub(r"(?i)^(r.*\d).?votes$", r"\1", name) for name in table.headings}
        rounds = {name: label for name, label in labels.items() if _is_round(label)}
        if len(rounds) > 1 and not _are_sizes_of_vote([*rounds]):
            table = _totals_aside(table).unpivot(rounds, "round", "votes")
            table = table.where(~table.text("votes").str.contains(_NO_VOTES))
    halved = _halved(table, "match", _VERSUS, ("home", "away"))
    if halved is not table and not table.has("player|surname|club|medal|tip|outcome"):
        # In a list of matches, a dated one that went unread would be missing from its round.
        is_odd = ~table.text("match").str.contains(f"{_VERSUS}|{_NO_CLUBS_YET}")
        is_odd &= table.aside().text("date").is_not_null()
        table.refuse(is_odd, "match", "is not a match. Write it like Carlton v Richmond")
    table = halved
    for column in ("Result", "Score") if table.has("home") else ():
        halved = _halved(table, column, _SCORES, _POINTS)
        if halved is not table:
            # A score that went unread would leave its match unplayed.
            text = table.text(column)
            is_odd = text.str.contains(r"\d") & ~text.str.contains(_SCORES)
            table.refuse(is_odd, column, "is not a result. Write the home score first, as 86 - 81")
            return halved
    return table


def _halved(table: Table, column: str, pattern: str, halves: tuple[str, str]) -> Table:
    """A column for each club, where one holds both. Numbers of matches or W and L stay unread."""
    if not table.has(column) or table.has("|".join(halves)):
        return table
    text = table.aside().text(column)
    if text.str.contains(pattern).any() or text.is_null().all():
        for place, half in enumerate(halves, 1):
            table = table.replace(half, table.text(column).str.extract(pattern, place))
        table.read.update(halves)
    return table


def _are_sizes_of_vote(headings: list[str]) -> bool:
    """Under 3, 2 and 1, or any such countdown, a leaderboard counts a player's votes by size."""
    if not all(map(str.isdecimal, headings)):
        return False
    sizes = list(map(int, headings))
    return set(sizes) == {1, 2, 3} or (sizes == sorted(sizes, reverse=True) and sizes[0] <= 10)


def _is_round(label: str) -> bool:
    found = find_round(label)
    return found != Round() and (found.number or 0) <= 30 and "%" not in label


def _totals_aside(table: Table) -> Table:
    """Figures beside such columns are of a whole season or match, and must not pass for a row's."""
    headings = [
        f"{name} (total)" if meaning_of(name) in _FIGURES or heading_key(name) == "rank" else name
        for name in table.headings
    ]
    return Table(table.frame, table.rows, headings, table.read)
