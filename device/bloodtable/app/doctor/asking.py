"""What the maker is asked at a seat, whether it is wired or a pod."""

from collections.abc import Callable

from bloodtable.app.doctor.findings import Cause
from bloodtable.app.doctor.visit import Place, Visit
from bloodtable.ports import Button, Screen

LIGHTS = {"left": "Survivor light", "right": "Vampire light"}  # as their owner sees them
TOO_DARK = 5.0  # lux: below this, covering a sensor proves nothing
IN_THE_DARK = Cause("sensor-dark", "the room is dark, or the sensor is covered or under the hood")
BLIND = Cause("sensor-blind", "the sensor was not covered, or is faulty")
DEAD_GLASS = Cause("screen-dead", "the screen's chip works but its glass does not; replace it")

_WHICH = {Button.LEFT: "left", Button.OK: "middle", Button.RIGHT: "right"}
_LIT = dict.fromkeys((*LIGHTS, "both", "neither"), "")
_PICTURES = {"clear": "", "noisy": "as down one edge, or shifted", "dark": ""}


def called(place: Place) -> str:
    return f"seat {place}" if isinstance(place, int) else f"pod {place}"


def press(visit: Visit, place: Place, button: Button, noticed: Callable[[], bool]) -> None:
    words = f"At {called(place)}, press and let go of {button.value}, the {_WHICH[button]} button."
    visit.maker.do(f"press {button.value}", place, words, noticed)


def cover(visit: Visit, place: Place, noticed: Callable[[], bool]) -> bool:
    words = f"At {called(place)}, cover the light sensor with a finger, and keep it covered."
    return visit.maker.do("cover", place, words, noticed)


def is_covered(before: float, now: float) -> bool:
    return before >= TOO_DARK and now < before / 2


def which_light(visit: Visit, place: Place) -> str:
    words = f"Look into the hood of {called(place)}, as its player would. Which light is lit?"
    return visit.maker.ask("light", place, words, _LIT)


def test_card(place: Place) -> Screen:
    """Its rules reach both edges, where the wrong kind of screen shows itself."""
    return Screen("TEST", lines=("=" * 21, "", called(place), "", "", "=" * 21))


def how_is_the_card(visit: Visit, place: Place) -> str:
    words = f"The screen of {called(place)} should say TEST. How does it look?"
    return visit.maker.ask("screen", place, words, _PICTURES)
