"""Whether a Survival table fits real screens, and keeps its places."""

from support.window import SCREENS

_SIZES = [*SCREENS.items(), (1024, 768)]
_MEASURE = """table => {
    const whole = table.getBoundingClientRect(), places = {};
    const parts = ['.bp-survival', '.bp-board', '.bp-seats', '.bp-turn > .bp-card', '.bp-log', '.bp-chain-strip'];
    for (const part of parts) {
        const {x, y, width, height} = table.querySelector(part).getBoundingClientRect();
        places[part] = [x - whole.x, y - whole.y, width, height].map(Math.round);
    }
    places.buttons = Math.round(table.querySelector('.bp-moves').getBoundingClientRect().bottom - whole.y);
    const rooms = [...table.querySelectorAll('.bp-turn > .bp-card, .bp-shown')];
    const notebook = table.closest('.jp-WindowedPanel-outer');
    return {
        places,
        overfull: rooms.filter(room => room.scrollHeight > room.clientHeight + 1).map(room => room.innerText),
        spare: (notebook?.clientHeight ?? innerHeight - document.querySelector('header').offsetHeight) - whole.height,
    };
}"""


class Fitting:
    """Remembers where the parts of one table were when it first looked."""

    def __init__(self, lab, table):
        self._lab, self._table, self._places = lab, table, {}

    def check(self):
        size = self._lab.page.viewport_size
        seen = self._table.evaluate(_MEASURE)
        assert seen["places"] == self._places.setdefault(size["width"], seen["places"]), size
        assert not seen["overfull"], size
        assert seen["spare"] >= 0 or size["width"] == min(SCREENS), size

    def check_on_every_screen(self, name):
        lab, size = self._lab, self._lab.page.viewport_size
        for width, height in _SIZES:
            lab.set_size(width, height)
            lab.screenshot(f"{name}-{width}", self._table)
            self.check()
            lab.check_fit(self._table)
        lab.set_size(**size)
