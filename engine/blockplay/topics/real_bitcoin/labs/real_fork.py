"""Watch a real fork resolve, as either of two nodes might have heard it."""

from functools import reduce

from blockplay.base.dates import day_in_words
from blockplay.base.language import _, ngettext, numeral
from blockplay.toolkit.controls import Picker, Stepper
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.real_bitcoin.forks import BlockTree
from blockplay.topics.real_bitcoin.landmarks import REAL_FORK, Landmark
from blockplay.topics.real_bitcoin.pictures.forks import fork_picture

PARENT, A, B, CHILD = (landmark.header for landmark in REAL_FORK)
MINERS = {A: "A", B: "B"}
ROWS = {PARENT.hash: 0, A.hash: 1, B.hash: -1, CHILD.hash: -1}


def _caption(landmark: Landmark) -> str:
    lines = [numeral(landmark.height), f"…{landmark.header.hash[-6:]}"]
    if landmark.header in MINERS:
        lines.append(_("miner {letter}", letter=MINERS[landmark.header]))
    return "\n".join(lines)


class RealFork(Panel):
    def __init__(self) -> None:
        super().__init__()
        orders = {_("Your node hears A first"): (A, B), _("It hears B first"): (B, A)}
        self._rivals = Picker(self, orders, (A, B))
        self._stepper, self._tree = Stepper(self, len(REAL_FORK) - 1), HTML()
        self.show(self._rivals, self._stepper, self._tree)

    def render(self) -> None:
        heard = (PARENT, *self._rivals.picked, CHILD)[: self._stepper.position + 1]
        tree = reduce(BlockTree.with_block, heard, BlockTree())
        captions = {landmark.header.hash: _caption(landmark) for landmark in REAL_FORK}
        name = ngettext(
            "A tree of {count} real block, of which your node follows {followed}",
            "A tree of {count} real blocks, of which your node follows {followed}",
            len(heard),
            followed=len(tree.best.headers),
        )
        self._tree.value = join(
            fork_picture(tree, captions, ROWS, columns=3, name=name),
            paragraph(self._story(tree), kind="note"),
            paragraph(
                _("✓ marks the chain that your node follows. Each arrow is a link to the block before."),
                kind="quiet",
            ),
        )

    def _story(self, tree: BlockTree) -> str:
        first, second = (MINERS[header] for header in self._rivals.picked)
        if len(tree.branches) == 1:
            return _("It is {day}. Everyone agrees on the newest block.", day=day_in_words(PARENT.date))
        if len(tree.ends) == 1:
            return _("Miner {first} finds the next block. Your node checks it, and follows it.", first=first)
        if tree.is_tied:
            return _(
                "Miner {second} has found one too! Both are valid, with equal work. "
                "Your node stays with {first}, which it heard first.",
                second=second,
                first=MINERS[tree.best.tip],
            )
        winner = MINERS[tree.best.headers[1]]
        if winner == first:
            choice = _("That branch now has the most work, so your node stays with it.")
        else:
            choice = _("That branch now has the most work, so your node switches to it.")
        minutes = round((CHILD.time - B.time) / 60)
        news = _("About {minutes} minutes later, someone builds on {miner}.", minutes=minutes, miner=winner)
        loss = _(
            "The other block was valid, but it is left behind with its reward. "
            "Any payment that was only in that block must wait again."
        )
        return f"{news} {choice} {loss}"
