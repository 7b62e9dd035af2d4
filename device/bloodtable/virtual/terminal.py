"""The virtual table in a terminal: keys press the mocked pins, and the chip models are drawn.

A terminal sends no key releases, so each hold has a key of its own. One hood is up at a time.
"""

import textwrap
from collections.abc import Sequence
from threading import Event

from blessed import Terminal

from bloodtable.ports import LINE_LENGTH, Button, Screen
from bloodtable.virtual import terminal_picture as picture
from bloodtable.virtual.fingers import TAP
from bloodtable.virtual.laptop import BACK, LOOK_AWAY, MENU, Laptop

_PUSHES = {
    **dict.fromkeys(("KEY_LEFT", "a"), (Button.LEFT, TAP)),
    **dict.fromkeys(("KEY_RIGHT", "d"), (Button.RIGHT, TAP)),
    **dict.fromkeys(("KEY_ENTER", " ", "s"), (Button.OK, TAP)),
    "b": (Button.LEFT, BACK),
    "m": (Button.LEFT, MENU),
}
_KEYS = (
    " ← → tap ◀ ▶    Enter press ●    p peek (hold ▶)    b back (hold ◀)    q quit",
    " m table menu    0-9 seat number    Tab next seat to move    Esc hide a secret",
)
_FRAME = 1 / 30
_STORY_SHOWN = 12
_SEATS_SHOWN = 8


class TerminalTable:
    def __init__(self, laptop: Laptop, story: Sequence[str]) -> None:
        self._laptop = laptop
        self._kit = laptop.kit
        self._story = story
        self._term = Terminal()
        self._drawn: list[str] = []
        self._size = (0, 0)

    def run(self, stopping: Event) -> None:
        term = self._term
        with term.fullscreen(), term.cbreak(), term.hidden_cursor():
            while not stopping.is_set():
                self._laptop.step()
                self._draw()
                if key := term.inkey(_FRAME):
                    name = key.name if key.is_sequence and key.name else key.lower()
                    if name == "q":
                        return
                    self._take(name)

    def _take(self, key: str) -> None:
        laptop = self._laptop
        if key in _PUSHES:
            laptop.push(*_PUSHES[key])
        elif key == "p":
            laptop.peek()
        elif key == "KEY_TAB":
            laptop.move_on()
        elif key.isascii() and key.isdigit():
            laptop.type_digit(key)
        else:
            laptop.cover()

    def _draw(self) -> None:
        term = self._term
        if (size := (term.width, term.height)) != self._size:
            self._size, self._drawn = size, []
            print(term.clear, end="")
        lines = self._lines()
        for row, line in enumerate(lines):
            if self._drawn[row : row + 1] != [line]:
                print(term.move_xy(0, row) + line + term.clear_eol, end="")
        print(end="", flush=True)
        self._drawn = lines

    def _lines(self) -> list[str]:
        term = self._term
        if term.width < picture.WIDTH or term.height < picture.HEIGHT:
            text = f"Make the terminal at least {picture.WIDTH} by {picture.HEIGHT}, or q quits."
            return textwrap.wrap(text, max(term.width, 1))
        return [
            *picture.matrices(term, self._kit.matrices()),
            "",
            self._seat_marks(),
            *picture.beside_story(term, self._hood(), list(self._story)[-_STORY_SHOWN:]),
            "",
            *_KEYS,
        ]

    def _seat_marks(self) -> str:
        """The page of seats that holds the one being worked."""
        seats = self._laptop.seats
        first = seats.index(self._laptop.seat) // _SEATS_SHOWN * _SEATS_SHOWN
        marks = "".join(map(self._seat_mark, seats[first : first + _SEATS_SHOWN]))
        return (" …" if first else "  ") + marks + ("…" if seats[first + _SEATS_SHOWN :] else "")

    def _seat_mark(self, seat: int) -> str:
        lights = self._kit.lights(seat)
        # One light alone may be a secret, which belongs under the hood.
        mark = f" {seat} {''.join(picture.lamps(self._term, (all(lights),) * 2))} "
        gap = " " if seat < 10 else ""
        return (f"[{mark}]" if seat == self._laptop.seat else f" {mark} ") + gap

    def _hood(self) -> list[str]:
        seat = self._laptop.seat
        screen, lights = self._kit.read_screen(seat), self._kit.lights(seat)
        if self._laptop.covered:
            text = f"{LOOK_AWAY.format(seat=seat)} Then press Enter."
            screen = Screen(lines=("", "", *textwrap.wrap(text, LINE_LENGTH)))
            lights = (False, False)
        return picture.hood(self._term, seat, screen, lights)
