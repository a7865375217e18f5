"""A game in progress and its ending fit in longer words. The tours of the page see only its first moves."""

import os

import pytest

from blockplay.base.language import _, pgettext, speaking
from blockplay.base.language_folders import language_called
from blockplay.base.places import GAME_PREFIX
from support.made_up import CODE, made_up_language, untranslated
from support.site_host import Host
from support.touring import WIDTHS
from support.visitor import Visitor

PRESSES = int(os.environ.get("BLOCKPLAY_GAME_PRESSES", 9))
"""Some hundreds play to the end."""

# Dominoes takes a hint and follows it. Survival takes its first button, but challenges every other block.
_PRESS_NEXT = """(table, turn) => {
    const all = selector => [...table.querySelectorAll(selector)].filter(each => each.checkVisibility());
    const moves = all('.bp-moves button:not(.bp-muted)');
    const next = table.querySelector('.bp-survival')
        ? moves.at(table.querySelector('.bp-is-checking') && turn % 2 ? -1 : 0)
        : all(turn % 2 ? '.bp-dominoes button.bp-primary' : '.bp-tools button:not(.bp-muted)')[0];
    next?.click();
    return !!next;
}"""
_OVERFULL = """table => [...table.querySelectorAll('.bp-prompt > *, .bp-turn > .bp-card, .jupyter-button')]
    .filter(room => !room.closest('.bp-spots') && room.scrollHeight > room.clientHeight + 2)
    .map(room => `"${room.innerText.slice(0, 90)}" is too high for its room`)"""


@pytest.fixture(scope="module", params=[CODE, "es"])
def visitor(request, browser):
    is_made_up = request.param == CODE
    site = request.getfixturevalue("made_up_site" if is_made_up else "site")
    with (
        Host(site) as host,
        Visitor(browser.new_context, host) as visitor,
        speaking(made_up_language() if is_made_up else language_called("es")),
    ):
        yield visitor.open(locale=request.param)


@pytest.mark.parametrize("game", ["dominoes", "survival"])
def test_a_game_fits_from_its_start_to_its_ending(visitor, game):
    table, found = visitor.go(GAME_PREFIX + game).start().notebook.locator(".bp-game-table"), {}
    code = visitor.page.locator("html").get_attribute("lang")

    def press(*labels):
        for label in labels:
            table.locator("button", has_text=label).first.dispatch_event("click")
            visitor.wait_until_idle()

    def look(moment):
        for width in WIDTHS:
            visitor.resize(width)
            wrong = [*visitor.misfits(table), *table.evaluate(_OVERFULL)]
            found.update(dict.fromkeys(f"At {width} px: {each}" for each in wrong))
            visitor.screenshot(f"{code}-{game}-{width}-{moment}", table)
        assert code != CODE or not untranslated(table.inner_html())

    press(_("Start the game"), _("Pace: steady"), _("Pace: quick"))
    ending = table.locator(".bp-result")
    asking = table.locator(".bp-moves button:not(.bp-muted), .bp-dominoes .bp-tools button:not(.bp-muted)")
    for turn in range(PRESSES):
        asking.or_(ending).filter(visible=True).first.wait_for()
        if ending.count():
            break
        table.evaluate(_PRESS_NEXT, turn)
        visitor.wait_until_idle()
        if turn % 3 == 2:
            look(f"{turn:03}")
    else:
        press(_("End the game"), _("Yes, end it"))
    ending.wait_for()
    look("ending")
    for moment, label in {"history": pgettext("table", "History"), "saved": _("Saved games")}.items():
        press(label)
        look(moment)
        press(_("Back to the game"))
    assert not found, "\n".join(found)
