"""gpiozero's own buttons on mocked pins, waiting for a press that never comes."""

from signal import pause

from answering import answer
from gpiozero import LED, Button, Device
from gpiozero.pins.mock import MockFactory

Device.pin_factory = MockFactory()
buttons, lights = list(map(Button, range(2, 17))), list(map(LED, range(17, 27)))
for button, light in zip(buttons, lights, strict=False):
    button.when_pressed, button.when_released = light.on, light.off
answer("ready")
pause()
