"""Everything that the site shows."""

import datetime as dt
from dataclasses import dataclass

import polars as pl

from brownlow_db.publishing.site.brownlow import Brownlow
from brownlow_db.publishing.site.football import Football
from brownlow_db.publishing.site.insights import Section
from brownlow_db.publishing.site.queries import Row
from brownlow_db.publishing.site.record import Count, Record


@dataclass(frozen=True)
class Facts:
    """Every figure of a source's that the site may show, all read from the shareable copy."""

    season: int
    # The season's inputs to the forecast, and its rows of `brownlow_tally`.
    games: pl.DataFrame
    tally: pl.DataFrame
    # The counts of the record, the latest first.
    counts: list[Count]
    football: Football
    insights: list[Section]
    players_with_pages: list[Row]
    merged_players: dict[int, int]
    sources: list[Row]
    coverage: list[Row]
    credits: list[str]
    withheld: tuple[str, ...]


@dataclass(frozen=True)
class Content:
    """The facts, beside our forecast and its record, which may draw on the whole warehouse."""

    facts: Facts
    made_at: dt.datetime
    brownlow: Brownlow | None
    why_no_forecast: str | None
    record: Record

    @property
    def former_players(self) -> list[Row]:
        """Those who keep a page, though they are not in this forecast."""
        current = self.brownlow.by_id if self.brownlow else {}
        return [one for one in self.facts.players_with_pages if one["player_id"] not in current]
