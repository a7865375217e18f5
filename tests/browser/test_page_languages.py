"""Which language the page speaks, its switch, and a class that mixes two."""

import re

import pytest
from playwright.sync_api import expect

from support.class_in_browser import class_at
from support.lessons import card_in_browser
from support.made_up import CODE, untranslated, write_made_up
from support.some_work import HASHING, QUESTION, do_some_work


def switch(visitor, name):
    """By keyboard."""
    visitor.page.locator("#language summary").press("Enter")
    with visitor.page.expect_event("load"):
        visitor.page.locator("#language").get_by_role("link", name=name).press("Enter")
    return visitor


def speaks(visitor):
    visitor.page.locator("main > *").wait_for()
    return visitor.page.locator("html").get_attribute("lang")


def languages_fetched(visitor):
    names = (re.search(r"/((?:screens|words)-\w+)-", each.url) for each in visitor.requests)
    return {found[1] for found in names if found}


def check_is_made_up_and_fits(visitor, element, name):
    assert untranslated(element.inner_html()) == set()
    for width in (360, 1366):
        visitor.resize(width)
        visitor.screenshot(f"{CODE}-{name}-{width}")
        visitor.check_fit(element)
        assert visitor.page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize(
    ("locale", "code", "fetched"),
    [("es-MX", "es", {"screens-es", "words-es"}), ("de-DE", "en", {"screens-en"})],
)
def test_it_follows_the_browser_and_fetches_no_other_language(visitor, locale, code, fetched):
    assert speaks(visitor.open("me", locale=locale)) == code
    expect(visitor.notebook).to_contain_text({"es": "¿Cómo te llamas?", "en": "What is your name?"}[code])
    assert languages_fetched(visitor) == fetched


def test_a_link_comes_before_the_switch_and_that_before_the_teacher_and_the_browser(visitor, host):
    index = host.folder / "index.html"
    index.write_bytes(index.read_bytes().replace(b"<body ", b'<body data-named="es" '))
    page = visitor.new_tab(width=360, height=640, locale="en-US").page
    page.route("**/python-*", lambda _route: None)  # The text is enough.
    assert speaks(visitor.follow("04-stake")) == "es"
    page.locator("#language summary").click()
    visitor.screenshot("language-menu")
    visitor.check_fit(page.locator("header"))
    visitor.check_accessibility()
    page.keyboard.press("Escape")
    assert speaks(switch(visitor, "English")) == "en"
    page.goto(f"{host.url}?language=es#04-stake")
    assert speaks(visitor) == "es"
    assert speaks(switch(visitor, "English")) == "en" and page.url == f"{host.url}#04-stake"


def test_a_switch_keeps_the_place_the_marks_the_code_and_the_game(visitor, host):
    switch(do_some_work(visitor.open()), "Español").wait_until_idle()
    assert (speaks(visitor), visitor.address) == ("es", HASHING)
    expect(visitor.box("ch")).to_contain_text("half done")
    expect(visitor.run(visitor.box("ch"), "1 +")).to_contain_text("Python no puede leer la línea 1")
    assert "bp-done" in card_in_browser(visitor.go("04-stake"), QUESTION).get_attribute("class")
    expect(visitor.go("play-survival").notebook).to_contain_text(re.compile("Ada.*cultivo"))

    host.switch_off()
    visitor.foresee("ERR_CONNECTION_REFUSED")
    visitor.page.locator("#language summary").click()
    visitor.page.get_by_role("link", name="English").click()
    expect(visitor.page.locator("#not-switched")).to_be_visible()
    assert speaks(visitor) == "es"


def test_the_pages_own_screens_are_translated_and_fit(visitor, host, made_up_site):
    host.publish(made_up_site)
    page = visitor.open(locale=CODE).page.locator(".page")
    check_is_made_up_and_fits(visitor, page, "home")
    visitor.type(visitor.go("me").notebook.get_by_role("textbox").first, "Ada")
    check_is_made_up_and_fits(visitor, page, "who")
    visitor.press(page.locator("button.bp-primary:visible").first)
    check_is_made_up_and_fits(visitor, page, "my-work")
    check_is_made_up_and_fits(visitor.go("me/someone-else"), page, "someone-else")


def test_a_class_mixes_languages_and_has_one_of_its_own(browser, tmp_path, class_folder):
    write_made_up(class_folder)
    with class_at(tmp_path / "7b", browser) as laptop:
        ada = laptop.device().arrive(locale=CODE)
        ada.door.get_by_role("textbox").fill("Ada")
        check_is_made_up_and_fits(ada, ada.door, "joining")
        ada.door.locator(".next").click()
        ada.door.locator("p.code").wait_for()
        check_is_made_up_and_fits(ada, ada.door, "key")
        ada.door.locator(".next").click()
        ada.wait_until_idle().page.locator("#hand").click()
        check_is_made_up_and_fits(ada.go("me"), ada.page.locator(".page"), "in-class")

        ben = laptop.device().arrive(width=360, height=640)
        with ben.page.expect_event("load"):
            ben.door.get_by_role("link", name="Español").click()
        ben.door.get_by_label("Tu nombre").fill("Ben")
        ben.screenshot("es-joining")
        ben.check_accessibility()
        ben.reply("Entrar").reply("Empezar").wait_until_idle()

        # A switch in mid-game keeps the seat.
        switch(ada.go("play-dominoes"), "English").wait_until_idle()
        for label in ("Open a table", "3 players", "Open the table"):
            ada.press(label)
        ben.go("play-dominoes").press(re.compile("mesa 1"))
        ada.press("Start now, with bots in the free seats")
        expect(ben.notebook.locator(".bp-mine")).to_be_visible()
        expect(ben.notebook).to_contain_text("Reglas")
        ben.screenshot("es-class-table")
        expect(switch(ben, "English").wait_until_idle().notebook.locator(".bp-mine")).to_be_visible()
