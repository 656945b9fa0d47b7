"""Tables about players: captains, eligibility, suspensions, traits, and clubs' lists."""

import re
from collections.abc import Iterator, Sequence
from operator import itemgetter

import polars as pl

from brownlow_db.collectors.imports.layouts.layout import Layout, Options
from brownlow_db.collectors.imports.layouts.matches import positive
from brownlow_db.collectors.imports.readers.headings import find_columns
from brownlow_db.collectors.imports.readers.table import Table
from brownlow_db.collectors.records import AFL_ID, Number, PlayerLine, PlayerNote, origin_named
from brownlow_db.collectors.sources.media.awards import key_of
from brownlow_db.collectors.sources.media.periods import read_periods
from brownlow_db.errors import ParseError

OWN_NOTES, DETAILS = origin_named("table-players"), origin_named("table-details")

_SEASONS, _FIRST, _LAST = "season|seasons|years", "first_season|from", "last_season|to"
_LENGTH_OF_BAN = "matches|weeks"
_LONGEST_VALUE = 60


def player_lines(table: Table, column: str = "player") -> list[PlayerLine]:
    names, clubs = table.players(column=column)
    table.refuse(names.str.len_chars() > _LONGEST_VALUE, column, "is not a name. Correct it")
    ids = table.text("afl_id|player_id|providerId")
    return [
        PlayerLine(name, club, ((AFL_ID, id_),) if str(id_).startswith("CD_I") else (), row=row)
        for name, club, id_, row in zip(names, clubs, ids, table.rows, strict=True)
    ]


def _notes(
    table: Table,
    options: Options,
    attributes: Sequence[str],
    values: Sequence[Number | str | None],
    needs_season: bool = True,
    name_column: str = "player",
) -> Iterator[PlayerNote]:
    firsts, lasts = table.seasons(_FIRST), table.seasons(_LAST)
    table.refuse(firsts > lasts, _LAST, "is before the first season. Swap them")
    texts = table.text(_SEASONS).str.strip_suffix(".0")  # as pandas writes a column with blanks
    players = player_lines(table, name_column)
    rows = zip(players, texts, firsts, lasts, attributes, values, strict=True)
    for player, text, first, last, attribute, value in rows:
        periods: list[tuple[int | None, int | None]] = [(first, last)]
        if text:
            periods = [*read_periods(text, strict=True)]
            if not periods:
                table.refuse(texts == text, _SEASONS, "is not a season. Write 2024 or 2019-2024")
        elif first is None and last is None:
            if needs_season and options.season is None:
                raise ParseError(f"row {player.row} has no season. Fill it in, or give --season.")
            periods = [(options.season, options.season)]
        if value is not None:
            yield from (PlayerNote(OWN_NOTES, player, *span, attribute, value) for span in periods)


def _ones(flags: pl.Series) -> list[int | None]:
    return flags.cast(pl.Int64).to_list()


def read_captains(table: Table, options: Options) -> Iterator[PlayerNote]:
    attributes = ["captain"] * len(table)
    if table.has("player"):
        return _notes(table, options, attributes, _ones(table.flags("captain")))
    return _notes(table, options, attributes, [1] * len(table), name_column="captain")


def read_eligibility(table: Table, options: Options) -> Iterator[PlayerNote]:
    is_direct = table.has("eligible")
    flags = table.flags("eligible") if is_direct else ~table.flags("ineligible|suspended")
    return _notes(table, options, ["eligible"] * len(table), _ones(flags))


def read_suspensions(table: Table, options: Options) -> Iterator[PlayerNote]:
    if not re.search(r"(?i)suspen|bans", options.name):
        raise ParseError(
            "its matches or weeks could be those played or those banned. If it lists bans, "
            "put `suspensions` in the file's name."
        )
    lengths = table.integers(_LENGTH_OF_BAN, required=True)
    values = [0 if length > 0 else None for length in lengths]
    return _notes(table, options, ["eligible"] * len(table), values)


def read_traits(table: Table, options: Options) -> Iterator[PlayerNote]:
    """A row for each trait, or else a column for each."""
    if table.has("trait"):
        columns = [(table.text("trait", required=True).to_list(), "value")]
    else:
        about = f"player|given_name|club|player_id|note|{_SEASONS}|{_FIRST}|{_LAST}"
        places = find_columns(table.headings, about)
        headings = [
            name for place, name in enumerate(table.headings) if name and place not in places
        ]
        columns = [([heading] * len(table), heading) for heading in headings]
    default = 1 if table.has("trait") else None
    for traits, column in columns:
        texts = table.text(column)
        table.refuse(texts.str.len_chars() > _LONGEST_VALUE, column, "is too long. Shorten it")
        attributes = [f"trait:{key_of(trait).replace('-', '_')}" for trait in traits]
        values = [default if text is None else _trait_value(text) for text in texts]
        yield from _notes(table, options, attributes, values, needs_season=False)


def _trait_value(text: str) -> Number | str:
    if re.fullmatch(r"-?[0-9]{1,9}(?:[.,][0-9]{1,2}|\.[0-9]+)?(?:e[-+]0[0-9])?", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else number
    word = text.casefold()
    return {"yes": 1, "y": 1, "true": 1, "no": 0, "n": 0, "false": 0}.get(word, word)


def read_details(table: Table, options: Options) -> Iterator[PlayerNote]:
    """fitzRoy's `fetch_player_details`: a season's lists, or a club's players of all time."""
    if not table.has(_SEASONS) and not options.season:
        raise ParseError("it does not say which season's lists these are. Give --season.")
    text = table.text(_SEASONS, required=not options.season).fill_null(str(options.season))
    periods = {one: sorted(read_periods(one), key=itemgetter(0)) for one in text.unique()}
    unread = [one for one, found in periods.items() if not found]
    table.refuse(text.is_in(unread), _SEASONS, "names no season. Write 2019-2024")
    attributes = {
        "height_cm": positive(table.integers("height")),
        "weight_kg": positive(table.integers("weight")),
        "position": table.text("position"),
    }
    spans = ((periods[one][0][0], periods[one][-1][1]) for one in text)
    rows = zip(player_lines(table), table.dates("born"), spans, *attributes.values(), strict=True)
    for player, born, (first, last), *values in rows:
        for attribute, value in zip(attributes, values, strict=True):
            if value is not None:
                yield PlayerNote(DETAILS, player._replace(born=born), first, last, attribute, value)


LAYOUTS = (
    Layout("captains", ("captain", "player|club"), read_captains),
    Layout("eligibility", ("player", "eligible|ineligible|suspended"), read_eligibility),
    Layout("traits", ("player", "trait|hair|tattoos|helmet"), read_traits),
    Layout("players' details", ("player", "height"), read_details),
    Layout("suspensions", ("player", _LENGTH_OF_BAN), read_suspensions),
)
