"""The sources, in the order in which they are listed. Each module has a `SOURCE`."""

from importlib import import_module

from brownlow_db.collectors.source import Source
from brownlow_db.errors import UsageError

SOURCE_MODULES = {
    "bulk": "bulk",
    "afltables": "afltables",
    "afl": "afl",
    "squiggle": "squiggle",
    "coaches": "coaches",
    "footywire": "footywire",
    "media": "media",
    "fitzroy": "fitzroy",
}
# These run only when `--source` names them.
ON_REQUEST = ("fitzroy",)
# Users' files are archived and parsed like replies, but never synced.
IMPORTS = "import"
_ALL_MODULES = SOURCE_MODULES | {IMPORTS: "user_files"}


def load_source(name: str) -> Source:
    if name not in _ALL_MODULES:
        raise UsageError(f"There is no source {name!r}. Choose from {', '.join(SOURCE_MODULES)}.")
    source: Source = import_module(f"brownlow_db.collectors.{_ALL_MODULES[name]}").SOURCE
    return source
