"""What the players are told, and asked, when a part or the disk fails."""

from collections.abc import Collection

from bloodtable.ports import HubFrame, Part, PartChange, SeatFrame
from bloodtable.story import Line
from bloodtable.table import pictures
from bloodtable.table.questions import Question, seconded
from bloodtable.table.room import Room, plain, words
from bloodtable.table.screens import text_screen
from bloodtable.table.stage import Script, Showing, hub


def change_line(change: PartChange) -> Line:
    if change.part is Part.BUTTONS and change.seat and not change.working:
        return Line("trouble.stuck", seat=change.seat)
    key = f"trouble.{'seat' if change.seat else 'hub'}-{'back' if change.working else 'lost'}"
    return Line(key, seat=change.seat, part=Line(f"trouble.part.{change.part.name.lower()}"))


def broken_seat(seat: int) -> HubFrame:
    return hub(pictures.BROKEN, pictures.number(seat))


def trouble_frame(line: Line) -> SeatFrame:
    return SeatFrame(screen=text_screen(words("trouble.title"), plain(line)))


def notice(room: Room, line: Line, frame: HubFrame) -> Script[None]:
    yield Showing(room, frame, 3.0, dict.fromkeys(room.seats, trouble_frame(line)))


def cannot_save(room: Room, players: Collection[int]) -> Script[None]:
    """Holds the game until the disk works again, or two players agree to do without it."""

    def mended() -> bool:
        return room.saves.failure is None

    def present() -> list[int]:
        return [seat for seat in players or room.seats if room.in_service(seat)]

    while not mended() and not room.playing_unsaved:
        line = Line("agree.unsaved", cause=room.saves.failure)
        yield (first := Question(room, present, "agree", line, pictures.DISK, mended))
        if first.yes and all(seat == first.chooser for seat in players):
            room.playing_unsaved = True
        elif first.yes:
            agreed = seconded(room, first.chooser, players, line, pictures.DISK, mended)
            room.playing_unsaved = yield from agreed
    if mended():
        room.mention(Line("trouble.saving-again"))
