"""The script of one game of The Blooderhood."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, cast

from bloodtable.ports import NO_PICTURE, HubFrame, Picture, SeatFrame
from bloodtable.rules import TABLE, Event, Match
from bloodtable.rules.blooderhood import BLOODERHOOD, events
from bloodtable.rules.blooderhood.board import Role, View
from bloodtable.table.blooderhood import pictures as art
from bloodtable.table.blooderhood.decision import Decision
from bloodtable.table.blooderhood.roles import FirstPeek, Legend, Roles, lights
from bloodtable.table.blooderhood.start import choose_first
from bloodtable.table.dice import D6
from bloodtable.table.pictures import CROWN, EYE, PERSON, QUESTION, ROLL, number
from bloodtable.table.rolling import Rolling
from bloodtable.table.room import Room, words
from bloodtable.table.screens import picture_screen, text_screen
from bloodtable.table.sitting import RuleChoices, Sitting
from bloodtable.table.stage import Saving, Script, Showing, announce, hub

_RULE_PICTURES = {
    "vampire-win": art.VAMPIRE,
    "second-chance": art.SHIELD,
    "refusal": art.BROKEN_HEART,
    "after-pact": art.HEART,
}


class BlooderhoodSitting(Sitting):
    emblem = art.VAMPIRE
    house_rules: ClassVar[Mapping[str, RuleChoices]] = {
        rule.name: RuleChoices(_RULE_PICTURES[rule.name], rule.choices)
        for rule in BLOODERHOOD.house_rules
    }
    lessons: ClassVar[Mapping[str, HubFrame]] = {
        "roles": hub(EYE, art.SURVIVOR, art.VAMPIRE, QUESTION),
        "aim": hub(D6[2], D6[5], PERSON, number(2)),
        "fight": hub(D6[6], D6[3], D6[2], D6[4]),
        "knockout": hub(art.KNOCKOUT, art.DOWN, NO_PICTURE, ROLL),
        "pact": hub(art.VAMPIRE, art.HEART, art.SURVIVOR, QUESTION),
        "chain": hub(PERSON, art.HEART, PERSON, CROWN),
    }

    def __init__(self, room: Room, match: Match) -> None:
        super().__init__(room, match)
        self._board = self._view(TABLE).board
        self._roles = Roles(room)
        self._down = self._board.down
        self._chains = {seat: self._board.chain_of(seat) for seat in room.seats if self._in(seat)}

    def script(self) -> Script[None]:
        match = self.match
        if TABLE in match.prompts:
            yield from self._deal()
            yield from choose_first(self, self._board)
        else:
            self._give_roles(match.setup.seats)
        while True:
            for event in self.news():
                yield from self._tell(event)
            if match.over:
                return
            yield from self._ask()

    def dress(self, seat: int, frame: SeatFrame | None) -> SeatFrame:
        return self._roles.peek(seat) or self._roles.calling(seat, frame or self._at_rest(seat))

    def _deal(self) -> Script[None]:
        prompt = self.match.prompts[TABLE]
        if prompt.kind == "deal":
            self.draw(prompt)
        yield Saving(self.room, hub(art.VAMPIRE, QUESTION))
        for event in self.news():
            yield from self._tell(event)
        for role in Role:
            yield Legend(self.room, role)
        self._give_roles(self.match.setup.seats)
        yield FirstPeek(self, self._roles)

    def _ask(self) -> Script[None]:
        board, prompts = self._board, self.match.prompts
        prompt = next(iter(prompts.values()))
        if not prompt.chance:
            yield (decision := Decision(self, board, prompt))
            yield Saving(self.room, decision.hub())
        elif prompt.kind == "aim":
            since = self.room.watch.now
            yield Rolling(self, {0: prompt}, D6, lambda: self._who_is_down(since))
        else:
            fighters = (board.accuser, board.accused)
            rollers = {pair: prompts[seat] for pair, seat in enumerate(fighters) if seat in prompts}
            dice = [die for seat in fighters for die in board.fight.get(seat, (1, 1))]
            yield Rolling(self, rollers, D6, lambda: hub(*(D6[die] for die in dice)))

    def _who_is_down(self, since: float) -> HubFrame:
        if not (down := list(self._down)):
            return hub()
        seat = down[self.room.watch.beats(1.0, since) % len(down)]
        return hub(NO_PICTURE, NO_PICTURE, art.DOWN, number(seat))

    def _tell(self, event: Event) -> Script[None]:
        room = self.room
        if (line := self.line(event)) is None:
            return
        self._follow(event)
        if isinstance(event, events.Ended):
            room.say(line)
            yield from self._reveal(event)
        elif frames := _frames(event):
            yield announce(room, line, frames[0], 1.8)
            for frame in frames[1:]:
                yield Showing(room, frame, 1.2)
        else:
            room.say(line)

    def _follow(self, event: Event) -> None:
        match event:
            case events.KnockedOut(_, chain):
                self._down |= chain
            case events.StoodUp(seats):
                self._down -= seats
            case events.PactMade(_, chain):
                self._chains.update({seat: chain for seat in self._chains if seat in chain})
                self._give_roles(chain)

    def _reveal(self, end: events.Ended) -> Script[None]:
        seats = self.match.setup.seats
        roles = {seat: Role.VAMPIRE if seat in end.vampires else Role.SURVIVOR for seat in seats}
        self._roles.unseen.clear()
        faces = {seat: _last_frame(roles[seat], seat in end.winners) for seat in self.players}
        side = art.ROLES[end.side]
        yield Showing(self.room, hub(CROWN, side, side, CROWN), 2.5, faces)
        for frame in _listing(CROWN, end.winners):
            yield Showing(self.room, frame, 2.0, faces)
        for role in (Role.VAMPIRE, Role.SURVIVOR):
            for frame in _listing(art.ROLES[role], (s for s in seats if roles[s] is role)):
                yield Showing(self.room, frame, 2.0, faces)

    def _at_rest(self, seat: int) -> SeatFrame:
        status = []
        if seat in self._down:
            status.append(words("blooderhood.status.down"))
        elif len(chain := self._chains[seat]) > 1:
            status.append(words("blooderhood.status.chain", numbers=" ".join(map(str, chain))))
        hint = "again" if seat in self._roles.unseen else "hint"
        status.append(words(f"blooderhood.peek.{hint}"))
        title = words("screen.seat", seat=seat)
        return SeatFrame(screen=text_screen(title, self.room.caption, *status))

    def _give_roles(self, seats: Iterable[int]) -> None:
        roles = ((seat, self._view(seat).role) for seat in seats if seat in self.room.seats)
        self._roles.give((seat, role) for seat, role in roles if role)

    def _view(self, seat: int) -> View:
        return cast(View, self.match.view(seat))

    def _in(self, seat: int) -> bool:
        return seat in self._board.everyone


def _frames(event: Event) -> list[HubFrame]:
    """How the matrices tell an event. The dice and the next prompt tell the others."""
    match event:
        case events.Dealt():
            return [hub(art.VAMPIRE, QUESTION)]
        case events.Accused(accuser, accused, _, _):
            return [hub(number(accuser), art.SWORDS, art.SWORDS, number(accused))]
        case events.Fought(winner, _, _):
            return [hub(art.SWORDS, CROWN, number(winner))]
        case events.SecondChance(accused):
            return [hub(art.KNOCKOUT, QUESTION, art.SHIELD, number(accused))]
        case events.PactRefused(accused):
            return [hub(art.BROKEN_HEART, number(accused))]
        case events.KnockedOut(_, chain):
            return _listing(art.KNOCKOUT, chain)
        case events.PactMade(_, chain):
            return _listing(art.HEART, chain)
        case events.StoodUp(seats):
            return _listing(art.STANDING, seats)
    return []


def _listing(picture: Picture, seats: Iterable[int]) -> list[HubFrame]:
    numbers = list(map(number, seats))
    return [hub(picture, *numbers[start : start + 3]) for start in range(0, len(numbers), 3)]


def _last_frame(role: Role, won: bool) -> SeatFrame:
    title = words("blooderhood.end.won" if won else "blooderhood.end.lost")
    screen = picture_screen(title, art.ROLES[role], words(f"blooderhood.end.{role}"))
    return SeatFrame(lights(role), screen)
