"""Positions that are set up by hand, for puzzles, lessons and tests."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from blockplay.base.errors import BadInput
from blockplay.dominoes.cards import CHARACTERS, Card
from blockplay.dominoes.chain import Chain
from blockplay.dominoes.equipment import standard_deck
from blockplay.dominoes.game import DOMINOES, DominoesGame
from blockplay.dominoes.notation import parse_card, parse_move
from blockplay.dominoes.pile import Pile
from blockplay.dominoes.sentences import refusal
from blockplay.dominoes.state import Cards, Rules, State


def cards_from(text: str) -> Cards:
    """Cards by name, with spaces between: "2RB nyet"."""
    return tuple(map(parse_card, text.split()))


def chain_from(text: str, character: Card = CHARACTERS[0]) -> Chain:
    """Cards in the order of placing, each with any attack on it: "2RB 0,0 1,0; 1BG 2,0 3,0 attack-B"."""
    chain = Chain.starting_with(character)
    attacks = []
    for words in filter(None, map(str.split, text.split(";"))):
        move = parse_move(" ".join(["place", *words[:3]]))
        card, (first, second) = move.card, move.cells
        if card.kind != "point":
            raise refusal("cannot-place", card=card)
        if misfit := chain.misfit(card, (first, second)):
            raise BadInput(f"{' '.join(words)}: {refusal(misfit)}")
        chain = chain.with_card(card, (first, second))
        attacks += [(first, parse_card(word)) for word in words[3:]]
    for cell, attack in attacks:
        chain = chain.with_attack(chain[cell], attack)
    return chain


def prepared(
    hands: Sequence[str],
    chains: Sequence[str] = (),
    *,
    pile: str | None = None,
    discard: str = "",
    **rules: int,
) -> State:
    """Seat 1 has mined, and has three moves to make. There is a seat for each hand.

    A seat with no chain has just its character. Unless it is given, the pile is the rest of the usual deck.
    """
    texts = [*chains, *[""] * (len(hands) - len(chains))]
    state = State(
        rules=Rules.chosen(rules),
        hands=tuple(map(cards_from, hands)),
        chains=tuple(map(chain_from, texts, CHARACTERS)),
        pile=Pile.of(cards_from(pile or "")),
        discard=cards_from(discard),
    )
    return state if pile is not None else state._replace(pile=_rest_of_deck(state))


def prepared_game(state: State) -> DominoesGame:
    """Dominoes from this position on, for a Match. A save could not bring the position back."""
    return replace(DOMINOES, start=lambda players, rules, deck: state)


def _rest_of_deck(state: State) -> Pile:
    rest = Counter(standard_deck())
    rest.subtract(card for cards in (*state.hands, state.discard) for card in cards)
    for chain in state.chains:
        rest.subtract(card for placed in chain.cards for card in (placed.card, placed.attack) if card)
    return Pile.of(rest.elements())
