"""A scene's deal, laid out and played through the engine."""

from dataclasses import dataclass, replace
from typing import Final

from kartentisch.coach.families import TEACHERS
from kartentisch.coach.lessons.script import Lesson, Scene
from kartentisch.core.cards import Card
from kartentisch.core.events import Event
from kartentisch.core.shuffles import SeededShuffle
from kartentisch.games import Setup, View
from kartentisch.games.zuger.previews import Preview
from kartentisch.match.position import Position, Scored

LEARNER: Final = 0


@dataclass(frozen=True, slots=True)
class Beat:
    """The table after one move, as the learner watches it."""

    view: View
    events: tuple[Event | Scored, ...]
    offer: Preview | None


class Stage:
    """Stops at the end of its deal, so that the teacher can talk about the result."""

    def __init__(self, game: str, lesson: Lesson, scene: Scene) -> None:
        self.scene = scene
        setup = Setup.checked(game, len(scene.hands), lesson.options | scene.options)
        standing = setup.standing(scene.scores, setup.seats - 1 if scene.dealer is None else scene.dealer)
        self._teacher = TEACHERS[setup.family]
        self._order: tuple[int, ...] = setup.rules.begin(setup.options, standing).order
        self._dealt = False
        self.position = Position.start(setup, standing, self._shuffle).position
        for move in scene.before:
            self.play(move)

    @property
    def view(self) -> View:
        return self.position.view(LEARNER)

    def beat(self, events: tuple[Event | Scored, ...] = ()) -> Beat:
        view = replace(self.view, legal=())
        return Beat(view, events, self.position.setup.rules.open_offer(view))

    def play(self, move: str) -> tuple[Event | Scored, ...]:
        """Makes a move, whoever's it is, and returns what the learner saw of it."""
        before = self.position
        advance = before.play(move, self._shuffle)
        self.position, events = advance.position, advance.events_for(LEARNER)
        for place, event in enumerate(events):
            if isinstance(event, Scored) and not self.position.standing.over:
                deal = before.setup.rules.apply(before.deal, before.check(move))
                standing = replace(before.standing, scores=event.result.scores)
                self.position = Position(before.setup, standing, deal, event.result)
                return events[: place + 1]
        return events

    def _shuffle(self, pack: list[Card]) -> list[Card]:
        """The card order that deals the scene's hands. The cards that it does not name get fixed places."""
        pack = SeededShuffle(0)(pack)
        if self._dealt:
            return pack
        self._dealt = True
        size, packet = self._teacher.HAND_SIZE, self._teacher.PACKET
        named = {card for cards in (*self.scene.hands, self.scene.rest) for card in cards}
        spare = [card for card in pack if card not in named]
        chosen = [self.scene.hands[seat] for seat in self._order]
        hands = [[*(spare.pop() for _ in range(size - len(hand))), *hand] for hand in chosen]
        dealt = [card for top in range(0, size, packet) for hand in hands for card in hand[top : top + packet]]
        return [*dealt, *self.scene.rest, *spare]
