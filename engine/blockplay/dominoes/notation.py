"""Reading cards and moves. Letter case and spaces are forgiven; `str(move)` is the way back."""

import re
from functools import lru_cache

from blockplay.base.errors import IllegalMove
from blockplay.base.text import quoted, suggestion
from blockplay.dominoes.cards import CARDS, HACKER, LOST_KEYS, NO_CARD, PIZZA, POINTS, Card
from blockplay.dominoes.moves import Move, Verb
from blockplay.dominoes.sentences import refusal

EXAMPLES: dict[Verb, Move] = {
    move.verb: move
    for move in (
        Move("mine", CARDS["1RB"]),
        Move("take", CARDS["nyet"]),
        Move("place", CARDS["2RB"], cells=((0, 0), (1, 0))),
        Move("attack", CARDS["attack-R"], target=1, cells=((0, 0),)),
        Move("defend", CARDS["defense-R"], cells=((0, 0),)),
        Move("exchange", CARDS["1GG"]),
        Move("play", CARDS["citadel"]),
        Move("offer", CARDS["1GG"]),
        Move("discard", CARDS["1GG"]),
        Move("end"),
        Move("nyet"),
        Move("pass"),
        Move("give", cells=((3, 1),)),
        Move("call"),
    )
}
"""A move of each verb, which shows the parts that every such move has."""
_AIMED_EXAMPLES = {
    PIZZA: Move("play", PIZZA, target=1),
    LOST_KEYS: Move("play", LOST_KEYS, target=1),
    HACKER: Move("play", HACKER, target=1, cells=((3, 1),)),
}

_VERBS = {str(verb): verb for verb in EXAMPLES}
_TURNED_ROUND = {f"{card.value}{card.colours[::-1].lower()}": card for card in POINTS if not card.is_double}
_SPELLINGS = {name.lower(): card for name, card in CARDS.items()} | _TURNED_ROUND
_CELL = re.compile(r"(-?[0-9]{1,6}),(-?[0-9]{1,6})")
_SEAT = re.compile(r"[0-9]{1,6}")


def parse_card(text: str) -> Card:
    card = _SPELLINGS.get("-".join(text.lower().replace("_", " ").split()))
    if card is not None:
        return card
    if text.strip()[:1].isdigit():
        raise refusal("no-such-point-card", word=quoted(text))
    others = [name for name, card in CARDS.items() if card.kind != "point"]
    raise refusal("no-such-card", word=quoted(text), advice=suggestion(text, others))


@lru_cache(4_096)
def parse_move(text: str) -> Move:
    spaced = " ".join(text.lower().replace("−", "-").split())
    first, *words = re.sub(" ?, ?", ",", spaced).split(" ")
    if first not in _VERBS:
        raise refusal("no-such-move", word=quoted(first), advice=suggestion(first, _VERBS))
    verb = _VERBS[first]
    written = words.pop(0) if words and EXAMPLES[verb].card != NO_CARD else ""
    card = parse_card(written) if written else NO_CARD
    target = int(words.pop(0)) - 1 if words and _SEAT.fullmatch(words[0]) else None
    cells = tuple((int(found[1]), int(found[2])) for found in map(_CELL.fullmatch, words[:2]) if found)
    # The cells follow the colours as they were written, so "2BR" has them the other way round.
    move = Move(verb, card, target=target, cells=cells[::-1] if written in _TURNED_ROUND else cells)
    if len(cells) < len(words):
        raise _malformed(move)
    check_parts(move)
    return move


def check_parts(move: Move) -> None:
    """Refuse a move that lacks a card, seat or cell that its verb needs, or has one too many."""
    if not isinstance(move, Move) or (example := EXAMPLES.get(move.verb)) is None:
        raise refusal("not-a-move", word=quoted(move if isinstance(move, int | str) else repr(move)))
    if example.verb == "play":
        example = _AIMED_EXAMPLES.get(move.card, example)
    if (
        (move.card is NO_CARD) != (example.card is NO_CARD)
        or (move.target is None) != (example.target is None)
        or len(move.cells) != len(example.cells)
    ):
        raise _malformed(move)


def _malformed(move: Move) -> IllegalMove:
    if move.verb == "play" and move.card.kind == "special":
        example = _AIMED_EXAMPLES.get(move.card, Move("play", move.card))
    else:
        example = EXAMPLES[move.verb]
    return refusal("malformed", example=str(example))
