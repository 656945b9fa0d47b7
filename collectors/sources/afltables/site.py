"""The site's addresses, and the origins of its pages."""

import datetime as dt
import re
from functools import lru_cache

from brownlow_db.collectors.records import origin_named
from brownlow_db.collectors.source import Host, Request

NAME = "afltables"
HOST = Host("afltables.com", delay=2.5, budget=700)

MATCH_PAGES = origin_named("afltables")
SEASON_PAGES = origin_named("afltables-season")

# A match page is named by two club codes, the lower first, and the date.
MATCH_LINK = re.compile(r"stats/games/[0-9]{4}/([0-9]{12})\.html$")
_PLAYER_LINK = re.compile(r"players/[^/]+/([^/]+)\.html$")
_SEASON_LINK = re.compile(r"afl/seas/([0-9]{4})\.html$")


def season_request(
    season: int, refresh: dt.timedelta | None = None, need: str = "required"
) -> Request:
    url = f"https://{HOST.name}/afl/seas/{season}.html"
    return Request(url, "season", season, refresh=refresh, need=need)


def match_request(page: str, refresh: dt.timedelta | None = None) -> Request:
    season = int(page[4:8])
    url = f"https://{HOST.name}/afl/stats/games/{season}/{page}.html"
    return Request(url, "match", season, refresh=refresh, need="required")


@lru_cache(maxsize=4096)
def player_page(link: str) -> str | None:
    """The name of a player's page, such as `Will_Hayes0`, if the link is to one."""
    found = _PLAYER_LINK.search(link)
    return found[1] if found else None


def request_at(address: str) -> Request | None:
    """The request for an address on the site, on a mirror, or in a folder laid out like it."""
    path = re.sub(r"[?#].*", "", address.replace("\\", "/"))
    if match := MATCH_LINK.search(path):
        return match_request(match[1])
    if season := _SEASON_LINK.search(path):
        return season_request(int(season[1]))
    return None
