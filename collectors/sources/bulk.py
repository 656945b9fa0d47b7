"""fitzRoy's two published Parquet files, which hold whole decades in one request each."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING

from brownlow_db.collectors.records import Notice, Record, origin_named
from brownlow_db.collectors.source import NIGHTLY, Holdings, Host, Request, Source
from brownlow_db.errors import ParseError

if TYPE_CHECKING:
    import polars as pl

    from brownlow_db.collectors.imports.readers.table import Table

_RELEASE = "https://github.com/jimmyday12/fitzroy_data/releases/download/data"
AFLTABLES_URL = f"{_RELEASE}/afltables_player_stats.parquet"
FOOTYWIRE_URL = f"{_RELEASE}/footywire_player_stats.parquet"
_FIRST_FOOTYWIRE_SEASON = 2010
_MOST_ODD_MATCHES = 3  # in a season; more is a change of layout
_MOST_ROWS_WITHOUT_SEASON = 50 * _MOST_ODD_MATCHES
# Matches are whole without these, and one player's odd birth date would spoil all of his.
_DISPENSABLE = ("DOB", "Age", "Career.Games", "Local.start.time", "Attendance")
_SIZE_LIMIT = 200_000_000


def plan(holdings: Holdings) -> Iterator[Sequence[Request]]:
    seasons = sorted(holdings.seasons)
    yield [Request(AFLTABLES_URL, "afltables", None, {"seasons": seasons}, NIGHTLY, "required")]
    if recent := [season for season in seasons if season >= _FIRST_FOOTYWIRE_SEASON]:
        yield [Request(FOOTYWIRE_URL, "footywire", None, {"seasons": recent}, NIGHTLY)]


def parse(body: bytes, request: Request) -> Iterator[Record]:
    """The seasons in the request's context, or all of them if it names none."""
    # Imported here, as a sync that finds both files unchanged has no use for polars.
    from brownlow_db.collectors.imports.layouts.team_lists import whole_seasons
    from brownlow_db.collectors.imports.readers.parquet import DamagedError, read_parquet
    from brownlow_db.collectors.imports.readers.table import Table

    site = import_module(f"brownlow_db.collectors.imports.layouts.{request.kind}")
    try:
        table = Table(read_parquet(body))
    except DamagedError as error:
        raise ParseError(f"the reply is not a Parquet file, or is cut off ({error})") from error
    needed = (*site.LAYOUT.needs, "Season", "Round", *site.STATISTICS.values())
    if missing := [column for column in needed if not table.has(column)]:
        raise ParseError(f"the file lacks {', '.join(missing)}; its layout may have changed")
    if not len(table):
        raise ParseError("the file has no rows")
    origin = origin_named(f"bulk-{request.kind}")
    seasons = table.seasons()
    if (unplaced := seasons.null_count()) > _MOST_ROWS_WITHOUT_SEASON:
        raise ParseError(f"{unplaced:,} rows have no Season; its layout may have changed")
    if unplaced:
        yield Notice(f"left out {unplaced} rows that have no Season")
    wanted = request.context.get("seasons")
    is_wanted = seasons.is_not_null() if wanted is None else seasons.is_in(wanted)
    for part in whole_seasons(table.where(is_wanted), seasons.filter(is_wanted)):
        yield from _without_odd_cells(part, partial(site.read_matches, origin=origin))


def _without_odd_cells(
    table: "Table", read: Callable[["Table"], Iterator[Record]]
) -> Iterator[Record]:
    """Nobody can correct a published file, so an odd cell must not cost the century."""
    from brownlow_db.collectors.imports.readers.table import RowsError

    left_out: Counter[int] = Counter()
    while True:
        try:
            records = read(table)
            first = list(islice(records, 1))
            break
        except RowsError as error:
            seasons, is_odd = table.seasons(), table.rows.is_in(error.rows.implode())
            if error.column in _DISPENSABLE:
                yield Notice(f"left out a season's {error.column}: {error}")
                is_spoilt = seasons.is_in(seasons.filter(is_odd).implode())
                table = table.replace(error.column, table.text(error.column).set(is_spoilt, None))
                continue
            matches = _match_names(table)
            odd = dict(sorted(zip(matches.filter(is_odd), seasons.filter(is_odd), strict=True)))
            left_out.update(odd.values())
            if max(left_out.values()) > _MOST_ODD_MATCHES:
                raise
            yield Notice(f"left out {'; '.join(odd)}: {error}")
            table = table.where(~matches.is_in(list(odd)))
    yield from first
    yield from records


def _match_names(table: "Table") -> "pl.Series":
    days, matches = (table.text(column).fill_null("?") for column in ("Date", "Match_id|Home.team"))
    return matches + " on " + days


def recognise(address: str, body: bytes) -> Request | None:
    for kind, url in (("afltables", AFLTABLES_URL), ("footywire", FOOTYWIRE_URL)):
        if address.endswith(url.rpartition("/")[2]):
            return Request(url, kind)
    return None


SOURCE = Source(
    name="bulk",
    hosts=[
        Host(name, delay=1, budget=10, obeys_robots=False, size_limit=_SIZE_LIMIT)
        for name in ("github.com", "*.githubusercontent.com")
    ],
    plan=plan,
    parsers={"afltables": parse, "footywire": parse},
    recognise=recognise,
)
