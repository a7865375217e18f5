import json

import pytest

from blockplay import BadFile
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.hand_in import hand_in_from_data, prepare_hand_in
from blockplay.course.progress.saving import Progress, progress_from_data
from blockplay.course.progress.work import Work
from blockplay.course.questions.question import Question
from blockplay.topics.catalogue import topic_named

HASHING = topic_named("hashing")
QUESTION = Question(id="q", kind="text", prompt="How many?", answers=("right",))


@pytest.fixture
def data(fixtures):
    return json.loads((fixtures / "progress.json").read_text(encoding="utf-8"))


def test_going_back_to_the_first_answer_is_a_new_try():
    work = Work()
    for answer in ["one", "two", "one"]:
        work.add_try(HASHING, QUESTION, answer)
    record = work.record(HASHING, QUESTION)
    assert (record.latest, record.tries) == ("one", 3)


@pytest.mark.parametrize("strange", [{}, {"essays": [1]}, {"answers": {"why": {"first": "long " * 99}}}])
def test_a_lesson_that_this_kit_lacks_is_kept_when_saved_again_and_handed_in(data, workspace, strange):
    lesson = data["lessons"]["99-later"] = data["lessons"]["02-hashing"] | strange
    known = data["lessons"]["02-hashing"]["answers"]
    workspace.saved_work.mkdir()
    path = workspace.saved_work / "progress.json"
    path.write_text(json.dumps(data))
    progress = Progress(workspace)
    progress.answer(HASHING, QUESTION, "new")
    assert progress.warning == ""
    handed_in = json.loads(prepare_hand_in(progress.work, workspace).text)
    for written in json.loads(path.read_text(encoding="utf-8")), handed_in:
        assert written["lessons"]["99-later"] == lesson
        assert set(written["lessons"]["02-hashing"]["answers"]) == {*known, "q"}
        assert known.items() <= written["lessons"]["02-hashing"]["answers"].items()
    work, *_ = hand_in_from_data(handed_in, "test")
    assert work == progress.work
    assert "99-later" in work.started


@pytest.mark.parametrize(
    "key", ["02-Hashing", " 02-HASHING\n", "02_hashing", "02 hashing", "02 -_\u00a0hashing"]
)
def test_a_lessons_key_may_be_spelled_another_way_but_not_twice(data, key):
    lesson = data["lessons"]["02-hashing"]
    assert progress_from_data(data | {"lessons": {key: lesson}}, "test") == progress_from_data(data, "test")
    with pytest.raises(BadFile, match='"02-hashing" appears twice'):
        progress_from_data(data | {"lessons": {"02-hashing": lesson, key: lesson}}, "test")


@pytest.mark.parametrize("lesson", [None, {}, {"answers": {}, "exercises": []}])
def test_an_empty_lesson_is_not_started(data, lesson):
    assert progress_from_data(data | {"lessons": {"02-hashing": lesson}}, "test").started == set()


def test_a_slip_in_a_lesson_of_the_kits_own_is_named(data):
    with pytest.raises(BadFile, match='Did you mean "answers"'):
        progress_from_data(data | {"lessons": {"02-hashing": {"answrs": {}}}}, "test")


def test_a_file_of_format_2_opens_and_is_written_back_as_it_was(fixtures):
    stored = json.loads((fixtures.with_name("format-2") / "progress.json").read_text(encoding="utf-8"))
    work = progress_from_data(stored, "test")
    assert (work.name, work.former_names, work.code["02-hashing"]["ch"].passed) == ("Zoé", ("Zo",), True)
    assert {each.ids for each in work.answers["02-hashing"]["same-text"]} == {
        ("different",),
        ("word",),
        ("same",),
    }
    assert json.loads(json.dumps(work_to_data(work, "progress"))) == stored


@pytest.mark.parametrize(
    "strange", [3, {"first": 3, "latest": 3, "tries": 1, "stamp": "ab"}, {"essay": "Why"}]
)
def test_a_strange_answer_to_a_question_that_this_kit_lacks_is_kept_and_spoils_no_other(data, strange):
    answers = data["lessons"]["02-hashing"]["answers"]
    answers["q"] = strange
    work = progress_from_data(data, "test")
    assert json.loads(json.dumps(work_to_data(work, "progress")))["lessons"] == data["lessons"]
    work.add_try(HASHING, QUESTION, "new")
    written = work_to_data(work, "progress")["lessons"]["02-hashing"]["answers"]
    assert (written["q"]["latest"], written["q-unread"]) == ("new", strange)
    answers["exit-size"] = strange
    with pytest.raises(BadFile, match="exit-size"):
        progress_from_data(data, "test")


def test_a_time_that_cannot_be_read_spoils_nothing(data):
    assert progress_from_data(data | {"saved": ""}, "test") == progress_from_data(data, "test")
