"""Sitting down: who plays, which game, by which house rules, and the countdown."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice

from bloodtable.ports import NO_PICTURE, HubFrame, Picture, SeatFrame
from bloodtable.rules import GAMES, Game, Setup
from bloodtable.rules.moves import Word
from bloodtable.story import Line
from bloodtable.table import pictures
from bloodtable.table.gestures import Act, Gesture
from bloodtable.table.menu import Item, menu_frame, moved
from bloodtable.table.room import Room, words
from bloodtable.table.screens import UNLIT, YOUR_MOVE, picture_screen, text_screen
from bloodtable.table.sitting import RuleChoices, sitting_for
from bloodtable.table.stage import Stage, hub

COUNTDOWN = 5
_WELCOME_GLOW = 0.6

Action = Callable[[], None]


class Lobby(Stage):
    """`seated` is in order of joining, and its first seat is the host."""

    def __init__(self, room: Room, seated: Sequence[int] = ()) -> None:
        super().__init__(room)
        self.seated = list(seated)
        self._joined_at: dict[int, float] = {}
        self._cursor = 0
        self._counting_since: float | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.room.preferences.game]

    def setup(self) -> Setup:
        bots = self._bot_seats()
        names = {seat: name for seat, name in self.room.names.items() if seat in self.seated}
        seats = tuple(sorted((*self.seated, *bots)))
        return Setup(self.game, seats, dict(self._rules), names, frozenset(bots))

    def begin(self) -> None:
        super().begin()
        if self._counting_since is not None:
            self._counting_since = self.since

    def touch(self, gesture: Gesture) -> bool:
        seat, counting = gesture.seat, self._counting_since is not None
        if seat not in self.seated:
            if gesture.act is Act.OK:
                self._join(seat)
            return gesture.act is Act.OK
        is_host = seat == self.seated[0]
        if gesture.act is Act.BACK and is_host and counting:
            self._counting_since = None
        elif gesture.act is Act.BACK:
            self._leave(seat)
        elif is_host and not counting:
            items = self._items()
            self._cursor = moved(self._cursor, gesture.act, len(items))
            if gesture.act is Act.OK:
                items[self._cursor].value()
        return True

    def advance(self) -> bool:
        for seat in [seat for seat in self.seated if not self.room.in_service(seat)]:
            self._leave(seat)
        return self._counting_since is not None and self._seconds_left() <= 0

    def hub(self) -> HubFrame:
        if self._counting_since is not None:
            return hub(pictures.FLAG, pictures.number(self._seconds_left()), *self._head_count())
        if self.seated:
            return self._items()[self._cursor].frame
        return hub(pictures.PRESS, pictures.BAT_LEFT, pictures.BAT_RIGHT, pictures.PRESS)

    def seat(self, seat: int) -> SeatFrame:
        if seat not in self.seated:
            title, text = words("lobby.join-title"), words("lobby.join")
            return SeatFrame(screen=picture_screen(title, pictures.PRESS, text))
        is_host = seat == self.seated[0]
        title = words("lobby.title", count=len(self.seated))
        if self._counting_since is not None:
            title = words("lobby.countdown-title", seconds=self._seconds_left())
            text, key = self._start_help(), "lobby.cancel" if is_host else "lobby.leave"
        elif is_host:
            return menu_frame(title, self._items(), self._cursor)
        else:
            text, key = words("lobby.seated", host=self.seated[0]), "lobby.leave"
        joined_at = self._joined_at.get(seat)
        glowing = joined_at is not None and not self.room.watch.passed(joined_at + _WELCOME_GLOW)
        return SeatFrame(YOUR_MOVE if glowing else UNLIT, text_screen(title, text, words(key)))

    def _join(self, seat: int) -> None:
        self.seated.append(seat)
        self._joined_at[seat] = self.room.watch.now
        if self._counting_since is not None:
            self._counting_since = self.room.watch.now

    def _leave(self, seat: int) -> None:
        if seat == self.seated[0]:
            self._cursor, self._counting_since = 0, None
        self.seated.remove(seat)

    def _seconds_left(self) -> int:
        return COUNTDOWN - self.room.watch.beats(1.0, self._counting_since or 0.0)

    def _items(self) -> list[Item[Action]]:
        flag = hub(pictures.FLAG, pictures.PRESS, *self._head_count())
        bots = len(self._bot_seats())
        return [
            Item(self._start, flag, words("lobby.start"), self._start_help()),
            Item(
                self._next_game,
                hub(pictures.BOOK, NO_PICTURE, NO_PICTURE, sitting_for(self.game.name).emblem),
                words("lobby.game", name=Line(f"{self.game.name}.name")),
                words(f"{self.game.name}.pitch"),
            ),
            *self._rule_items(),
            Item(
                self._add_bot,
                hub(pictures.BOT, NO_PICTURE, NO_PICTURE, pictures.number(bots)),
                words("lobby.bots", count=bots),
                words("lobby.bots-help"),
            ),
        ]

    def _rule_items(self) -> Iterator[Item[Action]]:
        for name, choices in sitting_for(self.game.name).house_rules.items():
            key, value = f"{self.game.name}.rule.{name}", self._rule(name)
            mark = pictures.TICK if name in self._rules else pictures.CROSS
            yield Item(
                partial(self._next_value, name, choices),
                hub(choices.picture, NO_PICTURE, NO_PICTURE, mark),
                words(f"{key}.label", value=Line(f"{key}.{value}.value")),
                words(f"{key}.{value}.help"),
            )

    def _start(self) -> None:
        self._counting_since = self.room.watch.now
        self.room.say(Line("lobby.countdown"))

    def _next_game(self) -> None:
        names = list(GAMES)
        self.room.preferences.game = names[(names.index(self.game.name) + 1) % len(names)]

    def _next_value(self, name: str, choices: RuleChoices) -> None:
        values, current = choices.values, self._rule(name)
        value = values[(values.index(current) + 1) % len(values) if current in values else 0]
        if value is None or value == self.game.house_rule(name).default:
            self._rules.pop(name, None)
        else:
            self._rules[name] = value

    def _add_bot(self) -> None:
        bots = len(self._bot_seats())
        self.room.preferences.bots = bots + 1 if bots < len(self._spare_seats()) else 0

    @property
    def _rules(self) -> dict[str, Word]:
        return self.room.preferences.rules.setdefault(self.game.name, {})

    def _rule(self, name: str) -> Word | None:
        return self._rules.get(name, self.game.house_rule(name).default)

    def _spare_seats(self) -> list[int]:
        return [seat for seat in self.room.seats if seat not in self.seated]

    def _bot_seats(self) -> list[int]:
        """Bots need no hardware, so a small kit gets seats beyond its own for them."""
        spare = self._spare_seats()
        needed = self.game.min_seats - len(self.seated)
        wanted = min(self.room.preferences.bots, len(spare))
        beyond = (seat for seat in count(1) if seat not in self.room.seats)
        return list(islice(chain(spare, beyond), max(needed, wanted)))

    def _players(self) -> int:
        return len(self.seated) + len(self._bot_seats())

    def _head_count(self) -> tuple[Picture, Picture]:
        return pictures.PERSON, pictures.number(len(self.seated))

    def _start_help(self) -> str:
        return words("lobby.start-help", title=self.game.title, count=self._players())
