"""Modules that stand in for the Pi's own libraries, below the real gpiozero back ends."""

from types import ModuleType


class Header:
    """Pins that read high only if they are pulled up and nothing grounds them."""

    def __init__(self):
        self.grounded = set()
        self.pulled_up = set()
        self.outputs = {}

    def make_input(self, pin, pulled_up):
        self.outputs.pop(pin, None)
        (self.pulled_up.add if pulled_up else self.pulled_up.discard)(pin)

    def read(self, pin):
        return self.outputs.get(pin, int(pin in self.pulled_up - self.grounded))


class Lgpio(ModuleType):
    SET_PULL_UP, SET_PULL_DOWN, SET_PULL_NONE = 32, 64, 128
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3
    IS_OUTPUT = 2

    class error(Exception):
        pass

    def __init__(self, chips):
        super().__init__("lgpio")
        self.header = Header()
        self.chips = chips
        self.open_chips = set()
        self.busy = set()

    def gpiochip_open(self, chip):
        if chip not in self.chips:
            raise self.error("can not open gpiochip")
        self.open_chips.add(chip)
        return chip

    def gpiochip_close(self, handle):
        self.open_chips.remove(handle)

    def gpio_claim_input(self, handle, pin, flags=0):
        if pin in self.busy:
            raise self.error("GPIO busy")
        self.header.make_input(pin, flags & self.SET_PULL_UP)

    def gpio_claim_output(self, handle, pin):
        self.header.outputs[pin] = 0

    def gpio_free(self, handle, pin):
        self.header.make_input(pin, False)

    def gpio_get_mode(self, handle, pin):
        if pin in self.header.outputs:
            return self.IS_OUTPUT
        return self.SET_PULL_UP if pin in self.header.pulled_up else 0

    def gpio_read(self, handle, pin):
        return self.header.read(pin)

    def gpio_write(self, handle, pin, level):
        self.header.outputs[pin] = int(level)


class RpiGpio(ModuleType):
    """It has no edge detection, which the real one has lost on recent kernels."""

    OUT, IN, BCM, UNKNOWN = 0, 1, 11, -1
    PUD_OFF, PUD_DOWN, PUD_UP = 20, 21, 22
    RISING, FALLING, BOTH = 31, 32, 33
    SERIAL, SPI, I2C, HARD_PWM = 40, 41, 42, 43

    def __init__(self, failure=None):
        super().__init__("RPi.GPIO")
        self.header = Header()
        self.failure = failure
        self.mode = None

    def setmode(self, mode):
        self.mode = mode

    def setwarnings(self, on):
        self.warnings = on

    def setup(self, pin, direction, pull=PUD_OFF, initial=0):
        assert self.mode == self.BCM
        if self.failure:
            raise RuntimeError(self.failure)
        self.header.make_input(pin, pull == self.PUD_UP)
        if direction == self.OUT:
            self.header.outputs[pin] = int(initial)

    def gpio_function(self, pin):
        return self.OUT if pin in self.header.outputs else self.IN

    def input(self, pin):
        return self.header.read(pin)

    def output(self, pin, level):
        self.header.outputs[pin] = int(level)

    def cleanup(self, pin=None):
        for each in range(28) if pin is None else [pin]:
            self.header.make_input(each, False)


class Spidev(ModuleType):
    def __init__(self, failure=None):
        super().__init__("spidev")
        self.failure = failure

    def SpiDev(self):
        return self

    def open(self, bus, device):
        if self.failure:
            raise self.failure
        self.opened = (bus, device)
