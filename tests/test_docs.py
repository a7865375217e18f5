"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from blockplay.cli import main
from blockplay.games import GAMES
from blockplay.play.save_format import match_from_data
from blockplay.play.seating import Seating
from blockplay.topics.catalogue import TOPICS
from support.classroom import whole_class

ROOT = Path(__file__).resolve().parent.parent


def examples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, flags=re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/mining.md"])
def test_python_sessions_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest("\n".join(examples(page, "pycon")), {}, page, page, 0)
    results = doctest.DocTestRunner().run(session)
    assert results.attempted and not results.failed


def test_the_example_of_a_careless_bot_plays_to_the_end(capsys):
    [program] = examples("docs/survival.md", "python")
    exec(program, {})
    assert "wins!" in capsys.readouterr().out


def test_the_example_of_a_saved_game_can_go_on_at_a_table():
    [text] = examples("docs/formats.md", "json")
    assert Seating(match_from_data(json.loads(text), "the docs", GAMES)).people == (0, 1)


def test_the_teachers_commands_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    whole_class(tmp_path / "handed-in", 3, TOPICS[:1])
    manual = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    commands = re.findall(r"python start\.py ((?:print|report|lab) [^`\n]+)", manual)
    for command in commands:
        assert main(shlex.split(command) + ["--copy-only"] * command.startswith("lab")) == 0, command
    assert all(Path(made).is_file() for made in ["pages/index.html", "marks.csv", "ada/00-start.ipynb"])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(folder):
    broken = []
    for page in [*folder.glob("*.md"), *folder.glob("docs/*.md"), *folder.glob("lessons/**/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(folder)}: {link}")
    return broken


def test_every_link_leads_somewhere():
    assert broken_links(ROOT) == []


def test_the_links_also_work_in_a_teachers_copy(tmp_path):
    assert main(["teach", str(tmp_path), "--copy-only"]) == 0
    assert (tmp_path / "docs" / "teachers.md").is_file()
    assert broken_links(tmp_path) == []
