"""fitzRoy's two published Parquet files, which hold whole decades in one request each."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from brownlow_db.collectors.records import Notice, Record
from brownlow_db.collectors.source import NIGHTLY, Holdings, Host, Request, Source
from brownlow_db.errors import ParseError

if TYPE_CHECKING:
    import polars as pl

    from brownlow_db.collectors.tables.table import Table

_RELEASE = "https://github.com/jimmyday12/fitzroy_data/releases/download/data"
AFLTABLES_URL = f"{_RELEASE}/afltables_player_stats.parquet"
FOOTYWIRE_URL = f"{_RELEASE}/footywire_player_stats.parquet"
_FIRST_FOOTYWIRE_SEASON = 2010
_RANKS = {"afltables": 20, "footywire": 45}
_MOST_ODD_MATCHES = 3  # in a season; more is a change of layout
_SIZE_LIMIT = 200_000_000


def plan(holdings: Holdings) -> Iterator[Sequence[Request]]:
    seasons = sorted(holdings.seasons)
    yield [Request(AFLTABLES_URL, "afltables", None, {"seasons": seasons}, NIGHTLY, "required")]
    if recent := [season for season in seasons if season >= _FIRST_FOOTYWIRE_SEASON]:
        yield [Request(FOOTYWIRE_URL, "footywire", None, {"seasons": recent}, NIGHTLY)]


def parse(body: bytes, request: Request) -> Iterator[Record]:
    """The seasons in the request's context, or all of them if it names none."""
    # Imported here, as a sync that finds both files unchanged has no use for polars.
    import polars as pl

    from brownlow_db.collectors.tables.table import Table

    site = import_module(f"brownlow_db.collectors.tables.{request.kind}")
    try:
        table = Table(pl.read_parquet(io.BytesIO(body)))
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        raise ParseError(f"the reply is not a Parquet file, or is cut off ({error})") from error
    needed = (*site.LAYOUT.needs, "Season", "Round", *site.STATISTICS.values())
    if missing := [column for column in needed if not table.has(column)]:
        raise ParseError(f"the file lacks {', '.join(missing)}; its layout may have changed")
    if not len(table):
        raise ParseError("the file has no rows")
    origin = site.ORIGIN._replace(name=f"bulk-{request.kind}", rank=_RANKS[request.kind])
    wanted = request.context.get("seasons")
    for season, rows in table.split(table.seasons(required=True)):
        if wanted is None or season in wanted:
            yield from _without_odd_matches(rows, partial(site.read_matches, origin=origin))


def _without_odd_matches(
    table: "Table", read: Callable[["Table"], Iterable[Record]]
) -> list[Record]:
    """Nobody can correct a published file, so one odd cell costs its match and not the century."""
    from brownlow_db.collectors.tables.table import RowsError

    notices: list[Record] = []
    left_out = 0
    while True:
        try:
            return [*notices, *read(table)]
        except RowsError as error:
            matches = _match_names(table)
            odd = matches.filter(table.rows.is_in(error.rows.implode())).unique().sort()
            left_out += len(odd)
            if left_out > _MOST_ODD_MATCHES:
                raise
            notices.append(Notice(f"left out {'; '.join(odd)}: {error}"))
            table = table.where(~matches.is_in(odd.implode()))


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
    parsers=dict.fromkeys(_RANKS, parse),
    recognise=recognise,
)
