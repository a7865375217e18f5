"""A small chain that is really mined, and a cheat who rewrites one copy while two peers mine on."""

from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from blockplay.base.errors import BadInput
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.mining import find_nonce, hash_with_nonce
from blockplay.topics.mining.searching import HEX_BITS, average_tries

ZEROS = 3
PEERS = ("Ada", "Ben")
MAX_PAYMENT = 40
PAYMENTS = ("Ada pays you 9", "You pay Ben 8", "Ben pays Cleo 3", "Cleo pays Ada 2")
NO_LINK = "0" * 64

# Every redraw asks for the same few hashes again.
_cached_hash = lru_cache(maxsize=256)(hash_with_nonce)


class MinedBlock(NamedTuple):
    link: str
    payment: str
    nonce: int = 0

    @property
    def text(self) -> str:
        """The link and the nonce have fixed lengths, so no two blocks share a text."""
        return f"{self.link}|{self.payment}|"

    @property
    def hash(self) -> str:
        return _cached_hash(self.text, self.nonce)

    @property
    def tries(self) -> int:
        """What mining it took, counting from nonce 0."""
        return self.nonce + 1

    def mined(self) -> "MinedBlock":
        return self._replace(nonce=find_nonce(self.text, HEX_BITS * ZEROS))


Chain: TypeAlias = tuple[MinedBlock, ...]


class Verdict(Enum):
    VALID = "valid"
    BROKEN_LINK = "link does not fit"
    NO_WORK = "too few zeros"
    AFTER_BREAK = "after a break"


def link_to(chain: Chain) -> str:
    return chain[-1].hash if chain else NO_LINK


def verdicts(chain: Chain) -> list[Verdict]:
    """A block is valid only if it has its zeros and its link, and so has every block before it."""
    found: list[Verdict] = []
    for number, block in enumerate(chain):
        if block.link != link_to(chain[:number]):
            found.append(Verdict.BROKEN_LINK)
        elif leading_zeros(block.hash) < ZEROS:
            found.append(Verdict.NO_WORK)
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
        chain += (MinedBlock(link=link_to(chain), payment=payment).mined(),)
    return chain


class Copies(NamedTuple):
    """The cheat's copy and the peers'. Each peer's computer is as fast as the cheat's."""

    yours: Chain
    theirs: Chain
    your_tries: int = 0
    their_spare_tries: int = 0
    """What the peers have spent on a block that they have yet to find."""

    @property
    def first_bad(self) -> int | None:
        valid = valid_blocks(self.yours)
        return valid if valid < len(self.yours) else None

    @property
    def is_rewritten(self) -> bool:
        return self.yours != self.theirs[: len(self.yours)]

    def changed(self, number: int, payment: str) -> "Copies":
        if len(payment) > MAX_PAYMENT:
            raise BadInput(f"A payment here has room for {MAX_PAYMENT} characters.")
        if payment == self.yours[number].payment:
            raise BadInput(f"Block {number} says that already. Type something else first.")
        block = self.yours[number]._replace(payment=payment)
        # Text that cannot be hashed is refused now, and not when drawn.
        hash_with_nonce(block.text, block.nonce)
        return self._with(number, block)

    def mended(self) -> "Copies":
        """Link the first bad block afresh, and mine it. Each peer has as many tries meanwhile."""
        number = self.first_bad
        if number is None:
            raise BadInput("Every block of your copy is valid, so there is nothing to mend.")
        block = self.yours[number]._replace(link=link_to(self.yours[:number])).mined()
        theirs, spare = self.theirs, self.their_spare_tries + len(PEERS) * block.tries
        while (new := _next_block(theirs)).tries <= spare:
            theirs, spare = (*theirs, new), spare - new.tries
        return Copies(
            yours=self._with(number, block).yours,
            theirs=theirs,
            your_tries=self.your_tries + block.tries,
            their_spare_tries=spare,
        )

    def _with(self, number: int, block: MinedBlock) -> "Copies":
        return self._replace(yours=(*self.yours[:number], block, *self.yours[number + 1 :]))


def agreed_copies() -> Copies:
    return Copies(yours=honest_chain(), theirs=honest_chain())


@lru_cache(maxsize=64)
def _next_block(chain: Chain) -> MinedBlock:
    return MinedBlock(link=link_to(chain), payment=f"Reward for {PEERS[len(chain) % len(PEERS)]}").mined()
