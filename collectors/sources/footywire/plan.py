"""Which of Footywire's pages to ask for: only those with something that no other source gave."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from brownlow_db.collectors.planning import (
    MOST_ROUNDS,
    PATIENCE,
    Rounds,
    Waves,
    ask_for_rounds,
    by_round,
    has_begun,
    is_past,
    is_played_out,
    last_day,
    nightly_until,
    once_after,
    round_pages,
    season_end,
    walk_rounds,
)
from brownlow_db.collectors.records import BROWNLOW, FOOTYWIRE_ID
from brownlow_db.collectors.source import HeldMatch, Holdings, Page, Request
from brownlow_db.collectors.sources.footywire.site import BASE
from brownlow_db.seasons import FIRST_OPENING_ROUND

FIRST_SEASON = 2005
FIRST_SUPERCOACH = 2007
FIRST_ROUND_PAGES = 2010
FIRST_ADVANCED = 2010
_ADVANCED = "&advv=Y"
# One round page saves nine match pages, so it is given this long to appear.
_ROUND_PAGE_WAIT = dt.timedelta(days=4)

_CLUB_PAGES = {
    "adelaide": "adelaide-crows",
    "brisbane": "brisbane-lions",
    "carlton": "carlton-blues",
    "collingwood": "collingwood-magpies",
    "essendon": "essendon-bombers",
    "fremantle": "fremantle-dockers",
    "geelong": "geelong-cats",
    "gold-coast": "gold-coast-suns",
    "gws": "greater-western-sydney-giants",
    "hawthorn": "hawthorn-hawks",
    "melbourne": "melbourne-demons",
    "north-melbourne": "kangaroos",
    "port-adelaide": "port-adelaide-power",
    "richmond": "richmond-tigers",
    "st-kilda": "st-kilda-saints",
    "sydney": "sydney-swans",
    "tasmania": "tasmania-devils",
    "west-coast": "west-coast-eagles",
    "western-bulldogs": "western-bulldogs",
}


def plan(holdings: Holdings) -> Waves:
    for season in holdings.seasons:
        if season >= FIRST_SEASON and has_begun(holdings, season):
            if season >= FIRST_ROUND_PAGES:
                yield from _supercoach_rounds(holdings, season)
            yield from _match_list(holdings, season)
            yield from _match_pages(holdings, season)
            yield _club_lists(holdings, season)


def pages(holdings: Holdings, season: int, every_match: bool) -> Iterator[Page]:
    if season >= FIRST_ROUND_PAGES:
        yield from round_pages(*_rounds(holdings, season))
    for match in _with_pages(holdings, season) if every_match else ():
        if season >= FIRST_SUPERCOACH and (match.is_final or season < FIRST_ROUND_PAGES):
            yield Page(_match_page(match), [match])
        # The AFL's own figures outrank all those of the advanced page.
        if season >= FIRST_ADVANCED and "afl" not in match.origins:
            yield Page(_match_page(match, _ADVANCED), [match])


def expires(request: Request) -> dt.date | None:
    return _lists_change(request.context["season"]) if request.kind == "club-list" else None


def _lists_change(season: int) -> dt.date:
    """Club pages show today's lists, which change when the season is over."""
    return dt.date(season, 10, 1)


def _lacks_supercoach(match: HeldMatch) -> bool:
    return match.season >= FIRST_SUPERCOACH and "supercoach_score" not in match.stats


def _played_twice(matches: Sequence[HeldMatch]) -> list[str]:
    games = Counter(club for match in matches for club in (match.home, match.away) if club)
    return sorted(club for club, count in games.items() if count > 1)


def _rounds(holdings: Holdings, season: int) -> tuple[Rounds, Callable[[int], Request]]:
    rounds = by_round(match for match in holdings.matches(season) if not match.is_final)

    def page_of(number: int) -> Request:
        # The page does not say which of a club's two matches its scores are from.
        twice = _played_twice(rounds.get(number, ()))
        url = f"{BASE}supercoach_round?year={season}&round={number}&p=&s=T"
        return Request(url, "supercoach-round", season, {"played_twice": twice} if twice else {})

    return rounds, page_of


def _supercoach_rounds(holdings: Holdings, season: int) -> Waves:
    rounds, page_of = _rounds(holdings, season)
    yield from ask_for_rounds(holdings, rounds, _lacks_supercoach, page_of)
    numbers = range(0 if season >= FIRST_OPENING_ROUND else 1, MOST_ROUNDS)
    yield from walk_rounds(holdings, season, [n for n in numbers if n not in rounds], page_of)


def _lacks_votes(holdings: Holdings, match: HeldMatch) -> bool:
    is_counted = holdings.now.date() >= season_end(match.season)
    return is_counted and not match.is_final and BROWNLOW.key not in match.awards


def _needs_basic_page(holdings: Holdings, match: HeldMatch) -> bool:
    if not match.has_team_lists or _lacks_votes(holdings, match):
        return True
    has_waited = last_day([match]) + _ROUND_PAGE_WAIT <= holdings.now.date()
    return _lacks_supercoach(match) and (match.is_final or has_waited)


def _needs_advanced_page(match: HeldMatch) -> bool:
    return match.season >= FIRST_ADVANCED and "effective_disposals" not in match.stats


def _match_list(holdings: Holdings, season: int) -> Waves:
    held = holdings.matches(season)
    without_id = [
        match
        for match in held
        if is_past(holdings, match)
        and (FOOTYWIRE_ID not in match.keys or match.status != "played")
        and (_needs_basic_page(holdings, match) or _needs_advanced_page(match))
    ]
    # With no source of fixtures in the run, this list is the only news of later matches.
    is_open_ended = not is_played_out(held) and all(m.status != "scheduled" for m in held)
    if without_id or is_open_ended:
        url = f"{BASE}ft_match_list?year={season}"
        due = last_day(without_id) + PATIENCE if without_id else season_end(season)
        yield [Request(url, "match-list", season, refresh=nightly_until(holdings, url, due))]


def _match_page(match: HeldMatch, query: str = "") -> Request:
    url = f"{BASE}ft_match_statistics?mid={match.keys[FOOTYWIRE_ID]}{query}"
    clubs = sorted(filter(None, (match.home, match.away)))
    return Request(url, "match", match.season, {"clubs": clubs, "date": str(match.date or "")})


def _with_pages(holdings: Holdings, season: int) -> list[HeldMatch]:
    return [
        match
        for match in holdings.matches(season)
        if match.status == "played" and FOOTYWIRE_ID in match.keys
    ]


def _match_pages(holdings: Holdings, season: int) -> Waves:
    played = _with_pages(holdings, season)
    basic = []
    for match in played:
        if _needs_basic_page(holdings, match):
            page = _match_page(match)
            # Votes are added after the count, and SuperCoach scores within days.
            is_for_votes = _lacks_votes(holdings, match)
            due = season_end(season) if is_for_votes else last_day([match]) + _ROUND_PAGE_WAIT
            basic.append(replace(page, refresh=once_after(holdings, page.url, due)))
    yield basic
    yield [
        _match_page(match, _ADVANCED)
        for match in played
        if _needs_advanced_page(match) and not holdings.fetched(_match_page(match).url).failed
    ]


def _club_lists(holdings: Holdings, season: int) -> list[Request]:
    if holdings.now.date() >= _lists_change(season):
        return []
    played = [match for match in holdings.matches(season) if match.has_team_lists]
    clubs = {club for match in played for club in (match.home, match.away)}
    return [
        Request(f"{BASE}tp-{page}", "club-list", season, {"club": club, "season": season})
        for club, page in _CLUB_PAGES.items()
        if club in clubs
    ]
