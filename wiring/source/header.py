"""The Pi's 40-pin header, as it looks from above."""

from bloodtable.kit import Kit
from hardware.source.svg import GREY, Sheet
from wiring.source.pins import header_name, header_uses

_COLOURS = {"3V3": "#e07800", "5 V": "#c01020", "GND": "#222222"}
_SEAT, _BUS, _UNUSED = "#2060c0", "#20804a", "#b0b0b0"
_MIDDLE, _TOP, _PITCH = 85, 26, 7.5


def drawing(kit: Kit) -> str:
    sheet = Sheet("The Pi's header", (170, 184), pixels_per_mm=4)
    sheet.text(
        (_MIDDLE, 9), "The Pi's header, from above", 5, text_anchor="middle", font_weight="bold"
    )
    for y, words in (
        (17, "SD card end. The even pins run along the board's edge."),
        (180, "USB end"),
    ):
        sheet.text((_MIDDLE, y), words, text_anchor="middle", fill=GREY)
    sheet.box((_MIDDLE - 8.5, _TOP - 5), (17, 19 * _PITCH + 10), rx=2, fill="#eeeeee")
    uses = header_uses(kit)
    for pin in range(1, 41):
        _pin(sheet, pin, uses.get(pin, ""))
    return str(sheet)


def _pin(sheet: Sheet, pin: int, use: str) -> None:
    side, anchor = (-1, "end") if pin % 2 else (1, "start")
    x, y, name = _MIDDLE + 4 * side, _TOP + (pin - 1) // 2 * _PITCH, header_name(pin)
    colour = _COLOURS.get(name, _SEAT if use.startswith("seat") else _BUS) if use else _UNUSED
    sheet.circle((x, y), 3.2, fill=colour)
    sheet.text((x, y + 1.1), str(pin), 3, text_anchor="middle", fill="#ffffff", font_weight="bold")
    sheet.text((x + 7 * side, y + 1.1), name, text_anchor=anchor, fill=colour, font_weight="bold")
    if use:
        sheet.text((x + 24 * side, y + 1.1), use, text_anchor=anchor)
