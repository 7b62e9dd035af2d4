"""A record as a save file: appended to and synced, and read back after a power cut."""

import os
from dataclasses import dataclass
from pathlib import Path

from bloodtable.records.reader import replay_lines
from bloodtable.records.text import RecordError, decode, read_bytes, split_lines, wide_encoding
from bloodtable.rules import Match

_OWNER_ONLY = 0o600


class Journal:
    """Appends to one file. After a failure, append the same text again: nothing is doubled."""

    def __init__(self, path: Path, size: int | None = None) -> None:
        """`size` is how much of an existing file is good. With None, the file must be new."""
        self.path = path
        self._size = size
        self._folder_synced = False

    def append(self, text: str) -> None:
        create = os.O_CREAT | os.O_EXCL if self._size is None else 0
        with os.fdopen(os.open(self.path, os.O_WRONLY | create, _OWNER_ONLY), "wb") as file:
            self._size = self._size or 0
            if not self._folder_synced and os.fstat(file.fileno()).st_uid == os.geteuid():
                os.fchmod(file.fileno(), _OWNER_ONLY)
            file.truncate(self._size)
            file.seek(self._size)
            written = file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if not self._folder_synced:
            sync_folder(self.path.parent)
            self._folder_synced = True
        self._size += written


@dataclass(frozen=True)
class Recovered:
    match: Match
    size: int | None  # the bytes to keep and append to; None if play must go on in a copy
    damage: RecordError | None = None


def recover(path: Path) -> Recovered:
    """The game as far as its last good move. Raises `RecordError` if even the header is bad."""
    data = read_bytes(path)
    if wide_encoding(data):  # an editor saved this, so it is whole, but we append UTF-8
        size, lines = None, split_lines(decode(data))
    else:
        size = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
        lines = split_lines(decode(data[:size]))
    try:
        return Recovered(replay_lines(lines), size)
    except RecordError as damage:
        try:
            return Recovered(replay_lines(lines[: damage.line - 1]), None, damage)
        except RecordError:
            raise damage from None


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    """Create a private folder and any missing parents, so that they outlast a power cut."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)
