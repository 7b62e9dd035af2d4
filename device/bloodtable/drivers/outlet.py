"""A screen or a speaker that may be plugged in, pulled out or swapped at any time."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

log = logging.getLogger(__name__)

LOOK_EVERY = 3.0
_LONGEST_WAIT = 60.0


class OutletError(Exception):
    """The device is there, but would not open."""


@dataclass
class Outlet:
    name: str
    look: Callable[[], object]  # cheap; false with nothing plugged in, and different after a swap
    open: Callable[[], None]  # raises `OutletError`
    shut: Callable[[], None]

    def __post_init__(self) -> None:
        self.working = False
        self.next_look = 0.0
        self._seen: object = None
        self._next_try = 0.0
        self._wait = LOOK_EVERY

    def tend(self, now: float) -> None:
        if now < self.next_look:
            return
        self.next_look = now + LOOK_EVERY
        if (seen := self.look()) != self._seen:
            self.close()
            self._seen, self._next_try, self._wait = seen, now, LOOK_EVERY
            if not seen:
                log.info("There is no %s. One that is plugged in later will be used.", self.name)
        if seen and not self.working and now >= self._next_try:
            self._try(now)

    def fail(self, now: float, error: Exception) -> None:
        """Give the device up for a while, and longer each time."""
        self.close()
        if self._wait == LOOK_EVERY:
            log.warning("The %s does not work, so the game goes on without: %s", self.name, error)
        self._next_try, self._wait = now + self._wait, min(self._wait * 2, _LONGEST_WAIT)

    def close(self) -> None:
        if self.working:
            self.working = False
            self.shut()

    def _try(self, now: float) -> None:
        try:
            self.open()
        except OutletError as error:
            self.fail(now, error)
        else:
            self.working = True
            log.info("The %s is on.", self.name)
