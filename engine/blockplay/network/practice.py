"""The same network in one process, with bots for classmates and a clock that the learner moves."""

from collections import deque
from functools import partial
from random import Random

from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.plain import Plain
from blockplay.chain.keys import KeyPair
from blockplay.network.payments import enough_for, worth
from blockplay.network.peer import Peer
from blockplay.network.relay import Relay

BOTS = ("Ada", "Ben", "Cleo", "Dev", "Eli")
LEARNER = "You"  # Not translated: a screen knows its own node by the key, and never shows this.
STEP_SECONDS = 0.5
_SECONDS_BETWEEN_PAYMENTS = 50
"""Of one bot, on average."""


class Practice:
    """It has started, and only the bots are mining. `relay` has the teacher's controls."""

    def __init__(self, seed: int | None = None, bots: tuple[str, ...] = BOTS) -> None:
        self.seconds, self._chance = 0.0, Random(seed)
        self.relay = Relay(lambda: self.seconds, self._chance, has_quotas=False)
        self._in_the_air: deque[tuple[Peer, Plain]] = deque()
        self.learner = self._add(LEARNER)
        self.bots = {name: self._add(name) for name in bots}
        self.start_afresh()

    @property
    def peers(self) -> list[Peer]:
        return [self.learner, *self.bots.values()]

    def start_afresh(self) -> None:
        self.relay.start()
        self.settle()
        for bot in self.bots.values():
            bot.miner.is_on = True
        self.step()

    def step(self) -> None:
        """Let STEP_SECONDS pass."""
        self.seconds += STEP_SECONDS
        for bot in self.bots.values():
            if self._chance.random() < STEP_SECONDS / _SECONDS_BETWEEN_PAYMENTS:
                self._go_shopping(bot)
        self.settle()

    def settle(self) -> None:
        """Deliver all that is due, with no time passing. Call it after the learner has done something."""
        while True:
            for peer in self.peers:
                peer.tick()
            self.relay.tick()
            if not self._in_the_air:
                return
            while self._in_the_air:
                peer, message = self._in_the_air.popleft()
                peer.take(message)
                while peer.check_next():
                    pass

    def _go_shopping(self, bot: Peer) -> None:
        is_waiting = any(payment.payer == bot.key for payment in bot.running.pool.payments)
        amount, fee = self._chance.randint(1, 5), self._chance.randint(0, 3)
        if not is_waiting and amount + fee <= worth(enough_for(amount + fee, bot.spendable())):
            bot.pay(self._chance.choice([peer for peer in self.peers if peer is not bot]).key, amount, fee)

    def _add(self, name: str) -> Peer:
        def to_relay(message: Plain) -> None:
            self.relay.take(peer.key, Fields(message, _("A message"), None))

        peer = Peer(KeyPair(self._chance.getrandbits(250) + 1), to_relay, lambda: self.seconds)
        self.relay.arrive(name, name, peer.key, partial(self._send_to, peer))
        return peer

    def _send_to(self, peer: Peer, message: Plain) -> None:
        self._in_the_air.append((peer, message))
