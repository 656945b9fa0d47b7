"""What the media source asks for: each outlet's articles, Wikipedia, and the forecasts."""

import datetime as dt
from collections.abc import Iterator, Sequence
from typing import Any

from brownlow_db.collectors.records import AFL_ID, BROWNLOW
from brownlow_db.collectors.source import NIGHTLY, HeldMatch, Holdings, Request
from brownlow_db.collectors.sources.afl.fixture import MATCH as AFL_MATCH
from brownlow_db.collectors.sources.media.awards import BETFAIR, MEDALS, WHEELO
from brownlow_db.collectors.sources.media.forecasts import BETFAIR_URL, WHEELO_URL
from brownlow_db.collectors.sources.media.outlets import OUTLETS, Outlet
from brownlow_db.collectors.sources.media.reports import ARTICLE_LEAD
from brownlow_db.collectors.sources.media.schedule import PATIENCE, Watch, day_ended, due_tonight
from brownlow_db.collectors.sources.media.wikipedia import CAPTAINS_PAGES, WIKI
from brownlow_db.seasons import FIRST_VOTES_SEASON

_DAY = dt.timedelta(days=1)
# A round's votes come out on the Monday or Tuesday.
_ROUND_IS_WRITTEN_UP = 2 * _DAY
_FIRST_LEADERSHIP_TABLE = 2022

Played = dict[int, list[HeldMatch]]


def plan(holdings: Holdings) -> Iterator[Sequence[Request]]:
    played = {
        season: [each for each in holdings.matches(season) if each.status == "played" and each.date]
        for season in holdings.seasons
        if season >= FIRST_VOTES_SEASON
    }
    watches: list[Watch] = []
    backlog: list[Request] = []
    for outlet in OUTLETS.values():
        covered = {season: each for season, each in played.items() if season >= outlet.since}
        for find in (_season_pages, _round_pages, _feeds):
            watches += find(outlet, covered, holdings)
        for watch in _match_pages(outlet, covered, holdings):
            is_old = holdings.now - day_ended(watch.lacking[0]) >= PATIENCE
            if is_old and not any(holdings.fetched(watch.request.url)):
                backlog.append(watch.request)
            else:
                watches.append(watch)
    watches += _forecasts(played, holdings)
    watches += _wikipedia(played, holdings)
    known = {watch.request.url for watch in watches} | {request.url for request in backlog}

    # Past matches' pages take what is left of their host's budget, newest first.
    for wave in (due_tonight(watches, holdings), backlog):
        yield wave
        # Match pages that have just been read may name their articles.
        named = [
            watch.request
            for outlet in OUTLETS.values()
            for watch in (_match_pages(outlet, played, holdings) if wave else ())
            if watch.request.url not in known
        ]
        known.update(request.url for request in named)
        yield named


def expires(request: Request) -> dt.date | None:
    """A feed rolls on by the day. Forecasts, and a tracker with no lasting address, by the year."""
    if request.kind == "feed":
        return dt.date.min
    trackers = [str(each.season_page).format(season=request.season) for each in OUTLETS.values()]
    if request.season and (request.kind in ("wheelo", "betfair") or request.url in trackers):
        return dt.date(request.season + 1, 1, 1)
    return None


def _watch(
    url: str,
    kind: str,
    season: int | None = None,
    lacking: Sequence[HeldMatch] = (),
    refresh: dt.timedelta | None = NIGHTLY,
    **context: Any,
) -> Watch:
    return Watch(Request(url, kind, season, context, refresh, need="optional"), lacking)


def _lacking(matches: Sequence[HeldMatch], award: str, finals: bool = False) -> list[HeldMatch]:
    return [each for each in matches if award not in each.awards and (finals or not each.is_final)]


def _season_pages(outlet: Outlet, played: Played, holdings: Holdings) -> Iterator[Watch]:
    key = outlet.award.key
    for season, matches in played.items() if outlet.season_page else ():
        # Votes for matches that are not yet known are kept until they are.
        if matches or holdings.now.date() >= dt.date(season, 4, 1):
            url = outlet.past_season_pages.get(season) or str(outlet.season_page)
            yield _watch(
                url.format(season=season), "article", season, _lacking(matches, key), award=key
            )


def _round_pages(outlet: Outlet, played: Played, holdings: Holdings) -> Iterator[Watch]:
    key = outlet.award.key
    for season, matches in played.items() if outlet.round_page else ():
        rounds: dict[int | None, list[HeldMatch]] = {}
        for match in _lacking(matches, key):
            rounds.setdefault(match.round, []).append(match)
        under_way = {
            match.round
            for match in holdings.matches(season)
            if match.status == "scheduled" and abs(day_ended(match) - holdings.now) < 4 * _DAY
        }
        for number, lacking in rounds.items():
            is_written = holdings.now - max(map(day_ended, lacking)) >= _ROUND_IS_WRITTEN_UP
            if number is not None and number not in under_way and is_written:
                label = f"round-{number}" if number else "opening-round"
                url = str(outlet.round_page).format(season=season, round=label)
                yield _watch(url, "article", season, lacking, award=key)


def _match_pages(outlet: Outlet, played: Played, holdings: Holdings) -> Iterator[Watch]:
    key = outlet.award.key
    for season, matches in played.items() if outlet.match_page else ():
        lacking = _lacking(matches, key, finals=True)
        if not lacking or season < outlet.since:
            continue
        ids = {
            lead.value["provider_id"]: lead.value["id"]
            for lead in holdings.leads(AFL_MATCH, season)
            if lead.value["id"] is not None  # the fixture gives it, but a round's results do not
        }
        articles = {
            lead.value["page"]: lead.value["id"] for lead in holdings.leads(ARTICLE_LEAD, season)
        }
        for match in lacking:
            if (match_id := ids.get(match.keys.get(AFL_ID))) is None:
                continue
            url = str(outlet.match_page).format(id=match_id)
            if url in articles:
                url = str(outlet.article_page).format(id=articles[url])
                yield _watch(url, "article", season, [match], award=key)
            elif outlet.origin.name not in match.origins:
                yield _watch(url, "article", season, [match], award=key, is_match_page=True)


def _feeds(outlet: Outlet, played: Played, holdings: Holdings) -> Iterator[Watch]:
    days = [match.date for matches in played.values() for match in matches if match.date]
    if outlet.feed and days and holdings.now.date() - max(days) <= 2 * _DAY:
        # A feed rolls on, so each match day's copy has its own address and replaces no other.
        url = f"{outlet.feed}#{max(days)}"
        if not holdings.fetched(url).failed:
            yield _watch(url, "feed", max(days).year, refresh=None, award=outlet.award.key)


def _forecasts(played: Played, holdings: Holdings) -> Iterator[Watch]:
    """Wheelo and Betfair keep only their latest season."""
    season = max((season for season, matches in played.items() if matches), default=0)
    today = holdings.now.date()
    if season < today.year - (today.month < 4):
        return
    matches = played[season]
    yield _watch(
        BETFAIR_URL.format(season=season),
        "betfair",
        season,
        _unreported(matches, BETFAIR.key),
        3 * _DAY,
    )
    round_1 = sorted(
        sorted([str(match.home), str(match.away)])
        for match in holdings.matches(season)
        if match.round == 1
    )
    if round_1:
        lacking = _unreported(matches, WHEELO.key)
        yield _watch(WHEELO_URL, "wheelo", season, lacking, 3 * _DAY, round_1=round_1)


def _unreported(matches: Sequence[HeldMatch], origin: str) -> list[HeldMatch]:
    return [match for match in matches if origin not in match.origins and not match.is_final]


def _wikipedia(played: Played, holdings: Holdings) -> Iterator[Watch]:
    seasons = [season for season, matches in played.items() if matches]
    every_match = [match for season in seasons for match in played[season]]
    by_clubs: dict[frozenset[str | None], list[HeldMatch]] = {}
    for match in every_match:
        by_clubs.setdefault(frozenset((match.home, match.away)), []).append(match)
    for medal in MEDALS:
        if max(seasons, default=0) >= (medal.backdated_to or medal.since):
            lacking = [
                match
                for match in _lacking(by_clubs.get(frozenset(medal.clubs), []), medal.key)
                if not medal.day or match.date == medal.day(match.season)
            ]
            yield _watch(WIKI + medal.page, "medal", None, lacking, medal=medal.key)
    clubs = {club for pair in by_clubs for club in pair}
    for season in seasons:
        if season >= _FIRST_LEADERSHIP_TABLE:
            yield _watch(f"{WIKI}{season}_AFL_season", "leadership", season, (), None)
    for club, page in CAPTAINS_PAGES.items():
        if club in clubs:
            yield _watch(WIKI + page, "captains", None, (), None, club=club)
    for season in seasons:
        if any(BROWNLOW.key in match.awards for match in played[season]):
            yield _watch(f"{WIKI}{season}_Brownlow_Medal", "ineligible", season, (), None)
