import json
import zipfile
from random import Random

import pytest

from blockplay.base.copies import copy_notebooks
from blockplay.base.errors import BadInput
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.report import finding
from blockplay.course.report.archives import MAX_ENTRIES
from support.classroom import hand_in, save_a_game, save_progress, work_of
from support.memory import peak_bytes
from support.zips import claiming, contents_of, zipped

ESSAY = zipped({"[Content_Types].xml": b"<Types/>", "word/document.xml": b"<document/>"})


def file_of(name, kind="hand-in"):
    games = {"games": []} if kind == "hand-in" else {}
    return json.dumps(work_to_data(work_of(name, chance=["2/3"]), kind) | games).encode()


@pytest.fixture
def upload(tmp_path):
    def write(content):
        (tmp_path / "class.zip").write_bytes(content)
        return "class.zip"

    return write


@pytest.mark.parametrize(
    ("layout", "nameless"),
    [
        ("{name}_10{number}_assignsubmission_file/{file}", "Cy Lee"),
        ("{name}_10{number}_assignsubmission_file_/{file}", "Cy Lee"),
        ("{name}_10{number}_assignsubmission_file_{file}", "Cy Lee"),
        ("{login}_10{number}_5567_{file}", "leecy"),
        ("{login}_LATE_10{number}_5567_{file}", "leecy"),
        ("Hashing homework/{file}", "Hashing homework"),
    ],
    ids=["Moodle", "older Moodle", "Moodle, no folders", "Canvas", "Canvas, late", "Google Classroom"],
)
def test_a_platforms_download_is_marked_as_it_is(
    tmp_path, tmp_path_factory, upload, report, marks, layout, nameless
):
    home = tmp_path_factory.mktemp("ben")
    copy_notebooks(home)
    save_progress(home, work_of("Ben", chance=["2/3"], word=["collision"]))
    save_a_game(home)
    clutter = {"__MACOSX/blockplay-work/._my-work": b"\0\5\26\7", "blockplay-work/": b""}
    uploads = [
        ("Ada King", "kingada", "Ada-3f9c20.json.txt", file_of("Ada")),
        ("Ben Okafor", "okaforben", "work.zip", zipped(contents_of(home, "blockplay-work/") | clutter)),
        ("Cy Lee", "leecy", "progress.json", file_of("", "progress")),
        ("Di Roy", "roydi", "essay.docx", ESSAY),
        ("Eve Tan", "taneve", "00-start.ipynb", b"{}"),
    ]
    entries = {
        layout.format(name=name, login=login, number=number, file=file): content
        for number, (name, login, file, content) in enumerate(uploads)
    }
    name = upload(zipped(entries))
    assert marks(name) == {"Ada": 1, "Ben": 2, nameless: 1}
    assert "\nBen 1 1\n" in report(name)
    assert report(name).endswith(
        f"Notes\n- Not a pupil's work, so left out: {' and '.join(sorted(list(entries)[3:]))}."
    )
    assert sorted(marks().values()) == [1, 1, 2]
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_zip_gives_the_same_report_as_its_folder(tmp_path, upload, report):
    folder = tmp_path / "class"
    for pupil in "ada", "ben", "cy":
        copy_notebooks(folder / pupil)
    save_progress(folder / "ada", work_of("", chance=["1/2"]))
    save_a_game(folder / "ben")
    hand_in(folder, work_of("Di"), "cut").write_text('{"format"')
    hand_in(folder / ".git", work_of("Old"))
    (folder / "essay.docx").write_bytes(ESSAY)
    entries = contents_of(folder)
    assert report("class").startswith("3 pupils.")
    assert report(upload(zipped(entries))) == report("class")
    from_windows = [(name.replace("/", "\\"), entries[name]) for name in reversed(entries)]
    assert report(upload(zipped(from_windows, zipfile.ZIP_STORED))) == report("class")


@pytest.mark.parametrize("encoding", ["cp437", "utf-8"])
def test_accents_in_names_survive_a_zip_that_does_not_name_its_encoding(upload, marks, encoding):
    raw = "Zoé".encode(encoding)
    stand_in = "X" * len(raw)
    archive = zipped(
        {f"{stand_in}/progress.json": file_of("", "progress"), "李/progress.json": file_of("", "progress")}
    )
    assert marks(upload(archive.replace(f"{stand_in}/".encode(), raw + b"/"))) == {"Zoé": 1, "李": 1}


def test_repeated_and_odd_names_lose_nobody_and_write_nothing(tmp_path, report, marks):
    names = ["a.json", "a.json", "../a.json", "/a.json", "C:\\a.json", "a/" * 9000 + "a", ".", "b/"]
    entries = [(name, file_of(f"Pupil {number}")) for number, name in enumerate(names)]
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a").write_bytes(zipped([*entries, ("\x1b[2J" + "x" * 9000, b"")]))
    assert len(marks("in/a")) == len(names)
    assert r"left out: \x1b[2Jxxx" in report("in/a")
    assert len(report("in/a").splitlines()[-1]) < 400
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "a"]


@pytest.mark.parametrize(
    ("claims", "reason"),
    [
        ({"flags": 1}, "locked with a password"),
        ({"method": zipfile.ZIP_BZIP2}, "packed in an unusual way"),
        ({"method": zipfile.ZIP_STORED}, "damaged in its ZIP"),
        ({"size": 50}, "damaged in its ZIP"),
        ({"packed_size": 20}, "damaged in its ZIP"),
    ],
)
def test_an_entry_that_cannot_be_read_is_named_and_spoils_no_other(upload, report, marks, claims, reason):
    name = upload(claiming(zipped({"a": file_of("Ada"), "ben.txt": file_of("Ben")}), **claims))
    assert marks(name) == {"Ada": 1}
    assert f"- ben.txt: this is {reason}" in report(name)


def test_a_pupils_bad_zip_costs_the_class_nothing(upload, report, marks):
    deep = zipped({"a": file_of("Deep")})
    entries = {
        "ada.zip": zipped({"again.zip": zipped({"a": file_of("Ada")})}),
        "deep.zip": zipped({"2.zip": zipped({"3.zip": deep})}),
        "huge.zip": claiming(zipped({"a": b"a"}), size=10**9),
        "cut.zip": deep[:-30],
        "large.zip": deep,
    }
    name = upload(claiming(zipped(entries), size=60_000_000))
    assert marks(name) == {"Ada": 1}
    text = report(name)
    assert "- deep.zip/2.zip/3.zip: ZIPs are nested past the limit of 3" in text
    assert "- huge.zip: this ZIP unpacks past the limit of 500 MB" in text
    assert "- cut.zip: this ZIP is damaged" in text
    assert "- large.zip: this is larger than the limit of 50 MB" in text


def test_the_zips_inside_share_the_limit(upload, report):
    inner = claiming(zipped({"a": b"a"}), size=300_000_000)
    text = report(upload(zipped({"1.zip": inner, "2.zip": inner})))
    assert "1.zip: this ZIP" not in text
    assert "2.zip: this ZIP unpacks past the limit" in text


def with_list(entry, times):
    """A ZIP whose last record still says that it has one entry."""
    archive = zipped({entry: b""})
    start, end = archive.index(b"PK\x01\x02"), archive.index(b"PK\x05\x06")
    entries = archive[start:end] * times
    return (
        archive[:start]
        + entries
        + archive[end : end + 12]
        + len(entries).to_bytes(4, "little")
        + archive[end + 16 :]
    )


@pytest.mark.parametrize(
    ("length", "times", "reason"), [(1, MAX_ENTRIES + 1, "50,000 entries"), (60_000, 400, "limit of 15 MB")]
)
def test_too_many_entries_are_refused_before_they_are_listed(upload, report, length, times, reason):
    name = upload(with_list("a" * length, times))

    def refuse():
        with pytest.raises(BadInput, match=reason):
            report(name)

    assert peak_bytes(refuse) < 16_000_000


@pytest.mark.parametrize("size", [100, 20_000_000])
def test_a_bomb_is_not_unpacked_whatever_size_it_claims(upload, report, size):
    name = upload(claiming(zipped({"bomb": b'{"format": 2' + b" " * 20_000_000}), size=size))
    assert "- bomb: " in report(name)
    assert peak_bytes(lambda: report(name)) < 1_000_000


def test_the_answers_kept_from_zips_have_a_limit(tmp_path, upload, marks, monkeypatch):
    monkeypatch.setattr(finding, "MAX_ZIPPED_WORK_BYTES", 500)
    for name in "ABC":
        (tmp_path / name).write_bytes(file_of(name))
    assert len(marks()) == 3
    with pytest.raises(BadInput, match="Mark fewer pupils at a time"):
        marks(upload(zipped(contents_of(tmp_path))))


def test_sound_games_and_other_programs_data_do_not_count_against_it(
    tmp_path, work_folder, upload, report, monkeypatch
):
    monkeypatch.setattr(finding, "MAX_ZIPPED_WORK_BYTES", 3000)
    for seed in range(5):
        save_a_game(work_folder, f"{seed}.json", seed=seed)
    files = {f"{number}.json": hand_in(tmp_path, work_of("Ada")).read_bytes() for number in range(10)}
    folders = {**contents_of(work_folder, "ben/"), **contents_of(work_folder, "cy/")}
    text = report(upload(zipped(files | folders | {"data.json": json.dumps({"rolls": [6] * 3000})})))
    assert text.startswith("12 pupils.")
    assert text.endswith("left out: data.json.")


@pytest.mark.parametrize("rounds", [100, pytest.param(3000, marks=pytest.mark.slow)])
def test_no_damage_to_a_zip_stops_the_report(tmp_path, upload, marks, rounds):
    chance = Random(1)
    hand_in(tmp_path, work_of("Ada"))
    sound = zipped({"é/b": b'{"format": 1}', "c.zip": zipped({"d": b"d"})}, zipfile.ZIP_STORED)
    for _ in range(rounds):
        damaged = bytearray(sound)
        for _ in range(chance.randint(1, 4)):
            damaged[chance.randrange(len(damaged))] = chance.choice([0, 1, 8, 255, chance.randrange(256)])
        upload(damaged)
        assert marks() == {"Ada": 0}
