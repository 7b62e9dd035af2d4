"""Framing: a packet and its CRC-32, stuffed (COBS) so that it holds no zero, between two zeros.

Whatever came before, the next zero starts a clean frame. A frame's length depends on the length of
its packet alone, so it says nothing of what is in it.
"""

from binascii import crc32
from struct import pack

BAUD = 115200
LONGEST_PACKET = 200
_CRC_BYTES = 4
LONGEST_RUN = 1 + LONGEST_PACKET + _CRC_BYTES


def seal(packet: bytes) -> bytes:
    runs = (packet + pack("<I", crc32(packet))).split(b"\0")
    return b"\0" + b"".join([bytes([len(run) + 1]) + run for run in runs]) + b"\0"


class Decoder:
    def __init__(self) -> None:
        self.pending = b""  # never more than one byte over LONGEST_RUN
        self.errors = 0
        self.clean = True  # the last byte fed was the end of a good frame

    def feed(self, data: bytes) -> list[bytes]:
        """The packets that these bytes complete."""
        runs = (self.pending + data).split(b"\0")
        self.pending = runs.pop()[: LONGEST_RUN + 1]
        packets = []
        self.clean = False
        for run in runs:
            packet = _unseal(run)
            self.clean = packet is not None and not self.pending
            if packet is not None:
                packets.append(packet)
            elif run:
                self.errors += 1
        return packets


def _unseal(run: bytes) -> "bytes | None":
    if not 1 + _CRC_BYTES < len(run) <= LONGEST_RUN:
        return None
    data, at, end = bytearray(run), 0, len(run)
    while at < end:
        step, data[at] = data[at], 0
        at += step
    packet = bytes(data[1:-_CRC_BYTES])
    return packet if at == end and data[-_CRC_BYTES:] == pack("<I", crc32(packet)) else None
