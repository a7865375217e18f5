"""The test at the end of the unit."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=10,
    name="test",
    english_title=N_("Final test"),
    english_question=N_("Can you follow a payment all the way?"),
    kind="test",
)
