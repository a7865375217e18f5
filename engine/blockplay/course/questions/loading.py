"""Reading and checking a lesson's questions.toml."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from blockplay.base.class_names import QUESTIONS
from blockplay.base.errors import BadInput, CannotOpen
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.places import Workspace, kit_folder
from blockplay.base.reading import read_toml
from blockplay.base.text import listed, quoted, suggestion
from blockplay.course.questions import numerals
from blockplay.course.questions.judging import is_right
from blockplay.course.questions.number_words import is_number_word
from blockplay.course.questions.options import Option, traced
from blockplay.course.questions.quantities import without_unit
from blockplay.course.questions.question import (
    KINDS,
    MAX_ANSWER,
    MAX_OPTIONS,
    ROLES,
    Answer,
    Mistake,
    Question,
)
from blockplay.course.questions.texts import same_text
from blockplay.course.questions.typed import Languages
from blockplay.course.topic import Topic

FORMAT = 2
FILE_NAME = QUESTIONS
MAX_QUESTIONS = 100
MAX_LISTED = 30
MAX_PROSE = 2000

_KEYS = ("id", "part", "role", "extra", "kind", "prompt", "explain", "replaced_by")
_MARKED = [kind for kind in KINDS if kind != "written"]
_KEYS_OF_SOME_KINDS = {
    "answer": _MARKED,
    "hint": _MARKED,
    "wrong": _MARKED,
    "choices": ["choice", "order"],
    "tolerance": ["number"],
    "unit": ["number"],
    "nouns": ["number"],
    "also": ["text"],
}


def load_questions(topic: Topic, workspace: Workspace) -> tuple[Question, ...]:
    """The teacher's questions for a lesson, or else the kit's."""
    path = workspace.class_file(topic.questions_file)
    if topic.own and not path:
        raise CannotOpen(_("The class folder no longer has {file}.", file=topic.questions_file))
    return read_questions(path, topic.folder, workspace) if path else kit_questions(topic, workspace)


def questions_or_the_kits(topic: Topic, workspace: Workspace) -> tuple[tuple[Question, ...], str]:
    """The questions, and what is wrong with the teacher's if they cannot be used. A lesson must go on."""
    try:
        return load_questions(topic, workspace), ""
    except BadInput as error:
        if topic.own:
            return (), " ".join([str(error), _("Until that is mended, this lesson asks no questions.")])
        stand_in = _("Until that is mended, this lesson asks the kit's own questions.")
        return kit_questions(topic, workspace), f"{error} {stand_in}"


def kit_questions(topic: Topic, workspace: Workspace | None = None) -> tuple[Question, ...]:
    return read_questions(kit_folder("lessons") / topic.folder / FILE_NAME, topic.folder, workspace)


def read_questions(path: Path, lesson: str = "", workspace: Workspace | None = None) -> tuple[Question, ...]:
    return questions_from_data(read_toml(path), str(path), lesson, workspace)


def questions_from_data(
    data: object, where: str, lesson: str = "", workspace: Workspace | None = None
) -> tuple[Question, ...]:
    """Answers in the languages of the workspace's class can be marked, as well as those in the kit's."""
    languages = Languages(workspace)
    file = Fields(data, where, ["format", "question"], version=FORMAT)
    questions: dict[str, Question] = {}
    replaced: dict[str, Fields] = {}
    for number, entry in enumerate(file.items("question", MAX_QUESTIONS, []), 1):
        if isinstance(entry, dict) and "id" in entry:
            place = _("{file}, question {number} ({id})", file=where, number=number, id=quoted(entry["id"]))
        else:
            place = _("{file}, question {number}", file=where, number=number)
        fields = Fields(entry, place, [*_KEYS, *_KEYS_OF_SOME_KINDS])
        with fields.blame():
            question = _question(fields, languages)
        if question.id in questions:
            fields.refuse(_("an earlier question has this id too. Give each its own."))
        if question.offered:
            question = replace(
                question, offered=traced(question.offered, question.answer, lesson, question.id)
            )
        questions[question.id] = question
        if "replaced_by" in fields:
            replaced[question.id] = fields
    asked = {name: question for name, question in questions.items() if name not in replaced}
    for name, fields in replaced.items():
        if not (heir := asked.get(_name(fields.text("replaced_by")))):
            fields.refuse(_('"replaced_by" should be the id of a question that is still asked.'))
        if heir.is_scored != questions[name].is_scored:
            fields.refuse(_('"replaced_by" names a question of another sort: only one of the two is scored.'))
        asked[heir.id] = replace(heir, earlier=(*heir.earlier, questions[name]))
    return tuple(asked.values())


def _question(fields: Fields, languages: Languages) -> Question:
    kind = fields.choice("kind", KINDS)
    for key, kinds in _KEYS_OF_SOME_KINDS.items():
        if key in fields and kind not in kinds:
            fields.refuse(
                _(
                    '"{key}" belongs to {kinds} questions only, and this one\'s kind is "{kind}".',
                    key=key,
                    kinds=listed(kinds),
                    kind=kind,
                )
            )
    question = Question(
        id=_name(fields.text("id")),
        kind=kind,
        prompt=_prose(fields, "prompt"),
        answers=(),
        also=_more(fields, "also"),
        role=fields.choice("role", ROLES, "check"),
        part=_name(fields.text("part", "")),
        extra=fields.flag("extra", default=False),
        offered=_offered(fields, kind),
        unit=_unit(fields),
        nouns=_more(fields, "nouns"),
        explain=_prose(fields, "explain", ""),
        hint=_prose(fields, "hint", ""),
        languages=languages,
    )
    if not 0 < len(question.id) <= 60:
        fields.refuse(_('"id" should be a short name, of 1 to 60 characters.'))
    if kind == "written":
        if question.is_guess:
            fields.refuse(_('a written answer cannot be a guess. Leave out "role".'))
        return replace(question, answers=("",))
    question = _with_answer(question, fields)
    for number, entry in enumerate(fields.items("wrong", MAX_LISTED, []), 1):
        wrong = Fields(
            entry,
            _('{question}, entry {number} of "wrong"', question=fields.where, number=number),
            ["answer", "hint"],
        )
        with wrong.blame():
            question = replace(question, wrong=(*question.wrong, _mistake(question, wrong)))
    return question


def _with_answer(question: Question, fields: Fields) -> Question:
    if question.kind == "text" and isinstance(fields.raw("answer"), list):
        accepted = [_short(text, "answer") for text in fields.texts("answer", MAX_LISTED)]
        if not accepted:
            fields.refuse(_('"answer" should list at least one answer.'))
        return replace(question, answers=tuple(accepted))
    question = replace(question, answers=(_answer(question, fields),))
    if question.kind != "number":
        return question
    answer = _amount(fields, "answer", question.unit)
    tolerance = _amount(fields, "tolerance", question.unit) if "tolerance" in fields else None
    if tolerance is None:
        return replace(question, value=answer.value)
    if tolerance.value < 0:
        fields.refuse(_('"tolerance" cannot be below zero.'))
    if answer.form == "percent" and tolerance.form != "percent" and tolerance.value >= Fraction(1, 2):
        fields.refuse(_('the answer is a percentage, so write "tolerance" as one too, such as "2%".'))
    if answer.form != "percent" and tolerance.form == "percent" and abs(answer.value) > 1:
        fields.refuse(_('"tolerance" is how far off an answer may be. Write it as an amount, without "%".'))
    return replace(question, value=answer.value, tolerance=tolerance.value)


def _answer(question: Question, fields: Fields) -> Answer:
    if question.kind == "order":
        order = tuple(_one_of(text, question.offered) for text in _texts(fields, "answer"))
        if sorted(order) != sorted(option.text for option in question.offered):
            fields.refuse(_('"answer" should hold each item once.'))
        return order
    text = _short(_as_text(fields, "answer"), "answer")
    return _one_of(text, question.offered) if question.kind == "choice" else text


def _mistake(question: Question, fields: Fields) -> Mistake:
    answer, value = _answer(question, fields), Fraction(0)
    if question.kind == "number":
        value = _amount(fields, "answer", question.unit).value
    if is_right(question, value if question.kind == "number" else answer):
        fields.refuse(
            _("{answer} is listed as wrong, but it counts as right.", answer=quoted(question.written(answer)))
        )
    return Mistake(answer, hint=_prose(fields, "hint"), value=value)


def _amount(fields: Fields, key: str, unit: str) -> numerals.Amount:
    """In a file the point is the decimal mark, as in TOML. What another country would misread is refused."""
    text = _short(_as_text(fields, key), key)
    found = numerals.readings(without_unit(text, unit))
    if not found:
        fields.refuse(
            _('"{key}" should be a number, such as "128" or "2/3", not {text}.', key=key, text=quoted(text))
        )
    if len(found) > 1 and re.search(r",(?!000)|\.000", text):
        either = listed([f'"{numerals.in_digits(amount.value)}"' for amount in found], "or")
        fields.refuse(
            _(
                '"{key}" is {text}, which could mean two numbers. Write {either}.',
                key=key,
                text=quoted(text),
                either=either,
            )
        )
    if unit == "%" and found[0].form == "plain":
        return numerals.Amount(found[0].value / 100, "percent")
    return found[0]


def _as_text(fields: Fields, key: str) -> str:
    """A number may be written without quotation marks."""
    value: Any = fields.raw(key)
    return str(value) if type(value) in (int, float) and abs(value) < 10**100 else fields.text(key)


def _offered(fields: Fields, kind: str) -> tuple[Option, ...]:
    """A table gives each option its id. A plain list does not."""
    if isinstance(fields.raw("choices"), dict):
        table = fields.table("choices", None)
        texts = _distinct([table.text(name) for name in table], "choices")
        ids = _distinct([_name(name) for name in table], "choices")
        return tuple(Option(name, text, is_named=True) for name, text in zip(ids, texts, strict=True))
    if kind == "order" and "choices" in fields:
        fields.refuse(_('an order question needs no list of "choices". List its items in "answer".'))
    key = {"choice": "choices", "order": "answer"}.get(kind)
    return tuple(Option("", text, is_named=False) for text in _texts(fields, key)) if key else ()


def _more(fields: Fields, key: str) -> tuple[str, ...]:
    return tuple(_short(text, key) for text in fields.texts(key, MAX_LISTED, []))


def _texts(fields: Fields, key: str) -> list[str]:
    return _distinct(fields.texts(key, MAX_OPTIONS), key)


def _distinct(typed: list[str], key: str) -> list[str]:
    texts = [_short(text, key) for text in typed]
    if not 2 <= len(texts) <= MAX_OPTIONS:
        raise BadInput(
            _('"{key}" should list at least two things, and at most {most}.', key=key, most=MAX_OPTIONS)
        )
    if repeated := [text for text in texts if texts.count(text) > 1]:
        raise BadInput(_('"{key}" lists {text} twice.', key=key, text=quoted(repeated[0])))
    return texts


def _one_of(text: str, options: tuple[Option, ...]) -> str:
    """The wording of the option that a file means, by its id or by its words."""
    meant = [each for each in options if each.text == text or (each.is_named and each.id == _name(text))]
    if len(meant) > 1:
        raise BadInput(
            _("{text} is the id of one choice and the words of another. Change that id.", text=quoted(text))
        )
    meant = meant or [each for each in options if same_text(each.text, text)]
    if len(meant) != 1:
        names = [each.id if each.is_named else each.text for each in options]
        refusal = _("the answer {text} is not one of the choices.", text=quoted(text))
        raise BadInput(f"{refusal} {suggestion(text, names)}")
    return meant[0].text


def _unit(fields: Fields) -> str:
    unit = _short(fields.text("unit"), "unit") if fields.text("unit", "").strip() else ""
    if is_number_word(unit.casefold().partition(" ")[0]) and len(unit) > 2:
        fields.refuse(
            _(
                '"unit" cannot start with a number word, as {unit} does. Put that in "answer".',
                unit=quoted(unit),
            )
        )
    return "%" if unit.casefold().replace(" ", "") == "percent" else unit


def _name(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.strip().casefold())


def _short(text: str, key: str) -> str:
    if not 0 < len(text.strip()) <= MAX_ANSWER:
        raise BadInput(
            _(
                '"{key}" needs text of 1 to {most} characters, not {text}.',
                key=key,
                most=MAX_ANSWER,
                text=quoted(text),
            )
        )
    return text.strip().replace("\u00a0", " ")


def _prose(fields: Fields, key: str, default: str | None = None) -> str:
    text = fields.text(key, default).strip().replace("\u00a0", " ")
    if not text and default is None:
        fields.refuse(_('"{key}" is empty.', key=key))
    if len(text) > MAX_PROSE:
        fields.refuse(_('"{key}" is longer than the limit of {most:,} characters.', key=key, most=MAX_PROSE))
    return text
