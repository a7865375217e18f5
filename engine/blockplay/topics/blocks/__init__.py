"""Lesson 3: writing, checking and tampering with Survival's blocks."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=3,
    name="blocks",
    english_title=N_("Blocks"),
    english_question=N_("How can players who don't trust each other keep one score?"),
    steps=("Pack", "Check"),
    labs=("block-builder", "survival-game", "tampering", "slip-spotter"),
    exercises=("write_block", "next_link", "verify_chain"),
    paper_tasks=("block-builder", "tampering"),
)
