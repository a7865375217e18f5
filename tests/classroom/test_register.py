import json

import pytest

from blockplay.base.errors import BadFile, CannotSave, NewerFormat
from blockplay.classroom.register import Entry, Register, digest, new_register, read_register, write_register
from blockplay.classroom.room import Room
from blockplay.course.report.class_list import ClassList, Listed

AS_SAVED = Register(
    code="KX7M2B",
    teachers_secret="0123456789abcdef" * 2,
    pupils={
        "3f2a9c1b7d40": Entry("Zoë King", "042817", (digest("a" * 32), digest("b" * 32))),
        "9b11e0c5a2f3": Entry("Ben", "730155"),
    },
    port=8002,
    is_open=False,
    lesson="02-hashing",
    one_try=("02-hashing",),
    class_list=ClassList(("Email", "ID"), (Listed("Zoë King", ("zoe@school.test", "007")),)),
)


def test_format_1_opens(fixtures):
    assert read_register(fixtures / "class.json") == AS_SAVED


@pytest.mark.parametrize("register", [AS_SAVED, new_register()], ids=["full", "new"])
def test_what_is_written_is_read(tmp_path, register):
    write_register(tmp_path / "class.json", register)
    assert read_register(tmp_path / "class.json") == register


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"code": "../../"}, '"code" should be'),
        ({"teachers_secret": ""}, "at least 32"),
        ({"kind": "progress"}, '"kind" cannot be'),
        ({"port": 70_000}, '"port" should be'),
        ({"pupils": {"a": {"name": "", "key": "123456"}}}, "name cannot be empty"),
        ({"pupils": {"a": {"name": "Ada", "key": ""}}}, '"key" should be 6 digits'),
        ({"class_list": {"headings": [], "people": [7]}}, "should be a table"),
    ],
)
def test_a_damaged_register_is_left_alone_and_says_what_to_do(fixtures, tmp_path, damage, cause):
    text = json.dumps(json.loads((fixtures / "class.json").read_bytes()) | damage)
    (tmp_path / "class.json").write_text(text)
    with pytest.raises(BadFile, match=f"class.json.*{cause}.*Move that file away"):
        Room(tmp_path)
    assert (tmp_path / "class.json").read_text() == text


def test_a_newer_register_asks_for_an_update(tmp_path):
    (tmp_path / "class.json").write_text('{"format": 2, "kind": "class", "seats": 3}')
    with pytest.raises(NewerFormat, match="Update blockplay"):
        Room(tmp_path)


def test_a_register_too_large_to_open_is_not_written(room):
    before = room.register
    with pytest.raises(CannotSave, match="too large"):
        room.keep(class_list=ClassList(("Notes",), (Listed("Ada", ("a" * 5_000_000,)),)))
    assert room.register == read_register(room.folder / "class.json") == before
