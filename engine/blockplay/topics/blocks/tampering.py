"""Cheating on one copy of a chain, and trying to cover it up."""

from collections.abc import Sequence
from typing import TypeAlias

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.sha256 import sha256
from blockplay.play.game import Seat
from blockplay.survival.blocks import (
    FIRST_LINK,
    PARTS,
    Block,
    Mistake,
    Part,
    Validity,
    read_block,
    seal,
    validities,
)
from blockplay.survival.notation import checked_text
from blockplay.survival.sentences import mistake_sentence

Chain: TypeAlias = tuple[Block, ...]


def with_text(chain: Chain, number: int, text: str) -> Chain:
    """One block written anew. It is hashed just as typed, and every other block stays as it was."""
    values = read_block(checked_text(text))
    if values is None:
        raise BadInput(mistake_sentence(Mistake(part=None, written=text, right=chain[number].text)))
    if not all(value.isascii() and value.isprintable() for value in values):
        raise BadInput(_("A block holds only the plain letters, digits and signs of an English keyboard."))
    return _with_block(chain, number, Block(values=values, text=text, hash=sha256(text.encode()).hex()))


def with_more_tokens(chain: Chain, number: int, seat: Seat, extra: int) -> Chain:
    part = Part("tokens", seat)
    whole, point, decimals = chain[number].values[PARTS.index(part)].partition(".")
    if not whole.isdecimal():
        raise BadInput(_("Those tokens are not a number any more, so nothing can be added to them."))
    return _with_value(chain, number, part, f"{int(whole) + extra}{point}{decimals}")


def first_break(chain: Sequence[Block]) -> int | None:
    """The first block whose link does not fit."""
    verdicts = validities(chain)
    return verdicts.index(Validity.BROKEN_LINK) if Validity.BROKEN_LINK in verdicts else None


def with_link_mended(chain: Chain, number: int) -> Chain:
    """The link is inside the block, so mending it changes this block's hash in turn."""
    return _with_value(chain, number, Part("link"), chain[number - 1].next_link if number else FIRST_LINK)


def _with_value(chain: Chain, number: int, part: Part, value: str) -> Chain:
    values = list(chain[number].values)
    values[PARTS.index(part)] = value
    return _with_block(chain, number, seal(tuple(values)))


def _with_block(chain: Chain, number: int, block: Block) -> Chain:
    return (*chain[:number], block, *chain[number + 1 :])
