"""The eight lessons."""

from pathlib import Path
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.places import kit_folder
from blockplay.base.text import quoted, suggestion


class Topic(NamedTuple):
    number: int
    name: str
    title: str
    leading_question: str

    @property
    def folder(self) -> str:
        """The name of its folder and its notebook, and its key in saved files: "02-hashing"."""
        return f"{self.number:02}-{self.name}"

    @property
    def notebook(self) -> Path:
        """The kit's own copy."""
        return kit_folder("notebooks") / f"{self.folder}.ipynb"


TOPICS = (
    Topic(1, "chains", "Chains", "What makes a chain?"),
    Topic(2, "hashing", "Hashing", "Can a message have a fingerprint?"),
    Topic(3, "blocks", "Blocks", "How can players who don't trust each other keep one score?"),
    Topic(4, "stake", "Stake", "Can you buy luck?"),
    Topic(5, "halving", "Halving", "Can you add for ever and never pass 21 million?"),
    Topic(6, "mining", "Mining", "Why is rewriting history hard?"),
    Topic(7, "keys", "Keys", "What does “not your keys, not your coins” mean?"),
    Topic(8, "real-bitcoin", "Real Bitcoin", "Is the real thing like our games?"),
)


def topic_named(name: str) -> Topic:
    """The lesson called "hashing", or "02-hashing"."""
    wanted = "-".join(str(name).casefold().replace("_", " ").split())
    for topic in TOPICS:
        if wanted in (topic.name, topic.folder):
            return topic
    names = [topic.name for topic in TOPICS]
    raise BadInput(f"There is no lesson called {quoted(name)}. {suggestion(wanted, names)}")
