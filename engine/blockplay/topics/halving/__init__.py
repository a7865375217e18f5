"""Lesson 5: rewards that halve, and the supply that they add up to."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=5,
    name="halving",
    english_title=N_("Halving"),
    english_question=N_("Can you add for ever and never pass 21 million?"),
    steps=("Wait", "Mine"),
    labs=("halves", "eras", "fees", "shortfall", "own-coin"),
    exercises=("subsidy", "supply"),
    paper_tasks=("halves", "eras", "fees", "shortfall"),
)
