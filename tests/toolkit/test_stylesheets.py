"""Styles in a widget reach the whole window. `tests/browser/test_style_leaks.py` looks at the outcome."""

import re
from collections import Counter

import pytest

from blockplay.toolkit.palette import scope, widget_stylesheet
from support.sources import ROOT

PACKAGE = ROOT / "engine" / "blockplay"
FOR_WHOLE_PAGES = {"classroom", "teacher", "jupyter", "paper", "site"}
SHEETS = [
    path.relative_to(PACKAGE).as_posix()
    for path in sorted(PACKAGE.rglob("*.css"))
    if path.parent.name not in FOR_WHOLE_PAGES and "node_modules" not in path.parts
]


def rules(sheet):
    return re.sub(r"/\*.*?\*/", "", (PACKAGE / sheet).read_text(encoding="utf-8"), flags=re.DOTALL)


def selectors(css):
    css = re.sub(r"@keyframes[^{]*\{([^{}]*\{[^{}]*\})*\s*\}", "", css)
    while (simpler := re.sub(r"\([^()]*\)", "", css)) != css:
        css = simpler
    lists = (each for each in re.findall(r"([^{};]+)\{", css) if not each.strip().startswith("@"))
    return [selector.strip() for each in lists for selector in each.split(",")]


@pytest.mark.parametrize("sheet", SHEETS)
def test_every_selector_starts_with_what_the_toolkit_scopes(sheet):
    assert [each for each in selectors(rules(sheet)) if not re.match(r"\.bp(?![\w-])", each)] == []


def test_no_lab_or_table_uses_a_name_that_the_part_around_it_styles():
    own = [re.findall(r"bp-[\w-]+", each) for each in selectors(rules("widgets/part.css"))]
    inside = [path for folder in ("topics", "tables") for path in (PACKAGE / folder).rglob("*.py")]
    used = {"bp-card", *re.findall(r"bp-[\w-]+", "".join(path.read_text("utf-8") for path in inside))}
    assert [names for names in own if set(names) <= used] == []


def test_no_two_animations_share_a_name():
    names = Counter(name for sheet in SHEETS for name in re.findall(r"@keyframes\s+([\w-]+)", rules(sheet)))
    assert [name for name, count in names.items() if count > 1 or not name.startswith("bp-")] == []


def test_a_sheet_reaches_only_the_panels_that_name_it():
    dominoes, survival = "tables/dominoes/style.css", "tables/survival/style.css"
    own = widget_stylesheet(dominoes).rpartition("<style>")[2]
    assert own.count(scope(dominoes)) >= len(selectors(rules(dominoes)))
    assert scope(dominoes) != scope(survival)
