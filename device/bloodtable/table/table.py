"""The table's worker: takes inputs, moves the evening on, and sends out the frames that changed.

An interruption (the table menu, a notice) has the table to itself, and the evening waits.
"""

from collections import deque
from collections.abc import Sequence

from bloodtable.ports import (
    DARK_SEAT,
    HubFrame,
    Input,
    LightReadings,
    Part,
    PartChange,
    Press,
    Release,
    SeatFrame,
    Worker,
)
from bloodtable.rules import TABLE, Match, Move
from bloodtable.story import Line
from bloodtable.table import pictures, trouble
from bloodtable.table.evening import Evening
from bloodtable.table.gestures import Act, Gesture
from bloodtable.table.room import Room, words
from bloodtable.table.screens import picture_screen, text_screen
from bloodtable.table.stage import Performance, Script, Stage, hub
from bloodtable.table.table_menu import table_menu

_NUDGE_SHOWS = 1.5
_NUDGE_ALOUD_EVERY = 10.0
_SECRET_LINGERS = 3.0  # a part that fails this soon after a secret may still be showing it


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
        self._hub: HubFrame | None = None
        self._seats: dict[int, SeatFrame] = {}
        self._secret_at: dict[int, float] = {}
        self._nudged_aloud_at = -_NUDGE_ALOUD_EVERY

    def report(self, happened: Input) -> None:
        """Safe to call from any thread."""
        self._inbox.append(happened)
        self.wake()

    def step(self, now: float) -> float:
        self.room.watch.start_step(now)
        if not self._performances:
            self._performances.append(Performance(self.evening.script()))
        self._advance()
        while self._inbox:
            self._take(self._inbox.popleft())
            self._advance()
        for gesture in self.room.gestures.held():
            self._touch(gesture)
            self._advance()
        self._show()
        return self.room.watch.next_due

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
            sitting = self.evening.sitting
            abandoned = sitting and sitting.match.moves[-1:] == [Move(TABLE, "abandon")]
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
            case Press():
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
        elif stage.touch(gesture):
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
            self.room.mention(Line("screen.whose-move", seats=self._stage.awaited()))

    def _note(self, change: PartChange) -> None:
        room, line = self.room, trouble.change_line(change)
        (room.broken.discard if change.working else room.broken.add)((change.part, change.seat))
        room.mention(line)
        if change.working:
            return
        if change.part is Part.BUTTONS and change.seat:
            room.gestures.forget(change.seat)
            self._interrupt(trouble.notice(room, line, trouble.broken_seat(change.seat)))
        elif change.part in (Part.SCREEN, Part.LIGHTS, Part.MUX):
            for seat, lit_at in self._secret_at.items():
                if change.seat in (seat, None) and room.watch.now < lit_at + _SECRET_LINGERS:
                    room.mention(cover := Line("trouble.cover", seat=seat))
                    frame = hub(pictures.COVER, pictures.number(seat))
                    self._interrupt(trouble.notice(room, cover, frame))

    def _show(self) -> None:
        stage, players = self._stage, self.players
        stuck = [s for s in stage.awaited() if s in players and not self.room.in_service(s)]
        # The other awaited seats go first; only then is the game waiting for a stuck one.
        stuck = stuck if len(stuck) == len(stage.awaited()) else []
        frame = trouble.broken_seat(stuck[0]) if stuck else stage.hub()
        if frame != self._hub:
            self._hub = frame
            self.room.outputs.show_hub(frame)
        for seat in self.room.seats:
            self._show_seat(seat, DARK_SEAT if stage.dark else self._seat_frame(seat, stuck))

    def _show_seat(self, seat: int, frame: SeatFrame) -> None:
        before = self._seats.get(seat)
        if frame.screen.secret or (before and before.screen.secret):
            self._secret_at[seat] = self.room.watch.now
        if frame != before:
            self._seats[seat] = frame
            self.room.outputs.show_seat(seat, frame)

    def _seat_frame(self, seat: int, stuck: list[int]) -> SeatFrame:
        room, stage, sitting = self.room, self._stage, self.evening.sitting
        title, frame = words("screen.seat", seat=seat), stage.seat(seat)
        if stuck:
            frame = trouble.trouble_frame(Line("trouble.stuck-awaited", seat=stuck[0]))
        elif room.is_nudged(seat) and stage.awaited() and seat not in stage.awaited():
            text = words("screen.whose-move", seats=stage.awaited())
            frame = SeatFrame(screen=text_screen(title, text))
        if sitting and seat in sitting.players:
            return sitting.dress(seat, frame)
        if sitting and not (room.is_nudged(seat) or len(self._performances) > 1):
            bot = SeatFrame(screen=picture_screen(words("screen.bot"), pictures.BOT, ""))
            return bot if seat in sitting.match.bots else DARK_SEAT
        return frame or SeatFrame(screen=text_screen(title, room.caption))
