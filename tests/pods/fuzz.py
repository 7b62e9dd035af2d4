"""Coverage-guided fuzzing of both ends: `python -m tests.pods.fuzz -runs=10000`.

It needs atheris. An input goes in raw, and again cut into packets with good CRCs, which a fuzzer
would otherwise never get past.
"""

import sys

import atheris

with atheris.instrument_imports(include=["bloodpod", "bloodtable.drivers.pods"]):
    from tests.pods.ends import feed_hub, feed_pod, sealed


def one_input(data):
    for feed in (feed_pod, feed_hub):
        feed([data])
        feed(sealed(data.split(b"\xfe")))


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-len_control=0", "-max_len=300", *sys.argv[1:]], one_input)
    atheris.Fuzz()
