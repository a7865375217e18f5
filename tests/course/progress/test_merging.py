import json
from dataclasses import replace
from datetime import timedelta
from itertools import permutations
from random import Random

import pytest

from blockplay.course.marking.scores import score
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.saving import progress_from_data
from blockplay.course.progress.work import MAX_CODE, Work, merged
from blockplay.course.questions.options import Option
from blockplay.course.questions.question import Question
from blockplay.topics.catalogue import topic_named

HASHING, MINING = topic_named("hashing"), topic_named("mining")
TYPED = Question(id="typed", kind="text", prompt="Which?", answers=("right",))
ITEMS = (Option("one", "a", is_named=True), Option("two", "b", is_named=True))
ORDER = Question(id="order", kind="order", prompt="How?", answers=(("a", "b"),), offered=ITEMS)


def reopened(work):
    return progress_from_data(json.loads(json.dumps(work_to_data(work, "progress"))), "test")


def devices(seed):
    """Three that work, now and then take in another's file, and have clocks that wander."""
    chance, works = Random(seed), [Work(learner="ada") for _ in range(3)]
    history = []
    for _ in range(40):
        at, topic = chance.randrange(3), chance.choice([HASHING, MINING])
        work = works[at] = merged([works[at]])
        work.saved += timedelta(hours=chance.randint(-5, 5))
        match chance.randrange(7):
            case 0:
                works[at] = merged([work, reopened(chance.choice(works))])
            case 1:
                work.sign(chance.choice(["Ada", "Ada L", "Addy"]))
            case 2:
                work.add_check(topic, "f", chance.choice(["one", "two"]), passed=chance.random() < 0.3)
            case 3:
                work.add_try(topic, ORDER, chance.choice([("a", "b"), ("b", "a")]))
            case _:
                question = replace(TYPED, prompt=chance.choice(["Which?", "Which?", "What?"]))
                work.add_try(topic, question, chance.choice(["right", "wrong", "worse"]))
        history.append((at, reopened(works[at])))
    return [reopened(work) for work in works], history


@pytest.mark.parametrize("seed", range(25))
def test_merging_is_the_same_in_any_order_and_grouping_and_when_done_twice(seed):
    works, _ = devices(seed)
    whole = merged(works)
    for one, two, three in permutations(works):
        assert merged([reopened(merged([one, two])), three]) == whole
        assert merged([one, merged([two, three]), one, whole]) == whole
        assert whole.holds(one)
    assert reopened(whole) == whole


@pytest.mark.parametrize("seed", range(25))
def test_an_older_file_of_the_same_device_changes_nothing_whatever_its_clock_said(seed):
    works, history = devices(seed)
    for at, older in history:
        assert merged([older, works[at]]) == works[at]


def tried(*answers):
    work = Work(learner="ada")
    for answer in answers:
        work.add_try(HASHING, TYPED, answer)
    return work


@pytest.mark.parametrize(
    ("here", "there", "first", "final"),
    [
        (["wrong"], ["right"], 0, 1),
        (["a wrong one"], ["right"], 0, 1),
        (["right"], ["Right"], 1, 1),
        (["wrong", "right"], ["wrong", "worse", "worst"], 0, 1),
        (["wrong"], ["worse"], 0, 0),
        ([], ["right"], 1, 1),
    ],
)
def test_a_second_device_gives_no_second_first_try_and_takes_no_right_answer(here, there, first, final):
    marks = score(merged([tried(*here), tried(*there)]), HASHING, [TYPED])
    assert (marks.first, marks.final) == (first, final)


def test_merging_leaves_its_parts_as_they_were():
    part = tried("wrong")
    part.add_check(HASHING, "f", "code", passed=True)
    before, whole = reopened(part), merged([part])
    whole.add_try(HASHING, TYPED, "right")
    whole.add_check(HASHING, "g", "more", passed=True)
    assert part == before
    assert not part.holds(whole)


def test_the_name_that_was_signed_last_counts_and_of_two_old_files_the_fuller():
    before = Work(name="Benjamin")
    after = merged([before])
    after.sign("Ben")
    assert merged([before, after]).name == "Ben"
    assert merged([Work(name="Ben Okafor"), Work(name="Ben")]).name == "Ben Okafor"


def test_the_code_that_is_kept_is_the_last_that_passed_or_else_the_last():
    work, kept = Work(), []
    for text, passed in [("z", False), ("y", False), ("x", True), ("w", False), ("v", True)]:
        work.add_check(HASHING, "f", text, passed=passed)
        kept.append(work.code[HASHING.folder]["f"].text)
    assert kept == list("zyxxv")


def test_code_that_is_too_long_to_keep_says_so_and_still_passes():
    work = Work()
    work.add_check(HASHING, "f", "x" * (MAX_CODE + 1), passed=True)
    assert "over the limit" in reopened(work).code[HASHING.folder]["f"].text
    assert work.exercises[HASHING.folder] == {"f"}


def test_a_right_answer_counts_when_its_question_goes_back_to_an_earlier_wording():
    work = tried("wrong")
    work.add_try(HASHING, replace(TYPED, prompt="What?"), "right")
    marks = score(work, HASHING, [TYPED])
    assert (marks.first, marks.final) == (0, 1)
