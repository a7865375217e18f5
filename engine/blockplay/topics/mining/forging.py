"""Forging a block whose hash starts as the honest one's does, so that the next block's link still fits."""

from blockplay.chain.mining import Search, with_nonce
from blockplay.survival.blocks import LINK_LENGTH, Block, block_text, with_last_tokens
from blockplay.topics.mining.searching import HEX_BITS


class Forgery(Search):
    """A block has no free field. So the last seat's tokens are raised, and their decimals are the nonce."""

    def __init__(self, honest: Block, tokens: int) -> None:
        self._honest, self._whole = honest, f"{tokens}."
        link = f"{int(honest.next_link, 16):0{HEX_BITS * LINK_LENGTH}b}"
        super().__init__(block_text((*honest.values[:-1], self._whole)), link)

    def accepts(self, nonce: int) -> bool:
        """In an honest block, decimals never end in a zero."""
        return nonce % 10 != 0 and super().accepts(nonce)

    @property
    def tries(self) -> int:
        """Decimals that end in a zero don't count."""
        return self.next_nonce - len(range(0, self.next_nonce, 10))

    @property
    def latest(self) -> Block:
        """The last block tried: the forged one, once it is found."""
        if not self.tries:
            return with_last_tokens(self._honest, self._whole.rstrip("."))
        nonce = self.next_nonce - 1
        if nonce % 10 == 0:
            nonce -= 1
        return with_last_tokens(self._honest, with_nonce(self._whole, nonce))

    def try_one(self) -> None:
        tries = self.tries
        while self.tries == tries and self.found is None:
            self.step(1)
