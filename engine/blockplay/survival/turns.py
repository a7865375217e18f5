"""The course of a game: how it starts, what each move leads to, and how it is called."""

from blockplay.play.game import Outcome
from blockplay.play.rulebook import RuleValues
from blockplay.survival import bookkeeping, moving
from blockplay.survival.blocks import FIRST_VALUES, seal
from blockplay.survival.board import SEATS, Board
from blockplay.survival.moves import Move
from blockplay.survival.notation import checked_parts, checked_text
from blockplay.survival.sentences import out_of_turn
from blockplay.survival.state import MAX_ROUNDS, Did, Event, Phase, Rules, State


def start(player_count: int, rules: RuleValues, board: Board) -> State:
    return State(board=board, rules=Rules(**rules), chain=(seal(FIRST_VALUES),))


def apply(state: State, move: Move) -> State:
    move = checked_parts(move)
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
