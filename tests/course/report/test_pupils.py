from dataclasses import replace

from support.classroom import edit, hand_in, save_a_game, work_of


def test_of_two_files_from_one_pupil_the_newer_counts(tmp_path, report):
    early = work_of("Ada", chance=["1/2"])
    late = replace(work_of("ada", chance=["1/2", "2/3"]), learner=early.learner)
    hand_in(tmp_path, early, "b.json")
    hand_in(tmp_path, late, "a.json")
    text = report()
    assert text.startswith("1 pupil.")
    assert "ada 1/3 0/3 1/3" in text
    assert "has 2 files. The newest is marked, a.json, and not b.json." in text


def test_two_pupils_with_one_name_are_both_listed(tmp_path, report):
    hand_in(tmp_path, replace(work_of("Ada", chance=["2/3"]), learner="aaaaaa"))
    hand_in(tmp_path, replace(work_of("Ada", chance=["1/2"]), learner="bbbbbb"))
    text = report()
    assert "Ada (aaaaaa) 1/3 1/3" in text
    assert "Ada (bbbbbb) 1/3 0/3" in text
    assert "2 pupils are called Ada" in text


def test_one_file_under_two_names_is_pointed_out(tmp_path, report):
    work = work_of("Ada", chance=["2/3"])
    hand_in(tmp_path, work)
    hand_in(tmp_path, replace(work, name="Ben"))
    assert "The work of Ada and Ben comes from one work folder" in report()


def test_games_are_handed_in_and_replayed(tmp_path, work_folder, report):
    save_a_game(work_folder)
    path = hand_in(tmp_path, work_of("Ada", chance=["2/3"]))
    assert "Finished\nAda 1 1" in report()
    edit(path, '"call"', '"cheat"')
    text = report()
    assert "Finished\nAda 0 0" in text
    assert "game 1: move 1" in text
    assert "Ada 1/3 1/3" in text


def test_the_later_file_counts_though_it_holds_fewer_tries(tmp_path, report):
    early = work_of("Ada", chance=["1/2", "5/6"])
    late = replace(work_of("Ada", chance=["2/3"]), learner=early.learner)
    edit(hand_in(tmp_path, early, "early.json"), '"saved": "20', '"saved": "19')
    hand_in(tmp_path, late, "late.json")
    assert "Ada 1/3 1/3 1/3" in report()


def test_a_game_that_is_under_way_is_played_but_not_finished(tmp_path, work_folder, report):
    save_a_game(work_folder)
    save_a_game(work_folder, "survival-2.json", is_finished=False)
    hand_in(tmp_path, work_of("Ada"))
    assert "Played Finished\nAda 2 1" in report()
