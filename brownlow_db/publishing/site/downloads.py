"""The site's figures as CSV and JSON."""

from pathlib import Path

import polars as pl

from brownlow_db.publishing.frames import write_csv
from brownlow_db.publishing.site.content import Content


def write_downloads(content: Content, folder: Path) -> list[tuple[str, str]]:
    """Returns each file's name, less its suffix, and what it holds."""
    folder.mkdir()
    written = []
    for name, title, frame in _downloads(content):
        if frame is not None and frame.height:
            frame = frame.with_columns(
                pl.selectors.float().cast(pl.Float64).round(5).fill_nan(None)
            )
            write_csv(frame, folder / f"{name}.csv")
            frame.write_json(folder / f"{name}.json")
            written.append((name, title))
    return written


def _downloads(content: Content) -> list[tuple[str, str, pl.DataFrame | None]]:
    forecast, football = content.brownlow.forecast if content.brownlow else None, content.football
    return [
        ("players", "Brownlow forecast by player", forecast.players if forecast else None),
        ("matches", "Brownlow forecast by match", forecast.matches if forecast else None),
        ("clubs", "Brownlow forecast by club", forecast.clubs if forecast else None),
        ("rounds", "Running totals by round", forecast.rounds if forecast else None),
        ("tips", f"Tips for {football.season}", football.season_tips),
        ("ratings", "Club ratings by round", football.model.rating_history(football.season)),
        ("ladder", "Ladder and chances", football.outlook.table if football.outlook else None),
        ("brownlow-record", "The Brownlow forecast's record", content.brownlow_record),
        ("tips-record", "The tips' record", football.record),
    ]
