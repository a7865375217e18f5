"""A state while one move is changing it."""

from blockplay.dominoes.cards import Card
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.state import Announced, Cards, Chore, Draw, Event, State, Step, Task, build, rivals
from blockplay.play.game import Outcome, Seat


class Draft:
    """The rules write on a draft, so that they read as plain steps. Its state stays as it was."""

    __slots__ = State._fields

    def __init__(self, state: State) -> None:
        # A slice is a plain tuple, which unpacks faster than a named one.
        (
            self.rules, hands, self.chains, self.pile, self.discard, self.in_play, steps, self.announced,
            self.turn, self.moves_left, self.round, self.skipping, self.outcome, self.age, _,
        ) = state[:]  # fmt: skip
        self.hands, self.steps = [*hands], [*steps]
        self.events: tuple[Event, ...] = ()

    def state(self) -> State:
        fields = (
            self.rules, tuple(self.hands), self.chains, self.pile, self.discard, self.in_play,
            tuple(self.steps), self.announced, self.turn, self.moves_left, self.round, self.skipping,
            self.outcome, self.age, self.events,
        )  # fmt: skip
        return build(State, fields)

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

    def next(self, kind: Task | Draw | Chore, seat: Seat, number: int = 0, cards: Cards = ()) -> None:
        """Do one step next, ahead of those that are waiting."""
        self.steps.append(build(Step, (kind, seat, number, cards)))

    def then(self, *steps: Step) -> None:
        """Do several steps next, in this order."""
        self.steps += steps[::-1]

    def note(
        self, kind: str, seat: Seat, cards: Cards = (), other: Seat | None = None, number: int = 0
    ) -> None:
        self.events += (build(Event, (kind, seat, cards, other, number)),)

    def give_up(self, seat: Seat, card: Card) -> None:
        self.hands[seat] = without(self.hands[seat], card)

    def set_chain(self, seat: Seat, chain: Chain) -> Chain:
        self.chains = (*self.chains[:seat], chain, *self.chains[seat + 1 :])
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
