"""The hood: a tall, narrow tunnel with the screen and two baffled lights at its end.

Height is no help to privacy, because the owner and a neighbour may have their eyes equally high.
So the tunnel is as tall as any owner needs, and only its width shuts neighbours out. A neighbour
still sees the far cheek, so each light sits down a slot that keeps its beam off every outer wall.

The back wall leans at 45 degrees, which prints from either side. On it, `v` runs up the wall from
the deck and `u` out of the wall towards the owner.
"""

from dataclasses import dataclass
from math import sqrt

from manifold3d import Manifold

from hardware.source.modules import LED, PICTURE, PICTURE_OFFSET, SCREEN, SENSOR
from hardware.source.solids import PILOT, WALL, Point, Span, about, across, block, rod, union

SIDES = (-1, 1)  # the Survivor's light is on the owner's left, and the Vampire's on the right
BEZEL = 1.2
BORE = LED.size[0] + 0.1
SOCKET = LED.size[2] + 0.5  # the flange stops the LED's tip short of the slot
SCREEN_V = 16.0
PICTURE_V = SCREEN_V + PICTURE_OFFSET
# Wider than the picture, since screen boards differ.
WINDOW_X, WINDOW_V = about(0, PICTURE.size[0] + 3), about(PICTURE_V, PICTURE.size[1] + 3.5)
POCKET_X, POCKET_TOP = about(0, SCREEN.size[0] + 1), SCREEN_V + SCREEN.size[1] / 2 + 0.4
LAMPS_X = about(0, 22)
REAR = 68.0
CROWN = 27.0  # the flat top, where nothing shades the light sensor
SCREWS = [(-10.0, -18.0), (10.0, -18.0), (-15.5, 56.0), (15.5, 56.0)]


def side_view(v: float, u: float) -> Point:
    """(y, z) from the foot of the back wall."""
    return (v - u) / sqrt(2), (v + u) / sqrt(2)


def leaning(solid: Manifold) -> Manifold:
    """Stands up a solid that was made in (x, v, u)."""
    return solid.rotate((45, 0, 0))


@dataclass(frozen=True)
class Hood:
    width: float = 36
    depth: float = 64
    baffle: float = 28
    light_x: float = 7
    light_v: float = 47
    # The slot's mouth, from its light's axis. It is wider inwards, to reach the far eye, and so
    # that the two beams land together on the owner.
    slot_out: float = 1.9
    slot_in: float = 3.3
    slot_up: float = 5.3
    slot_down: float = 14.8
    floor_slope: float = -0.48
    roof_slope: float = 0.27

    @property
    def slot_v(self) -> Span:
        return self.light_v - self.slot_down, self.light_v + self.slot_up

    def slot_x(self, side: int) -> Span:
        edges = side * (self.light_x - self.slot_in), side * (self.light_x + self.slot_out)
        return min(edges), max(edges)

    @property
    def tunnel(self) -> list[Point]:
        """(v, u) of the floor's lip, the back wall's foot and head, and the roof's lip."""
        foot, head = WINDOW_V[0] - 0.6, self.slot_v[1] + 1.7
        low, high = (self.depth * slope for slope in (self.floor_slope, self.roof_slope))
        return [(foot + low, self.depth), (foot, 0), (head, 0), (head + high, self.depth)]

    @property
    def outline(self) -> list[Point]:
        """(y, z) of a cheek, from the chin's foot up and over to the rear."""
        chin, brow = self.tunnel[0][0] - WALL, self.tunnel[3][0] + WALL
        front = [side_view(chin, -chin), side_view(chin, self.depth), side_view(brow, self.depth)]
        return [*front, (front[-1][0] + CROWN, front[-1][1]), (REAR, 18), (REAR, 0)]

    @property
    def sensor_at(self) -> tuple[float, float, float]:
        """The middle of the sensor's face."""
        y, z = self.outline[2]
        return 0, y + CROWN / 2 + 2, z

    def solid(self) -> Manifold:
        body = across(self.outline, about(0, self.width + 2 * WALL))
        lamps = block(LAMPS_X, (-99, self.light_v + 6), (-99, -self.baffle - SOCKET))
        screen = block(POCKET_X, (-99, POCKET_TOP), (-99, -BEZEL))
        window = block(WINDOW_X, WINDOW_V, (-2 * BEZEL, 0.1))
        slots = union(self._slot(side) for side in SIDES)
        hollows = leaning(self._tunnel() + screen + window + slots)
        hollows += leaning(lamps).trim_by_plane((0, -1, 0), WALL - REAR)
        return (
            body - hollows - self._sensor_well() - union(rod(at, PILOT, (-1, 9)) for at in SCREWS)
        )

    def _tunnel(self) -> Manifold:
        lips = [(v, u + 1) for v, u in self.tunnel if u]
        return across([*self.tunnel, *lips], about(0, self.width))

    def _sensor(self, play: float) -> Manifold:
        (x, y, z), (length, width, thickness) = self.sensor_at, SENSOR.size
        return block(about(x, width + play), about(y, length + play), (z - thickness, z + play))

    def _sensor_well(self) -> Manifold:
        """A recess for the board, and a shaft for its wires that comes down between the lights."""
        _, y, z = self.sensor_at
        top = block(about(0, 17), about(y, 12), (z - 7, z - 1))
        foot = block(about(0, 6), about(REAR - 7, 6), (11, 12))
        return self._sensor(0.8) + Manifold.batch_hull([top, foot])

    def _slot(self, side: int) -> Manifold:
        x, v = side * self.light_x, self.light_v
        root = block(about(x, BORE + 0.1), about(v, BORE + 0.1), (-self.baffle, 0.01 - self.baffle))
        mouth = block(self.slot_x(side), self.slot_v, (0, 0.1))
        bore = rod((x, v), BORE, (-self.baffle - SOCKET - 1, 0.005 - self.baffle))
        return Manifold.batch_hull([root, mouth]) + bore

    def fittings(self) -> dict[str, Manifold]:
        """The room that each bought part takes."""
        width, height, thickness = SCREEN.size
        board = block(about(0, width), about(SCREEN_V, height), (-BEZEL - thickness, -BEZEL))
        flange = -self.baffle - SOCKET
        leds = union(
            rod(
                (side * self.light_x, self.light_v), LED.size[0], (flange - 3, flange + LED.size[2])
            )
            for side in SIDES
        )
        return {"screen": leaning(board), "lights": leaning(leds), "sensor": self._sensor(0)}


HOOD = Hood()
