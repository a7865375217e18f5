"""The choice between the house rules that the lessons use and the printed rules."""

from functools import partial

from blockplay.base.language import N_, _
from blockplay.survival.example import LESSON_RULES
from blockplay.tables.house_rules import HouseRulesForm
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, fixed, styled
from blockplay.toolkit.markup import join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box

_PRINTED = N_(
    "A square counts only if you land on it. Many games have no halving, and you may never get stake."
)
_WITH_BOTS = N_(
    "Stake, halving and the property count even if you walk past. A bot soon slips: can you catch it?"
)
_WITHOUT_BOTS = N_(
    "Stake, halving and the property count even if you walk past. "
    "No bot is playing, so slip on purpose now and then: who will catch it?"
)


class Presets(Box):
    """Both buttons only fill in the form of house rules, and are ticked by what it holds."""

    def __init__(self, panel: Panel, form: HouseRulesForm) -> None:
        super().__init__()
        styled(self, "bp-column", "bp-which-rules")
        self._form = form
        self._buttons, self._told = Buttons(panel, style="bp-presets"), HTML()
        self.children = (fixed(tag("h3", _("Which rules?"))), column(self._buttons, self._told))

    @property
    def is_house_game(self) -> bool:
        return self._form.changed() >= LESSON_RULES.keys()

    def render(self, has_bots: bool) -> None:
        self._buttons.offer(
            Action(_("House rules"), partial(self._form.fill, LESSON_RULES), chosen=self.is_house_game),
            Action(_("Printed rules"), partial(self._form.fill, {}), chosen=not self._form.changed()),
        )
        sides = tag("div", _(_WITH_BOTS if has_bots else _WITHOUT_BOTS)), tag("div", _(_PRINTED))
        own = self._form.changed() - LESSON_RULES.keys()
        note = _("This game has house rules of its own. “Change house rules” shows them.")
        self._told.value = join(
            tag("div", sides, class_="bp-presets bp-quiet"), paragraph(note, kind="note") if own else None
        )
