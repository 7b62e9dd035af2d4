"""Reading the light: who is nearest it, and making the sensors agree."""

from collections.abc import Collection, Mapping
from statistics import median

from bloodtable.ports import DARK_HUB, HubFrame
from bloodtable.story import Line
from bloodtable.table import pictures
from bloodtable.table.preferences import GAIN_RANGE
from bloodtable.table.questions import Question
from bloodtable.table.room import Room
from bloodtable.table.stage import Script, Showing, Stage, hub

_FADE = 0.2  # for the matrices to go dark; the sensors' own bus sees to the rest
_GIVE_UP = 6.0
_DARK_LUX = 0.5  # a sensor's dark counts, at its most sensitive
_CALIBRATION_LUX = 10.0


class Measuring(Stage):
    """Darkens the table and reads the sensors. `lux` holds the seats that gave a reading."""

    dark = True

    def __init__(self, room: Room, seats: Collection[int]) -> None:
        super().__init__(room)
        self._seats = seats
        self._asked = False
        self.lux: dict[int, float] = {}

    def begin(self) -> None:
        super().begin()
        self._asked = False

    def advance(self) -> bool:
        if not self._asked:
            if not self.lasted(_FADE):
                return False
            self._asked, self.room.readings = True, None
            self.room.outputs.measure_light(self._seats)
        if self.room.readings is None:
            return self.lasted(_GIVE_UP)
        readings = self.room.readings.items()
        self.lux = {seat: lux for seat, lux in readings if lux is not None and seat in self._seats}
        return True

    def hub(self) -> HubFrame:
        return DARK_HUB


def nearest(lux: Mapping[int, float], gains: Mapping[int, float], margin: float) -> list[int]:
    """The brightest seat and any within the margin of it. Empty with no reading at all."""
    calibrated = {seat: reading * gains.get(seat, 1.0) for seat, reading in lux.items()}
    brightest = max(calibrated.values(), default=0.0)
    floor = brightest - max(brightest * margin, _DARK_LUX)
    return sorted(seat for seat, reading in calibrated.items() if reading >= floor)


def calibrate(room: Room, seat: int) -> Script[None]:
    question = Question(room, lambda: (seat,), "calibrate", Line("calibrate.ask"), pictures.SUN)
    yield question
    if not question.yes:
        return
    yield (measuring := Measuring(room, room.seats))
    middle = median(measuring.lux.values()) if measuring.lux else 0.0
    gains = {seat: middle / max(lux, _DARK_LUX) for seat, lux in measuring.lux.items()}
    odd = [seat for seat, gain in gains.items() if not GAIN_RANGE[0] <= gain <= GAIN_RANGE[1]]
    mark = pictures.CROSS
    if middle < _CALIBRATION_LUX:
        room.say(Line("calibrate.dim"))
    elif odd:
        room.say(Line("calibrate.uneven", seats=odd))
    else:
        room.preferences.gains.update(gains)
        room.saves.remember(room.preferences)
        room.say(Line("calibrate.done", seats=sorted(gains)))
        mark = pictures.TICK
    yield Showing(room, hub(pictures.SUN, mark), 4.0)
