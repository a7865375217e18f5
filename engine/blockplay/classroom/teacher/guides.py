"""The guides and the manual, under their paths in the kit so that their links work, and the printed pages."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from functools import cache
from html import unescape
from pathlib import Path
from typing import Any

from mistune import HTMLRenderer, create_markdown

from blockplay.base.language import ENGLISH, _, pgettext
from blockplay.base.places import kit_folder
from blockplay.base.prose import translated
from blockplay.classroom.laptop import Laptop
from blockplay.classroom.teacher.frame import GUIDES, Visit, choice, print_button
from blockplay.dominoes import DOMINOES
from blockplay.paper.pack import INDEX, all_pages
from blockplay.paper.pages import Page
from blockplay.survival import SURVIVAL
from blockplay.toolkit.markup import Content, Markup, join, tag
from blockplay.topics.catalogue import TOPICS

PAPER = f"paper/{INDEX}"
_SHELF = {"lessons": ("README.md", "*/guide.md", "*/solutions.py"), "docs": ("*.md", "images/*.png")}
_FOR_TEACHERS = (
    "teachers",
    "class",
    "report",
    "questions",
    "own-lesson",
    "projects",
    "printing",
    "dominoes",
    "survival",
)


@cache
def shelf() -> dict[str, Path]:
    """A request's path is only ever looked up here."""
    return {
        path.relative_to(kit_folder(folder).parent).as_posix(): path
        for folder, patterns in _SHELF.items()
        for pattern in patterns
        for path in kit_folder(folder).glob(pattern)
    }


async def guide(visit: Visit) -> Content:
    def section(title: str, labels: Mapping[str, Content]) -> Markup:
        links = (
            choice(label, visit.root + path, is_current=path == visit.path) for path, label in labels.items()
        )
        return join(tag("strong", title), links)

    lessons = {f"lessons/{each.folder}/guide.md": each.tab for each in TOPICS}
    manual = [path for name in _FOR_TEACHERS if (path := f"docs/{name}.md") in shelf()]
    contents = tag(
        "nav",
        section(_("On paper"), {PAPER: _("Cards, boards, worksheets")}),
        section(_("Lessons"), {GUIDES: pgettext("lessons", "Plans"), **lessons}),
        section(_("Manual"), {path: _title(path) for path in manual}),
        aria_label=pgettext("teacher's tab", "Guides"),
    )
    if visit.path == PAPER:
        index = (await asyncio.to_thread(printed_pages, visit.laptop))[INDEX]
        text = join(tag("h1", index.title), index.body)
    elif visit.path.endswith(".py"):
        text = join(tag("h1", _("Solutions")), tag("pre", tag("code", _text(visit.path))))
    else:
        text = _rendered(_text(visit.path))
    printing = None if visit.path == PAPER else print_button()
    return tag("div", contents, tag("article", printing, text), class_="guides")


def printed_pages(laptop: Laptop) -> dict[str, Page]:
    board, deck = SURVIVAL.equipment.of_class(laptop.workspace), DOMINOES.equipment.of_class(laptop.workspace)
    return {page.file_name: page for page in all_pages(board, deck, laptop.edition.questions)}


def _text(path: str) -> str:
    return shelf()[path].read_text(encoding="utf-8")


def _title(path: str) -> Content:
    """Most of the manual is only in English, and its title shows that."""
    english = _text(path).partition("\n")[0].lstrip("# ")
    title = translated(english)
    return tag("span", title, lang=ENGLISH.code, translate="no") if title == english else title


def _rendered(markdown: str) -> Markup:
    """A link names a heading by its English, so a translated one keeps that anchor."""
    english = _Renderer()
    html = create_markdown(renderer=english, plugins=["table"])(markdown)
    if (words := translated(markdown)) == markdown:
        return tag("div", Markup(html), lang=ENGLISH.code)
    return Markup(create_markdown(renderer=_Renderer(english.anchors), plugins=["table"])(words))


class _Renderer(HTMLRenderer):
    """Each method is given its element's contents, which are HTML already."""

    def __init__(self, anchors: Sequence[str] = ()) -> None:
        super().__init__()
        self._given, self.anchors = iter(anchors), list[str]()

    def heading(self, text: str, level: int, **_more: Any) -> str:
        """With the anchor that GitHub gives it."""
        words = re.sub(r"[^\w -]", "", unescape(re.sub("<.*?>", "", text)))
        self.anchors.append(next(self._given, words.lower().replace(" ", "-")))
        return tag(f"h{level}", Markup(text), id=self.anchors[-1])

    def link(self, text: str, url: str, title: str | None = None) -> str:
        """Notebooks are on the pupils' page, and not here."""
        return text if url.endswith(".ipynb") else super().link(text, url, title)

    def table_cell(self, text: str, align: str | None = None, head: bool = False) -> str:
        """An empty corner heads nothing."""
        return tag("th", Markup(text), scope="col") if head and text else tag("td", Markup(text))
