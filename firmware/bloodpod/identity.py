"""The pod's ID and boot counter, in a file that a new firmware leaves alone.

The ID is random, because two Picos may have the same serial number. The serial number is kept with
it all the same, so that a copy of one pod's flash makes a new ID on another.
"""

import os
from struct import pack

from bloodpod.messages import take

_FILE, _DRAFT = "identity", "identity.new"
_FORMAT = 1
_LAYOUT = "<B4sH"


def count_boot(serial_number: bytes) -> tuple[bytes, int]:
    """The ID, and this boot's number, which is never 0."""
    identity, boots = _stored(serial_number)
    boot = boots % 0xFFFF + 1
    try:
        with open(_DRAFT, "wb") as file:
            file.write(pack(_LAYOUT, _FORMAT, identity, boot) + serial_number)
        os.rename(_DRAFT, _FILE)
    except OSError:  # a full or worn flash: all that matters is to differ from the last boot
        boot = take("<H", os.urandom(2))[0] | 1
    return identity, boot


def _stored(serial_number: bytes) -> tuple[bytes, int]:
    try:
        with open(_FILE, "rb") as file:
            data = file.read()
        form, identity, boots = take(_LAYOUT, data)
        if form == _FORMAT and data.endswith(serial_number):
            return identity, boots
    except (OSError, ValueError):
        pass
    return os.urandom(4), 0
