"""The worker that does all the table's writing, so that a slow disk holds up nothing else."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bloodtable.app.settings import format_settings
from bloodtable.ports import NEVER, Worker
from bloodtable.records.journal import Journal, Recovered, replace_file, sync_path
from bloodtable.records.writer import format_header, format_move
from bloodtable.rules import Match
from bloodtable.table.preferences import Preferences
from bloodtable.table.room import Unfinished

log = logging.getLogger(__name__)

_RETRY = 1.0
_MOST_LEFT_BEHIND = 20  # games played unsaved that are held in case the disk comes back


@dataclass
class _Record:
    """The table's thread only appends to `text`; the saver's only moves `written`."""

    match: Match
    journal: Journal | None = None
    text: list[str] = field(default_factory=list)  # the header, then a line a move
    written: int = 0

    def catch_up(self) -> None:
        self.text = self.text or [format_header(self.match.setup)]
        self.text.extend(map(format_move, self.match.moves[len(self.text) - 1 :]))


class Saver(Worker):
    def __init__(
        self,
        new_journal: Callable[[str], Journal],
        unfinished: tuple[Path, Recovered] | None = None,
        settings: Path | None = None,
    ) -> None:
        super().__init__()
        self._new_journal = new_journal
        self._settings = settings
        self._settings_text = self._settings_written = ""
        self._settings_failing = False
        self._record: _Record | None = None
        self._left_behind: deque[_Record] = deque()
        self.changed: Callable[[], None] = lambda: None
        self.failure: str | None = None
        self.unfinished: Unfinished | None = None
        if unfinished:
            self._take_up(*unfinished)

    @property
    def saved(self) -> bool:
        return self._record is None or self._record.written == len(self._record.text)

    @property
    def path(self) -> Path | None:
        return self._record.journal.path if self._record and self._record.journal else None

    def keep(self, match: Match) -> None:
        if self._record is None or self._record.match is not match:
            if self._record and not self.saved and len(self._left_behind) < _MOST_LEFT_BEHIND:
                self._left_behind.append(self._record)
            self._record = _Record(match)
        self._record.catch_up()
        self.wake()

    def remember(self, preferences: Preferences) -> None:
        self._settings_text = format_settings(preferences)
        self.wake()

    def step(self, now: float) -> float:
        try:
            while self._left_behind:
                self._write(self._left_behind[0])
                self._left_behind.popleft()
            if self._record:
                self._write(self._record)
            self.failure = None
        except OSError as error:
            if self.failure is None:
                log.error("Cannot save the game: %s. Free some space, or mend the folder.", error)
            self.failure = (error.strerror or str(error)).lower()
        self.changed()
        self._write_settings()
        return now + _RETRY if self.failure or self._settings_failing else NEVER

    def _take_up(self, path: Path, recovered: Recovered) -> None:
        self.unfinished = Unfinished(recovered.match, recovered.damage is not None)
        if recovered.size is not None:
            # A crash may have come between writing the last move and syncing it.
            with suppress(OSError):
                sync_path(path)
                sync_path(path.parent)
            self._record = _Record(recovered.match, Journal(path, recovered.size))
            self._record.catch_up()
            self._record.written = len(self._record.text)

    def _write(self, record: _Record) -> None:
        if (count := len(record.text)) == record.written:
            return
        record.journal = record.journal or self._new_journal(record.match.setup.game.name)
        try:
            record.journal.append("".join(record.text[record.written : count]))
        except (FileExistsError, FileNotFoundError, PermissionError) as lost:
            self._write_copy(record, count, lost)
        record.written = count

    def _write_copy(self, record: _Record, count: int, lost: OSError) -> None:
        """Someone took the file's name, or removed or locked it: go on in a new one."""
        journal = self._new_journal(record.match.setup.game.name)
        try:
            journal.append("".join(record.text[:count]))
        except FileExistsError:
            raise lost from None
        record.journal = journal

    def _write_settings(self) -> None:
        text = self._settings_text
        if self._settings is None or text == self._settings_written:
            self._settings_failing = False
            return
        try:
            replace_file(self._settings, text)
            self._settings_written, self._settings_failing = text, False
        except OSError as error:
            if not self._settings_failing:
                log.warning("Cannot remember the table's settings yet: %s.", error)
            self._settings_failing = True
