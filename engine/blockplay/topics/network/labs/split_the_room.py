"""Live through a split: both halves go on, and then one of them loses its blocks."""

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
from blockplay.base.places import Workspace
from blockplay.network.peer import Peer
from blockplay.tables.network.among_bots import AmongBots
from blockplay.tables.network.controls import JOIN, SPLIT, Someone
from blockplay.tables.network.lab import NetworkLab
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row
from blockplay.toolkit.stock import HTML
from blockplay.topics.network.pictures.node import my_coins, my_payments
from blockplay.topics.network.pictures.split import story

AMOUNT, FEE = 5, 1


class SplitTheRoom(NetworkLab):
    up_front = (SPLIT, JOIN)
    mines_at_first = tells_of_reunions = True

    def __init__(self, workspace: Workspace, seed: int | None = None) -> None:
        super().__init__(workspace, seed)
        self._steps, self._own = Buttons(self, style="bp-even bp-steps"), Buttons(self, style="bp-even")
        self._payee, self._coins, self._story, self._payments = Someone(_("Pay to")), HTML(), HTML(), HTML()
        controls = column(row(self._payee, self._coins, style="bp-pair"), self._own)
        self.frame(self._steps, row(controls, self._story, self._payments, style="bp-desk"))

    def draw(self, peer: Peer) -> None:
        self._steps.offer(*self._steps_among(self.bots) if self.bots else ())
        self._payee.list_neighbours(peer)
        pay = Action(
            ngettext("Pay {count} coin", "Pay {count} coins", AMOUNT),
            lambda: self.peer.pay(self._payee.key, AMOUNT, FEE),
        )
        self._own.offer(pay, self.mining_switch())
        self._story.value, lost_payments = story(peer, self.host.split)
        self._coins.value, self._payments.value = my_coins(peer), lost_payments or my_payments(peer)

    def _steps_among(self, bots: AmongBots) -> list[Action]:
        teachers, is_split = self.teachers(), bots.relay.is_split
        is_ripe = is_split and _one_of_two_leads(bots)

        def mine() -> None:
            if not is_split:
                raise BadInput(_("Split the room first."))
            self.start(bots.run(until=lambda: _one_of_two_leads(bots)))

        return [
            teachers[SPLIT]._replace(primary=not is_split),
            Action(_("Let both halves mine"), mine, primary=is_split and not is_ripe, muted=not is_split),
            teachers[JOIN]._replace(primary=is_ripe),
        ]


def _one_of_two_leads(bots: AmongBots) -> bool:
    """Each half has a block that the other lacks, and their work differs."""
    sides = {bots.relay.members[peer.key].side: peer.running for peer in bots.practice.peers}
    if len(sides) < 2:
        return True  # They have met, and there is nothing to wait for.
    one, other = sides.values()
    is_forked = one.tip.block.hash not in other.blocks and other.tip.block.hash not in one.blocks
    return is_forked and one.tip.work != other.tip.work
