"""Reading a move that someone wrote."""

import re

from blockplay.base.arguments import plain_int
from blockplay.base.text import quoted, suggestion
from blockplay.survival.board import FACES
from blockplay.survival.moves import ACCEPT, BUY, CALL, DECLINE, ROLLS, Move
from blockplay.survival.sentences import refusal

MAX_TEXT = 2_000
"""Of a block. The right text of the longest possible game is under half of this."""

_FIXED_MOVES = {str(move): move for move in (*ROLLS, BUY, DECLINE, ACCEPT, CALL)}
_VERBS = ("roll", "buy", "decline", "block", "challenge", "accept", "call")


def parse_move(written: str) -> Move:
    first, _, rest = " ".join(written.split()).partition(" ")
    verb = first.lower()
    if verb == "block":
        return Move("block", text=checked_text(rest))
    if verb == "challenge":
        return Move("challenge", text=checked_text(rest))
    if move := _FIXED_MOVES.get(f"{verb} {rest}".strip()):
        return move
    if verb == "roll":
        raise refusal("no-such-face")
    if verb in _VERBS:
        raise refusal("verb-alone", verb=verb)
    raise refusal("no-such-move", written=quoted(first), suggestion=suggestion(first, _VERBS))


def checked_parts(move: Move) -> Move:
    """Refuse what could not be written in a saved game and read again."""
    if isinstance(move, Move):
        if move.verb == "roll":
            face = plain_int(move.face)
            if type(face) is int and face in FACES and not move.text:
                return ROLLS[face - 1]
            raise refusal("no-such-face")
        if move.verb in ("block", "challenge") and not move.face and isinstance(move.text, str):
            return move
        if move in (ACCEPT, BUY, DECLINE, CALL):
            return move
    raise refusal("not-a-move", written=quoted(move if isinstance(move, int | str) else repr(move)))


def checked_text(text: str) -> str:
    if not text.strip():
        raise refusal("no-text")
    if len(text) > MAX_TEXT:
        raise refusal("long-text", most=MAX_TEXT)
    if re.search(r"[\ud800-\udfff]", text):
        raise refusal("broken-text")
    return text
