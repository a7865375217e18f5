"""Rules as people read and choose them: the rules page, and house rules."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from blockplay.base.arguments import plain_int
from blockplay.base.errors import BadInput
from blockplay.base.fields import Fields
from blockplay.base.language import _
from blockplay.base.text import quoted

RuleValues: TypeAlias = Mapping[str, int]
"""House rules by name. A switch is a bool."""


class Rule(NamedTuple):
    text: str
    ruling: bool = False
    """True where we decided, because the printed rules are silent or have two readings."""


class Section(NamedTuple):
    title: str
    rules: Sequence[Rule]


class HouseRule(NamedTuple):
    name: str
    label: str
    """A few words for the set-up screen, marked with `N_`."""
    default: int
    """A bool makes the rule a switch."""
    least: int = 0
    most: int = 1
    is_offered: bool = True
    """False for one that every table sets by itself."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @property
    def numbers(self) -> range:
        return range(self.least, self.most + 1)


def typed_number(typed: str, label: str, numbers: range) -> int:
    """What was typed into the box with this label."""
    typed = typed.strip()
    if not (typed.isdecimal() and len(typed) < 10 and int(typed) in numbers):
        raise BadInput(
            _(
                '"{label}" should be a whole number from {least} to {most}, not {typed}.',
                label=label,
                least=numbers[0],
                most=numbers[-1],
                typed=quoted(typed),
            )
        )
    return int(typed)


def given_rules(house_rules: Sequence[HouseRule], rules: Any) -> dict[str, int]:
    """As `choose_rules`, for the `rules` that a program gives, or leaves out."""
    try:
        chosen = {name: plain_int(value) for name, value in dict(rules or {}).items()}
    except (TypeError, ValueError):
        example = house_rules[0]
        written = f'{{"{example.name}": {example.default}}}'
        raise BadInput(
            _("House rules are a dict, such as {example}, not {found}.", example=written, found=quoted(rules))
        ) from None
    return choose_rules(house_rules, chosen, _("The house rules"))


def choose_rules(house_rules: Sequence[HouseRule], chosen: object, where: str) -> dict[str, int]:
    """A checked value for every house rule: the chosen one, or else the default."""
    fields = Fields(chosen, where, [rule.name for rule in house_rules])
    return {
        rule.name: fields.flag(rule.name, bool(rule.default))
        if rule.is_switch
        else fields.whole(rule.name, rule.least, rule.most, rule.default)
        for rule in house_rules
    }
