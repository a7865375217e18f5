"""What of a question is translated. Each text has the question's id as its context."""

import re
from collections.abc import Iterator

from blockplay.course.questions.question import Question

BAR = " | "
"""Between texts that are translated as one list, which may be longer or shorter than the English."""

_WORD = re.compile(r"[^\W\d_]{2}")


def messages_of(question: Question) -> Iterator[tuple[str, str]]:
    """Each text, and a note for its translator."""
    return ((text, note) for text, note in _texts(question) if _WORD.search(text))


# Not translated: the notes are for translators.
def _texts(question: Question) -> Iterator[tuple[str, str]]:
    yield question.prompt, ""
    for option in question.offered:
        yield option.text, "One to pick, or to put in order."
    if question.kind == "text":
        accepted = map(str, (*question.answers, *question.also))
        yield BAR.join(accepted), "List every right answer. The first is shown."
    if question.kind == "number":
        yield str(question.answer), "The answer, as it is shown."
        yield _unit_forms(question.unit), "The unit for many, then for one, then any other word for it."
        yield BAR.join(question.nouns), "List the other words that may stand beside the number."
    yield question.explain, ""
    yield question.hint, ""
    for mistake in question.wrong:
        if question.kind == "text":
            yield str(mistake.answer), "List the ways to give this wrong answer."
        yield mistake.hint, ""


def _unit_forms(unit: str) -> str:
    return BAR.join([unit, unit[:-1]]) if re.fullmatch("[a-z]+[^aeious]s", unit) else unit
