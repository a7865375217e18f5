import pytest

from blockplay.base.language import speak, speaking
from blockplay.base.language_folders import language_called
from blockplay.course.questions.loading import questions_from_data
from blockplay.course.questions.wording import in_english_words, shown_answer, worded
from support.lessons import questions


@pytest.fixture
def translated(class_folder, workspace):
    """A teacher's question, with German spoken."""

    def question(words, **entry):
        folder = class_folder / "languages" / "de"
        folder.mkdir(parents=True)
        (folder / "language.toml").write_text('format = 1\nthousands = "."\ndecimal = ","', "utf-8")
        entries = (f'msgctxt "own"\nmsgid "{old}"\nmsgstr "{new}"\n' for old, new in words.items())
        (folder / "own.po").write_text("\n".join(entries), "utf-8")
        speak(language_called("de", workspace))
        data = {"format": 2, "question": [{"id": "own", "prompt": "Which?"} | entry]}
        return questions_from_data(data, "test")[0]

    return question


def test_an_order_is_shuffled_alike_in_every_language(translated):
    words = {"one": "eins", "two": "zwei", "three": "drei", "four": "vier"}
    question = translated(words, kind="order", answer=[*words, "five"])
    assert worded(question).options == tuple(words.get(each, each) for each in question.options)
    assert in_english_words(question, worded(question).answer) == question.answer
    assert shown_answer(question, ("two", "gone")) == "zwei → gone"


def test_options_that_would_read_the_same_stay_english(translated):
    words = {"Which?": "Was?", "Heaven": "Himmel", "Sky": "Himmel"}
    shown = worded(translated(words, kind="choice", choices=["Heaven", "Sky"], answer="Sky"))
    assert (shown.prompt, shown.options, shown.answer) == ("Was?", ("Heaven", "Sky"), "Sky")


def test_a_number_has_the_languages_marks_and_unit(translated):
    wrong = [{"answer": "2 million", "hint": "Fewer."}]
    words = {"blocks | block": "Blöcke | Block"}
    question = translated(words, kind="number", answer="1,234.5", unit="blocks", wrong=wrong)
    assert (worded(question).answer, worded(question).wrong[0].answer) == ("1.234,5", "2.000.000")
    assert [shown_answer(question, each) for each in ("1", "2.5")] == ["1 Block", "2.5 Blöcke"]


def test_the_first_of_a_list_is_shown(spanish):
    with speaking(spanish):
        shown = worded(questions("test")["what-signs"])
    assert (shown.answer, shown.wrong[1].answer) == ("clave secreta", "monedas")
