"""In a language that is 40% longer, no screen has an English word, and all its text fits.

So does the Spanish, in which a short label can be far more than 40% longer.
"""

import pytest
from playwright.sync_api import expect

from support.made_up import CODE
from support.site_host import Host
from support.touring import NOTEBOOKS, tour
from support.visitor import Visitor

PRESSES = {CODE: 4, "es": 1}


@pytest.fixture(scope="module", params=PRESSES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def visitor(browser, made_up_site, language):
    with Host(made_up_site) as host, Visitor(browser.new_context, host) as visitor:
        yield visitor.open(locale=language)


@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_every_part_is_translated_and_fits(visitor, language, notebook):
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
    found = tour(visitor, notebook, PRESSES[language], is_made_up=language == CODE)
    assert not found, "\n".join(found)
