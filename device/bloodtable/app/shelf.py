"""Where games are kept: numbered files, as a Pi has no clock to name them by."""

import logging
import os
import re
from contextlib import suppress
from pathlib import Path

from bloodtable.records import RecordError
from bloodtable.records.journal import Journal, Recovered, make_folder, recover

log = logging.getLogger(__name__)

SERVICE_STATE = Path("/var/lib/bloodtable")
STATE_VARIABLE = "BLOODTABLE_STATE"
KEEP = 500  # games on a shelf
_NUMBERED = re.compile(r"([0-9]+)-.*\.game")


def state_dir() -> Path:
    if chosen := os.environ.get(STATE_VARIABLE):
        return Path(chosen)
    from platformdirs import user_state_path

    return user_state_path("bloodtable")


def service_keeps_the_state() -> bool:
    """Whether the table here is the installed service, and this command was not run as it."""
    return SERVICE_STATE.exists() and not os.environ.get(STATE_VARIABLE)


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def games(self) -> dict[int, Path]:
        """By number, oldest first."""
        try:
            named = [(_NUMBERED.fullmatch(path.name), path) for path in self.folder.iterdir()]
        except OSError:
            return {}
        return dict(sorted((int(found[1]), path) for found, path in named if found))

    def new_journal(self, game: str) -> Journal:
        """Makes room for it, by removing the oldest."""
        make_folder(self.folder)
        games = self.games()
        for path in list(games.values())[: 1 - KEEP]:
            with suppress(OSError):
                path.unlink()
        return Journal(self.folder / f"{max(games, default=0) + 1:04}-{game}.game")

    def unfinished(self) -> tuple[Path, Recovered] | None:
        """The latest game, if it did not end. A fault's cause may quote the deal: never log it."""
        if not (games := self.games()):
            return None
        if not _is_file(path := games[max(games)]):
            return None
        try:
            recovered = recover(path)
        except RecordError as error:
            log.warning("%s cannot be read at line %d. It is left as it is.", path, error.line)
            return None
        if recovered.damage:
            log.warning("%s is damaged at line %d.", path, recovered.damage.line)
        return None if recovered.match.over else (path, recovered)


def _is_file(path: Path) -> bool:
    """Opening anything else, such as a pipe, might wait for ever."""
    try:
        return path.is_file()
    except OSError:
        return False
