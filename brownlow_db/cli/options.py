"""Options that commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DB = Path("brownlow.db")
EXIT_PARTIAL = 3


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


Db = Annotated[
    Path, typer.Option("--db", envvar="BROWNLOW_DB", metavar="PATH", help="The warehouse file.")
]
Output = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="How to print the rows.")
]
