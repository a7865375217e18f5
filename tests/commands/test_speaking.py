"""What `--language` changes in a command, and what it must not."""

import json
import re

import pytest

from blockplay.cli import main
from blockplay.games import GAMES
from support.made_up import CODE, untranslated, write_made_up

_LINK = re.compile(r"\]\(([\w./-]*)#([^)\s]+)\)")


def said(capsys, *words):
    assert main([str(word) for word in words]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
def test_json_and_saved_games_are_the_same_in_every_language(game, tmp_path, capsys):
    results = []
    for code in ("en", "es"):
        words = ["--json", "--language", code]
        tally = json.loads(said(capsys, "simulate", game, "--games", 1, "--save", tmp_path / code, *words))
        [saved] = (tmp_path / code).iterdir()
        results.append((tally | {"seconds": 0}, saved.read_bytes(), said(capsys, "replay", saved, *words)))
    assert results[0] == results[1]
    assert "todas válidas" in said(capsys, "replay", saved, "--language", "es")


def test_a_teaching_folder_is_translated_and_back_and_keeps_its_links_and_notes(
    tmp_path, class_folder, capsys
):
    def pages():
        return {
            path: path.read_text("utf-8")
            for path in tmp_path.rglob("[!.]*.*")
            if path.suffix in (".md", ".ipynb")
        }

    write_made_up(class_folder)
    said(capsys, "teach", tmp_path, "--copy-only")
    notes = tmp_path / "lessons/01-chains/guide.md"
    notes.write_text("My notes")
    english = pages()

    said(capsys, "teach", tmp_path, "--copy-only", "--language", CODE)
    said(capsys, "teach", tmp_path, "--copy-only")
    now = pages()
    for name in ("lessons/README.md", "lessons/02-hashing/guide.md", "docs/teachers.md"):
        assert not untranslated(now[tmp_path / name].partition("\n")[0])
    assert now[tmp_path / "notebooks/02-hashing.ipynb"] != english[tmp_path / "notebooks/02-hashing.ipynb"]
    assert now[tmp_path / "docs/install.md"].startswith("# Installing")
    assert now[notes] == "My notes"

    links = [
        (page, *link) for page, text in now.items() if page.suffix == ".md" for link in _LINK.findall(text)
    ]
    assert any(not anchor.isascii() for *_, anchor in links)
    for page, file, anchor in links:
        target = (page.parent / file).resolve() if file else page
        headings = re.findall("(?m)^#+ (.+)", now.get(target, ""))
        anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
        assert anchor in anchors or target not in now, (page, file)

    said(capsys, "teach", tmp_path, "--copy-only", "--language", "en")
    assert pages() == english


def test_a_teacher_is_told_who_translated_the_guides(tmp_path, spanish, capsys):
    assert spanish.note in said(capsys, "teach", tmp_path, "--copy-only", "--language", "es")
    assert spanish.note in (tmp_path / "lessons/README.md").read_text("utf-8")
