"""Themes: Bloodfeud's words, icons, sound and suggested traits. A theme never changes a rule."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

from bloodtable.rules.game import MAX_NAME_LENGTH

VERSION = 1
DEFAULT_THEME = "vampires"
MIN_TRAITS = 12
WAVES = ("organ", "brass", "reed", "bell")

# Each word, with its longest length: the short ones share a line of a seat screen.
WORDS = {
    **dict.fromkeys(("blood", "clout", "hunt"), 7),
    **dict.fromkeys(("feed", "reign", "conflict", "undermine", "night"), 9),
    **dict.fromkeys(("hunters", "hunger", "slain", "withers", "staked", "dusk", "dawn"), 60),
}
ICONS = ("blood", "clout", "hunt", "feed", "reign", "conflict", "undermine", "hunters", "death")


class ThemeError(ValueError):
    def __init__(self, key: tuple[str, ...], cause: str) -> None:
        super().__init__(f"{'.'.join(key)}: {cause}")
        self.key = key


@dataclass(frozen=True)
class Theme:
    name: str
    terms: Mapping[str, str]  # as the catalogue uses them: {Blood}
    icons: Mapping[str, bytes]
    traits: tuple[str, ...]
    wave: str
    semitones: int


def theme_named(name: str, own: Mapping[str, Theme] | None = None) -> Theme:
    """A record may name a theme that is not here. It then reads in the default one's words."""
    themes = {**built_in_themes(), **(own or {})}
    return themes.get(name.casefold(), themes[DEFAULT_THEME])


@cache
def built_in_themes() -> dict[str, Theme]:
    texts = (file.read_text(encoding="utf-8") for file in (files(__package__) / "themes").iterdir())
    themes = sorted(map(make_theme, map(tomllib.loads, texts)), key=lambda theme: theme.name)
    return {t.name: t for t in sorted(themes, key=lambda theme: theme.name != DEFAULT_THEME)}


def make_theme(values: Mapping[str, Any]) -> Theme:
    """From a theme file's values. Raises `ThemeError`."""
    if (version := values.get("version", VERSION)) != VERSION:
        raise ThemeError(("version",), f"this Bloodtable reads version {VERSION}, not {version!r}")
    _entries({**values, "version": 1}, (), ("version", "name", "traits", "words", "icons", "sound"))
    words = _entries(values["words"], ("words",), tuple(WORDS))
    icons = _entries(values["icons"], ("icons",), ICONS)
    return Theme(
        _text(values["name"], ("name",), MAX_NAME_LENGTH).casefold(),
        {key.title(): _text(word, ("words", key), WORDS[key]) for key, word in words.items()},
        {key: _icon(rows, ("icons", key)) for key, rows in icons.items()},
        _traits(values["traits"]),
        *_sound(_entries(values["sound"], ("sound",), ("wave", "semitones"))),
    )


def _entries(table: object, above: tuple[str, ...], keys: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise ThemeError(above, f"this must be a table; write [{'.'.join(above)}]")
    for key in table:
        if key not in keys:
            likely = get_close_matches(key, keys, n=1) or keys
            raise ThemeError((*above, key), f"unknown entry; use {' or '.join(likely)}")
    for key in keys:
        if key not in table:
            raise ThemeError((*above, key), "this entry is missing; add it")
    return table


def _text(value: object, key: tuple[str, ...], longest: int) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 1 <= len(text) <= longest:
        raise ThemeError(key, f"use 1 to {longest} characters of text, in double quotes")
    return text


def _icon(rows: object, key: tuple[str, ...]) -> bytes:
    marks = rows.split() if isinstance(rows, str) else []
    if len(marks) != 8 or any(len(row) != 8 or row.strip("#.") for row in marks):
        raise ThemeError(key, "use 8 rows of 8 marks, # for lit and . for dark, spaces between")
    return bytes(int(row.replace("#", "1").replace(".", "0"), 2) for row in marks)


def _traits(listed: object) -> tuple[str, ...]:
    names = listed if isinstance(listed, list) else []
    traits = tuple(dict.fromkeys(_text(name, ("traits",), MAX_NAME_LENGTH) for name in names))
    if len(traits) < MIN_TRAITS:
        raise ThemeError(("traits",), f"list at least {MIN_TRAITS} traits, not {len(traits)}")
    return traits


def _sound(sound: Mapping[str, Any]) -> tuple[str, int]:
    wave, semitones = str(sound["wave"]).strip().lower(), sound["semitones"]
    if wave not in WAVES:
        raise ThemeError(("sound", "wave"), f"use {' or '.join(WAVES)}")
    if type(semitones) is not int or abs(semitones) > 12:
        raise ThemeError(("sound", "semitones"), "use a whole number from -12 to 12")
    return wave, semitones
