"""The table's worker: takes inputs, moves the evening on, and sends out the frames that changed.

An interruption (the table menu, a notice) has the table to itself, and the evening waits.
"""

from collections import deque
from collections.abc import Sequence

from bloodtable.ports import (
    Input,
    LightReadings,
    Part,
    PartChange,
    Press,
    Release,
    Worker,
)
from bloodtable.rules import TABLE, Match, Move
from bloodtable.story import Line
from bloodtable.table import pictures, trouble
from bloodtable.table.display import Display
from bloodtable.table.evening import Evening
from bloodtable.table.gestures import Act, Gesture
from bloodtable.table.room import Room
from bloodtable.table.stage import Performance, Script, Stage, hub
from bloodtable.table.table_menu import table_menu

_NUDGE_SHOWS = 1.5
_NUDGE_ALOUD_EVERY = 10.0


class Table(Worker):
    def __init__(
        self, room: Room, seated: Sequence[int] = (), first_match: Match | None = None
    ) -> None:
        super().__init__()
        self.room = room
        self.evening = Evening(room, seated, first_match)
        self._inbox: deque[Input] = deque()
        self._performances: list[Performance] = []  # the evening, then its interruptions
        self._asking_to_play_unsaved: Performance | None = None
        self._seat_notice: Performance | None = None
        self._display = Display(room)
        self._all_due = 0.0  # until then, only the matrices can change by themselves
        self._disk: object = None
        self._last_pressed = 0
        self._nudged_aloud_at = -_NUDGE_ALOUD_EVERY

    def report(self, happened: Input) -> None:
        """Safe to call from any thread."""
        self._inbox.append(happened)
        self.wake()

    def step(self, now: float) -> float:
        room = self.room
        room.watch.start_step(now)
        if not self._performances:
            room.stirred_at = now
            self._performances.append(Performance(self.evening.script()))
        if self._inbox or room.watch.passed(self._all_due) or self._disk != self._disk_state():
            room.watch.start_step(now)
            self._step_all()
            self._all_due = room.watch.next_due
        self._display.show_hub(self._stage)
        return room.watch.next_due

    def _disk_state(self) -> object:
        return self.room.saves.saved, self.room.saves.failure, len(self.evening.moves)

    def _step_all(self) -> None:
        self._disk = self._disk_state()
        self._advance()
        while self._inbox:
            self._take(self._inbox.popleft())
            self._advance()
        for gesture in self.room.gestures.held():
            self._touch(gesture)
            self._advance()
        interrupted = len(self._performances) > 1
        self._display.show(self._stage, self.evening.sitting, interrupted, self._last_pressed)

    @property
    def players(self) -> list[int]:
        """The seats that people are playing in the game under way."""
        return sitting.players if (sitting := self.evening.sitting) else []

    @property
    def _stage(self) -> Stage:
        stage = self._performances[-1].stage
        assert stage is not None, "an evening never ends"
        return stage

    def _advance(self) -> None:
        self._mind_the_disk()
        self._performances[-1].advance()
        while self._performances[-1].stage is None:
            self._performances.pop()
            abandoned = self.evening.moves[-1:] == [Move(TABLE, "abandon")]
            if abandoned and len(self._performances) == 1:
                self._performances = [Performance(self.evening.after_abandoning())]
            elif self._performances[-1].stage:
                self._stage.begin()
            self._performances[-1].advance()

    def _interrupt(self, script: Script[None]) -> Performance:
        self._performances.append(performance := Performance(script))
        return performance

    def _mind_the_disk(self) -> None:
        room, sitting = self.room, self.evening.sitting
        if room.saves.failure is None:
            room.playing_unsaved = False
        elif sitting and not room.saved and self._asking_to_play_unsaved not in self._performances:
            script = trouble.cannot_save(room, sitting.players)
            self._asking_to_play_unsaved = self._interrupt(script)

    def _take(self, happened: Input) -> None:
        match happened:
            case Press() if self._display.asleep:  # it only wakes the table: nobody can see yet
                self.room.stirred_at = self.room.watch.now
            case Press():
                self.room.stirred_at, self._last_pressed = self.room.watch.now, happened.seat
                self._touch(self.room.gestures.press(happened))
            case Release():
                self._touch(self.room.gestures.release(happened))
            case LightReadings(lux):
                self.room.readings = lux
            case PartChange():
                self._note(happened)

    def _touch(self, gesture: Gesture | None) -> None:
        if gesture is None:
            return
        stage, sitting = self._stage, self.evening.sitting
        at_the_table = sitting is None or gesture.seat in sitting.match.setup.seats
        if gesture.act is Act.MENU:
            if at_the_table and len(self._performances) == 1:
                self._interrupt(table_menu(self.room, gesture.seat, sitting))
        elif gesture.at < stage.since:
            return  # pressed before this stage appeared, so it is no answer to it
        elif (at_the_table or len(self._performances) > 1) and stage.touch(gesture):
            self.room.nudged.clear()
            if gesture.act is Act.BACK:  # it went back a step, so it does not go on to the menu
                self.room.gestures.forget(gesture.seat)
        elif gesture.act is not Act.BACK and stage.awaited():
            self._nudge(gesture.seat)

    def _nudge(self, seat: int) -> None:
        now = self.room.watch.now
        self.room.nudged[seat] = now + _NUDGE_SHOWS
        if now >= self._nudged_aloud_at + _NUDGE_ALOUD_EVERY:
            self._nudged_aloud_at = now
            self.room.call(Line("screen.whose-move", seats=self._stage.awaited()))

    def _note(self, change: PartChange) -> None:
        room, line = self.room, trouble.change_line(change)
        (room.broken.discard if change.working else room.broken.add)((change.part, change.seat))
        room.mention(line)
        if change.working:
            return
        if change.part is Part.BUTTONS and change.seat:
            room.gestures.forget(change.seat)
            if self._seat_notice not in self._performances:  # a lost adapter takes 16 seats at once
                notice = trouble.notice(room, line, trouble.broken_seat(change.seat))
                self._seat_notice = self._interrupt(notice)
        if change.seat is None and self.evening.sitting:
            self._interrupt(trouble.hub_part_lost(room, self.players, change.part))
        if change.part in (Part.SCREEN, Part.LIGHTS, Part.MUX):
            for seat in self._display.lately_secret():
                if change.seat in (seat, None):
                    room.mention(cover := Line("trouble.cover", seat=seat))
                    frame = hub(pictures.COVER, pictures.number(seat))
                    self._interrupt(trouble.notice(room, cover, frame))
