"""Printed pages in other languages. Whether they fit is tested in a browser."""

import re

from blockplay.cli import main
from blockplay.topics.money.headline import MESSAGE
from support.driving import printed_text
from support.made_up import CODE, untranslated, write_made_up

REAL = MESSAGE.decode().split()
"""The headline in Bitcoin's first block."""


def pages_in(language, folder):
    assert main(["print", str(folder), "--language", language]) == 0
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


def test_no_page_has_an_english_word_in_the_made_up_language(class_folder, tmp_path):
    write_made_up(class_folder)
    pages = pages_in(CODE, tmp_path)
    assert len(pages) > 40
    assert {name: words for name, page in pages.items() if (words := untranslated(page, REAL))} == {}


def test_a_spanish_worksheet_has_the_same_questions_and_no_talk_of_the_screen(tmp_path):
    english, spanish = (pages_in(code, tmp_path / code) for code in ("en", "es"))
    assert spanish.keys() == english.keys()
    for name, page in spanish.items():
        assert '<html lang="es">' in page
        assert page.count('class="question"') == english[name].count('class="question"')
        assert "worksheet" not in name or not re.search("Pruébalo|Try it", printed_text(page)), name
