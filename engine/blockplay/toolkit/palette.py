"""The kit's colours. Each follows JupyterLab's theme on screen, and is its light self on paper."""

from typing import NamedTuple


class Shades(NamedTuple):
    light: str
    dark: str


SHADES = {
    # Grounds.
    "paper": Shades("#fffdf8", "#1d2026"),
    "panel": Shades("#f4efe3", "#2a2e37"),
    "good-wash": Shades("#e0f3e3", "#1b3624"),
    "bad-wash": Shades("#fde7e4", "#44221f"),
    "note-wash": Shades("#fff0c7", "#3d3316"),
    "accent-wash": Shades("#e1ecfb", "#1f3047"),
    # Inks: each has a contrast of 4.5:1 on every ground.
    "ink": Shades("#1f2430", "#f1f2f5"),
    "quiet": Shades("#555c6b", "#b6bcc9"),
    "accent": Shades("#1a56b0", "#8fbcff"),
    "good": Shades("#176b33", "#7fdc9a"),
    "bad": Shades("#b3261e", "#ffa49b"),
    "gold": Shades("#855500", "#ffcb5c"),
    "purple": Shades("#7340a8", "#d0aefc"),
    "teal": Shades("#086873", "#6fd8e2"),
    # For borders and grids, never for text.
    "line": Shades("#cfc8b8", "#4b5261"),
}
GROUNDS = ("paper", "panel", "good-wash", "bad-wash", "note-wash", "accent-wash")
SERIES = ("accent", "gold", "purple", "teal", "bad", "good")
"""One ink for each seat, or each line of a plot."""


def colour(name: str) -> str:
    """A colour for SVG or CSS."""
    return f"var(--bp-{name}, {SHADES[name].light})"


def dark_theme_css() -> str:
    variables = "".join(f"--bp-{name}:{shades.dark};" for name, shades in SHADES.items())
    return f'body[data-jp-theme-light="false"] .bp{{{variables}}}'


def light_theme_css() -> str:
    return f".bp{{{''.join(f'--bp-{name}:{shades.light};' for name, shades in SHADES.items())}}}"
