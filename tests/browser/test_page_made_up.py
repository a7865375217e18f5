"""In a language that is 40% longer, no screen has an English word, and all its text fits."""

import pytest

from support.made_up import CODE
from support.site_host import Host
from support.touring import NOTEBOOKS, tour
from support.visitor import Visitor


@pytest.fixture(scope="module")
def visitor(browser, made_up_site):
    with Host(made_up_site) as host, Visitor(browser.new_context, host) as visitor:
        yield visitor.open(locale=CODE)


@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_every_part_is_translated_and_fits(visitor, notebook):
    found = tour(visitor, notebook, presses=4, is_made_up=True)
    assert not found, "\n".join(found)
