"""From a button's edge to the seat's own screen, on the bus model: `python -m tests.pods.latency`.

Each release of ▶ moves a cursor in a menu as the table draws it, changing four of its rows. The
time runs until the last byte of the last changed page has gone down the pod's I2C bus.
"""

from random import Random
from statistics import quantiles

from bloodtable.drivers.render import render
from bloodtable.ports import NEVER, Button, Release, Screen, SeatFrame, Worker
from bloodtable.virtual.ssd1306 import IS_DATA
from tests.pods.bench import Bench

LABELS = ("Back to the table", "Pace: steady", "How to play", "Calibrate light")
HELP = (("Give a seat to a bot,", "or take it back."), ("Number the pods round", "the table."))
TABLE_TAKES = 0.001


def menu(moves):
    rows = (("▶" if row == moves % 4 else " ") + label for row, label in enumerate(LABELS))
    return SeatFrame((True, True), Screen("MENU", lines=(*rows, *HELP[moves % 2])))


class Tapper(Worker):
    """Taps at some seats, one at a time, and plays the table's part too."""

    def __init__(self, bench, seats, taps, pause, chance):
        super().__init__()
        self.times, self.released = [], False
        self._script = self._play(bench, seats, taps, pause, chance)

    def step(self, now):
        return now + next(self._script, NEVER)

    def _play(self, bench, seats, taps, pause, chance):
        moves = dict.fromkeys(seats, 0)
        for _ in range(taps):
            yield chance.uniform(*pause)
            seat = chance.choice(seats)
            bench.tappers[seat], self.released = self, False
            bench.rig.press(seat, Button.RIGHT)
            yield chance.uniform(0.05, 0.12)
            bench.rig.release(seat, Button.RIGHT)
            edge, moves[seat] = bench.clock.now(), moves[seat] + 1
            while not self.released:
                yield 10.0  # the bench wakes it
            yield TABLE_TAKES
            bench.pods.show_seat(seat, frame := menu(moves[seat]))
            while bench.rig.pixels(seat) != render(frame.screen):
                yield 0.001
            self.times.append(bench.written_at[seat] - edge)


class Timing(Bench):
    def __init__(self, pods, taps, everyone=False, dead=0):
        super().__init__(pods, skim=True)
        self.tappers, self.written_at, chance = {}, {}, Random(1)
        for seat in self.rig.seats:
            self.pods.show_seat(seat, menu(0))
            self._time_writes(seat, self.rig.pods[seat])
        self.run(2.0)
        self.answer = self._answer
        for seat in self.rig.seats[:dead]:
            self.rig.unplug(seat)
        seats = self.rig.seats[dead:]
        groups, pause = ([[s] for s in seats], (0.3, 1.5)) if everyone else ([seats], (0.1, 0.6))
        tappers = [Tapper(self, each, taps // len(groups), pause, chance) for each in groups]
        self.clock.add(*tappers)
        while any(len(each.times) < taps // len(groups) for each in tappers):
            self.run(5.0)
        cuts = quantiles([time for each in tappers for time in each.times], n=100)
        self.p50, self.p99 = cuts[49], cuts[98]

    def _answer(self, happened):
        if isinstance(happened, Release):
            self.tappers[happened.seat].released = True
            self.tappers[happened.seat].wake()

    def _time_writes(self, seat, pod):
        write = pod.writeto

        def timed_write(address, data):
            write(address, data)
            if data[0] == IS_DATA:
                self.written_at[seat] = pod.time

        pod.writeto = timed_write


if __name__ == "__main__":
    for everyone in (False, True):
        for pods in (8, 64):
            timing = Timing(pods, 3200, everyone)
            who = "every seat about once a second" if everyone else "one seat at a time"
            print(
                f"{pods} pods, {who}: p50 {timing.p50 * 1e3:.0f} ms, p99 {timing.p99 * 1e3:.0f} ms"
            )
