"""The hood in card: two cheeks with strips folded between them.

The template and the solid that the rays test are made from the same strips.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist

from manifold3d import Manifold

from hardware.source import hood
from hardware.source.hood import HOOD, side_view
from hardware.source.solids import Point, Span, about, across, block, union
from hardware.source.svg import BLOOD, GREY, INK, Sheet

THICKNESS = 0.4
_TAB = 7
_FOLD = "2 1.2"
_CUT: dict[str, str | float] = {"fill": "none", "stroke": INK, "stroke_width": 0.3}
_LAMP_U = -HOOD.baffle - hood.SOCKET  # the LEDs go in up to their flanges
_LAMP_FOOT, _HEAD = HOOD.light_v - 6, HOOD.tunnel[2][0]
_LAMP_HOUSE = [(hood.POCKET_TOP + 0.6, 0.0), (_LAMP_FOOT, _LAMP_U), (_HEAD, _LAMP_U), (_HEAD, 0.0)]

LAMP_HOUSE = [side_view(*point) for point in _LAMP_HOUSE]
_CHIN = HOOD.tunnel[0][0]
TUNNEL = [side_view(*point) for point in [(_CHIN, -_CHIN), *HOOD.tunnel]]
BACK = [TUNNEL[-1], (HOOD.outline[3][0], TUNNEL[-1][1]), *HOOD.outline[4:]]
CHEEK = [*TUNNEL[:2], *BACK]
OPENINGS: list[tuple[Span, Span]] = [
    (hood.WINDOW_X, hood.WINDOW_V),
    *((HOOD.slot_x(side), HOOD.slot_v) for side in hood.SIDES),
]

_STEPS = (
    "Print at 100% and measure the bar. Tape each page over thin, matt black card that no light "
    "gets through. Cut the solid lines, score the others, and take the paper off: white would "
    "glow. Turn every tab away from the tunnel.",
    "1. Cut the three openings in A. Tape the screen behind the wide one, pins towards the slots.",
    "2. Pierce C and push the LEDs in up to their flanges, from outside. Glue D down its middle, "
    "then glue both behind the slots. Cover the LEDs' backs with black tape.",
    "3. Glue A and C to one cheek along the dotted lines, then add the other cheek.",
    "4. Tape the light sensor face up on top of B, with its wires through the hole, and glue B on. "
    "Tape every seam in black, and stand the hood on a box about 30 mm high, over a "
    "hole for the screen's edge and the wires.",
)


def solid() -> Manifold:
    inside, half = about(0, HOOD.width + THICKNESS), (HOOD.width + THICKNESS) / 2
    panels = [
        _panel(a, b, inside) for strip in (TUNNEL, BACK, LAMP_HOUSE) for a, b in pairwise(strip)
    ]
    panels += [across(CHEEK, about(x, THICKNESS)) for x in (-half, half)]
    panels += [across(LAMP_HOUSE, about(0, THICKNESS))]
    return union(panels) - hood.leaning(union(block(x, v, (-0.5, 0.5)) for x, v in OPENINGS))


def _panel(start: Point, end: Point, x: Span) -> Manifold:
    edge = THICKNESS / 2
    ends = [
        (y + dy, z + dz) for y, z in (start, end) for dy, dz in pairwise((0, edge, 0, -edge, 0))
    ]
    return across(ends, x)


def cheeks_page() -> str:
    sheet = _page(1)
    for side, at in ((1, (75.0, 136.0)), (-1, (135.0, 246.0))):
        _cheek(sheet, at, side)
    return str(sheet)


def _cheek(sheet: Sheet, at: Point, side: int) -> None:
    def placed(points: Sequence[Point]) -> list[Point]:
        return [(at[0] + side * y, at[1] - z) for y, z in points]

    (front, _), (rear, _) = CHEEK[0], CHEEK[-1]
    sheet.shapes([placed([*CHEEK, (rear - 4, -_TAB), (front + 4, -_TAB)])], **_CUT)
    sheet.line(placed([CHEEK[0], CHEEK[-1]]), dashes=_FOLD)
    for strip in (TUNNEL[1:], LAMP_HOUSE):
        sheet.line(placed(strip), BLOOD, "0.5 0.8")
    name = "Right cheek" if side < 0 else "Left cheek"
    for words, place in (
        (f"{name}, inside", (-8, 48)),
        ("A", (18, 25)),
        ("C", (44, 17)),
        ("B", (44, 55)),
    ):
        sheet.text(placed([place])[0], words, text_anchor="middle", fill=GREY)


def strips_page() -> str:
    sheet = _page(2)
    folds = _strip(sheet, (40, 262), TUNNEL, ("A: chin", "floor", "", "roof"))
    for x, (low, high) in OPENINGS:
        top = folds[2] - (high - HOOD.tunnel[1][0])
        sheet.box((40 + x[0], top), (x[1] - x[0], high - low), **_CUT)
    folds = _strip(sheet, (100, 165), BACK, ("B: top", "back", "foot"))
    sheet.box((94, folds[1] + 4), (12, 3), **_CUT)
    folds = _strip(sheet, (162, 132), LAMP_HOUSE, ("C: bottom", "", "top"))
    for side in hood.SIDES:
        sheet.circle(
            (162 + side * HOOD.light_x, folds[1] - (HOOD.light_v - _LAMP_FOOT)), 1.5, **_CUT
        )
    _divider(sheet, (146, 165))
    y = 182.0
    for step in _STEPS:
        y = sheet.paragraph((76, y), step, 120) + 2
    return str(sheet)


def _strip(sheet: Sheet, foot: Point, path: Sequence[Point], names: Sequence[str]) -> list[float]:
    """Unrolls a strip up the page, with a tab on each side of each panel. Returns its folds."""
    folds = [
        foot[1] - run for run in accumulate((dist(*ends) for ends in pairwise(path)), initial=0.0)
    ]
    left, right = about(foot[0], HOOD.width)
    for edge, out in ((left, left - _TAB), (right, right + _TAB)):
        tabs = [
            p
            for a, b in pairwise(folds)
            for p in ((edge, a), (out, a - 6), (out, b + 6), (edge, b))
        ]
        sheet.line(tabs)
        sheet.line([(edge, folds[0]), (edge, folds[-1])], dashes=_FOLD)
    for y in folds:
        sheet.line([(left, y), (right, y)], dashes=_FOLD if y in folds[1:-1] else "none")
    for name, (a, b) in zip(names, pairwise(folds), strict=True):
        sheet.text((foot[0], (a + b) / 2 + 1), name, text_anchor="middle", fill=GREY)
    return folds


def _divider(sheet: Sheet, at: Point) -> None:
    low, foot, head, high = ((at[0] - u, at[1] - (v - _LAMP_HOUSE[0][0])) for v, u in _LAMP_HOUSE)
    tab = [(head[0] - 4, head[1] - 5), (high[0] + 4, high[1] - 5)]
    sheet.shapes([[low, foot, head, *tab, high]], **_CUT)
    sheet.line([head, high], dashes=_FOLD)
    sheet.text((at[0] + 4, at[1] - 13), "D: divider", fill=GREY)


def _page(number: int) -> Sheet:
    sheet = Sheet(f"Card hood, page {number} of 2")
    sheet.heading((14, 20), f"Bloodtable card hood, {number} of 2", 5)
    sheet.box((146, 18), (50, 2), fill=INK)
    sheet.text((171, 25), "50 mm", text_anchor="middle")
    return sheet
