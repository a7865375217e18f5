from support.classroom import edit, hand_in, work_of


def test_it_tells_who_did_what_and_what_was_hardest(tmp_path, report):
    hand_in(
        tmp_path, work_of("Ada", chance=["1/2", "2/3"], word=["collision"], same_text=["The same hash twice"])
    )
    hand_in(tmp_path, work_of("Ben", chance=["50%", "5/6"], word=["twins", "collision"], flipped_bits=["1"]))
    hand_in(tmp_path, work_of("Cy"))
    text = report()
    assert "Lesson 2, Hashing: 1 of 3 finished" in text
    assert "\nAda 3/3 2/3 3/3 0" in text
    assert "\nBen 2/3 0/3 1/3 0" in text
    assert "\nCy - - -" in text
    assert (
        "Hardest questions\nLesson 2: What is the chance that a die shows more than 2?\n"
        "Of 2 who answered, 0 had it at first and 1 in the end.\n2 pupils said: 1/2\n1 pupil said: 5/6\n"
    ) in text


def test_no_stored_score_or_made_up_exercise_is_trusted(tmp_path, report):
    work = work_of("Ada", chance=["1/2"])
    work.exercises["02-hashing"] = {"rotr", "made_up"}
    hand_in(tmp_path, work)
    edit(hand_in(tmp_path, work_of("Ben", chance=["1/2"]), "b.json"), '"tries"', '"right": true, "tries"')
    text = report()
    assert "Ada 1/3 0/3 0/3 0 1/" in text
    assert "Ben 0/3 0/3 0/3" in text and 'what Ben answered to "chance"' in text


def test_a_question_that_many_missed_is_harder_than_one_that_one_pupil_alone_met(tmp_path, report):
    hand_in(tmp_path, work_of("Ada", chance=["1/2"], word=["collision"]))
    for name in ["Ben", "Cy", "Di", "Ed"]:
        hand_in(tmp_path, work_of(name, word=["twins"]))
    assert "Hardest questions\nLesson 2: What do we call" in report()


def test_a_wrong_word_is_one_mistake_however_it_is_typed(tmp_path, report):
    hand_in(tmp_path, work_of("Ada", word=["twins"]))
    hand_in(tmp_path, work_of("Ben", word=["Twins!", "the twins"]))
    assert report().endswith("in the end.\n2 pupils said: twins")
