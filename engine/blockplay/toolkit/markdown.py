"""Markdown that a teacher may have written, for the page and for paper. JupyterLab brings mistune along."""

import re
from html import escape, unescape

from mistune import HTMLRenderer, create_markdown

from blockplay.base.prose import call_of
from blockplay.toolkit.markup import Markup, tag

_HARMLESS_TAG = re.compile(r"</?(?:b|i|u|em|strong|code|kbd|sub|sup|br) ?/?>", re.IGNORECASE)
_HELD_PICTURE = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,")


def kind_of(paragraph: str) -> str | None:
    """By the bold words with which its HTML starts."""
    return call_of(paragraph.removeprefix("<strong>").partition("</strong>")[0])


class SafeRenderer(HTMLRenderer):
    """Raw HTML stays text, but for a few plain tags. Each method is given contents that are HTML already."""

    def __init__(self) -> None:
        super().__init__(escape=False)  # Its methods do that.

    def html_of(self, markdown: str) -> Markup:
        return Markup(create_markdown(renderer=self, plugins=["table"])(markdown))

    def inline_html(self, html: str) -> str:
        return html if _HARMLESS_TAG.fullmatch(html) else escape(html)

    def block_html(self, html: str) -> str:
        return self.inline_html(html.strip()) if _HARMLESS_TAG.fullmatch(html.strip()) else tag("p", html)

    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Nothing is fetched from elsewhere, so a picture on the web is a link."""
        if _HELD_PICTURE.match(url):
            return tag("img", src=url, alt=unescape(re.sub("<.*?>", "", text)))
        return self.link(text or "A picture", url)
