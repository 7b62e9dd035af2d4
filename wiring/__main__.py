"""Makes everything under wiring/ that comes from source."""

import re

from wireviz.wireviz import parse

from bloodtable.kit import Kit
from hardware.source import files
from wiring.source import pages, schematics
from wiring.source.pages import FOLDER


def main() -> None:
    files.require("dot", "graphviz fonts-dejavu-core")
    kit = Kit()
    files.write(FOLDER, pages.texts(kit) | schematics.drawings(kit))
    for name, (source,) in pages.renders(kit).items():
        drawn = parse(FOLDER / source, return_types="svg")
        files.write(FOLDER, {name: re.sub(r"<!--.*?-->\n", "", drawn, flags=re.DOTALL)})
    files.write(FOLDER, {files.LEDGER: files.ledger(FOLDER, pages.renders(kit))})


if __name__ == "__main__":
    main()
