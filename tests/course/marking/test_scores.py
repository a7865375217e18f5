import pytest

from blockplay.course.marking.scores import next_topic, score
from blockplay.course.progress.work import Work
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic

TOPICS = [
    Topic(number=number, name="sample", english_title="Sample", english_question="Why?")
    for number in range(1, 5)
]


def question(name, **more):
    return Question(id=name, kind="text", prompt="Which?", answers=("right",), **more)


def scored(tries, topic=TOPICS[0]):
    """The score for these questions, each with the answers that were given to it."""
    work = Work()
    for asked, answers in tries.items():
        for answer in answers:
            work.add_try(topic, asked, answer)
    return score(work, topic, list(tries))


@pytest.mark.parametrize(
    ("answers", "extras"), [(["wrong"], 0), (["wrong", "right"], 1), (["right"], 1), ([], 0)]
)
def test_an_extra_counts_once_it_is_right_and_never_on_the_main_path(answers, extras):
    result = scored({question("main"): ["right"], question("more", extra=True): answers})
    assert result.extras == extras
    assert (result.out_of, result.answered, result.first, result.final) == (1, 1, 1, 1)


def test_the_exit_ticket_counts_only_its_own_first_tries():
    result = scored(
        {
            question("check"): ["right"],
            question("at-once", role="exit"): ["right"],
            question("in-the-end", role="exit"): ["wrong", "right"],
        }
    )
    assert (result.exit_ticket, result.first, result.final) == (1, 2, 3)


def test_a_lesson_is_finished_when_all_is_answered_rightly_or_not():
    assert scored({question("one"): ["right"], question("two"): ["wrong"]}).is_finished
    assert not scored({question("one"): ["right"], question("two"): []}).is_finished


@pytest.mark.parametrize(
    ("answers", "upcoming"),
    [([["right"], [], ["right"], []], 4), ([["right"], [], [], ["right"]], 2)],
    ids=["onward", "round again"],
)
def test_the_next_lesson_follows_the_furthest_one_worked_in(answers, upcoming):
    scores = {
        topic: scored({question("one"): given}, topic) for topic, given in zip(TOPICS, answers, strict=True)
    }
    assert next_topic(scores).number == upcoming
