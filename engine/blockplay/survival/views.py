"""A state as one seat sees it, and as a whole for `blockplay replay --json`."""

from typing import Any

from blockplay.play.game import Seat
from blockplay.survival.legal import legal_moves
from blockplay.survival.state import State, View
from blockplay.survival.tokens import decimal


def view(state: State, seat: Seat | None) -> View:
    return View(seat=seat, state=state, moves=legal_moves(state) if seat == state.seat else ())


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
