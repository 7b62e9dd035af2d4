"""A bot for Bloodfeud. It trades, aids, opposes and minds the Hunt, from its own view alone."""

from bloodtable.bots import Draw
from bloodtable.rules import Move, Prompt, Setup
from bloodtable.rules.bloodfeud.board import Board, View
from bloodtable.rules.bloodfeud.orders import BLOOD, BONUS, CLOUT, CONFLICT, FEED, UNDERMINE, Order

_HUNGRY = 3  # with this much Blood, one lost fight and one missed meal are fatal
_ENOUGH_CLOUT = 8


def choose(view: View, setup: Setup, prompt: Prompt, draw: Draw) -> Move:
    if prompt.kind == "split":
        return prompt.move(min(len(prompt.options) // 2 + draw(3), len(prompt.options) - 1))
    if prompt.kind == "order":
        return _order(view, int(setup.rule("hunt-limit") or 0), draw).move(view.seat)
    if prompt.kind == "oppose":
        success, fatal = view.board.odds(view.seat)
        return prompt.move(len(prompt.options) - 1 if success >= 5 and not fatal else 0)
    return prompt.move(0)


def propose(view: View, setup: Setup, draw: Draw) -> Move | None:
    """A swap to offer, or a gift to make, at dusk."""
    board, me = view.board, view.board.players[view.seat]
    others = [seat for seat in board.living if seat != view.seat]
    richest = max(others, key=lambda seat: board.players[seat].blood)
    if me.blood <= _HUNGRY and me.clout > 4 and board.players[richest].blood > _HUNGRY + 1:
        return Move(view.seat, "swap", (2, CLOUT, "for", 1, BLOOD, "with", richest))
    return None


def accepts(view: View, setup: Setup, swap: Move) -> bool:
    """Whether to take up another seat's offer."""
    gets, _, _, gives, mine = swap.args[:5]
    left = view.board.players[view.seat].holds(str(mine)) - int(gives)
    return int(gets) >= int(gives) and left > _HUNGRY


def _order(view: View, limit: int, draw: Draw) -> Order:
    board, seat = view.board, view.seat
    success, fatal = board.odds(seat)
    others = [other for other in board.living if other != seat]
    weakest = min(others, key=lambda other: board.players[other].blood)
    if board.players[seat].blood <= _HUNGRY or fatal or (board.hunt < limit // 2 and draw(2)):
        return Order(FEED, None, _traits(board, seat, others[draw(len(others))])[1:])
    action = CONFLICT if board.hunt < limit - 3 and success >= 5 else UNDERMINE
    return Order(action, weakest, _traits(board, seat, seat))


def _traits(board: Board, seat: int, roller: int) -> tuple[tuple[str, int], ...]:
    return tuple((trait, roller) for trait in board.ready_traits(seat) if trait in BONUS)
