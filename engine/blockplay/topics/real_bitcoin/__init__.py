"""Lesson 8: real headers, a real transaction, Merkle trees, forks and confirmations."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=8,
    name="real-bitcoin",
    english_title=N_("Real Bitcoin"),
    english_question=N_("Is the real thing like our games?"),
    steps=("Check", "Confirm"),
    labs=(
        "header-check",
        "real-transaction",
        "real-fork",
        "attacker-race",
        "confirmations",
        "most-work",
        "merkle-tree",
        "first-nonce",
    ),
    exercises=("unpack_target", "meets_target", "attacker_wins"),
    paper_tasks=("header-check", "real-transaction", "real-fork", "confirmations", "merkle-tree"),
)
