"""The game as functions over its state: who acts, what they may do, and what that leads to."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from blockplay.play.game import CHANCE, Outcome, Seat
from blockplay.play.rulebook import RuleValues
from blockplay.survival import bookkeeping, moving
from blockplay.survival.blocks import FIRST_VALUES, block_text, read_block, seal
from blockplay.survival.board import SEATS, Board
from blockplay.survival.events import Did, Event
from blockplay.survival.moves import ACCEPT, BUY, DECLINE, ROLLS, Move
from blockplay.survival.notation import check_parts, checked_text
from blockplay.survival.sentences import out_of_turn
from blockplay.survival.slips import block_choices
from blockplay.survival.state import MAX_ROUNDS, Phase, Rules, State
from blockplay.survival.tokens import decimal


class View(NamedTuple):
    """Survival hides nothing, so every seat sees the whole state."""

    seat: Seat | None
    state: State
    moves: Sequence[Move]
    """Empty unless this seat is to act."""


def start(player_count: int, rules: RuleValues, board: Board) -> State:
    return State(board, Rules(**rules), chain=(seal(FIRST_VALUES),))


def to_act(state: State) -> Seat | None:
    if state.phase is Phase.OVER:
        return None
    return CHANCE if state.phase in (Phase.MOVE, Phase.PICK) else state.seat


def chances(state: State) -> Sequence[Move]:
    return ROLLS if to_act(state) == CHANCE else ()


def legal_moves(state: State) -> Sequence[Move]:
    """A block or a challenge may have any text. Listed are the right one and some usual slips."""
    match state.phase:
        case Phase.BUY:
            return BUY, DECLINE
        case Phase.WRITE:
            return [Move("block", text=text) for text in block_choices(state)]
        case Phase.CHECK:
            meant = read_block(state.claims[0].text)
            written = block_text(meant) if meant else None
            others = (text for text in block_choices(state) if text != written)
            return [ACCEPT, *(Move("challenge", text=text) for text in others)]
        case _:
            return ()


def view(state: State, seat: Seat | None) -> View:
    return View(seat, state, legal_moves(state) if seat == state.seat else ())


def apply(state: State, move: Move) -> State:
    check_parts(move)
    state = _dispatch(state._replace(events=(), face=move.face or state.face), move)
    if state.round > MAX_ROUNDS:
        return _call(state.noting(Event(Did.RUN_OUT_OF_ROUNDS, number=MAX_ROUNDS)))
    return state


def _dispatch(state: State, move: Move) -> State:
    match state.phase, move.verb:
        case Phase.MOVE, "roll":
            return moving.move(state, move.face)
        case Phase.BUY, "buy":
            return moving.buy(state)
        case Phase.BUY, "decline":
            return moving.decline(state)
        case Phase.PICK, "roll":
            return bookkeeping.pick_creator(state, move.face)
        case Phase.WRITE, "block":
            return bookkeeping.write(state, checked_text(move.text))
        case Phase.CHECK, "accept":
            return bookkeeping.accept(state)
        case Phase.CHECK, "challenge":
            return bookkeeping.challenge(state, checked_text(move.text))
        case phase, "call" if phase is not Phase.OVER:
            return _call(state.noting(Event(Did.CALL)))
        case _:
            raise out_of_turn(state)


def _call(state: State) -> State:
    """Whoever is furthest along the track wins. All who are not on it are equally far behind."""
    steps = [-1 if player.step is None else player.step for player in state.players]
    leaders = [seat for seat in SEATS if steps[seat] == max(steps)]
    winner = leaders[0] if len(leaders) == 1 else None
    ending = Event(Did.DRAW) if winner is None else Event(Did.LEAD, winner)
    return state._replace(phase=Phase.OVER, outcome=Outcome(winner, called=True)).noting(ending)


def outcome(state: State) -> Outcome | None:
    return state.outcome


def position(state: State) -> dict[str, Any]:
    winner = state.outcome.winner if state.outcome else None
    return {
        "over": state.outcome is not None,
        "winner": None if winner is None else winner + 1,
        "players": [
            {"position": state.position(seat), "tokens": decimal(player.tokens), "stake": player.stake}
            for seat, player in enumerate(state.players)
        ],
        "blocks": [{"text": block.text, "hash": block.hash} for block in state.chain],
    }
