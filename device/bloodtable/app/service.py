"""`bloodtable run`: the daemon on the real kit."""

import logging

from bloodtable.app.config import Config
from bloodtable.app.daemon import Daemon, Opening
from bloodtable.app.shelf import state_dir
from bloodtable.app.threads import RealClock, running
from bloodtable.drivers.wires import open_wires

log = logging.getLogger(__name__)


def run(config: Config) -> None:
    """Serve the table until a signal says to stop. Raises `NoGpioError`."""
    wires, folder = open_wires(config.kit), state_dir()
    daemon = Daemon(config, wires, RealClock(), Opening.from_state(folder), _log_story)
    log.info("The table has %d seats, and keeps its games in %s.", len(config.kit.seats), folder)
    if not daemon.room.preferences.gains:
        log.info("The light sensors are not calibrated: hold ◀ at an empty seat for the menu.")
    try:
        with running(daemon.workers) as stopping:
            stopping.wait()
    finally:
        daemon.close()


def _log_story(text: str) -> None:
    log.info("%s", text)
