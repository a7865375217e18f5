import io
import json
import zipfile
from dataclasses import replace

import pytest

from blockplay.base.errors import BadInput, CannotSave, NewerFormat
from blockplay.classroom import work_folder as module
from blockplay.classroom.work_folder import ANSWERS, WorkFolder
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.work import Work
from blockplay.course.report.results import class_report
from blockplay.course.report.spreadsheet import as_csv
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS
from support.classroom import work_of
from support.scripted_pupils import progress_text

BOX, GAME = "code/02-hashing/double.py", "games/survival-1.json"


@pytest.fixture
def files(room):
    return room.add("Ada").files


def texts(files, under=""):
    return {file.path: file.text for file in files.files(under) if file.path != ANSWERS}


def marks(room, workspace):
    return as_csv(class_report(room.folder, GAMES, TOPICS, workspace))


@pytest.mark.parametrize(
    "path",
    [
        *("../a.json", "games/../../a.json", "/games/a.json", "games\\..\\a.json", "C:/a.json", "", "games/"),
        *(
            "code/../a.py",
            "code/a/b/c.py",
            "games/a.json\n",
            "games/a.json:b",
            "games/a\0.json",
            "games/.json",
        ),
        *("games/con.json", "code/nul/a.py", "Games/a.json", "games/a.py", "class.json", "hand-in/ada.json"),
        f"games/{'a' * 61}.json",
    ],
)
def test_no_other_path_is_written_or_deleted(files, tmp_path, path):
    before = set(tmp_path.rglob("*"))
    for text in ("{}", None):
        with pytest.raises(BadInput, match="takes no such change"):
            files.take(path, text, None)
    assert set(tmp_path.rglob("*")) == before


def test_answers_cannot_be_deleted_or_taken_back(files):
    files.take(ANSWERS, progress_text(work_of("", flipped_bits=["7"])), None)
    with pytest.raises(BadInput):
        files.take(ANSWERS, None, files.files()[0].mark)
    assert files.take(ANSWERS, progress_text(Work()), None).is_news_to_sender
    assert files.work.started == {"02-hashing"}


@pytest.mark.parametrize("text", ["a = 1", "", "a\r\nb\r", "\ufeffa", "a\0b", "half = '\ud83d'", "é = '日'"])
def test_twice_is_the_same_as_once(files, text):
    first, again = files.take(BOX, text, None), files.take(BOX, text, None)
    assert (again.changed, again.is_news_to_sender, again.file.mark) == ([], False, first.file.mark)
    assert texts(files) == {BOX: text.replace("\ud83d", "\\ud83d")}


def test_answers_twice_are_the_same_as_once(files):
    text = progress_text(work_of("", flipped_bits=["7", "8"]))
    assert [len(files.take(ANSWERS, text, None).changed) for _ in range(2)] == [1, 0]


def test_code_that_its_sender_has_not_seen_is_never_lost(files):
    seen = files.take(BOX, "a = 0", None).file.mark
    files.take(BOX, "a = 1", seen)
    beside, _ = files.take(BOX, "a = 2", seen).changed
    files.take(beside.path, "a = 3", None)
    assert files.take(BOX, None, seen).is_news_to_sender
    assert sorted(texts(files).values()) == ["a = 1", "a = 2", "a = 3"]


def test_a_deletion_leaves_no_empty_folder(room, files):
    files.take(BOX, None, files.take(BOX, "a = 1", None).file.mark)
    assert files.is_blank and not list(room.folder.rglob("02-hashing"))


def test_anothers_id_and_name_change_nothing_of_theirs(room, workspace):
    ada, ben = room.add("Ada").files, room.add("Ben").files
    ben.take(ANSWERS, progress_text(work_of("", flipped_bits=["7"])), None)
    own_id, [his_row] = ada.work.learner, [row for row in marks(room, workspace).split("\n") if "Ben" in row]
    forged = replace(work_of("Ben", flipped_bits=["128"]), learner="0", former_names=("Cy", "Dev"))
    ada.take(ANSWERS, progress_text(replace(forged, other_learners=ben.work.learners)), None)
    assert (ada.work.name, ada.work.learners) == ("Ada", {own_id})
    assert [row for row in marks(room, workspace).split("\n") if "Ben" in row] == [his_row]


def zipped(text):
    """All in ASCII, so that it can be sent as text."""
    for padding in range(5000):
        with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
            entry = zipfile.ZipInfo("a")
            entry.external_attr = 1
            archive.writestr(entry, text + " " * padding)
        if stream.getvalue().isascii():
            return stream.getvalue().decode()
    raise AssertionError


DISGUISES = {
    "progress": progress_text,
    "hand-in": lambda work: json.dumps(work_to_data(work, "hand-in") | {"games": []}),
    "respelled": lambda work: (
        "\ufeff " + progress_text(work).replace('"kind": "progress"', '"KIND ": "Progress"')
    ),
    "in UTF-16": lambda work: progress_text(work).encode("utf-16-be").decode(),
    "zipped": lambda work: zipped(progress_text(work)),
}


@pytest.mark.parametrize("disguise", DISGUISES)
@pytest.mark.parametrize("path", [GAME, "in-hand/survival.json", BOX, "code/a/b.aside"])
def test_work_planted_as_something_else_is_refused(room, workspace, path, disguise):
    ada, ben = room.add("Ada"), room.add("Ben")
    planted = DISGUISES[disguise](replace(work_of("Ben", flipped_bits=["7"]), learner=ben.files.work.learner))
    before = marks(room, workspace)
    with pytest.raises(BadInput, match="holds a file of answers or a ZIP"):
        ada.files.take(path, planted, None)
    assert marks(room, workspace) == before


@pytest.mark.parametrize(
    "code",
    [
        '{"learner": "Ada", "lessons": ["hashing"]}',
        '{"format": 2, "kind": "progress"}',
        '{"kind": "class"}',
        'block = {"stamp": 1}',
        "PK = public_key(7)",
        f"mine = {progress_text(Work(name='Ben'))}",
        "[" * 5000,
    ],
    ids=range(7),
)
def test_honest_code_is_kept_whatever_it_looks_like_and_changes_no_mark(room, files, workspace, code):
    files.take(ANSWERS, progress_text(work_of("", flipped_bits=["7"])), None)
    before = marks(room, workspace)
    assert files.take(BOX, code, None).file.text == code
    assert marks(room, workspace) == before


def test_a_file_past_the_limit_is_refused_and_the_last_one_stays(files):
    mark = files.take(GAME, "é" * 250_000, None).file.mark
    with pytest.raises(BadInput, match="limit of 500 kB"):
        files.take(GAME, "é" * 250_001, mark)
    assert files.files("games")[0].mark == mark


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES_OF_A_PUPIL", 2500), ("MOST_FILES_OF_A_PUPIL", 3)])
def test_a_full_folder_refuses_games_but_takes_answers(room, monkeypatch, limit, most):
    monkeypatch.setattr(module, limit, most)
    pupil = room.add("Ada")
    mark = [pupil.files.take(f"games/{name}.json", "0" * 1150, None) for name in "ab"][-1].file.mark
    files = WorkFolder(room.folder / "pupils" / pupil.id)
    with pytest.raises(BadInput, match="Remove some saved games"):
        files.take(GAME, "0" * 100, None)
    assert files.take(ANSWERS, progress_text(work_of("", flipped_bits=["7"])), None).changed
    files.take("games/b.json", None, mark)
    assert files.take(GAME, "0" * 100, None).changed


def test_answers_cannot_add_up_to_a_file_that_is_too_large_or_will_not_open(room):
    pupil, lesson = room.add("Ada"), TOPICS[0]

    def with_code(letter):
        work = Work()
        for number in range(6):
            work.add_check(lesson, f"{letter}{number}", "a" * 50_000, passed=False)
        return work

    def with_passes(letter):
        return Work(exercises={lesson.folder: {f"{letter}{number}" for number in range(60)}})

    for make, limit in ((with_code, "limit of 500 kB"), (with_passes, "limit is 100")):
        pupil.files.take(ANSWERS, progress_text(make("a")), None)
        with pytest.raises(BadInput, match=limit):
            pupil.files.take(ANSWERS, progress_text(make("b")), None)
    assert WorkFolder(room.folder / "pupils" / pupil.id).work == pupil.files.work


@pytest.mark.parametrize("damage", [b"", b'{"format": 2, "ki', b"\xff\xfe\xfd"])
def test_damaged_answers_are_put_aside_or_written_again(room, damage):
    pupil, sent = room.add("Ada"), progress_text(work_of("", flipped_bits=["7"]))
    folder = room.folder / "pupils" / pupil.id
    whole = pupil.files.take(ANSWERS, sent, None).file.text
    (path := folder / "my-work" / ANSWERS).write_bytes(damage)
    assert pupil.files.files()[0].text == whole
    pupil.files.take(ANSWERS, sent, None)
    assert path.read_text(encoding="utf-8") == whole
    path.write_bytes(damage)
    assert WorkFolder(folder).is_blank
    assert path.with_name(f"{ANSWERS}.damaged").read_bytes() == damage


def test_a_newer_releases_answers_are_left_alone(room):
    folder = room.folder / "pupils" / room.add("Ada").id
    (folder / "my-work" / ANSWERS).write_text('{"format": 99}')
    with pytest.raises(NewerFormat):
        WorkFolder(folder)


def test_a_late_change_cannot_make_a_removed_folder_again(room):
    room.remove(pupil := room.add("Ada"))
    with pytest.raises(CannotSave):
        pupil.files.take(GAME, "{}", None)
    assert not list((room.folder / "pupils").iterdir())
