"""The tree of blocks and the room, as a node and as the projector see them."""

from itertools import combinations
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from blockplay.network.rules import Fault
from blockplay.tables.network.pictures.branches import Branches
from blockplay.tables.network.pictures.lanes import Layout
from blockplay.tables.network.pictures.room import room_picture, situation
from blockplay.tables.network.pictures.tree import drawn_tree, tree_picture
from blockplay.toolkit.svg import NARROW, WIDE, Area
from support.network_scenes import CAST, MOON, SUN, Scene

BOTH_FORMS = pytest.mark.parametrize("width", [WIDE, NARROW])
ODD_NAMES = ("<script>alert(1)</script>", "محمد عبد الرحمن الهاشمي", "王小明" * 13, "W" * 40)


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def area_of(element):
    return Area(*(float(element.find("{*}rect").get(name)) for name in Area._fields))


class Tree:
    def __init__(self, overview, me=None, width=WIDE):
        self.svg = fromstring(drawn_tree(Branches(overview, me), width))
        self.blocks, self.flags, self.folds = (
            self.svg.findall(f".//*[@data-{kind}]") for kind in ("block", "flag", "fold")
        )
        self.said = sorted(map(words, self.flags))

    def looking(self, look):
        return [words(block) for block in self.blocks if block.get("data-look") == look]


def split_after_block_1(suns=2, moons=1, moons_work=100):
    """Ada and Cleo are the Sun side."""
    scene = Scene()
    fork, scene.is_split = scene.mine(scene.first, "Cleo"), True
    moon = scene.mine(fork, "Ben", moons, side=MOON, work=moons_work, payments=2)
    return scene.believe(scene.mine(fork, "Ada", suns, side=SUN), moon)


def joined(scene, winner):
    scene.is_split = False
    return scene.believe(scene.tips[winner])


def storm(seed, count):
    """Each block builds on one of the last few, as under a long delay. Yields after each."""
    chance, scene = Random(seed), Scene((*ODD_NAMES, *(f"Ada {number}" for number in range(36))))
    valid = [scene.first]
    for _ in range(count):
        parent, miner = chance.choice(valid[-4:]), chance.choice(scene.names)
        if (luck := chance.random()) < 0.15:
            scene.mine(parent, miner, fault=chance.choice(list(Fault)))
        elif luck < 0.2:
            scene.mine(parent, miner, 3, is_secret=True)
        else:
            valid.append(scene.mine(parent, miner, work=chance.randint(900, 1100), payments=10))
        yield scene.believe(*valid[-3:])


def test_a_block_shows_its_number_its_miner_and_its_payments():
    scene = Scene()
    scene.believe(scene.mine(scene.mine(scene.first, "Ada", payments=1), "Ben", payments=3))
    tree = Tree(scene.seen_by("Ada"), "Ada")
    assert tree.looking("valid") == ["Block 0 The start", "Block 1 ★ You 1 payment", "Block 2 Ben 3 payments"]
    assert tree.said == ["Newest block You believe this."]
    assert situation(Branches(scene.overview())) == "All 4 nodes agree on one chain, which ends with block 2."


def test_work_decides_and_not_length_or_believers():
    scene = split_after_block_1(suns=3, moons=1, moons_work=400)
    scene.tips["Dev"] = scene.tips["Ada"]
    assert Tree(scene.overview()).said == [
        "☀\ufe0e Sun: behind Work since fork: 300 Ada, Cleo and Dev believe this.",
        "☾ Moon: ahead Work since fork: 400 Ben believes this.",
    ]
    assert situation(Branches(scene.overview())).endswith(
        "block 1. Moon has more work since then: 400 against 300."
    )


def test_a_node_sees_its_own_side_and_a_question_mark():
    overview = split_after_block_1().seen_by("Ben")
    tree = Tree(overview, "Ben")
    assert "?" in words(tree.svg)
    assert [each.split(":")[1].split()[0] for each in tree.said] == ["cut", "your"]
    assert "you are on the Moon side" in tree.svg.get("aria-label")


@pytest.mark.parametrize(
    ("suns", "moons", "news"),
    [(0, 0, "Neither side has found"), (0, 1, "Sun has not heard of Moon's"), (1, 1, "the same work")],
)
def test_a_young_split_says_how_far_it_has_come(suns, moons, news):
    overview = split_after_block_1(suns, moons).overview()
    assert news in situation(Branches(overview))
    assert words(Tree(overview).svg).count("No block yet") == 2 - suns - moons


@BOTH_FORMS
def test_the_sides_keep_their_lanes_on_every_screen_and_after_they_meet(width):
    def suns_lane_is_first(tree):
        sun, moon = (next(each for each in tree.flags if side in words(each)) for side in ("Sun", "Moon"))
        return area_of(sun).centre < area_of(moon).centre

    scene = split_after_block_1(suns=1, moons=2)
    trees = [Tree(scene.overview(), None, width), *(Tree(scene.seen_by(name), name, width) for name in CAST)]
    trees.append(Tree(joined(scene, "Ben").overview(), None, width))
    assert all(map(suns_lane_is_first, trees))


def test_after_a_reunion_it_says_who_won_and_what_was_lost():
    scene = joined(split_after_block_1(), "Ada")
    assert situation(Branches(scene.seen_by("Ben"), "Ben")) == (
        "Sun's branch won, because it has more work: 200 against 100. "
        "Moon lost 1 block, and the 50 coins that its miners had earned. "
        "You lost 50 coins. 2 payments are no longer in a block."
    )
    assert Tree(scene.overview()).looking("lost") == ["2 ☾ lost Ben 2 payments"]
    scene.believe(scene.mine(scene.tips["Ada"], "Dev", 9))
    assert Tree(scene.overview()).looking("lost")
    scene.believe(scene.mine(scene.tips["Ada"], "Dev"))
    assert "agree on one chain" in situation(Branches(scene.overview()))


def test_a_reunion_may_be_a_tie_or_cost_nothing_or_be_slow():
    tie = split_after_block_1(suns=1)
    tie.is_split = False
    assert "the next block will decide" in situation(Branches(tie.overview()))
    assert not Tree(tie.seen_by("Ada"), "Ada").looking("lost")
    assert "nothing was lost" in situation(Branches(joined(split_after_block_1(moons=0), "Ada").overview()))
    unheard = (
        split_after_block_1()
        .seen_by("Ben")
        ._replace(census=joined(split_after_block_1(), "Ada").overview().census)
    )
    assert "on their way" in situation(Branches(unheard, "Ben"))


def test_a_side_whose_nodes_have_all_reloaded_has_not_lost():
    scene = split_after_block_1()
    assert not Tree(scene.believe(scene.tips["Ada"], scene.first).overview()).looking("lost")


@BOTH_FORMS
def test_a_long_split_is_folded_and_keeps_its_fork_and_both_ends_in_sight(width):
    tree = Tree(split_after_block_1(suns=90, moons=60).overview(), None, width)
    assert {"1", "61", "91"} <= {block.get("data-block") for block in tree.blocks}
    assert "Fork" in words(tree.svg)
    folded = sum(int(fold.get("data-fold")) for fold in tree.folds)
    assert folded + len(tree.blocks) == 151


def test_refused_blocks_lie_in_a_pile_with_the_reason_and_add_no_work():
    scene = Scene()
    tip = scene.mine(scene.first, "Ada")
    for _ in range(40):
        cheat = scene.mine(tip, "Ben", work=10**9, fault=Fault.NO_WORK)
    scene.mine(cheat, "Ben", 5)
    tree = Tree(scene.believe(tip).overview())
    assert tree.looking("refused") == ["✗ refused Ben no work"]
    assert f"✗ 40 refused {Fault.NO_WORK.value}" in tree.said
    assert "most work ends with block 1. Refused blocks: 45." in tree.svg.get("aria-label")


def test_a_secret_branch_races_the_public_one():
    scene = Scene()
    scene.mine(scene.first, "Cleo", 2, is_secret=True)
    tree = Tree(scene.believe(scene.mine(scene.first, "Ada")).seen_by("Cleo"), "Cleo")
    assert tree.looking("secret") == ["1 secret ★ You 0 payments", "2 secret ★ You 0 payments"]
    assert [each.partition(" Work")[0] for each in tree.said] == ["Behind", "Secret: ahead"]


def test_a_halving_is_marked_before_its_block():
    scene = Scene()
    assert "halves" not in words(
        Tree(scene.believe(tip := scene.mine(scene.first, "Ada", 29)).overview()).svg
    )
    assert "Reward halves to 25" in words(Tree(scene.believe(scene.mine(tip, "Ada")).overview()).svg)


@BOTH_FORMS
@pytest.mark.parametrize("seed", range(2))
def test_in_a_storm_nothing_overlaps_or_leaves_the_picture(seed, width):
    for scene in storm(seed, 60):
        branches, tree = Branches(scene.overview()), Tree(scene.overview(), None, width)
        *_, right, bottom = map(float, tree.svg.get("viewBox").split())
        areas = [area_of(each) for each in (*tree.blocks, *tree.flags, *tree.folds)]
        assert all(0 <= x <= right - wide and 0 <= y <= bottom - high for x, y, wide, high in areas)
        for one, other in combinations(areas, 2):
            (x, y), (other_x, other_y) = one.centre, other.centre
            assert (
                2 * abs(x - other_x) >= one.width + other.width
                or 2 * abs(y - other_y) >= one.height + other.height
            )
        assert str(branches.best.depth) in [each.get("data-block") for each in tree.blocks]


def test_a_block_keeps_its_lane_as_others_come_and_whoever_wins():
    chance, scene, lanes = Random(1), Scene(), {}
    ends = [scene.first] * 3
    for _ in range(60):
        place = chance.randrange(3)
        ends[place] = scene.mine(ends[place], "Ada", work=chance.randint(50, 150))
        for cell, spot in Layout(Branches(scene.believe(*ends).overview()), lambda *_: True).cells.items():
            assert lanes.setdefault(spot.name, cell.lane) == cell.lane
    assert set(lanes.values()) == {0, 1, 2}


def test_names_stay_text_and_are_cut_and_nothing_needs_an_inline_style():
    scene = Scene(ODD_NAMES)
    overview = scene.believe(*(scene.mine(scene.first, name) for name in ODD_NAMES)).overview()
    for drawn in tree_picture(Branches(overview)), room_picture(Branches(overview)):
        assert not any(each in drawn for each in ("<script", "style", "W" * 12, "王小明" * 4))
        assert "&lt;" in drawn
        assert drawn.count("\u2068") == drawn.count("\u2069") > 0


def test_the_room_groups_nodes_by_side_and_belief():
    scene = split_after_block_1()
    assert [words(group) for group in fromstring(room_picture(Branches(scene.overview(), "Dev")))] == [
        "☀\ufe0e Sun 2 nodes believe block 3 Mining: Ada Not mining: Cleo",
        "☾ Moon 2 nodes believe block 2 Mining: Ben, ★ You",
    ]
    assert "believe" not in room_picture(Branches(scene.seen_by("Dev"), "Dev"))
