"""TOML as people type it, with the line on which each key stands.

Keys may be in any case and use `-` for `_`. Word processors' quotes and spaces are put right.
"""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bloodtable.records.text import RecordError, decode, keyword, read_bytes, split_lines

Key = tuple[str, ...]

_STRING_OR_COMMENT = re.compile(
    r"""(
        "{3}(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3} | '{3}(?:[^']|'(?!''))*+'{3}
        | "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+'
        | [\u201c\u201d\u201e][^\u201c\u201d"\n]*+[\u201c\u201d"] | \u2018[^\u2019\n]*+\u2019
        | \#.*
    )""",
    re.VERBOSE,
)
_AT_LINE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_MAX_LINES = 10_000


@dataclass(frozen=True)
class Document:
    values: dict[str, Any]
    _lines: dict[Key, int]

    def line_of(self, key: Key) -> int:
        """The line of a key, or else of the nearest table round it."""
        while key and key not in self._lines:
            key = key[:-1]
        return self._lines.get(key, 1)


def read_toml(path: Path) -> Document:
    """Raises `RecordError`."""
    lines = split_lines(decode(read_bytes(path)))
    if len(lines) > _MAX_LINES:
        raise RecordError(1, f"the file has over {_MAX_LINES:,} lines; is it the right one?")
    lines = _mend("\n".join(lines)).split("\n")
    try:
        values = tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        raise _explain(str(error), lines) from None
    except (RecursionError, ValueError):
        raise RecordError(1, "a value is too long or too deeply nested; shorten it") from None
    places = _places(lines)
    return Document(_fold_keys(values, (), Document({}, places)), places)


def _mend(text: str) -> str:
    parts = _STRING_OR_COMMENT.split(text)
    parts[::2] = [re.sub(r"[^\S\n]", " ", keyword(code)) for code in parts[::2]]
    parts[1::2] = map(_straighten, parts[1::2])
    return "".join(parts)


def _straighten(quoted: str) -> str:
    if quoted.startswith("#"):
        return ""
    return quoted if quoted[0] in "\"'" else f'"{quoted[1:-1]}"'


def _explain(message: str, lines: list[str]) -> RecordError:
    place = _AT_LINE.search(message)
    line = int(place[1]) if place and place[1] else len("\n".join(lines).rstrip().split("\n"))
    if "overwrite" in message or "twice" in message:
        cause, fix = "is set twice", "keep one"
    else:
        cause = f"is not TOML ({_AT_LINE.sub('', message).lower()})"
        fix = 'write key = value, with text in double quotes, as in screen = "none"'
    return RecordError(line, f"'{lines[line - 1].strip()[:60]}' {cause}; {fix}")


def _name(key: str) -> str:
    name = keyword(key).strip().replace("-", "_")
    return name.lstrip("0") or name if name.isdecimal() else name


def _fold_keys(table: dict[str, Any], above: Key, document: Document) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for key, value in table.items():
        path = (*above, _name(key))
        if path[-1] in folded:
            raise RecordError(document.line_of(path), f"{'.'.join(path)} is set twice; keep one")
        folded[path[-1]] = _fold_keys(value, path, document) if isinstance(value, dict) else value
    return folded


def _places(lines: list[str]) -> dict[Key, int]:
    places: dict[Key, int] = {}
    table: Key = ()
    for number, line in enumerate(lines, 1):
        # A line in the middle of a long value is no key, and does not parse as one.
        with suppress(tomllib.TOMLDecodeError):
            if line.lstrip().startswith("["):
                key = table = _path(tomllib.loads(line))
            else:
                key = table + _path(tomllib.loads(line.partition("=")[0] + "=0"))
            for length in range(1, len(key)):
                places.setdefault(key[:length], number)
            places[key] = number
    return places


def _path(nested: object) -> Key:
    if not isinstance(nested, dict) or not nested:
        return ()
    key, value = next(iter(nested.items()))
    return (_name(key), *_path(value))
