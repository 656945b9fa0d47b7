"""The questions in saved_queries.sql, which Datasette and the Python API both offer."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_QUERY = re.compile(
    r"^-- (?P<name>\w+): (?P<title>.+)\n-- (?P<description>.+)\n(?:-- chart: (?P<chart>.+)\n)?"
    r"(?P<sql>(?s:.*?));$",
    re.MULTILINE,
)


class SavedQuery(NamedTuple):
    name: str
    title: str
    description: str
    # The address fragment that makes datasette-vega draw it.
    chart: str | None
    sql: str

    @property
    def parameters(self) -> list[str]:
        return list(dict.fromkeys(re.findall(r"(?<![\w':]):([a-z_]+)", self.sql)))


@cache
def saved_queries() -> dict[str, SavedQuery]:
    text = (files(__package__) / "saved_queries.sql").read_text("utf-8")
    return {found["name"]: SavedQuery(**found.groupdict()) for found in _QUERY.finditer(text)}
