"""A state while one move is changing it."""

from functools import cache, lru_cache
from operator import attrgetter

from blockplay.dominoes.cards import Card
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.state import Announced, Cards, Chore, Draw, Event, State, Step, Task, rivals
from blockplay.play.game import Outcome, Seat

# The same few come up in every game, and finding one again is quicker than making it.
_step = cache(Step)
_event = lru_cache(4_096)(Event)

_fields_of = attrgetter(*State._fields)


class Draft:
    """The rules write on a draft, so that they read as plain steps. Its state stays as it was."""

    __slots__ = State._fields

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self.hands = state.hands
        self.chains = state.chains
        self.pile = state.pile
        self.discard = state.discard
        self.in_play = state.in_play
        self.steps = state.steps
        self.announced = state.announced
        self.turn = state.turn
        self.moves_left = state.moves_left
        self.round = state.round
        self.skipping = state.skipping
        self.outcome = state.outcome
        self.age = state.age
        self.events: tuple[Event, ...] = ()

    def state(self) -> State:
        return State._make(_fields_of(self))

    @property
    def rivals(self) -> tuple[Seat, ...]:
        """The rivals of the player on turn, in order."""
        return rivals(self.turn, len(self.hands))

    @property
    def seats(self) -> list[Seat]:
        """Everyone, starting with the player on turn."""
        return [self.turn, *self.rivals]

    @property
    def shown(self) -> Announced:
        """The announced card, at a step that only comes up when there is one."""
        assert self.announced is not None
        return self.announced

    def next(self, kind: Task | Draw | Chore, seat: Seat, number: int = 0, mined: int = 0) -> None:
        """Do one step next, ahead of those that are waiting."""
        self.steps += (_step(kind, seat, number, mined),)

    def then(self, *steps: Step) -> None:
        """Do several steps next, in this order."""
        self.steps += steps[::-1]

    def take_step(self) -> Step:
        """The next step, which then waits no longer."""
        step, self.steps = self.steps[-1], self.steps[:-1]
        return step

    def note(
        self, kind: str, seat: Seat, cards: Cards = (), other: Seat | None = None, number: int = 0
    ) -> None:
        self.events += (_event(kind, seat, cards, other, number),)

    def give_up(self, seat: Seat, card: Card) -> None:
        self.set_hand(seat, without(self.hands[seat], card))

    def receive(self, seat: Seat, card: Card) -> None:
        self.set_hand(seat, self.hands[seat] + (card,))

    def set_hand(self, seat: Seat, hand: Cards) -> None:
        hands = list(self.hands)
        hands[seat] = hand
        self.hands = tuple(hands)

    def set_chain(self, seat: Seat, chain: Chain) -> Chain:
        chains = list(self.chains)
        chains[seat] = chain
        self.chains = tuple(chains)
        return chain

    def check_win(self) -> None:
        """The player on turn wins at once on reaching the target."""
        if self.chains[self.turn].stack >= self.rules.target:
            self.win(self.turn, "win")

    def win(self, seat: Seat, how: str) -> None:
        self.outcome = Outcome(seat)
        self.note(how, seat, number=self.chains[seat].stack)

    def call(self, why: str) -> None:
        """Stop the game here. The highest stack wins, and a tie for it is a draw."""
        best = max(chain.stack for chain in self.chains)
        leader, *level = (seat for seat, chain in enumerate(self.chains) if chain.stack == best)
        self.outcome = Outcome(None if level else leader, called=True)
        self.note(why, self.turn)
        self.note("draw" if level else "win-highest", leader, number=best)


def without(cards: Cards, card: Card) -> Cards:
    """These cards, less one copy of one of them."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
