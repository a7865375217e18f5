"""Devices between which a pupil carries a file."""

import json
from base64 import b64decode
from datetime import UTC, datetime

from ipywidgets import FileUpload

from blockplay.base.copies import copy_notebooks
from blockplay.base.places import Workspace
from blockplay.base.writing import write_text
from blockplay.course.progress.bringing_in import bring_in, unpack
from blockplay.course.progress.cells import code_file
from blockplay.course.progress.hand_in import prepare_hand_in
from blockplay.course.progress.saving import progress_in
from blockplay.course.questions.question import Question
from blockplay.games import GAMES
from blockplay.toolkit.layout import visible
from blockplay.topics.catalogue import topic_named
from support.driving import markup

LESSON = "02-hashing"


class Page:
    """A work folder without notebooks."""

    def __init__(self, folder, name=""):
        self.folder, self.workspace = folder, Workspace(folder)
        if name:
            self.progress.sync(lambda work: work.sign(name))

    @property
    def progress(self):
        return progress_in(self.workspace)

    def answer(self, name, text="x"):
        question = Question(id=name, kind="text", prompt="Which?", answers=("right",))
        self.progress.answer(topic_named("hashing"), question, text)

    def type_code(self, key, code):
        write_text(code_file(self.workspace.saved_work, LESSON, key), code)

    def file(self):
        return prepare_hand_in(self.progress.work, self.workspace).text.encode()

    def contents(self):
        return json.loads(self.file()) | {"saved": None}

    def code(self):
        return self.contents().get("changed_cells", {}).get(LESSON, {})

    def bring_in(self, file):
        return bring_in(unpack(file, "file.json", GAMES), self.workspace)


class Jupyter(Page):
    def __init__(self, folder, name=""):
        copy_notebooks(folder)
        super().__init__(folder, name)
        self.notebook = folder / f"{LESSON}.ipynb"

    def cells(self):
        cells = json.loads(self.notebook.read_bytes())["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]

    def type_code(self, key, code):
        notebook = json.loads(self.notebook.read_bytes())
        cell = next(cell for cell in notebook["cells"] if f"lesson.check({key})" in "".join(cell["source"]))
        cell["source"] = code
        self.notebook.write_text(json.dumps(notebook))


def upload(panel, content, name="file.json"):
    [button] = (each for each in visible(panel) if isinstance(each, FileUpload))
    about = {"name": name, "type": "", "size": len(content), "last_modified": datetime.now(UTC)}
    button.value = (about | {"content": memoryview(content)},)


def saved_file(panel):
    """What the last download link holds."""
    return b64decode(markup(panel).split("base64,")[-1].split('"')[0])
