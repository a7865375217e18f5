"""A project: a checker of real headers and Merkle proofs."""

from blockplay.base.language import N_
from blockplay.course.topic import Topic

TOPIC = Topic(
    number=13,
    name="checker-project",
    english_title=N_("Checker project"),
    english_question=N_("Can you check a real payment without the whole chain?"),
    kind="project",
    exercises=(
        "parse_header",
        "header_hash",
        "bits_to_target",
        "target_to_bits",
        "header_work",
        "retarget",
        "check_headers",
        "tree_root",
        "make_proof",
        "longest_twin",
        "check_proof",
        "count_confirmations",
    ),
)
