"""A bot for The Blooderhood. It plays both roles alike, so watching it gives nothing away."""

from bloodtable.bots import Draw
from bloodtable.rules import Move, Prompt, Setup
from bloodtable.rules.blooderhood.board import Board, View


def choose(view: View, setup: Setup, prompt: Prompt, draw: Draw) -> Move:
    board = view.board
    risky = setup.rule("vampire-win") == "sire"  # joining the Vampire then loses the game
    if prompt.kind == "way":
        return Move(view.seat, _way(board, draw))
    if prompt.kind == "verdict":
        return Move(view.seat, "pact" if _wants_pact(board, risky, draw) else "knockout")
    # A refusal is a knock-out, and a last knock-out is a lost game.
    wary = risky and not _last_rivals(board) and draw(3) == 0
    return Move(view.seat, "refuse" if wary else "accept")


def _way(board: Board, draw: Draw) -> str:
    """Go for the longer chain: one fight then settles more seats."""
    left, right = (len(board.chain_of(board.would_accuse(way))) for way in ("left", "right"))
    if left == right:
        return ("left", "right")[draw(2)]
    return "left" if left > right else "right"


def _wants_pact(board: Board, risky: bool, draw: Draw) -> bool:
    if _last_rivals(board):
        # A pact ends the game for certain, where a chain's second chance might not.
        return not risky and len(board.chain_of(board.accused)) > 1
    # A pact passes the turn, which wastes every knock-out made so far.
    return not board.down and draw(3 if risky else 2) == 0


def _last_rivals(board: Board) -> bool:
    return board.standing == board.chain_of(board.accuser) | board.chain_of(board.accused)
