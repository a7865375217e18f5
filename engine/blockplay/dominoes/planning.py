"""A bot that plans its whole turn, from its own view."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from blockplay.dominoes.bots import greedy
from blockplay.dominoes.cards import (
    BIRTHDAY,
    BOAT,
    CITADEL,
    HACKER,
    HYPER,
    LOST_KEYS,
    NO_CARD,
    NUMBER_GO_UP,
    PIZZA,
    Card,
)
from blockplay.dominoes.chain import Chain, Placed
from blockplay.dominoes.draft import without
from blockplay.dominoes.legal import card_moves
from blockplay.dominoes.move_lists import EXCHANGES
from blockplay.dominoes.moves import END, Move
from blockplay.dominoes.pile import Pile
from blockplay.dominoes.state import FRESH_HAND, Cards, State, View, rivals
from blockplay.dominoes.worth import WIN, Chains, attacked_value, least_gifts, stacks_after, verdict, worth

# Scores are in points of the stack.
NEW_CARD = 1.3
"""What a card from the pile is worth, before it is seen."""
SPENT_CARD = 0.5
"""Each card that is used brings an empty hand, and so five new cards, nearer."""
KEPT_CARD = 0.3
"""The share of a card's worth that is lost by using it now, as it could have served later."""
STUCK_CARD = 0.4
"""A card that cannot be played keeps the hand from emptying, so it is good to be rid of it."""
EMPTY_HAND = 3.0
HARM = 0.7
"""A point that a rival loses counts for less than one that we gain, as they may win it back."""
MISSED_TURN = 3.5

TIE = 1e-6
"""The same moves in another order differ only by rounding, and then the best move should stay first."""

MAX_POSITIONS = 150
"""A count and not a clock limits the search, so that a seed gives the same game on any computer."""
MAX_PLACES = 24


class Plan(NamedTuple):
    score: float
    moves: tuple[Move, ...] = ()

    @property
    def wins(self) -> bool:
        return self.score > WIN / 2


def planner(view: View, whims: Random) -> Move:
    """The first move of the best turn that it can find. It plans afresh after every move."""
    if view.task == "move":
        return next(iter(plan_turn(view).moves), END)
    if view.task == "place":
        return _safest_first(view.chains[view.turn], list(view.moves))[0]
    return greedy(view, whims)


def plan_turn(view: View) -> Plan:
    state = _imagined(view)
    plan = _Search(view, state).best(state, floor=0)
    if plan.wins:
        return plan
    # A card that is mined early in the turn can still be played in it.
    return plan._replace(moves=tuple(sorted(plan.moves, key=lambda move: not _mines(move))))


def _mines(move: Move) -> bool:
    return move.verb == "exchange" or move.card == NUMBER_GO_UP


def _imagined(view: View) -> State:
    """A state that agrees with a view, with blanks for the cards that it does not show."""
    hands = (
        view.hand if seat == view.seat else (NO_CARD,) * size for seat, size in enumerate(view.hand_sizes)
    )
    return State(
        rules=view.rules,
        hands=tuple(hands),
        chains=view.chains,
        pile=Pile.of([NO_CARD] * view.pile_size),
        discard=view.discard,
        turn=view.turn,
        moves_left=view.moves_left,
        skipping=view.skipping,
    )


class _Search:
    """Tries the most promising moves first, and drops those that could not beat the best turn so far."""

    def __init__(self, view: View, state: State) -> None:
        self.seat, self.moves_left = view.turn, view.moves_left
        self.positions = 0
        self.worth = {card: worth(card, view.chains[self.seat]) for card in view.hand}
        others = rivals(self.seat, len(view.chains))
        leader = max(others, key=view.stacks.__getitem__)
        # With many rivals, harming one of them helps the others as much as it helps us.
        self.threat = {rival: (2 if rival == leader else 1) / (len(others) + 1) for rival in others}
        self.stuck = {card for card in view.hand if not card_moves(state, card)}
        self.most_points = {card: self._most_points(view.chains, card) for card in view.hand}
        self.ceiling = {card: self._ceiling(state, card) for card in self.worth}

    def best(self, state: State, floor: float, has_mined: bool = False) -> Plan:
        """The best rest of the turn, if any scores above `floor`."""
        best = Plan(0)
        if not state.hands[self.seat]:
            return best if has_mined else Plan(EMPTY_HAND)
        if not state.moves_left:
            return best
        self.positions += 1
        for score, move in sorted(self._options(state), key=lambda option: -option[0]):
            if abs(score) > WIN / 2 or (move.verb, move.card) == ("play", BOAT):
                rest = Plan(0)
            elif score + self._hope(state, move) <= max(best.score, floor) + TIE:
                continue
            elif self.positions > MAX_POSITIONS and best.moves:
                break
            else:
                mined = has_mined or _mines(move) or move.card == PIZZA
                rest = self.best(self._after(state, move), max(best.score, floor) - score, has_mined=mined)
            if score + rest.score > best.score + TIE:
                best = Plan(score + rest.score, (move, *rest.moves))
            if best.wins:
                break
        return best

    def _hope(self, state: State, move: Move) -> float:
        """About the most that the moves after this one could add."""
        hand, left = without(state.hands[self.seat], move.card), state.moves_left - 1
        hope = _sum_of_best(left, hand, self.ceiling) + (EMPTY_HAND if len(hand) <= left else 0)
        stack = stacks_after(state.chains, self.seat, move)[self.seat]
        reach = stack + _sum_of_best(left, hand, self.most_points)
        return hope + (WIN if reach >= state.rules.target else 0)

    def _most_points(self, chains: Chains, card: Card) -> int:
        """The most that a card could add to our stack, once other moves have cleared its way."""
        own = chains[self.seat]
        if card in (HACKER, BIRTHDAY):
            loot = [max(placed.card.value for placed in chains[rival].cards) for rival in self.threat]
            return max(loot) if card == HACKER else sum(loot)
        if card in (CITADEL, HYPER):
            return attacked_value(own)
        freed = (placed.card.value for placed in own.cards if placed.attack and card.clears(placed.attack))
        return max(freed, default=card.value)

    def _ceiling(self, state: State, card: Card) -> float:
        """About the highest score that a card could make in this turn."""
        gain = self.most_points[card] * (2 if card in (HACKER, BIRTHDAY) else 1)
        now = (self._score(state, move) for move in card_moves(state, card) if card.kind != "point")
        return max(self._exchanged(card), self._spent(card) + gain if gain else 0, *now)

    def _options(self, state: State) -> Iterator[tuple[float, Move]]:
        for card in dict.fromkeys(state.hands[self.seat]):
            yield self._exchanged(card), EXCHANGES[card]
            if not (moves := card_moves(state, card)):
                continue
            if card.kind == "point":
                score = self._score(state, moves[0])
                if state.moves_left == self.moves_left:
                    moves = _safest_first(state.chains[self.seat], moves)
                yield from ((score, move) for move in moves[: MAX_PLACES if state.moves_left > 1 else 1])
                continue
            scored = [(self._score(state, move), move) for move in moves]
            # A lesser card, freed or stolen, may open the way for a greater one. An attack opens nothing.
            yield from [max(scored, key=lambda option: option[0])] if card.kind == "attack" else scored

    def _exchanged(self, card: Card) -> float:
        return KEPT_CARD * (NEW_CARD - self.worth[card]) + (STUCK_CARD if card in self.stuck else 0)

    def _spent(self, card: Card) -> float:
        return SPENT_CARD - KEPT_CARD * self.worth[card]

    def _score(self, state: State, move: Move) -> float:
        stacks = stacks_after(state.chains, self.seat, move)
        score = verdict(stacks, self.seat, state.rules) + self._spent(move.card)
        for seat, (chain, stack) in enumerate(zip(state.chains, stacks, strict=True)):
            score += (stack - chain.stack) * (1 if seat == self.seat else -HARM * self.threat[seat])
        if move.card == LOST_KEYS and move.target is not None:
            score += MISSED_TURN * self.threat[move.target]
        elif move.card == PIZZA and move.target is not None:
            score += NEW_CARD * self.threat[move.target]
        elif move.card == NUMBER_GO_UP:
            score += NEW_CARD
        elif move.card == BOAT:
            lost = sum(self.worth[card] for card in without(state.hands[self.seat], BOAT))
            gifts = sum(
                (FRESH_HAND - len(state.hands[rival])) * share for rival, share in self.threat.items()
            )
            score += KEPT_CARD * (NEW_CARD * (FRESH_HAND - gifts) - lost)
        return score

    def _after(self, state: State, move: Move) -> State:
        hands = list(state.hands)
        hands[self.seat] = without(hands[self.seat], move.card)
        skipped = {move.target} if move.card == LOST_KEYS and move.target is not None else set()
        return state._replace(
            hands=tuple(hands),
            # Chains are costly to make, and the turn's last move needs none.
            chains=_chains_after(state.chains, self.seat, move) if state.moves_left > 1 else state.chains,
            moves_left=state.moves_left - 1,
            skipping=state.skipping | skipped,
        )


def _sum_of_best(count: int, hand: Cards, values: Mapping[Card, float]) -> float:
    return sum(sorted(map(values.__getitem__, hand), reverse=True)[:count])


def _chains_after(before: Chains, seat: int, move: Move) -> Chains:
    chains = list(before)
    loot = {}
    if move.verb == "place":
        chains[seat] = _with_placed(chains[seat], move)
    elif move.verb == "defend":
        chains[seat] = chains[seat].with_attack(chains[seat][move.cells[0]], None)
    elif move.verb == "attack" and move.target is not None:
        chains[move.target] = chains[move.target].with_attack(chains[move.target][move.cells[0]], move.card)
    elif move.card == HACKER and move.target is not None:
        loot = {move.target: chains[move.target][move.cells[0]]}
    elif move.verb == "play" and move.card == BIRTHDAY:
        loot = least_gifts(before, seat)
    elif move.verb == "play" and move.card in (CITADEL, HYPER):
        for freed in range(len(chains)) if move.card == HYPER else [seat]:
            chains[freed] = chains[freed].cleared()
    for rival, end in loot.items():
        chains[rival] = chains[rival].without(end)
        if places := chains[seat].places(end.card):
            chains[seat] = chains[seat].with_card(end.card, places[0])
    return tuple(chains)


def _with_placed(chain: Chain, move: Move) -> Chain:
    first, second = move.cells
    return chain.with_card(move.card, (first, second))


def _safest_first(chain: Chain, placings: list[Move]) -> list[Move]:
    """Ways to place one card: first those that cover a valuable end, where a thief can no longer get it."""
    ends = chain.available_ends()

    def safety(move: Move) -> int:
        first, second = move.cells
        touched = chain.touching(Placed(move.card, (first, second)))
        covered = sum(placed.card.value for placed in touched if placed in ends)
        return covered + (move.card.value if len(touched) > 1 else 0)

    return sorted(placings, key=safety, reverse=True)
