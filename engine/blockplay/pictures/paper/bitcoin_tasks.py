"""The paper labs of lessons 6 to 8. Every figure comes from the engines."""

from collections.abc import Callable
from random import Random

from blockplay.chain.difficulty import FIRST_MINERS, Period, mine_period
from blockplay.chain.hexadecimal import leading_zeros
from blockplay.chain.keys import KeyPair
from blockplay.chain.landmarks import LANDMARKS
from blockplay.chain.ledger import REWARD, Ledger, Refused, signed_payment
from blockplay.chain.merkle import proof_length
from blockplay.chain.mining import average_tries, hash_with, reward_text
from blockplay.chain.race import exact_chance
from blockplay.chain.rewriting import ZEROS, agreed_copies, verdicts
from blockplay.course.scams import MESSAGES
from blockplay.pictures.mining.difficulty import periods_picture
from blockplay.pictures.mining.searching import duration
from blockplay.pictures.paper.tasks import Blank, Cell, Task, code

TRIES_A_SECOND = 1_000_000


def _longer_links() -> Task:
    lengths = (5, 6, 8, 12)
    return Task(
        f"A forger guesses until a link fits. Say that a computer makes {TRIES_A_SECOND:,} guesses a second.",
        ["Characters in the link", *lengths],
        [["Time to forge it", *(duration(average_tries(length) / TRIES_A_SECOND) for length in lengths)]],
    )


def _nonces() -> Task:
    hashes = [hash_with(reward_text("Cleo"), nonce) for nonce in range(10)]
    return Task(
        "A miner changes one number, the nonce, and hashes the block again. Each character of a hash is one "
        "of 0 to 9 and a to f. Does this hash start with 0?",
        ["Nonce", *range(len(hashes))],
        [
            ["Hash", *(code(f"{each[:3]}…") for each in hashes)],
            ["Mined?", *(Blank("yes" if leading_zeros(each) else "no") for each in hashes)],
        ],
    )


def _more_zeros() -> Task:
    tries = [f"{average_tries(zeros):,}" for zeros in range(1, 5)]
    return Task(
        "Carry on the pattern.",
        ["Zeros wanted", *range(1, 5)],
        [["Tries, on average", *tries[:2], *map(Blank, tries[2:])]],
    )


def _adjusting() -> Task:
    periods, chance = list[Period](), Random(6)
    for crowd in (1, 2, 2, 1, 1):
        periods.append(mine_period(periods, crowd * FIRST_MINERS, chance))
    words = {-1: "too quick", 0: "about right", 1: "too slow"}
    paces = (words[(period.days > 17) - (period.days < 11)] for period in periods)
    return Task(
        "Every guess takes electricity: in mid-2024, mining used about 0.5% of the world's (Cambridge "
        "Digital Mining Industry Report, 2025). Do more miners make more blocks? Bitcoin sets a new "
        "difficulty after each period. Was each one too quick, too slow or about right?",
        ["Period", *range(1, len(periods) + 1)],
        [["It was", *map(Blank, paces)]],
        periods_picture(periods, FIRST_MINERS),
    )


def _rewriting() -> Task:
    chain = agreed_copies().changed(1, "You pay Ben 1").yours
    rows: list[list[Cell]] = [
        [number, code(f"{block.link[:8]}…"), block.payment, code(f"{block.hash[:8]}…"), Blank(verdict.value)]
        for number, (block, verdict) in enumerate(zip(chain, verdicts(chain), strict=True))
    ]
    return Task(
        f"You changed a payment. A valid block needs {ZEROS} zeros, a link that fits, and valid "
        "blocks before it. While you mend these, Ada and Ben mine on. They would take only a valid chain "
        "with more work than theirs.",
        ["Block", "Link", "Payment", "Hash", "Valid? If not, why not?"],
        rows,
    )


def _payments() -> Task:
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


def _scams() -> Task:
    rows: list[list[Cell]] = [
        [each.sender, " ".join(text for text, _ in each.sentences), Blank("scam" if each.signs else "fine")]
        for each in MESSAGES
    ]
    return Task("Scam or fine? Underline each warning sign.", ["From", "Message", "It is"], rows)


def _real_hashes() -> Task:
    hashes = {height: LANDMARKS[height].header.hash for height in (0, 100_000, 840_000)}
    rows: list[list[Cell]] = [
        [f"{height:,}", code(f"{each[:40]}…"), Blank(leading_zeros(each))] for height, each in hashes.items()
    ]
    return Task("These are real blocks. Count the zeros at the start.", ["Block", "Its hash", "Zeros"], rows)


def _proofs() -> Task:
    sizes = (2, 4, 8, 16)
    return Task(
        "Payments are hashed in pairs, then those hashes in pairs, up to one root. A proof holds one partner "
        "from each row. Sketch the trees on spare paper, and fill the gaps.",
        ["Payments", *sizes],
        [["Hashes in a proof", proof_length(sizes[0]), *(Blank(proof_length(size)) for size in sizes[1:])]],
    )


def _confirmations() -> Task:
    waits = range(1, 9)
    rows: list[list[Cell]] = [
        [f"Attacker mines {share:.0%}", *(f"{1000 * exact_chance(share, wait):.1f}" for wait in waits)]
        for share in (0.1, 0.3)
    ]
    return Task(
        "How many races in 1,000 does an attacker win? Each block waited for is one confirmation.",
        ["Confirmations", *waits],
        rows,
    )


BITCOIN_TASKS: dict[tuple[str, str], Callable[[], Task]] = {
    ("mining", "forged-link"): _longer_links,
    ("mining", "nonce-by-hand"): _nonces,
    ("mining", "mining-machine"): _more_zeros,
    ("mining", "more-miners"): _adjusting,
    ("mining", "rewrite-history"): _rewriting,
    ("keys", "coin-ledger"): _payments,
    ("keys", "spot-the-scam"): _scams,
    ("real-bitcoin", "header-check"): _real_hashes,
    ("real-bitcoin", "merkle-tree"): _proofs,
    ("real-bitcoin", "confirmations"): _confirmations,
}
"""By lesson and part."""
