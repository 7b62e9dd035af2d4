"""The table menu, which any seat opens by holding ◀. The game stands still while it is open."""

from collections.abc import Callable, Iterator
from functools import partial

from bloodtable.ports import NO_PICTURE, HubFrame, Picture, SeatFrame
from bloodtable.rules import TABLE, Move
from bloodtable.story import Line
from bloodtable.table import pictures
from bloodtable.table.gestures import Act, Gesture
from bloodtable.table.light import calibrate
from bloodtable.table.menu import Item, Menu
from bloodtable.table.questions import PATIENCE, seconded
from bloodtable.table.room import PACES, Room, words
from bloodtable.table.screens import picture_screen, text_screen
from bloodtable.table.sitting import Sitting, sitting_for
from bloodtable.table.stage import Saving, Script, Showing, Stage, hub

Errand = Callable[[], Script[None]]


def table_menu(room: Room, seat: int, sitting: Sitting | None) -> Script[None]:
    def items() -> list[Item[Errand | None]]:
        return [Item(None, hub(pictures.DOOR), words("menu.close")), *_items(room, seat, sitting)]

    cursor = 0
    while True:
        yield (menu := Menu(room, seat, items, cursor))
        if menu.picked is None:
            return
        stages, cursor = menu.picked(), menu.cursor
        # An errand with no stage of its own only changed a setting, so the menu stays open.
        if (first := next(stages, None)) is not None:
            yield first
            yield from stages
            return


def _items(room: Room, seat: int, sitting: Sitting | None) -> Iterator[Item[Errand | None]]:
    pace = room.preferences.pace
    game = sitting.match.setup.game.name if sitting else room.preferences.game
    if sitting:
        yield Item(partial(_pause, room), hub(pictures.PAUSE), words("menu.pause"))
        yield Item(partial(_repeat, room), hub(pictures.SPEECH), words("menu.repeat"))
    yield Item(
        partial(_next_pace, room),
        hub(pictures.HOURGLASS, NO_PICTURE, NO_PICTURE, pictures.number([*PACES].index(pace) + 1)),
        words("menu.pace", pace=Line(f"menu.pace-{pace}")),
    )
    yield Item(partial(_teach, room, game), hub(pictures.BOOK), words("menu.lessons"))
    if sitting is None:
        label, help_text = words("calibrate.label"), words("calibrate.help")
        yield Item(partial(calibrate, room, seat), hub(pictures.SUN), label, help_text)
    elif not sitting.match.over:
        label, help_text = words("menu.hand-over"), words("menu.hand-over-help")
        frame = hub(pictures.BOT, pictures.PERSON)
        yield Item(partial(_hand_over, sitting, seat), frame, label, help_text)
        yield Item(partial(_end, sitting, seat), hub(pictures.STOP), words("menu.end"))


def _pause(room: Room) -> Script[None]:
    room.mention(Line("menu.paused"))
    yield _Paused(room)


def _repeat(room: Room) -> Script[None]:
    frame, line = room.last_shown
    if line:
        room.say(line)
    yield Showing(room, frame, 3.0)


def _next_pace(room: Room) -> Script[None]:
    paces = [*PACES]
    room.preferences.pace = paces[(paces.index(room.preferences.pace) + 1) % len(paces)]
    room.saves.remember(room.preferences)
    yield from ()


def _teach(room: Room, game: str) -> Script[None]:
    yield _Lessons(room, game)


def _hand_over(sitting: Sitting, asker: int) -> Script[None]:
    room, match = sitting.room, sitting.match

    def change(seat: int) -> tuple[str, Picture]:
        return ("to-human", pictures.PERSON) if seat in match.bots else ("to-bot", pictures.BOT)

    def item(seat: int) -> Item[int]:
        key, picture = change(seat)
        return Item(seat, hub(pictures.number(seat), picture), words(f"menu.{key}", seat=seat))

    seats = [seat for seat in match.setup.seats if seat in room.seats or seat not in match.bots]
    yield (menu := Menu(room, asker, lambda: [item(seat) for seat in seats], seats.index(asker)))
    if (seat := menu.picked) is None:
        return
    (key, picture), frame = change(seat), item(seat).frame
    if (
        yield from seconded(room, asker, sitting.players, Line(f"agree.{key}", seat=seat), picture)
    ):
        sitting.play(Move(TABLE, "human" if seat in match.bots else "bot", (seat,)))
        yield Saving(room, hub(pictures.TICK))
        room.say(Line(f"story.{key}", seat=seat))
        yield Showing(room, frame, 2.0)


def _end(sitting: Sitting, asker: int) -> Script[None]:
    room = sitting.room
    if (yield from seconded(room, asker, sitting.players, Line("agree.end"), pictures.STOP)):
        sitting.play(Move(TABLE, "abandon"))
        yield Saving(room, hub(pictures.TICK))
        room.say(Line("story.abandoned"))
        yield Showing(room, hub(pictures.STOP), 2.0)


class _Paused(Stage):
    _over = False

    def touch(self, gesture: Gesture) -> bool:
        self._over = gesture.act in (Act.OK, Act.BACK)
        return True

    def advance(self) -> bool:
        return self._over

    def hub(self) -> HubFrame:
        return hub(NO_PICTURE, pictures.PAUSE, pictures.PRESS)

    def seat(self, seat: int) -> SeatFrame:
        title, text = words("menu.paused-title"), words("menu.paused")
        return SeatFrame(screen=picture_screen(title, pictures.PAUSE, text))


class _Lessons(Stage):
    """How to play, a page at a time on every screen. Anyone turns the pages."""

    def __init__(self, room: Room, game: str) -> None:
        super().__init__(room)
        lessons = sitting_for(game).lessons.items()
        self._pages = [(f"{game}.lesson.{key}", frame) for key, frame in lessons]
        self._turn_to(0)

    def touch(self, gesture: Gesture) -> bool:
        if gesture.act is Act.BACK:
            self._turn_to(len(self._pages))
        else:
            self._turn_to(max(self._page + (-1 if gesture.act is Act.LEFT else 1), 0))
        return True

    def advance(self) -> bool:
        return self._page == len(self._pages) or self.lasted(2 * PATIENCE)

    def hub(self) -> HubFrame:
        return self._pages[self._page][1]

    def seat(self, seat: int) -> SeatFrame:
        title = words("menu.lesson-title", page=self._page + 1, pages=len(self._pages))
        text = words(self._pages[self._page][0])
        return SeatFrame(screen=text_screen(title, text, words("menu.lesson-keys")))

    def _turn_to(self, page: int) -> None:
        self._page, self.since = page, self.room.watch.now
        if page < len(self._pages):
            self.room.mention(Line(self._pages[page][0]))
