import shutil

import pytest

from blockplay.base.errors import BadInput, CannotSave
from blockplay.classroom import limits
from blockplay.classroom.room import Room
from blockplay.classroom.work_folder import ANSWERS
from blockplay.course.report.results import class_report
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS
from support.classroom import work_of
from support.scripted_pupils import progress_text

BOX = "code/02-hashing/double.py"


def with_work(room, name, answer="7"):
    pupil = room.add(name)
    pupil.files.take(ANSWERS, progress_text(work_of("", flipped_bits=[answer])), None)
    pupil.files.take(BOX, f"a = {answer}", None)
    return pupil


def reported(room, workspace):
    report = class_report(room.folder, GAMES, TOPICS, workspace)
    assert report.notes == []
    return [pupil.name for pupil in report.pupils]


def test_a_class_goes_on_next_week(room):
    ada, ben = with_work(room, "Ada"), with_work(room, "Ben")
    secret = room.admit_device(ada)
    room.rename(ada, "Ada King")
    room.remove(ben)
    room.choose_lesson("02-hashing")
    room.set_one_try("02-hashing", True)
    room.pause(True)
    later = Room(room.folder)
    assert (later.register, later.removed, later.is_paused) == (room.register, {ben.id: "Ben"}, False)
    assert later.owner_of(secret).files.work == ada.files.work
    assert secret not in (room.folder / "class.json").read_text()


def test_two_pupils_never_have_one_name(room):
    ada, ben = room.add("Ada"), room.add("Ben")
    room.rename(ada, "ADA")
    room.remove(ada)
    room.add("Adà")
    for clash in (lambda: room.add("ada"), lambda: room.rename(ben, "Ada"), lambda: room.bring_back(ada.id)):
        with pytest.raises(BadInput, match="already"):
            clash()


def test_a_name_is_never_a_path(room, tmp_path):
    pupil = room.add("../../Ada")
    assert {each.relative_to(tmp_path).as_posix() for each in tmp_path.rglob("*.json")} == {
        "class/class.json",
        f"class/pupils/{pupil.id}/my-work/progress.json",
    }
    assert pupil.id.isalnum()


def test_a_merge_keeps_all_work_and_devices_in_one_row(room, workspace):
    ada, twin = with_work(room, "Ada King", "7"), with_work(room, "Ada", "8")
    secrets = [room.admit_device(each) for each in (ada, twin)]
    with pytest.raises(BadInput, match="two different"):
        room.merge(ada, ada)
    room.merge(twin, ada)
    assert {each.answer for each in ada.files.work.answers["02-hashing"]["flipped-bits"]} == {"7", "8"}
    in_the_box, beside = sorted(ada.files.files("code"), key=lambda file: len(file.path))
    assert (in_the_box.text, beside.text) == ("a = 7", "a = 8")
    assert reported(room, workspace) == ["Ada King"]
    room.bring_back(twin.id)
    assert [room.owner_of(secret) for secret in secrets] == [ada, ada]
    assert reported(room, workspace) == ["Ada", "Ada King"]


def test_a_removed_pupil_can_be_brought_back_until_deleted(room, workspace):
    ada = with_work(room, "Ada")
    secret = room.admit_device(ada)
    room.remove(ada)
    assert (room.owner_of(secret), reported(room, workspace)) == (None, [])
    room.bring_back(ada.id)
    assert room.owner_of(secret).files.work == ada.files.work
    room.remove(room.pupils[ada.id])
    room.delete(ada.id)
    assert [each.name for each in room.folder.rglob("*.json")] == ["class.json"]
    assert "Ada" not in (room.folder / "class.json").read_text()


@pytest.mark.parametrize("action", [Room.delete, Room.bring_back])
def test_only_the_removed_can_be_deleted_even_if_the_register_was_edited(room, action):
    ada = room.add("Ada")
    room.remove(room.add("Ben"))
    others = ["..", f"../pupils/{ada.id}", ""]
    room.keep(pupils=room.register.pupils | dict.fromkeys(others, room.entry(ada)._replace(name="Eve")))
    later = Room(room.folder)
    for pupil in (ada.id, *others):
        with pytest.raises(BadInput, match="not among the removed"):
            action(later, pupil)


def test_without_its_register_a_class_keeps_its_pupils(room):
    with_work(room, "Ada")
    room.remove(ben := with_work(room, "Ben"))
    (room.folder / "class.json").unlink()
    (room.folder / "pupils" / "notes.txt").touch()
    later = Room(room.folder)
    assert (len(later.pupils), later.removed) == (1, {ben.id: "Ben"})
    assert later.called("Ada").files.work.started


def test_a_pupil_whose_folder_was_deleted_is_forgotten(room):
    shutil.rmtree(room.folder / "pupils" / room.add("Ada").id)
    assert Room(room.folder).register.pupils == {}


def test_a_pupil_whose_answers_were_damaged_keeps_their_name_key_and_code(room):
    ada = with_work(room, "Ada")
    (room.folder / "pupils" / ada.id / "my-work" / ANSWERS).write_text("{")
    later = Room(room.folder)
    assert later.entry(later.called("Ada")) == room.entry(ada)
    assert later.called("Ada").files.files("code")[0].text == "a = 7"


def test_a_full_file_of_answers_stops_no_rename(room, monkeypatch):
    ada = with_work(room, "Ada")
    monkeypatch.setattr("blockplay.classroom.work_folder.MOST_FILE_BYTES", 10)
    room.rename(ada, "Ada King")
    assert Room(room.folder).called("Ada King")


def test_a_pupil_whose_folder_cannot_be_made_is_not_added(room):
    (room.folder / "pupils").touch()
    with pytest.raises(CannotSave):
        room.add("Ada")
    assert (room.pupils, room.removed) == ({}, {})


def test_a_full_class_says_so(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PUPILS", 1)
    room.remove(ada := room.add("Ada"))
    room.add("Ben")
    for one_more in (lambda: room.add("Cy"), lambda: room.bring_back(ada.id)):
        with pytest.raises(BadInput, match="The class is full"):
            one_more()


def test_the_oldest_device_is_forgotten_and_a_new_key_forgets_all(room):
    ada = room.add("Ada")
    oldest, *others = [room.admit_device(ada) for _ in range(limits.MOST_DEVICES_OF_A_PUPIL + 1)]
    assert (room.owner_of(oldest), set(map(room.owner_of, others))) == (None, {ada})
    room.renew_key(ada)
    assert set(map(room.owner_of, others)) == {None}
