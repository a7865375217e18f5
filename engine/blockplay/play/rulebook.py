"""Rules as people read and choose them: the rules page, and house rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from blockplay.base.fields import Fields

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
    """A few words for the set-up screen."""
    default: int
    """A bool makes the rule a switch."""
    least: int = 0
    most: int = 1

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


def choose_rules(house_rules: Sequence[HouseRule], chosen: object, where: str) -> dict[str, int]:
    """A checked value for every house rule: the chosen one, or else the default."""
    fields = Fields(chosen, where, [rule.name for rule in house_rules])
    return {
        rule.name: fields.flag(rule.name, bool(rule.default))
        if rule.is_switch
        else fields.whole(rule.name, rule.least, rule.most, rule.default)
        for rule in house_rules
    }
