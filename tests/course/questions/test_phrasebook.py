"""The answers in typed_answers_es.toml, and languages whose answers.toml is a class's, faulty or absent."""

import tomllib
from fractions import Fraction
from pathlib import Path

import pytest

from blockplay.base.errors import BadInput
from blockplay.base.language import speak
from blockplay.base.language_folders import language_called
from blockplay.course.questions.judging import given_now, judge, meaning
from blockplay.course.questions.loading import questions_from_data
from blockplay.course.questions.phrasebook import phrasebook
from blockplay.course.questions.quantities import Unclear, lab_quantity
from blockplay.translating.checking import faults
from support.lessons import questions

ANSWERS = tomllib.loads(Path(__file__).with_name("typed_answers_es.toml").read_text(encoding="utf-8"))
CASES = [(lesson, name) for lesson, asked in ANSWERS.items() for name in asked]


def own(kind, answer, **more):
    entry = {"id": "own", "kind": kind, "prompt": "What is it?", "answer": answer} | more
    return questions_from_data({"format": 2, "question": [entry]}, "test")[0]


def outcome(question, typed):
    try:
        return "right" if judge(question, given_now(question, typed)).right else "wrong"
    except Unclear:
        return "asked"


def meanings(question, typed):
    with pytest.raises(Unclear) as doubt:
        given_now(question, typed)
    return doubt.value.meanings


@pytest.fixture
def speak_own(class_folder, workspace):
    def write_and_speak(code, **files):
        folder = class_folder / "languages" / code
        folder.mkdir(parents=True)
        for name, text in files.items():
            (folder / name.replace("_", ".")).write_text(text, encoding="utf-8")
        speak(language_called(code, workspace))
        return folder

    return write_and_speak


@pytest.mark.parametrize(("lesson", "name"), CASES)
def test_each_spanish_answer_gets_what_it_deserves(spanish, lesson, name):
    speak(spanish)
    question, table = questions(lesson)[name], ANSWERS[lesson][name]
    labels = {typed: label.replace("unread", "asked") for label in table for typed in table[label]}
    assert {typed: outcome(question, typed) for typed in labels} == labels
    offered = [each for typed in table["asked"] for each in meanings(question, typed)]
    assert [each for each in offered if outcome(question, each) == "asked"] == []


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        ("2/3", "dos tercios; 2 de 3; dos de cada tres; las dos terceras partes"),
        ("1/16", "uno en 16; un dieciseisavo; 1/16avo"),
        ("5/2", "dos y medio; 2,5; dos punto cinco; cinco medios"),
        ("25/8", "3.125; tres coma ciento veinticinco; tres punto uno dos cinco"),
        ("11", "once; onse"),
        ("31", "treinta y uno; treinta y un"),
        ("1000", "mil; un mil; 1.000; 1 000"),
        ("2016", "dos mil dieciséis; 2.016; 2,016; 2\u00a0016"),
        ("210000", "doscientos diez mil; 210 mil; 210.000; 210 000"),
        ("1500000", "millón y medio; un millón y medio; 1,5 millones; un millón quinientos mil"),
        ("21000000", "21 millones; veintiún millones; veinte y un millones; 21.000.000"),
        ("1000000000", "mil millones; 1000 millones; 1.000 millones; un millardo"),
        ("2500000000", "dos mil quinientos millones; 2,5 mil millones"),
        ("1000000000000", "billón; un billon; un millón de millones; 10 elevado a la 12"),
    ],
)
def test_a_number_means_what_it_means_in_spanish(spanish, value, spellings):
    speak(spanish)
    question, typed = own("number", value), spellings.split("; ")
    read = {each: meaning(question, given_now(question, each)) for each in typed}
    assert read == dict.fromkeys(typed, Fraction(value))


def test_a_doubt_is_put_in_spanish_words_that_can_be_typed_back(spanish):
    speak(spanish)
    assert meanings(own("number", "3.125"), "3,125") == ("3125", "3.125")
    assert meanings(own("number", "2/3"), "67") == ("67%", "exactamente 67")
    assert meanings(own("number", "8", unit="blocks"), "ocho gatos") == ("8",)
    with pytest.raises(Unclear, match='"horas"'):
        given_now(own("number", "8", unit="blocks"), "ocho horas")


def test_a_labs_box_reads_spanish(spanish):
    speak(spanish)
    for typed in ("210.000", "doscientos diez mil bloques", "210 mil"):
        assert lab_quantity(typed, "bloques", lambda value: value > 0, "") == 210_000
    with pytest.raises(BadInput):
        lab_quantity("210 mil minutos", "bloques", lambda value: value > 0, "")


def test_a_question_with_no_translation_takes_either_language(spanish):
    speak(spanish)
    question = own("text", "public key", wrong=[{"answer": "secret key", "hint": "Never."}])
    typed = ("la clave pública", "llave publica", "It is the public key", "la clave secreta", "no sé")
    assert [outcome(question, each) for each in typed] == ["right", "right", "right", "wrong", "wrong"]
    assert [outcome(own("text", "1"), each) for each in ("uno", "once")] == ["right", "wrong"]


def test_a_language_with_no_phrasebook_has_digits_its_marks_and_its_lists(speak_own):
    speak_own(
        "pt",
        language_toml='format = 1\nname = "Português"\nthousands = "."\ndecimal = ","',
        own_po='msgctxt "own"\nmsgid "cat"\nmsgstr "gato | bichano"\n\n'
        'msgctxt "own"\nmsgid "21 million"\nmsgstr "21 milhões"\n\n'
        'msgctxt "before a number"\nmsgid "exactly"\nmsgstr "exatamente"',
    )
    assert [outcome(own("text", "cat"), each) for each in ("Gatos!", "bichano", "cão")] == [
        "right",
        "right",
        "wrong",
    ]
    assert [outcome(own("number", "3.125"), each) for each in ("3,125", "3.125")] == ["right", "asked"]
    limit = own("number", "21 million")
    assert [outcome(limit, each) for each in ("21.000.000", "21 milhões", "21 mil")] == [
        "right",
        "right",
        "asked",
    ]
    assert meanings(own("number", "2/3"), "66,7") == ("66,7%", "exatamente 66,7")
    assert outcome(own("number", "2/3"), "exatamente 66,7") == "wrong"


def test_a_class_adds_its_own_words(speak_own):
    speak_own("es", answers_toml='format = 1\n[words]\nthousand = "luca | lucas"')
    assert [outcome(own("number", "2000"), each) for each in ("dos lucas", "dos mil")] == ["right", "right"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('format = 1\n[word]\nsix = "meia"', '"words"'),
        ("format = 1\n[words]\nsix = 6", '"six"'),
        ('format = 1\n[words]\nsix = "dos"\nseven = "dos"', '"dos"'),
        ("format = 2", "2"),
    ],
)
def test_a_faulty_file_is_named_and_left_out(speak_own, text, reason):
    folder = speak_own("es", answers_toml=text)
    [fault] = phrasebook().faults
    assert fault.startswith(str(folder / "answers.toml"))
    assert reason in fault.removeprefix(str(folder))
    assert len(list(faults(folder))) == 1
    assert outcome(own("number", "2"), "dos") == "right"
