"""A question in the spoken language. Each of its texts has the question's id as its context.

What is stamped and saved is always the English question.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from blockplay.base.language import ENGLISH, cache_by_language, numeral, pgettext, spoken, with_own_marks
from blockplay.course.questions.phrasebook import Phrasebook, phrasebook
from blockplay.course.questions.question import Answer, Mistake, Question, each_item
from blockplay.course.questions.texts import number_in

BAR = " | "
"""Between texts that are translated as one list, which may be longer or shorter than the English."""

_WORD = re.compile(r"[^\W\d_]{2}")


@cache_by_language(1024)
def _translated(question: Question) -> Question:
    words = _option_words(question)
    shown = replace(
        question,
        prompt=said(question, question.prompt),
        explain=said(question, question.explain),
        hint=said(question, question.hint),
        # Each keeps its identity, by which an order is shuffled.
        offered=tuple(
            each._replace(text=words[each.text], is_named=True, first_text=each.identity)
            for each in question.offered
        ),
        wrong=tuple(
            each._replace(answer=_shown_mistake(question, each), hint=said(question, each.hint))
            for each in question.wrong
        ),
    )
    if question.kind == "text":
        accepted, most = said_list(question, accepted_by(question)), len(question.answers)
        return replace(shown, answers=accepted[:most], also=accepted[most:])
    if question.kind != "number":
        return replace(shown, answers=(in_spoken_words(question, question.answer),))
    answer, (unit, *others) = said(question, str(question.answer)), said_list(question, question.units)
    return replace(
        shown,
        answers=(with_own_marks(answer) if answer == question.answer else answer,),
        unit=unit,
        unit_for_one=[*others, unit][0],
        nouns=(*others[1:], *said_list(question, question.nouns)),
    )


def worded(question: Question) -> Question:
    """To show, and never to mark or save by. What has no translation stays English."""
    return question if spoken() is ENGLISH else _translated(question)


def as_judged(question: Question) -> Question:
    """The English question, widened by its translation as the spoken language's phrasebook reads that."""
    book = phrasebook()
    return _widened(question, book) if book else question


@cache_by_language(1024)
def _widened(question: Question, book: Phrasebook) -> Question:
    def forms(*texts: str) -> tuple[str, ...]:
        """Words also as they are spelled, by which a slip is known."""
        spelled = (text for text in texts if number_in(text) is None)
        return tuple(dict.fromkeys([*map(book.text, texts), *spelled]))

    def ways_to_give(mistake: Mistake) -> Iterator[Mistake]:
        english = str(mistake.answer)
        return (mistake._replace(answer=form) for form in forms(english, *said_list(question, [english])))

    shown = worded(question)
    if shown.prompt != question.prompt:
        question = replace(question, prompt=f"{question.prompt}\n{book.text(shown.prompt)}")
    if question.kind == "number":
        units = () if question.unit == "%" else shown.units
        return replace(
            question, nouns=(*question.nouns, *map(book.text, filter(None, (*units, *shown.nouns))))
        )
    wrong = tuple(each for mistake in question.wrong for each in ways_to_give(mistake))
    return replace(question, also=forms(*accepted_by(question), *accepted_by(shown)), wrong=wrong)


def shown_answer(question: Question, answer: Answer) -> str:
    """A saved answer on one line: options in the spoken language, and what was typed as it was typed."""
    return worded(question).written(in_spoken_words(question, answer))


def in_spoken_words(question: Question, answer: Answer) -> Answer:
    """An option that the question no longer has keeps its words."""
    words = _option_words(question)
    return each_item(lambda text: words.get(text, text), answer)


def in_english_words(question: Question, answer: Answer) -> Answer:
    """For options that were picked from `worded(question)`."""
    words = {shown: english for english, shown in _option_words(question).items()}
    return each_item(lambda text: words.get(text, text), answer)


def said(question: Question, text: str) -> str:
    """One of its texts, such as the hint in a verdict."""
    return pgettext(question.id, text)


def said_list(question: Question, texts: Sequence[str]) -> tuple[str, ...]:
    english = BAR.join(texts)
    if (translated := said(question, english)) == english:
        return tuple(texts)
    return tuple(filter(None, map(str.strip, translated.split(BAR.strip())))) or tuple(texts)


def accepted_by(question: Question) -> tuple[str, ...]:
    return (*map(str, question.answers), *question.also)


def _option_words(question: Question) -> dict[str, str]:
    """If two would read the same, nobody could tell which was picked, so all stay English."""
    words = {each.text: said(question, each.text) for each in question.offered}
    return words if len(set(words.values())) == len(words) else {text: text for text in words}


def _shown_mistake(question: Question, mistake: Mistake) -> Answer:
    text = str(mistake.answer)
    if question.kind == "text":
        return said_list(question, [text])[0]
    if question.kind != "number":
        return in_spoken_words(question, mistake.answer)
    if not _WORD.search(text):
        return with_own_marks(text)
    value = mistake.value * (100 if question.unit == "%" else 1)  # Its words, as "21 million", go as digits.
    return numeral(value.numerator) if value.denominator == 1 else str(value)


def messages_of(question: Question) -> Iterator[tuple[str, str]]:
    """Each text, and a note for its translator."""
    return ((text, note) for text, note in _texts(question) if _WORD.search(text))


# Not translated: the notes are for translators.
def _texts(question: Question) -> Iterator[tuple[str, str]]:
    yield question.prompt, ""
    for option in question.offered:
        yield option.text, "One to pick, or to put in order."
    if question.kind == "text":
        yield BAR.join(accepted_by(question)), "List every right answer. The first is shown."
    if question.kind == "number":
        yield str(question.answer), "The answer, as it is shown."
        yield BAR.join(question.units), "The unit for many, then for one, then any other word for it."
        yield BAR.join(question.nouns), "List the other words that may stand beside the number."
    yield question.explain, ""
    yield question.hint, ""
    for mistake in question.wrong:
        if question.kind == "text":
            yield str(mistake.answer), "List the ways to give this wrong answer."
        yield mistake.hint, ""
