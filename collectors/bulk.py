"""fitzRoy's two published Parquet files, which hold whole decades in one request each."""

import io
from collections.abc import Iterator, Sequence
from importlib import import_module

from brownlow_db.collectors.records import Record
from brownlow_db.collectors.source import NIGHTLY, Holdings, Host, Request, Source
from brownlow_db.errors import ParseError

_RELEASE = "https://github.com/jimmyday12/fitzroy_data/releases/download/data"
AFLTABLES_URL = f"{_RELEASE}/afltables_player_stats.parquet"
FOOTYWIRE_URL = f"{_RELEASE}/footywire_player_stats.parquet"
_FIRST_FOOTYWIRE_SEASON = 2010
_RANKS = {"afltables": 20, "footywire": 45}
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
    if "seasons" in request.context:
        table = table.where(table.seasons(required=True).is_in(request.context["seasons"]))
    origin = site.ORIGIN._replace(name=f"bulk-{request.kind}", rank=_RANKS[request.kind])
    yield from site.read_matches(table, origin)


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
