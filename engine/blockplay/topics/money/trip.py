"""Ada's payment to Ben, on its way through the tiny Bitcoin."""

from collections.abc import Iterator

from blockplay.chain.mining import SHORT_BATCH
from blockplay.topics.money.network import Block, Payment, node_checks
from blockplay.topics.money.people import THIEF

FOR_THE_BIKE = Payment("Ada", "Ben", 1)
OTHERS = (Payment("Cleo", "Dev", 2), Payment("Dev", "Ada", 3), Payment("Ben", "Cleo", 4))
ROOM_IN_A_BLOCK = 3
BEN_WAITS_FOR = 3
BLOCK_BEFORE = Block(link="", guess=41156)
"""Where the chain had got to. Its lucky guess was found once, and a test checks it."""


class Trip:
    """Each step fills in a little more. Nothing is taken away, so an earlier step can be shown again."""

    def __init__(self) -> None:
        self.payment = FOR_THE_BIKE
        self.pool: tuple[Payment, ...] = ()
        self.block: Block | None = None
        self.checks: dict[str, bool] = {}
        self.chain = [BLOCK_BEFORE]
        self.upcoming: Block | None = None

    def sign(self) -> None:
        self.payment = FOR_THE_BIKE.signed()

    def send(self) -> None:
        first, *rest = (payment.signed() for payment in OTHERS)
        self.pool = (first, self.payment, *rest)

    @property
    def _waiting(self) -> tuple[Payment, ...]:
        """What is in the pool, and not yet in the chain."""
        return tuple(each for each in self.pool if all(each not in block.payments for block in self.chain))

    def _next_block(self) -> Block:
        return Block(self.chain[-1].hash, self._waiting[:ROOM_IN_A_BLOCK])

    def pack(self) -> None:
        self.block = self._next_block()

    @property
    def packed(self) -> Block:
        assert self.block, "the block is packed before it is mined"
        return self.block

    def guess_once(self) -> None:
        if not self.packed.has_proof:
            self.block = self.packed._replace(guess=self.packed.guess + 1)

    def check(self) -> None:
        self.checks = node_checks(self.packed, self.chain)
        if all(self.checks.values()):
            self.chain.append(self.packed)

    def extend(self) -> Iterator[None]:
        """Mine one more block. If this is cut short, the next call carries on."""
        for block in mining(self.upcoming or self._next_block()):
            self.upcoming = None if block.has_proof else block
            if block.has_proof:
                self.chain.append(block)
            yield

    @property
    def confirmations(self) -> int:
        return len(self.chain) - 1

    @property
    def redirected(self) -> Payment:
        """Ada's payment with another name in it, and her signature as it was."""
        return self.payment._replace(payee=THIEF)

    def forged_block(self) -> Block:
        payments = (self.redirected if each == self.payment else each for each in self.packed.payments)
        return Block(self.packed.link, tuple(payments))

    def double_spend(self) -> Payment:
        return self.payment._replace(payee="Cleo").signed()


def mining(block: Block, batch: int = SHORT_BATCH) -> Iterator[Block]:
    """The block with its latest guess, after each batch. The last one has its proof of work."""
    search = block.search()
    while not block.has_proof:
        search.step(batch)
        block = block._replace(guess=search.next_nonce - 1)
        yield block
