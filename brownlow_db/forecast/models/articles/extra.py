"""The libraries that only some models need."""

import importlib.util
import sys

from brownlow_db.errors import BrownlowError

_REQUIREMENTS = '"flaml>=2.3" "pandas>=2.2" "statsmodels>=0.14"'


class MissingExtra(BrownlowError):
    pass


def require_extra(needed_by: str, library: str) -> None:
    if all(importlib.util.find_spec(name) for name in (library, "pandas")):
        return
    raise MissingExtra(
        f"{needed_by} needs {library}, from the extra `models`."
        f' Install it with: "{sys.executable}" -m pip install {_REQUIREMENTS}'
    )
