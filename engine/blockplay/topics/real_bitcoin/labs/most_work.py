"""Grow two branches from easy and hard blocks, and see which one wins."""

from functools import partial

from blockplay.base.errors import BadInput
from blockplay.base.text import counted
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.markup import join, paragraph, table
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.real_bitcoin.forks import BlockTree, Branch, practice_block
from blockplay.topics.real_bitcoin.pictures.fork import fork_picture

WORK = {"Easy": 2, "Hard": 8}
SIDES = {"top": 1, "bottom": -1}
LONGEST = 5


class MostWork(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._start = practice_block("0" * 64, "start", 1)
        self._tree = BlockTree().with_block(self._start)
        self._rows = {self._start.hash: 0}
        self._picture = HTML()
        adding = (
            Action(f"{kind} block, {side}", partial(self._mine, side, work))
            for side in SIDES
            for kind, work in WORK.items()
        )
        self.show(Buttons(self, *adding, Action("Back", self._back)), self._picture)

    def render(self) -> None:
        tree = self._tree
        captions = {branch.tip.hash: f"work {branch.tip.work}" for branch in tree.branches} | {
            self._start.hash: "start"
        }
        sides = {side: self._branch(side).headers[1:] for side in SIDES}
        rows = (
            (side.title(), len(blocks), sum(block.work for block in blocks)) for side, blocks in sides.items()
        )
        name = " and ".join(
            f"{counted(len(blocks), 'block')} on the {side} branch" for side, blocks in sides.items()
        )
        self._picture.value = join(
            fork_picture(tree, captions, self._rows, LONGEST + 1, name),
            table(("Branch", "Blocks", "Work"), rows),
            paragraph(self._outcome(), kind="note"),
        )

    def _branch(self, side: str) -> Branch:
        return next(
            (end for end in self._tree.ends if self._rows[end.tip.hash] == SIDES[side]),
            self._tree.branches[0],
        )

    def _outcome(self) -> str:
        tree = self._tree
        if len(tree.branches) == 1:
            return "Mine some blocks. Can you make the shorter branch win?"
        winner = next(side for side in SIDES if self._branch(side) == tree.best)
        if tree.is_tied:
            return f"The work is equal. Your computer stays with the {winner} branch, which got there first."
        is_shorter = any(len(end.headers) > len(tree.best.headers) for end in tree.ends)
        surprise = ", although it is shorter" if is_shorter else ""
        return f"The {winner} branch wins: it has the most work{surprise}."

    def _mine(self, side: str, work: int) -> None:
        branch = self._branch(side)
        if len(branch.headers) > LONGEST:
            raise BadInput(
                f"There is no room for more on the {side} branch. Press Back to take a block away."
            )
        block = practice_block(branch.tip.hash, side, work)
        self._tree = self._tree.with_block(block)
        self._rows[block.hash] = SIDES[side]

    def _back(self) -> None:
        self._tree = BlockTree(self._tree.branches[:-1] or self._tree.branches)
