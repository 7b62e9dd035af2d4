"""OpenSpiel's Python Kuhn poker. Given CPU seconds, it answers random moves a second."""

import sys
from random import Random
from time import process_time

import open_spiel.python.games.kuhn_poker  # noqa: F401  (registers the game)
import pyspiel
from answering import answer

game, luck = pyspiel.load_game("python_kuhn_poker"), Random(1)


def play():
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            action, _ = luck.choice(state.chance_outcomes())  # every card is as likely
        else:
            action = luck.choice(state.legal_actions())
        state.apply_action(action)
        moves += 1
    return moves


answer("ready")
for request in sys.stdin:
    moves, began = 0, process_time()
    while (spent := process_time() - began) < float(request):
        moves += sum(play() for _ in range(20))
    answer(moves / spent)
