"""The right text of the next block, among the mistakes that people make in it."""

from blockplay.survival.blocks import LINK_LENGTH, OFF_BOARD, PARTS, Values, block_text
from blockplay.survival.state import State
from blockplay.survival.tokens import decimal


def block_choices(state: State) -> list[str]:
    """Four texts: two parts are each right in two of them, so no majority gives the answer away.

    The last block's hash decides which parts, and the order, so a moment always offers the same list.
    """
    whim = int(state.chain[-1].hash[LINK_LENGTH:], 16)
    whim, first = divmod(whim, len(PARTS))
    whim, gap = divmod(whim, len(PARTS) - 1)
    choices = [state.right_values]
    for index in (first, (first + 1 + gap) % len(PARTS)):
        choices += [with_slip(values, state, index) for values in choices]
    turn = whim % len(choices)
    return [block_text(values) for values in choices[turn:] + choices[:turn]]


def with_slip(values: Values, state: State, index: int) -> Values:
    """These values, with a usual mistake in one part that is still right."""
    slip = next(value for value in _slips(state, index) if value != values[index])
    return (*values[:index], slip, *values[index + 1 :])


def _slips(state: State, index: int) -> list[str]:
    """What someone might put in one part, the likeliest first. At least one of them is wrong."""
    last, part = state.chain[-1], PARTS[index]
    copied = last.values[index]
    if part.seat is None:
        wrong_end, backwards = last.hash[-LINK_LENGTH:], last.next_link[::-1]
        return [copied if state.round % 2 else wrong_end, backwards, "0" * LINK_LENGTH, "f" * LINK_LENGTH]
    if part.kind == "tokens":
        # The reward shows in the next block, and is often added too early.
        return [copied, decimal(state.players[part.seat].tokens + state.reward)]
    return [copied, state.board.track[0].name, OFF_BOARD]
