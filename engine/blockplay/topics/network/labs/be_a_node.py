"""Pay, fill a block, mine, and check the blocks of others."""

from functools import partial

from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.network.payments import Payment
from blockplay.network.peer import Peer
from blockplay.tables.network.controls import HALVE, Someone
from blockplay.tables.network.lab import NetworkLab
from blockplay.tables.network.sentences import coins, payment_in_short
from blockplay.toolkit.controls import Action, ActionButton, Buttons, Picker
from blockplay.toolkit.layout import column, fixed, row, set_visible, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.stock import HTML, Box
from blockplay.topics.network.pictures.node import checks, my_payments, next_block, tiles, tries

AMOUNTS, FEES = (1, 5, 10, 50), (0, 1, 2, 5)
PLACES_IN_THE_POOL = 6


class BeANode(NetworkLab):
    up_front = (HALVE,)

    def __init__(self, workspace: Workspace, seed: int | None = None) -> None:
        super().__init__(workspace, seed)
        self._tiles, self._switch = HTML(), Buttons(self, style="bp-even")
        self._payee, self._payments = Someone(_("Pay to")), HTML()
        amounts = {coins(each): each for each in AMOUNTS}
        fees = {_("Fee {fee}", fee=each) if each else _("No fee"): each for each in FEES}
        self._amount, self._fee = (
            styled(Picker(self, each, 1), "bp-even", "bp-choices") for each in (amounts, fees)
        )
        send = Buttons(self, Action(_("Pay"), self._pay, primary=True), style="bp-even")
        self._places: list[Payment | None] = [None] * PLACES_IN_THE_POOL
        self._pool = styled(
            Box([ActionButton(self) for _place in self._places]),
            "bp-buttons",
            "bp-even",
            "bp-pairs",
            "bp-pool",
        )
        pool_help = join(tag("b", _("The waiting pool.")), " ", _("Press a payment to leave it out."))
        self._block, self._tries, self._checks, self._verdict = HTML(), HTML(), HTML(), HTML()
        desks = {
            "payments": (
                column(self._amount, self._fee, row(self._payee, send, style="bp-pair")),
                self._payments,
            ),
            "block": (column(fixed(paragraph(pool_help)), self._pool), column(self._block, self._tries)),
            "checks": (self._checks, self._verdict),
        }
        self._desks = {name: row(*halves, style="bp-desk") for name, halves in desks.items()}
        tabs = {_("My payments"): "payments", _("My block"): "block", _("My checks"): "checks"}
        self._tab = styled(Picker(self, tabs, "payments"), "bp-even", "bp-tabs")
        self.frame(row(self._tiles, self._switch, style="bp-head"), self._tab, *self._desks.values())

    def draw(self, peer: Peer) -> None:
        self._tiles.value = tiles(peer)
        self._switch.offer(self.mining_switch(), *[self.teachers()[HALVE]] if self.bots else [])
        for name, desk in self._desks.items():
            set_visible(desk, name == self._tab.picked)
        self._payee.list_neighbours(peer)
        self._payments.value, self._block.value = my_payments(peer), next_block(peer)
        self._checks.value, self._verdict.value = checks(peer)
        self._draw_pool(peer)

    @property
    def waits_for_time(self) -> bool:
        return self.peer.miner.is_on or any(
            each.payer == self.peer.key for each in self.peer.running.pool.payments
        )

    def draw_tries(self, peer: Peer) -> None:
        if self._tab.picked == "block":
            self._tries.value = tries(peer)

    def _pay(self) -> None:
        self.peer.pay(self._payee.key, self._amount.picked, self._fee.picked)

    def _draw_pool(self, peer: Peer) -> None:
        """A payment keeps its place for as long as it waits. The highest fees get the free places."""
        waiting, packed = (peer.secret_node or peer.running).pool.payments, peer.next_block().payments
        unplaced = iter(
            sorted((each for each in waiting if each not in self._places), key=lambda each: -each.fee)
        )
        self._places = [each if each in waiting else next(unplaced, None) for each in self._places]
        for button, payment in zip(self._pool.children, self._places, strict=True):
            button.assign(
                payment
                and Action(
                    _("{payment}, fee {fee}", payment=payment_in_short(peer, payment), fee=payment.fee),
                    partial(peer.miner.left_out.symmetric_difference_update, [payment.hash]),
                    chosen=payment in packed,
                    muted=payment.hash in peer.miner.left_out,
                )
            )
