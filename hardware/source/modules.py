"""The sizes of the bought parts that the printed parts must fit, and where each size came from."""

from dataclasses import dataclass

UNVERIFIED = "**unverified**"


@dataclass(frozen=True)
class Module:
    name: str
    size: tuple[float, float, float]  # across, along and through, as it is mounted
    source: str
    holes: tuple[float, float] = (0, 0)  # the spacing of its four mounting holes


SCREEN = Module(
    "Screen board",
    (27.8, 28, 5),
    "two published CAD models, 27.4 by 28 and 27.5 by 27.8; the thickness is " + UNVERIFIED,
)
PICTURE = Module("Screen's lit area", (21.74, 10.86, 0), "SunFounder's Pironman 5 manual")
PICTURE_OFFSET = 1.75  # from the board's centre towards its pins
MATRIX = Module("FC-16 matrices", (129, 32.25, 12.8), "the CAD model in mikrotron-zg/infotron")
SENSOR = Module("GY-302", (13.9, 18.5, 3), UNVERIFIED)
LED = Module("3 mm LED, up to its flange", (3, 3, 4.5), UNVERIFIED)
BUTTON = Module("Button, below the deck", (12, 12, 20), UNVERIFIED)
BUTTON_HEAD = 18
JACK = Module("Keystone jack", (17, 32, 22), UNVERIFIED)
JACK_HOLE = Module("Keystone opening, in a 2 mm wall", (14.8, 2, 19.4), UNVERIFIED)
PLUG = Module("4-pin terminal plug and socket", (22.4, 12, 15), UNVERIFIED)
PI = Module("Pi 4 or 5, to the top of its USB sockets", (56, 85, 18), UNVERIFIED, (49, 58))
LIGHTS = Module("PCA9685 board, with leads", (62.5, 25.4, 24), UNVERIFIED, (55.9, 19))
HUB_BOARD = Module("Hub perfboard, with parts", (70, 90, 24), UNVERIFIED, (66, 86))
SEAT_BOARD = Module("Seat or pod perfboard, with parts", (70, 50, 14), UNVERIFIED, (66, 46))

MODULES = (
    *(SCREEN, PICTURE, MATRIX, SENSOR, LED, BUTTON, JACK, JACK_HOLE, PLUG),
    *(PI, LIGHTS, HUB_BOARD, SEAT_BOARD),
)
