"""The virtual table in a terminal: keys press the mocked pins, and the chip models are drawn.

A terminal sends no key releases, so each hold has a key of its own. One hood is up at a time.
"""

import textwrap
from collections.abc import Callable, Collection, Sequence
from threading import Event

from blessed import Terminal

from bloodtable.ports import LINE_LENGTH, Button, Screen
from bloodtable.virtual import terminal_picture as picture
from bloodtable.virtual.fingers import TAP, Fingers
from bloodtable.virtual.kit import VirtualKit

_PEEK = (Button.RIGHT, 3.0)
_PUSHES = {
    **dict.fromkeys(("KEY_LEFT", "a"), (Button.LEFT, TAP)),
    **dict.fromkeys(("KEY_RIGHT", "d"), (Button.RIGHT, TAP)),
    **dict.fromkeys(("KEY_ENTER", " ", "s"), (Button.OK, TAP)),
    "p": _PEEK,
    "b": (Button.LEFT, 1.2),
    "m": (Button.LEFT, 2.2),
}
_KEYS = (
    " ← → tap ◀ ▶    Enter press ●    p peek (hold ▶)    b back (hold ◀)    q quit",
    " m table menu (hold ◀ longer)    1-9 change seat    Tab next seat to move",
)
_FRAME = 1 / 30
_STORY_SHOWN = 12


class TerminalTable:
    def __init__(
        self,
        kit: VirtualKit,
        fingers: Fingers,
        seats: Sequence[int],
        story: Sequence[str],
        players: Callable[[], Collection[int]],
    ) -> None:
        """`players` are the seats that people play. More than one, and they share the screen."""
        self._kit = kit
        self._fingers = fingers
        self._seats = seats
        self._story = story
        self._players = players
        self._term = Terminal()
        self._seat = seats[0]
        self._passing: Callable[[], None] | None = None  # what waits for others to look away
        self._peeking = False
        self._drawn: list[str] = []
        self._size = (0, 0)

    def run(self, stopping: Event) -> None:
        term = self._term
        with term.fullscreen(), term.cbreak(), term.hidden_cursor():
            while not stopping.is_set():
                self._draw()
                if key := term.inkey(_FRAME):
                    name = key.name if key.is_sequence and key.name else key.lower()
                    if name == "q":
                        return
                    self._take(name)

    def _take(self, key: str) -> None:
        passing, self._passing = self._passing, None
        if self._peeking:  # any key lets go, and the hood comes down at once
            self._peeking = False
            self._fingers.let_go(self._seat)
        if passing and key in ("p", "KEY_ENTER"):
            passing()
        elif key == "p" and len(self._players()) > 1:
            self._passing = lambda: self._push(key)
        elif key in _PUSHES:
            self._push(key)
        elif key == "KEY_TAB":
            self._seat = self._next_to_move()
        elif key in map(str, self._seats):
            self._seat = int(key)

    def _push(self, key: str) -> None:
        self._peeking = _PUSHES[key] == _PEEK
        self._fingers.push(self._seat, *_PUSHES[key])

    def _next_to_move(self) -> int:
        after = sorted(self._seats, key=lambda seat: seat <= self._seat)
        lit = (seat for seat in after if all(self._kit.lights(seat)))
        playing = (seat for seat in after if seat in self._players())
        return next(lit, None) or next(playing, after[0])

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
            "  " + " ".join(map(self._seat_mark, self._seats)),
            *picture.beside_story(term, self._hood(), list(self._story)[-_STORY_SHOWN:]),
            "",
            *_KEYS,
        ]

    def _seat_mark(self, seat: int) -> str:
        lights = self._kit.lights(seat)
        # One light alone may be a secret, which belongs under the hood.
        mark = f" {seat} {''.join(picture.lamps(self._term, (all(lights),) * 2))} "
        return f"[{mark}]" if seat == self._seat else f" {mark} "

    def _hood(self) -> list[str]:
        screen, lights = self._kit.read_screen(self._seat), self._kit.lights(self._seat)
        if self._passing:
            text = f"Pass to seat {self._seat}; others look away. Then press Enter."
            screen = Screen(lines=("", "", *textwrap.wrap(text, LINE_LENGTH)))
        return picture.hood(self._term, self._seat, screen, lights)
