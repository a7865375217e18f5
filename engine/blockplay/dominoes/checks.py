"""Refusing a move that breaks a rule, with the reason."""

from blockplay.dominoes.cards import HACKER, LOST_KEYS, NYET, PIZZA
from blockplay.dominoes.chain import Chain, Placed
from blockplay.dominoes.grid import Cell, way_of
from blockplay.dominoes.legal import card_moves
from blockplay.dominoes.moves import Move, Verb
from blockplay.dominoes.notation import check_parts
from blockplay.dominoes.sentences import refusal
from blockplay.dominoes.state import PIZZA_PRICE, State, Step
from blockplay.play.game import Seat

_TURN_VERBS = ("place", "attack", "defend", "exchange", "play", "end")
_STEP_VERBS: dict[str, tuple[Verb, ...]] = {
    "deal": ("mine",),
    "mine": ("mine",),
    "refill": ("mine",),
    "take": ("take",),
    "answer": ("nyet", "pass"),
    "place": ("place",),
    "give": ("give",),
    "offer": ("offer",),
    "discard": ("discard",),
}
_KINDS = {"place": "point", "attack": "attack", "defend": "defense", "play": "special"}


def check(state: State, move: Move) -> None:
    check_parts(move)
    if state.outcome:
        raise refusal("over")
    if move.verb == "call":
        return
    if state.steps:
        _check_step(state, state.steps[-1], move)
    elif move.verb not in _TURN_VERBS:
        raise refusal(f"not-now-{move.verb}")
    elif move.verb != "end":
        _check_turn_move(state, move)


def _check_step(state: State, step: Step, move: Move) -> None:
    verbs = _STEP_VERBS[step.kind]
    if move.verb not in verbs:
        raise refusal(f"first-{verbs[0]}")
    match move.verb:
        case "mine":
            if not state.pile.holds(move.card):
                raise refusal("not-in-pile", card=move.card)
        case "take" if move.card not in state.hands[step.seat]:
            raise refusal("not-in-their-hand", card=move.card)
        case "offer" | "discard" if move.card not in state.hands[step.seat]:
            raise refusal("not-in-hand", card=move.card)
        case "nyet" if NYET not in state.hands[step.seat]:
            raise refusal("not-in-hand", card=NYET)
        case "give":
            _available_end(state.chains[step.seat], move.cells[0])
        case "place":
            if move.card != step.card:
                raise refusal("first-place")
            _check_fit(state, move)


def _check_turn_move(state: State, move: Move) -> None:
    card, chain = move.card, state.chains[state.turn]
    if card not in state.hands[state.turn]:
        raise refusal("not-in-hand", card=card)
    if move.verb == "exchange":
        return
    if card.kind != _KINDS[move.verb]:
        raise refusal(f"cannot-{move.verb}", card=card)
    if move.verb == "place":
        _check_fit(state, move)
    elif move.verb == "defend":
        attack = _point_card(chain, move.cells[0]).attack
        if attack is None:
            raise refusal("not-attacked")
        if not card.clears(attack):
            raise refusal("wrong-defense", colour=attack.colours)
    elif move.target is not None:
        _check_aim(state, move, move.target)
    elif not card_moves(state, card):
        raise refusal(f"useless-{card}")


def _check_aim(state: State, move: Move, rival: Seat) -> None:
    if rival not in range(len(state.chains)):
        raise refusal("no-such-seat", players=str(len(state.chains)))
    if rival == state.turn:
        raise refusal("not-a-rival")
    if move.card == LOST_KEYS:
        if rival in state.skipping:
            raise refusal("already-skipping")
    elif move.card == PIZZA:
        if len(state.hands[state.turn]) == 1:
            raise refusal("pizza-alone")
        if len(state.hands[rival]) < PIZZA_PRICE:
            raise refusal("too-few-to-take")
    elif move.card == HACKER:
        loot = _available_end(state.chains[rival], move.cells[0]).card
        if not state.chains[state.turn].places(loot):
            raise refusal("loot-does-not-fit", card=loot)
    else:
        placed = _point_card(state.chains[rival], move.cells[0])
        if placed.attack:
            raise refusal("already-attacked")
        if move.card.colours not in placed.card.colours:
            raise refusal("wrong-attack", colour=move.card.colours)


def _check_fit(state: State, move: Move) -> None:
    first, second = move.cells
    chain = state.chains[state.turn]
    # Looking the place up is quicker than going round the card's edges, but gives no reason.
    if way_of((first, second)) not in chain.ways(move.card) and (
        misfit := chain.misfit(move.card, (first, second))
    ):
        raise refusal(misfit)


def _point_card(chain: Chain, cell: Cell) -> Placed:
    placed = chain.at(cell)
    if placed is None or placed.card.kind != "point":
        raise refusal("no-point-card")
    return placed


def _available_end(chain: Chain, cell: Cell) -> Placed:
    placed = _point_card(chain, cell)
    if placed.attack:
        raise refusal("stays-put")
    if not chain.is_end(placed):
        raise refusal("not-an-end")
    return placed
