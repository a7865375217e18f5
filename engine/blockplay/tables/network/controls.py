"""The controls that the labs share: whom to pay, and the teacher's when there is no teacher."""

from collections.abc import Callable
from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, _
from blockplay.network.peer import Peer
from blockplay.network.relay import DELAYS
from blockplay.tables.network.among_bots import AmongBots
from blockplay.toolkit.controls import Action
from blockplay.toolkit.layout import styled
from blockplay.toolkit.stock import Box, Dropdown

SPLIT, JOIN, HALVE = N_("Split the room"), N_("Join the room again"), N_("Hold a halving")


class Someone(Box):
    """Another node, by name."""

    def __init__(self, label: str) -> None:
        self._list = styled(Dropdown(description=label), "bp-field")
        super().__init__([self._list])
        styled(self, "bp-someone")

    @property
    def key(self) -> str:
        if not self._list.value:
            raise BadInput(_("Nobody else is here yet."))
        return str(self._list.value)

    def list_neighbours(self, peer: Peer) -> None:
        """Those who are away stay listed, so that the list keeps still. They can be paid all the same."""
        keys = {each.name: each.key for each in sorted(peer.census.nodes, key=lambda each: each.is_here)}
        everyone = sorted(keys.items(), key=lambda each: each[0].casefold())
        options = tuple(each for each in everyone if each[1] != peer.key)
        if options != self._list.options:
            order, picked = [key for _name, key in everyone], self._list.value
            # At first it is the next name along, or the whole class would pay the same person.
            after_own = order[order.index(peer.key) + 1 :] if peer.key in order else []
            self._list.options = options
            self._list.value = next(
                (k for k in (picked, *after_own, *order) if k in order and k != peer.key), None
            )


def teachers_actions(bots: AmongBots, start_afresh: Callable[[], object]) -> dict[str, Action]:
    """By keys that no language changes. Each lets half a second pass, in which the nodes hear of it."""
    relay = bots.relay

    def action(label: str, do: Callable[[], object], *, muted: bool = False, chosen: bool = False) -> Action:
        def do_and_step() -> None:
            do()
            bots.step()

        return Action(label, do_and_step, muted=muted, chosen=chosen)

    def switch_view() -> None:
        bots.sees_all = not bots.sees_all

    delays = {
        str(seconds): action(
            _("Delay: {seconds} s", seconds=seconds) if seconds else _("No delay"),
            partial(relay.set_delay, seconds),
            chosen=relay.delay == seconds,
        )
        for seconds in DELAYS
    }
    return delays | {
        SPLIT: action(_(SPLIT), relay.split, muted=relay.is_split),
        JOIN: action(_(JOIN), relay.rejoin, muted=not relay.is_split),
        HALVE: action(_(HALVE), relay.hold_halving),
        "view": Action(_("Only my node's view"), switch_view, chosen=not bots.sees_all),
        "afresh": action(_("Start afresh"), start_afresh),
    }
