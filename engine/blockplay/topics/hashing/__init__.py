"""Lesson 2: SHA-256, from the outside and from within."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=2,
    name="hashing",
    english_title=N_("Hashing"),
    english_question=N_("Can a message have a fingerprint?"),
    steps=("Pack",),
    labs=("fingerprint", "avalanche", "secret-word", "hash-steps", "short-hash", "collision-race"),
    exercises=("rotr", "ch", "maj", "pad"),
    paper_tasks=("fingerprint", "avalanche", "secret-word", "hash-steps", "short-hash", "collision-race"),
)
