"""Write the pages of docs/ that come from the code: python -m scripts.write_reference"""

from collections.abc import Iterator
from pathlib import Path

import typer.main

from brownlow_db.cli.main import app
from brownlow_db.schema.definitions import checks, descriptions, views
from brownlow_db.schema.statistics import STATISTIC_NAMES, STATISTICS

DOCS = Path(__file__).resolve().parents[1] / "docs"
_NOTICE = "<!-- Written by scripts/write_reference.py. Change the code, not this page. -->"


def pages() -> dict[str, str]:
    parts = {"commands.md": _commands(), "data-dictionary.md": _dictionary()}
    return {name: "\n\n".join([_NOTICE, *blocks]) + "\n" for name, blocks in parts.items()}


def _commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "Data goes to standard output and messages to standard error. The exit status is 0 for "
        "complete, 1 for failed, 2 for wrong usage and 3 for partial. `BROWNLOW_DB` stands in for "
        "`--db`. Seasons are written `2024`, `2007-2012` or `2007-`."
    )
    for name, command in typer.main.get_command(app).commands.items():
        context = typer.Context(command, info_name=f"brownlow-db {name}", terminal_width=96)
        yield f"## {name}\n\n```\n{command.get_help(context)}\n```"


def _dictionary() -> Iterator[str]:
    yield "# Data dictionary"
    yield "The warehouse holds the same descriptions in its `data_dictionary` table."
    yield "## Statistics\n\nUnknown is NULL, never 0."
    yield _table("Column", {statistic.name: statistic.meaning for statistic in STATISTICS})
    for heading, is_view in (("Views", True), ("Tables", False)):
        yield f"## {heading}"
        for name, meanings in descriptions().items():
            if (name in views()) == is_view:
                also = " It also has every [statistic](#statistics)." if "kicks" in meanings else ""
                yield f"### {name}\n\n{meanings['']}{also}"
                skipped = ("", *STATISTIC_NAMES) if also else ("",)
                yield _table("Column", {k: v for k, v in meanings.items() if k not in skipped})
    yield "## Checks\n\nWhat `brownlow-db check` verifies."
    yield _table("Check", {name: rule for name, (rule, _) in checks().items()})


def _table(heading: str, meanings: dict[str, str]) -> str:
    lines = [f"| `{name}` | {meaning} |" for name, meaning in meanings.items()]
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *lines])


if __name__ == "__main__":
    for page, text in pages().items():
        (DOCS / page).write_text(text, encoding="utf-8")
