"""Which blocks are drawn, and where: each has a lane, and long runs of them are folded."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from blockplay.tables.network.pictures.branches import Branches, Look, Spot

MOST_LANES, MOST_VALID_LANES = 4, 3
_SECRET_LANE, _REFUSED_LANE = MOST_VALID_LANES, MOST_VALID_LANES + 1
_REFUSED_FOR = 3
"""In blocks."""


class Step(NamedTuple):
    """A place along the chain, for the blocks of one depth, or for a fold."""

    first: int
    last: int
    is_fold: bool


class Cell(NamedTuple):
    step: int
    lane: int


Fits: TypeAlias = Callable[[list[Step], Spot | None], bool]


class Layout:
    """`fits` says whether the picture has room for some steps, given the fork."""

    def __init__(self, branches: Branches, fits: Fits) -> None:
        self._branches, ends = branches, branches.ends()
        self.fork = branches.fork(ends) if len(ends) > 1 else None
        self.refused = _latest_refused(branches)
        """Those of one depth lie in one pile."""
        secret = [spot for end in ends for spot in branches.chain(end) if spot.look is Look.SECRET]
        count = min(MOST_VALID_LANES, MOST_LANES - bool(secret) - bool(self.refused))
        lanes = _valid_lanes(branches, count)
        piles = [self.refused[depth][-1] for depth in sorted(self.refused)]
        for spot in [*secret, *piles]:
            if spot.parent in lanes:
                lanes[spot.name] = _SECRET_LANE if spot.look is Look.SECRET else _REFUSED_LANE
        placed = sorted((branches.spots[name] for name in lanes), key=lambda spot: spot.depth)
        last_of = {lanes[spot.name]: spot for spot in placed}
        ends = [end for end in [*ends, *piles[-1:]] if end in last_of.values()]
        self.steps = _steps_in_sight([branches.best, *ends], self.fork, fits)
        self.cells: dict[Cell, Spot] = {}
        """A fold's has its last block."""
        self.links: dict[tuple[Cell | None, Cell], Spot] = {}
        """From None, it comes from before the picture."""
        self._fill(placed, lanes)
        self.ends = {cell: spot for cell, spot in self.cells.items() if spot in ends}
        self.lanes = sorted({cell.lane for cell in self.cells})
        self._trunk, self._middle = self._centred_trunk()

    def row(self, cell: Cell) -> float:
        """Lanes that are not in use take no room."""
        return self._middle if cell in self._trunk else self.lanes.index(cell.lane)

    def _centred_trunk(self) -> tuple[list[Cell], float]:
        """Where nothing is in its way, it lies between the branches, so that a fork looks like one."""
        for fork in (cell for cell, spot in self.cells.items() if spot is self.fork):
            trunk = [cell for cell in self.cells if cell.step <= fork.step]
            lanes = [
                cell.lane for before, cell in self.links if before == fork and cell.lane != _REFUSED_LANE
            ]
            if len(trunk) == fork.step + 1 and len(lanes) > 1:
                return trunk, (self.lanes.index(min(lanes)) + self.lanes.index(max(lanes))) / 2
        return [], 0

    def _fill(self, placed: Iterable[Spot], lanes: dict[str, int]) -> None:
        step_of = {step.last: place for place, step in enumerate(self.steps)}
        drawn = [spot for spot in placed if spot.depth in step_of]
        waiting = [spot for spot in drawn if not self.steps[step_of[spot.depth]].is_fold]
        for spot in waiting:
            cell = Cell(step_of[spot.depth], lanes[spot.name])
            self.cells[cell] = spot
            if cell.step:
                before = self._branches.spots[spot.parent]
                while before.depth not in step_of:
                    before = self._branches.spots[before.parent]
                self.links[Cell(cell.step - 1, lanes[before.name]), cell] = spot
                if self.steps[cell.step - 1].is_fold:
                    waiting.append(before)
            elif spot.depth:
                self.links[None, cell] = spot


def _latest_refused(branches: Branches) -> dict[int, list[Spot]]:
    piles = defaultdict(list)
    for spot in branches.looking(Look.REFUSED):
        if branches.spots[spot.parent].look is not Look.REFUSED:
            piles[spot.depth].append(spot)
    return {depth: pile for depth, pile in piles.items() if depth > branches.best.depth - _REFUSED_FOR}


def _valid_lanes(branches: Branches, count: int) -> dict[str, int]:
    """A block's lane depends only on those heard before it, so it stays put, whoever wins."""
    spots = branches.looking(Look.VALID, Look.LOST, Look.AWAITED, Look.UNHEARD)
    drawn, homes = _most_wanted(branches, spots, count), (0, count - 1)
    lanes: dict[str, int] = {}
    taken: set[tuple[int, int]] = set()
    for spot in (spot for spot in spots if spot.name in drawn):
        wish = lanes.get(spot.parent, 0) if spot.side is None else homes[spot.side]
        others_home = None if spot.side is None else homes[1 - spot.side]
        if spot.parent and branches.spots[spot.parent].side == spot.side:
            wish = lanes[spot.parent]
        *_, lane = min(
            (lane != wish, lane == others_home, (spot.depth - 1, lane) in taken, abs(lane - wish), lane)
            for lane in range(count)
            if (spot.depth, lane) not in taken
        )
        lanes[spot.name] = lane
        taken.add((spot.depth, lane))
    return lanes


def _most_wanted(branches: Branches, spots: list[Spot], count: int) -> set[str]:
    """Whole branches, while there are lanes for them: the best, the viewer's, the living, the lost."""
    own = branches.spots.get(branches.overview.tips.get(branches.me or "", ""), branches.best)
    wanted: set[str] = set()
    crowd: defaultdict[int, int] = defaultdict(int)
    for end in [branches.best, own, *branches.ends(), *spots]:
        run, spot = [], branches.spots.get(end.name)
        while spot and spot.name not in wanted:
            run += [] if spot.look is Look.SECRET else [spot]
            spot = branches.spots.get(spot.parent)
        if all(crowd[each.depth] < count for each in run):
            for each in run:
                wanted.add(each.name)
                crowd[each.depth] += 1
    return wanted


def _steps_in_sight(ends: list[Spot], fork: Spot | None, fits: Fits) -> list[Step]:
    """The ends and the fork come first, and then whatever is nearest behind an end."""
    tops, parting = [end.depth for end in ends], fork.depth if fork else 0

    def distance(depth: int) -> tuple[bool, int, int]:
        return depth < parting, min(top - depth for top in tops if top >= depth), -depth

    depths = {tops[0], *([parting] if fork else [])}
    for depth in [*tops, *sorted(range(max(tops)), key=distance)]:
        is_beside = depth in tops or depth + 1 in depths
        if is_beside and fits(_steps(depths | {depth}), fork):
            depths.add(depth)
    return _steps(depths)


def _steps(depths: set[int]) -> list[Step]:
    folds = [Step(one + 1, other - 1, True) for one, other in pairwise(sorted(depths)) if other > one + 1]
    return sorted([*folds, *(Step(depth, depth, False) for depth in depths)])
