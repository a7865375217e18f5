from blockplay.topics.catalogue import topic_named
from blockplay.widgets import ClassReport
from support.carrying import saved_file, upload
from support.classroom import hand_in, use_sample_questions, work_of
from support.driving import fill, labels, markup, press, shown
from support.zips import zipped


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


def test_a_zip_is_marked_at_once_and_a_long_list_of_notes_is_folded(tmp_path):
    ada = hand_in(tmp_path, work_of("Ada")).read_bytes()
    photos = {f"{number:02}.png": b"" for number in range(100)}
    (tmp_path / "class.zip").write_bytes(zipped({"a": ada, **photos}))
    report = ClassReport(str(tmp_path / "class.zip"))
    assert "1 pupil." in shown(report)
    assert "99.png" in markup(report).partition("<details><summary>4 more notes")[2]


def test_a_teacher_reads_each_pupils_code_as_text(tmp_path):
    topic, work = topic_named("hashing"), work_of("<i>Ada</i>")
    work.add_check(topic, "rotr", "def rotr(x):\n\treturn x < 1  # </pre><script>\u202e\ud800", passed=True)
    work.add_check(topic, "ch", "def ch(): ...", passed=False)
    hand_in(tmp_path, work)
    report = ClassReport(tmp_path)
    press(report, "2 Hashing")
    assert "rotr: passed · ch: not passed" in shown(report)
    assert "(x):\n    return x &lt; 1  # &lt;/pre&gt;&lt;script&gt;\\u202e\\ud800</code>" in markup(report)
    assert "<i>" not in markup(report)


def test_a_class_list_is_uploaded_and_its_doubts_are_asked(tmp_path):
    hand_in(tmp_path, work_of("<i>Ada"))
    report = ClassReport(tmp_path)
    upload(report, b"%PDF-", "7b.pdf")
    assert "7b.pdf: this is a PDF" in shown(report)
    upload(report, b"Name,ID\nAda Ito,007\nCy Ng,008")
    assert 'Who on the class list is "<i>Ada"?' in shown(report)
    assert "<i>" not in markup(report)
    press(report, "Ada Ito")
    assert "None of these" not in labels(report)
    assert "no work here: Cy Ng." in shown(report)
    assert saved_file(report).splitlines()[1:] == [
        b'"Ada Ito",0,0,"007","","",""',
        b'"Cy Ng","","","008","","",""',
    ]
    press(report, "Mark the work")
    assert "None of these" in labels(report)
