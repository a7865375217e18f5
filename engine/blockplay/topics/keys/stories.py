"""Four short stories about who holds a key. Every payment in them is really signed and really checked."""

from typing import NamedTuple

from blockplay.chain.keys import KeyPair
from blockplay.topics.keys.ledger import Fault, Ledger, Refused, signed_payment

PEOPLE = ("Ada", "Ben", "A company")
STRANGER = "a new key"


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


OPENING = Step("", "Ada has a coin worth 50. She alone has the secret key that can spend it.", ("Ada",))
STORIES = {
    "A lost key": (
        Step("Pay Ben 10", "Ada signs with her secret key.", ("Ada",), Order("Ada", "Ada", 10, "Ben")),
        Step("Lose the key", "Ada's phone falls in a lake. The only copy of her key was on it.", ()),
        Step(
            "Make a new key and pay", "Ada signs with a brand new key.", (), Order(STRANGER, "Ada", 10, "Ben")
        ),
        Step(
            "Ask a company for help",
            "The company signs with its own key. Everyone can see Ada's coin, and nobody can ever spend it.",
            (),
            Order("A company", "Ada", 40, "Ben"),
        ),
    ),
    "A backup": (
        Step("Make a backup", "Ada copies her key onto paper, and hides it.", ("Ada", "her paper")),
        Step("Lose the key", "Ada's phone falls in a lake. The paper is still dry.", ("her paper",)),
        Step(
            "Use the backup and pay",
            "Ada types the key into a new phone. The coin was never in the phone: it is in the ledger.",
            ("Ada", "her paper"),
            Order("Ada", "Ada", 10, "Ben"),
        ),
    ),
    "A copied key": (
        Step("Show Ben the key", "Ben takes a photo of Ada's secret key.", ("Ada", "Ben")),
        Step(
            "Let Ben use it",
            "Ben signs with Ada's key. The ledger checks keys, not people, and it has no undo.",
            ("Ada", "Ben"),
            Order("Ada", "Ada", 50, "Ben"),
        ),
    ),
    "A company's key": (
        Step(
            "Leave the coin with a company",
            "The company's app says that Ada has 50. That is a promise. Whose key is the coin locked to?",
            ("Ada",),
            Order("Ada", "Ada", 50, "A company"),
        ),
        Step(
            "Take it back",
            "The company has stopped answering, so Ada tries her own key. Not her key, not her coin.",
            ("Ada",),
            Order("Ada", "A company", 50, "Ada"),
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
        signer, owner, amount, receiver = step.order
        coin = scene.ledger.unspent(self.keys[owner].public)[0]
        payment = signed_payment(self.keys[signer], coin.number, amount, self.keys[receiver].public)
        try:
            return Scene(step, scene.ledger.with_payment(payment))
        except Refused as refusal:
            return Scene(step, scene.ledger, refusal.fault)
