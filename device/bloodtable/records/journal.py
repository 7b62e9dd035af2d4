"""A record as a save file: appended to and synced, and read back after a power cut."""

import errno
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from bloodtable.records.reader import replay_lines
from bloodtable.records.text import RecordError, decode, read_bytes, split_lines, wide_encoding
from bloodtable.rules import Match

_OWNER_ONLY = 0o600
_OPENING = (b"bloodtable ", b"game ", b"seats ")


class Journal:
    """Appends to one file. After a failure, append the same text again: nothing is doubled."""

    def __init__(self, path: Path, size: int | None = None) -> None:
        """`size` is how much of an existing file is good. With None, the file must be new."""
        self.path = path
        self._size = size
        self._folder_synced = False

    def append(self, text: str) -> None:
        """Raises `FileExistsError` or `FileNotFoundError` if the file is not this journal's."""
        data = text.encode()
        if self._size is None:
            self._create(data)
            self._size = 0  # the name is ours now, even if the folder will not sync
        else:
            self._extend(self._size, data)
        if not self._folder_synced:
            sync_path(self.path.parent)
            self._folder_synced = True
        self._size += len(data)

    def _create(self, data: bytes) -> None:
        """Whole or not at all, as half a header would be another game."""
        if os.path.lexists(self.path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(self.path))
        _put_in_place(self.path, data)

    def _extend(self, size: int, data: bytes) -> None:
        flags = os.O_WRONLY | (0 if size else os.O_CREAT)
        with os.fdopen(os.open(self.path, flags, _OWNER_ONLY), "wb") as file:
            if os.fstat(file.fileno()).st_size < size:
                raise FileNotFoundError(errno.ENOENT, "The record was cut short", str(self.path))
            if not self._folder_synced:
                with suppress(OSError):  # it is another user's, or on a stick with no modes
                    self.path.chmod(_OWNER_ONLY)
            file.truncate(size)
            file.seek(size)
            _write_through(file, data)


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


def never_began(path: Path) -> bool:
    """Whether the file is one of ours that was cut off before its seats, and so holds no game."""
    *whole, torn = read_bytes(path).rstrip(b"\0").split(b"\n")
    if len(whole) >= len(_OPENING) or not all(map(bytes.startswith, whole, _OPENING)):
        return False
    due = _OPENING[len(whole)]
    return torn.startswith(due) or due.startswith(torn)


def replace_file(path: Path, text: str) -> None:
    """After a power cut the file is the old one or the new one, whole."""
    make_folder(path.parent)
    _put_in_place(path, text.encode())
    sync_path(path.parent)


def _put_in_place(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _OWNER_ONLY), "wb") as file:
        _write_through(file, data)
    draft.replace(path)


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def sync_path(path: Path) -> None:
    """A file's contents, or a folder's list of names."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    """Create a private folder and any missing parents, so that they outlast a power cut."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_path(folder.parent)
