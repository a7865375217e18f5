import pytest

from blockplay.base.errors import BadInput
from blockplay.base.writing import write_bytes
from blockplay.site import folder
from blockplay.site.archives import files_in
from blockplay.site.folder import RECORD, SiteFolder


def build(path, **versions):
    files = {f"files/{kind}-{version}.js": b"%d\n" % version for kind, version in versions.items()}
    SiteFolder(path).write(files, " ".join(files).encode() + b"\n")


def scripts(path):
    return sorted(each.stem for each in path.glob("files/*.js"))


def test_the_last_version_of_each_file_stays_for_open_tabs_and_older_ones_go(tmp_path):
    build(tmp_path, editor=1, lessons=1)
    for version in (2, 3, 4, 4):
        build(tmp_path, editor=2, lessons=version)
    assert scripts(tmp_path) == ["editor-1", "editor-2", "lessons-3", "lessons-4"]
    assert "lessons-1" not in (tmp_path / RECORD).read_text()


def test_a_file_of_someone_elses_or_one_that_they_changed_is_never_deleted(tmp_path):
    build(tmp_path, main=1)
    theirs = {"files/main-1.js": b"changed", "files/main-0.js": b"0\n", "CNAME": b"school.example"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    for version in (2, 3, 4):
        build(tmp_path, main=version)
    assert theirs.items() < files_in(tmp_path).items()


@pytest.mark.parametrize("name", ["index.html", "files/main-2.js", RECORD])
@pytest.mark.parametrize("content", [b"mine", b"[]", b"{}"])
def test_nor_is_it_overwritten(name, content, tmp_path):
    build(tmp_path, main=1)
    (tmp_path / name).write_bytes(content)
    before = files_in(tmp_path)
    with pytest.raises(BadInput, match="is in the way") as refusal:
        build(tmp_path, main=2)
    assert str(tmp_path / name) in str(refusal.value)
    assert files_in(tmp_path) == before


def test_line_ends_that_git_changed_are_no_edit(tmp_path):
    build(tmp_path, main=1)
    (tmp_path / "index.html").write_bytes(b"files/main-1.js\r\n")
    build(tmp_path, main=2)
    assert (tmp_path / "index.html").read_bytes() == b"files/main-2.js\n"


@pytest.mark.parametrize("last_written", ["main-2.js", "editor-2.js", "index.html"])
def test_a_killed_build_leaves_a_whole_site_and_the_next_clears_up(last_written, tmp_path, monkeypatch):
    def write_and_die(path, content):
        write_bytes(path, content)
        if path.name == last_written:
            raise KeyboardInterrupt

    build(tmp_path, main=1, editor=1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "write_bytes", write_and_die)
        build(tmp_path, main=2, editor=2)
    assert set((tmp_path / "index.html").read_text().split()) < set(files_in(tmp_path))
    build(tmp_path, main=3, editor=3)
    assert scripts(tmp_path) == ["editor-1", "editor-3", "main-1", "main-3"]
