"""Every printed part, lying as it prints, and the same parts put together."""

from collections.abc import Callable
from dataclasses import dataclass

from manifold3d import Manifold

from hardware.source import hub, seat
from hardware.source.hood import HOOD
from hardware.source.solids import on_bed

BED = 180


@dataclass(frozen=True)
class Part:
    name: str
    needed: str
    make: Callable[[], Manifold]
    upside_down: bool = False

    def printed(self) -> Manifold:
        return on_bed(self.make(), self.upside_down)


PARTS = (
    Part("hood", "1 for each seat or pod", HOOD.solid),
    Part("seat-box", "1 for each wired seat", seat.box, upside_down=True),
    Part("seat-floor", "1 for each wired seat", seat.floor),
    Part("pod-box", "1 for each pod", lambda: seat.box(pod=True), upside_down=True),
    Part("pod-floor", "1 for each pod", lambda: seat.floor(pod=True)),
    Part("numbers-1-8", "2 plates for each seat", lambda: seat.plates(range(1, 9))),
    Part("numbers-9-16", "2 plates for each seat", lambda: seat.plates(range(9, 17))),
    Part("hub-case", "1", hub.case, upside_down=True),
    Part("hub-floor", "1", hub.floor),
    Part("hub-straps", "1 pair", hub.straps),
)


def whole_seat(pod: bool = False, number: int = 1) -> dict[str, Manifold]:
    printed = {"box": seat.box(pod), "floor": seat.floor(pod), "hood": seat.on_deck(HOOD.solid())}
    return printed | {"plates": seat.in_place(seat.plate(number))} | seat.fittings(pod)


def whole_hub() -> dict[str, Manifold]:
    return {"box": hub.case(), "floor": hub.floor(), "straps": hub.straps()} | hub.fittings()
