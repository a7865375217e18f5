"""Lesson 0: the double spend, a bank's ledger, and one payment from start to finish."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

_LABS = ("copy-a-coin", "be-the-bank", "follow-a-payment", "first-message")

TOPIC = Topic(
    number=0,
    name="money",
    english_title=N_("Money"),
    english_question=N_("Why would anyone want money with no bank?"),
    steps=("Sign", "Wait", "Pack", "Mine", "Check", "Confirm"),
    labs=_LABS,
    exercises=("holder_of", "may_pay", "keep_ledger"),
    paper_tasks=_LABS,
)
