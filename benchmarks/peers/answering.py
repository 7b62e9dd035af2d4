"""How a peer's script, in the peer's own environment, answers the benchmarks."""

import os
import socket


def answer(*words: object) -> None:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.sendto(" ".join(map(str, words)).encode(), os.environ["NOTIFY_SOCKET"])
