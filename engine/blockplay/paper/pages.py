"""One self-contained HTML file."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from blockplay.base.language import _, spoken
from blockplay.toolkit.markup import Content, Markup, join, paragraph, tag

SIGNATURE = tag("meta", name="generator", content="blockplay print")  # Not translated.
"""Tells a page of ours, which may be replaced, from a file of the teacher's."""


class Page(NamedTuple):
    file_name: str
    title: str
    body: Markup
    subtitle: str = ""


def document(page: Page) -> str:
    head = [
        tag("meta", charset="utf-8"),
        SIGNATURE,
        tag("title", page.title),
        tag("style", _stylesheet(), _footer(page.title)),
    ]
    header = tag("header", tag("h1", page.title), paragraph(page.subtitle) if page.subtitle else None)
    whole = tag("html", tag("head", head), tag("body", header, page.body), lang=spoken().code)
    return f"<!DOCTYPE html>\n{whole}\n"


def block(style: str, *contents: Content) -> Markup:
    """Contents under one class of paper.css."""
    return tag("div", join(*contents), class_=style)


def _footer(title: str) -> Markup:
    """So that a sheet which has left its pile can find it again."""
    # Text and the names of counters come in turn.
    pieces = re.split(r"\{(pages?)\}", _("page {page} of {pages}"))
    number = " ".join(f"counter({each})" if at % 2 else _in_css(each) for at, each in enumerate(pieces))
    corners = f"@bottom-left {{ content: {_in_css(title)}; }} @bottom-right {{ content: {number}; }}"
    return Markup(f"@page {{ {corners} }}")


def _in_css(text: str) -> str:
    escaped = "".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text)
    return f'"{escaped}"'


@cache
def _stylesheet() -> Markup:
    return Markup((files("blockplay.paper") / "paper.css").read_text(encoding="utf-8"))
