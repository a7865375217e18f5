"""Take Ada's payment through its six steps, and try to cheat on the way."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blockplay.base.language import N_, _, pgettext
from blockplay.toolkit.controls import Action, Buttons, start_or_stop
from blockplay.toolkit.journey import STEPS, journey_picture, step_name
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.catalogue import LESSONS
from blockplay.topics.money import TOPIC
from blockplay.topics.money.network import AVERAGE_GUESSES, ZEROS, coins_are_unspent, node_checks
from blockplay.topics.money.pictures.trip import growing_chain, guesses, letter, nodes, open_block, pool
from blockplay.topics.money.trip import BEN_WAITS_FOR, BLOCK_BEFORE, ROOM_IN_A_BLOCK, Trip, mining

_GUESSES_A_FRAME, _FRAME_SECONDS = 5_000, 0.1

# What happens at each step, and Bitcoin's own word for it.
_TOLD = (
    (
        N_("Ada signs her payment with a secret key that only she has. Nobody else can sign for her coin."),
        N_("Bitcoin's word for a payment is “transaction”."),
    ),
    (
        N_("Ada sends it to Bitcoin's computers, which pass it round. There it waits with other payments."),
        N_("Bitcoin's word for the waiting pool is “mempool”."),
    ),
    (
        N_("A computer called a miner packs waiting payments into a block: the ledger's next page."),
        N_("Blocks that are linked in a row make a “blockchain”."),
    ),
    (
        N_(
            "Miners race to add their block. Each guesses number after number, "
            "until the block's hash, or fingerprint, starts with {zeros}."
        ),
        N_("Bitcoin's name for the lucky guess is “proof of work”."),
    ),
    (
        N_("Nobody trusts the miner. Every computer that keeps the ledger checks the block for itself."),
        N_("Bitcoin's word for such a computer is “node”."),
    ),
    (
        N_("Miners build more blocks on top of Ada's. Careful Ben waits for {blocks}, counting hers."),
        N_("Bitcoin calls each of these blocks a “confirmation”."),
    ),
)


class Scene(NamedTuple):
    picture: Content
    news: Content = None
    to_do: tuple[Action, ...] = ()
    """Empty once the step is done."""
    cheat: Action | None = None


class FollowAPayment(Panel):
    stylesheets = ("topics/money/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._trip, self._at = Trip(), 0
        self._cheated: Scene | None = None
        self._told, self._stage, self._foot = HTML(), styled(HTML(), "bp-grow"), styled(HTML(), "bp-grow")
        self._buttons, self._back = Buttons(self, style="bp-even bp-halves"), Buttons(self)
        self.show(
            row(column(self._told, self._buttons, style="bp-grow"), self._stage, style="bp-top"),
            row(self._foot, self._back, style="bp-footnote"),
        )

    def render(self) -> None:
        step = STEPS[self._at]
        scenes = (self._signing, self._waiting, self._packing, self._mining, self._checking, self._confirming)
        scene, (what, word) = scenes[self._at](), _TOLD[self._at]
        shown = self._cheated or scene
        self._told.value = join(
            journey_picture([step]),
            tag(
                "div",
                paragraph(f"{self._at + 1}. {step_name(step)}", kind="big"),
                paragraph(_(what, zeros=ZEROS, blocks=BEN_WAITS_FOR)),
                class_="bp-told",
            ),
        )
        self._stage.value = join(shown.picture, tag("div", shown.news, role="status", class_="bp-news"))
        self._foot.value = join(paragraph(tag("b", _(word))), _further_lessons(step))
        cheat = Action(_("Undo the cheat"), partial(self._go_to, self._at)) if self._cheated else scene.cheat
        self._buttons.offer(*scene.to_do or self._onward(cheat))
        self._back.offer(Action(_("Back"), partial(self._go_to, max(0, self._at - 1)), muted=not self._at))

    def _onward(self, cheat: Action | None) -> list[Action]:
        cheats = [cheat] if cheat else []
        if self._at + 1 == len(STEPS):  # One press too many on "Mine a block" must not wipe the ending.
            return [*cheats, Action(_("Start again"), self._restart)]
        go_on = partial(self._go_to, self._at + 1)
        return [Action(_("Next: {step}", step=step_name(STEPS[self._at + 1])), go_on, primary=True), *cheats]

    def _go_to(self, at: int) -> None:
        self.stop()
        self._at, self._cheated = at, None

    def _restart(self) -> None:
        self._trip = Trip()
        self._go_to(0)

    def _signing(self) -> Scene:
        payment = self._trip.payment
        if not payment.signature:
            return _to_do(letter(payment), _("Sign as Ada"), self._trip.sign)
        news = verdict(
            payment.signature_fits, _("Signed. Anyone can check that this signature fits these words.")
        )
        return Scene(letter(payment), news, cheat=Action(_("Cheat: change the name"), self._redirect))

    def _redirect(self) -> None:
        payment = self._trip.redirected
        news = verdict(
            payment.signature_fits, _("The signature does not fit the new words. The cheat fails.")
        )
        self._cheated = Scene(letter(payment), news)

    def _waiting(self) -> Scene:
        if not self._trip.pool:
            return _to_do(letter(self._trip.payment), pgettext("payment", "Send it"), self._trip.send)
        news = paragraph(_("It is not in the ledger yet, so Ben holds on to his bike."), kind="note")
        return Scene(pool(self._trip.pool), news)

    def _packing(self) -> Scene:
        trip = self._trip
        if not trip.block:
            return _to_do(pool(trip.pool), _("Pack a block"), trip.pack)
        news = _(
            "Ada's payment is in. Our blocks hold only {room}, so another payment has to wait.",
            room=ROOM_IN_A_BLOCK,
        )
        return Scene(open_block(trip.block), paragraph(news, kind="note"))

    def _mining(self) -> Scene:
        block = self._trip.packed
        if block.has_proof:
            news = verdict(
                True,
                tag("strong", _("Found, after {guesses:,} guesses!", guesses=block.guess)),
                " ",
                _(
                    "This lucky number is the proof of work. It was slow to find, and one hash checks it. "
                    "A cheat who changes the block must start guessing all over again."
                ),
            )
            return Scene(guesses(block), news)
        once = Action(_("Guess once"), self._trip.guess_once, primary=block.guess < 3, repeats=True)
        fast = start_or_stop(self, _("Guess very fast"), self._mine)._replace(primary=not once.primary)
        odds = _(
            "No luck yet. About 1 guess in {guesses:,} is lucky, and being clever does not help.",
            guesses=AVERAGE_GUESSES,
        )
        return Scene(guesses(block), paragraph(odds, kind="note") if block.guess else None, (once, fast))

    def _mine(self) -> Job:
        for block in mining(self._trip.packed, _GUESSES_A_FRAME):
            self._trip.block = block
            yield _FRAME_SECONDS

    def _checking(self) -> Scene:
        checks = self._trip.checks
        if not checks:
            return _to_do(nodes(checks), _("Check the block"), self._trip.check)
        news = paragraph(_("Each node adds the block to its own copy of the ledger."), kind="note")
        return Scene(
            nodes(checks), news, cheat=Action(_("Cheat: steal the coin"), lambda: self.start(self._forge()))
        )

    def _forge(self) -> Job:
        for block in mining(self._trip.forged_block()):
            if block.has_proof:
                news = _(
                    "A miner put a thief's name in Ada's payment, and made {guesses:,} guesses.",
                    guesses=block.guess,
                )
                told = paragraph(
                    news, " ", tag("strong", _("No amount of mining can forge a signature.")), kind="note"
                )
                self._cheated = Scene(nodes(node_checks(block, [BLOCK_BEFORE])), told)
            else:
                self._cheated = Scene(
                    guesses(block), paragraph(_("A cheating miner is guessing…"), kind="note")
                )
            yield None

    def _confirming(self) -> Scene:
        blocks = self._trip.chain[1:]
        has_bike = self._trip.confirmations >= BEN_WAITS_FOR
        picture = growing_chain(blocks, self._trip.upcoming, has_bike=has_bike)
        undoing = _(
            "To undo the payment, Ada would have to mine a rival chain with more work in it. "
            "Each new block makes that less likely, but never impossible."
        )
        if not has_bike:
            return Scene(
                picture,
                paragraph(undoing, kind="note"),
                (start_or_stop(self, _("Mine a block"), self._trip.extend),),
            )
        news = verdict(
            True, tag("strong", _("Ben hands over the bike, and no bank took part.")), " ", undoing
        )
        return Scene(picture, news, cheat=Action(_("Cheat: spend it again"), self._spend_again))

    def _spend_again(self) -> None:
        again = self._trip.double_spend()
        history = [payment for block in self._trip.chain for payment in block.payments]
        news = verdict(
            coins_are_unspent([*history, again]),
            tag("strong", _("The double spend fails.")),
            " ",
            _("The signature fits, but every node's ledger shows that this coin went to Ben."),
        )
        self._cheated = Scene(letter(again), news)


def _to_do(picture: Content, label: str, do: Callable[[], object]) -> Scene:
    return Scene(picture, to_do=(Action(label, do, primary=True),))


def _further_lessons(step: str) -> Markup:
    names = [f"{topic.number} {topic.title}" for topic in LESSONS if step in topic.steps and topic != TOPIC]
    return paragraph(_("Lessons on this step: {lessons}.", lessons=", ".join(names)), kind="quiet")
