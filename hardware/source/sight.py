"""Casts rays at a seat's mesh to learn who can see its secrets.

Only the seat's own parts block a ray: no hand, head or other box is counted on. Every patch that a
role light strikes is treated as a secret, whether or not the other light strikes it too.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache, cached_property
from itertools import product

import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from trimesh.ray.ray_pyembree import RayMeshIntersector

from hardware.source import card, hood, players, seat
from hardware.source.files import table
from hardware.source.hood import HOOD, Hood
from hardware.source.modules import PICTURE
from hardware.source.players import Points
from hardware.source.solids import Span, about, mesh

Flags = NDArray[np.bool_]

_LIFT = 0.02  # off a surface, so that a ray does not hit the place it starts from
_PATCH = 2.5
_DIRECTIONS = 12_000
_BATCH = 500_000


class Scene:
    def __init__(self, solid: Manifold) -> None:
        self.mesh = mesh(solid)
        self._rays = RayMeshIntersector(self.mesh)

    def faces(self, origins: Points, directions: Points) -> NDArray[np.int64]:
        """The first face that each ray meets, or -1."""
        return np.asarray(self._rays.intersects_first(origins, directions))

    def hits(self, origins: Points, directions: Points) -> tuple[Flags, Points, Points]:
        """Which rays meet the mesh, and for those the place and the normal there."""
        faces = self.faces(origins, directions)
        met = faces >= 0
        origins, directions, faces = origins[met], directions[met], faces[met]
        normals = self.mesh.face_normals[faces]
        gaps = ((self.mesh.triangles[faces, 0] - origins) * normals).sum(axis=1)
        lengths = gaps / (directions * normals).sum(axis=1)
        return met, origins + directions * lengths[:, None], normals

    def visible(self, points: Points, eyes: Points) -> Flags:
        """A row for each eye and a column for each point. The eyes must be clear of the mesh."""
        rows = []
        for some in np.array_split(eyes, 1 + len(points) * len(eyes) // _BATCH):
            origins = np.tile(points, (len(some), 1))
            clear = self.faces(origins, np.repeat(some, len(points), axis=0) - origins) < 0
            rows.append(clear.reshape(len(some), len(points)))
        return np.vstack(rows)


def _in_hood(points: Points) -> Points:
    """From (x, v, u) to the box's own (x, y, z)."""
    x, v, u = points.T
    return np.column_stack([x, (v - u) / np.sqrt(2), (v + u) / np.sqrt(2) + seat.DECK])


def _grid(x: Span, v: Span, u: float) -> Points:
    return _in_hood(np.array([*product(np.linspace(*x, 5), np.linspace(*v, 3), [u])]))


def _fan(count: int) -> Points:
    """A spiral of directions over half a sphere, densest round its z axis."""
    index = np.arange(count)
    tilt, turn = (index + 0.5) / count * np.pi / 2, index * np.pi * (3 - np.sqrt(5))
    return np.column_stack([np.sin(tilt) * np.cos(turn), np.sin(tilt) * np.sin(turn), np.cos(tilt)])


class Seat(Scene):
    """A box with `cover` on its deck, and the lights and the screen where `shape` puts them."""

    def __init__(self, cover: Manifold, shape: Hood = HOOD, bezel: float = hood.BEZEL) -> None:
        super().__init__(seat.box() + seat.on_deck(cover))
        self._shape = shape
        width, height, _ = PICTURE.size
        self.picture = _grid(about(0, width), about(hood.PICTURE_V, height), -bezel)
        self.window = _grid(hood.WINDOW_X, hood.WINDOW_V, 0.3)  # the picture may be anywhere in it
        self.lights = [self._light(side) for side in hood.SIDES]

    def _light(self, side: int) -> Points:
        """The centre of the hole that the LED shines through, then twelve points on its rim."""
        turns = np.arange(12) * np.pi / 6
        rim = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * (hood.BORE / 2 - _LIFT)
        centre = side * self._shape.light_x, self._shape.light_v, _LIFT - self._shape.baffle
        return _in_hood(np.vstack([np.zeros(3), rim]) + centre)

    @cached_property
    def lit(self) -> Points:
        """The outermost point of each small patch of wall that either light strikes."""
        sources = np.vstack(self.lights)
        fan = _in_hood(_fan(_DIRECTIONS)) - (0, 0, seat.DECK)
        rays = np.repeat(sources, len(fan), axis=0), np.tile(fan, (len(sources), 1))
        _, places, normals = self.hits(*rays)
        places = (places + _LIFT * normals)[np.argsort(places[:, 1] - places[:, 2], kind="stable")]
        cells = np.floor(places / _PATCH) @ (1, 1e3, 1e6)
        return places[np.unique(cells, return_index=True)[1]]

    @property
    def secrets(self) -> Points:
        return np.vstack([self.window, *self.lights, self.lit])

    def gives_away(self, eyes: Points) -> bool:
        return bool(self.visible(self.secrets, eyes).any())

    def privacy_angle(self) -> int:
        """Whole degrees from the owner's plane, beyond which a distant eye sees nothing."""
        return _least(lambda degrees: not self.gives_away(_aside(degrees)), 90)

    def lean_to_cheat(self) -> int:
        """Whole centimetres that a neighbour must lean before anything shows."""
        return _least(lambda lean: self.gives_away(players.neighbours(10 * lean)), 45)

    def open_sky(self) -> float:
        """The share of an evenly bright ceiling's light that reaches the sensor."""
        fan = _fan(4000)
        chip = np.add([self._shape.sensor_at], (0, 0, seat.DECK - 1))
        weights = fan[:, 2] * np.hypot(fan[:, 0], fan[:, 1])
        return float(weights[self.visible(chip, chip + 1000 * fan)[:, 0]].sum() / weights.sum())


def _aside(degrees: float) -> Points:
    """Eyes 5 m off at one angle to the owner's plane, from the horizon behind to the one ahead."""
    off, up = np.radians(degrees), np.radians(np.arange(0, 181, 2))
    x, y, z = np.sin(off) + 0 * up, -np.cos(off) * np.cos(up), np.cos(off) * np.sin(up)
    return np.vstack([5000 * np.column_stack([side * x, y, z]) for side in hood.SIDES])


def _least(holds: Callable[[int], bool], most: int) -> int:
    return bisect_left(range(most), True, key=holds)


@cache
def hoods() -> dict[str, Seat]:
    return {"printed": Seat(HOOD.solid()), "card": Seat(card.solid(), bezel=card.THICKNESS)}


def figures() -> str:
    both = hoods().values()
    return table(
        ("", "Printed hood", "Card hood"),
        [
            ("Privacy ends this near the owner's plane", *(f"{h.privacy_angle()}°" for h in both)),
            (
                "A neighbour first sees something by leaning",
                *(f"{h.lean_to_cheat()} cm" for h in both),
            ),
        ],
    )
