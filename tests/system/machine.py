"""The guest under QEMU, with no network: a shell, the buttons, and the plug."""

import json
import queue
import subprocess
import threading
import time

from bloodtable.kit import REFERENCE_SEATS
from bloodtable.ports import Button
from tests.system import image

PATIENCE = 1800  # an emulator on a busy machine is slow
TAP = 0.2
KERNEL_OPTIONS = "console=ttyS0 quiet panic=1 mitigations=off"  # they only slow an emulator
# Real kernel drivers for a screen and a USB serial adapter, to try the unit's device rules on.
HARDWARE = """-accel tcg -cpu Nehalem -smp 1 -m 1024 -nodefaults -nic none -display none -no-reboot
    -device bochs-display -device qemu-xhci -chardev null,id=pods
    -device usb-serial,chardev=pods,always-plugged=on"""


class Machine:
    def __init__(self, folder):
        self.disk, self.console = folder / "disk.img", folder / "console.log"
        self._qemu = None

    def switch_on(self):
        command = [
            *("qemu-system-x86_64", *HARDWARE.split()),
            *("-kernel", image.KERNEL / f"boot/vmlinuz-{image.kernel_version()}"),
            *("-initrd", image.CACHE / "initrd", "-append", KERNEL_OPTIONS),
            *("-drive", f"file={self.disk},format=raw,if=virtio"),
            *("-serial", f"file:{self.console}", "-serial", "stdio"),
        ]
        self._qemu = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._answers = queue.Queue()
        threading.Thread(target=_listen, args=(self._qemu, self._answers), daemon=True).start()
        assert self._answer() == "hello"

    def pull_the_plug(self):
        """Whatever the guest had not written to its disk is gone."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    @property
    def on(self):
        return self._qemu.poll() is None

    def attempt(self, script):
        return self._ask("shell", script)

    def sh(self, script):
        status, output = self.attempt(script)
        assert status == 0, f"{script}\n{output}"
        return output.strip()

    def push(self, seat, button, seconds=TAP):
        wiring = REFERENCE_SEATS[seat - 1]
        lines = {Button.LEFT: [wiring.line_a], Button.RIGHT: [wiring.line_b]}
        self._ask("push", lines.get(button, [wiring.line_a, wiring.line_b]), seconds)

    def unit(self, name):
        return self.sh(f"systemctl show --value -p {name} bloodtable")

    def log(self):
        return self.sh("journalctl -q -b -u bloodtable -o cat")

    def wait_until(self, condition, doing=lambda: time.sleep(1), limit=PATIENCE / 3):
        deadline = time.monotonic() + limit
        while not condition():
            assert time.monotonic() < deadline, f"it never happened:\n{self.log()[-4000:]}"
            doing()

    def _ask(self, *request):
        self._qemu.stdin.write(json.dumps(request).encode() + b"\n")
        self._qemu.stdin.flush()
        return self._answer()

    def _answer(self):
        if (line := self._answers.get(timeout=PATIENCE)) is None:
            raise EOFError(f"the guest went off:\n{self.console.read_text()[-3000:]}")
        return json.loads(line)


def _listen(qemu, answers):
    for line in qemu.stdout:
        answers.put(line)
    answers.put(None)
