"""The frame of a lab in which the learner is a node: the clock or the class above, and the tree below."""

from typing import ClassVar

from ipywidgets import Widget

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.network.peer import Peer
from blockplay.tables.network import sentences
from blockplay.tables.network.among_bots import AmongBots
from blockplay.tables.network.controls import teachers_actions
from blockplay.tables.network.host import Host
from blockplay.tables.network.in_class import InClass, node_in_class
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, set_visible, styled
from blockplay.toolkit.markup import Markup, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML


class NetworkLab(Panel):
    """A subclass gives its widgets to `frame`, and overrides `draw`.

    The network moves on by itself, so whatever changes its height goes below or beside all buttons.
    """

    stylesheets = ("tables/network/style.css",)
    up_front: ClassVar[tuple[str, ...]] = ()
    """The teacher's controls that the lab places itself."""
    mines_at_first: ClassVar[bool] = False
    """Among bots."""
    tells_of_reunions: ClassVar[bool] = False
    _class: InClass | None = None

    def __init__(self, workspace: Workspace, seed: int | None = None) -> None:
        """`seed` fixes the luck among bots."""
        super().__init__()
        self._seed, self._class = seed, node_in_class(workspace)
        self.bots: AmongBots | None = None
        self.host: Host = self._class or self._practise()
        self._is_drawer_open = False
        self._status, self._way = styled(HTML(), "bp-grow"), Buttons(self)
        self._top = row(self._status, self._way, style="bp-status")
        self._time, self._clock, self._drawer = (
            HTML(),
            Buttons(self, style="bp-even"),
            Buttons(self, style="bp-even"),
        )
        self._alone = column(
            row(self._time, self._clock, style="bp-clock"), self._drawer, style="bp-card bp-alone"
        )
        self._undone, self._tree, self._situation, self._room = HTML(), HTML(), HTML(), HTML()

    def frame(self, *widgets: Widget) -> None:
        """A constructor calls this last. A press's message shows just below the widgets."""
        self._body = column(*widgets)
        self._view = column(self._undone, self._tree, self._situation, self._room, style="bp-view")
        for each in (self._body, self._view):
            set_visible(each, False)
        if self._class:
            self._class.watch(self)
        self.show(self._top, self._alone, self._body, self._view)

    def draw(self, peer: Peer) -> None:
        """Bring the lab's own widgets in line with a node that is running."""

    def draw_tries(self, peer: Peer) -> None:
        """The part of that which changes with every try."""

    @property
    def waits_for_time(self) -> bool:
        """Whether letting time run is the likeliest next step among bots."""
        return False

    def show_tries(self) -> None:
        if not self.bots and self.peer.node and self.peer.miner.is_on:
            self.draw_tries(self.peer)

    @property
    def peer(self) -> Peer:
        return self.host.peer

    def check_in_touch(self) -> None:
        """Before a press that is of no use unless the others hear it at once."""
        if self._class and not self.bots:
            if not self._class.line.is_up:
                raise BadInput(_("The line is down, so nobody can hear you. Try again when it is back."))
            if self._class.is_catching_up:
                raise BadInput(_("Your node is still catching up. Try again in a moment."))

    def mining_switch(self) -> Action:
        miner = self.peer.miner

        def switch() -> None:
            miner.is_on = not miner.is_on

        return Action(_("Stop mining") if miner.is_on else _("Start mining"), switch, primary=not miner.is_on)

    def teachers(self) -> dict[str, Action]:
        """Empty in a class."""
        return teachers_actions(self.bots, self._start_afresh) if self.bots else {}

    def render(self) -> None:
        peer, in_class = self.peer, None if self.bots else self._class
        if self.bots:
            self.bots.settle()
        self._render_class()
        self._render_clock()
        is_running = bool(peer.node) and not peer.has_moved
        if is_running and in_class and in_class.is_catching_up:
            return
        for each in (self._body, self._view):
            set_visible(each, is_running)
        if is_running:
            self.draw(peer)
            self.draw_tries(peer)
            undone = sentences.undone_lately(peer)
            self._undone.value = tag("div", verdict(False, undone), role="status") if undone else ""
            self._tree.value, situation, self._room.value, has_met = self.host.view()
            is_told = has_met and self.tells_of_reunions and self.host.split
            self._situation.value = "" if is_told else paragraph(situation)

    def close(self) -> None:
        if self._class:
            self._class.stop_watching(self)
            self._class = None
        super().close()

    def _practise(self) -> AmongBots:
        self.host = self.bots = AmongBots(self._seed)
        self.bots.peer.miner.is_on = self.mines_at_first
        self.bots.step()
        return self.bots

    def _back_to(self, in_class: InClass) -> None:
        self.stop()
        self.host, self.bots = in_class, None

    def _start_afresh(self) -> None:
        self.stop()
        if self.bots:
            self.bots.practice.start_afresh()
            self.bots.peer.miner.is_on = self.mines_at_first

    def _render_clock(self) -> None:
        set_visible(self._alone, bool(self.bots))
        if not (bots := self.bots):
            return

        def toggle() -> None:
            self._is_drawer_open = not self._is_drawer_open

        is_next = self.waits_for_time and not self.running
        self._time.value = tag("b", _("Time is running.") if self.running else _("Time stands still."))
        self._clock.offer(
            Action(_("Let time run"), lambda: self.start(bots.run()), primary=is_next, muted=self.running),
            Action(_("On to the next block"), lambda: self.start(bots.run_to_next_block())),
            Action(_("Stop time"), self.stop, muted=not self.running),
            Action(_("Teacher's controls"), toggle, mark="▾" if self._is_drawer_open else "▸"),
        )
        tucked_away = (each for key, each in self.teachers().items() if key not in self.up_front)
        self._drawer.offer(*tucked_away if self._is_drawer_open else ())

    def _render_class(self) -> None:
        set_visible(self._top, bool(self._class))
        if not (in_class := self._class):
            return
        peer = in_class.peer
        if self.bots:
            self._status.value = _news(_(sentences.CLASS_RUNS if peer.node else sentences.CLASS_WAITS))
            self._way.offer(Action(_("Back to the class"), lambda: self._back_to(in_class), bool(peer.node)))
            return
        self._status.value = _status(in_class)
        if peer.has_moved:
            self._way.offer(Action(_("Bring my node here"), peer.greet, primary=True))
        else:
            self._way.offer(*() if peer.node else [Action(_("Practise among bots"), self._practise)])


def _news(text: str) -> Markup:
    return tag("div", paragraph(text, kind="note"), role="status")


def _status(in_class: InClass) -> Markup:
    """What changes often is not read aloud."""
    peer = in_class.peer
    if peer.has_moved or peer.trouble:
        return _news(_(sentences.MOVED) if peer.has_moved else peer.trouble)
    if not peer.node:
        is_known = in_class.line.is_up and peer.census.nodes
        return paragraph(
            sentences.waiting_to_start(peer) if is_known else _(sentences.CONNECTING), kind="note"
        )
    if in_class.is_catching_up:
        total = peer.checked + peer.unchecked
        bar = tag("progress", value=peer.checked, max=total, aria_label=_("Catching up"))
        return paragraph(sentences.catching_up(peer), " ", bar, kind="note")
    if not in_class.line.is_up:
        return _news(_(sentences.LINE_DOWN))
    if in_class.has_restarted and not peer.node.tip.block.height:
        return _news(_(sentences.RESTARTED))
    if peer.key not in peer.node.rules.founders and not peer.balance and not peer.sent:
        return _news(_(sentences.LATE))
    return paragraph(sentences.in_the_network(peer), kind="quiet")
