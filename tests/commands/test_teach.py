from blockplay.base.places import Workspace, class_files
from blockplay.cli import main


def test_a_teacher_gets_guides_and_solutions_and_keeps_their_notes(tmp_path):
    assert main(["teach", str(tmp_path), "--copy-only"]) == 0
    guide = tmp_path / "lessons/02-hashing/guide.md"
    assert guide.is_file() and guide.with_name("solutions.py").is_file()
    assert list(tmp_path.glob("notebooks/teacher*.ipynb"))
    guide.write_text("My notes")
    main(["teach", str(tmp_path), "--copy-only"])
    assert guide.read_text() == "My notes"


def test_a_new_class_folder_is_found_and_hides_no_file_of_the_teachers(class_folder):
    (class_folder / "Deck.toml.txt").write_text("mine")
    assert main(["teach", "--class-folder"]) == 0
    assert not (class_folder / "deck.toml").exists()
    for name, source in class_files().items():
        expected = "mine" if name == "deck.toml" else source.read_text("utf-8")
        assert Workspace.find().class_file(*name.split("/")).read_text("utf-8") == expected
