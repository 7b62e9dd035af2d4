"""The BH1750 light sensor. A dim or saturated reading is taken again in a better range."""

from bloodpod import NEVER
from bloodpod.board import SENSOR_ADDRESS
from bloodpod.messages import MEASURING, UNREADABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bloodpod.board import I2c

_POWER_ON, _TIME_HIGH_BITS, _TIME_LOW_BITS = 0x01, 0x40, 0x60
# A range is its opcode, its MTreg, and its counts for each count of the usual resolution.
_NORMAL, _DIM, _BRIGHT = (0x20, 69, 1), (0x21, 254, 2), (0x20, 31, 1)
_DIM_BELOW, _SATURATED = 100, 0xFFFF
_WORST_CASE = 180  # ms, at an MTreg of 69
_MILLILUX = 57_500  # for one count at an MTreg of 1: 1000 * 69 / 1.2
_MARGIN = 10  # ms: the opcodes go out a little after the time that a step is given


class Sensor:
    def __init__(self, i2c: "I2c") -> None:
        self._i2c = i2c
        self._range = _NORMAL
        self.millilux = UNREADABLE
        self.missing = False
        self.errors = 0
        self.due = NEVER

    def start(self, now: int, scale: tuple[int, int, int] = _NORMAL) -> None:
        opcode, time, _ = self._range = scale
        try:
            for code in (
                _POWER_ON,
                _TIME_HIGH_BITS | time >> 5,
                _TIME_LOW_BITS | time & 31,
                opcode,
            ):
                self._i2c.writeto(SENSOR_ADDRESS, bytes([code]))  # one opcode a transfer
        except OSError:
            self._fail()
        else:
            self.millilux, self.due = MEASURING, now + _WORST_CASE * time // 69 + _MARGIN

    def finish(self, now: int) -> None:
        count = self.check()
        if count is None:
            return
        if self._range is _NORMAL and not _DIM_BELOW <= count < _SATURATED:
            self.start(now, _BRIGHT if count == _SATURATED else _DIM)
        else:
            _, time, fineness = self._range
            self.millilux, self.due = count * _MILLILUX // (time * fineness), NEVER

    def check(self) -> "int | None":
        """The last count. Unlike an opcode, a read cannot spoil a measurement."""
        try:
            high, low = self._i2c.readfrom(SENSOR_ADDRESS, 2)
        except OSError:
            self._fail()
            return None
        self.missing = False
        return high << 8 | low

    def _fail(self) -> None:
        self.errors += 1
        self.millilux, self.missing, self.due = UNREADABLE, True, NEVER
