"""Loaded by the Mission Pinball Framework. Given a count, it times that many presses."""

import asyncio
import sys
from time import perf_counter

from answering import answer
from mpf.core.custom_code import CustomCode
from mpf.platforms.virtual import VirtualLight

PAUSE = 0.002


class Probe(CustomCode):
    def on_load(self):
        self.calls = []
        self.machine.events.add_handler("reset_complete", self.listen)

    def listen(self, **kwargs):
        set_fade = VirtualLight.set_fade

        def timed(*arguments):
            self.calls.append(perf_counter())
            set_fade(*arguments)

        VirtualLight.set_fade = timed
        asyncio.get_running_loop().add_reader(sys.stdin, self.take_request)
        answer("ready")

    def take_request(self):
        self.task = asyncio.ensure_future(self.time_presses(int(input())))

    async def time_presses(self, count):
        times = []
        for _ in range(count):
            times.append(await self.switch(1))
            await self.switch(0)
        answer(*times)

    async def switch(self, state):
        button = self.machine.switches["button0"]
        self.calls.clear()
        began = perf_counter()
        self.machine.switch_controller.process_switch_obj(button, state, True)
        while not self.calls:
            await asyncio.sleep(PAUSE)
        return self.calls[0] - began
