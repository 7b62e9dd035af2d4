"""Every text file under hardware/ that is made from source."""

from bloodtable.kit import PODS_PER_SEGMENT, Kit
from hardware.source import aids, bills, card, players, section
from hardware.source.files import ROOT, filled, table
from hardware.source.modules import MODULES
from hardware.source.parts import PARTS

FOLDER = ROOT / "hardware"
PRINTING = "printing.md"
STLS = {f"stl/{part.name}.stl": part for part in PARTS}
PDFS = {
    "paper/card-hood.pdf": ["paper/card-hood-1.svg", "paper/card-hood-2.svg"],
    "paper/blooderhood.pdf": ["paper/blooderhood.svg"],
    "paper/bloodfeud.pdf": ["paper/bloodfeud.svg"],
}
RENDERS = PDFS | {f"pictures/{n}.png": list(STLS) for n in ("seat", "seat-inside", "hub", "parts")}
_POD_MILLIAMPS = 60


def texts(kit: Kit) -> dict[str, str]:
    return {
        **{f"bom/{name}.csv": bills.as_csv(bill) for name, bill in bills.bills(kit).items()},
        "paper/card-hood-1.svg": card.cheeks_page(),
        "paper/card-hood-2.svg": card.strips_page(),
        "paper/blooderhood.svg": aids.blooderhood(),
        "paper/bloodfeud.svg": aids.bloodfeud(),
        "pictures/sight-lines.svg": section.drawing(players.least_angle(players.neighbours())),
        "README.md": filled(FOLDER / "README.md", {"costs": _costs(kit), "power": _power(kit)}),
        PRINTING: filled(FOLDER / PRINTING, {"parts": _parts(), "modules": _modules()}),
    }


def _costs(kit: Kit) -> str:
    rows = [
        (f"[{name}.csv](bom/{name}.csv)", _covers(name), f"{bills.total(bill) / 100:.0f}")
        for name, bill in bills.bills(kit).items()
    ]
    return table(("List", "Builds", "Estimate, US$"), rows)


def _covers(name: str) -> str:
    if name.endswith("seats"):
        return f"the hub and {name.replace('-', ' wired ')}"
    return (
        "one pod" if name == "pod" else f"the adapter and supply for up to {PODS_PER_SEGMENT} pods"
    )


def _power(kit: Kit) -> str:
    """In milliamps. A MAX7219 at intensity n drives its dots for (2n + 1)/32 of the time."""
    seats, pods, fully_lit = len(kit.seats), PODS_PER_SEGMENT, 4 * 330
    dice = fully_lit * (2 * kit.matrix_intensity + 1) / 32 * 0.3 + 30
    loads = [
        ("The Pi's 3V3", f"multiplexer, LED driver, {2 * seats} LEDs", 25, 14 + 6 * 2 * seats),
        ("AMS1117", f"{seats} screens and sensors", 10 * seats, 31 * seats),
        (
            "The Pi's 5 V",
            f"matrices at intensity {kit.matrix_intensity}; at worst, fully on",
            dice,
            fully_lit,
        ),
        ("The Pi's 5 V", "a Pi 4 itself", 600, 1200),
    ]
    typical, worst = sum(load[2] for load in loads), sum(load[3] for load in loads)
    loads += [("**The Pi's supply**", "all of the above", typical, worst)]
    loads += [("A segment's 5 V", f"{pods} pods", pods * 40, pods * _POD_MILLIAMPS)]
    rows = [
        (supply, feeds, round(usual / 5) * 5, round(most / 5) * 5)
        for supply, feeds, usual, most in loads
    ]
    return table(("Supply", "Feeds", "Typical, mA", "Worst, mA"), rows)


def _parts() -> str:
    rows = []
    for path, part in STLS.items():
        box = part.printed().bounding_box()
        size = " x ".join(f"{box[axis + 3] - box[axis]:.0f}" for axis in range(3))
        rows.append((f"[{part.name}]({path})", part.needed, size))
    return table(("File", "Print", "On the bed, mm"), rows)


def _modules() -> str:
    def size(lengths: tuple[float, ...]) -> str:
        return " x ".join(f"{length:g}" for length in lengths if length)

    rows = [
        (module.name, size(module.size), size(module.holes), module.source) for module in MODULES
    ]
    return table(("Part", "Size, mm", "Holes", "Source"), rows)
