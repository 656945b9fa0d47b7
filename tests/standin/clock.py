"""A clock on which sleeping takes no real time, and threads sleep side by side."""

import datetime as dt
import threading
import time

from brownlow_db.clock import Clock

_GLANCE = 0.001
_PATIENCE = 2.0


class FakeClock(Clock):
    """Stands still while the process works. Once it is idle, jumps to the earliest sleeper.

    Taking a busy process for an idle one can only make a run seem longer than it is.
    """

    def __init__(self, now):
        self._now = now.astimezone(dt.UTC)
        self._alarms = []
        self._changed = threading.Condition()

    def now(self):
        return self._now

    def set(self, moment):
        with self._changed:
            self._now = moment.astimezone(dt.UTC)
            self._changed.notify_all()

    def advance(self, **period):
        self.set(self._now + dt.timedelta(**period))

    def sleep(self, seconds):
        with self._changed:
            alarm = self._now + dt.timedelta(seconds=seconds)
            self._alarms.append(alarm)
            give_up = time.monotonic() + _PATIENCE
            try:
                while self._now < alarm:
                    if alarm > min(self._alarms):
                        self._changed.wait()
                        continue
                    used = time.process_time()
                    self._changed.wait(_GLANCE)
                    is_idle = time.process_time() - used < _GLANCE / 4
                    if (is_idle or time.monotonic() > give_up) and alarm == min(self._alarms):
                        self._now = max(self._now, alarm)
            finally:
                self._alarms.remove(alarm)
                self._changed.notify_all()
