"""The worker that does all the table's writing, so that a slow disk holds up nothing else."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from bloodtable.app.settings import format_settings, replace_file
from bloodtable.ports import NEVER, Worker
from bloodtable.records.journal import Journal, Recovered
from bloodtable.records.writer import format_header, format_move
from bloodtable.rules import Match
from bloodtable.table.room import Preferences, Unfinished

log = logging.getLogger(__name__)

_RETRY = 1.0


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
        self._settings_texts: deque[str] = deque(maxlen=1)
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
            if self._record and not self.saved:
                self._left_behind.append(self._record)
            self._record = _Record(match)
        self._record.catch_up()
        self.wake()

    def remember(self, preferences: Preferences) -> None:
        self._settings_texts.append(format_settings(preferences))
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
        return now + _RETRY if self.failure else NEVER

    def _take_up(self, path: Path, recovered: Recovered) -> None:
        self.unfinished = Unfinished(recovered.match, recovered.damage is not None)
        if recovered.size is not None:
            self._record = _Record(recovered.match, Journal(path, recovered.size))
            self._record.catch_up()
            self._record.written = len(self._record.text)

    def _write(self, record: _Record) -> None:
        if lines := record.text[record.written :]:
            record.journal = record.journal or self._new_journal(record.match.setup.game.name)
            try:
                record.journal.append("".join(lines))
            except (FileExistsError, FileNotFoundError):
                # Someone took the name, or removed the file: start the record afresh.
                record.journal, record.written = None, 0
                raise
            record.written += len(lines)

    def _write_settings(self) -> None:
        if self._settings and self._settings_texts:
            try:
                replace_file(self._settings, self._settings_texts.popleft())
            except OSError as error:
                log.warning("Cannot remember the table's settings: %s.", error)
