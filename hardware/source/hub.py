"""The hub case. The matrices lie flat and stand just proud of the deck, so no rim hides a dot."""

from manifold3d import Manifold

from bloodtable.kit import Kit
from hardware.source import seat, solids
from hardware.source.modules import HUB_BOARD, JACK_HOLE, LIGHTS, MATRIX, PI
from hardware.source.solids import WALL, Point, about, block, engraved, lettering, rod, union

X, Y, DECK = (-86.0, 86.0), (-66.0, 66.0), 64.0
FACE = DECK + 0.5
_JACK_Z = DECK - 15  # above the Pi and the leads on its header
_TAPE = 1.0
_STRAP_TOP = FACE - MATRIX.size[2] - _TAPE
_STRAPS_X, _STRAP_SCREWS = (-32.0, 32.0), (-21.0, 21.0)
_PI_AT = (X[1] - WALL - 0.5 - PI.size[0] / 2, Y[1] - WALL - 0.5 - PI.size[1] / 2)
_PI_HOLES_AT = (_PI_AT[0], _PI_AT[1] - 10)  # the holes are towards the SD card's end
_BOARD_AT, _LIGHTS_AT = (-42.0, 0.0), (40.0, -46.0)
# The Pi's sockets take the fourth corner.
_SCREWS = [(-81.0, -61.0), (-81.0, 61.0), (81.0, -61.0), (0.0, 61.0)]


def jacks() -> dict[int, Point]:
    """Clockwise from above, like the seats, so that no leads cross."""
    back = [(x, Y[1]) for x in (-54.0, -18.0, 18.0, 54.0)]
    places = [*back, *((-x, -y) for x, y in back)]
    return {wiring.number: at for wiring, at in zip(Kit().seats, places, strict=True)}


def case() -> Manifold:
    bosses = [(x, y) for x in _STRAPS_X for y in _STRAP_SCREWS]
    body = solids.shell(X, Y, DECK, _SCREWS) + union(
        rod(at, 8, (_STRAP_TOP, DECK - 1)) for at in bosses
    )
    holes = [rod(at, solids.PILOT, (_STRAP_TOP - 1, DECK - 3)) for at in bosses]
    holes += [block(about(0, MATRIX.size[0] + 0.8), about(0, MATRIX.size[1] + 0.6), about(DECK, 9))]
    holes += [
        block(about(x, JACK_HOLE.size[0]), about(y, 5), about(_JACK_Z, JACK_HOLE.size[2]))
        for x, y in jacks().values()
    ]
    return body - union([*holes, _pi_ports(), _vents(), marks()])


def _pi_ports() -> Manifold:
    """Notches in the rim, which need no bridge. They pass the plugs' mouldings too."""
    usb = block(about(_PI_AT[0], PI.size[0] + 1), about(Y[1], 12), (0, 26))
    start = _PI_AT[1] - PI.size[1] / 2
    return usb + block(about(X[1], 5), (start + 3, start + 61), (0, 17))


def _vents() -> Manifold:
    return union(block(about(x, 5), about(y, 2.5), (28, 52)) for x in X for y in range(-40, 41, 8))


def marks() -> Manifold:
    """Each row reads from its own side of the table."""
    words = [(str(number), 1.6, (x, y * 0.82)) for number, (x, y) in jacks().items()]
    words += [("NOT ETHERNET", 1.2, (0, side * 37)) for side in (-1, 1)]
    return union(
        engraved(lettering(text, pitch).rotate(180 if at[1] > 0 else 0), at, DECK)
        for text, pitch, at in words
    )


def floor() -> Manifold:
    boards = ((_PI_HOLES_AT, PI), (_BOARD_AT, HUB_BOARD), (_LIGHTS_AT, LIGHTS))
    holes = [at for centre, board in boards for at in solids.corners(centre, board.holes)]
    return solids.floor(X, Y, holes, _SCREWS)


def straps() -> Manifold:
    """The matrices are taped to these."""
    z = (_STRAP_TOP - 3, _STRAP_TOP)
    bars = union(block(about(x, 12), about(0, 52), z) for x in _STRAPS_X)
    screws = ((x, y) for x in _STRAPS_X for y in _STRAP_SCREWS)
    return bars - union(rod(at, solids.CLEARANCE, (0, DECK)) for at in screws)


def fittings() -> dict[str, Manifold]:
    """The room that each bought part takes."""
    width, length, thickness = MATRIX.size
    header = block(about(width / 2, 36), about(0, 13), (FACE - thickness - 3, DECK - 4))
    keystones = (
        seat.jack().rotate((0, 0, 0 if y > 0 else 180)).translate((x, y, _JACK_Z))
        for x, y in jacks().values()
    )
    return {
        "matrices": block(about(0, width), about(0, length), (FACE - thickness, FACE)) + header,
        "pi": solids.on_posts(_PI_AT, PI.size),
        "board": solids.on_posts(_BOARD_AT, HUB_BOARD.size),
        "driver": solids.on_posts(_LIGHTS_AT, LIGHTS.size),
        "jack": union(keystones),
    }


def dots() -> list[tuple[float, float, float]]:
    """The centre of every LED, row by row from the back left."""
    pitch = MATRIX.size[1] / 8
    return [((x - 15.5) * pitch, (3.5 - y) * pitch, FACE) for y in range(8) for x in range(32)]
