"""`blockplay site`, with stand-ins for all that needs the extra. tests/browser has the real thing."""

import gzip
import io
import json
import sys
import tarfile
from importlib.metadata import Distribution
from types import SimpleNamespace

import pytest

from blockplay.base.places import class_files
from blockplay.cli import main
from blockplay.topics.catalogue import TOPICS
from support.sources import PACKAGE

DECK = "format = 1\n[cards]\n4GY = 60\n"
KIT = "lib/python3.14/site-packages/blockplay/"


@pytest.fixture(autouse=True)
def no_extra_needed(monkeypatch):
    scripts = ["main-A.js", "chunk-B.js", "chunk-C.js", "widgets-D.css", "worker.js"]
    runtime = SimpleNamespace(
        python=lambda: {"python.bin": b"wasm"},
        shell=lambda: dict.fromkeys(scripts, b"script") | {"licences.json": b'["Terms of a script"]'},
        compiled=lambda modules: {f"{name}c": b"" for name in modules},
    )
    monkeypatch.setattr("blockplay.commands.site.Runtime", lambda *_: runtime)
    monkeypatch.setattr("blockplay.commands.site.EXTRA_MODULES", ())
    index = SimpleNamespace(
        index_page=lambda site, _: json.dumps({name: site[name].address for name in site}),
        screens_files=lambda *_: {},
    )
    monkeypatch.setitem(sys.modules, "blockplay.site.index", index)


def built(folder):
    """The site's files by their plain names."""
    assert main(["site", str(folder)]) == 0
    listed = json.loads((folder / "index.html").read_bytes())
    return {name: (folder / address).read_bytes() for name, address in listed.items()}


def unpacked(files):
    inside = {}
    for name in ("kit.bin", "lessons.bin"):
        with tarfile.open(fileobj=io.BytesIO(gzip.decompress(files[name]))) as tar:
            inside |= {entry.name.removeprefix(KIT): tar.extractfile(entry).read() for entry in tar}
    return inside


def test_a_site_holds_the_kit_and_its_licences_and_nothing_of_a_teachers(tmp_path, capsys):
    files = built(tmp_path / "our site")
    assert f'--directory "{tmp_path / "our site"}"' in capsys.readouterr().out
    assert len(list(tmp_path.glob("*/files/chunk-*.js"))) == 2
    inside = unpacked(files)
    assert {"games.py", "__pycache__/games.cpython-314.pyc", "toolkit/base.css"} < set(inside)
    assert {f"notebooks/{topic.notebook.name}" for topic in TOPICS} < set(inside)
    lessons = {name for name in inside if name.startswith("lessons/")}
    assert lessons == {f"lessons/{topic.folder}/questions.toml" for topic in TOPICS}
    assert [name for name in inside if name.endswith((".md", "solutions.py", "report.ipynb", ".ts"))] == []
    licences = files["licences.txt"].decode()
    assert all(each in licences for each in ("Terms of a script", "NetworkX Developers", "Mozilla Public"))


def test_the_class_folder_gives_its_chosen_files_and_no_other(tmp_path, class_folder, fixtures, capsys):
    before, lesson = built(tmp_path), class_folder / TOPICS[1].folder
    lesson.mkdir()
    questions = (fixtures / "questions.toml").read_bytes()
    (lesson / "questions.toml").write_bytes(questions)
    (class_folder / "deck.toml").write_bytes(class_files()["deck.toml"].read_bytes())
    (class_folder / "deck.toml.txt").write_text(DECK, "utf-16")
    (class_folder / "marks.csv").write_text("Ada,3")
    after = built(tmp_path)
    assert {name: content for name, content in unpacked(after).items() if name.startswith("class/")} == {
        "class/deck.toml": (class_folder / "deck.toml.txt").read_bytes(),
        f"class/{lesson.name}/questions.toml": questions,
    }
    assert f"Taken from {class_folder}: deck.toml and {lesson.name}" in capsys.readouterr().out
    assert [name for name in after if after[name] != before[name]] == ["lessons.bin"]


def refusal(folder, capsys):
    assert main(["site", str(folder)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("name", ["deck.toml", "board.toml", f"{TOPICS[0].folder}/questions.toml"])
def test_a_wrong_file_of_the_teachers_is_named_and_nothing_is_written(name, tmp_path, class_folder, capsys):
    (class_folder / name).parent.mkdir(exist_ok=True)
    (class_folder / name).write_text("format = 1\nnonsense = 2\n")
    assert str(class_folder / name) in refusal(tmp_path / "site", capsys)
    assert not (tmp_path / "site").exists()


def test_a_place_that_will_not_do_is_refused(tmp_path, capsys):
    own = tmp_path / "index.html"
    own.write_text("My class's home page")
    assert "is in the way" in refusal(tmp_path, capsys)
    assert "inside the kit's code" in refusal(PACKAGE / "my-site", capsys)
    assert "is a file" in refusal(own, capsys)
    assert "Could not save" in refusal(own / "inside", capsys)
    assert "too long" in refusal(tmp_path / ("x" * 300), capsys)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["My class's home page"]


GIT = {"url": "https://example.org/kit.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.mark.parametrize(
    ("origin", "wanted"),
    [
        ("a clone", '--editable "FOLDER[class]"'),
        ({"url": "URI/kit.whl"}, '"blockplay[class] @ URI/kit.whl"'),
        (GIT, '"blockplay[class] @ git+https://example.org/kit.git@abc"'),
        ({"url": "URI/deleted.whl"}, '"deno>=2" "mistune>=3"'),
        (None, '"deno>=2" "mistune>=3"'),
    ],
)
def test_a_missing_extra_is_named_as_this_copy_can_get_it(origin, wanted, tmp_path, monkeypatch, capsys):
    requirements = ["ipywidgets", "deno>=2; extra == 'class'", "mistune>=3; extra == 'class'"]
    (tmp_path / "METADATA").write_text("".join(f"Requires-Dist: {each}\n" for each in requirements))
    (tmp_path / ("pyproject.toml" if origin == "a clone" else "kit.whl")).touch()
    if origin:
        (tmp_path / "direct_url.json").write_text(json.dumps(origin).replace("URI", tmp_path.as_uri()))
    monkeypatch.setattr("blockplay.commands.site.kit_folder", tmp_path.joinpath)
    monkeypatch.setattr("blockplay.commands.site.distribution", lambda _: Distribution.at(tmp_path))
    monkeypatch.setattr("blockplay.commands.site.EXTRA_MODULES", ["no_such_module"])
    wanted = wanted.replace("URI", tmp_path.as_uri()).replace("FOLDER", str(tmp_path))
    assert refusal(tmp_path / "site", capsys).endswith(f" -m pip install {wanted}")


def test_a_named_language_is_the_commands_own_and_comes_before_the_browsers(tmp_path, monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "blockplay.site.index")
    assert main(["site", str(tmp_path), "--language", "es"]) == 0
    assert "El sitio está en" in capsys.readouterr().out
    page = (tmp_path / "index.html").read_text("utf-8")
    assert '<html lang="es">' in page and 'data-named="es"' in page and "My work" in page
