"""Other people's forecasts of the Brownlow votes: Wheelo Ratings' file and Betfair's feed."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from brownlow_db.collectors.parsing.json_replies import parse_json
from brownlow_db.collectors.parsing.numbers import StrayCells, read_estimate
from brownlow_db.collectors.parsing.rounds import Round, parse_round
from brownlow_db.collectors.records import (
    Award,
    Ballot,
    MatchReport,
    Origin,
    PlayerLine,
    Record,
    Side,
    Vote,
    origin_named,
)
from brownlow_db.collectors.source import Request
from brownlow_db.collectors.sources.media.awards import BETFAIR, WHEELO
from brownlow_db.errors import ParseError
from brownlow_db.schema.reference_data import find_club

WHEELO_ORIGIN = origin_named("wheelo")
BETFAIR_ORIGIN = origin_named("betfair")
WHEELO_URL = "https://www.wheeloratings.com/src/data/wheelo-brownlow-predictions.csv"
BETFAIR_URL = (
    "https://betfair-data-supplier-prod.herokuapp.com/api/brownlow?year={season}&widget=brownlow"
)
WHEELO_COLUMNS = ("Round", "Match", "Player", "Team", "Votes")


class Guess(NamedTuple):
    """One player's forecast in one round."""

    season: int | None
    round: Round
    clubs: tuple[str, str | None]
    vote: Vote


def forecast_reports(origin: Origin, award: Award, guesses: Iterable[Guess]) -> list[MatchReport]:
    votes: dict[tuple[int | None, Round, tuple[str, str | None]], list[Vote]] = {}
    for guess in guesses:
        votes.setdefault((guess.season, guess.round, guess.clubs), []).append(guess.vote)
    reports = []
    for (season, (number, final), (home, away)), ballot in votes.items():
        reports.append(
            MatchReport(
                origin=origin,
                season=season,
                round=number,
                final=final,
                home=Side(home),
                away=Side(away),
                ballots=[Ballot(award, ballot)],
                row=ballot[0].player.row,
            )
        )
    return reports


def clubs_of(match: str) -> tuple[str, str]:
    """The keys of the clubs in `Rich v Carl`."""
    clubs = [find_club(name) for name in re.split(r"(?i)\s+vs?\.?\s+", match)]
    if len(clubs) != 2 or not clubs[0] or not clubs[1]:
        raise ParseError(f"{match[:60]!r} is not a match; expected two clubs, such as Rich v Carl")
    return clubs[0], clubs[1]


def parse_wheelo(body: bytes, request: Request) -> list[Record]:
    strays = StrayCells(body.count(b"\n"))
    try:
        rows = csv.DictReader(io.StringIO(body.decode("utf-8-sig")), strict=True)
        if missing := [name for name in WHEELO_COLUMNS if name not in (rows.fieldnames or ())]:
            raise ParseError(f"the file has no {missing[0]} column; its layout may have changed")
        guesses = [guess for row in rows if (guess := _wheelo_guess(row, request.season, strays))]
    except (UnicodeDecodeError, csv.Error) as error:
        raise ParseError(f"the file is not CSV ({error})") from error
    # The file names no season, and last year's stays up until this year's replaces it.
    first_round = {tuple(sorted(clubs)) for clubs in request.context.get("round_1", ())}
    own = {tuple(sorted(map(str, guess.clubs))) for guess in guesses if guess.round.number == 1}
    if first_round and 3 * len(own & first_round) <= 2 * len(own):
        return []
    return [*forecast_reports(WHEELO_ORIGIN, WHEELO, guesses), *strays.notices]


def _wheelo_guess(
    row: Mapping[str | None, str | None], season: int | None, strays: StrayCells
) -> Guess | None:
    if None in row or None in row.values():
        raise ParseError("a row has too few or too many cells; the file may be cut off")
    cells = {str(heading): str(cell) for heading, cell in row.items()}
    cells.setdefault("Votes3", cells.get("Votes3_Probability", ""))
    player = PlayerLine(cells["Player"], cells["Team"])
    one, two, three = (
        strays.read(player.name, heading, partial(_read_chance, what=heading), cell)
        if (cell := cells.get(heading, "")) not in ("", "NA")
        else None
        for heading in ("Votes1", "Votes2", "Votes3")
    )
    votes = strays.read(player.name, "Votes", _read_votes, cells["Votes"])
    if votes is None:
        return None
    vote = Vote(player, votes, chances=(one, two, three))
    return Guess(season, parse_round(cells["Round"]), clubs_of(cells["Match"]), vote)


def _read_votes(cell: object) -> float:
    return read_estimate(cell, 3, "Votes")


def _read_chance(cell: str, what: str) -> float:
    return read_estimate(cell, 100, what) / 100


def parse_betfair(body: bytes, request: Request) -> list[Record]:
    guesses = []
    strays = StrayCells()
    for player in parse_json(body, "Betfair's reply"):
        club = player["team"]["name"].text().strip()
        line = PlayerLine(player["name"].text().strip(), club)
        entries = list(player["votes"])
        for entry in entries:
            vote = entry.get("vote").value
            if vote is not None and (votes := strays.read(line.name, "vote", _read_votes, vote)):
                round_ = parse_round(str(entry["round_number"].value))
                guesses.append(Guess(request.season, round_, (club, None), Vote(line, votes)))
        if player.get("total") and not any("vote" in entry.fields() for entry in entries):
            raise ParseError(f"{line.name} has a total but no votes; the layout may have changed")
    return [*forecast_reports(BETFAIR_ORIGIN, BETFAIR, guesses), *strays.notices]
