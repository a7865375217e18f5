"""A learner's node among bots. Time stands still, but for the jobs made here."""

from collections.abc import Callable

from blockplay.network import cheats
from blockplay.network.overview import Overview
from blockplay.network.practice import STEP_SECONDS, Practice
from blockplay.tables.network.host import Host
from blockplay.toolkit.panel import Job

FRAME_SECONDS = 0.35
WATCHABLE, QUICK = 2, 6
"""The network's seconds in a frame."""
LONGEST_RUN = 600


class AmongBots(Host):
    def __init__(self, seed: int | None) -> None:
        self.practice = Practice(seed)
        super().__init__(self.practice.learner)
        self.relay = self.practice.relay
        self.sees_all = True
        """Whether the view is the projector's."""

    def overview(self) -> Overview:
        return (self.sees_all and self.relay.overview()) or super().overview()

    def settle(self) -> None:
        self.practice.settle()
        super().settle()

    def step(self) -> None:
        self.practice.step()
        super().settle()

    def run(self, until: Callable[[], object] = lambda: False, pace: int = WATCHABLE) -> Job:
        for step in range(1, int(LONGEST_RUN / STEP_SECONDS) + 1):
            self.step()
            if until():
                self.step()  # A node tells of its tip a moment later.
                return
            if step * STEP_SECONDS % pace == 0:
                yield FRAME_SECONDS

    def run_to_next_block(self) -> Job:
        known = len(self.overview().blocks) + len(self.overview().secret)
        return self.run(lambda: len((seen := self.overview()).blocks) + len(seen.secret) > known, QUICK)

    def set_team(self, friends: int, but: str) -> None:
        """So many bots, other than the one with this key, mine in secret. The rest do not."""
        bots = self.practice.bots.values()
        chosen = [bot for bot in reversed(bots) if bot.key != but][:friends]
        for bot in bots:
            if bot in chosen and not bot.secret_node:
                cheats.join_team(bot)
            elif bot not in chosen and bot.secret_node:
                cheats.leave_team(bot)
        self.step()
