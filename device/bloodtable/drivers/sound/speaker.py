"""The `Audience` that is heard. The table's calls only queue; this worker does the rest."""

import logging
import os
import sys
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from bloodtable.drivers.outlet import Outlet
from bloodtable.drivers.sound import cues
from bloodtable.drivers.sound.narrator import STALE, Narrator
from bloodtable.drivers.sound.voices import Voice
from bloodtable.ports import Clock, Worker
from bloodtable.scene import Cue, Scene, Timbre

if TYPE_CHECKING:
    from bloodtable.drivers.sound.mixer import Mixer

log = logging.getLogger(__name__)

CARDS = Path("/dev/snd")
_LISTEN = 0.05  # between looks at whether a line has ended
_CUE_LATE = 2.0
_CUT_AFTER = STALE - 1  # a line is cut short when it has kept the next waiting this long
_REHEARSE_EVERY = 0.5


def plugged_in(cards: Path) -> list[str]:
    driver = os.environ.get("SDL_AUDIODRIVER") or "alsa"  # ALSA needs a card; the others may not
    served = sys.platform != "linux" or driver != "alsa" or "PULSE_SERVER" in os.environ
    return ["server"] * served + sorted(path.name for path in cards.glob("pcmC*p"))


class Speaker(Worker):
    def __init__(
        self, clock: Clock, voices: Sequence[Voice], device: str | None = None, cards: Path = CARDS
    ) -> None:
        super().__init__()
        self.narrator = Narrator(voices, lambda: self.wake())
        self._clock = clock
        self._device = device
        self._outlet = Outlet("speaker", lambda: plugged_in(cards), self._open, self._shut)
        self._mixer: Mixer | None = None
        self._cues: deque[tuple[Cue, Timbre, float]] = deque(maxlen=8)
        self._volume = 1.0
        self._lesson = ""
        self._saying = ""
        self._timbre = Timbre()
        self._unrehearsed = list(Cue)
        self._deaf = False  # known to have no speaker, so speech would be made for nobody

    def show_scene(self, scene: Scene) -> None:
        self._lesson = scene.lesson

    def cue(self, cue: Cue, timbre: Timbre) -> None:
        self._cues.append((cue, timbre, self._clock.now()))
        self.wake()

    def speak(self, text: str) -> None:
        if self._volume and not self._deaf:
            self.narrator.ask(text, self._clock.now())

    def set_volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0.0), 1.0)
        self.wake()

    def step(self, now: float) -> float:
        self._outlet.tend(now)
        self._deaf = self._mixer is None
        if (mixer := self._mixer) is None:
            return self._outlet.next_look
        mixer.set_volume(self._volume)
        self._play_cues(mixer, now)
        self._narrate(mixer, now)
        if mixer.busy:
            return now + _LISTEN
        if self._unrehearsed:  # a cue is slow to make on a small Pi, so make it before it is due
            cues.render(self._unrehearsed.pop(0), self._timbre)
            return self._clock.now() + _REHEARSE_EVERY
        return self._outlet.next_look

    def close(self) -> None:
        self.narrator.close()
        self._outlet.close()

    def _play_cues(self, mixer: "Mixer", now: float) -> None:
        while self._cues:
            cue, timbre, at = self._cues.popleft()
            if timbre != self._timbre:
                self._timbre, self._unrehearsed = timbre, list(Cue)
            if now < at + _CUE_LATE:
                mixer.play(cues.render(cue, timbre))

    def _narrate(self, mixer: "Mixer", now: float) -> None:
        if mixer.speaking:
            teaching = self._lesson and self._lesson in self._saying
            if self._saying and not teaching and now > self.narrator.waiting_since() + _CUT_AFTER:
                self._saying = ""
                mixer.hush()
        elif speech := self.narrator.take(now):
            self._saying = speech.text
            try:
                mixer.say(speech.wav)
            except ValueError as error:
                log.warning("The narrator's voice made no sense: %s", error)

    def _open(self) -> None:
        from bloodtable.drivers.sound.mixer import Mixer  # pygame is slow to import

        self._mixer = Mixer(self._device)

    def _shut(self) -> None:
        if self._mixer:
            self._mixer.close()
        self._mixer = None
