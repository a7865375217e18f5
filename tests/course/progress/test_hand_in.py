import json

from blockplay.course.progress import hand_in as hand_in_files
from blockplay.course.progress.hand_in import prepare_hand_in
from support.classroom import save_a_game, work_of


def test_a_game_that_cannot_be_read_is_left_out_and_named(workspace, work_folder):
    save_a_game(work_folder).with_name("torn.json").write_text("{")
    file = prepare_hand_in(work_of("Ada"), workspace)
    assert (file.games, file.notes) == (1, ["The game torn.json could not be read, and is left out."])


def test_a_hand_in_file_never_outgrows_what_can_be_read(workspace, work_folder, monkeypatch):
    monkeypatch.setattr(hand_in_files, "MAX_FILE_BYTES", 1000)
    for number in range(6):
        save_a_game(work_folder, f"{number}.json")
    file = prepare_hand_in(work_of("Ada"), workspace)
    assert len(file.text) <= 1000
    assert 0 < len(json.loads(file.text)["games"]) < 6
    assert file.notes == [f"There was no room for {6 - file.games} older games."]


def test_a_name_cannot_lead_a_file_out_of_its_folder(workspace, work_folder):
    assert prepare_hand_in(work_of("../../<b>/x"), workspace).path.parent == work_folder / "hand-in"
