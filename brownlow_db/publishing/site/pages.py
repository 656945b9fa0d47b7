"""Writing the site's files."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2

from brownlow_db.publishing.site import brownlow, graphics, wording
from brownlow_db.publishing.site.caveats import freshness
from brownlow_db.publishing.site.content import Content
from brownlow_db.publishing.site.downloads import credit_line, write_downloads
from brownlow_db.schema.reference_data import club_spellings

Page = tuple[str, str, dict[str, Any]]

_SINGLE_PAGES = (
    *("index", "players", "rounds", "clubs", "tips", "ladder", "insights", "record", "data"),
)
_FILTERS = (
    *(wording.chance, wording.number, wording.signed, wording.ordinal, wording.day),
    *(wording.day_and_time, wording.short_day, wording.round_name, wording.short_round),
    *(wording.day_of_year, wording.count_of, wording.surname, graphics.sparkline),
    *(wording.outcome, brownlow.by_surname, brownlow.longest_range, brownlow.medal_chance),
)


def compile_templates() -> None:
    """Optional: it can be done while the content is still being made elsewhere."""
    for name in _templates().list_templates(["html"]):
        _templates().get_template(name)


def write_site(content: Content, folder: Path) -> int:
    """Returns the number of pages."""
    for asset in (files(__package__) / "static").iterdir():
        (folder / asset.name).write_bytes(asset.read_bytes())
    everywhere = (
        vars(content.facts)
        | vars(content)
        | {
            "former_players": content.former_players,
            "downloads": write_downloads(content, folder / "data"),
            "credit": credit_line(content),
            "freshness": list(freshness(content.brownlow, content.facts.football)),
            "club_spellings": club_spellings(),
        }
    )
    pages = list(_pages(content))
    for address, template, values in pages:
        path = folder / f"{address}.html"
        path.parent.mkdir(exist_ok=True)
        # Relative links work from a file and under any prefix of a host.
        root = "../" * address.count("/")
        page = (
            _templates()
            .get_template(f"{template}.html")
            .render(everywhere | values, root=root, section=address.partition("/")[0])
        )
        path.write_bytes(page.encode())
    return len(pages)


def _pages(content: Content) -> Iterator[Page]:
    """Addresses are made of ids and keys, never of anything that a source printed."""
    yield from ((name, name, {}) for name in _SINGLE_PAGES)
    for number, matches in content.facts.football.rounds.items():
        yield f"rounds/{number}", "round", {"number": number, "matches": matches}
    for key, name in content.facts.football.clubs.items():
        yield f"clubs/{key}", "club", {"key": key, "name": name}
    # A player's address outlasts his season, and the merging of his id into another.
    current = content.brownlow.players if content.brownlow else []
    for template, players in (("player", current), ("former_player", content.former_players)):
        for player in players:
            yield f"players/{player['player_id']}", template, {"player": player}
    names = {one["player_id"]: one["player"] for one in (*current, *content.former_players)}
    for old, new in content.facts.merged_players.items():
        if new in names and old not in names:
            yield f"players/{old}", "moved", {"player_id": new, "name": names[new]}


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {one.__name__: one for one in _FILTERS}
    return environment
