"""The site and exports."""

import datetime as dt
import sqlite3
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from brownlow_db.api.arguments import (
    FileName,
    Names,
    Number,
    Seasons,
    listed,
    read_season,
    read_seasons,
)
from brownlow_db.api.forecasting import Forecasting
from brownlow_db.clock import Clock
from brownlow_db.forecast.recipe import Recipe
from brownlow_db.publishing import folders, site
from brownlow_db.publishing.site import queries
from brownlow_db.results.cache import Cache, digest
from brownlow_db.tipping import PRESEASON, SIMULATIONS
from brownlow_db.warehouse.garbage_collection import collector_paused
from brownlow_db.warehouse.scratch import scratch_folder
from brownlow_db.warehouse.storage.reading import settled_version

if TYPE_CHECKING:
    import polars as pl

    from brownlow_db.forecast.features.seasons import Seasons as Held
    from brownlow_db.forecast.forecast import Forecast
    from brownlow_db.publishing.export import Exported, FileFormat
    from brownlow_db.publishing.site.brownlow import Brownlow
    from brownlow_db.publishing.site.content import Content, Facts
    from brownlow_db.publishing.site.football import Football
    from brownlow_db.results.frozen_forecasts import Frozen


class Publishing(Forecasting):
    def export(
        self,
        folder: FileName,
        format: "FileFormat" = "parquet",
        *,
        tables: Names = (),
        seasons: Seasons | None = None,
        private: bool = False,
    ) -> "Exported":
        """Write files to share. `private` keeps what may not be republished."""
        from brownlow_db.publishing.export import export

        self._upgrade()
        place = Path(folder).expanduser()
        return export(self.path, place, format, listed(tables), read_seasons(seasons), private)

    def publish(
        self, folder: FileName, season: Number | None = None, *, clock: Clock | None = None
    ) -> site.Published:
        """Write the static site, by default of the latest season. A failure keeps the last one.

        A site of the same day is left as it stands if the warehouse, its files and this program
        are all unchanged.
        """
        from brownlow_db.results.tips import refresh_tips

        place, year, clock = Path(folder).expanduser(), read_season(season), clock or Clock()
        site.check_folder(place, self.path)
        refresh_tips(self.path, clock)
        today, version = clock.now().date(), settled_version(self.path)
        last = Cache(self.path, "site", place.resolve())
        key = partial(digest, year, today, site.code_digest())
        if kept := last.load(key(version, folders.stamps(place, site.KIND))):
            return site.Published(place / "index.html", **kept, is_new=False)
        from brownlow_db.publishing.background import in_background

        with collector_paused(), scratch_folder() as scratch:
            read_facts = partial(self._site_facts, scratch, year, today)
            with (
                in_background(self.path, read_facts) as wait,
                folders.replacing(place, site.KIND) as fresh,
            ):
                from brownlow_db.publishing.site.pages import write_site

                content, notes, version = self._site_content(
                    year, clock, version, lambda: wait() or read_facts()
                )
                pages = write_site(content, fresh)
                files = folders.stamps(fresh)
        if files and version and version == settled_version(self.path):
            last.save(key(version, files), {"pages": pages, "notes": notes})
        return site.Published(place / "index.html", pages, notes)

    def _site_facts(self, scratch: Path, season: int | None, today: dt.date) -> "Facts":
        from brownlow_db.forecast import views
        from brownlow_db.forecast.insights.topics import voting_insights
        from brownlow_db.publishing.catalogue import read_credits
        from brownlow_db.publishing.shareable import reading_shareable
        from brownlow_db.publishing.site.content import Facts
        from brownlow_db.publishing.site.insights import draw_insights
        from brownlow_db.publishing.site.record import Count
        from brownlow_db.warehouse.health import freshness

        with collector_paused(), reading_shareable(self.path, within=scratch) as (shared, withheld):
            year, public = queries.choose_season(shared, season), views.read_seasons(shared)
            football = self._football(shared, year, today, looks_ahead=season is None)
            winners = queries.recent_medallists(shared, public.counted)
            return Facts(
                season=year,
                games=public.inputs(year),
                tally=queries.tally(shared, year),
                counts=[Count(past, names, public.inputs(past)) for past, names in winners.items()],
                football=football,
                insights=draw_insights(voting_insights(public, year + 1), football.model, year),
                players_with_pages=queries.players_with_pages(shared, year),
                merged_players=queries.merged_players(shared),
                sources=[row for row in freshness(shared) if row["last_new_data"]],
                coverage=queries.recent_coverage(shared, year),
                credits=read_credits(shared),
                withheld=withheld,
            )

    def _football(
        self, shared: sqlite3.Connection, season: int, today: dt.date, *, looks_ahead: bool
    ) -> "Football":
        """Our ratings and tips beside the results and odds of the shareable copy.

        With `looks_ahead`, the tips and ladder follow the fixture into a new season.
        """
        from brownlow_db.publishing.site.football import Football
        from brownlow_db.results.ratings import current_ratings
        from brownlow_db.tipping import views
        from brownlow_db.tipping.model import TippingModel
        from brownlow_db.tipping.season.outlook import NoLadder, look_ahead

        with self._reading() as db:
            model = TippingModel(
                views.read_matches(shared),
                current_ratings(self.path, db),
                views.read_frozen_tips(db),
                views.read_bookmakers(shared),
                views.read_clubs(db),
                views.read_positions(db),
                today,
            )
        # A season may be rated though only a withheld source has its fixture.
        year = min(model.season, model.matches["season"][-1]) if looks_ahead else season
        reached = model.matches.filter(season=year, status="played")["round_played"]
        state, outlook = model.state(year, max(reached, default=PRESEASON)), None
        with suppress(NoLadder):
            outlook = look_ahead(model, state, views.read_ladders(shared, year), SIMULATIONS, 0)
        return Football(model, queries.results(shared, season, year), season, state, outlook)

    def _site_content(
        self,
        season: int | None,
        clock: Clock,
        version: str | None,
        wait_for_facts: Callable[[], "Facts"],
    ) -> tuple["Content", list[str], str | None]:
        """The content, and notes for the publisher alone, which may name commands and paths.

        Last comes the file's `version` once the forecast is stored, unless something else has
        changed it too.
        """
        from brownlow_db.forecast import views
        from brownlow_db.forecast.features.seasons import NotYetPossible
        from brownlow_db.publishing.site.caveats import why_no_forecast
        from brownlow_db.publishing.site.content import Content
        from brownlow_db.publishing.site.pages import compile_templates
        from brownlow_db.publishing.site.record import Record, score_counts
        from brownlow_db.results.forecasts import current_forecast
        from brownlow_db.results.stored_forecasts import is_late

        brownlow, why_not, refusal, notes = None, None, None, []
        with self._reading() as db:
            held = views.read_seasons(db)
            past_forecast = cache(partial(self._past_forecast, db, held))

            @cache
            def forecast(year: int) -> "Forecast":
                return current_forecast(
                    self.path, lambda: nullcontext(db), year, Recipe(), None, held
                )[0]

            # The slow work goes ahead of the facts, which nearly always want these seasons.
            with suppress(NotYetPossible):
                forecast(queries.choose_season(db, season))
            for year in queries.recent_medallists(db, held.counted):
                past_forecast(year)
            compile_templates()

            facts = wait_for_facts()
            record = Record(score_counts(facts.counts, past_forecast), facts.football.recent_tips)
            try:
                brownlow = _beside_facts(db, held, forecast(facts.season), facts)
            except NotYetPossible as lack:
                why_not = why_no_forecast(facts.season, lack)
                notes.append(f"The site has no Brownlow forecast. {lack}")
        is_unchanged = version and version == settled_version(self.path)
        if brownlow:
            # Stored only now, as an open reader would keep the change in the file's log.
            _, refusal = self._current(facts.season, Recipe(), clock)
            notes += [refusal] if refusal else []
            with self._reading() as db:
                brownlow = replace(
                    brownlow,
                    history=queries.forecast_history(db, facts.season),
                    is_late=is_late(db, brownlow.forecast, clock),
                )
        if facts.withheld:
            notes.append(f"Left out, as they may not be republished: {', '.join(facts.withheld)}.")
        version = settled_version(self.path) if is_unchanged and not refusal else None
        return Content(facts, clock.now(), brownlow, why_not, record), notes, version

    def _past_forecast(
        self, db: sqlite3.Connection, held: "Held", season: int
    ) -> "Frozen | queries.Row | None":
        """The forecast that stood before a count, or else a backtest's scores, which are kept."""
        from brownlow_db.forecast.backtest import backtest
        from brownlow_db.forecast.features.seasons import NotYetPossible
        from brownlow_db.results.frozen_forecasts import read_frozen
        from brownlow_db.results.model_runs import ModelRuns

        if frozen := read_frozen(db, season):
            return frozen
        runs, recipe = ModelRuns(self.path), Recipe()
        name = ("record", sorted(held.ineligible(season)))

        def score() -> "pl.DataFrame":
            return backtest(held, [season], [recipe], runs.predict).by_season

        with suppress(NotYetPossible):
            return runs.table(name, held, season, recipe, score).row(0, named=True)
        return None


def _beside_facts(
    db: sqlite3.Connection, held: "Held", forecast: "Forecast", facts: "Facts"
) -> "Brownlow":
    """Our chances with the shareable figures. After the count, those of the forecast that stood."""
    from brownlow_db.forecast.count.leaderboards import with_figures
    from brownlow_db.publishing.site.brownlow import Brownlow
    from brownlow_db.publishing.site.caveats import forecast_caveats
    from brownlow_db.results.frozen_forecasts import read_frozen

    forecast = with_figures(forecast, facts.games)
    if frozen := read_frozen(db, facts.season) if forecast.stage == "review" else None:
        forecast = frozen.in_place_of(forecast)
    caveats = list(forecast_caveats(forecast, held, is_frozen=bool(frozen)))
    return Brownlow(forecast, frozen.made_at if frozen else None, facts.tally, caveats)
