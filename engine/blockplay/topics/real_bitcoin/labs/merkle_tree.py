"""Fold a real block's transaction ids into its Merkle root, and prove that one of them is in it."""

from functools import partial

from blockplay.base.language import _
from blockplay.chain.merkle import merkle_levels, merkle_proof, proof_length, proof_path
from blockplay.toolkit.controls import Action, Buttons, Picker, Stepper
from blockplay.toolkit.layout import row
from blockplay.toolkit.markup import Markup, join, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS, TXIDS_OF_BLOCK_100_000
from blockplay.topics.real_bitcoin.pictures.merkle import Node, Place, Role, tree_picture

TXIDS = TXIDS_OF_BLOCK_100_000
ROOT = LANDMARKS[100_000].header.merkle_root
HEIGHT = proof_length(len(TXIDS))
BIG_BLOCK = 4_000

Stages = list[dict[Place, Node]]
"""The hashes that each step adds to the picture."""


class MerkleTree(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._is_changed = False
        tasks: dict[str, int | None] = {_("Fold all four"): None}
        tasks |= {_("Prove id {number}", number=index + 1): index for index in range(len(TXIDS))}
        self._proven = Picker(self, tasks, None, self._begin)
        self._stepper, self._tree, self._change = (
            Stepper(self, 0),
            HTML(),
            Buttons(self),
        )
        self._begin()
        self.show(self._proven, row(self._change, self._stepper), self._tree)

    def render(self) -> None:
        stages, step = self._stages(), self._stepper.position
        known = {place: node for stage in stages[: step + 1] for place, node in stage.items()}
        is_match = known[HEIGHT, 0].hash == ROOT if step == len(stages) else None
        self._tree.value = join(
            at_both_widths(partial(tree_picture, HEIGHT, known, ROOT, is_match)),
            self._describe(step, is_match),
        )
        self._change.offer(Action(_("Change one digit of an id"), self._toggle, chosen=self._is_changed))

    def _begin(self) -> None:
        self._stepper.reset(len(self._stages()))

    def _toggle(self) -> None:
        self._is_changed = not self._is_changed

    def _stages(self) -> Stages:
        index = self._proven.picked
        return self._folding() if index is None else self._proving(index)

    def _claimed(self, index: int) -> Node:
        txid = TXIDS[index]
        if self._is_changed:
            return Node(f"{int(txid[0], 16) ^ 1:x}{txid[1:]}", Role.CHANGED_ID)
        return Node(txid, Role.REAL_ID)

    def _folding(self) -> Stages:
        ids = [self._claimed(0), *(Node(txid, Role.REAL_ID) for txid in TXIDS[1:])]
        _, *levels = merkle_levels([node.hash for node in ids])
        return [
            {(0, index): node for index, node in enumerate(ids)},
            *(
                {(level, index): Node(each, Role.WORKED_OUT)}
                for level, row in enumerate(levels, 1)
                for index, each in enumerate(row)
            ),
        ]

    def _proving(self, index: int) -> Stages:
        claimed, proof = self._claimed(index), merkle_proof(merkle_levels(TXIDS), index)
        given = {
            (level, index >> level ^ 1): Node(partner.hash, Role.GIVEN) for level, partner in enumerate(proof)
        }
        _, *path = proof_path(claimed.hash, proof)
        return [
            {(0, index): claimed, **given},
            *({(level, index >> level): Node(each, Role.WORKED_OUT)} for level, each in enumerate(path, 1)),
        ]

    def _describe(self, step: int, is_match: bool | None) -> Markup:
        is_proof = self._proven.picked is not None
        if is_match is None and step:
            return paragraph(_("Two hashes go in, side by side, and one new hash comes out."))
        if is_match is None:
            return paragraph(
                _(
                    "You have one id, and are given {hashes} more hashes. You never see the rest.",
                    hashes=HEIGHT,
                )
                if is_proof
                else _("These are the four real ids in block 100,000. The first is the coinbase's.")
            )
        if not is_match:
            return verdict(False, _("The roots differ. The changed id is not in this block."))
        if is_proof:
            return verdict(
                True,
                _(
                    "The roots match, so this payment is in the block. Among {payments:,} payments, "
                    "a proof would need only {hashes} hashes.",
                    payments=BIG_BLOCK,
                    hashes=proof_length(BIG_BLOCK),
                ),
            )
        return verdict(True, _("The roots match. The block holds just these payments, in this order."))
