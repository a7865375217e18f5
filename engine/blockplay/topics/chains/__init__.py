"""Lesson 1: a Dominoes chain as a graph."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=1,
    name="chains",
    english_title=N_("Chains"),
    english_question=N_("What makes a chain?"),
    steps=("Confirm",),
    labs=(
        "card-fit",
        "dominoes-game",
        "weak-spots",
        "growing-chain",
        "shape-hunt",
        "win-this-turn",
        "own-chain",
    ),
    exercises=("ends", "cut_cards", "my_bot"),
    paper_tasks=("weak-spots", "growing-chain", "shape-hunt"),
)
