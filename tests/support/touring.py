"""Go through the page in any language, knowing no button's name, and note what does not fit."""

import os
from pathlib import Path

from blockplay.topics.catalogue import notebooks
from support.made_up import untranslated

NOTEBOOKS = {notebook.name: notebook for notebook in notebooks()}
WIDTHS = (1366, 360)

_OVERLAPS = Path(__file__).with_name("overlaps.js").read_text("utf-8")
_TOO_WIDE = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
_WITHOUT_CODE = """element => {
    const copy = element.cloneNode(true);
    copy.querySelectorAll('.cm-editor, [translate=no]').forEach(each => each.remove());
    return copy.innerHTML;
}"""
# A lesson's table scrolls sideways if it must. Made-up words are too long for any table on a phone.
_BREAK_WORDS_IN_TABLES = ".scrolls :is(th, td) { overflow-wrap: anywhere }"
_LAB = ".bp-stage > .bp-panel, .live > * > .bp-game-table, .live > .bp-game-table"
_NEW_QUESTION = ".bp-question:not(.bp-done, [data-toured]):visible"
# In turn: the likeliest next step, and one that was never pressed.
_NEXT_BUTTON = """(lab, turn) => {
    const all = [...lab.querySelectorAll('button:not(.bp-muted)')].filter(each => each.checkVisibility());
    const pressed = lab.pressed ??= new Set(), likely = all.find(each => each.matches('.bp-primary'));
    const fresh = all.filter(each => !pressed.has(each.textContent));
    const next = (turn % 2 ? fresh.at(turn % 4 == 1 ? -1 : 0) ?? likely : likely ?? fresh[0]) ?? all.at(-1);
    pressed.add(next?.textContent);
    return next;
}"""


def overlaps(element):
    return element.evaluate(_OVERLAPS)


def tour(visitor, notebook, presses, *, is_made_up=False):
    """Returns the findings, as sentences. With BLOCKPLAY_SHOTS it leaves a screenshot of each part.

    BLOCKPLAY_PRESSES asks for more presses in each lab and table, which go deeper and take longer.
    """
    found = {}
    if is_made_up:
        visitor.page.add_style_tag(content=_BREAK_WORDS_IN_TABLES)

    def look(element):
        for width in WIDTHS:
            visitor.resize(width)
            wrong = [*visitor.misfits(element), *overlaps(element)]
            wrong += [f"it is {pixels} px too wide"] if (pixels := visitor.page.evaluate(_TOO_WIDE)) else []
            found.update(dict.fromkeys(f"#{visitor.address} at {width} px: {each}" for each in wrong))
        if is_made_up and (english := untranslated(element.evaluate(_WITHOUT_CODE))):
            found[f"#{visitor.address} has English: {' '.join(sorted(english))}"] = None

    for number, part in enumerate(NOTEBOOKS[notebook].parts):
        visitor.go(part.address)
        _answer_anyhow(visitor)
        look(visitor.notebook)
        for lab in visitor.notebook.locator(_LAB).filter(visible=True).all():
            for turn in range(int(os.environ.get("BLOCKPLAY_PRESSES", presses))):
                if button := lab.evaluate_handle(_NEXT_BUTTON, turn).as_element():
                    button.dispatch_event("click")
                    visitor.wait_until_idle()
                    look(lab)
        for width in WIDTHS if os.environ.get("BLOCKPLAY_SHOTS") else ():
            visitor.resize(width)
            language = visitor.page.locator("html").get_attribute("lang")
            visitor.screenshot(f"{language}-{notebook}-{number}-{width}", visitor.notebook)
    return list(found)


def _answer_anyhow(visitor):
    """Any answer to a prediction opens its lab, and a wrong one to a check shows a hint."""
    while visitor.notebook.locator(_NEW_QUESTION).count():
        card = visitor.notebook.locator(_NEW_QUESTION).first.element_handle()
        card.evaluate("card => card.dataset.toured = ''")
        if box := card.query_selector("input:visible, textarea:visible"):
            box.fill("1")
        elif not card.query_selector("button:has-text('☐')"):
            visitor.press(card.query_selector("button:visible"))
        while item := card.query_selector("button:visible:has-text('☐')"):
            visitor.press(item)
        visitor.press(
            card.query_selector("button.bp-primary:visible") or card.query_selector_all("button:visible")[-1]
        )
        visitor.wait_until_idle()
