"""Progress bars on a terminal, and nothing but the summary under cron."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from brownlow_db.sync.progress import Progress

if TYPE_CHECKING:
    import rich.progress


class _Bars(Progress):
    def __init__(self, display: "rich.progress.Progress") -> None:
        self.display = display
        self.tasks: dict[str, tuple[rich.progress.TaskID, int]] = {}

    def expect(self, task: str, more: int) -> None:
        bar, total = self.tasks.get(task) or (self.display.add_task(task), 0)
        self.tasks[task] = (bar, total + more)
        self.display.update(bar, total=total + more)

    def advance(self, task: str) -> None:
        self.display.advance(self.tasks[task][0])


@contextmanager
def showing_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield Progress()
        return
    from rich import progress
    from rich.console import Console

    columns = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as display:
        yield _Bars(display)
