"""The TCA9548A multiplexer, which joins one seat's cable at a time to the bus."""

import logging
from collections.abc import Callable

from gpiozero import Factory, OutputDevice

from bloodtable.drivers.i2c import Device, is_jam
from bloodtable.kit import describe_pin
from bloodtable.ports import Clock

ALL_CLOSED = bytes([0])
RESET_PULSE = 0.0001  # far longer than the chip needs, to allow for a slow edge

log = logging.getLogger(__name__)


class MuxError(OSError):
    """The multiplexer or the trunk is at fault, rather than a seat."""


class Tca9548a:
    ready = True

    def __init__(self, device: Device, pins: Factory, reset_pin: int, clock: Clock) -> None:
        self._device = device
        self._clock = clock
        self._reset_line = _claim_reset(pins, reset_pin)

    def through(self, channel: int, job: Callable[[], None]) -> None:
        """Do a job with one channel open, and leave all closed whatever happens."""
        self._switch(bytes([1 << channel]))
        try:
            job()
        except OSError as error:
            if is_jam(error):
                self.reset()
            raise
        finally:
            self._close_channel()

    def check(self) -> None:
        self._switch(ALL_CLOSED)

    def forget(self) -> None:
        """There is nothing to lose: every job sets the whole of the chip's one register."""

    def reset(self) -> None:
        """Cuts off every seat without using the bus, which one of them may be holding low."""
        if self._reset_line is not None:
            self._reset_line.on()
            self._clock.sleep(RESET_PULSE)
            self._reset_line.off()

    def close(self) -> None:
        if self._reset_line is not None:
            self._reset_line.close()

    def _switch(self, control: bytes) -> None:
        # A transfer of its own, because the chip switches only at STOP.
        try:
            self._device.write(control)
        except OSError as error:
            self.reset()
            raise MuxError(error.errno, error.strerror) from error

    def _close_channel(self) -> None:
        try:
            self._device.write(ALL_CLOSED)
        except OSError:
            self.reset()
            self.check()  # if the trunk works now, the fault was the seat's
            raise


def _claim_reset(pins: Factory, pin: int) -> OutputDevice | None:
    try:
        return OutputDevice(pin, active_high=False, pin_factory=pins)
    except Exception as error:  # each pin library raises errors of its own
        log.warning(
            "Cannot claim %s for the multiplexer's RESET (%s), so a short in one seat's cable "
            "would stop the whole bus. Switch off 1-Wire, or whatever else uses the pin.",
            describe_pin(pin),
            error,
        )
        return None
