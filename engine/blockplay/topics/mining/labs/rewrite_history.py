"""Tamper with a mined chain, mend it block by block, and ask two peers to take it."""

from functools import partial

from blockplay.base.text import counted, listed
from blockplay.toolkit.clickable import ClickablePicture
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.topics.mining.pictures.rewriting import copy_pictures, copy_title, peers_copies
from blockplay.topics.mining.rewriting import PEERS, Copies, agreed_copies, work

TEMPTING = ("Ada pays you 900", "You pay Ben 1", "Ben pays you 3", "Cleo pays you 2")


class RewriteHistory(Panel):
    stylesheets = ("topics/mining/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._history = [agreed_copies()]
        self._payment = text_box("")
        on_enter(self, [self._payment], self._change)
        self._changing, self._buttons = Buttons(self), Buttons(self, style="bp-even bp-few")
        self._title, self._picture, self._story = HTML(), ClickablePicture(self), HTML()
        self._choose(1)
        self.show(row(self._payment, self._changing), self._buttons, self._title, self._picture, self._story)

    @property
    def _copies(self) -> Copies:
        return self._history[-1]

    def _choose(self, number: int) -> None:
        self._chosen = number
        self._payment.description, self._payment.value = f"Make block {number} say", TEMPTING[number]

    def _change(self) -> None:
        self._history.append(self._copies.changed(self._chosen, self._payment.value))

    def _mend(self) -> None:
        self._history.append(self._copies.mended())

    def _forget(self, keep: int) -> None:
        del self._history[max(keep, 1) :]

    def render(self) -> None:
        copies, steps = self._copies, len(self._history)
        bad = copies.first_bad
        self._changing.offer(Action("Change it", self._change, primary=not copies.is_rewritten))
        self._buttons.offer(
            Action("Start again", partial(self._forget, 1), muted=steps == 1),
            Action("Back", partial(self._forget, steps - 1), muted=steps == 1, repeats=True),
            Action("Mend the chain", self._mend, muted=True)
            if bad is None
            else Action(f"Mend block {bad}", self._mend, primary=True),
        )
        choices = {
            number: Action(f"Choose block {number}", partial(self._choose, number))
            for number in range(len(copies.yours))
        }
        self._title.value = copy_title("Your copy", copies.yours)
        self._picture.draw_both(*copy_pictures(copies, self._chosen), choices)
        self._story.value = join(self._told(), peers_copies(copies))

    def _told(self) -> Markup:
        copies, peers = self._copies, listed(PEERS)
        if copies.first_bad is not None:
            return verdict(
                False,
                f"Your copy is broken from block {copies.first_bad} on, so nobody will take it. ",
                f"You have spent {copies.your_tries:,} tries. " if copies.your_tries else None,
                f"To mend a block, you link it and mine it. Meanwhile {peers} go on mining.",
            )
        if not copies.is_rewritten:
            return paragraph(
                "All three copies agree on these blocks. Press one, then change it.", kind="quiet"
            )
        if work(copies.theirs) > work(copies.yours):
            new = counted(len(copies.theirs) - len(copies.yours), "new block")
            reason = f"Meanwhile {peers} mined {new}, so their chain has more work: two against one."
        else:
            reason = f"{peers} found no new block, but your chain has no more work than theirs."
        return paragraph(
            f"Your copy is valid again, after {copies.your_tries:,} tries. {reason} ",
            "They both keep theirs, and your change is ignored.",
            kind="note",
        )
