"""Play Ada: change an old block, mine the chain again, and see whether the nodes take it."""

from blockplay.base.language import (
    _,
    ngettext,
)
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.layout import fixed, row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.mining.pictures.rewriting import both_chains, first_blocks
from blockplay.topics.mining.rewriting import CHEATS, HONEST_MACHINES, Race, Verdict, new_race, verdicts

MACHINES = (1, 10)
MAX_MINED = 8


class RewriteHistory(Panel):
    stylesheets = ("topics/mining/style.css",)

    def __init__(self) -> None:
        super().__init__()
        cheats = {_("Don't cheat"): None} | {_(name): cheat for name, cheat in CHEATS.items()}
        crowds = {ngettext("{count} machine", "{count} machines", each): each for each in MACHINES}
        self._cheat = styled(Picker(self, cheats, None, self._restart), "bp-cheats")
        self._machines = Picker(self, crowds, 1, self._restart)
        self._buttons, self._page = Buttons(self, style="bp-mending"), HTML()
        self._restart()
        rivals = fixed(_("You race {machines} honest machines. Choose yours:", machines=HONEST_MACHINES))
        self.show(self._cheat, row(rivals, self._machines), self._buttons, self._page)

    def _restart(self) -> None:
        race, cheat = new_race(self._machines.picked), self._cheat.picked
        self._history = [race.changed(cheat) if cheat else race]

    @property
    def _race(self) -> Race:
        return self._history[-1]

    @property
    def _why_not_mine(self) -> str | None:
        if not self._cheat.picked:
            return _("Choose a cheat first.")
        if self._race.is_won:
            return _("This cheat has worked. Choose another.")
        if len(self._history) > MAX_MINED:
            return _(
                "This race ends after {blocks} blocks. Try another cheat, or other machines.",
                blocks=MAX_MINED,
            )
        return None

    def _mine(self) -> None:
        if reason := self._why_not_mine:
            self.say(reason)
        else:
            self._history.append(self._race.mined())

    def _back(self) -> None:
        if len(self._history) > 1:
            self._history.pop()

    def render(self) -> None:
        can_mine = self._why_not_mine is None
        self._buttons.offer(
            Action(_("Back"), self._back, muted=len(self._history) == 1, repeats=True),
            Action(
                _("Mine block {block}", block=self._race.to_mine),
                self._mine,
                primary=can_mine,
                muted=not can_mine,
            ),
        )
        told = tag("div", self._told(), role="status", class_="bp-told")
        self._page.value = join(first_blocks(self._race), told, both_chains(self._race))

    def _told(self) -> Markup:
        race, cheat = self._race, self._cheat.picked
        if not cheat:
            return paragraph(
                _("You are Ada, and block 1 holds your payment to Ben. Choose a cheat."), kind="note"
            )
        found = verdicts(race.yours)
        if Verdict.FORGED in found:
            return verdict(
                False,
                _(
                    "Block {block} has its zeros, but you cannot make {name}'s signature. "
                    "The block is not valid, however much you mine, and no node will take it.",
                    block=cheat.number,
                    name=cheat.payment.payer,
                ),
            )
        if set(found) != {Verdict.VALID}:
            return verdict(
                False,
                _(
                    "Your chain is broken from block {block} on, so no node will take it. "
                    "Mine that block again. Meanwhile, the honest miners will add new blocks.",
                    block=race.to_mine,
                ),
            )
        if race.is_won:
            return paragraph(
                _(
                    "Your chain is valid and has the most work, so every node switches to it. "
                    "Your payment to Ben is undone. It took you {tries:,} tries.",
                    tries=race.your_tries,
                ),
                kind="note",
            )
        return paragraph(
            _(
                "Your chain is valid again, but it has no more work than the honest one. "
                "No node switches, and Ben keeps his coins. Can you overtake?"
            ),
            kind="note",
        )
