import pytest

from bloodtable.ports import DARK_HUB, DARK_SEAT, Part
from tests.drivers.bench import DARK, FLAG, SEATS, SENSOR, VAMPIRE, Bench, text


@pytest.fixture
def bench():
    return Bench().start()


def sensor_started(bench):
    return any(t.address == SENSOR and t.written for t in bench.tap.transfers)


def test_each_seat_is_read_from_a_candle_to_the_sun(bench):
    lux = dict(zip(SEATS, [0, 1.5, 12, 82, 84, 3000, 54_000, 100_000], strict=True))
    for seat, level in lux.items():
        bench.kit.set_lux(seat, level)
    assert bench.measure(SEATS) == pytest.approx(lux, rel=0.005, abs=0.06)


def test_light_beyond_every_range_reads_as_the_most_a_sensor_can_say(bench):
    bench.kit.set_lux(1, 1e6)
    assert bench.measure([1]) == {1: pytest.approx(121_557, abs=1)}


def test_a_second_measurement_sees_the_new_light(bench):
    bench.kit.set_lux(1, 2)
    bench.measure([1])
    bench.kit.set_lux(1, 500)
    assert bench.measure([1]) == {1: 500}


def test_all_seats_expose_together_and_the_bus_stays_free(bench):
    bench.hardware.measure_light(SEATS)
    bench.run(0.05)
    bench.show(1, VAMPIRE)
    assert bench.time_until(lambda: bench.kit.lights(1) == VAMPIRE.lights) < 0.002
    assert 0.13 < bench.time_until(bench.readings) < 0.16


def test_unknown_is_none_and_never_dark(bench):
    bench.kit.remove(Part.SENSOR, 2)
    bench.hardware.measure_light([1, 2, 3, 40])
    bench.run(0.1)
    bench.kit.unplug(3)
    bench.run(0.2)
    assert bench.readings() == [{1: 200, 2: None, 3: None, 40: None}]


def test_each_request_gets_one_answer(bench):
    for seats in ([1], [], [2]):
        bench.hardware.measure_light(seats)
    bench.run(3)
    assert bench.readings() == [{1: 200}, {}, {2: 200}]


def test_measuring_waits_for_the_frames_already_sent(bench):
    bench.show(1, text(*["Lit"] * 8))
    bench.run(0.2)
    bench.show(1, DARK_SEAT)
    bench.hardware.measure_light([2])
    bench.time_until(lambda: sensor_started(bench))
    assert bench.kit.pixels(1) == DARK


def test_measuring_waits_for_the_matrices_too(bench):
    bench.hardware.show_hub((FLAG,) * 4)
    bench.run(0.01)
    bench.hardware.show_hub(DARK_HUB)
    bench.hardware.measure_light([2])
    bench.time_until(lambda: sensor_started(bench))
    assert bench.kit.matrices() == DARK_HUB


def test_frames_that_never_stop_cannot_put_it_off_for_ever(bench):
    bench.hardware.measure_light([1])
    for count in range(50):
        bench.show(2, text(*[str(count % 10) * 21] * 8))
        bench.run(0.05)
    assert bench.readings() == [{1: 200}]
