"""Wires and diodes between named points. It knows where current can go, and no voltages."""

from collections import defaultdict
from collections.abc import Hashable

Point = Hashable
GROUND = "ground"


class Circuit:
    def __init__(self) -> None:
        self._onward: defaultdict[Point, set[Point]] = defaultdict(set)

    def join(self, first: Point, second: Point) -> None:
        self.diode(first, second)
        self.diode(second, first)

    def diode(self, anode: Point, cathode: Point) -> None:
        self._onward[anode].add(cathode)

    def cut(self, first: Point, second: Point) -> None:
        self._onward[first].discard(second)
        self._onward[second].discard(first)

    def reverse(self, anode: Point, cathode: Point) -> None:
        self.cut(anode, cathode)
        self.diode(cathode, anode)

    def cross(self, first: tuple[Point, Point], second: tuple[Point, Point]) -> None:
        """Two wires, each of which now ends where the other did."""
        self.cut(*first)
        self.cut(*second)
        self.join(first[0], second[1])
        self.join(second[0], first[1])

    def next_to(self, point: Point) -> frozenset[Point]:
        return frozenset(self._onward[point])

    def reach(self, start: Point) -> set[Point]:
        """Everywhere that current can go from here. It goes no further than ground."""
        reached, edge = {start}, [start]
        while edge:
            if (point := edge.pop()) != GROUND:
                edge += self._onward[point] - reached
                reached |= self._onward[point]
        return reached

    def drains(self, point: Point) -> bool:
        return GROUND in self.reach(point)
