"""Break each rule, and then keep them all and mine in secret."""

from functools import partial
from time import monotonic

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _, ngettext
from blockplay.base.places import Workspace
from blockplay.network import cheats
from blockplay.network.peer import Peer
from blockplay.tables.network.among_bots import QUICK, AmongBots
from blockplay.tables.network.controls import Someone
from blockplay.tables.network.lab import NetworkLab
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import column, fixed, row, set_visible, styled
from blockplay.toolkit.markup import paragraph, tag
from blockplay.toolkit.stock import HTML, Box
from blockplay.topics.network.attempts import AMOUNT, Attempts, Cheat
from blockplay.topics.network.pictures.node import my_coins, paid_to_me, tries
from blockplay.topics.network.pictures.sentences import INVITATION, heist_outcome, outcome

SECONDS_BETWEEN_CHEATS = 4
"""In a class, where every device has to check each."""
FRIENDS = (1, 2, 3, 4)
KINDS = {
    N_("Send a bad payment"): (Cheat.FORGE, Cheat.OVERSPEND, Cheat.DOUBLE_SPEND),
    N_("Send a bad block"): (Cheat.NO_WORK, Cheat.GREED),
}
HOPELESS = 4
"""So many blocks behind, a race stops by itself."""


class TryToCheat(NetworkLab):
    def __init__(self, workspace: Workspace, seed: int | None = None) -> None:
        super().__init__(workspace, seed)
        self._attempts, self._next_cheat = Attempts(self.peer, network=""), 0.0
        self._in_secret = styled(
            Picker(self, {_("Break a rule"): False, _("Mine in secret"): True}, False), "bp-even", "bp-tabs"
        )
        self._victim, self._coins, self._outcome, self._tries = (
            Someone(_("Who to trick")),
            HTML(),
            HTML(),
            HTML(),
        )
        self._switch, self._paid = Buttons(self, style="bp-even"), HTML()
        friends = {ngettext("{count} friend", "{count} friends", each): each for each in FRIENDS}
        self._friends = styled(Picker(self, friends, 1, then=self._call_friends), "bp-even", "bp-choices")
        self._steps = Buttons(self, style="bp-even bp-pairs")
        self._cheats = column(*(self._of_a_kind(*each) for each in KINDS.items()))
        controls = column(self._victim, self._friends, self._steps, self._cheats)
        self.frame(
            row(self._coins, self._switch, style="bp-pair"),
            self._in_secret,
            row(controls, column(self._outcome, self._tries, self._paid), style="bp-desk"),
        )

    def _of_a_kind(self, title: str, kind: tuple[Cheat, ...]) -> Box:
        actions = (Action(_(each.value), partial(self._cheat, each)) for each in kind)
        return column(fixed(tag("h3", _(title))), Buttons(self, *actions, style="bp-even"), style="bp-kind")

    def draw(self, peer: Peer) -> None:
        if self._attempts.peer is not peer or self._attempts.network != peer.running.rules.name:
            self._attempts = Attempts(peer, peer.running.rules.name)
        attempts = self._attempts
        attempts.follow()
        self._victim.list_neighbours(peer)
        self._coins.value, self._paid.value = my_coins(peer), paid_to_me(peer)
        self._switch.offer(self.mining_switch()._replace(primary=False))
        set_visible(self._cheats, not self._in_secret.picked)
        set_visible(self._friends, bool(self.bots and self._in_secret.picked))
        if self._in_secret.picked:
            self._steps.offer(*self._team_actions(peer))
            told = heist_outcome(peer, attempts.heist)
        else:
            self._steps.offer()
            latest = next(reversed(attempts.latest.values()), None)
            told = outcome(attempts, latest) if latest else paragraph(_(INVITATION))
        is_racing = self._in_secret.picked and peer.secret_node  # A race changes too often to be read aloud.
        self._outcome.value = tag("div", told, role=None if is_racing else "status")

    def draw_tries(self, peer: Peer) -> None:
        is_greedy = peer.miner.extra_pay and peer.miner.is_on and not self._in_secret.picked
        self._tries.value = tries(peer) if is_greedy else ""

    def _team_actions(self, peer: Peer) -> list[Action]:
        is_out, heist = not peer.secret_node, self._attempts.heist
        has_paid, is_ripe = bool(heist and heist.twins(peer)), self._is_ripe()
        may_pay = not (is_out or has_paid)
        is_first = may_pay and not (heist and heist.kept_back)
        steps = [
            Action(_("Join the secret team"), self._join, primary=is_out, muted=not is_out),
            Action(_("Pay, and undo it in secret"), self._pay, primary=is_first, muted=not may_pay),
            Action(_("Reveal our blocks"), self._reveal, primary=is_ripe and has_paid, muted=is_out),
        ]
        if bots := self.bots:
            is_next = not is_out and has_paid and not is_ripe
            steps.insert(
                2, Action(_("Run the race"), partial(self._race, bots), primary=is_next, muted=is_out)
            )
        numbered = (step._replace(mark=f"{number}.") for number, step in enumerate(steps, 1))
        return [*numbered, Action(_("Give up"), self._give_up, muted=is_out)]

    def _cheat(self, cheat: Cheat) -> None:
        attempts = self._attempts
        self._wait_for_turn()
        attempt = attempts.make(cheat, self._victim.key)
        self._next_cheat = monotonic() + SECONDS_BETWEEN_CHEATS

        def is_settled() -> bool:
            attempts.follow()
            return attempts.is_settled(attempt)

        if self.bots:
            self.start(self.bots.run(is_settled, QUICK))

    def _wait_for_turn(self) -> None:
        self.check_in_touch()
        if not self.bots and monotonic() < self._next_cheat:
            raise BadInput(_("The other nodes are still checking your last cheat. Try again in a moment."))

    def _join(self) -> None:
        if not self.peer.secret_node:
            self._wait_for_turn()
            self._attempts.join_team()
            self._next_cheat = monotonic() + SECONDS_BETWEEN_CHEATS
            self.host.settle()
            self._call_friends()

    def _call_friends(self) -> None:
        if self.bots:
            self.bots.set_team(self._friends.picked if self.peer.secret_node else 0, but=self._victim.key)

    def _member(self) -> Peer:
        self.check_in_touch()
        if not self.peer.secret_node:
            raise BadInput(_("Join the secret team first."))
        return self.peer

    def _pay(self) -> None:
        peer, heist = self._member(), self._attempts.heist
        if heist and heist.twins(peer):
            raise BadInput(_("You have paid already. Now the team has to win the race."))
        self._call_friends()  # The victim may have changed, and is no friend.
        cheats.double_spend(peer, self._victim.key, AMOUNT)

    def _is_ripe(self) -> bool:
        """The team leads, and any payment is in both an open block and a secret one."""
        peer, heist = self.peer, self._attempts.heist
        if not (heist and peer.secret_node and cheats.race(peer, heist.plot).lead > 0):
            return False
        twins = heist.twins(peer)
        return not twins or bool(
            peer.running.confirmations(twins.to_victim) and peer.secret_node.confirmations(twins.to_self)
        )

    def _race(self, bots: AmongBots) -> None:
        peer = self._member()
        first = peer.running.tip.block.height

        def is_decided() -> bool:
            if not peer.secret_node:
                return True
            height = peer.running.tip.block.height
            return self._is_ripe() or (
                height > first and height - peer.secret_node.tip.block.height >= HOPELESS
            )

        self.start(bots.run(is_decided, QUICK))

    def _reveal(self) -> None:
        cheats.reveal(self._member())
        if (bots := self.bots) and (heist := self._attempts.heist):
            last, everyone = heist.plot.node.tip.block.hash, bots.practice.peers
            self.start(
                bots.run(
                    lambda: bots.relay.is_split or all(last in each.running.blocks for each in everyone),
                    QUICK,
                )
            )

    def _give_up(self) -> None:
        cheats.leave_team(self._member())
        self.stop()
        self.host.settle()
        self._call_friends()
