"""Lesson 7: signatures, lost keys, tracing, scams, addresses, seed phrases and a small ledger."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=7,
    name="keys",
    english_title=N_("Keys"),
    english_question=N_("What does “not your keys, not your coins” mean?"),
    steps=("Sign",),
    labs=(
        "signing",
        "lost-key",
        "follow-a-coin",
        "spot-the-scam",
        "new-keys",
        "addresses",
        "seed-phrase",
        "coin-ledger",
    ),
    exercises=("balance", "is_replay", "ruling"),
    paper_tasks=("signing", "lost-key", "follow-a-coin", "spot-the-scam", "addresses", "coin-ledger"),
)
