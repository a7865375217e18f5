"""Lesson 4: the odds that stake buys."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=4,
    name="stake",
    english_title=N_("Stake"),
    english_question=N_("Can you buy luck?"),
    steps=("Mine",),
    labs=("stake-odds", "stake-rolls", "stake-shares", "stake-payoff"),
    exercises=("weighted_pick", "restake"),
    paper_tasks=("stake-odds", "stake-rolls", "stake-shares", "stake-payoff"),
)
