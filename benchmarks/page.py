"""The page, whole: nothing on it is kept by hand."""

import os
import platform
import re
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from benchmarks.figures import MET, MISSED, UNJUDGED, Figure, Section, amount

_ABOUT = """`make bench` measures everything here and writes this page. It needs Linux, and is meant
to run on a Raspberry Pi too. Each peer is installed on first use in an environment of its own under
`.venv/peers`; one that cannot be installed or run is named below, and a figure that depends on it
is not judged. `make bench ARGS=--help` says more."""
_MODELS = """The pins, buses and chips are models, wherever this runs. No figure here was measured
on a wired table."""


def write_up(sections: Sequence[Section], run: Sequence[str], every_profile: bool = False) -> str:
    """`run` is what there is to say about this run: the machine, the peers."""
    figures = [figure for section in sections for figure in section.figures]
    blocks = ["# Performance", _fill(_ABOUT), _fill(_MODELS), _tally(figures), table(figures)]
    blocks += ["## This run", "\n".join(f"- {line}" for line in run), "## Method"]
    for section in sections:
        blocks += [f"### {section.title}", *map(_fill, section.method.split("\n\n"))]
    profiles = [
        f"### {figure.name}\n\n```text\n{figure.profile()}\n```"
        for figure in figures
        if figure.profile and (every_profile or figure.verdict == MISSED)
    ]
    if profiles:
        blocks += ["## Profiles" if every_profile else "## Profiles of the misses", *profiles]
    return "\n\n".join(blocks) + "\n"


def table(figures: Sequence[Figure]) -> str:
    rows = [("Figure", "Bloodtable", "Peer", "Reach", "Verdict"), ("---",) * 5]
    rows += [(f.name, amount(f.value, f.unit), f.peer, f.goal, f.verdict) for f in figures]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def machine() -> str:
    python = f"{platform.python_implementation()} {platform.python_version()}"
    system = f"{platform.system()} on {platform.machine()}"
    return f"{_processor()}, {len(os.sched_getaffinity(0))} cores, {system}, {python}"


def _processor() -> str:
    with suppress(OSError):
        described = Path("/proc/cpuinfo").read_text()
        for key in ("Model", "model name"):  # a Pi names its board
            if found := re.search(rf"^{key}\s*: (.+)", described, re.MULTILINE):
                return found[1]
    return "An unnamed processor"


def _tally(figures: Sequence[Figure]) -> str:
    verdicts = [figure.verdict for figure in figures]
    counts = (
        f"{verdicts.count(v)} {v.strip('*')}" for v in (MET, MISSED, UNJUDGED) if v in verdicts
    )
    return f"Of the figures that have a reach: {', '.join(counts)}."


def _fill(text: str) -> str:
    return textwrap.fill(" ".join(text.split()), 110, break_on_hyphens=False)
