"""The `bloodtable` command with mocked pins. It leaves a Pi's own header, and its lock, alone."""

from pathlib import Path

from bloodtable.app import possession
from bloodtable.app.cli import main
from bloodtable.drivers import wires
from bloodtable.virtual.pins import WiredFactory

wires.DEVICES = Path.cwd()
vars(possession)["open_pins"] = lambda _: WiredFactory()
main()
