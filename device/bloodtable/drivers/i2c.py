"""One chip's end of the I2C bus.

Only plain messages are used: SMBus calls send a register byte, which a BH1750 takes for an opcode.
"""

import errno
import os
from dataclasses import dataclass

from smbus2 import i2c_msg

from bloodtable.drivers.wires import I2cBus

NO_ACKNOWLEDGE = 121  # Linux's EREMOTEIO, which `errno` lacks on other systems


def is_jam(error: OSError) -> bool:
    """Anything worse than a chip not answering: a timeout, lost arbitration, a bus error."""
    return error.errno not in (NO_ACKNOWLEDGE, errno.ENXIO)


@dataclass(frozen=True, slots=True)
class Device:
    """Each call is one transfer, ended by one STOP, and raises OSError if it fails."""

    bus: I2cBus | None
    address: int

    def write(self, *messages: bytes) -> None:
        self._transfer(*(i2c_msg.write(self.address, message) for message in messages))

    def read(self, length: int) -> bytes:
        reply = i2c_msg.read(self.address, length)
        self._transfer(reply)
        return bytes(reply)

    def _transfer(self, *messages: i2c_msg) -> None:
        if self.bus is None:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        self.bus.i2c_rdwr(*messages)
