"""What stands in for the labs on a worksheet. Every figure comes from the engines."""

from blockplay.chain.keys import KeyPair
from blockplay.toolkit.paper_task import Blank, Cell, Task
from blockplay.topics.keys.ledger import REWARD, Ledger, Refused, signed_payment
from blockplay.topics.keys.scams import MESSAGES


def coin_ledger_task() -> Task:
    keys = {name: KeyPair.new() for name in ("Ada", "Ben", "Cleo")}
    orders = [("Ben", 20, "Ben"), ("Ada", 80, "Ben"), ("Ada", 20, "Ben"), ("Ada", 20, "Cleo")]
    ledger, rows = Ledger().with_reward(keys["Ada"].public), list[list[Cell]]()
    for signer, amount, receiver in orders:
        try:
            ledger = ledger.with_payment(signed_payment(keys[signer], 1, amount, keys[receiver].public))
            result = f"Yes. Ada's change is {ledger.balance(keys['Ada'].public)}."
        except Refused as refusal:
            result = str(refusal)
        rows.append([f"{amount} of coin 1 to {receiver}", f"{signer}'s secret key", Blank(result)])
    return Task(
        f"Coin 1 is worth {REWARD}. It is locked to Ada's public key, which all can see, so only her secret "
        "key can sign it away. A coin is spent once, and what is left comes back as a new coin: the change.",
        ["Payment, in this order", "Signed with", "Does the ledger take it? If not, why not?"],
        rows,
    )


def spot_the_scam_task() -> Task:
    rows: list[list[Cell]] = [
        [each.sender, " ".join(text for text, _ in each.sentences), Blank("scam" if each.signs else "fine")]
        for each in MESSAGES
    ]
    return Task("Scam or fine? Underline each warning sign.", ["From", "Message", "It is"], rows)
