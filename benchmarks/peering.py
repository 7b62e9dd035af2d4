"""The peers, each in a cached virtual environment of its own. A failed peer stops nothing."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from benchmarks.children import ChildError
from benchmarks.figures import amount

SCRIPTS = Path(__file__).parent / "peers"
_LONGEST_INSTALL = 900


class Peer(NamedTuple):
    title: str
    package: str
    version: str

    def beside(self, value: float | None, unit: str) -> str:
        return f"{self.title}: {'not run' if value is None else amount(value, unit)}"


MPF = Peer("Mission Pinball Framework", "mpf", "0.81.0")
GPIOZERO = Peer("gpiozero", "gpiozero", "2.0.1.post3")
OPENSPIEL = Peer("OpenSpiel", "open_spiel", "2.0.2")


class Peers:
    def __init__(self, cache: Path | None) -> None:
        """With no `cache`, no peer is run."""
        self._cache = cache
        self._problems: dict[Peer, str] = {}  # empty for a peer that works

    def python(self, peer: Peer) -> Path | None:
        """The peer's own interpreter, if the peer can be had."""
        if self._cache is None:
            self._problems[peer] = "was left out"
            return None
        home = self._cache / f"{peer.package}-{peer.version}"
        if peer not in self._problems:
            self._problems[peer] = "" if (home / "installed").exists() else _install(peer, home)
        return None if self._problems[peer] else home / "bin" / "python"

    @contextmanager
    def excusing(self, peer: Peer) -> Iterator[None]:
        """If the peer fails inside, it is noted and not run again."""
        try:
            yield
        except ChildError:
            self._problems[peer] = "was installed, but failed to run on this machine"

    def notes(self) -> list[str]:
        return [
            f"{peer.title} {peer.version} {problem or 'ran beside it'}."
            for peer, problem in self._problems.items()
        ]


def _install(peer: Peer, home: Path) -> str:
    """Returns what went wrong. Only a wheel will do: a Pi would compile OpenSpiel for hours."""
    print(f"Installing {peer.title} in {home}", file=sys.stderr)
    shutil.rmtree(home, ignore_errors=True)
    pip = [str(home / "bin" / "pip"), "install", "--quiet", "--disable-pip-version-check"]
    wanted = ["--only-binary", peer.package, f"{peer.package}=={peer.version}"]
    try:
        for command in ([sys.executable, "-m", "venv", str(home)], [*pip, *wanted]):
            subprocess.run(command, check=True, stdout=sys.stderr, timeout=_LONGEST_INSTALL)
    except (subprocess.SubprocessError, OSError):
        return "could not be installed on this machine"
    (home / "installed").touch()
    return ""
