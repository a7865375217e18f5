"""HTML and SVG built so that a user's text stays text: whatever is not Markup gets escaped."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import zip_longest
from typing import TypeAlias

from blockplay.base.language import PLACE, numeral
from blockplay.base.text import MARKED

MOST_COLUMNS_ON_A_PHONE = 3


class Markup(str):
    """Text that is already HTML or SVG. Joining it with + or an f-string gives plain text again."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"


def join(*contents: Content) -> Markup:
    """Contents side by side. Lists and generators are flattened, and None is left out."""
    return Markup("".join(map(_rendered, contents)))


def _rendered(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str | int):
        return escape(str(content), quote=False)
    return "" if content is None else join(*content)


def tag(name: str, /, *contents: Content, **attributes: str | float | None) -> Markup:
    """An element. `stroke_width=2` gives stroke-width="2", `class_` gives class, and None is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    if name in ("br", "hr", "img", "input", "meta"):
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{join(*contents)}</{name}>")


def _attribute(value: str | float) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))


def filled(message: str, /, **places: "Content | float") -> Markup:
    """A translated sentence whose places hold markup: `filled(_("Pay {name}."), name=tag("b", name))`."""
    pieces: list[Content] = []
    done = 0
    for found in PLACE.finditer(message):
        if found[1] in places:
            value = places[found[1]]
            shown = numeral(value, found[2] or "") if isinstance(value, int | float) else value
            pieces += [message[done : found.start()], shown]
            done = found.end()
    return join(pieces, message[done:])


def paragraph(*contents: Content, kind: str | None = None) -> Markup:
    """`kind` is a style of base.css: "good", "bad", "note", "quiet" or "big"."""
    return tag("p", *contents, class_=f"bp-{kind}" if kind else None)


def figure(name: str, *contents: Content, style: str | None = None) -> Markup:
    """A picture that a sheet lays out, so its text keeps its size. `name` is what a screen reader says."""
    return tag("figure", *contents, role="img", aria_label=name, class_=style)


def prose(text: str) -> Markup:
    """A teacher's text, in which `code`, **bold** and line breaks work, and nothing else does."""
    pieces: list[Content] = []
    done = 0
    for found in MARKED.finditer(text):
        code, bold = found.groups()
        pieces.append(text[done : found.start()])
        if code:
            pieces.append(tag("code", code))
        elif bold:
            pieces.append(tag("strong", bold))
        else:
            pieces.append(tag("br"))
        done = found.end()
    return join(pieces, text[done:])


def verdict(is_good: bool, *contents: Content) -> Markup:
    """Right or wrong, shown by a mark as well as by colour."""
    return paragraph("✓ " if is_good else "✗ ", *contents, kind="good" if is_good else "bad")


def table(headings: Sequence[Content], rows: Iterable[Sequence[Content]]) -> Markup:
    """On a phone, many columns would not fit: each row becomes a card, whose cells name their headings."""
    is_broad = len(headings) > MOST_COLUMNS_ON_A_PHONE
    names = [each if is_broad and type(each) is str else None for each in headings]

    def cells(row: Sequence[Content]) -> Markup:
        return join(tag("td", cell, data_heading=name) for cell, name in zip_longest(row, names))

    return tag(
        "table",
        tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in headings))),
        tag("tbody", (tag("tr", cells(row)) for row in rows)),
        class_="bp-table bp-broad" if is_broad else "bp-table",
    )
