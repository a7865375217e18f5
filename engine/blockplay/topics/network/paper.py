"""The worksheet's stand-ins for the labs. Their blocks are signed and mined, and a node gives the answers."""

from collections.abc import Iterator, Mapping
from itertools import count

from blockplay.base.language import _, pgettext
from blockplay.chain.keys import KeyPair
from blockplay.network.blocks import Block, first_block
from blockplay.network.node import Node
from blockplay.network.payments import Payment, owned_by
from blockplay.network.practice import BOTS
from blockplay.network.rules import BLOCK_SECONDS, STARTING_COINS, Rules
from blockplay.tables.network.pictures.sides import SIDES
from blockplay.toolkit.diagram import arrow, card, heading, words
from blockplay.toolkit.markup import Markup
from blockplay.toolkit.paper_task import Blank, Cell, Task, capital_yes_or_no, code
from blockplay.toolkit.svg import Area, picture

_ONE_ZERO = 16
"""The difficulty at which a hash must start with 0."""


class _Story:
    """A small network, whose node hears every block that is mined."""

    def __init__(self, difficulty: int) -> None:
        self._keys = {name: KeyPair(secret) for secret, name in enumerate(BOTS, start=1)}
        self.names = {keys.public.hex(): name for name, keys in self._keys.items()}
        # Not translated: the name is hashed.
        self.node = Node(Rules("On paper", tuple(self.names), first_difficulty=difficulty))
        self.start = first_block(self.node.rules)
        self._gifts = self.node.tip.coins

    def payment(self, payer: str, payee: str, amount: int, fee: int = 0, signer: str = "") -> Payment:
        """It spends the payer's coin from block 0."""
        coins = tuple(owned_by(self._key(payer), self._gifts))
        unsigned = Payment(self._key(payer), coins, self._key(payee), amount, fee)
        return unsigned.signed(self._keys[signer or payer])

    def mine(
        self,
        parent: Block,
        miner: str,
        *payments: Payment,
        seconds: int = BLOCK_SECONDS,
        extra_pay: int = 0,
        is_lucky: bool = True,
    ) -> Block:
        height, difficulty = parent.height + 1, self.node.valid[parent.hash].next_difficulty
        pay = self.node.rules.reward(height) + sum(each.fee for each in payments) + extra_pay
        draft = Block(parent.hash, height, self._key(miner), pay, payments, difficulty, parent.time + seconds)
        tries = (draft._replace(nonce=nonce) for nonce in count())
        block = next(each for each in tries if each.has_work == is_lucky)
        self.node.hear(block)
        return block

    def told(self, payment: Payment) -> str:
        return _(
            "{payer} pays {payee} {amount}",
            payer=self.names[payment.payer],
            payee=self.names[payment.payee],
            amount=payment.amount,
        )

    def _key(self, name: str) -> str:
        return self._keys[name].public.hex()


def be_a_node_task() -> Task:
    story = _Story(_ONE_ZERO)

    def row(payer: str, signer: str, amount: int, fee: int, extra_pay: int, *, is_lucky: bool) -> list[Cell]:
        payment = story.payment(payer, "Ben", amount, fee, signer)
        block = story.mine(story.start, "Eli", payment, extra_pay=extra_pay, is_lucky=is_lucky)
        fault = story.node.refused.get(block.hash)
        verdict = Blank(_("No. {reason}", reason=_(fault.value)) if fault else _("Yes"))
        return [code(f"{block.hash[:6]}…"), story.told(payment), signer, fee, block.pay, verdict]

    return Task(
        instruction=(
            _(
                "You are a node. Everyone has {coins} coins. Check each of these blocks by itself. Its hash "
                "must start with 0. The payer must have signed, and must have enough for the payment and "
                "its fee. The miner takes {reward} new coins and the fee.",
                coins=STARTING_COINS,
                reward=story.node.rules.reward(1),
            )
        ),
        headings=[
            _("Hash"),
            _("Payment"),
            _("Signed by"),
            _("Fee"),
            _("Miner takes"),
            _("Is it valid? If not, why not?"),
        ],
        rows=[
            row("Ada", "Ada", 12, 2, 0, is_lucky=True),
            row("Dev", "Dev", 5, 1, 0, is_lucky=False),
            row("Ada", "Cleo", 8, 0, 0, is_lucky=True),
            row("Cleo", "Cleo", 17, 3, 0, is_lucky=True),
            row("Dev", "Dev", 19, 2, 0, is_lucky=True),
            row("Cleo", "Cleo", 4, 1, 4, is_lucky=True),
        ],
    )


def split_the_room_task() -> Task:
    story = _Story(difficulty=100)
    node, pay = story.node, story.payment
    # Slow blocks bring the difficulty down, so the longer branch has less work.
    halves = {
        SIDES[0].name: (
            5 * BLOCK_SECONDS,
            [pay("Ada", "Ben", 12), pay("Cleo", "Ben", 20), pay("Dev", "Eli", 3)],
        ),
        SIDES[1].name: (BLOCK_SECONDS // 4, [pay("Dev", "Eli", 3), pay("Cleo", "Ada", 20)]),
    }
    blocks: dict[str, Block] = {}
    for side, (seconds, payments) in halves.items():
        tip = story.start
        for payment in payments:
            tip = story.mine(tip, "Eli", payment, seconds=seconds)
            blocks[f"{side} {tip.height}"] = tip

    def fate(payment: Payment) -> str:
        if node.confirmations(payment):
            return _("In the chain")
        return _("Waiting again") if payment in node.pool.payments else pgettext("payment", "Refused")

    return Task(
        instruction=(
            _(
                "Before the split, everyone had one coin, worth {coins}. Each half then mined these valid "
                "blocks. Now the halves meet, and only the branch with the most work stays. Is each payment "
                "then in the chain, waiting again, or refused because its coin is spent?",
                coins=STARTING_COINS,
            )
        ),
        headings=[_("Block"), _("Work"), _("Payment"), _("Does the block stay?"), _("The payment is now")],
        rows=[
            [
                name,
                block.difficulty,
                story.told(block.payments[0]),
                capital_yes_or_no(bool(node.confirmations(block))),
                Blank(fate(block.payments[0])),
            ]
            for name, block in blocks.items()
        ],
        picture=_fork_picture(story.start, blocks),
    )


def _fork_picture(start: Block, blocks: Mapping[str, Block]) -> Markup:
    """Each branch is a row. Its blocks are given in order."""
    places = {start.hash: Area(2, 27, 100, 42)}

    def shapes() -> Iterator[Markup]:
        yield card(places[start.hash])
        yield heading(*places[start.hash].centre, _("Block {height}", height=0), size=14, room=94)
        rows = count(2, 50)
        for name, block in blocks.items():
            before = places[block.parent]
            y = next(rows) if block.parent == start.hash else before.y
            area = places[block.hash] = before._replace(x=before.x + 135, y=y)
            yield arrow((before.x + before.width, before.centre[1]), (area.x - 3, area.centre[1]))
            yield card(area)
            yield heading(area.centre[0], y + 13, name, size=14, room=94)
            yield words(area.centre[0], y + 30, _("work {work}", work=block.difficulty), size=13, room=94)

    return picture(Area(0, 0, 510, 96), _("A fork: two branches grow from block 0"), shapes())


def try_to_cheat_task() -> Task:
    story = _Story(difficulty=100)
    to_ben, to_herself = (story.payment("Cleo", payee, STARTING_COINS) for payee in ("Ben", "Cleo"))
    theft = story.payment("Ada", "Cleo", STARTING_COINS, signer="Cleo")
    found: list[tuple[str, str, list[Payment]]] = [
        ("Eli", _("Public, with Cleo's payment to Ben"), [to_ben]),
        ("Cleo", _("Secret, with Cleo's payment to herself"), [to_herself]),
        ("Eli", pgettext("block", "Public"), []),
        ("Cleo", pgettext("block", "Secret"), []),
        ("Cleo", pgettext("block", "Secret"), []),
        ("Eli", pgettext("block", "Public"), []),
        ("Cleo", _("Secret, with Ada's coin paid to Cleo, signed by Cleo"), [theft]),
    ]
    public: list[Block] = []
    secret: list[Block] = []
    rows: list[list[Cell]] = []
    for miner, told, payments in found:
        branch = secret if miner == "Cleo" else public
        branch.append(story.mine(branch[-1] if branch else story.start, miner, *payments))
        bens_node = Node(story.node.rules)
        for block in (*public, *secret):
            bens_node.hear(block)
        verdict = capital_yes_or_no(not bens_node.confirmations(to_ben))
        rows.append([told, Blank(len(public)), Blank(len(secret)), verdict])
    return Task(
        instruction=(
            _(
                "Cleo pays one coin to Ben in public, and to herself in secret. The blocks are found in "
                "this order, and all have the same work. After each, count the blocks on both branches. If "
                "she waited until then to show her branch, would Ben's node switch to it?"
            )
        ),
        headings=[_("The next block"), _("Public blocks"), _("Secret blocks"), _("Would it switch?")],
        rows=rows,
    )
