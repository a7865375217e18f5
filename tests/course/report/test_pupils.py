from dataclasses import replace

from support.classroom import edit, hand_in, save_a_game, save_progress, work_of


def test_a_pupils_files_add_up(tmp_path, report):
    school = work_of("Ada", chance=["1/2", "2/3"])
    home = replace(work_of("ada", word=["collision"]), learner=school.learner)
    hand_in(tmp_path, school, "b.json")
    hand_in(tmp_path, home, "a.json")
    text = report()
    assert text.startswith("1 pupil.")
    assert "ada 2/3 1/3 2/3" in text
    assert text.endswith("Notes\n- ada has 2 files, which are added up: a.json and b.json.")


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


def test_a_clock_that_was_set_back_loses_nothing(tmp_path, report):
    early = work_of("Ada", chance=["2/3"])
    late = work_of("Ada", chance=["2/3"], word=["collision"], same_text=["The same hash twice"])
    hand_in(tmp_path / "Ada" / "hand-in", early)
    edit(
        save_progress(tmp_path / "Ada", replace(late, learner=early.learner)), '"saved": "20', '"saved": "19'
    )
    assert "Ada 3/3 3/3 3/3" in report()
    assert "Notes" not in report()


def test_a_game_counts_once_however_many_files_hold_a_stage_of_it(tmp_path, work_folder, report):
    work = work_of("Ada")
    lost = save_a_game(work_folder, "survival-0.json", seed=5)
    save_a_game(work_folder, is_finished=False)
    hand_in(tmp_path, work, "monday.json")
    lost.unlink()
    save_a_game(work_folder)
    hand_in(tmp_path, work, "friday.json")
    save_progress(tmp_path / "ada", work)
    save_a_game(tmp_path / "ada", is_finished=False)
    save_a_game(tmp_path / "ada", "survival-2.json", is_finished=False, seed=2)
    assert "Played Finished\nAda 3 2" in report()


def test_a_game_that_is_under_way_is_played_but_not_finished(tmp_path, work_folder, report):
    save_a_game(work_folder)
    save_a_game(work_folder, "survival-2.json", is_finished=False)
    hand_in(tmp_path, work_of("Ada"))
    assert "Played Finished\nAda 2 1" in report()
