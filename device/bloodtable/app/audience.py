"""Gives a table its public screen and its speaker. pygame is imported once one is plugged in."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bloodtable.ports import Clock, Worker
from bloodtable.scene import Audience


@contextmanager
def attending(
    audiences: list[Audience],
    clock: Clock,
    *,
    screen: bool = True,
    sound: bool = True,
    audio_device: str | None = None,
    piper_voice: Path | None = None,
) -> Iterator[list[Worker]]:
    """Adds to `audiences`, and yields the workers to run. Stop them before leaving."""
    workers: list[Worker] = []
    with ExitStack() as closing:
        if screen:
            from bloodtable.drivers.screen.monitor import Monitor

            closing.callback((monitor := Monitor()).close)
            audiences.append(monitor.audience)
            workers.append(monitor)
        if sound:
            from bloodtable.drivers.sound.speaker import Speaker
            from bloodtable.drivers.sound.voices import Espeak, Piper, Voice

            voices: list[Voice] = [Piper(piper_voice), Espeak()] if piper_voice else [Espeak()]
            closing.callback((speaker := Speaker(clock, voices, audio_device)).close)
            audiences.append(speaker)
            workers += [speaker, speaker.narrator]
        yield workers
