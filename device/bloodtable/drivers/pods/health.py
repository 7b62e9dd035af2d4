"""Which of a pod's parts are not working, and what the maker should do about each."""

from bloodpod import messages as m
from bloodtable.drivers.pods.contact import Contact
from bloodtable.ports import Part

PARTS = (Part.BUTTONS, Part.SCREEN, Part.SENSOR)
_I2C_WIRES = "Check its four wires: 3V3, ground, SDA on GP4 and SCL on GP5."


def faults(pod: str, seat: int | None, contact: Contact | None) -> dict[Part, str]:
    """A pod that cannot be used at all has lost its buttons, which takes a seat out of service."""
    who = f"Pod {pod}" if seat is None else f"Pod {pod}, at seat {seat},"
    if contact is None or not contact.port:
        cure = "Check its cable and its power, or swap it for another from the table menu."
        return {Part.BUTTONS: f"{who} does not answer. {cure}"}
    if contact.version != m.VERSION:
        return {
            Part.BUTTONS: f"{who} has firmware version {contact.version}, and this hub needs "
            f"{m.VERSION}. Plug it in by USB and run `bloodtable pods flash PORT`."
        }
    known = (
        (m.STUCK, Part.BUTTONS, "has a button stuck down. Free it, or look for a short to ground."),
        (m.NO_SCREEN, Part.SCREEN, f"cannot find its screen. {_I2C_WIRES}"),
        (m.NO_SENSOR, Part.SENSOR, f"cannot find its light sensor. {_I2C_WIRES}"),
    )
    return {part: f"{who} {advice}" for flag, part, advice in known if contact.flags & flag}
