"""The static site: the Brownlow forecast, tips and ladder, with no outside requests."""

from dataclasses import dataclass
from pathlib import Path

from brownlow_db.clock import Clock
from brownlow_db.errors import UsageError
from brownlow_db.publishing import folders

_KIND = "site"


@dataclass(frozen=True)
class Published:
    index: Path
    pages: int
    # What is not on the site, and why.
    notes: list[str]

    @property
    def summary(self) -> str:
        return "\n".join([*self.notes, f"Published {self.pages:,} pages. Open {self.index}."])


def check_folder(folder: Path, db: Path | None = None) -> None:
    """Refuse, before any slow work, a folder that `publish` would refuse."""
    if db and db.resolve().is_relative_to(folder.resolve()):
        raise UsageError(
            f"The warehouse {db} is inside {folder}, so a web server would publish it whole. "
            "Give the site a folder of its own."
        )
    folders.check_folder(folder, _KIND)


def publish(
    db: Path, folder: Path, season: int | None = None, clock: Clock | None = None
) -> Published:
    """Write the site, by default of the latest season. Call it without the warehouse's lock."""
    check_folder(folder, db)
    # Imported here so that `check_folder` does not wait for polars.
    from brownlow_db.publishing.site.content import gather
    from brownlow_db.publishing.site.pages import write_site

    with folders.replacing(folder, _KIND) as fresh:
        content = gather(db, season, clock or Clock())
        pages = write_site(content, fresh)
    return Published(folder / "index.html", pages, content.notes_for_publisher)
