"""A small chain that is really signed and mined, which Ada rewrites while the honest miners mine on."""

from enum import Enum
from functools import cache
from typing import NamedTuple, TypeAlias

from blockplay.base.language import (
    N_,
    N_pgettext,
    pgettext,
)
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.mining import find_nonce, hash_with_nonce
from blockplay.topics.mining.payments import Payment, is_signed_by_payer
from blockplay.topics.mining.searching import HEX_BITS, average_tries

ZEROS = 3
CHEATER = "Ada"
HONEST_MACHINES = 2
PAYMENTS = (
    Payment("Cleo", "Ada", 9),
    Payment("Ada", "Ben", 8),
    Payment("Dev", "Eli", 3),
    Payment("Eli", "Cleo", 2),
)
NO_LINK = "0" * 64

# Every redraw asks for the same few hashes again.
_cached_hash = cache(hash_with_nonce)


class MinedBlock(NamedTuple):
    link: str
    payment: Payment | None = None
    nonce: int = 0

    @property
    def text(self) -> str:
        """The link and the nonce have fixed lengths, so no two blocks share a text."""
        held = f"{self.payment.words}|{self.payment.signature.hex()}" if self.payment else ""
        return f"{self.link}|{held}|"

    @property
    def hash(self) -> str:
        return _cached_hash(self.text, self.nonce)

    @property
    def tries(self) -> int:
        """What mining it took, counting from nonce 0."""
        return self.nonce + 1

    @property
    def is_forged(self) -> bool:
        return self.payment is not None and not is_signed_by_payer(self.payment)


Chain: TypeAlias = tuple[MinedBlock, ...]


class Verdict(Enum):
    VALID = N_pgettext("mined block", "valid")
    BROKEN_LINK = N_pgettext("mined block", "link does not fit")
    NO_WORK = N_pgettext("mined block", "too few zeros")
    FORGED = N_pgettext("mined block", "wrong signature")
    AFTER_BREAK = N_pgettext("mined block", "after a break")

    @property
    def said(self) -> str:
        return pgettext("mined block", self.value)


@cache
def next_block(chain: Chain, payment: Payment | None = None) -> MinedBlock:
    block = MinedBlock(link_to(chain), payment)
    return block._replace(nonce=find_nonce(block.text, HEX_BITS * ZEROS))


def link_to(chain: Chain) -> str:
    return chain[-1].hash if chain else NO_LINK


def verdicts(chain: Chain) -> list[Verdict]:
    """A valid block has its link, its zeros and its payer's signature, and so has each before it."""
    found: list[Verdict] = []
    for number, block in enumerate(chain):
        if block.link != link_to(chain[:number]):
            found.append(Verdict.BROKEN_LINK)
        elif leading_zeros(block.hash) < ZEROS:
            found.append(Verdict.NO_WORK)
        elif block.is_forged:
            found.append(Verdict.FORGED)
        else:
            found.append(Verdict.AFTER_BREAK if set(found) - {Verdict.VALID} else Verdict.VALID)
    return found


def valid_blocks(chain: Chain) -> int:
    return verdicts(chain).count(Verdict.VALID)


def work(chain: Chain) -> int:
    """The tries that its valid blocks take on average. A lucky block counts as much as any other."""
    return valid_blocks(chain) * average_tries(ZEROS)


@cache
def honest_chain() -> Chain:
    chain: Chain = ()
    for payment in PAYMENTS:
        chain += (next_block(chain, payment.signed_by(payment.payer)),)
    return chain


class Cheat(NamedTuple):
    """A payment to put in the place of a block's own."""

    number: int
    payment: Payment


PAYING_MYSELF, PAYING_BACK = Cheat(1, Payment("Ada", "Ada", 8)), Cheat(2, Payment("Ben", "Ada", 8))
CHEATS = {
    N_("Pay myself, not Ben"): PAYING_MYSELF,
    N_("Pay Dev, not Ben"): Cheat(1, Payment("Ada", "Dev", 8)),
    N_("Make Cleo pay me 900"): Cheat(0, Payment("Cleo", "Ada", 900)),
    N_("Make Ben pay me back"): PAYING_BACK,
}


class Race(NamedTuple):
    """The cheater's chain and the honest one. Every machine makes as many tries as any other."""

    yours: Chain
    theirs: Chain
    machines: int = 1
    your_tries: int = 0

    @property
    def to_mine(self) -> int:
        """The first block that lacks its link or its zeros, or else a new one."""
        lacking = (Verdict.BROKEN_LINK, Verdict.NO_WORK)
        return next((n for n, each in enumerate(verdicts(self.yours)) if each in lacking), len(self.yours))

    @property
    def is_won(self) -> bool:
        """A node switches only to a chain with more work than its own."""
        return work(self.yours) > work(self.theirs)

    def changed(self, cheat: Cheat) -> "Race":
        """The cheater signs with the only key that she has."""
        block = self.yours[cheat.number]._replace(payment=cheat.payment.signed_by(CHEATER))
        return self._replace(yours=_with(self.yours, cheat.number, block))

    def mined(self) -> "Race":
        """Link one block afresh and mine it, while the honest miners add what they can."""
        number = self.to_mine
        payment = self.yours[number].payment if number < len(self.yours) else None
        block = next_block(self.yours[:number], payment)
        tries = self.your_tries + block.tries
        theirs = _honest_chain_after(tries * HONEST_MACHINES // self.machines)
        return self._replace(yours=_with(self.yours, number, block), theirs=theirs, your_tries=tries)


def new_race(machines: int = 1) -> Race:
    return Race(yours=honest_chain(), theirs=honest_chain(), machines=machines)


def _with(chain: Chain, number: int, block: MinedBlock) -> Chain:
    return (*chain[:number], block, *chain[number + 1 :])


def _honest_chain_after(tries: int) -> Chain:
    chain = honest_chain()
    while (block := next_block(chain)).tries <= tries:
        chain, tries = (*chain, block), tries - block.tries
    return chain
