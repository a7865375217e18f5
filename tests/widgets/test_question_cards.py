import pytest

from blockplay.course.progress.saving import progress_in
from blockplay.topics.catalogue import topic_named
from blockplay.widgets import Lesson
from support.classroom import edit
from support.driving import field, fill, labels, markup, press, shown
from support.lessons import answer, card, new_kernel

pytestmark = pytest.mark.usefixtures("questions")


def ticket(name):
    return card(Lesson("hashing").exit_ticket(), name)


def test_an_answer_comes_back_with_a_new_kernel():
    answer(ticket("chance"), "5/6")
    steps = card(Lesson("hashing").ask("avalanche"), "steps")
    answer(steps)
    restored = card(new_kernel("hashing").exit_ticket(), "chance")
    assert field(restored).value == "5/6"
    assert "A 2 is not more than 2." in shown(restored)
    assert "2. Pad the bytes" in labels(card(new_kernel("hashing").ask("avalanche"), "steps"))


def test_an_unclear_answer_is_asked_about_and_is_no_try():
    chance = ticket("chance")
    fill(chance, "Your answer", "67", enter=True)
    assert "Do you mean 67%" in shown(chance)
    assert chance.record is None
    press(chance, "I mean 67%")
    assert "Right!" in shown(chance)
    assert chance.record[:3] == ("67%", "67%", 1)


def test_a_curious_learner_keeps_their_right_answer():
    chance = ticket("chance")
    answer(chance)
    answer(chance, "5/6")
    assert "A 2 is not more than 2." in shown(chance)
    assert chance.record[:3] == ("2/3", "2/3", 1)


def test_a_mark_never_stands_beside_an_answer_that_it_is_not_about():
    choice = card(Lesson("hashing").ask("avalanche"), "same-text")
    press(choice, "Check")
    assert "Pick an answer first" in shown(choice)
    press(choice, "The same hash")
    assert "Pick an answer first" not in shown(choice)
    press(choice, "Check")
    press(choice, "Two different")
    assert "Right!" not in shown(choice)


def test_a_wrong_mark_goes_when_another_option_is_picked_or_a_letter_is_typed():
    choice, chance = card(Lesson("hashing").ask("avalanche"), "same-text"), ticket("chance")
    press(choice, "Two different")
    press(choice, "Check")
    answer(chance, " 5/6")
    assert "Not yet" in shown(choice)
    assert "Not yet" in shown(chance)
    press(choice, "The same hash")
    fill(chance, "Your answer", "5/")
    assert "Not yet" not in shown(choice) + shown(chance)


def test_a_question_about_what_was_meant_goes_when_a_letter_is_typed():
    chance = ticket("chance")
    fill(chance, "Your answer", "67", enter=True)
    fill(chance, "Your answer", "6")
    assert "Do you mean" not in shown(chance)
    assert labels(chance) == ["Check"]


def test_a_question_that_has_changed_says_so(questions):
    answer(card(Lesson("hashing").ask("avalanche"), "same-text"))
    edit(questions, "The same hash twice", "One hash")
    changed = card(new_kernel("hashing").ask("avalanche"), "same-text")
    assert "has changed since" in shown(changed)
    answer(changed)
    assert "has changed" not in shown(changed)


def test_a_teachers_text_stays_text(questions):
    edit(questions, "What do we call", "<img src=x> **Now** `<b>` what do we call")
    assert "&lt;img src=x&gt; <strong>Now</strong> <code>&lt;b&gt;</code>" in markup(ticket("word"))


def test_a_right_answer_outlives_a_rewording_and_a_curious_press(questions):
    answer(card(Lesson("hashing").ask("avalanche"), "same-text"))
    edit(questions, "The same hash twice", "One hash")
    reworded = card(new_kernel("hashing").ask("avalanche"), "same-text")
    assert "◉ One hash" in labels(reworded)
    answer(reworded, "Two different hashes")
    assert reworded.record[:3] == ("One hash", "One hash", 1)


def test_a_saved_answer_that_is_doubtful_today_is_asked_about(workspace):
    chance = ticket("chance")
    progress_in(workspace).answer(topic_named("hashing"), chance.question, "67")
    restored = card(new_kernel("hashing").exit_ticket(), "chance")
    assert "Do you mean 67%" in shown(restored)
    assert restored.record.tries == 1
