"""A game's rules page, for the screen and for paper."""

from collections.abc import Sequence
from typing import Any

from blockplay.play.rulebook import HouseRule, Rule, RuleValues, Section
from blockplay.play.save_format import AnyGame
from blockplay.play.snapshot import Snapshot
from blockplay.toolkit.markup import Markup, join, paragraph, tag


def rules_page(sections: Sequence[Section]) -> Markup:
    key = paragraph(
        "Rules marked ", _ruling_mark(), " are ours: the printed rules are silent there, or can be read ",
        "in two ways. All the others follow the printed rules.", kind="quiet",
    )  # fmt: skip
    parts = (tag("section", tag("h3", title), tag("ul", map(_rule, rules))) for title, rules in sections)
    return join(key, tag("div", parts, class_="bp-rules"))


def rules_in_play(game: AnyGame, snapshot: Snapshot[Any]) -> Markup:
    """With this game's own house rules, and its own deck or board."""
    equipment = game.equipment.from_data(snapshot.equipment, f"This game's {game.equipment.name}")
    return join(house_rules_note(game.house_rules, snapshot.rules), rules_page(game.rulebook(equipment)))


def house_rules_note(house_rules: Sequence[HouseRule], values: RuleValues, kind: str = "note") -> Markup:
    """Where this game departs from the rules page."""
    changed = [_setting(rule, values[rule.name]) for rule in house_rules if values[rule.name] != rule.default]
    return paragraph(f"House rules in this game. {'; '.join(changed)}.", kind=kind) if changed else Markup()


def _setting(rule: HouseRule, value: int) -> str:
    if rule.is_switch:
        return f"{rule.label}: yes" if value else f"{rule.label}: no"
    return f"{rule.label}: {value}"


def _rule(rule: Rule) -> Markup:
    return tag("li", rule.text, [" ", _ruling_mark()] if rule.ruling else None)


def _ruling_mark() -> Markup:
    return tag("span", "our ruling", class_="bp-ruling")
