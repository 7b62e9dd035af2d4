"""What a Pico does at power-up: runs main.py if there is one, then gives the prompt on USB.

The prompt is as much of the raw one as mpremote needs.
"""

import os
import sys

RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
say = sys.stdout.buffer.write


def execute(code, names):
    say(b"OK")
    try:
        exec(code, names)
        say(b"\x04\x04>")
    except Exception as error:
        say(b"\x04")
        sys.print_exception(error, sys.stdout)
        say(b"\x04>")


def prompt():
    code, names = b"", {}
    while True:
        key = sys.stdin.buffer.read(1)
        if key == b"\x05":  # no raw paste here
            sys.stdin.buffer.read(2)
            say(b"R\x00")
        elif key == b"\x04" and code:
            execute(code, names)
        elif key == b"\x04":
            names = {}
            say(b"OK\r\nMPY: soft reboot\r\n" + RAW_BANNER)
        elif key in (b"\x01", b"\x02"):
            say(RAW_BANNER if key == b"\x01" else b"\r\n>>> ")
        code = code + key if key > b"\x05" else b""


if "main.py" in os.listdir():
    execfile("main.py", {"__name__": "__main__"})  # noqa: F821
prompt()
