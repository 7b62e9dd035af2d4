"""The `bloodtable` command. Each subcommand imports what it needs, so that all start quickly."""

import io
import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from bloodtable.app import options
from bloodtable.rules import Game

if TYPE_CHECKING:
    from bloodtable.app.config import Config


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bloodtable")
@click.pass_context
def main(context: click.Context) -> None:
    """A referee for vampire party games. With no command, play at the virtual table."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    if context.invoked_subcommand is None:
        context.invoke(play)


@main.command()
@click.option("--config", "path", type=Path, metavar="FILE", help="How this kit is wired.")
def run(path: Path | None) -> None:
    """Run the table on a Raspberry Pi with the kit."""
    from bloodtable.app import service
    from bloodtable.drivers.wires import NoGpioError

    try:
        service.run(_config(path))
    except NoGpioError as error:
        _fail(error)


@main.command()
@options.game_option
@options.seats_option
@click.option("--bots", type=int, metavar="N", help="Seats for bots.  [default: all but yours]")
@click.pass_context
def play(context: click.Context, game: Game | None, seats: int | None, bots: int | None) -> None:
    """Play at the virtual table, in the terminal."""
    usual = max(options.USUAL_SEATS, (bots or 0) + 1)
    seats = options.check_seats(game or options.DEFAULT_GAME, usual if seats is None else seats)
    bots = seats - 1 if bots is None else bots
    if not 0 <= bots <= seats:
        raise click.BadParameter(f"choose 0 to {seats}, or add --seats.", param_hint="--bots")
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        click.echo("There is no terminal to play in, so bots will play a demo.", err=True)
        context.invoke(demo, game=game, seats=seats, fast=True)
        return
    from bloodtable.app.play import play as play_in_terminal

    play_in_terminal(game or (options.DEFAULT_GAME if bots == seats else None), seats, bots)


@main.command()
@options.game_option
@options.seats_option
@click.option("--seed", metavar="S", help="The same seed plays the same game.")
@click.option("--lux", metavar="12,40,...", callback=options.read_lux, help="Each seat's light.")
@click.option("--record", type=Path, metavar="FILE", help="Save here; resume an unfinished game.")
@click.option("--fast", is_flag=True, help="Skip the waiting, on a simulated clock.")
def demo(
    game: Game | None,
    seats: int | None,
    seed: str | None,
    lux: list[float] | None,
    record: Path | None,
    fast: bool,
) -> None:
    """Watch bots play one game by pressing the virtual kit's buttons."""
    from bloodtable.app.demo import Demo, DemoError, run_demo

    game, lux = game or options.DEFAULT_GAME, lux or []
    if seats is None:
        seats = len(lux) if len(lux) >= game.min_seats else options.USUAL_SEATS
    options.check_seats(game, seats)
    if lux and len(lux) != seats:
        cause = f"give one value for each of the {seats} seats, not {len(lux)}."
        raise click.BadParameter(cause, param_hint="--lux")
    try:
        run_demo(Demo(game, seats, seed, lux, record, fast), click.echo, _remark)
    except DemoError as error:
        _fail(error)


@main.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="One summary line a file, secrets included.")
@click.option(
    "--as",
    "seat",
    metavar="SEAT|table",
    callback=options.read_seat,
    help="Tell only what that seat, or everyone, knew.",
)
def replay(files: tuple[str, ...], as_json: bool, seat: int | None) -> None:
    """Tell recorded games as stories."""
    from bloodtable.app.replay import replay as replay_files

    if as_json and seat is not None:
        raise click.UsageError("--json shows every secret, so it does not go with --as. Drop one.")
    if not replay_files(files, as_json, seat):
        sys.exit(1)


@main.group()
def config() -> None:
    """Work with the configuration file."""


@config.command()
@click.argument("path", metavar="FILE", type=Path)
def check(path: Path) -> None:
    """Check a configuration file, and say what it describes."""
    from bloodtable.app.config import describe

    click.echo(f"{path} is good.\n{describe(_config(path))}")


def _config(path: Path | None) -> "Config":
    from bloodtable.app.config import DEFAULT_PATH, Config, ConfigError, load_config

    try:
        return load_config(path or DEFAULT_PATH) if path or DEFAULT_PATH.exists() else Config()
    except ConfigError as error:
        _fail(error)


def _remark(text: str) -> None:
    click.echo(text, err=True)


def _fail(error: Exception) -> NoReturn:
    from bloodtable.story import printable

    _remark("\n".join(map(printable, str(error).split("\n"))))
    sys.exit(1)
