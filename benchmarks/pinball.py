"""A machine for the Mission Pinball Framework, as big as our kit, on its virtual platform."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.children import Child, started
from benchmarks.peering import SCRIPTS

SWITCHES, LIGHTS = 15, 10
_NONE = {"_overwrite": True}
_MACHINE = {
    "mpf": {"report_crashes": "never"},
    "bcp": {"connections": _NONE, "servers": _NONE},  # no network
    "hardware": {"platform": "virtual"},
    "custom_code": ["pinball_probe.Probe"],
    "playfields": {"playfield": {"tags": "default", "default_source_device": "None"}},
    "switches": {f"button{n}": {"number": n} for n in range(SWITCHES)},
    "lights": {f"lamp{n}": {"number": n, "subtype": "led", "type": "rgb"} for n in range(LIGHTS)},
    "light_player": {"button0_active": {"lamp0": "red"}, "button0_inactive": {"lamp0": "off"}},
}


@contextmanager
def pinball(python: Path, folder: Path) -> Iterator[Child]:
    """Its configuration is written once, so that later starts in `folder` find it cached."""
    if not (config := folder / "config" / "config.yaml").exists():
        config.parent.mkdir()
        config.write_text(f"#config_version=6\n{json.dumps(_MACHINE, indent=1)}\n")
    command = [python, python.with_name("mpf"), "game", "-b", "-t", "-x"]
    with started(list(map(str, command)), folder, PYTHONPATH=str(SCRIPTS)) as child:
        yield child
