"""Every question of the kit, answered on its card in another language."""

import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from blockplay.base.language import ENGLISH, _, numeral, speak, speaking
from blockplay.base.places import Workspace
from blockplay.course.progress.saving import progress_in
from blockplay.course.progress.work import Work
from blockplay.course.questions.judging import counts_as_right, given_now
from blockplay.course.questions.loading import kit_questions
from blockplay.course.questions.question import plain
from blockplay.course.questions.wording import in_spoken_words, said, said_list, shown_answer, worded
from blockplay.course.report.results import class_report
from blockplay.games import GAMES
from blockplay.toolkit.markup import prose
from blockplay.topics.catalogue import TOPICS, topic_named
from blockplay.widgets.part import Part
from support.classroom import hand_in
from support.driving import buttons, click, field, labels, markup, press, shown
from support.lessons import questions
from support.made_up import made_up_language, untranslated

each_topic = pytest.mark.parametrize(
    "topic", [each for each in TOPICS if kit_questions(each)], ids=lambda each: each.folder
)


@pytest.fixture
def new_pupil(tmp_path):
    numbers = count()
    return lambda: progress_in(Workspace(tmp_path / str(next(numbers))))


def part_for(progress, topic, question, **settings):
    part = Part(progress, topic, [question], **settings)
    return part, [*part.predictions, *part.checks][0]


def give(card, answer):
    """Options are given in English, and are pressed by their spoken words."""
    question = card.question
    if question.options:
        for button in buttons(card):
            if re.match(r"\d+\. ", button.description):
                click(button)
        words = in_spoken_words(question, answer)
        for option in [words] if isinstance(words, str) else words:
            [button] = [each for each in buttons(card) if each.description.partition(" ")[2] == plain(option)]
            click(button)
    else:
        field(card).value = answer
    press(card, _(card.submit_label))


def numbers(question, value):
    """With the language's marks, and with each word for the unit."""
    value *= 100 if question.unit == "%" else 1
    digits = numeral(value.numerator) if value.denominator == 1 else str(value)
    if question.unit == "%":
        return [numeral(float(value), "g")]
    return [
        digits,
        *(f"{digits} {unit}" for unit in (*worded(question).units, *worded(question).nouns) if unit),
    ]


def right_answers(question):
    shown = worded(question)
    if question.kind == "number":
        return [shown.answer, *numbers(question, question.value)]
    if question.kind == "text":
        return [*shown.answers, *shown.also, question.answer]
    return [question.answer or "Con mis palabras."]


def mistakes(question):
    """Each with its English hint. The last is one that the question does not list."""
    for mistake in question.wrong:
        if question.kind == "number":
            forms = numbers(question, mistake.value)[:2]
        else:
            forms = said_list(question, [mistake.answer]) if question.kind == "text" else [mistake.answer]
        yield from ((form, mistake.hint) for form in forms)
    listed = [question.answer, *(mistake.answer for mistake in question.wrong)]
    others = {
        "choice": question.options,
        "order": [question.options, question.answer[::-1]],
        "number": ["-987654"],
        "text": [] if question.answer == "yes" else ["zzz"],
        "written": [],
    }
    yield from [(each, question.hint) for each in others[question.kind] if each not in listed][:1]


def is_told(part, question, english):
    """That each has a translation is for test_shipped.py."""
    return prose(said(question, english)) in markup(part)


@each_topic
def test_every_question_is_answered_wrongly_and_rightly_in_spanish(topic, spanish, new_pupil):
    speak(spanish)
    progress = new_pupil()
    for question in kit_questions(topic):
        part, card = part_for(progress, topic, question)
        assert is_told(part, question, question.prompt), question.id
        tries = [(each, hint, False) for each, hint in mistakes(question)]
        for answer, told, is_right in [
            *tries,
            *((each, question.explain, True) for each in right_answers(question)),
        ]:
            if question.is_guess:
                part, card = part_for(new_pupil(), topic, question)
            give(card, answer)
            assert card.verdict, (question.id, answer, shown(card))
            if question.is_guess:
                press(part, "¿Acerté?")
            assert card.verdict.right == is_right, (question.id, answer)
            is_held_back = (question.is_guess and told == question.hint) or (
                question.kind == "written" and topic.kind == "project"
            )
            assert is_held_back or is_told(part, question, told), (question.id, answer, shown(part))
            with speaking(ENGLISH):
                assert counts_as_right(question, card.record.latest) == is_right
        assert card.record.stamp == question.stamp


@each_topic
def test_no_card_shows_english_in_a_made_up_language(topic, new_pupil):
    speak(made_up_language())
    progress, english = new_pupil(), set()
    for question in kit_questions(topic):
        part, card = part_for(progress, topic, question, may_skip=True)
        wrong = [each for each, _hint in mistakes(question)][:1]
        for answer in [*wrong, right_answers(question)[0]][: 1 if question.is_guess else 2]:
            press(card, _(card.submit_label))
            english |= untranslated(f"{markup(part)} {labels(part)}")
            give(card, answer)
            if question.is_guess:
                press(part, _("Was I right?"))
            english |= untranslated(f"{markup(part)} {labels(part)}")
        english -= set(re.findall(r"\w+", " ".join(re.findall("`.*?`", " ".join(question.options)))))
    assert english == set()


def test_a_switch_in_the_middle_of_a_lesson_keeps_every_mark(spanish, new_pupil):
    topic, asked, progress = topic_named("test"), questions("test"), new_pupil()

    def card(name):
        return part_for(progress, topic, asked[name])[1]

    speak(spanish)
    give(card("what-signs"), "su llave privada")
    give(card("blocks-to-redo"), "tres")
    give(card("journey"), asked["journey"].answer)
    speak(ENGLISH)
    key = card("what-signs")
    assert field(key).value == "su llave privada"
    press(key, "Check")
    assert "Right! His secret key." in shown(key)
    assert key.record.tries == 1
    assert "Count the block that was changed too." in shown(card("blocks-to-redo"))
    assert "1. Cleo signs the payment" in labels(card("journey"))
    give(card("blocks-to-redo"), "it is four blocks")
    give(card("which-chain"), asked["which-chain"].answer)
    speak(spanish)
    assert "◉ Una válida con más trabajo, que le envía una computadora" in labels(card("which-chain"))
    for name in ("what-signs", "blocks-to-redo", "journey", "which-chain"):
        assert "¡Correcto!" in shown(card(name))


def test_a_mixed_class_gets_the_marks_of_an_english_one(spanish, workspace, tmp_path):
    asked = [(topic, each) for topic in TOPICS for each in kit_questions(topic)]

    def hand_in_class(name, languages):
        for number, language in enumerate(languages):
            work, chance = Work(), Random(number)
            for topic, question in asked:
                slips = chance.sample(
                    range(len(question.wrong)), chance.randint(0, min(2, len(question.wrong)))
                )
                with speaking(language):
                    shown = worded(question) if not question.options else question
                    answers = [*(shown.wrong[each].answer for each in slips), shown.answer or "Words."]
                    for answer in answers[: chance.randint(1, 3)]:
                        work.add_try(topic, question, given_now(question, answer))
            hand_in(tmp_path / name, replace(work, name=f"Pupil {number}"))
        return tmp_path / name

    def marks(folder, reader):
        with speaking(reader):
            report = class_report(folder, GAMES, TOPICS, workspace)
        scores = [each._replace(marked=()) for lesson in report.lessons for each in lesson.scores]
        tallies = [each for lesson in report.lessons for each in lesson.tallies]
        # Of the ways to give one mistake in words, English counts each apart.
        slips = [
            [count for _text, count in each.mistakes] for each in tallies if each.question.kind != "text"
        ]
        return scores, [(each.first, each.final) for each in tallies], slips

    english, mixed = hand_in_class("english", [ENGLISH] * 4), hand_in_class("mixed", [spanish, ENGLISH] * 2)
    assert "clave" in "".join(path.read_text("utf-8") for path in mixed.iterdir())
    assert marks(mixed, ENGLISH) == marks(mixed, spanish) == marks(english, ENGLISH)
    assert any(0 < each.first < each.final for each in marks(mixed, ENGLISH)[0])


def test_one_of_something_has_its_singular(spanish):
    question = questions("mining")["blocks-to-mend"]
    with speaking(spanish):
        shown = [shown_answer(question, given_now(question, typed)) for typed in "13"]
    assert shown == ["1 bloque", "3 bloques"]
