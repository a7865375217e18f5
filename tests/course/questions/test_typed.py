"""An answer is saved with its language, and is marked in it whoever reads it."""

import json
import shutil

import pytest

from blockplay.base.errors import BadFile
from blockplay.base.fields import Fields
from blockplay.base.language import ENGLISH, speaking
from blockplay.base.language_folders import language_called
from blockplay.course.marking.scores import mark_in
from blockplay.course.progress.file_format import KEYS, work_from_fields, work_to_data
from blockplay.course.progress.work import Work, merged
from blockplay.course.questions.judging import given_now
from blockplay.course.questions.loading import load_questions
from blockplay.course.report.results import mistakes_in
from blockplay.topics.catalogue import topic_named

TEST = topic_named("test")


@pytest.fixture
def asked(workspace):
    return lambda name: next(each for each in load_questions(TEST, workspace) if each.id == name)


def work_with(question, *tries):
    work = Work(learner="a1")
    for language, text in tries:
        with speaking(language):
            work.add_try(TEST, question, given_now(question, text))
    return work


def as_saved(work):
    return json.loads(json.dumps(work_to_data(work, "progress")))


def opened(data):
    return work_from_fields(Fields(data, "progress.json", KEYS))


def entry_of(data):
    [entry] = data["lessons"][TEST.folder]["answers"].values()
    return entry


def marks(work, question):
    marked = mark_in(opened(as_saved(work)), TEST, question)
    return marked.right_at_first, marked.right_at_last, marked.record.tries


def test_each_try_keeps_its_own_language(asked, spanish):
    question = asked("blocks-to-redo")
    work = work_with(question, (ENGLISH, "once"), (spanish, "diez"), (spanish, "cuatro bloques"))
    assert entry_of(as_saved(work)) == {
        "first": "once",
        "latest": "cuatro bloques",
        "latest_language": "es",
        "latest_meaning": "4",
        "tries": 3,
        "stamp": question.stamp,
        "others": [
            {
                "number": 2,
                "stamp": question.stamp,
                "answer": "diez",
                "ids": [],
                "language": "es",
                "meaning": "10",
            }
        ],
    }
    assert opened(as_saved(work)).answers == work.answers
    assert marks(work, question) == (False, True, 3)


def test_the_readers_language_changes_no_mark(asked, spanish):
    question = asked("what-signs")
    works = [work_with(question, (language, "llave")) for language in (ENGLISH, spanish)]
    for reader in (spanish, ENGLISH):
        with speaking(reader):
            assert [marks(work, question)[0] for work in works] == [False, True]


def test_the_same_text_in_another_language_is_a_new_try_only_if_it_is_now_right(asked, spanish):
    question = asked("what-signs")
    assert marks(work_with(question, (ENGLISH, "pan"), (spanish, "pan")), question) == (False, False, 1)
    assert marks(work_with(question, (spanish, "key"), (ENGLISH, "key")), question) == (True, True, 1)
    assert marks(work_with(question, (ENGLISH, "llave"), (spanish, "llave")), question) == (False, True, 2)


def test_two_devices_in_two_languages_add_up_in_any_order(asked, spanish):
    question = asked("what-signs")
    works = [work_with(question, (language, "llave")) for language in (ENGLISH, spanish)]
    assert as_saved(merged(works)) == as_saved(merged(works[::-1]))
    assert marks(merged(works), question) == (False, True, 1)


def test_a_classs_language_marks_afresh_and_its_marks_outlast_it(asked, class_folder, workspace):
    folder = class_folder / "languages" / "fr"
    folder.mkdir(parents=True)
    (folder / "answers.toml").write_text('format = 1\n[words]\nkey = "clé"\nfour = "quatre"', "utf-8")
    (folder / "own.po").write_text('msgid "Check"\nmsgstr "Vérifier"', "utf-8")
    french = language_called("fr", workspace)
    tries = [("what-signs", "clé"), ("what-signs", "clef"), ("blocks-to-redo", "quatre")]
    works = [(name, work_with(asked(name), (french, text))) for name, text in tries]

    def rights():
        return [marks(work, asked(name))[0] for name, work in works]

    assert rights() == [True, False, True]
    (folder / "answers.toml").write_text('format = 1\n[words]\nkey = "clé | clef"\nfour = "quatre"', "utf-8")
    assert rights() == [True, True, True]
    shutil.rmtree(folder)
    assert rights() == [True, False, True]


@pytest.mark.parametrize("meaning", ["", "4/0", "4e999999999", "four"])
def test_a_meaning_that_is_no_fraction_is_never_right(asked, spanish, meaning):
    question = asked("blocks-to-redo")
    data = as_saved(work_with(question, (spanish, "4")))
    for which in ("first", "latest"):
        entry_of(data).update({f"{which}_language": "zz", f"{which}_meaning": meaning})
    assert marks(opened(data), question) == (False, False, 1)


@pytest.mark.parametrize(
    ("key", "value"), [("first_language", "../es"), ("first_language", 7), ("latest_meaning", "4" * 2000)]
)
def test_a_damaged_language_is_named(asked, spanish, key, value):
    data = as_saved(work_with(asked("blocks-to-redo"), (spanish, "4")))
    entry_of(data)[key] = value
    with pytest.raises(BadFile, match=key):
        opened(data)


def test_one_mistake_is_counted_once_across_languages(asked, spanish):
    question = asked("what-signs")
    tries = [(ENGLISH, "Public key"), (spanish, "la llave pública"), (spanish, "su cartera")]
    marked = [mark_in(work_with(question, each), TEST, question) for each in tries]
    assert [count for _answer, count in mistakes_in(question, marked)] == [2, 1]


def test_a_huge_fraction_can_be_saved(asked, spanish):
    question = asked("blocks-to-redo")
    assert marks(work_with(question, (spanish, "3^2048/7^1024")), question) == (False, False, 1)
