"""Draws a `Screen` as the display stores it: 8 pages of 128 columns, bit 0 at the top."""

from functools import lru_cache

from bloodtable.drivers.font import GLYPHS, fold
from bloodtable.ports import LINE_LENGTH, SCREEN_ROWS, TITLE_LENGTH, Picture, Screen

WIDTH = 128
SIZE = WIDTH * SCREEN_ROWS
CELL = 6  # a glyph and the gap after it
MARGIN = 1
TITLE_SCALE = 2
PICTURE_SCALE = 4
PICTURE_WIDTH = 8 * PICTURE_SCALE
PICTURE_LEFTS = {1: (48,), 2: (16, 80)}


@lru_cache(maxsize=256)
def render(screen: Screen) -> bytes:
    """Text that is too long ends in "…"; lines and pictures that do not fit are left out."""
    pages = title_pages(screen.title) if screen.title else b""
    if screen.pictures:
        pages += picture_pages(screen.pictures[:2])
    pages += b"".join(map(_line_page, screen.lines[:SCREEN_ROWS]))
    return pages[:SIZE].ljust(SIZE, b"\0")


def title_left(length: int) -> int:
    return (WIDTH - TITLE_SCALE * (CELL * length - 1)) // 2


def title_pages(title: str) -> bytes:
    text = _fit(title.strip(), TITLE_LENGTH)
    pages = magnify(_columns(text), TITLE_SCALE)
    return b"".join(_place(page, title_left(len(text))) for page in pages)


def picture_pages(pictures: tuple[Picture, ...]) -> bytes:
    pages = bytearray(WIDTH * PICTURE_SCALE)
    for picture, left in zip(pictures, PICTURE_LEFTS[len(pictures)], strict=True):
        for number, page in enumerate(magnify(_picture_columns(picture), PICTURE_SCALE)):
            start = number * WIDTH + left
            pages[start : start + PICTURE_WIDTH] = page
    return bytes(pages)


def magnify(columns: bytes, scale: int) -> list[bytes]:
    """One page of columns becomes `scale` pages, each `scale` times as wide."""
    tall = [_stretch(column, scale) for column in columns for _ in range(scale)]
    return [bytes(column[page] for column in tall) for page in range(scale)]


@lru_cache(maxsize=512)
def _stretch(column: int, scale: int) -> bytes:
    dot = (1 << scale) - 1
    return sum(dot << y * scale for y in range(8) if column >> y & 1).to_bytes(scale, "little")


def _picture_columns(picture: Picture) -> bytes:
    return bytes(sum((row >> (7 - x) & 1) << y for y, row in enumerate(picture)) for x in range(8))


def _line_page(line: str) -> bytes:
    return _place(_columns(_fit(line.rstrip(), LINE_LENGTH)), MARGIN)


def _fit(text: str, length: int) -> str:
    text = fold(text)
    return text if len(text) <= length else text[: length - 1] + "…"


def _columns(text: str) -> bytes:
    return b"\0".join(GLYPHS[character] for character in text)


def _place(columns: bytes, left: int) -> bytes:
    return (bytes(left) + columns).ljust(WIDTH, b"\0")
