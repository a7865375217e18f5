"""Whether a Survival table fits real screens, and keeps its places."""

from support.window import SCREENS

PHONE = min(SCREENS)
_SIZES = [*SCREENS.items(), (1024, 768)]
_MEASURE = """table => {
    const whole = table.getBoundingClientRect(), places = {};
    const card = '.bp-turn > .bp-card';
    for (const part of ['.bp-survival', '.bp-board', '.bp-seats', card, '.bp-log', '.bp-chain-strip']) {
        const {x, y, width, height} = table.querySelector(part).getBoundingClientRect();
        places[part] = [x - whole.x, y - whole.y, width, height].map(Math.round);
    }
    places.buttons = Math.round(table.querySelector('.bp-moves').getBoundingClientRect().bottom - whole.y);
    const rooms = [...table.querySelectorAll(`${card}, .bp-shown`)];
    const notebook = table.closest('.jp-WindowedPanel-outer');
    const height = notebook?.clientHeight ?? innerHeight - document.querySelector('header').offsetHeight;
    return {
        places,
        isWriting: !!table.querySelector('.bp-is-writing'),
        reach: places.buttons - places['.bp-board'][1],
        overfull: rooms.filter(room => room.scrollHeight > room.clientHeight + 1).map(room => room.innerText),
        spare: height - whole.height,
    };
}"""


class Fitting:
    """Remembers where the parts of one table were when it first looked."""

    def __init__(self, lab, table):
        self._lab, self._table, self._places = lab, table, {}

    def check(self):
        size = self._lab.page.viewport_size
        seen = self._table.evaluate(_MEASURE)
        # On a phone, the ways to write a block need the room under the other buttons.
        layout = size["width"], size["width"] == PHONE and seen["isWriting"]
        assert seen["places"] == self._places.setdefault(layout, seen["places"]), size
        assert seen["isWriting"] or seen["reach"] <= size["height"] - 100, size
        assert not seen["overfull"], size
        assert seen["spare"] >= 0 or size["width"] == PHONE, size

    def check_on_every_screen(self, name):
        lab, size = self._lab, self._lab.page.viewport_size
        for width, height in _SIZES:
            lab.set_size(width, height)
            lab.screenshot(f"{name}-{width}", self._table)
            self.check()
            lab.check_fit(self._table)
        lab.set_size(**size)
