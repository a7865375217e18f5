"""A short label can be far more than 40% longer in Spanish."""

import pytest
from playwright.sync_api import expect

from support.site_host import Host
from support.touring import NOTEBOOKS, tour
from support.visitor import Visitor


@pytest.fixture(scope="module")
def visitor(browser, site):
    with Host(site) as host, Visitor(browser.new_context, host) as visitor:
        yield visitor.open(locale="es-MX")


@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_every_part_fits_in_spanish(visitor, notebook):
    expect(visitor.page.locator("html")).to_have_attribute("lang", "es")
    found = tour(visitor, notebook, presses=1)
    assert not found, "\n".join(found)
