"""Reads back the shapes and words that an SVG shows, whichever painter wrote it."""

import math
import re
from itertools import pairwise
from typing import NamedTuple
from xml.etree import ElementTree

NUMBER = r"-?\d*\.?\d+(?:e-?\d+)?"


class Painted(NamedTuple):
    look: dict
    """Colours, widths and dashes, or the text and how it is set."""
    points: list

    def matches(self, other):
        """matplotlib sets a tick's number by its own font, so text may be a little further off."""
        slack = 1.5 if "text" in self.look else 0.3
        return self.look == other.look and all(
            any(math.dist(point, rival) <= slack for rival in theirs)
            for ours, theirs in [(self.points, other.points), (other.points, self.points)]
            for point in ours
        )


def painted(svg):
    """All that can be seen, from the back to the front."""
    root = ElementTree.fromstring(svg)
    by_id = {f"#{element.get('id')}": element for element in root.iterfind(".//*[@id]")}

    def walk(element, inherited, shift=(0, 0)):
        kind = element.tag.rpartition("}")[2]
        declared = re.findall(r"([\w-]+): *([^;]+)", element.get("style", ""))
        style = inherited | element.attrib | dict(declared)
        place = float(element.get("x", 0)), float(element.get("y", 0))
        assert kind in ("svg", "g", "defs", "use", "path", "text"), f"Teach this reader about <{kind}>."
        assert kind == "text" or "transform" not in style, "Teach this reader about transforms."
        if kind == "use":
            yield from walk(by_id[element.get("href")], style, place)
        elif kind == "path":
            yield from _shapes(style, shift)
        elif kind == "text":
            yield Painted(_lettering(element.text, style), [place])
        elif kind != "defs":
            for child in element:
                yield from walk(child, style)

    return list(walk(root, {}))


def _numbers(text):
    return [float(number) for number in re.findall(NUMBER, text)]


def _lettering(text, style):
    return {
        "text": text,
        "fill": style["fill"],
        "size": _numbers(style.get("font", style.get("font-size")))[0],
        "anchor": style.get("text-anchor", "start"),
        "turn": _numbers(style.get("transform", "0"))[0] % 360,
    }


def _shapes(style, shift):
    for outline in re.findall(r"M[^M]+", style.get("d", "")):
        points = [(x + shift[0], y + shift[1]) for x, y in _corners(outline)]
        look = {}
        if "z" in outline and style.get("fill") != "none":
            look["fill"] = style.get("fill")
        if style.get("stroke", "none") != "none":
            look["stroke"] = style["stroke"]
            for name, usual in [("stroke-width", "1"), ("stroke-dasharray", ""), ("stroke-opacity", "1")]:
                look[name] = [round(number, 2) for number in _numbers(style.get(name, usual))]
        if look and len(points) > 1:
            # With the middle of each stroke, it also counts which points are joined.
            yield Painted(look, points + [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(points)])


def _corners(outline):
    """A circle gives only its left and right ends."""
    points = []
    for command, arguments in re.findall(r"([A-Za-df-z])([^A-Za-df-z]*)", outline):
        numbers = _numbers(arguments)
        if command in "ML":
            points += zip(numbers[::2], numbers[1::2], strict=True)
        elif command == "a":
            points.append((points[-1][0] + numbers[-2], points[-1][1] + numbers[-1]))
        else:
            points.append(points[0] if command == "z" else tuple(numbers[-2:]))
    return [min(points), max(points)] if re.search("[aC]", outline) else points
