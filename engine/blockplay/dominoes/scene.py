"""What a Dominoes table shows to one seat."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from blockplay.base.fields import Fields
from blockplay.base.plain import Codec, Spelling
from blockplay.dominoes.cards import CHARACTERS, NYET, Card, card_named
from blockplay.dominoes.chain import Chain, Placed
from blockplay.dominoes.legal import answers, to_act
from blockplay.dominoes.moves import Move
from blockplay.dominoes.notation import parse_move
from blockplay.dominoes.state import Event, State, View, seen_events
from blockplay.dominoes.views import view
from blockplay.play.game import CHANCE, Seat

MOST_NEWS = 12
_SHOWS_A_CARD = ("place", "defend", "exchange", "discard", "play", "aim", "aim-at-card")


class News(NamedTuple):
    event: Event
    is_fresh: bool


class Scene(NamedTuple):
    view: View
    answerers: tuple[Seat, ...]
    """Who has yet to be asked about a Nyet, in order. A table asks even those who hold none."""
    passed: frozenset[Seat]
    """Who came before them, and let it happen."""
    mover: Seat
    """Whose turn it was when a move was last chosen. It may have ended since."""
    just_laid: frozenset[Seat]
    """The seats whose chains got a card by that move."""
    news: tuple[News, ...]
    last_shown: Card | None
    """The latest card that a player put down for all to see."""
    stacks_by_round: tuple[tuple[int, ...], ...]
    """Empty until the game is over."""


def scene(states: Sequence[State], fresh: int, seat: Seat | None, is_asked: bool) -> Scene:
    """`states` ends with the one to show, and its last `fresh` ones are news."""
    now, (chosen_in, *since) = states[-1], _since_last_choice(states)
    seen = view(now, seat)
    if is_asked and is_question(now):  # With a device each, they are asked before their turn to answer.
        seen = seen._replace(task="answer", moves=answers(seen.hand))
    return Scene(
        view=seen if is_asked else seen._replace(moves=(), task=None),
        answerers=answerers(now),
        passed=_passed(states) if is_question(now) else frozenset(),
        mover=chosen_in.turn,
        just_laid=frozenset(event.seat for state in since for event in state.events if event.kind == "place"),
        news=_news(states, fresh, seat),
        last_shown=_last_shown(states),
        stacks_by_round=stacks_by_round(states) if now.outcome else (),
    )


def seated_characters(options: Fields) -> list[Card]:
    """The character that each seat chose, or else the usual one."""
    known = {character.name: character for character in CHARACTERS}
    chosen = options.table("characters", [str(seat + 1) for seat in range(len(CHARACTERS))])
    return [known[chosen.choice(str(seat), known, usual)] for seat, usual in enumerate(known, 1)]


def is_question(state: State) -> bool:
    return bool(state.steps) and state.steps[-1].kind == "answer"


def answerers(state: State) -> tuple[Seat, ...]:
    """Once a Nyet has been said, only the one whom it stopped may answer."""
    seats = tuple(step.seat for step in takewhile(lambda step: step.kind == "answer", reversed(state.steps)))
    return seats[:1] if state.announced and state.announced.nyets else seats


def stacks_by_round(states: Sequence[State]) -> tuple[tuple[int, ...], ...]:
    """Every seat's stack at the start, and then at the end of each round."""
    ends = (list(same_round)[-1] for _, same_round in groupby(states, lambda state: state.round))
    return tuple(tuple(chain.stack for chain in state.chains) for state in (states[0], *ends))


def _passed(states: Sequence[State]) -> frozenset[Seat]:
    asked_in = takewhile(lambda state: state.announced == states[-1].announced, reversed(states[:-1]))
    return frozenset(state.steps[-1].seat for state in asked_in)


def _since_last_choice(states: Sequence[State]) -> Sequence[State]:
    """The state in which a player last chose a move, and all after it."""
    choices = (index for index in reversed(range(len(states) - 1)) if to_act(states[index]) != CHANCE)
    return states[next(choices, 0) :]


def _news(states: Sequence[State], fresh: int, seat: Seat | None) -> tuple[News, ...]:
    news: list[News] = []
    for age, state in enumerate(reversed(states)):
        # A pass is no news, and a deal is best seen in the hand.
        is_dull = any(event.kind in ("pass", "deal") for event in state.events)
        news[:0] = (
            News(event, is_fresh=age < fresh) for event in seen_events(state, None if is_dull else seat)
        )
        if len(news) >= MOST_NEWS:
            break
    return tuple(news)


def _last_shown(states: Sequence[State]) -> Card | None:
    for event in (event for state in reversed(states) for event in reversed(state.events)):
        if event.kind in ("nyet", "nyet-again"):
            return NYET
        if event.kind in _SHOWS_A_CARD:
            return event.cards[-1 if event.kind == "defend" else 0]
    return None


CODEC = Codec(
    {
        Card: Spelling(str, write=str, read=card_named),
        Move: Spelling(str, write=str, read=parse_move),
        Chain: Spelling(tuple[Placed, ...], write=lambda chain: chain.cards, read=Chain.of),
    }
)
