import sys
from types import ModuleType

import pytest
from gpiozero import PinUnknownPi
from gpiozero.pins import local

from bloodtable.drivers import wires
from bloodtable.drivers.wires import NoGpioError, open_wires
from bloodtable.kit import Kit
from bloodtable.ports import Button, Part, Press, Release
from tests.drivers.bench import Bench
from tests.drivers.stand_ins import Lgpio, RpiGpio, Spidev

PI_5 = 0xC04170
RPI_GPIO = Kit(pin_library="rpi-gpio")


class Pi:
    """A Pi 5 with nothing installed, whose /dev and /sys are empty folders."""

    def __init__(self, root, monkeypatch):
        self.root, self.patch = root, monkeypatch
        self.dev = root / "dev"
        self.dev.mkdir()
        monkeypatch.setattr(wires, "DEVICES", self.dev)
        monkeypatch.setattr(wires, "GPIO_CHIPS", root / "sys")
        monkeypatch.setattr(local, "get_pi_revision", lambda: PI_5)
        monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
        for name in ("lgpio", "RPi", "spidev"):
            monkeypatch.setitem(sys.modules, name, None)

    def install(self, module):
        self.patch.setitem(sys.modules, module.__name__, module)
        if isinstance(module, RpiGpio):
            self.install(ModuleType("RPi")).GPIO = module
        return module

    def install_source(self, name, source):
        (self.root / f"{name}.py").write_text(source)
        self.patch.syspath_prepend(self.root)
        self.patch.delitem(sys.modules, name)

    def add_chip(self, number, compatible):
        node = self.root / "sys" / f"gpiochip{number}" / "of_node"
        node.mkdir(parents=True)
        if compatible:
            (node / "compatible").write_bytes(compatible)


@pytest.fixture
def pi(tmp_path, monkeypatch):
    yield Pi(tmp_path, monkeypatch)
    # gpiozero keeps both its pins and its hold on the library for the whole process.
    local.LocalPiFactory.pins.clear()
    local.LocalPiFactory._reservations.clear()
    for name in ("lgpio", "rpigpio"):
        sys.modules.pop(f"gpiozero.pins.{name}", None)


def raising(error):
    def fail(*_):
        raise error

    return fail


def refusal(kit=None):
    with pytest.raises(NoGpioError) as caught:
        open_wires(kit or Kit())
    return str(caught.value)


@pytest.mark.parametrize("library", ["lgpio", "rpi-gpio"])
def test_buttons_through_the_real_gpiozero_back_end(pi, library):
    header = pi.install(Lgpio({0}) if library == "lgpio" else RpiGpio()).header
    kit = Kit(pin_library=library)
    bench = Bench(kit).start(pins=open_wires(kit).pins)
    assert header.outputs == {kit.mux_reset: 1}
    expected = []
    for seat in kit.seats:
        a, b = seat.line_a, seat.line_b
        for button, pins in {Button.LEFT: {a}, Button.RIGHT: {b}, Button.OK: {a, b}}.items():
            for header.grounded in (pins, set()):
                bench.run(0.04)
            expected += [(Press, seat.number, button), (Release, seat.number, button)]
    bench.hardware.close()
    assert [(type(each), each.seat, each.button) for each in bench.inputs] == expected
    assert (header.pulled_up, header.outputs) == (set(), {})


def test_a_pin_that_the_kernel_holds_costs_one_seat_and_closing_frees_the_chip(pi):
    lgpio = pi.install(Lgpio({0}))
    lgpio.busy = {18}
    bench = Bench().start(pins=open_wires(Kit()).pins)
    bench.hardware.close()
    assert bench.changes() == [(Part.BUTTONS, 1, False)]
    assert "GPIO busy" in bench.inputs[0].advice
    assert lgpio.open_chips == set()


@pytest.mark.parametrize(("configured", "opened"), [(None, 15), (11, 11), (0, 0)])
def test_the_header_chip_is_found_on_a_pi_5_unless_one_is_given(pi, configured, opened):
    lgpio = pi.install(Lgpio({0, 10, 11, 15}))
    pi.add_chip(10, None)
    pi.add_chip(11, b"brcm,brcmstb-gpio\0")
    pi.add_chip(15, b"raspberrypi,rp1-gpio\0")
    open_wires(Kit(gpio_chip=configured))
    assert lgpio.open_chips == {opened}


@pytest.mark.parametrize("revision", [raising(PinUnknownPi()), raising(OSError()), lambda: 0])
def test_another_computer_is_sent_to_the_virtual_table(pi, revision):
    pi.install(Lgpio({0}))
    pi.patch.setattr(local, "get_pi_revision", revision)
    assert "`bloodtable play`" in refusal()


def test_a_missing_library_names_its_package(pi):
    assert "apt install python3-lgpio" in refusal()
    assert "apt install python3-rpi-lgpio" in refusal(RPI_GPIO)


def test_an_empty_lgpio_counts_as_missing(pi):
    pi.install(ModuleType("lgpio"))
    assert "apt install python3-lgpio" in refusal()


def test_a_read_only_working_directory(pi):
    pi.install_source("lgpio", "raise FileNotFoundError(2, 'No such file', '.lgd-nfy-3')")
    assert "a directory that it can write to" in refusal()


def test_a_chip_that_will_not_open(pi):
    pi.install(Lgpio(set()))
    assert "Set gpio_chip" in refusal()
    (pi.dev / "gpiochip0").touch()
    assert "can not open gpiochip" in refusal()
    pi.patch.setattr(wires.os, "access", lambda *_: False)
    assert "usermod -aG gpio" in refusal()


@pytest.mark.parametrize(
    ("failure", "fix"),
    [
        ("No access to /dev/mem.  Try running as root!", "usermod -aG gpio"),
        ("Cannot determine SOC peripheral base address", 'Set pin_library to "lgpio"'),
    ],
)
def test_rpi_gpio_failing_at_its_first_pin(pi, failure, fix):
    pi.install(RpiGpio(failure))
    assert fix in refusal(RPI_GPIO)


def test_the_configured_buses_are_opened(pi):
    pi.install(Lgpio({0}))
    spi = pi.install(Spidev())
    pi.patch.setattr(wires, "SMBus", lambda path: path)
    opened = open_wires(Kit(i2c_bus=3, spi_device=1))
    assert (opened.i2c, opened.spi) == (str(pi.dev / "i2c-3"), spi)
    assert (spi.opened, spi.mode, spi.max_speed_hz) == ((0, 1), 0, 1_000_000)


def test_missing_buses_are_not_fatal(pi):
    pi.install(Lgpio({0}))
    opened = open_wires(Kit())
    assert (opened.i2c, opened.spi) == (None, None)
    assert "raspi-config nonint do_i2c 0" in opened.i2c_problem
    assert "apt install python3-spidev" in opened.spi_problem


@pytest.mark.parametrize(
    ("error", "fix"),
    [
        (FileNotFoundError(), "raspi-config nonint do_{} 0"),
        (PermissionError(), "usermod -aG {}"),
        (OSError(16, "Device or resource busy"), "resource busy"),
    ],
)
def test_a_bus_that_will_not_open_says_why(pi, error, fix):
    pi.install(Lgpio({0}))
    pi.install(Spidev(error))
    pi.patch.setattr(wires, "SMBus", raising(error))
    opened = open_wires(Kit())
    assert fix.format("i2c") in opened.i2c_problem
    assert fix.format("spi") in opened.spi_problem
