"""Bots: a seat's own view and a prompt in, a move out. Each game has a module with `choose`."""

from collections.abc import Callable
from importlib import import_module

from bloodtable.rules import Match, Move, Prompt

Draw = Callable[[int], int]  # a uniform whole number from 0 to just below the one given


def bot_move(match: Match, prompt: Prompt, draw: Draw) -> Move:
    """A bot's answer to a prompt that is not left to chance."""
    choose = import_module(f"{__name__}.{match.setup.game.name}").choose
    move: Move = choose(match.view(prompt.seat), match.setup, prompt, draw)
    return move
