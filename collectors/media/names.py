"""Clubs' and players' names in running text, and what tells a name from prose."""

import re
from collections.abc import Iterator

from brownlow_db.schema.reference_data import club_spellings, find_club

# Any spelling of any club, in any case. Longest first, so that Port Adelaide is not Port.
CLUB = "(?i:{})(?![^\\W\\d])".format(
    "|".join(
        r"\.? ?".join(map(re.escape, spelling.split()))
        for spelling in sorted(club_spellings(), key=len, reverse=True)
    )
)

_PARTICLES = frozenset(
    {"ah", "da", "dal", "de", "del", "della", "den", "der", "di", "du", "el", "la", "le"}
    | {"mc", "st", "te", "ten", "ter", "van", "vander", "von"}
)
_SUFFIXES = frozenset({"jr", "jnr", "sr", "snr"})
# Words that are common in headlines and are nobody's name.
_NOT_NAMES = frozenset(
    re.findall(
        r"\w+",
        """about after again all an and are as at be been before but by can comments could did
        final for from full game games goal goals had has have here his how if in into is it its
        latest match minutes more most much nil no none not now of off on our out over player
        players points quarter read reasons related round season share should stories subscribe
        tba tbc team than that the their then there these they things this to up us very vote
        votes vs was we week were what when where which while who why win wins with would you
        your""",
    )
)
# Given names that are not also players' surnames, for lists that have no commas.
_GIVEN_NAMES = frozenset(
    re.findall(
        r"\w+",
        """aaron adam alex andrew angus ben billy bobby brad brandon brayden brendan brendon brent
        brett brodie caleb callum cam chad charlie chris dan dane daniel danny dave david dion
        dustin dylan ed eddie gary greg hamish hayden heath hugh isaac jacob jade jaeger jai jake
        jamie jarrad jarrod jarryd jason jeremy jesse jimmy joe joel john jonathan josh joshua
        justin kade kieren kyle lachie lachlan lance liam luke marc marcus mark matt matthew max
        michael mitch nat nathan nic nick noah ollie patrick paul peter phil phillip rory sam
        sean shane shaun stephen steve steven tim toby todd tom tony travis trent troy zac zach
        zak""",
    )
)

_LETTERS = r"[^\W\d_]"
_CAPITAL = "[A-Z\u00c0-\u00d6\u00d8-\u00de\u0100-\u017f]"
_WORD = rf"(?:[dl]'|{_CAPITAL}){_LETTERS}{{0,20}}(?:['-]{_LETTERS}{{1,20}}){{0,3}}(?!{_LETTERS})"
_SHORTENED = rf"{_CAPITAL}[a-z]?\. ?|{_CAPITAL}[a-z]{{2}}\.(?={_CAPITAL})"
_LEADING = rf"(?:{_SHORTENED}|{_WORD} |(?:{'|'.join(sorted(_PARTICLES))}) )"
# `Martin`, `J Selwood`, `Pe.Matera`, `Josh P Kennedy`, `Jacob van Rooyen`, `Gary Ablett jnr`
NAME = rf"{_LEADING}{{0,3}}{_WORD}(?: (?:{'|'.join(sorted(_SUFFIXES))})\b)?"
_NAME = re.compile(NAME)
_RUN_OF_NAMES = re.compile(rf"{_LEADING}{{0,40}}{_WORD}")
_SEPARATOR = re.compile(r" ?(?:[,;/&] ?)+(?:and )?| and ")


def tidy_name(text: str) -> str | None:
    """The name with a space after each initial, or None if it reads as anything but a name."""
    if not _NAME.fullmatch(text):
        return None
    name = re.sub(r"\.(?=\S)", ". ", text)
    words = name.casefold().split()
    if len(words[-1]) < 2 or _NOT_NAMES.intersection(words):
        return None
    # Rich and Power are surnames as well as clubs.
    if find_club(name) and name.casefold() not in ("rich", "power"):
        return None
    return name


def leading_names(text: str) -> tuple[list[str], str]:
    """The list of names that the text starts with, and whatever follows it."""
    runs: list[str] = []
    position = 0
    while run := _RUN_OF_NAMES.match(text, position):
        end = run.end()
        if suffix := re.match(r" [js]n?r\b", text[end : end + 5]):
            end += suffix.end()
        separator = _SEPARATOR.match(text, end)
        if not separator and text[end : end + 1] not in ("", "."):
            break  # it was the start of a sentence
        runs.append(text[position:end])
        position = separator.end() if separator else end
        if not separator:
            break
    names: list[str] = []
    for run_text in runs:
        is_many = len(runs) == 1 or len(list(_parts(run_text))) > 2
        pieces = _split_run(run_text) if is_many else [run_text]
        tidied = [name for piece in pieces if (name := tidy_name(piece))]
        if len(tidied) < len(pieces):
            return names, run_text
        names += tidied
    return names, text[position:]


def _parts(run: str) -> Iterator[str]:
    """Words, with initials and particles joined to the next and suffixes to the last."""
    part: list[str] = []
    for word in re.sub(r"\.(?=\S)", ". ", run).split():
        if part and not _leads(part[-1]) and word.casefold().rstrip(".") not in _SUFFIXES:
            yield " ".join(part)
            part = []
        part.append(word)
    yield " ".join(part)


def _leads(word: str) -> bool:
    is_initials = len(word) == 1 or (len(word) == 2 and word.isupper())
    is_shortened = word.endswith(".") and word.casefold()[:-1] not in _SUFFIXES
    return is_initials or is_shortened or word.casefold() in _PARTICLES


def _split_run(run: str) -> list[str]:
    """Split `C Judd M Robinson`, `Harbrow Dal Santo Brad Ebert` or `Chris Judd Jack Steven`."""
    parts = list(_parts(run))
    is_given = [part.casefold() in _GIVEN_NAMES for part in parts]
    pairs = len(parts) // 2
    if len(parts) % 2 == 0 and 2 * sum(is_given[::2]) > pairs and not any(is_given[1::2]):
        return [" ".join(parts[start : start + 2]) for start in range(0, len(parts), 2)]
    names: list[str] = []
    for index, part in enumerate(parts):
        if index and is_given[index - 1] and names[-1] == parts[index - 1]:
            names[-1] += f" {part}"
        else:
            names.append(part)
    return names
