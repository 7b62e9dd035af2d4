"""One line of a record: its words, and the free text that some lines end with."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from bloodtable.records.text import RecordError, keyword, tidy
from bloodtable.rules.game import MAX_SEATS
from bloodtable.rules.moves import Word

_MAX_WORD = 24
_MAX_LINE = 1 << 20
_QUOTES = '"“”„'
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"\s*(?:#.*)?')
_LOOSELY_QUOTED = re.compile(f"[{_QUOTES}](.*?)[{_QUOTES}]\\s*+(?:#.*)?")


class Entry(NamedTuple):
    line: int
    words: tuple[Word, ...]
    source: str

    def error(self, cause: str) -> RecordError:
        return RecordError(self.line, cause)

    def text_after(self, count: int) -> str:
        """The free text that follows the first `count` words."""
        rest = "".join(self.source.split(None, count)[count:]).strip()
        if quoted := _QUOTED.fullmatch(rest):
            return tidy(quoted[1].replace('""', '"'))
        if quoted := _LOOSELY_QUOTED.fullmatch(rest):
            return tidy(quoted[1])
        text, comment, _ = rest.partition("#")
        if comment and text[:1] in tuple(_QUOTES) and sum(map(text.count, _QUOTES)) == 1:
            raise self.error('the opening quote is never closed; end the text with "')
        return tidy(text)


def read_entry(line: int, source: str) -> Entry | None:
    """None for a line that is blank or only a comment."""
    content = source.partition("#")[0]
    if len(content) > _MAX_LINE:
        content = " ".join(content.split(None, MAX_SEATS + 2)[: MAX_SEATS + 2])
    words = keyword(content).split()
    return Entry(line, tuple(map(_word, words)), source) if words else None


def _word(text: str) -> Word:
    if len(text) > _MAX_WORD:  # nothing valid is this long, and error messages quote it
        return text[:_MAX_WORD] + "…"
    return int(text) if text.isdecimal() else text


def quote(text: str) -> str:
    """Free text as `text_after` will read it back."""
    text = tidy(text)
    if "#" in text or text.startswith(tuple(_QUOTES)):
        return '"' + text.replace('"', '""') + '"'
    return text


def suggest(word: Word, known: list[str]) -> str:
    """The end of an "unknown word" message: the likely one, or else all of them."""
    if close := get_close_matches(str(word), known, n=1):
        return f"did you mean '{close[0]}'?"
    return f"use one of: {', '.join(known)}"
