from itertools import product
from xml.etree import ElementTree

import pytest

from blockplay.toolkit.markup import tag
from blockplay.toolkit.palette import GROUNDS, SHADES

AWKWARD = '<b>"$x^$" & 🎲 שרה #1a56b0 id="a"'


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_ink_can_be_read_on_every_ground(theme):
    for ink, ground in product(SHADES.keys() - {*GROUNDS, "line"}, GROUNDS):
        darker, lighter = sorted(luminance(getattr(SHADES[name], theme)) for name in (ink, ground))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (ink, ground)


def test_text_stays_text_in_an_element_and_in_an_attribute():
    element = ElementTree.fromstring(tag("p", tag("i", AWKWARD), title=AWKWARD))
    assert element.get("title") == element[0].text == AWKWARD
