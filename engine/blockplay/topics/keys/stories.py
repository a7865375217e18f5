"""Four short stories about who holds a key. Every payment in them is really signed and really checked."""

from typing import NamedTuple

from blockplay.base.language import N_
from blockplay.chain.keys import KeyPair
from blockplay.topics.keys.ledger import Fault, Ledger, Refused, signed_payment

COMPANY, PAPER = N_("A company"), N_("her paper")
PEOPLE = ("Ada", "Ben", COMPANY)
STRANGER = "stranger"


class Order(NamedTuple):
    """Try to pay out of the owner's first coin, signing with the key that was made for `signer`."""

    signer: str
    owner: str
    amount: int
    receiver: str


class Step(NamedTuple):
    button: str
    caption: str
    holders: tuple[str, ...]
    """Who, or what, has Ada's secret key after this step."""
    order: Order | None = None


OPENING = Step(
    button="",
    caption=N_("Ada has a coin worth 50. She alone has the secret key that can spend it."),
    holders=("Ada",),
)
STORIES = {
    N_("A lost key"): (
        Step(
            button=N_("Pay Ben 10"),
            caption=N_("Ada signs with her secret key."),
            holders=("Ada",),
            order=Order(signer="Ada", owner="Ada", amount=10, receiver="Ben"),
        ),
        Step(
            button=N_("Lose the key"),
            caption=N_("Ada's phone falls in a lake. The only copy of her key was on it."),
            holders=(),
        ),
        Step(
            button=N_("Make a new key and pay"),
            caption=N_("Ada signs with a brand new key."),
            holders=(),
            order=Order(signer=STRANGER, owner="Ada", amount=10, receiver="Ben"),
        ),
        Step(
            button=N_("Ask a company for help"),
            caption=N_(
                "The company signs with its own key. "
                "Everyone can see Ada's coin, and nobody can spend it. Waiting will not help."
            ),
            holders=(),
            order=Order(signer=COMPANY, owner="Ada", amount=40, receiver="Ben"),
        ),
    ),
    N_("A backup"): (
        Step(
            button=N_("Make a backup"),
            caption=N_(
                "Ada writes her seed phrase on paper, and hides it. Those words can make her key again."
            ),
            holders=("Ada", PAPER),
        ),
        Step(
            button=N_("Lose the key"),
            caption=N_("Ada's phone falls in a lake. The paper is still dry."),
            holders=(PAPER,),
        ),
        Step(
            button=N_("Use the backup and pay"),
            caption=N_(
                "Ada gives the words to a new phone. The coin was never in a phone: it is in the ledger."
            ),
            holders=("Ada", PAPER),
            order=Order(signer="Ada", owner="Ada", amount=10, receiver="Ben"),
        ),
    ),
    N_("A copied key"): (
        Step(
            button=N_("Show Ben the key"),
            caption=N_("Ben takes a photo of Ada's secret key."),
            holders=("Ada", "Ben"),
        ),
        Step(
            button=N_("Let Ben use it"),
            caption=N_(
                "Ben signs with Ada's key. The ledger checks keys, not people. Ada has nobody to ring."
            ),
            holders=("Ada", "Ben"),
            order=Order(signer="Ada", owner="Ada", amount=50, receiver="Ben"),
        ),
    ),
    N_("A company's key"): (
        Step(
            button=N_("Leave the coin with a company"),
            caption=N_(
                "The company's app says that Ada has 50. That is a promise. Whose key is the coin locked to?"
            ),
            holders=("Ada",),
            order=Order(signer="Ada", owner="Ada", amount=50, receiver=COMPANY),
        ),
        Step(
            button=N_("Take it back"),
            caption=N_(
                "The company has stopped answering, so Ada tries her own key. Not her key, not her coin."
            ),
            holders=("Ada",),
            order=Order(signer="Ada", owner=COMPANY, amount=50, receiver="Ada"),
        ),
    ),
}


class Scene(NamedTuple):
    step: Step
    ledger: Ledger
    fault: Fault | None = None


class Cast:
    """The keys of the people in the stories."""

    def __init__(self) -> None:
        self.keys = {name: KeyPair.new() for name in (*PEOPLE, STRANGER)}

    def opening(self) -> Scene:
        return Scene(OPENING, Ledger().with_reward(self.keys["Ada"].public))

    def after(self, scene: Scene, step: Step) -> Scene:
        if step.order is None:
            return Scene(step, scene.ledger)
        order, keys = step.order, self.keys
        coin = scene.ledger.unspent(keys[order.owner].public)[0]
        payment = signed_payment(keys[order.signer], coin.number, order.amount, keys[order.receiver].public)
        try:
            return Scene(step, scene.ledger.with_payment(payment))
        except Refused as refusal:
            return Scene(step, scene.ledger, fault=refusal.fault)
