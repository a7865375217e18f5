"""Every message of the kit, and the file of a language's folder that holds it."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.extract import extract_from_file

from blockplay.base import prose
from blockplay.base.places import Workspace, kit_folder
from blockplay.base.reading import read_json, read_text
from blockplay.course.questions.loading import kit_questions, questions_or_the_kits
from blockplay.course.questions.question import Question
from blockplay.course.questions.wording import messages_of
from blockplay.topics.catalogue import TOPICS, topics_in

KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(["_", "N_"]),
    **dict.fromkeys(["ngettext", "N_ngettext"], (1, 2)),
    **dict.fromkeys(["pgettext", "N_pgettext"], ((1, "c"), 2)),
}

_PACKAGE = Path(__file__).resolve().parent.parent
_FILES = {
    r"(tables/)?dominoes/|notebooks/play-dominoes": "dominoes",
    r"(tables/)?survival/|notebooks/play-survival": "survival",
    r"(tables/)?network/": "network",
    r"tables/|play/|games": "tables",
    r"classroom/teacher/|course/report/|widgets/(class_report|pictures/report)": "teacher/class",
    r"commands/(classroom|report)|notebooks/teacher": "teacher/class",
    r"commands/|cli|jupyter/(?!wording|kernel)|translating/": "teacher/commands",
    r"paper/": "teacher/paper",
    r"base/(?!text|prose|dates)|chain/|course/marking/|site/sandbox/": "errors",
    r"": "kit",
}
"""By where a message stands. What is under teacher/ is not sent to pupils' devices."""


class Message(NamedTuple):
    context: str | None
    english: tuple[str, ...]
    """One text, or a singular and a plural."""
    source: str
    note: str = ""

    @property
    def key(self) -> tuple[str | None, str]:
        return self.context, self.english[0]


def messages_by_file(workspace: Workspace | None = None) -> dict[str, list[Message]]:
    """By a file's name without ".po". With a workspace, what its class has written itself is among them."""
    files = dict(_kit_messages())
    known = {message.key for messages in files.values() for message in messages}
    if own := [each for each in (_class_messages(workspace) if workspace else ()) if each.key not in known]:
        files["own"] = own
    return files


@cache
def _kit_messages() -> Mapping[str, list[Message]]:
    files = defaultdict[str, list[Message]](list)
    for topic in TOPICS:
        lesson = f"lessons/{topic.folder}"
        files[topic.folder] += _in_notebook(topic.notebook_data(), f"notebooks/{topic.notebook.name}")
        files[topic.folder] += _in_questions(kit_questions(topic), f"{lesson}/questions.toml")
        files[f"teacher/{topic.folder}"] += _in_page(f"{lesson}/guide.md")
    files["teacher/manual"] = [message for page in prose.MANUAL for message in _in_page(page)]
    for path in sorted({*kit_folder("notebooks").glob("*.ipynb")} - {topic.notebook for topic in TOPICS}):
        source = f"notebooks/{path.name}"
        files[_file_for(source)] += _in_notebook(read_json(path), source)
    for path in sorted(_PACKAGE.rglob("*.py")):
        source = path.relative_to(_PACKAGE).as_posix()
        for _line, text, _notes, context in extract_from_file(_calls, path, KEYWORDS):
            english = (text,) if isinstance(text, str) else tuple(text)
            files[_file_for(source)].append(Message(context, english, source))
    return files


def _class_messages(workspace: Workspace) -> Iterator[Message]:
    for topic in topics_in(workspace):
        if topic.own:
            titles = filter(None, (topic.english_title, topic.english_question))
            yield from (Message(None, (title,), topic.folder) for title in titles)
            yield from _in_notebook(topic.notebook_data(), topic.folder)
        yield from _in_questions(questions_or_the_kits(topic, workspace)[0], topic.questions_file)


def _file_for(source: str) -> str:
    lessons = {f"topics/{topic.name.replace('-', '_')}/": topic.folder for topic in TOPICS}
    return next(file for start, file in (lessons | _FILES).items() if re.match(start, source))


def _in_page(source: str) -> Iterator[Message]:
    top, _slash, rest = source.partition("/")
    return _in_markdown(read_text(kit_folder(top) / rest), source)


def _in_notebook(notebook: Any, source: str) -> Iterator[Message]:
    texts = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
    for text in (notebook["metadata"].get("title", ""), *texts):
        yield from _in_markdown(text, source)


def _in_markdown(text: str, source: str) -> Iterator[Message]:
    return (Message(prose.CONTEXT, (passage,), source) for passage in prose.passages_in(text))


def _in_questions(questions: Iterable[Question], source: str) -> Iterator[Message]:
    return (Message(each.id, (text,), source, note) for each in questions for text, note in messages_of(each))


def _calls(file: Any, keywords: Any, _tags: Any, options: Any) -> Iterator[Any]:
    """Babel's own reader misses a call in an f-string, and takes "k" in `_(a if b == "k" else c)`."""
    calls = (node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in keywords:
            texts = tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args)
            yield call.lineno, call.func.id, texts, []
