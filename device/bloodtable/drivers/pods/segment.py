"""The worker for one serial port: a chain of pods on RS-485, or one pod on USB.

It does not poll for presses. After each exchange it calls, which lets any pod with news speak at
once, and then it sleeps until bytes come. If several speak together it calls half of them, and so
on, by the low bits of their IDs.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from struct import pack
from threading import RLock
from typing import Protocol

from bloodpod import messages as m
from bloodpod.wire import BAUD, Decoder, seal
from bloodtable.drivers.pods.contact import Contact
from bloodtable.drivers.pods.port import OpenPort, Port, port_advice
from bloodtable.ports import NEVER, Worker

log = logging.getLogger(__name__)

BYTE_TIME = 10 / BAUD
CALL_EVERY = 0.5
REOPEN_EVERY = 1.0
CALL_WINDOW = 0.003  # for a pod to start speaking
ANSWER_WINDOW = 0.010  # the same, for one that was drawing a page and had to collect its garbage
TABLE_THINKS = 0.003  # after a press, the bus is kept free for the frame that answers it
LONGEST_HOLD_UP = 0.1  # on a line that is never quiet

Group = tuple[int, int]  # how many low bits of the ID, and their value
_EVERYONE = (0, 0)
# Every pod has news at the start, and sixteen drivers should not fight over the line.
_SIXTEENTHS = [(4, value) for value in range(16)]
_MOST_SPLITS = 64
_MOST_CALLS_IN_A_ROW = 3
_RESET = 2 * seal(m.request(m.RESET, m.NOBODY, 0, 0))  # twice, as nobody answers it
_seal = lru_cache(maxsize=256)(seal)  # calls and polls repeat


class Roster(Protocol):
    def heard(self, status: m.Status, port: str, now: float) -> Contact: ...

    def lost(self, contact: Contact) -> None: ...


class Segment(Worker):
    def __init__(self, name: str, open_port: OpenPort, roster: Roster, lock: RLock) -> None:
        """`lock` guards the contacts, and is never held while the port is used."""
        super().__init__()
        self.name = name
        self.problem = ""  # why the port is not open, and what to do
        self.warn: Callable[[str], None] = log.warning
        self.decoder = Decoder()
        self._open_port = open_port
        self._roster = roster
        self._lock = lock
        self._port: Port | None = None
        self._contacts: list[Contact] = []
        self._asked: Contact | None = None
        self._speaker: Contact | None = None  # whose news the next call acknowledges
        self._called: Group | None = None  # who has the floor
        self._to_call: list[Group] = []
        self._splits = self._calls_in_a_row = 0
        self._garbled = self._thinking = False
        self._noisy_since = NEVER
        self._sent_at = self._wait_until = self._reopen_at = -NEVER

    def step(self, now: float) -> float:
        try:
            if self._port is None and now >= self._reopen_at:
                self._open(now)
            return self._work(self._port, now) if self._port else self._reopen_at
        except OSError as error:
            self._give_up_port(error, now)
            return self._reopen_at

    def close(self) -> None:
        """A pod that misses the reset still blanks its secrets by itself."""
        port, self._port = self._port, None
        if port:
            with suppress(OSError):
                port.write(_RESET)
            port.close()

    def _open(self, now: float) -> None:
        self._port = self._open_port(self.name, lambda: self.wake())
        self._port.write(_RESET)  # pods that an earlier hub left would otherwise keep quiet
        self._to_call, self._asked, self._called = [*_SIXTEENTHS], None, None
        self._wait_until = now + ANSWER_WINDOW
        if self.problem:
            log.info("%s is working again.", self.name)
        self.problem = ""

    def _give_up_port(self, error: OSError, now: float) -> None:
        if self._port:
            self._port.close()
        self._port, self._reopen_at = None, now + REOPEN_EVERY
        before, self.problem = self.problem, port_advice(self.name, error)
        if self.problem != before:
            self.warn(self.problem)
        with self._lock:
            for contact in self._mine():
                contact.lose()
                self._roster.lost(contact)

    def _work(self, port: Port, now: float) -> float:
        data = port.read()
        with self._lock:
            if data:
                self._hear(data, now, port.lag)
            if now < self._wait_until and not (self._thinking and self._speaker_is_pressing(now)):
                return self._wait_until
            self._take_stock(now)
            packet = self._next_packet(self._next_up(now), now)
            if packet is None:
                return min([self._sent_at + CALL_EVERY, *(each.due for each in self._mine())])
        port.write(frame := _seal(packet))
        window = ANSWER_WINDOW if self._asked else CALL_WINDOW
        self._sent_at, self._thinking, self._noisy_since = now, False, NEVER
        self._wait_until = now + len(frame) * BYTE_TIME + 2 * port.lag + window
        return self._wait_until

    def _hear(self, data: bytes, now: float, lag: float) -> None:
        errors, answered = self.decoder.errors, False
        for packet in self.decoder.feed(data):
            with suppress(ValueError):  # some adapters echo our own requests
                answered |= self._take(m.read_status(packet), now)
        self._garbled = self.decoder.errors > errors or not self.decoder.clean
        if self._garbled:  # or only unfinished: wait for the line to go quiet
            self._noisy_since, self._thinking = min(self._noisy_since, now), False
            self._wait_until = min(now + lag + CALL_WINDOW, self._noisy_since + LONGEST_HOLD_UP)
        elif answered:
            self._wait_until = now + TABLE_THINKS * self._thinking

    def _take(self, status: m.Status, now: float) -> bool:
        """Whether this ends the wait."""
        contact = self._roster.heard(status, self.name, now)
        if contact not in self._contacts:
            self._contacts.append(contact)
        if self._asked not in (None, contact):
            return False
        self._asked, self._called, self._thinking = None, None, bool(status.events)
        self._speaker = contact if status.events else None
        return True

    def _speaker_is_pressing(self, now: float) -> bool:
        return self._speaker is not None and self._speaker.due <= now and self._speaker.pressing

    def _take_stock(self, now: float) -> None:
        if self._asked:
            self._asked.miss(now)
            if not self._asked.port:
                self._roster.lost(self._asked)
            self._asked = None
        if self._garbled:
            self._split()
            self._garbled, self._called = False, None

    def _split(self) -> None:
        if self._called and self._called[0] < 16 and self._splits < _MOST_SPLITS:
            bits, value = self._called
            self._to_call += [(bits + 1, value), (bits + 1, value | 1 << bits)]
            self._splits += 1

    def _next_up(self, now: float) -> Contact | None:
        due = [each for each in self._contacts if each.due <= now and each.port == self.name]
        return min(due, key=lambda contact: contact.rank) if due else None

    def _next_packet(self, next_up: Contact | None, now: float) -> bytes | None:
        if next_up and self._may_ask(next_up):
            self._asked, self._called, self._calls_in_a_row = next_up, None, 0
            return next_up.request(now)
        if self._called != _EVERYONE or now >= self._sent_at + CALL_EVERY:
            return self._call()
        return None

    def _may_ask(self, contact: Contact) -> bool:
        """Requests and calls take turns. A call that drew news or garbage is made again first,
        but not ahead of the answer to a press, and not for ever."""
        if self._called or contact.pressing:
            return self._calls_in_a_row > 0
        return self._calls_in_a_row >= _MOST_CALLS_IN_A_ROW

    def _call(self) -> bytes:
        self._called = self._to_call.pop() if self._to_call else _EVERYONE
        self._splits *= self._called != _EVERYONE
        self._calls_in_a_row += 1
        speaker, self._speaker = self._speaker, None
        head = (speaker.identity, speaker.boot, speaker.next_event) if speaker else (m.NOBODY, 0, 0)
        return m.request(m.CALL, *head, pack(m.GROUP, *self._called))

    def _mine(self) -> list[Contact]:
        return [contact for contact in self._contacts if contact.port == self.name]
