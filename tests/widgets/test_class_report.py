from blockplay.widgets import ClassReport
from support.classroom import hand_in, use_sample_questions, work_of
from support.driving import fill, labels, markup, press, shown


def test_a_teacher_sees_the_class_as_pictures(fixtures, class_folder, tmp_path):
    use_sample_questions(fixtures, class_folder)
    hand_in(tmp_path, work_of("<i>Ada</i>", chance=["1/2", "2/3"], word=["<script>"]))
    hand_in(tmp_path, work_of("Ben", chance=["0.5"]))
    (tmp_path / "photo.png").touch()
    report = ClassReport(tmp_path)
    assert "[0 right at first, 1 right after a hint, 1 still wrong, 1 not answered]" in shown(report)
    assert "2 said: 1/2" in shown(report)
    assert "photo.png" in shown(report)
    press(report, "2 Hashing")
    assert "2 of 3 0 of 3 1 of 3" in shown(report)
    assert "<i>" not in markup(report)
    assert "<script>" not in markup(report)


def test_a_wrong_or_empty_folder_is_told_plainly(tmp_path):
    report = ClassReport(tmp_path / "nowhere")
    press(report, "Mark the work")
    assert "no such folder" in shown(report)
    fill(report, "Folder", f'"{tmp_path}"', enter=True)
    assert "no pupil's work in that folder" in shown(report)
    assert labels(report) == ["Mark the work"]
