"""A project: a small coin with signed payments, blocks and forks."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=12,
    name="coin-project",
    english_title=N_("Coin project"),
    english_question=N_("Can you build a coin that needs no bank?"),
    kind="project",
    exercises=(
        "serialise",
        "transaction_id",
        "signatures_for",
        "transaction_fee",
        "check_transaction",
        "apply_transactions",
        "make_coinbase",
        "block_id",
        "mine_block",
        "check_block",
        "best_chain",
        "reorganise",
    ),
)
