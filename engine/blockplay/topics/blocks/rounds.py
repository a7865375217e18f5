"""Rounds of the example game in which to write a block, and the values to choose from."""

from blockplay.survival.blocks import LINK_LENGTH, PARTS
from blockplay.survival.example import example_states
from blockplay.survival.state import Phase, State


def example_rounds() -> list[State]:
    """The moments at which a block is to be written, once everyone is on the track."""
    writing = (state for state in example_states() if state.phase is Phase.WRITE)
    return [state for state in writing if all(player.step is not None for player in state.players)]


def part_choices(state: State, index: int) -> list[str]:
    """The right value of one part, among others that a beginner can see on the table."""
    last, right = state.chain[-1], state.right_values
    alike = (value for part, value in zip(PARTS, right, strict=True) if part.kind == PARTS[index].kind)
    wrong_end = [last.hash[-LINK_LENGTH:]] if PARTS[index].kind == "link" else []
    return sorted({last.values[index], *alike, *wrong_end})
