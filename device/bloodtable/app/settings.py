"""`settings.json`: what the table remembers between evenings, calibration included."""

import json
import logging
import os
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from bloodtable.records.journal import make_folder, sync_folder
from bloodtable.records.text import decode
from bloodtable.rules import GAMES
from bloodtable.table.light import GAIN_RANGE
from bloodtable.table.room import PACES, Preferences

log = logging.getLogger(__name__)

VERSION = 1
FILE_NAME = "settings.json"


def format_settings(preferences: Preferences) -> str:
    return json.dumps({"version": VERSION, **asdict(preferences)}, indent=2) + "\n"


def load_settings(path: Path) -> Preferences:
    """A file that cannot be used is set aside, and never stops the table from starting."""
    try:
        return _preferences(json.loads(decode(path.read_bytes())))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        log.warning("%s cannot be used (%s), so the table starts with its defaults.", path, error)
        with suppress(OSError):
            log.warning("It is kept as %s.", set_aside(path))
    return Preferences()


def _preferences(stored: dict[str, Any]) -> Preferences:
    if (version := stored.pop("version")) != VERSION:
        raise ValueError(f"it is format version {version}, and this Bloodtable reads {VERSION}")
    loaded = Preferences(**stored)
    loaded.gains = {int(seat): float(gain) for seat, gain in loaded.gains.items()}
    for game, rules in loaded.rules.items():
        for name, value in rules.items():
            GAMES[game].house_rule(name).check(value)
    if loaded.game not in GAMES or loaded.pace not in PACES or not isinstance(loaded.bots, int):
        raise ValueError("its game, pace or bots is not one that the table offers")
    if not all(GAIN_RANGE[0] <= gain <= GAIN_RANGE[1] for gain in loaded.gains.values()):
        raise ValueError("a sensor's gain is out of range")
    return loaded


def replace_file(path: Path, text: str) -> None:
    """After a power cut the file is the old one or the new one, whole."""
    make_folder(path.parent)
    draft = path.with_name(f".{path.name}.new")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def set_aside(path: Path) -> Path:
    """Rename `a.game` to the first free one of `a.1.game`, `a.2.game` and so on."""
    names = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
