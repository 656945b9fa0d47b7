"""The `fitzroy` command."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brownlow_db.cli.options import DEFAULT_DB, Db, Format, Output
from brownlow_db.cli.output import print_frame, say
from brownlow_db.errors import UsageError

if TYPE_CHECKING:
    from brownlow_db.collectors.sources.fitzroy.bridge import Argument, Value

_NUMBER = r"-?[0-9]{1,15}(\.[0-9]+)?"
_WORDS = {"TRUE": True, "FALSE": False}


def fitzroy_command(
    function: Annotated[str, typer.Argument(metavar="FUNCTION", help="Such as fetch_results.")],
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME=VALUE]...", help="season=2024, season=2020:2024, ..."),
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a .parquet or .csv file.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, metavar="SECONDS", help="Stop R after this long.")
    ] = 3600,
    db: Db = DEFAULT_DB,
    output: Output = Format.table,
) -> None:
    """Call any fetch_ function of the R package fitzRoy. The warehouse is not touched."""
    values = read_arguments(arguments or [])

    import polars as pl

    from brownlow_db.collectors.sources.fitzroy import saving
    from brownlow_db.collectors.sources.fitzroy.bridge import fitzroy

    if file:
        saving.check_destination(file)
    frame = fitzroy(function, timeout=timeout, **values)
    if frame is None or frame.is_empty():
        say(f"{function} returned {'nothing' if frame is None else 'no rows'}.")
    if file and frame is not None and frame.width:
        saving.save(frame, file)
        say(f"Wrote {frame.height:,} rows to {file}.")
    elif not file:
        frame = pl.DataFrame() if frame is None else saving.with_whole_numbers(frame)
        print_frame(frame if output is Format.json else saving.flattened(frame), output)


def read_arguments(texts: list[str]) -> dict[str, "Argument"]:
    arguments: dict[str, Argument] = {}
    for text in texts:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals or not value:
            raise UsageError(f"{text!r} is not NAME=VALUE. Write it like season=2024.")
        if name == "timeout":
            raise UsageError("fitzRoy takes no timeout. Write it like --timeout 600.")
        if name in arguments:
            raise UsageError(f"{name} is given twice. Give it once, like round_number=1,2.")
        arguments[name] = _read_argument(value)
    return arguments


def _read_argument(text: str) -> "Argument":
    if quoted := re.fullmatch(r"""'([^']*)'|"([^"]*)\"""", text):
        return quoted[1] or quoted[2] or ""
    if text == "NULL":
        return None
    if span := re.fullmatch(r"([0-9]{1,4})[-:]([0-9]{1,4})", text):
        if len(span[1]) == 4 and len(span[2]) < 4:
            raise UsageError(f"{text!r} ends in part of a year. Write it like 2023:2024.")
        first, last = sorted(map(int, span.groups()))
        return range(first, last + 1)
    return [_read_value(part.strip()) for part in text.split(",")]


def _read_value(text: str) -> "Value":
    return float(text) if re.fullmatch(_NUMBER, text) else _WORDS.get(text.upper(), text)
