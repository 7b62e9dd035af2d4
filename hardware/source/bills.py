"""The bills of materials, counted from the kit description. Prices are estimates, in US cents."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bloodtable.kit import Kit, ScreenChip, SeatWiring

FILTER_OHMS, FILTER_FARADS = "1 kΩ", "10 nF"
SEAT_FUSE, SEGMENT_FUSE = "100 mA", "1.6 A"
LED_OHMS, IDLE_OHMS, BIAS_OHMS, END_OHMS = "330 Ω", "10 kΩ", "1 kΩ", "120 Ω"


@dataclass(frozen=True)
class Item:
    part: str
    number: str
    cents: int
    substitutes: str
    quantity: int = 1

    def __rmul__(self, count: int) -> "Item":
        return replace(self, quantity=count * self.quantity)


Bill = dict[str, list[Item]]

_CERAMIC = "Any ceramic, 16 V or more"
_100N = Item("Capacitor, 100 nF", "Vishay K104K15X7RF5TL2", 5, _CERAMIC)
_10U = Item("Capacitor, 10 µF", "Panasonic ECA-1CM100", 10, "Any electrolytic, 10 V or more")
_470U = Item("Capacitor, 470 µF", "Panasonic ECA-1AM471", 30, "Any electrolytic, 10 V or more")
_SCHOTTKY = Item("Schottky diode, 1 A", "1N5817", 10, "1N5818 or 1N5819")
_JACK = Item(
    "RJ45 keystone jack, unshielded, punch-down",
    "generic Cat5e",
    70,
    "An RJ45 breakout without magnetics, in a case of your own",
)
_BIG_SCREW = Item("Self-tapping screw, 3 x 8 mm, pan head", "generic PA3 x 8", 3, "M3 x 8")
_SMALL_SCREW = Item("Self-tapping screw, 2 x 5 mm", "generic PA2 x 5", 2, "Foam tape")
_FOOT = Item("Rubber foot, 3 mm high or more", "generic, self-adhesive", 5, "Felt pads")
_BOARD = Item("Perfboard, 50 x 70 mm", "generic", 40, "Stripboard")
_SOCKET = Item(
    "Terminal socket, 4-pin, 5.08 mm, right angle", "2EDGRC-5.08-4P", 20, "Phoenix Contact 1757268"
)
_PLUG = Item(
    "Terminal plug, 4-pin, 5.08 mm", "2EDGK-5.08-4P", 35, "Phoenix Contact 1757035; never RJ45"
)
_CAT5 = Item(
    "Cat5e cable, pure copper, by the metre",
    "generic 24 AWG",
    50,
    "Cat6; not copper-clad aluminium",
)


def _resistor(value: str, code: str) -> Item:
    return Item(f"Resistor, {value}", f"Yageo MFR-25FBF52-{code}", 2, "Any 1/4 W, 5% or better")


def _filament(grams: int) -> Item:
    return Item("Matt black PLA, by the 10 g", "generic", 20, "PETG, or card", -(-grams // 10))


def _lines(seats: tuple[SeatWiring, ...]) -> int:
    return len({pin for seat in seats for pin in (seat.line_a, seat.line_b)})


def _hub(seats: tuple[SeatWiring, ...]) -> list[Item]:
    return [
        Item("I2C multiplexer board", "TCA9548A (CJMCU-9548)", 150, "Adafruit 2717; PCA9548A"),
        Item(
            "16-channel LED driver board",
            "PCA9685",
            300,
            "Adafruit 815; it must have 220 Ω on each output",
        ),
        Item(
            "Four 8 x 8 LED matrices on one board",
            "MAX7219 FC-16",
            450,
            "Other chained MAX7219 boards, with matrix_turn set",
        ),
        Item("Level shifter, DIP-14", "SN74AHCT125N", 70, "74HCT125; not 74HC125"),
        Item("3.3 V regulator module", "AMS1117-3.3", 60, "Any 3.3 V regulator of 500 mA or more"),
        len(seats) * _JACK,
        len(seats) * Item(f"Polyfuse, {SEAT_FUSE}", "Bourns MF-R010", 25, "Littelfuse RXEF010"),
        _lines(seats) * _resistor(FILTER_OHMS, "1K"),
        _lines(seats) * Item(f"Capacitor, {FILTER_FARADS}", "Vishay K103K15X7RF5TL2", 5, _CERAMIC),
        2 * _100N,
        _10U,
        _470U,
        Item("Perfboard, 70 x 90 mm", "generic", 80, "Stripboard"),
        Item(
            "Jumper leads, female to female, 20 cm, set of 40",
            "generic",
            250,
            "A 40-way ribbon cable",
        ),
        2 * Item("Pin header, 40-way, 2.54 mm", "generic", 25, "Solder the leads instead"),
        3 * _CAT5,
        8 * _BIG_SCREW,
        12 * _SMALL_SCREW,
        4 * _FOOT,
        _filament(180),
    ]


def _any_seat(screen: ScreenChip) -> list[Item]:
    """What a wired seat and a pod have in common."""
    return [
        Item(
            "Light sensor board",
            "BH1750 (GY-302)",
            130,
            "GY-30 or Adafruit 4681, which overhang the hood's recess",
        ),
        Item(
            "Screen, 0.96 inch, 128 x 64, I2C, one colour",
            screen.upper(),
            280,
            "SH1106 of the same size; none, for The Blooderhood alone",
        ),
        3
        * Item(
            "Push button, momentary, 12 mm hole", "PBS-33B", 35, "Any normally open panel button"
        ),
        2
        * Item(
            "LED, 3 mm, diffused, amber or yellow",
            "Kingbright WP710A10YD",
            10,
            "Any of about 2 V, all from one batch; not blue or white",
        ),
        _SCHOTTKY,
        _100N,
        _10U,
        _BOARD,
        8 * _BIG_SCREW,
        4 * _SMALL_SCREW,
        4 * _FOOT,
        _filament(190),
    ]


def wired(count: int, kit: Kit) -> Bill:
    seats = kit.seats[:count]
    each = [
        *_any_seat(seats[0].screen),
        2 * Item("Schottky diode, small signal", "BAT85", 8, "BAT42, BAT43 or BAT46; not 1N4148"),
        _JACK,
        Item(
            "Patch lead, Cat5e, straight, 1.5 m",
            "generic T568B",
            150,
            "Cat6; never a crossover lead",
        ),
    ]
    return {"Hub": _hub(seats), "Seats": [len(seats) * item for item in each]}


def pod(kit: Kit) -> Bill:
    own = [
        Item("Raspberry Pi Pico", "SC0915", 400, "Pico H (SC0917)"),
        Item(
            "RS-485 transceiver, 3.3 V, DIP-8",
            "MAX3485CPA+",
            150,
            "An SP3485 module with DE and /RE pins, less its 120 Ω; not MAX485",
        ),
        2 * _resistor(LED_OHMS, "330R"),
        2 * _resistor(IDLE_OHMS, "10K"),
        2 * _SOCKET,
        2 * _PLUG,
        _CAT5,
    ]
    return {"Pod": [*own, *_any_seat(kit.pod_screen)]}


def segment() -> Bill:
    return {
        "Segment": [
            Item(
                "USB to RS-485 adapter, FTDI, switching direction itself",
                "Waveshare USB TO RS485 (FT232RL)",
                1200,
                "FTDI USB-RS485-WE-1800-BT",
            ),
            Item(
                "Power supply, 5 V 2 A, 2.1 mm plug",
                "Adafruit 276",
                800,
                "Any certified, regulated 5 V supply of 2 A",
            ),
            Item("DC socket to screw terminals, 2.1 mm", "Adafruit 368", 100, "A panel socket"),
            Item(f"Polyfuse, {SEGMENT_FUSE}", "Bourns MF-R160", 40, "A 1.5 A polyfuse or fuse"),
            _resistor(END_OHMS, "120R"),
            2 * _resistor(BIAS_OHMS, "1K"),
            _BOARD,
            _SOCKET,
            2 * _CAT5,
            Item(
                "Project box for the fuse and the resistors",
                "generic, 100 x 60 mm",
                200,
                "Any closed plastic box",
            ),
        ]
    }


def bills(kit: Kit) -> dict[str, Bill]:
    tables = {f"{count}-seats": wired(count, kit) for count in (5, len(kit.seats))}
    return tables | {"pod": pod(kit), "pod-segment": segment()}


def total(bill: Bill) -> int:
    return sum(item.cents * item.quantity for items in bill.values() for item in items)


def _rows(bill: Bill) -> Iterator[tuple[str | int, ...]]:
    yield (
        "Where",
        "Part",
        "Part number",
        "Quantity",
        "Each (US$, estimate)",
        "Cost (US$, estimate)",
        "Substitutes",
    )
    for where, items in bill.items():
        for item in items:
            each, cost = (f"{item.cents * n / 100:.2f}" for n in (1, item.quantity))
            yield where, item.part, item.number, item.quantity, each, cost, item.substitutes
    yield "Total", "", "", "", "", f"{total(bill) / 100:.2f}", ""


def as_csv(bill: Bill) -> str:
    text = io.StringIO("\ufeff")  # without the mark, Excel garbles Ω and µ
    text.seek(1)
    csv.writer(text, lineterminator="\n").writerows(_rows(bill))
    return text.getvalue()
