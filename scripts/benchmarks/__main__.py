"""Time the whole product on real data, and beside its peers. Prints Markdown tables."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.benchmarks import commands, loading

# These take the real warehouse, and can be run alone: python -m scripts.benchmarks.NAME --help
_TOPICS = ("queries", "forecast", "tipping")
_PARTS = ("pages", "bulk", "sizes", "bridge")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--mirror", required=True, metavar="URL", help="a mirror of saved pages")
    parser.add_argument("--tables", required=True, type=Path, help="a folder of tables to import")
    parser.add_argument("--only", choices=_PARTS, action="append", help="may be repeated")
    parser.add_argument("--keep", type=Path, help="a new folder to keep the warehouses in")
    options = parser.parse_args()
    parts = options.only or _PARTS
    with tempfile.TemporaryDirectory() as scratch:
        work = options.keep or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        if "pages" in parts:
            loading.compare_with_read_html(options.mirror, work)
        if "bulk" in parts:
            loading.load_full_size_bulk(options.mirror, work)
        if "sizes" in parts:
            commands.compare_sizes(options.mirror, options.tables, work)
            for topic in _TOPICS:
                _run(topic, "--db", work / "real" / "brownlow.db")
        if "bridge" in parts:
            _run("bridge")


def _run(topic: str, *arguments: object) -> None:
    module = f"scripts.benchmarks.{topic}"
    subprocess.run([sys.executable, "-m", module, *map(str, arguments)], check=True)


if __name__ == "__main__":
    main()
