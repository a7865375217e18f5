"""Lesson 9: every learner is a node, and the nodes agree with nobody in charge."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=9,
    name="network",
    english_title=N_("The network"),
    english_question=N_("How does a crowd with no leader agree?"),
    steps=("Wait", "Check", "Confirm"),
    labs=("be-a-node", "split-the-room", "try-to-cheat"),
    exercises=("total_work", "choose_tip", "back_to_pool"),
    paper_tasks=("be-a-node", "split-the-room", "try-to-cheat"),
)
