"""A table whose columns are found by heading and read as the type that the caller expects."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NoReturn

import polars as pl

from brownlow_db.collectors.imports.readers import spellings
from brownlow_db.collectors.imports.readers.headings import find_columns, heading_key
from brownlow_db.collectors.imports.readers.limits import check_size
from brownlow_db.collectors.imports.readers.spellings import UnreadableError
from brownlow_db.collectors.parsing.rounds import Round, find_round
from brownlow_db.errors import ParseError
from brownlow_db.schema.reference_data import find_club
from brownlow_db.seasons import FIRST_SEASON

MISSING = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "--", "\u2013", "\u2014")
_FLAGS = dict.fromkeys(("1", "1.0", "y", "yes", "t", "true", "x"), True) | dict.fromkeys(
    ("0", "0.0", "n", "no", "f", "false"), False
)
# Terminal colours, control characters, and the marks that pasting from a page leaves behind.
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff]"
)
_RAISED_DIGITS = re.compile("([\xb2\xb3\xb9\u2070\u2074-\u2079])")
# Two capitals alone are initials, as in TJ Smith.
_SURNAME_FIRST = re.compile(r"(?:([^,]+), *|((?:Ma?c)?[A-Z][A-Z' -]+[A-Z]) (?=[A-Z][a-z]))([^,]+)")
_NO_PRICE = r"(?i)^(susp|scr|closed|withdrawn|locked|void|off$|otb$|sp$|no? ?(price|bet|offer))"
_LAST_SEASON = 2499
_LARGEST_NUMBER = 10**9


class RowsError(ParseError):
    """A fault that is confined to some rows."""

    def __init__(self, message: str, rows: pl.Series, column: str) -> None:
        super().__init__(message)
        self.rows = rows
        self.column = column


class Table:
    """A `column` is a meaning in `headings.VOCABULARY`, any other heading, or several with `|`.

    A column that is absent reads as all null, unless it is `required`. A cell that cannot be
    read raises a ParseError that names its row, its value and the fix.
    """

    def __init__(
        self,
        frame: pl.DataFrame,
        rows: pl.Series | None = None,
        headings: Sequence[str] | None = None,
        read: set[str] | None = None,
    ) -> None:
        self.frame = frame
        self.rows = pl.int_range(1, frame.height + 1, eager=True) if rows is None else rows
        self.headings = tuple(frame.columns if headings is None else headings)
        self.read = {""} if read is None else read  # headings; shared with every part of the table

    def __len__(self) -> int:
        return self.frame.height

    def has(self, column: str) -> bool:
        return bool(find_columns(self.headings, column))

    def heading(self, column: str) -> str:
        return self.headings[self._place(column)]

    def unread(self) -> list[str]:
        """The headings of the filled columns that nothing has read."""
        return [
            heading
            for heading, cells in zip(self.headings, self.frame, strict=True)
            if heading not in self.read and any(_tidy(str(cell)) for cell in cells.drop_nulls())
        ]

    def refuse_unread(self, column: str) -> None:
        unread = tuple(self.unread())
        if places := find_columns(unread, column):
            raise ParseError(
                f"the column {unread[places[0]]!r} could change what a row means, and cannot be "
                "read. Remove it, and any rows that it qualifies."
            )

    def aside(self) -> "Table":
        """For a look at columns that does not count as reading them."""
        return Table(self.frame, self.rows, self.headings)

    def where(self, keep: pl.Series) -> "Table":
        return Table(self.frame.filter(keep), self.rows.filter(keep), self.headings, self.read)

    def split(self, values: pl.Series) -> Iterator[tuple[Any, "Table"]]:
        """The rows that share each value, in order of value."""
        groups = values.to_frame("value").with_row_index().group_by("value").agg("index")
        for value, places in zip(*groups.sort("value"), strict=True):
            # Files are mostly in order already, and a slice copies nothing.
            is_run = places[-1] - places[0] < len(places)
            part = slice(places[0], places[-1] + 1) if is_run else places
            yield value, Table(self.frame[part], self.rows[part], self.headings, self.read)

    def replace(self, column: str, values: pl.Series | str | None) -> "Table":
        """With these values in a column, which is added if it is absent."""
        is_new = not self.has(column)
        name = f"added {column}" if is_new else self.frame.columns[self._place(column)]
        frame = self.frame.with_columns(pl.lit(values).alias(name))
        return Table(frame, self.rows, (*self.headings, *[column] * is_new), self.read)

    def unpivot(self, labels: Mapping[str, str], label_column: str, column: str) -> "Table":
        """A row for each filled cell under the headings in `labels`, which gives their labels."""
        kept = [place for place, heading in enumerate(self.headings) if heading not in labels]
        check_size(len(self) * len(labels), len(self) * len(labels) * len(kept))
        parts = (
            self.text(heading).to_frame("cell").with_row_index().with_columns(label=pl.lit(label))
            for heading, label in labels.items()
        )
        places, cells, named = pl.concat(parts).drop_nulls().sort("index", maintain_order=True)
        headings = [self.headings[place] for place in kept]
        frame = self.frame.with_columns(_none=None)[places, [*kept, -1]]
        table = Table(frame, self.rows[places], [*headings, ""], self.read)
        return table.replace(label_column, named).replace(column, cells)

    def players(self, required: bool = True, column: str = "player") -> tuple[pl.Series, pl.Series]:
        """Names, given name first, and clubs' keys, which may stand in brackets after a name."""
        clubs = self.clubs("club")
        if column == "player" and self.has("given_name") and self.has("surname"):
            names = self.text("given_name").fill_null("") + " " + self.text("surname", required)
            return names.str.strip_chars(), clubs
        text = self.text(column, required)
        printed = text.unique().drop_nulls()
        read = pl.DataFrame(map(read_name, printed), {"a": str, "b": str}, orient="row")
        names, coded = (text.replace(printed, part) for part in read)
        self.refuse(coded != clubs, column, "has another club beside it. Correct one of them")
        return names, clubs.fill_null(coded)

    def text(self, column: str, required: bool = False) -> pl.Series:
        values = self._cells(column, required)
        if values.null_count() == len(self) and not required:
            return pl.Series(dtype=pl.String).clear(len(self))
        if values.dtype.is_nested():
            self.refuse(values.is_not_null(), column, "is a list. Give one value in each cell")
            values = pl.repeat(None, len(self), eager=True)
        try:
            text = values.cast(pl.String)
        except (pl.exceptions.InvalidOperationError, pl.exceptions.ComputeError):
            self.refuse(values.is_not_null(), column, "is not text or a number. Save it as one")
            text = pl.repeat(None, len(self), dtype=pl.String, eager=True)
        if values.dtype.is_float():
            text = text.str.strip_suffix(".0")
        tidied = {old: new for old in _distinct(text) if (new := _tidy(old)) != old}
        return self._checked(text.replace(tidied) if tidied else text, column, required)

    def numbers(self, column: str, required: bool = False) -> pl.Series:
        """Floats. `%` and `$` are dropped, so `45%` is 45."""
        values = self._numbers(column, required, whole=False)
        self._refuse_huge(values, column)
        return values

    def integers(self, column: str, required: bool = False) -> pl.Series:
        if not required and not self.has(column):
            return pl.Series(dtype=pl.Int64).clear(len(self))
        values = self._cells(column, required)
        if not values.dtype.is_integer():
            values = self._numbers(column, required, whole=True)
            self.refuse(values != values.round(), column, "is not a whole number. Correct it")
        self._refuse_huge(values, column)
        return self._checked(values.cast(pl.Int64), column, required)

    def prices(self, column: str) -> pl.Series:
        """Numbers, with null where betting is suspended."""
        text = self.text(column)
        closed = text.str.contains(_NO_PRICE).fill_null(False)
        return self.replace(column, text.set(closed, None)).numbers(column)

    def chances(self, column: str, required: bool = False) -> pl.Series:
        """Probabilities, from `0.45` or `45%`."""
        in_percent = self.text(column).str.contains("%", literal=True).fill_null(False)
        values = self.numbers(column, required) / (1 + 99 * in_percent.cast(pl.Int64))
        self.refuse(~values.is_between(0, 1), column, "is not a chance. Write 0.45 or 45%")
        return values

    def seasons(self, column: str = "season", required: bool = False) -> pl.Series:
        values = self.integers(column, required)
        outside = ~values.is_between(FIRST_SEASON, _LAST_SEASON)
        self.refuse(outside, column, "is not a season. Write a year, such as 2024")
        return values

    def dates(
        self, column: str, required: bool = False, day_first: bool | None = None
    ) -> pl.Series:
        values = self._cells(column, required)
        if values.dtype in (pl.Date, pl.Datetime):
            return self._checked(values.dt.date(), column, required)
        read = partial(spellings.read_dates, day_first=day_first)
        return self._read(column, required, read, pl.Date())

    def times(self, column: str) -> pl.Series:
        return self._read(column, False, spellings.read_times, pl.Time())

    def flags(self, column: str, required: bool = False) -> pl.Series:
        text = self.text(column, required).str.to_lowercase()
        self.refuse(~text.is_in(list(_FLAGS)), column, "is neither yes nor no. Write one of them")
        return text.replace_strict(_FLAGS, default=None, return_dtype=pl.Boolean)

    def clubs(self, column: str, required: bool = False) -> pl.Series:
        """Clubs' keys."""
        text = self.text(column, required)
        keys = {name: find_club(name) for name in _distinct(text)}
        if unknown := [name for name, key in keys.items() if not key]:
            advice = "Write the club's name, such as Carlton or Western Bulldogs"
            self.refuse(text.is_in(unknown), column, f"is not an AFL club. {advice}")
        renamed = {name: key for name, key in keys.items() if name != key}
        return text.replace(renamed) if renamed else text

    def rounds(self, column: str = "round", required: bool = False) -> list[Round]:
        return [find_round(label or "") for label in self.round_labels(column, required).to_list()]

    def round_labels(self, column: str = "round", required: bool = False) -> pl.Series:
        """Text that `find_round` reads. A round's name tells more than a number beside it."""
        text = self.text(column, required)
        if column == "round" and self.has("round_name"):
            names = self.text("round_name")
            text = names.zip_with(_are_rounds(names), text)
        wrong = text.is_not_null() & ~_are_rounds(text)
        self.refuse(wrong, column, "is not a round. Write 7, Round 7 or GF")
        return text

    def refuse(self, wrong: pl.Series, column: str, complaint: str) -> None:
        """Raise for the first row that is `wrong`. The complaint follows the cell's value."""
        if wrong.any():
            place = self._place(column)
            value = str(self.frame[wrong.arg_true()[0], place]).strip()
            self._fail(wrong, place, f"{value[:60]!r} {complaint}")

    def _refuse_huge(self, values: pl.Series, column: str) -> None:
        extremes: list[Any] = [values.min() or 0, values.max() or 0]
        if max(map(abs, extremes)) > _LARGEST_NUMBER:
            is_huge = values.cast(pl.Float64).abs() > _LARGEST_NUMBER
            self.refuse(is_huge, column, "is too large. Correct it")

    def _fail(self, wrong: pl.Series, place: int, complaint: str) -> NoReturn:
        rows = self.rows.filter(wrong)
        more = f" (and {len(rows) - 1} more)" if len(rows) > 1 else ""
        column = self.headings[place]
        raise RowsError(f"row {rows[0]}{more}, column {column!r}: {complaint}.", rows, column)

    def _place(self, column: str) -> int:
        if not (places := find_columns(self.headings, column)):
            raise ParseError(f"there is no column {column.replace('|', ' or ')}. Add it.")
        heading, cells = self.headings[places[0]], self.frame.to_series(places[0])
        for place in set(places) - {places[0]}:
            if heading_key(self.headings[place]) == heading_key(heading):
                if not cells.equals(self.frame.to_series(place)):
                    raise ParseError(f"two columns are headed {heading!r}. Rename or remove one.")
                self.read.add(self.headings[place])
        return places[0]

    def _cells(self, column: str, required: bool) -> pl.Series:
        if not required and not self.has(column):
            return pl.Series(dtype=pl.String).clear(len(self))
        place = self._place(column)
        self.read.add(self.headings[place])
        return self.frame.to_series(place)

    def _checked(self, values: pl.Series, column: str, required: bool) -> pl.Series:
        if required and values.has_nulls():
            complaint = "the cell is empty. Fill it in, or remove the row"
            self._fail(values.is_null(), self._place(column), complaint)
        return values

    def _numbers(self, column: str, required: bool, whole: bool) -> pl.Series:
        values = self._cells(column, required)
        if not values.dtype.is_numeric():
            read = partial(spellings.read_numbers, whole=whole)
            return self._read(column, required, read, pl.Float64())
        values = values.cast(pl.Float64).fill_nan(None)
        self.refuse(values.is_infinite(), column, "is not a number. Correct it")
        return self._checked(values, column, required)

    def _read(
        self,
        column: str,
        required: bool,
        read: Callable[[Sequence[str]], Sequence[object]],
        dtype: pl.DataType,
    ) -> pl.Series:
        text = self.text(column, required)
        if not (distinct := _distinct(text)):
            return pl.repeat(None, len(self), dtype=dtype, eager=True)
        try:
            values = pl.Series(read(distinct), dtype=dtype)
        except UnreadableError as error:
            self._fail(text == error.text, self._place(column), f"{error.text[:60]!r} {error}")
        return text.replace_strict(distinct, values, default=None, return_dtype=dtype)


def _distinct(text: pl.Series) -> list[str]:
    return [cell for cell in text.unique(maintain_order=True).to_list() if cell is not None]


def _are_rounds(text: pl.Series) -> pl.Series:
    labels = [label for label in _distinct(text) if find_round(label) != Round()]
    return text.is_in(labels).fill_null(False)


def read_name(text: str) -> tuple[str, str | None]:
    """`Nick Daicos`, from `Daicos, Nick` or `DAICOS Nick (COL)`, and any club that it names."""
    bare, _, code = text.rpartition("(")
    club = find_club(code) if bare else None
    if not club:
        # After a surname alone, `Sydney` is a given name.
        bare, _, code = text.rpartition(",")
        club = find_club(code) if " " in bare.strip() else None
    name = bare.strip() if club else text
    if found := _SURNAME_FIRST.fullmatch(name):
        name = f"{found[3]} {found[1] or found[2].title()}"
    return name, club


def _tidy(cell: str) -> str | None:
    if not (cell.isascii() and cell.isprintable()):
        # Normalised, a footnote's raised digit would join the number before it.
        parts = _RAISED_DIGITS.split(cell)
        parts[::2] = (unicodedata.normalize("NFKC", part) for part in parts[::2])
        cell = _INVISIBLE.sub("", "".join(parts)).replace("\u2019", "'")
    tidied = " ".join(cell.split())
    return None if tidied.casefold() in MISSING else tidied
