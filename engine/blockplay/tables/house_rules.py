"""The house rules on the set-up screen, folded away until someone asks."""

from collections.abc import Sequence

from ipywidgets import Widget

from blockplay.base.language import _, pgettext
from blockplay.play.rulebook import HouseRule, RuleValues, typed_number
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, set_visible, styled
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import Box, Dropdown
from blockplay.toolkit.text_boxes import text_box


class HouseRulesForm(Box):
    def __init__(self, panel: Panel, house_rules: Sequence[HouseRule], preset: RuleValues) -> None:
        super().__init__()
        styled(self, "bp-column")
        self._is_open = False
        self._toggle = Buttons(panel)
        self._fields = {rule: _field(rule) for rule in house_rules if rule.is_offered}
        self.fill(preset)
        for field in self._fields.values():
            panel.watch(field)
        self._form = column(*self._fields.values(), style="bp-house-rules")
        self.children = (self._toggle, self._form)

    def render(self) -> None:
        self._toggle.offer(
            Action(_("Hide house rules") if self._is_open else _("Change house rules"), self._flip)
        )
        set_visible(self._form, self._is_open)

    def field(self, name: str) -> Widget:
        return next(field for rule, field in self._fields.items() if rule.name == name)

    def fill(self, rules: RuleValues) -> None:
        """Those that are left out go back to their defaults."""
        for rule, field in self._fields.items():
            field.value = _entry(rule, rules.get(rule.name, rule.default))

    def changed(self) -> set[str]:
        """The names of the rules that are not at their defaults."""
        return {
            rule.name for rule, field in self._fields.items() if field.value != _entry(rule, rule.default)
        }

    def values(self) -> dict[str, int]:
        return {
            rule.name: field.value
            if rule.is_switch
            else typed_number(field.value, _(rule.label), rule.numbers)
            for rule, field in self._fields.items()
        }

    def _flip(self) -> None:
        self._is_open = not self._is_open


def _entry(rule: HouseRule, value: int) -> int | str:
    return value if rule.is_switch else str(value)


def _field(rule: HouseRule) -> Widget:
    if not rule.is_switch:
        return text_box(_(rule.label))
    switch = Dropdown(
        options=[(pgettext("house rule", "no"), False), (pgettext("house rule", "yes"), True)],
        description=_(rule.label),
    )
    return styled(switch, "bp-field")
