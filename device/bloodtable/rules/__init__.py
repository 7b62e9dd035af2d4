"""The headless rules core: a `Match` takes moves and tells events, with no I/O, clock or dice."""

from bloodtable.rules.events import Event
from bloodtable.rules.game import Game, Setup, SetupError
from bloodtable.rules.games import GAMES
from bloodtable.rules.match import Match
from bloodtable.rules.moves import TABLE, IllegalMoveError, Move, Prompt

__all__ = [
    "GAMES",
    "TABLE",
    "Event",
    "Game",
    "IllegalMoveError",
    "Match",
    "Move",
    "Prompt",
    "Setup",
    "SetupError",
]
