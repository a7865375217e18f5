"""The tree of blocks. It grows to the right, or downwards where it is narrow."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from blockplay.base.language import _, ngettext, pgettext
from blockplay.tables.network.pictures.blocks import block_picture, fold_picture, pill, style_of, you
from blockplay.tables.network.pictures.branches import Branches, Look, Spot
from blockplay.tables.network.pictures.flags import flag_of, flag_picture
from blockplay.tables.network.pictures.lanes import Cell, Layout, Step
from blockplay.tables.network.pictures.telling import description
from blockplay.toolkit.lettering import BOLD, width_of
from blockplay.toolkit.markup import Content, Markup, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import NARROW, Area, at_both_widths, picture

_BLOCK_WIDTH, _BLOCK_HEIGHT, _FOLD_WIDTH, _FOLD_HEIGHT, _FLAG_WIDTH = 88, 66, 34, 26, 172
_LEAD, _EDGE = 12, 5
"""Before the first block, and around all the rest."""


def tree_picture(branches: Branches) -> Markup:
    return at_both_widths(lambda width: drawn_tree(branches, width))


def drawn_tree(branches: Branches, width: int) -> Markup:
    return (_Upright if width <= NARROW else _Lying)(branches, width).picture()


class _Lying:
    """Places are reckoned along the chain and across its lanes. `_point` turns them into x and y."""

    _block, _fold, _gap, _forks_gap = _BLOCK_WIDTH, _FOLD_WIDTH, 15, 38

    def __init__(self, branches: Branches, width: int) -> None:
        self._branches, self._width = branches, width
        self._layout = layout = Layout(branches, lambda *plan: self._starts(*plan)[-1] <= self._length)
        self._along = self._starts(layout.steps, layout.fork)
        self._flags = {
            cell: flag_of(branches, layout, end, self._flag_width) for cell, end in layout.ends.items()
        }

    def picture(self) -> Markup:
        layout = self._layout
        return picture(
            Area(0, 0, self._width, self._height),
            description(self._branches),
            (self._link(*cells, spot) for cells, spot in layout.links.items()),
            self._halvings(),
            (self._flag(cell) for cell in self._flags),
            (self._cell(cell, spot) for cell, spot in layout.cells.items()),
        )

    # What differs between the two forms

    @property
    def _length(self) -> float:
        return self._width - _FLAG_WIDTH - _EDGE / 2

    @property
    def _pitch(self) -> float:
        """From lane to lane. Longer words make a flag taller."""
        return max([90, *(flag.height + _EDGE for flag in self._flags.values())])

    @property
    def _flag_width(self) -> float:
        return _FLAG_WIDTH

    @property
    def _height(self) -> float:
        return 16 + self._pitch * len(self._layout.lanes)

    def _point(self, along: float, across: float) -> tuple[float, float]:
        return along, across

    def _across(self, cell: Cell) -> float:
        return 13 + self._pitch * (self._layout.row(cell) + 0.5)

    def _size(self, step: Step) -> tuple[float, float]:
        return (_FOLD_WIDTH, _FOLD_HEIGHT) if step.is_fold else (_BLOCK_WIDTH, _BLOCK_HEIGHT)

    def _flag_area(self, cell: Cell) -> Area:
        height = self._flags[cell].height
        return Area(self._along[-1], self._across(cell) - height / 2, self._flag_width, height)

    def _halving(self, along: float, news: str) -> Content:
        line = _stroke(f"M{along:g} 12V{self._height:g}", "gold", 2, "3 3")
        return line, pill(max(along, width_of(news) * BOLD / 2 + _EDGE), 9, news, "gold")

    # What they share

    def _starts(self, steps: list[Step], fork: Spot | None) -> list[float]:
        """Of each step, and then of the flags."""
        gaps = (self._forks_gap if fork and step.last == fork.depth else self._gap for step in steps)
        lengths = (self._fold if step.is_fold else self._block for step in steps)
        return list(accumulate(map(sum, zip(lengths, gaps, strict=True)), initial=_LEAD))

    def _end(self, step: int) -> float:
        return self._along[step] + (self._fold if self._layout.steps[step].is_fold else self._block)

    def _cell(self, cell: Cell, spot: Spot) -> Content:
        step, middle = self._layout.steps[cell.step], (self._along[cell.step] + self._end(cell.step)) / 2
        (x, y), (width, height) = self._point(middle, self._across(cell)), self._size(step)
        area = Area(x - width / 2, y - height / 2, width, height)
        if step.is_fold:
            return fold_picture(spot, area, step.last - step.first + 1)
        pile = len(self._layout.refused[spot.depth]) if spot.look is Look.REFUSED else 1
        note = self._note(cell, spot)
        below = pill(x, area.y + height + 6, note) if note else None
        return block_picture(self._branches, spot, area, pile), below

    def _note(self, cell: Cell, spot: Spot) -> str:
        if spot is self._layout.fork:
            return pgettext("of a chain", "Fork")
        keys = [] if cell in self._flags else self._branches.believers.get(spot.name, [])
        if keys == [self._branches.me]:
            return you()
        return ngettext("{count:,} node", "{count:,} nodes", len(keys)) if keys else ""

    def _link(self, before: Cell | None, cell: Cell, spot: Spot) -> Markup:
        start, end = self._end(before.step) if before else 0, self._along[cell.step]
        one, other, middle = self._across(before or cell), self._across(cell), (start + end) / 2
        places = (start, one), (middle, one), (middle, other), (end, other)
        curve = "M{} C{} {} {}".format(*("{:g},{:g}".format(*self._point(*place)) for place in places))
        style = style_of(spot)
        return _stroke(curve, style.ink, 4, "4 3" if style.dashes or not before else None)

    def _flag(self, cell: Cell) -> Content:
        flag, across = self._flags[cell], self._across(cell)
        ends = self._point(self._end(cell.step), across), self._point(self._along[-1], across)
        leader = _stroke("M{:g} {:g}L{:g} {:g}".format(*ends[0], *ends[1]), "quiet", 1, "1 3")
        return leader, flag_picture(flag, self._flag_area(cell))

    def _halvings(self) -> Iterator[Content]:
        reward = self._branches.overview.rules.reward
        shown = [(place, step.last) for place, step in enumerate(self._layout.steps) if not step.is_fold]
        pairs = pairwise([(0, max(shown[0][1] - 1, 0)), *shown])
        halved = [
            (place, depth) for (_place, before), (place, depth) in pairs if reward(depth) != reward(before)
        ]
        for place, depth in halved:
            news = (
                _("Reward halves to {reward}", reward=reward(depth))
                if depth == halved[-1][1]
                else _("Halving")
            )
            yield self._halving(self._along[place] - self._gap / 2, news)


class _Upright(_Lying):
    _block, _fold, _gap, _forks_gap = _BLOCK_HEIGHT, _FOLD_HEIGHT, 26, 48

    @property
    def _length(self) -> float:
        return _LEAD + 3 * self._block + 2 * self._fold + 4 * self._gap + self._forks_gap

    @property
    def _pitch(self) -> float:
        return self._width / len(self._layout.lanes)

    @property
    def _flag_width(self) -> float:
        return min(self._pitch - _EDGE, _FLAG_WIDTH)

    @property
    def _height(self) -> float:
        return self._along[-1] + max((flag.height for flag in self._flags.values()), default=0)

    def _point(self, along: float, across: float) -> tuple[float, float]:
        return across, along

    def _across(self, cell: Cell) -> float:
        return self._pitch * (self._layout.row(cell) + 0.5)

    def _size(self, step: Step) -> tuple[float, float]:
        return super()._size(step) if step.is_fold else (min(self._pitch - 2 * _EDGE, 130), _BLOCK_HEIGHT)

    def _flag_area(self, cell: Cell) -> Area:
        left, top = self._across(cell) - self._flag_width / 2, self._along[-1] - _EDGE
        return Area(left, top, self._flag_width, self._flags[cell].height)

    def _halving(self, along: float, news: str) -> Content:
        line = _stroke(f"M0 {along:g}H{self._width}", "gold", 2, "3 3")
        word = _("Halving")
        return line, pill(self._width - width_of(word) * BOLD / 2 - _EDGE, max(along, 9), word, "gold")


def _stroke(path: str, ink: str, width: float, dashes: str | None) -> Markup:
    pen = {"stroke": colour(ink), "stroke_dasharray": dashes}
    return tag("path", d=path, fill="none", stroke_width=width, **pen)
