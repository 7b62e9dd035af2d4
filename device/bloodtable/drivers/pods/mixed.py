"""Wired seats and pods behind one output port, so that the table cannot tell them apart."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass

from bloodtable.drivers.pods.hub import Pods
from bloodtable.ports import NEVER, HubFrame, LightReadings, Outputs, Report, SeatFrame, Worker

LONGEST_WAIT_FOR_FRAMES = 2.0  # so that frames that never stop cannot put off a measurement
LONGEST_MEASUREMENT = 3.5
_LOOK_EVERY = 0.03


@dataclass
class _Survey:
    lux: dict[int, float | None]
    deadline: float
    pods: dict[int, str] | None = None  # those asked, once they have been


class MixedSeats(Worker):
    """Its work is to measure the light at both kinds of seat, and report it as one."""

    def __init__(
        self, wired: Outputs, wired_seats: Collection[int], pods: Pods, report: Report
    ) -> None:
        super().__init__()
        self._wired = wired
        self._wired_seats = wired_seats
        self._pods = pods
        self._report = report
        self._requests: deque[tuple[int, ...]] = deque()
        self._survey: _Survey | None = None
        self._wired_readings: LightReadings | None = None

    def show_hub(self, frame: HubFrame) -> None:
        self._wired.show_hub(frame)

    def show_seat(self, seat: int, frame: SeatFrame) -> None:
        (self._wired if seat in self._wired_seats else self._pods).show_seat(seat, frame)

    def measure_light(self, seats: Collection[int]) -> None:
        self._requests.append(tuple(seats))
        self.wake()

    def take_wired(self, readings: LightReadings) -> None:
        self._wired_readings = readings
        self.wake()

    def step(self, now: float) -> float:
        if self._survey is None:
            if not self._requests:
                return NEVER
            seats = self._requests.popleft()
            self._survey = _Survey(dict.fromkeys(seats), now + LONGEST_WAIT_FOR_FRAMES)
        if self._survey.pods is None:
            self._begin(self._survey, now)
        else:
            self._finish(self._survey, self._survey.pods, now)
        return now + _LOOK_EVERY

    def _begin(self, survey: _Survey, now: float) -> None:
        """Every seat waits for every pod to go dark, as its sensor would see their glow."""
        if now < survey.deadline and any(each.behind for each in self._pods.contacts().values()):
            return
        survey.pods = {seat: pod for seat, pod in self._pods.seating.items() if seat in survey.lux}
        survey.deadline = now + LONGEST_MEASUREMENT
        wired = [seat for seat in survey.lux if seat in self._wired_seats]
        self._wired_readings = None if wired else LightReadings({})
        self._pods.measure(survey.pods.values())
        if wired:
            self._wired.measure_light(wired)

    def _finish(self, survey: _Survey, pods: dict[int, str], now: float) -> None:
        contacts, wired = self._pods.contacts(), self._wired_readings
        asked = {seat: contacts[pod] for seat, pod in pods.items() if pod in contacts}
        if now < survey.deadline and (not wired or any(c.wants_light for c in asked.values())):
            return
        self._survey = None
        read = {seat: contact.lux for seat, contact in asked.items()}
        self._report(LightReadings({**survey.lux, **read, **(wired.lux if wired else {})}))
