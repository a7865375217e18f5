"""Running a table of Dominoes, so that nothing on it gives a hidden card away."""

from collections.abc import Mapping, Sequence
from typing import Any

from blockplay.base.errors import IllegalMove
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.dominoes.cards import NO_CARD, NYET
from blockplay.dominoes.game import DominoesMatch
from blockplay.dominoes.legal import answers
from blockplay.dominoes.moves import PASS, Move
from blockplay.dominoes.scene import CODEC, Scene, answerers, is_question, scene, seated_characters
from blockplay.dominoes.state import State, View
from blockplay.play.dealer import BOT_SECONDS, Dealer, Moment
from blockplay.play.game import CHANCE, Seat
from blockplay.play.match import Match


class DominoesDealer(Dealer[State, Move, View, Scene]):
    codec = CODEC

    def __init__(self, match: DominoesMatch) -> None:
        # Otherwise a question, a pause or a step of the history would show who holds a Nyet.
        super().__init__(always_asking(match))

    @staticmethod
    def known_options(options: Fields) -> dict[str, Any]:
        seated = enumerate(seated_characters(options), 1)
        return {"characters": {str(seat): character.name for seat, character in seated}}

    def scene(self, moment: Moment, seat: Seat | None, is_asked: bool) -> Scene:
        return scene(self.match.states[: moment.moves + 1], moment.moves - moment.news_from, seat, is_asked)

    def waits_for(self, state: State, viewer: Seat | None) -> tuple[Seat | None, ...]:
        """Alone with bots, a person with no Nyet is not troubled with the question. Nobody else is told."""
        alone = self.seating.lone_person
        if alone is not None and alone == viewer and is_question(state) and NYET not in state.hands[alone]:
            return ()
        return super().waits_for(state, viewer)

    def answerers(self, state: State) -> tuple[Seat, ...]:
        return () if state.outcome else answerers(state)

    def answers(self, state: State, seat: Seat) -> Sequence[Move]:
        return answers(state.hands[seat])

    def automatic_move(self) -> Move:
        return PASS if self.match.to_act in self.seating.people else super().automatic_move()

    def pause(self) -> float:
        """Bots answer a person at once. No pause depends on who holds a Nyet."""
        state = self.match.state
        if any(event.kind == "skip" for event in state.events):
            return BOT_SECONDS  # A missed turn takes its time, or one turn would run into the next.
        if self.match.to_act == CHANCE or state.turn in self.seating.people:
            return 0
        return 0 if is_question(state) and self.match.moves[-1] == PASS else BOT_SECONDS

    def check_undo(self, moves: int, shown: Mapping[Seat, int]) -> None:
        """Among people, nobody may learn of a card and then choose again."""
        since = range(moves, len(self.match.moves))
        if len(self.seating.people) > 1 and any(self._revealed(index, shown) for index in since):
            raise IllegalMove(_("A hidden card has been seen since that move, so it cannot be taken back."))

    def _revealed(self, index: int, shown: Mapping[Seat, int]) -> bool:
        move, before = self.match.moves[index], self.match.states[index]
        if move.verb == "mine":
            return shown.get(before.steps[-1].seat, 0) > index
        by_a_bot = self.match.game.to_act(before) in self.seating.bots
        return move.verb in ("take", "nyet") or (by_a_bot and move.card != NO_CARD)


def always_asking(match: DominoesMatch) -> DominoesMatch:
    """The same game under the house rule `always_ask`: whoever had no Nyet now passes."""
    if match.rules["always_ask"]:
        return match
    rules = match.rules | {"always_ask": True}
    asking = Match(match.game, match.players, seed=match.seed, rules=rules, equipment=match.equipment)
    asking.table = match.table
    for move in match.moves:
        asking.play(move)
        while match.game.legal_moves(asking.state) == (PASS,):
            asking.play(PASS)
    return asking
