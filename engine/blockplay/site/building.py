"""The second step of a build: the kit, the lessons and a class's own files, with Python alone."""

import json
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from blockplay.base.language import ENGLISH
from blockplay.base.places import Workspace, class_files, kit_folder
from blockplay.base.tidying import without_pictures
from blockplay.course.questions.loading import load_questions
from blockplay.course.topic import Topic
from blockplay.games import GAMES
from blockplay.site.archives import Files, checksum, files_in, gzipped, only, tarred, under
from blockplay.site.languages import Languages, packed
from blockplay.site.licences import licences
from blockplay.site.runtime import Runtime
from blockplay.topics.catalogue import notebooks

FILES_FOLDER = "files"

_PYTHON_VERSION = "3.14"  # Pyodide's.
_KIT = f"lib/python{_PYTHON_VERSION}/site-packages/blockplay"
# A wheel holds the last three in the package. Of those, the page gets only what `_lessons` picks.
_LEFT_OUT = (
    "classroom/",
    "commands/",
    "jupyter/",
    "languages/",
    "paper/",
    "translating/",
    "site/sandbox/",
    "site/shell/",
    "docs/",
    "lessons/",
    "notebooks/",
)


class SiteFile(NamedTuple):
    address: str
    """From index.html. It holds a checksum, so a browser may keep the file for ever."""
    content: bytes


def teachers_files(workspace: Workspace, topics: Sequence[Topic]) -> Files:
    """The class's deck, board, questions and lessons, checked, and under their proper names."""
    for game in GAMES.values():
        game.equipment.of_class(workspace)
    for topic in topics:
        load_questions(topic, workspace)
    return unchecked_files(workspace, topics)


def unchecked_files(workspace: Workspace, topics: Sequence[Topic]) -> Files:
    """Python needs no picture of a notebook's, for those are in the screens."""
    names = [*class_files(), *(topic.questions_file for topic in topics if topic.own)]
    files = {name: path.read_bytes() for name in names if (path := workspace.class_file(name))}
    for own in filter(None, (topic.own for topic in topics)):
        files[f"{own.place}/lesson.ipynb"] = without_pictures(own.text).encode()
    return files


def site_file(name: str, content: bytes) -> SiteFile:
    return SiteFile(f"{FILES_FOLDER}/{name.replace('.', f'-{checksum(content)}.')}", content)


def site_files(
    runtime: Runtime, teachers: Files, topics: Sequence[Topic], languages: Languages
) -> dict[str, SiteFile]:
    """All but index.html and the screens, by the plain names that it and the shell know."""
    files, scripts = runtime.python(), runtime.shell()
    files["licences.txt"] = licences(json.loads(scripts.pop("licences.json")))
    files["worker.bin"] = gzipped(scripts.pop("worker.js"))
    files["kit.bin"] = gzipped(tarred(_kit(runtime)))
    files["lessons.bin"] = gzipped(tarred(under(_KIT, _lessons()) | under("class", teachers)))
    for language in filter(lambda each: each is not ENGLISH, languages.offered):
        files[f"words-{language.code}.bin"] = gzipped(tarred(under("language", packed(language, topics))))
    site = {name: site_file(name, content) for name, content in files.items()}
    # Scripts import each other, so the bundler has put the checksums in their names.
    for name, content in sorted(scripts.items()):
        plain = name.rpartition("-")[0] + PurePosixPath(name).suffix
        site[name if plain in site else plain] = SiteFile(f"{FILES_FOLDER}/{name}", content)
    return site


def _kit(runtime: Runtime) -> Files:
    """With its source, which lessons and tracebacks show."""
    kit = under(_KIT, files_in(Path(__file__).parent.parent, lambda name: not name.startswith(_LEFT_OUT)))
    tag = f"cpython-{_PYTHON_VERSION.replace('.', '')}"
    for name, content in runtime.compiled(only(kit, lambda name: name.endswith(".py"))).items():
        path = PurePosixPath(name)
        kit[f"{path.parent}/__pycache__/{path.stem}.{tag}.pyc"] = content
    return kit


def _lessons() -> Files:
    shown = {f"{notebook.name}.ipynb" for notebook in notebooks()}
    questions = files_in(kit_folder("lessons"), lambda name: name in class_files())
    return under("lessons", questions) | under(
        "notebooks", files_in(kit_folder("notebooks"), shown.__contains__)
    )
