"""The second half of a round: one seat writes the block, and the others check it."""

from blockplay.play.game import Seat
from blockplay.survival.blocks import mistakes, seal
from blockplay.survival.board import SEATS
from blockplay.survival.stake import creator
from blockplay.survival.state import Claim, Did, Event, Note, Phase, State


def pick_creator(state: State, face: int) -> State:
    seat = creator(face, state.holders)
    picked = Event(Did.GET_PICKED, seat, face=face, number=state.round)
    return state._replace(phase=Phase.WRITE, seat=seat).noting(picked)


def write(state: State, text: str) -> State:
    state = state._replace(phase=Phase.CHECK, claims=(Claim(state.seat, text),))
    return _ask_next(state.noting(Event(Did.WRITE, state.seat, text=text)))


def accept(state: State) -> State:
    return _ask_next(state.noting(Event(Did.ACCEPT, state.seat)))


def challenge(state: State, text: str) -> State:
    state = state._replace(claims=(*state.claims, Claim(state.seat, text)))
    state = state.noting(Event(Did.CHALLENGE, state.seat, text=text))
    right = state.right_values
    if mistakes(state.claims[0].text, right) and not mistakes(text, right):
        return _close_round(state, mender=state.seat)
    return _ask_next(state)


def _ask_next(state: State) -> State:
    seat = (state.seat + 1) % len(SEATS)
    return _close_round(state, mender=None) if seat == state.claims[0].seat else state._replace(seat=seat)


def _close_round(state: State, mender: Seat | None) -> State:
    """Only now is anything judged aloud, so that no checker is told the answer."""
    block = seal(state.right_values)
    written, *challenges = state.claims
    slips = [Event(Did.SLIP, written.seat, mistake=found) for found in mistakes(written.text, block.values)]
    failures = [Event(Did.FAIL_CHALLENGE, claim.seat) for claim in challenges if claim.seat != mender]
    earner = mender if slips else written.seat
    if earner is None:
        payment = Event(Did.MISS_SLIP)
    else:
        payment = Event(Did.MEND if slips else Did.EARN, earner, tokens=state.reward)
        state = state.crediting(earner, state.reward)
    sealed = Event(Did.SEAL, number=state.round, text=block.next_link)
    note = Note(creator=written.seat, written=written.text, earner=earner, reward=state.reward)
    return state._replace(
        chain=(*state.chain, block),
        notes=(*state.notes, note),
        claims=(),
        phase=Phase.MOVE,
        seat=SEATS[0],
    ).noting(*slips, *failures, payment, sealed)
