"""The pen and paints of cards and covers. These are things on a table, so they ignore the theme."""

from blockplay.toolkit.markup import Content, Markup, tag

INK = "#23263a"
WHITE = "#ffffff"
CREAM = "#fff8e7"
GOLD = "#ffc933"
ORANGE = "#f7931a"
RED = "#d92f3a"
BLUE = "#2569d8"
GREEN = "#14843f"
PINK = "#ff9ec1"
SKY = "#a9dcff"
BROWN = "#a9692f"
GREY = "#aab2c5"
SLATE = "#4a5170"
PURPLE = "#6d3fb5"
MAGENTA = "#e600c8"
SKIN = "#f3bd8e"


def drawing(*shapes: Content) -> Markup:
    """Outlined shapes, in a square from (-50, -50) to (50, 50)."""
    return tag("g", *shapes, stroke=INK, stroke_width=3, stroke_linejoin="round", stroke_linecap="round")


def shape(outline: str, fill: str, **attributes: str | float) -> Markup:
    return tag("path", d=outline, fill=fill, **attributes)


def line(outline: str, paint: str = INK, width: float = 3) -> Markup:
    return shape(outline, "none", stroke=paint, stroke_width=width)


def disc(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def dot(x: float, y: float, radius: float, fill: str = INK) -> Markup:
    return disc(x, y, radius, fill, stroke="none")


def moved(x: float, y: float, *contents: Content, scale: float = 1, turn: float = 0) -> Markup:
    """Contents drawn around the origin, put at a point. `turn` is in degrees, clockwise."""
    steps = [f"translate({x:g} {y:g})"]
    if turn:
        steps.append(f"rotate({turn:g})")
    if scale != 1:
        steps.append(f"scale({scale:g})")
    return tag("g", *contents, transform=" ".join(steps))


def coin(x: float, y: float, radius: float) -> Markup:
    """A bitcoin. Its sign is drawn, because few fonts have it."""
    sign = "M-7-11H2C10-11 10-1 2-1H-4M2-1C12-1 12 11 2 11H-7M-4-11V11M-2-15V-11M3-15V-11M-2 11V15M3 11V15"
    return moved(x, y, disc(0, 0, 22, ORANGE), line(sign, WHITE, 3.4), scale=radius / 22)


def sparkle(x: float, y: float, radius: float, fill: str = GOLD) -> Markup:
    star = shape("M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z", fill, stroke="none")
    return moved(x, y, star, scale=radius / 10)
