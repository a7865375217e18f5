"""The worksheet's stand-ins for the labs: payments and messages to judge."""

from blockplay.chain.keys import KeyPair
from blockplay.toolkit.paper_task import Blank, Cell, Task
from blockplay.topics.keys.ledger import REWARD, Ledger, Refused, signed_payment
from blockplay.topics.keys.scams import MESSAGES
from blockplay.topics.keys.stories import Order


def coin_ledger_task() -> Task:
    keys = {name: KeyPair.new() for name in ("Ada", "Ben", "Cleo")}
    orders = [
        Order(signer="Ben", owner="Ada", amount=20, receiver="Ben"),
        Order(signer="Ada", owner="Ada", amount=80, receiver="Ben"),
        Order(signer="Ada", owner="Ada", amount=20, receiver="Ben"),
        Order(signer="Ada", owner="Ada", amount=20, receiver="Cleo"),
    ]
    ledger = Ledger().with_reward(keys["Ada"].public)
    rows: list[list[Cell]] = []
    for order in orders:
        payment = signed_payment(
            keys[order.signer], coin=1, amount=order.amount, receiver=keys[order.receiver].public
        )
        try:
            ledger = ledger.with_payment(payment)
            result = f"Yes. {order.owner}'s change is {ledger.balance(keys[order.owner].public)}."
        except Refused as refusal:
            result = str(refusal)
        rows.append(
            [f"{order.amount} of coin 1 to {order.receiver}", f"{order.signer}'s secret key", Blank(result)]
        )
    return Task(
        instruction=(
            f"Coin 1 is worth {REWARD}. It is locked to Ada's public key, which all can see, "
            "so only her secret key can sign it away. "
            "A coin is spent once, and what is left comes back as a new coin: the change."
        ),
        headings=["Payment, in this order", "Signed with", "Does the ledger take it? If not, why not?"],
        rows=rows,
    )


def spot_the_scam_task() -> Task:
    rows: list[list[Cell]] = [
        [each.sender, each.text, Blank("scam" if each.signs else "fine")] for each in MESSAGES
    ]
    return Task(
        instruction="Scam or fine? Underline each warning sign.",
        headings=["From", "Message", "It is"],
        rows=rows,
    )
