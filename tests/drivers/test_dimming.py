from dataclasses import replace

import pytest

from bloodtable.drivers.render import render
from bloodtable.kit import REFERENCE_SEATS, Kit
from bloodtable.ports import Part, Screen, SeatFrame
from tests.drivers.bench import Bench

AWAKE, IDLE = Screen("Hello"), Screen("Hello", dim=True)


@pytest.mark.parametrize("chip", ["ssd1306", "sh1106"])
def test_a_dim_screen_keeps_its_picture_and_stays_dim_through_a_reset(chip):
    bench = Bench(Kit((replace(REFERENCE_SEATS[0], screen=chip),))).start()

    def contrast_with(screen):
        bench.show(1, SeatFrame(screen=screen))
        bench.run(2.5)
        assert bench.kit.pixels(1) == render(AWAKE)
        return bench.kit.contrast(1)

    bright = contrast_with(AWAKE)
    bench.tap.transfers.clear()
    assert 0 < (dim := contrast_with(IDLE)) < bright / 8
    assert bench.tap.screen_data() == []
    bench.kit.refit(Part.SCREEN, 1)
    assert (contrast_with(IDLE), contrast_with(AWAKE)) == (dim, bright)
