"""A clock on which sleeping takes no real time, and threads sleep side by side."""

import datetime as dt
import gc
import sys
import threading
import time
from contextlib import contextmanager
from traceback import walk_stack
from unittest.mock import patch

from brownlow_db.clock import Clock

_GLANCE = 0.001
_PATIENCE = 10.0
_WAITING_IN = ("threading", "selectors")
_LOOKING = threading.Lock()


class FakeClock(Clock):
    """Stands still while any of our threads works. Then it jumps to the earliest sleeper.

    Taking a busy thread for an idle one can only make a run seem longer than it is.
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
            give_up, glance = time.monotonic() + _PATIENCE, _GLANCE
            try:
                while self._now < alarm:
                    # A thread that was just woken needs a moment to look busy.
                    self._changed.wait(glance if alarm == min(self._alarms) else None)
                    glance = min(2 * glance, 16 * _GLANCE)
                    if alarm == min(self._alarms) and (_is_idle() or time.monotonic() > give_up):
                        self._now = max(self._now, alarm)
            finally:
                self._alarms.remove(alarm)
                self._changed.notify_all()


@contextmanager
def stopped_at(now):
    """Make every clock of the product a fake one that starts at this moment."""
    clock = FakeClock(now)
    with patch.multiple(Clock, now=clock.now, sleep=clock.sleep):
        yield


def _is_idle():
    """Whether every other thread that runs the product's code is waiting for another."""
    return all(
        modules[0] in _WAITING_IN
        or not any(name.startswith(("brownlow_db", __name__)) for name in modules)
        for modules in _modules_of_other_threads()
    )


def _modules_of_other_threads():
    """The module of each frame of each other thread, innermost first."""
    # Python 3.11 can crash or deadlock if it collects garbage while reading another thread's
    # frames. gc.disable() would not do, as the product's threads switch the collector on again.
    with _LOOKING:
        thresholds = gc.get_threshold()
        gc.set_threshold(0)
        try:
            return [
                [frame.f_globals.get("__name__", "") for frame, _ in walk_stack(top)]
                for ident, top in sys._current_frames().items()
                if ident != threading.get_ident()
            ]
        finally:
            gc.set_threshold(*thresholds)
