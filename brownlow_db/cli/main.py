"""The `brownlow-db` command: its list of commands, and how errors become exit statuses."""

import atexit
import gc
import re
import sys
from typing import Annotated

import typer

from brownlow_db.cli import fitzroy, forecast, health, insights, publishing, syncing, tipping
from brownlow_db.cli import importing as tables
from brownlow_db.cli.output import say
from brownlow_db.errors import BrownlowError, UsageError

app = typer.Typer(
    help="An AFL warehouse in one SQLite file, and an open Brownlow Medal forecast.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"terminal_width": 100},
)


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print(version("brownlow-db"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


app.command()(syncing.sync)
app.command()(health.status)
app.command()(health.check)
app.command()(health.resolve)
app.command()(syncing.rebuild)
app.command()(syncing.inspect)
app.command("import")(tables.import_command)
app.command("fitzroy")(fitzroy.fitzroy_command)
app.command()(forecast.predict)
app.command()(forecast.explain)
app.command()(forecast.backtest)
app.command()(insights.insights)
app.command()(forecast.value)
app.command()(tipping.ratings)
app.command()(tipping.tip)
app.command()(tipping.ladder)
app.command()(publishing.publish)
app.command()(publishing.serve)
app.command()(publishing.export)


def main() -> None:
    # Python would otherwise spend up to a quarter of a second on garbage as it exits.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    try:
        for argument in sys.argv:
            if re.search("[\ud800-\udfff]", argument):
                raise UsageError(f"{argument} is not UTF-8 text. Retype it, or rename the file.")
        app(prog_name="brownlow-db")
    except (BrownlowError, OSError) as error:
        for note in getattr(error, "__notes__", ()):
            say(note)
        remedy = ". Check the path, its permissions and the free disk space."
        say(f"Error: {error}{remedy if isinstance(error, OSError) else ''}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
