"""`bloodtable play`: the daemon on the virtual kit, with people at the keys."""

import logging
from collections import deque

from bloodtable.app.config import Config
from bloodtable.app.daemon import Daemon, Opening
from bloodtable.app.shelf import state_dir
from bloodtable.app.threads import RealClock, running
from bloodtable.kit import REFERENCE_SEATS, Kit
from bloodtable.rules import Game, Match, Setup
from bloodtable.virtual.fingers import Fingers
from bloodtable.virtual.kit import VirtualKit
from bloodtable.virtual.terminal import TerminalTable


class _IntoStory(logging.Handler):
    """Anything printed would scribble on the picture."""

    def __init__(self, story: deque[str]) -> None:
        super().__init__(logging.WARNING)
        self._story = story

    def emit(self, record: logging.LogRecord) -> None:
        self._story.append(record.getMessage())


def play(game: Game | None, seats: int, bots: int) -> None:
    """With no `game`, the lobby opens on the one played last."""
    story: deque[str] = deque(maxlen=100)
    logging.basicConfig(handlers=[_IntoStory(story)], force=True)
    config, clock = Config(Kit(REFERENCE_SEATS[:seats])), RealClock()
    kit = VirtualKit(config.kit, clock)
    for seat in range(1, seats + 1):  # a lamp by seat 1, so that a newcomer gets the first turn
        kit.set_lux(seat, 400 / (1 + min(seat - 1, seats + 1 - seat)))
    daemon = Daemon(config, kit.wires, clock, _opening(game, seats, bots), story.append)
    fingers = Fingers(kit)
    terminal = TerminalTable(kit, fingers, daemon.room.seats, story, lambda: daemon.table.players)
    try:
        with running((*daemon.workers, fingers)) as stopping:
            terminal.run(stopping)
    finally:
        daemon.close()
    if daemon.saver.path and daemon.saver.saved:
        print(f"The game is saved in {daemon.saver.path}")


def _opening(game: Game | None, seats: int, bots: int) -> Opening:
    opening = Opening.from_state(state_dir() / "virtual")
    opening.seated = range(1, seats - bots + 1)
    opening.preferences.bots = bots
    if game:
        opening.preferences.game = game.name
    if game and bots == seats:  # nobody is there to work the lobby
        everyone = tuple(range(1, seats + 1))
        opening.first_match = Match(Setup(game, everyone, bots=frozenset(everyone)))
    return opening
