from blockplay.base.places import Workspace
from blockplay.course.progress.saving import progress_in
from blockplay.course.questions.loading import kit_questions
from blockplay.topics.catalogue import TOPICS, topic_named
from blockplay.widgets import Start
from support.driving import fill, markup, press, shown


def finish(topic):
    for question in kit_questions(topic):
        if question.is_scored and not question.extra:
            progress_in(Workspace.find()).answer(topic, question, question.answer)


def test_a_new_learner_is_sent_to_the_first_lesson():
    start, first = Start(), min(TOPICS, key=lambda topic: topic.number)
    assert f"0 of {len(TOPICS)} lessons done. Next comes lesson {first.number}, {first.title}." in shown(
        start
    )
    assert all(f'href="{topic.notebook.name}"' in markup(start) for topic in TOPICS)


def test_a_class_that_skipped_a_lesson_is_sent_onward(workspace):
    start = Start()
    finish(topic_named("hashing"))
    progress_in(workspace).hand_in_as("<Ada>")
    press(start, "up to date")
    assert f"Hello, <Ada>! 1 of {len(TOPICS)} lessons done. Next comes lesson 3, Blocks." in shown(start)


def test_a_lesson_that_is_under_way_comes_next(workspace):
    question = kit_questions(topic_named("stake"))[0]
    progress_in(workspace).answer(topic_named("stake"), question, question.answer)
    assert "Go on with lesson 4, Stake." in shown(Start())


def test_a_broken_notebook_is_replaced_and_kept(work_folder):
    (work_folder / "02-hashing.ipynb").write_text("broken")
    start = Start()
    press(start, "Get a fresh copy")
    assert "Choose the notebook first" in shown(start)
    fill(start, "Notebook", "02-hashing.ipynb")
    press(start, "Get a fresh copy")
    assert "kept as 02-hashing-old.ipynb" in shown(start)
    assert (work_folder / "02-hashing-old.ipynb").read_text() == "broken"
    assert "lesson.lab" in (work_folder / "02-hashing.ipynb").read_text(encoding="utf-8")
