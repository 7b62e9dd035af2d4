"""Pods whose buttons and lights are on wires that can be open or crossed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from bloodtable.kit import Kit, ScreenChip
from bloodtable.ports import Button, Clock, Worker
from bloodtable.virtual.pods.bus import BusModel
from bloodtable.virtual.pods.pod import VirtualPod

PODS_ON_A_PORT = 2


@dataclass
class PodBox:
    identity: bytes
    bus: BusModel
    screen: ScreenChip
    powered: bool = True
    on_the_line: bool = True
    buttons: dict[Button, Button] = field(default_factory=lambda: {b: b for b in Button})
    lights: tuple[int | None, int | None] = (0, 1)  # the output of each side

    def __post_init__(self) -> None:
        self.pod = VirtualPod(self.identity, self.screen)

    def move(self, button: Button, down: bool) -> None:
        if button in self.buttons:
            self.pod.move(self.buttons[button], down)
            self.bus.stir(self.pod)

    def set_lux(self, lux: float) -> None:
        self.pod.sensor.set_lux(lux)

    def lit(self) -> list[bool]:
        return [output is not None and self.pod.lit[output] for output in self.lights]

    def pixels(self) -> bytes:
        return self.pod.screen.pixels()


class PodBench:
    def __init__(self, kit: Kit, clock: Clock) -> None:
        chance, first = Random("pods"), max((seat.number for seat in kit.seats), default=0) + 1
        self.buses = {port: BusModel(clock, Random(port)) for port in kit.pod_ports}
        buses = [bus for bus in self.buses.values() for _ in range(PODS_ON_A_PORT)]
        self.boxes = {
            seat: PodBox(chance.randbytes(4), bus, kit.pod_screen)
            for seat, bus in enumerate(buses, first)
        }
        self.seating = {seat: box.pod.name for seat, box in self.boxes.items()}
        self._clock = clock

    def open(self, port: str, arrived: Callable[[], None]) -> BusModel:
        return self.buses[port].open(arrived)

    def switch_on(self) -> list[Worker]:
        """Returns the workers to run."""
        for box in self.boxes.values():
            if box.powered:
                box.pod.boot(self._clock.now())
            if box.on_the_line:
                box.bus.attach(box.pod)
        return list(self.buses.values())
