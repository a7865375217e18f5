"""The notebooks, cut into parts: the page shows one at a time, and a worksheet prints them."""

import re
from collections.abc import Iterator
from itertools import count, takewhile
from pathlib import Path
from typing import Any, Literal, NamedTuple

from blockplay.base.class_names import OPENING_CODE
from blockplay.base.language import _, cache_by_language, pgettext
from blockplay.base.locks import OWN_PART, lock
from blockplay.base.places import game_notebooks, reading_notebooks
from blockplay.base.prose import CONTEXT, translated
from blockplay.base.reading import read_json
from blockplay.base.text import FENCE
from blockplay.course.questions.outline import Outline, lesson_calls
from blockplay.course.questions.question import Question
from blockplay.course.topic import Topic

_FOR_JUPYTER_ALONE = re.compile(r' ?<span class="jupyter">.*?</span>', re.DOTALL)
_HEADING = re.compile(rf"{FENCE}|^##? +(\S.*)$", re.MULTILINE)
_SHOWS = re.compile(r"\blesson\.(?:lab|ask|exit_ticket)\(")

Kind = Literal["main", "extra", "code"]


class Text(NamedTuple):
    markdown: str


class Cell(NamedTuple):
    source: str
    is_editable: bool


_Blocks = list[Text | Cell]


class Part(NamedTuple):
    address: str
    title: str
    kind: Kind
    blocks: tuple[Text | Cell, ...]


class Notebook(NamedTuple):
    name: str
    title: str
    opening: tuple[Text | Cell, ...]
    """What stands between the title and the first part."""
    parts: tuple[Part, ...]


@cache_by_language(100)
def notebook_of(topic: Topic) -> Notebook:
    (title, opening), *sections = _sections(topic.notebook_data())
    if topic.own:
        # Any part may be opened first, and a teacher may put a lab, or even `Lesson`, under no heading.
        unseen = list(
            takewhile(lambda each: isinstance(each, Text) or not _SHOWS.search(each.source), opening)
        )
        if first := opening[len(unseen) :]:
            sections.insert(0, (_("To begin"), first))
        is_opened = any("Lesson(" in each.source for each in unseen if isinstance(each, Cell))
        opening = (
            unseen if is_opened else [Cell(OPENING_CODE.format(key=topic.folder), is_editable=False), *unseen]
        )
    return _notebook(topic.folder, title, opening, sections)


def read_notebook(path: Path) -> Notebook:
    """One with a title in its metadata, such as a game, is a single part."""
    (title, opening), *sections = _sections(read_json(path))
    return _notebook(path.stem, title, opening, sections)


@cache_by_language(10)
def other_notebooks() -> tuple[Notebook, ...]:
    """The games, and what is only to read."""
    return tuple(map(read_notebook, [*game_notebooks().values(), *reading_notebooks()]))


def asked_in(part: Part, plan: Outline) -> list[Question]:
    cells = [each.source for each in part.blocks if isinstance(each, Cell)]
    asked = plan.at_the_end() if any("lesson.exit_ticket(" in cell for cell in cells) else []
    for method, name in (call for cell in cells for call in lesson_calls(cell)):
        asked += plan.asked(name) if method == "ask" else plan.before_lab(name) + plan.after_lab(name)
    return asked


def _notebook(name: str, title: str, opening: _Blocks, sections: list[tuple[str, _Blocks]]) -> Notebook:
    """Addresses and kinds follow the English headings, so a link leads to one part in every language."""
    title = pgettext(CONTEXT, title)
    if not sections:
        return Notebook(name, title, (), (Part(name, title, "main", tuple(opening)),))
    parts: dict[str, Part] = {}
    for heading, blocks in sections:
        addresses = (address_of(name, f"{heading} {n}" if n > 1 else heading) for n in count(1))
        address = next(each for each in addresses if each not in parts)
        parts[address] = Part(address, pgettext(CONTEXT, heading), _kind(heading), tuple(blocks))
    return Notebook(name, title, tuple(opening), tuple(parts.values()))


def address_of(notebook: str, heading: str) -> str:
    """In plain letters, which a browser's address bar leaves as they are."""
    words = re.findall(r"\w+", re.sub("['’]", "", heading.casefold()), re.ASCII) or ["part"]
    return f"{notebook}/{'-'.join(words)}"


def _kind(heading: str) -> Kind:
    if re.fullmatch(OWN_PART, heading):
        return "code"
    return "extra" if re.match(r"Extra\b", heading) else "main"


def _sections(notebook: Any) -> Iterator[tuple[str, _Blocks]]:
    """Each heading, with what stands under it."""
    heading: str = notebook["metadata"].get("title", "")
    is_one_part = bool(heading)
    blocks: _Blocks = []
    lock(notebook["cells"])
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            # The journey is drawn with the text, so that it does not wait for Python.
            source = source.removesuffix("\nlesson.journey()")
            blocks.append(Cell(source, cell["metadata"].get("editable", True)))
            continue
        done = 0
        for found in _HEADING.finditer(source):
            if found[1] and not is_one_part:
                if heading:
                    yield heading, blocks + _texts(source[done : found.start()])
                heading, blocks, done = found[1].strip(), [], found.end()
        blocks += _texts(source[done:])
    yield heading, blocks


def _texts(markdown: str) -> _Blocks:
    text = _FOR_JUPYTER_ALONE.sub("", translated(markdown)).strip()
    return [Text(text)] if text else []
