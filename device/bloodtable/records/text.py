"""Text files as people type and save them: any common encoding, line end or stray space."""

import codecs
import re
import unicodedata
from os import PathLike
from pathlib import Path

MAX_BYTES = 16 * 1024 * 1024

_MARKS = (  # UTF-32 first: its mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNMARKED = (
    (re.compile(rb"(?:[^\0]\0){2}"), "utf-16-le"),
    (re.compile(rb"(?:\0[^\0]){2}"), "utf-16-be"),
)
_LINE_END = re.compile(r"\r*\n|\r")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad"))


class RecordError(ValueError):
    """A file that cannot be read, with the line at fault. Line 1 stands for the whole file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def read_bytes(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise RecordError(1, f"cannot be read: {cause}; check the path") from error
    if len(data) > MAX_BYTES:
        raise RecordError(1, "the file is over the limit of 16 MiB; is it the right one?")
    return data


def wide_encoding(data: bytes) -> str | None:
    marked = (encoding for mark, encoding in _MARKS if data.startswith(mark))
    unmarked = (encoding for start, encoding in _UNMARKED if start.match(data))
    return next(marked, None) or next(unmarked, None)


def decode(data: bytes) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, as one file may have been through two editors.
        return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them, less the characters that an editor does not show."""
    if not text.isascii():
        text = text.translate(_INVISIBLE)
    return _LINE_END.split(text.removesuffix("\x1a"))


def tidy(text: str) -> str:
    """Free text with single spaces, and accents composed however the keyboard sent them."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def keyword(text: str) -> str:
    """Lower case, with full-width letters and typographic dashes read as the plain ones."""
    if not text.isascii():
        text = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text))
    return text.lower()
