"""A game's rules page, for the screen and for paper."""

from collections.abc import Sequence
from typing import Any

from blockplay.base.language import _
from blockplay.play.rulebook import HouseRule, Rule, RuleValues, Section
from blockplay.play.save_format import AnyGame
from blockplay.play.snapshot import Snapshot
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag


def rules_page(sections: Sequence[Section]) -> Markup:
    told = _(
        "Rules marked {mark} are ours: the printed rules are silent there, or can be read in two ways. "
        "All the others follow the printed rules."
    )
    key = paragraph(filled(told, mark=_ruling_mark()), kind="quiet")
    parts = (tag("section", tag("h3", title), tag("ul", map(_rule, rules))) for title, rules in sections)
    return join(key, tag("div", parts, class_="bp-rules"))


def rules_in_play(game: AnyGame, snapshot: Snapshot[Any]) -> Markup:
    """With this game's own house rules, and its own deck or board."""
    equipment = game.equipment.from_data(snapshot.equipment, game.equipment.file_name)
    return join(house_rules_note(game.house_rules, snapshot.rules), rules_page(game.rulebook(equipment)))


def house_rules_note(house_rules: Sequence[HouseRule], values: RuleValues, kind: str = "note") -> Markup:
    """Where this game departs from the rules page."""
    changed = [_setting(rule, values[rule.name]) for rule in house_rules if values[rule.name] != rule.default]
    told = _("House rules in this game. {rules}.", rules="; ".join(changed))
    return paragraph(told, kind=kind) if changed else Markup()


def _setting(rule: HouseRule, value: int) -> str:
    label = _(rule.label)
    if rule.is_switch:
        return _("{rule}: yes", rule=label) if value else _("{rule}: no", rule=label)
    return f"{label}: {value}"


def _rule(rule: Rule) -> Markup:
    return tag("li", rule.text, [" ", _ruling_mark()] if rule.ruling else None)


def _ruling_mark() -> Markup:
    return tag("span", _("our ruling"), class_="bp-ruling")
