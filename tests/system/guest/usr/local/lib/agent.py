"""Runs in the guest. Takes a JSON request a line on the second serial port, and answers it."""

import json
import os
import subprocess
import time
import tty
from pathlib import Path


def shell(script):
    done = subprocess.run(script, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.returncode, done.stdout.decode(errors="replace")


def push(lines, seconds):
    """At real-time priority on the one CPU, so that both lines of a ● move together."""
    chip = next(Path("/sys/devices/platform").glob("gpio-sim.*/gpiochip*"))
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
    for pull, wait in (("pull-down", seconds), ("pull-up", 0.25)):
        for line in lines:
            (chip / f"sim_gpio{line}" / "pull").write_text(pull)
        time.sleep(wait)
    os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))


def serve():
    port = os.open("/dev/ttyS1", os.O_RDWR | os.O_NOCTTY)
    tty.setraw(port)
    with os.fdopen(port) as requests, os.fdopen(os.dup(port), "w") as answers:
        print(json.dumps("hello"), file=answers, flush=True)
        for request in requests:
            job, *arguments = json.loads(request)
            answer = {"shell": shell, "push": push}[job](*arguments)
            print(json.dumps(answer), file=answers, flush=True)


serve()
