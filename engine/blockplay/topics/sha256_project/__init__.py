"""A project: SHA-256 from its standard, and a length extension."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=11,
    name="sha256-project",
    english_title=N_("SHA-256 project"),
    english_question=N_("Can you build SHA-256 from its standard?"),
    kind="project",
    exercises=(
        "rotate_right",
        "big_sigma",
        "small_sigma",
        "integer_root",
        "root_words",
        "padding_for",
        "parse_blocks",
        "schedule",
        "one_round",
        "compress",
        "hash_message",
        "extend_hash",
    ),
)
