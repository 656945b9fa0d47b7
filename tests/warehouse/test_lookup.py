import pytest

from brownlow_db.errors import BrownlowError, ParseError, UsageError
from brownlow_db.warehouse import lookup
from brownlow_db.warehouse.lookup import InRound

ROSTER = lookup.Roster(
    [
        (1, "Nathan Brown", "richmond"),
        (1, "Nathan Brown", "western-bulldogs"),
        (2, "Nathan Browne", "carlton"),
        (3, "Josh Kennedy", "sydney"),
        (4, "Josh Kennedy", "west-coast"),
    ]
)
MATCHES = [(7, "carlton", "geelong"), (8, "sydney", "carlton"), (7, "geelong", "carlton")]


@pytest.mark.parametrize(
    ("name", "club", "found"),
    [
        ("nathan brown", None, 1),
        ("Brown, Nathan", "Western Bulldogs", 1),
        ("Kennedy", "Sydney", 3),
        (" 4 ", None, 4),
    ],
)
def test_an_exact_name_a_club_or_an_id_picks_one_player(name, club, found):
    assert ROSTER.one(name, club) == found


def test_namesakes_are_offered_and_strangers_refused():
    with pytest.raises(
        UsageError, match=r"sydney, player_id 3.*west-coast, player_id 4.*Give his club"
    ):
        ROSTER.one("Josh Kennedy")
    with pytest.raises(BrownlowError, match="played for Geelong in 2024"):
        ROSTER.one("Josh Kennedy", "Geelong", "in 2024")


@pytest.mark.parametrize(
    ("text", "found"), [("Geelong vs. Carlton", [7]), ("Carlton", [7, 8]), (8, [8]), ("9", [])]
)
def test_a_match_is_named_by_its_clubs_or_id(text, found):
    assert lookup.matches_called(text, MATCHES) == found


@pytest.mark.parametrize(
    ("text", "number"), [(5, 5), ("R5", 5), ("Opening Round", 0), (-1, -1), ("GF", 28)]
)
def test_rounds_as_people_write_them(text, number):
    assert lookup.round_called(text, [(27, "Preliminary Final"), (28, "Grand Final")]) == number


@pytest.mark.parametrize("look_up", [lookup.club_called, lookup.ground_called, lookup.round_called])
def test_nothing_is_guessed(look_up):
    with pytest.raises(UsageError, match="'Carlto'"):
        look_up("Carlto")


# Clubs a to d, each with players 1 and 2. Two clubs have a bye in Opening Round.
PAIRS = {0: ["ab"], 1: ["ac", "bd"], 2: ["ad", "bc"], 3: ["ab", "cd"]}
NAMES = {"a": "Abel", "b": "Boyd", "c": "Cole", "d": "Dunn"}
HELD = [
    InRound(round, club, opponent, f"{first} {NAMES[club]}")
    for round, pairs in PAIRS.items()
    for pair in pairs
    for club, opponent in (pair, pair[::-1])
    for first in ("Sam", "Ted")
    if (round, first, club) not in {(2, "Ted", "a"), (2, "Ted", "b")}
]


def offset(*rows, held=HELD, **options):
    return lookup.round_offset(2024, [InRound(*row) for row in rows], held, **options)


def test_a_round_past_the_last_shows_that_opening_round_is_called_1():
    assert offset((1,), (4,), is_whole=True) == 1
    assert offset((1,), (3,), is_whole=True, presume_afl=True) == 0
    assert offset((1,), (4,), held=[row for row in HELD if row.round], is_whole=True) == 0
    assert offset((1,), (4,), presume_afl=True) == 0


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([(0, "a"), (2, "a")], 0),
        ([(1, "c")], 0),
        ([(2, "a", "d")], 0),
        ([(2, "a", "c")], 1),
        ([(3, None, None, "Ted Abel")], 0),
        ([(2, None, None, "Ted Abel"), (2, "b", None, "T. Boyd")], 1),
        (
            [
                (2, "a", None, "Sam Abel", 3),
                (2, "c", None, "Sam Cole", 2),
                (2, "c", None, "Ted Cole", 1),
            ],
            1,
        ),
        (
            [
                (2, "a", None, "Sam Abel", 3),
                (2, "d", None, "Sam Dunn", 2),
                (2, "d", None, "Ted Dunn", 1),
            ],
            0,
        ),
    ],
)
def test_byes_opponents_team_lists_and_whole_sets_tell_the_numbering(rows, expected):
    assert offset(*rows) == expected


@pytest.mark.parametrize(
    "rows",
    [[(2, "c", None, "Sam Cole")], [(2, "a", None, "Ted Abel")], [(2, "a", "c"), (3, "a", "b")]],
)
def test_no_evidence_a_single_slip_or_a_mixture_is_refused(rows):
    with pytest.raises(ParseError, match=r"AFL Tables.*Add a date or an opponent"):
        offset(*rows)
