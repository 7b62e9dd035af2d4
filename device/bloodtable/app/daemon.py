"""The daemon: the table, its drivers and its saver, joined up on real wires or virtual ones."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import SystemRandom

from bloodtable.app.config import Config
from bloodtable.app.saver import Saver
from bloodtable.app.settings import FILE_NAME, load_settings
from bloodtable.app.shelf import Shelf
from bloodtable.drivers.hardware import Hardware
from bloodtable.drivers.wires import Wires
from bloodtable.ports import Chance, Clock, Input, PartChange, Worker
from bloodtable.rules import Match
from bloodtable.table.room import Preferences, Room
from bloodtable.table.table import Table

log = logging.getLogger(__name__)


@dataclass
class Opening:
    """How the evening begins. Only demos and tests seed the dice."""

    saver: Saver
    preferences: Preferences = field(default_factory=Preferences)
    seated: Sequence[int] = ()
    first_match: Match | None = None
    dice: Chance = field(default_factory=SystemRandom)
    whim: Chance = field(default_factory=SystemRandom)

    @classmethod
    def from_state(cls, folder: Path) -> "Opening":
        shelf, settings = Shelf(folder / "games"), folder / FILE_NAME
        return cls(Saver(shelf.new_journal, shelf.unfinished(), settings), load_settings(settings))


class Daemon:
    def __init__(
        self,
        config: Config,
        wires: Wires,
        clock: Clock,
        opening: Opening,
        narrate: Callable[[str], None],
    ) -> None:
        self._clock = clock
        self.saver = opening.saver
        self.hardware = Hardware(config.kit, wires, clock, self._report)
        self.room = Room(
            seats=tuple(seat.number for seat in config.kit.seats),
            outputs=self.hardware,
            saves=self.saver,
            narrate=narrate,
            dice=opening.dice,
            whim=opening.whim,
            preferences=opening.preferences,
            names=config.names,
            margin=config.margin,
        )
        self.table = Table(self.room, opening.seated, opening.first_match)
        self.saver.changed = lambda: self.table.wake()
        self.workers: tuple[Worker, ...] = (*self.hardware.workers, self.table, self.saver)

    def close(self) -> None:
        """Call once the workers have stopped."""
        self.hardware.close()
        self.saver.step(self._clock.now())

    def _report(self, happened: Input) -> None:
        if isinstance(happened, PartChange) and happened.advice:
            log.log(logging.INFO if happened.working else logging.WARNING, "%s", happened.advice)
        self.table.report(happened)
