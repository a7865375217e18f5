"""Who is to act, and what they may do."""

from collections.abc import Sequence

from blockplay.play.game import CHANCE, Seat
from blockplay.survival.blocks import block_text, read_block
from blockplay.survival.moves import ACCEPT, BUY, DECLINE, ROLLS, Move
from blockplay.survival.slips import block_choices
from blockplay.survival.state import Phase, State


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
