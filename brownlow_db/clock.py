"""Time, as something that tests and the demo can replace."""

import time
from datetime import UTC, datetime


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


def timestamp(moment: datetime) -> str:
    """A moment as the warehouse and the archive store it."""
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
