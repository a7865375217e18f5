"""The pages that are only read: the plans, the guides and the glossary."""

from pathlib import Path

from blockplay.base.places import GLOSSARY, kit_folder
from blockplay.base.prose import translated
from blockplay.base.reading import read_text
from blockplay.course.parts import Text, read_notebook
from blockplay.course.topic import Topic
from blockplay.paper.pages import Page, block
from blockplay.paper.text import printed


def plans_page() -> Page:
    return _page("plans.html", translated(read_text(kit_folder("lessons") / "README.md")))


def guide_page(topic: Topic) -> Page | None:
    """A teacher's own lesson has none."""
    path: Path = kit_folder("lessons") / topic.folder / "guide.md"
    return _page(f"{topic.folder}-guide.html", translated(read_text(path))) if path.is_file() else None


def glossary_page() -> Page:
    [part] = read_notebook(kit_folder("notebooks") / f"{GLOSSARY}.ipynb").parts
    return _page(
        "glossary.html", "\n\n".join(each.markdown for each in part.blocks if isinstance(each, Text))
    )


def _page(file_name: str, markdown: str) -> Page:
    title, _end, rest = markdown.partition("\n")
    return Page(file_name, title.removeprefix("# "), block("reading", printed(rest)))
