"""Which language a pupil gets, and what their Python is sent of it."""

import pytest

from blockplay.base.language import ENGLISH, Language, _, speaking
from blockplay.base.language_folders import language_called
from blockplay.base.places import Workspace
from blockplay.base.prose import translated
from blockplay.course.glossary import meaning_of
from blockplay.course.parts import Text
from blockplay.course.questions.phrasebook import phrasebook_of
from blockplay.site.home import home
from blockplay.site.languages import Languages, languages_in, packed, unpacked
from blockplay.topics.catalogue import TOPICS, notebooks

OFFERED = (ENGLISH, *(Language(code, code) for code in ("es", "pt-br", "pt-pt")))


def as_sent(language, folder):
    for name, content in packed(language, TOPICS).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return unpacked(folder)


@pytest.mark.parametrize(
    ("usual", "is_named", "own", "browsers", "chosen"),
    [
        ("en", False, "", ["de", "es-MX", "en"], "es"),
        ("en", False, "", ["pt-PT"], "pt-pt"),
        ("en", False, "", ["pt"], "pt-br"),
        ("en", False, "no such", ["de"], "en"),
        ("es", True, "", ["en-US"], "es"),
        ("es", True, "en", ["es"], "en"),
        ("gone", True, "", [], "en"),
    ],
)
def test_a_pupils_choice_comes_first_then_the_teachers_and_then_the_browsers(
    usual, is_named, own, browsers, chosen
):
    assert Languages(OFFERED, usual, is_named).chosen(own, browsers).code == chosen


def test_python_is_sent_all_that_it_shows_and_no_more(tmp_path):
    def shown():
        titles = [each.title for notebook in notebooks() for each in (notebook, *notebook.parts)]
        return titles, home(None), meaning_of("bloque"), _("Your name")

    whole = language_called("es")
    sent = as_sent(whole, tmp_path)
    passage = next(block.markdown for block in notebooks()[0].parts[0].blocks if isinstance(block, Text))
    with speaking(whole):
        wanted = shown()
        assert wanted[0][0].startswith("0. ¿")
        assert all(wanted) and translated(passage) != passage and _("Writing the site") != "Writing the site"
    with speaking(sent):
        assert shown() == wanted
        assert translated(passage) == passage and _("Writing the site") == "Writing the site"
    assert phrasebook_of(sent).number("veinte") == phrasebook_of(whole).number("veinte") != "veinte"


def test_a_classs_corrections_and_own_languages_are_sent(tmp_path, class_folder):
    for code, words in {"es": "Cómo te dicen", "fr": "Ton nom"}.items():
        (folder := class_folder / "languages" / code).mkdir(parents=True)
        (folder / "page.po").write_text(f'msgid "Your name"\nmsgstr "{words}"\n', "utf-8")
        with speaking(as_sent(languages_in(Workspace.find()).chosen(code), tmp_path / code)):
            assert _("Your name") == words
