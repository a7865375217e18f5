"""Grow two branches from easy and hard blocks, and see which one wins."""

from functools import partial
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import N_, N_pgettext, _, ngettext, pgettext
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.lettering import wrapped
from blockplay.toolkit.markup import join, paragraph, table
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.real_bitcoin.forks import BlockTree, Branch, practice_block
from blockplay.topics.real_bitcoin.pictures.forks import fork_picture

EASY, HARD = 2, 8
"""The work of a block."""
LONGEST = 5
_NARROWEST_BLOCK = 48


class Side(NamedTuple):
    """One of the two branches, and all that is said about it."""

    note: str
    """It goes into this side's blocks, so that the two sides never mine the same one."""
    row: int
    title: str
    stays: str
    wins: str
    wins_though_shorter: str
    is_full: str


TOP = Side(
    note="top",
    row=1,
    title=N_pgettext("branch", "Top"),
    stays=N_("Your node stays with the top branch, which got there first."),
    wins=N_("The top branch wins: it has the most work."),
    wins_though_shorter=N_("The top branch wins: it has the most work, although it is shorter."),
    is_full=N_("There is no room for more on the top branch."),
)
BOTTOM = Side(
    note="bottom",
    row=-1,
    title=N_pgettext("branch", "Bottom"),
    stays=N_("Your node stays with the bottom branch, which got there first."),
    wins=N_("The bottom branch wins: it has the most work."),
    wins_though_shorter=N_("The bottom branch wins: it has the most work, although it is shorter."),
    is_full=N_("There is no room for more on the bottom branch."),
)
SIDES = (TOP, BOTTOM)


def _caption(work: int) -> str:
    return "\n".join(wrapped(pgettext("in a small box", "work {work}", work=work), _NARROWEST_BLOCK))


class MostWork(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._start = practice_block("0" * 64, "start", 1)
        self._tree = BlockTree().with_block(self._start)
        self._rows = {self._start.hash: 0}
        self._picture = HTML()
        adding = (
            Action(_("Easy block, top"), partial(self._mine, TOP, EASY), repeats=True),
            Action(_("Hard block, top"), partial(self._mine, TOP, HARD), repeats=True),
            Action(_("Easy block, bottom"), partial(self._mine, BOTTOM, EASY), repeats=True),
            Action(_("Hard block, bottom"), partial(self._mine, BOTTOM, HARD), repeats=True),
        )
        self.show(
            Buttons(self, *adding, Action(_("Back"), self._back, repeats=True), style="bp-even"),
            self._picture,
        )

    def render(self) -> None:
        tree = self._tree
        captions = {branch.tip.hash: _caption(branch.tip.work) for branch in tree.branches}
        captions[self._start.hash] = pgettext("first block, in a small box", "start")
        sides = {side: self._branch(side).headers[1:] for side in SIDES}
        rows = (
            (pgettext("branch", side.title), len(blocks), sum(block.work for block in blocks))
            for side, blocks in sides.items()
        )
        top, bottom = (ngettext("{count} block", "{count} blocks", len(sides[side])) for side in SIDES)
        name = _("{top} on the top branch and {bottom} on the bottom branch", top=top, bottom=bottom)
        self._picture.value = join(
            fork_picture(tree, captions, self._rows, columns=LONGEST + 1, name=name),
            table((_("Branch"), _("Blocks"), _("Work")), rows),
            paragraph(self._outcome(), kind="note"),
        )

    def _branch(self, side: Side) -> Branch:
        return next(
            (end for end in self._tree.ends if self._rows[end.tip.hash] == side.row),
            self._tree.branches[0],
        )

    def _outcome(self) -> str:
        tree = self._tree
        if len(tree.branches) == 1:
            return _("Mine some blocks. Can you make the shorter branch win?")
        winner = next(side for side in SIDES if self._branch(side) == tree.best)
        if tree.is_tied:
            return " ".join([_("The work is equal."), _(winner.stays)])
        is_shorter = any(len(end.headers) > len(tree.best.headers) for end in tree.ends)
        return _(winner.wins_though_shorter if is_shorter else winner.wins)

    def _mine(self, side: Side, work: int) -> None:
        branch = self._branch(side)
        if len(branch.headers) > LONGEST:
            raise BadInput(" ".join([_(side.is_full), _("Press Back to take a block away.")]))
        block = practice_block(branch.tip.hash, side.note, work)
        self._tree = self._tree.with_block(block)
        self._rows[block.hash] = side.row

    def _back(self) -> None:
        self._tree = BlockTree(self._tree.branches[:-1] or self._tree.branches)
