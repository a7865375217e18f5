import re
from pathlib import Path

import pytest

from blockplay.dominoes import DOMINOES
from blockplay.dominoes.equipment import standard_deck
from blockplay.play import Match
from support.dominoes import NAMES

DOCS = Path(__file__).resolve().parents[2] / "docs" / "dominoes.md"


@pytest.fixture(scope="module")
def manual():
    return DOCS.read_text(encoding="utf-8")


def test_the_manual_has_the_rules_word_for_word(manual):
    page = re.search(r"^## The rules\n.*?(^### .*?)^## ", manual, re.DOTALL | re.MULTILINE)[1]
    expected = " ".join(
        f"### {title} " + " ".join(f"- {'**Our ruling:** ' * ruling}{text}" for text, ruling in rules)
        for title, rules in DOMINOES.rulebook(standard_deck())
    )
    assert " ".join(page.split()) == expected


def test_the_manual_lists_every_house_rule_with_its_default(manual):
    for rule in DOMINOES.house_rules:
        assert f"| `{rule.name}` | {str(rule.default).lower()} |" in manual


def test_the_manuals_moves_can_be_read(manual):
    moves = re.findall(
        r"^\| `([^`]+)` \|", manual.partition("## Moves")[2].partition("\n## ")[0], re.MULTILINE
    )
    assert len({DOMINOES.parse_move(move).verb for move in moves}) == 14


def test_the_manuals_deck_can_be_played(manual, class_folder):
    (class_folder / "deck.toml").write_text(re.search("```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert len(Match(DOMINOES, NAMES[:2]).state.pile) == 56
