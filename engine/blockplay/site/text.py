"""The notebooks' Markdown, as the page shows it."""

import re

from blockplay.base.language import _, pgettext
from blockplay.base.places import START_NOTEBOOK, kit_folder
from blockplay.course.glossary import meaning_of
from blockplay.course.parts import Notebook, Text, address_of, read_notebook
from blockplay.toolkit.markdown import SafeRenderer, kind_of
from blockplay.toolkit.markup import Markup, tag

# A line may break after a button, and would then begin with a comma.
_WORD_AND_MARK = re.compile(r"<button [^>]*>[^<]*</button>[.,:;?!]")
_ON_THE_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)


def html_of(text: Text, notebook: Notebook) -> Markup:
    html = _Renderer(notebook).html_of(text.markdown)
    return Markup(_WORD_AND_MARK.sub(r'<span class="unbroken">\g<0></span>', html))


def about() -> Markup:
    """The start notebook's small print, for the foot of the home screen."""
    start = read_notebook(kit_folder("notebooks") / START_NOTEBOOK)
    sections = (
        tag(
            "section",
            tag("h2", part.title),
            (html_of(block, start) for block in part.blocks if isinstance(block, Text)),
        )
        for part in start.parts
    )
    return tag("div", sections, class_="about")


class _Renderer(SafeRenderer):
    def __init__(self, notebook: Notebook) -> None:
        super().__init__()
        self._name = notebook.name

    def paragraph(self, text: str) -> str:
        return tag("p", Markup(text), class_=kind_of(text))

    def strong(self, text: str) -> str:
        if meaning := meaning_of(text):
            return tag("button", Markup(text), type="button", class_="word", data_meaning=meaning)
        return super().strong(text)

    def link(self, text: str, url: str, title: str | None = None) -> str:
        if _ON_THE_WEB.match(url):
            return super().link(text, url, title)
        if url == START_NOTEBOOK:
            url = "#"
        elif url.startswith("#"):
            url = f"#{address_of(self._name, url)}"
        elif url.endswith(".ipynb"):
            url = f"#{url.removesuffix('.ipynb')}"
        else:
            return text
        return super().link(text, url, title)

    def block_code(self, code: str, info: str | None = None) -> str:
        return _scrolling(_("Text to copy"), tag("pre", tag("code", code)))

    def table(self, text: str) -> str:
        return _scrolling(pgettext("of rows and columns", "Table"), tag("table", Markup(text)))

    def table_cell(self, text: str, align: str | None = None, head: bool = False) -> str:
        """An empty corner heads nothing."""
        return tag("th", Markup(text), scope="col") if head and text else tag("td", Markup(text))


def _scrolling(name: str, wide: Markup) -> Markup:
    """On a phone it scrolls sideways, so a keyboard must be able to reach it."""
    return tag("div", wide, class_="scrolls", role="group", aria_label=name, tabindex=0)
