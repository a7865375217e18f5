"""Lesson 6: proof of work."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=6,
    name="mining",
    english_title=N_("Mining"),
    english_question=N_("Why is rewriting history hard?"),
    steps=("Mine",),
    labs=(
        "nonce-by-hand",
        "mining-machine",
        "rewrite-history",
        "pools",
        "more-miners",
        "waiting-times",
        "forged-link",
    ),
    exercises=("starts_with_zeros", "mine", "share_near_average"),
    paper_tasks=(
        "nonce-by-hand",
        "mining-machine",
        "rewrite-history",
        "pools",
        "more-miners",
        "waiting-times",
        "forged-link",
    ),
)
