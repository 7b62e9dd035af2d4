"""Options that several commands share, and their checks."""

import math

import click

from bloodtable.kit import REFERENCE_SEATS
from bloodtable.rules import GAMES, TABLE, Game

DEFAULT_GAME = next(iter(GAMES.values()))
USUAL_SEATS = 5

game_option = click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    callback=lambda context, option, name: GAMES.get(name),
    help="The game to play.",
)
seats_option = click.option(
    "--seats", type=int, metavar="N", help=f"Seats at the table.  [default: {USUAL_SEATS}]"
)


def check_seats(game: Game, seats: int) -> int:
    if not game.min_seats <= seats <= len(REFERENCE_SEATS):
        raise click.BadParameter(
            f"{game.title} needs at least {game.min_seats} seats, and the kit has "
            f"{len(REFERENCE_SEATS)}. Choose a number between them, not {seats}.",
            param_hint="--seats",
        )
    return seats


def read_lux(context: click.Context, option: click.Parameter, text: str | None) -> list[float]:
    if text is None:
        return []
    try:
        lux = [float(word) for word in text.replace(",", " ").split()]
    except ValueError:
        lux = []
    if not lux or not all(0 <= value < math.inf for value in lux):
        raise click.BadParameter("give a number, 0 or more, for each seat, as in 12,40,300,8,90.")
    return lux


def read_seat(context: click.Context, option: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    word = text.strip().lower()
    if word == "table":
        return TABLE
    if not (word.isdecimal() and len(word) < 25 and int(word) >= 1):
        raise click.BadParameter("give a seat's number, or 'table'.")
    return int(word)
