"""One match at the table, and what each game's module under `table/` supplies."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import ClassVar, NamedTuple

from bloodtable.ports import HubFrame, Picture, SeatFrame
from bloodtable.rules import TABLE, Event, Match, Move, Prompt
from bloodtable.rules.events import HandedOver
from bloodtable.rules.moves import Word
from bloodtable.story import Line, event_line
from bloodtable.table.room import Room
from bloodtable.table.stage import Script

BOT_THINKS = 1.2


class RuleChoices(NamedTuple):
    """A house rule in the lobby: its picture, and the values that ● steps through."""

    picture: Picture
    values: Sequence[Word | None]


class Sitting(ABC):
    """The match runs ahead of the show, so frames come from events once they are told."""

    emblem: ClassVar[Picture]
    house_rules: ClassVar[Mapping[str, RuleChoices]]
    lessons: ClassVar[Mapping[str, HubFrame]]  # "how to play", by entry in the catalogue

    def __init__(self, room: Room, match: Match) -> None:
        self.room = room
        self.match = match
        self._told = match.event_count

    @abstractmethod
    def script(self) -> Script[None]:
        """The game from wherever the match stands, through to the showing of its end."""

    @abstractmethod
    def dress(self, seat: int, frame: SeatFrame | None) -> SeatFrame:
        """A player's frame: the stage's, if it has one, with whatever is private to the seat."""

    @property
    def players(self) -> list[int]:
        return [seat for seat in self.match.setup.seats if seat not in self.match.bots]

    def play(self, move: Move) -> None:
        self.match.play(move)
        self.room.saves.keep(self.match)

    def draw(self, prompt: Prompt) -> Move:
        """Play a chance move."""
        move = prompt.move(self.room.dice.randrange(len(prompt.options)))
        self.play(move)
        return move

    def news(self) -> list[Event]:
        """The public events not told yet. The table menu tells of hand-overs itself."""
        events, self._told = self.match.events(TABLE, self._told), self.match.event_count
        return [event for event in events if not isinstance(event, HandedOver)]

    def line(self, event: Event) -> Line | None:
        return event_line(self.match.setup, event, TABLE)


def sitting_for(game: str) -> type[Sitting]:
    sitting: type[Sitting] = import_module(f"{__package__}.{game}").SITTING
    return sitting
