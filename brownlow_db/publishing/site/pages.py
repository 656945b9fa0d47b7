"""Writing the site's files."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2

from brownlow_db.publishing.site import graphics, wording
from brownlow_db.publishing.site.content import Content
from brownlow_db.publishing.site.downloads import write_downloads

Page = tuple[str, str, dict[str, Any]]

_SINGLE_PAGES = ("index", "rounds", "clubs", "tips", "ladder", "insights", "record", "data")
_FILTERS = (
    *(wording.chance, wording.number, wording.signed, wording.ordinal, wording.day),
    *(wording.day_and_time, wording.short_day, wording.round_name, wording.short_round),
    graphics.sparkline,
)


def write_site(content: Content, folder: Path) -> int:
    """Returns the number of pages."""
    for asset in (files(__package__) / "static").iterdir():
        (folder / asset.name).write_bytes(asset.read_bytes())
    (folder / "charts").mkdir()
    for insight in content.insights:
        (folder / "charts" / f"{insight.key}.svg").write_bytes(insight.svg)
    templates = _environment(content, write_downloads(content, folder / "data"))
    pages = list(_pages(content))
    for address, template, values in pages:
        path = folder / f"{address}.html"
        path.parent.mkdir(exist_ok=True)
        # Relative links work from a file and under any prefix of a host.
        root = "../" * address.count("/")
        page = templates.get_template(f"{template}.html").render(
            values, root=root, section=address.partition("/")[0]
        )
        path.write_bytes(page.encode())
    return len(pages)


def _pages(content: Content) -> Iterator[Page]:
    """Addresses are made of ids and keys, never of anything that a source printed."""
    yield from ((name, name, {}) for name in _SINGLE_PAGES)
    for number, matches in content.football.rounds.items():
        yield f"rounds/{number}", "round", {"number": number, "matches": matches}
    for key, name in content.football.clubs.items():
        yield f"clubs/{key}", "club", {"key": key, "name": name}
    if content.brownlow:
        yield "players", "players", {}
        for player in content.brownlow.players:
            yield f"players/{player['player_id']}", "player", {"player": player}


def _environment(content: Content, downloads: list[tuple[str, str]]) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {one.__name__: one for one in _FILTERS}
    environment.globals |= vars(content) | {"downloads": downloads}
    return environment
