import re
import tomllib
from pathlib import Path

from blockplay.survival import SURVIVAL
from blockplay.survival.equipment import board_from_data, standard_board

DOCS = Path(__file__).parents[2] / "docs" / "survival.md"


def test_the_docs_give_the_rules_word_for_word():
    sections = SURVIVAL.rulebook(standard_board())
    expected = "\n\n".join(
        f"### {title}\n\n" + "\n".join(f"- {'**Ruling.** ' * rule.ruling}{rule.text}" for rule in rules)
        for title, rules in sections
    )
    assert expected in DOCS.read_text(encoding="utf-8")


def test_the_docs_name_every_house_rule_and_show_a_board_that_works():
    text = DOCS.read_text(encoding="utf-8")
    assert all(f"`{rule.name}`" in text for rule in SURVIVAL.house_rules)
    [example] = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    assert board_from_data(tomllib.loads(example), "the docs").track[-1].name == "A3"
