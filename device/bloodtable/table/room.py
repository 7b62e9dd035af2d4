"""What every stage of an evening shares: the ports, the time, and what was last said."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from bloodtable.ports import DARK_HUB, Chance, HubFrame, Outputs, Part
from bloodtable.rules import GAMES, Match
from bloodtable.rules.moves import Word
from bloodtable.scene import Audience
from bloodtable.story import Line, Teller
from bloodtable.table.gestures import Gestures
from bloodtable.table.watch import Watch

PACES = {"relaxed": 1.5, "steady": 1.0, "brisk": 0.6}
DEFAULT_MARGIN = 0.05


@dataclass
class Preferences:
    """What the players last chose, and the light sensors' calibration."""

    game: str = next(iter(GAMES))
    rules: dict[str, dict[str, Word]] = field(default_factory=dict)  # by game
    bots: int = 0  # wanted even if the game could do without
    pace: str = "steady"
    gains: dict[int, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Unfinished:
    match: Match
    damaged: bool


class Saves(Protocol):
    """The disk, as the table sees it. No call waits for it."""

    @property
    def unfinished(self) -> Unfinished | None:
        """The game that was in play when the table last stopped."""

    @property
    def saved(self) -> bool:
        """Whether everything handed to `keep` is safe from a power cut."""

    @property
    def failure(self) -> str | None:
        """Why saving fails for now. It is tried again without being asked."""

    def keep(self, match: Match) -> None:
        """Save the moves not saved yet. A match not seen before gets a new record."""

    def remember(self, preferences: Preferences) -> None: ...


@dataclass
class Room:
    seats: tuple[int, ...]
    outputs: Outputs
    saves: Saves
    narrate: Callable[[str], None]  # public, like the matrices
    dice: Chance  # deals and rolls
    whim: Chance  # bots' choices: kept apart, so that they cannot shift the dice
    preferences: Preferences = field(default_factory=Preferences)
    names: Mapping[int, str] = field(default_factory=dict)
    margin: float = DEFAULT_MARGIN

    def __post_init__(self) -> None:
        self.watch = Watch()
        self.audiences: list[Audience] = []  # whoever has a public screen or a speaker adds it
        self.power_off: Callable[[], None] | None = None  # set where the table may do that
        self.gestures = Gestures(self.watch)
        self.broken: set[tuple[Part, int | None]] = set()
        self.readings: Mapping[int, float | None] | None = None
        self.playing_unsaved = False
        self.nudged: dict[
            int, float
        ] = {}  # seats that pressed out of turn, and until when it shows
        self.teller = Teller(self.names)
        self.caption = ""
        self.last_shown: tuple[HubFrame, Line | None] = (DARK_HUB, None)

    @property
    def saved(self) -> bool:
        return self.saves.saved or self.playing_unsaved

    def paced(self, seconds: float) -> float:
        return seconds * PACES[self.preferences.pace]

    def in_service(self, seat: int) -> bool:
        return seat in self.seats and self.broken.isdisjoint(
            ((Part.BUTTONS, seat), (Part.BUTTONS, None))
        )

    def is_nudged(self, seat: int) -> bool:
        return not self.watch.passed(self.nudged.get(seat, 0.0))

    def say(self, line: Line) -> None:
        """Tell the table, and caption it on the seat screens."""
        self.caption = plain(line)
        self.mention(line)

    def mention(self, line: Line) -> None:
        self.narrate(self.teller(line))


# Screens call seats by number, as the matrices do: a name may be long, or in any script.
plain = Teller()


def words(key: str, /, **fields: object) -> str:
    return plain(Line(key, **fields))
