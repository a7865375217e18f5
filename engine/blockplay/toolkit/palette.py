"""The kit's colours. Each follows JupyterLab's theme on screen, and is its light self on paper."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zlib import crc32

from blockplay.base.places import IS_THE_PAGE
from blockplay.toolkit.markup import Markup, join, tag


class Shades(NamedTuple):
    light: str
    dark: str


SHADES = {
    # Grounds.
    "paper": Shades(light="#fffdf8", dark="#1d2026"),
    "panel": Shades(light="#f4efe3", dark="#2a2e37"),
    "good-wash": Shades(light="#e0f3e3", dark="#1b3624"),
    "bad-wash": Shades(light="#fde7e4", dark="#44221f"),
    "note-wash": Shades(light="#fff0c7", dark="#3d3316"),
    "accent-wash": Shades(light="#e1ecfb", dark="#1f3047"),
    # Inks: each has a contrast of 4.5:1 on every ground.
    "ink": Shades(light="#1f2430", dark="#f1f2f5"),
    "quiet": Shades(light="#555c6b", dark="#b6bcc9"),
    "accent": Shades(light="#1a56b0", dark="#8fbcff"),
    "good": Shades(light="#176b33", dark="#7fdc9a"),
    "bad": Shades(light="#b3261e", dark="#ffa49b"),
    "gold": Shades(light="#855500", dark="#ffcb5c"),
    "purple": Shades(light="#7340a8", dark="#d0aefc"),
    "teal": Shades(light="#086873", dark="#6fd8e2"),
    # For borders and grids, never for text.
    "line": Shades(light="#cfc8b8", dark="#4b5261"),
}
GROUNDS = ("paper", "panel", "good-wash", "bad-wash", "note-wash", "accent-wash")
SERIES = ("accent", "gold", "purple", "teal", "bad", "good")
"""One ink for each seat, or each line of a plot."""


def colour(name: str) -> str:
    """A colour for SVG or CSS."""
    return f"var(--bp-{name}, {SHADES[name].light})"


def stylesheet(*sheets: str) -> Markup:
    """Both themes' colours, and then some sheets, which are given by their paths in the package."""
    return tag("style", Markup(f"{light_theme_css()}{dark_theme_css()}{_rules(sheets)}"))


def scope(*sheets: str) -> str:
    """The class that an element needs for `widget_stylesheet(*sheets)` to reach it."""
    return f"bp-{crc32(' '.join(sheets).encode()):08x}"


@cache
def widget_stylesheet(*sheets: str) -> Markup:
    """Styles in a widget reach the whole window, so each `.bp` in these sheets becomes their `scope`."""
    # No element has this id. It makes a rule outweigh base.css, whichever panel brought that last.
    scoped = re.sub(r"\.bp(?![\w-])", f":is(.{scope(*sheets)},#bp)", _rules(sheets))
    # The page has the colours and base.css already, and a copy in each panel would cost it memory.
    shared = None if IS_THE_PAGE else stylesheet("toolkit/base.css")
    return join(shared, tag("style", Markup(scoped)) if sheets else None)


def _rules(sheets: Iterable[str]) -> str:
    return "".join((files("blockplay") / sheet).read_text(encoding="utf-8") for sheet in sheets)


def dark_theme_css() -> str:
    variables = "".join(f"--bp-{name}:{shades.dark};" for name, shades in SHADES.items())
    return f'body[data-jp-theme-light="false"] .bp{{{variables}}}'


def light_theme_css() -> str:
    return f".bp{{{''.join(f'--bp-{name}:{shades.light};' for name, shades in SHADES.items())}}}"
