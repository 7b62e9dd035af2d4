"""Writes generated files, and keeps track of those that another program renders.

Graphviz, librsvg and the ray tracer may draw differently from one version to the next, so their
output is never compared with a fresh run. A ledger ties each such file to the sources it came from.
"""

import json
import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).parents[2]
LEDGER = "source/rendered.json"
_TABLE = re.compile(r"(<!-- make kit: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(heads), *lines[1:]]).replace("|  |", "| |")


def filled(page: Path, tables: Mapping[str, str]) -> str:
    """The page, with a fresh table between each pair of markers."""
    text = page.read_text(encoding="utf-8")
    if missing := set(tables) - {found[2] for found in _TABLE.finditer(text)}:
        raise ValueError(f"{page} has lost the markers for {', '.join(sorted(missing))}.")
    return _TABLE.sub(lambda m: f"{m[1]}{tables[m[2]]}\n{m[3]}" if m[2] in tables else m[0], text)


def write(folder: Path, texts: Mapping[str, str]) -> None:
    for name, text in texts.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def require(program: str, package: str) -> None:
    if not shutil.which(program):
        raise SystemExit(f"`make kit` needs {program}. On Debian: sudo apt install {package}")


def ledger(folder: Path, renders: Mapping[str, Sequence[str]]) -> str:
    """One digest of each rendered file together with its sources."""
    digests = {name: _digest(folder, [name, *sources]) for name, sources in renders.items()}
    return json.dumps({"version": 1, "digests": digests}, indent=2, sort_keys=True) + "\n"


def _digest(folder: Path, names: Sequence[str]) -> str:
    """Git may change line ends on checkout."""
    contents = b"".join((folder / name).read_bytes() for name in names)
    return sha256(contents.replace(b"\r\n", b"\n")).hexdigest()[:16]
