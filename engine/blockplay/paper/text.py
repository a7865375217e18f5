"""Markdown as paper shows it."""

from blockplay.toolkit.markdown import SafeRenderer, kind_of
from blockplay.toolkit.markup import Markup, tag


def printed(markdown: str) -> Markup:
    return _Renderer().html_of(markdown)


class _Renderer(SafeRenderer):
    def paragraph(self, text: str) -> str:
        return "" if kind_of(text) == "try" else tag("p", Markup(text))

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return text
