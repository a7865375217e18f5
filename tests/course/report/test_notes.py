from support.classroom import edit, hand_in, work_of


def test_a_changed_question_is_marked_anew_and_a_removed_one_is_named(tmp_path, questions, report):
    hand_in(tmp_path, work_of("Ada", chance=["2/3"], word=["collision"]))
    edit(questions, 'answer = "2/3"', 'answer = "1/3"')
    edit(questions, 'id = "word"', 'id = "term"')
    text = report()
    assert "Ada 1/3 0/3 0/3" in text
    assert '"chance", has changed since 1 pupil answered it' in text
    assert '"word", has gone since' in text


def test_a_lesson_that_this_kit_lacks_is_named_and_the_rest_is_marked(tmp_path, report):
    for name in "Ada", "Ben":
        work = work_of(name, chance=["2/3"])
        work.answers["99-later"] = work.answers["02-hashing"]
        work.answers["98-never-started"] = {}
        hand_in(tmp_path, work)
    text = report()
    assert "Ada 1/3 1/3 1/3" in text
    assert text.endswith(
        'Notes\n- This kit has no lesson "99-later", so the work of 2 pupils in it is not marked.'
    )


def test_of_thousands_of_unknown_lessons_the_commonest_are_named_and_the_rest_counted(tmp_path, report):
    ada, ben = work_of("Ada"), work_of("Ben")
    ada.exercises = {f"{number}-{'long' * 50}": {"x"} for number in range(2000)} | {"shared": {"x"}}
    ben.exercises = {"shared": {"x"}}
    hand_in(tmp_path, ada)
    hand_in(tmp_path, ben)
    first, *others, last = report().partition("Notes\n")[2].splitlines()
    assert '"shared", so the work of 2 pupils' in first
    assert len(others) == 9
    assert max(map(len, others)) < 150
    assert last == "- Nor is the work marked in 1,991 more lessons that this kit lacks."


def test_an_option_that_cannot_be_found_again_is_named(tmp_path, questions, report):
    hand_in(tmp_path, work_of("Ada", same_text=["The same hash twice"]))
    edit(questions, "The same hash twice", "One hash")
    assert "Ada 1/3 1/3 1/3" in report()
    assert "no longer offers" not in report()
    edit(questions, 'choices = ["Two', 'choices = ["No hash", "Two')
    assert "Ada 1/3 0/3 0/3" in report()
    assert '"same-text", no longer offers what 1 pupil picked' in report()


def test_of_thousands_of_vanished_questions_the_commonest_are_named_and_the_rest_counted(tmp_path, report):
    for name, gone in ("Ada", [*map(str, range(2000)), "shared"]), ("Ben", ["shared"]):
        work = work_of(name, chance=["2/3"])
        work.answers["02-hashing"] |= dict.fromkeys(gone, work.answers["02-hashing"]["chance"])
        hand_in(tmp_path, work)
    first, *others, last = report().partition("Notes\n")[2].splitlines()
    assert '"shared", has gone since 2 pupils' in first
    assert len(others) == 9
    assert last == "- Nor are the answers marked to 1,991 more questions that lesson 2 lacks."


def test_an_answer_that_cannot_be_read_is_named_with_its_pupil(tmp_path, report):
    work = work_of("Ada", chance=["2/3"])
    work.unread["02-hashing"] = {"word": '{"first": 3}'}
    hand_in(tmp_path, work)
    assert "Ada 1/3 1/3 1/3" in report()
    assert 'what Ada answered to "word" is in a form that this kit cannot read' in report()
