"""`settings.json`: what the table remembers between evenings, calibration included."""

import json
import logging
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from bloodtable.records.text import decode
from bloodtable.table.preferences import Preferences

log = logging.getLogger(__name__)

VERSION = 1
FILE_NAME = "settings.json"
_NONSENSE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


def format_settings(preferences: Preferences) -> str:
    return json.dumps({"version": VERSION, **asdict(preferences)}, indent=2) + "\n"


def load_settings(path: Path) -> Preferences:
    """A file that cannot be used is set aside, and never stops the table from starting."""
    try:
        return _preferences(json.loads(decode(path.read_bytes()).removeprefix("\ufeff")))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except (OSError, *_NONSENSE) as error:
        log.warning("%s cannot be used (%s), so the table starts with its defaults.", path, error)
        with suppress(OSError):
            log.warning("It is kept as %s.", set_aside(path))
    return Preferences()


def _preferences(stored: dict[str, Any]) -> Preferences:
    if (version := stored.pop("version")) != VERSION:
        raise ValueError(f"it is format version {version}, and this Bloodtable reads {VERSION}")
    loaded = Preferences(**stored)
    loaded.gains = {int(seat): float(gain) for seat, gain in loaded.gains.items()}
    loaded.check()
    return loaded


def set_aside(path: Path) -> Path:
    """Rename `a.game` to the first free one of `a.1.game`, `a.2.game` and so on."""
    names = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
