"""A volunteer's way, from an empty folder to a lesson in their language."""

import pytest

from blockplay.base.language import _, speaking
from blockplay.base.language_folders import language_called
from blockplay.base.places import class_files
from blockplay.cli import main
from blockplay.translating.checking import faults, missing, unused
from blockplay.translating.messages import Message
from blockplay.translating.updating import update

SENTENCE = Message(None, ("Every block pays its miner a reward.",), "a.py")
CARDS = Message(None, ("{count} card", "{count} cards"), "a.py")


def fill_in(path, english, translation):
    text, empty = path.read_text("utf-8"), f'msgid "{english}"\nmsgstr ""'
    assert empty in text
    path.write_text(text.replace(empty, f'{empty[:-1]}{translation}"'), "utf-8")


@pytest.fixture
def folder(tmp_path):
    update(tmp_path / "fr", {"one": [SENTENCE]})
    fill_in(tmp_path / "fr" / "one.po", *SENTENCE.english, "Chaque bloc paie.")
    return tmp_path / "fr"


def test_a_volunteer_starts_a_language_and_sees_their_first_word(class_folder, workspace, capsys):
    questions = class_folder / "05-halving" / "questions.toml"
    questions.parent.mkdir()
    kits = class_files()["05-halving/questions.toml"].read_text("utf-8")
    questions.write_text(kits.replace("You earn 1 token", "You win 1 token"), "utf-8")
    assert main(["translate", "FR"]) == 0
    folder = class_folder / "languages" / "fr"
    assert "own.po: 1 message shows in English." in capsys.readouterr().out
    assert "You win 1 token" in (folder / "own.po").read_text("utf-8")
    fill_in(folder / "kit.po", "Next", "Suivant")
    with speaking(french := language_called("fr", workspace)):
        assert (french.name, french.decimal, _("Next"), _("Back")) == ("Français", ",", "Suivant", "Back")
    assert main(["translate", "fr", "--check"]) == 1


@pytest.mark.parametrize("code", ["en", "French", "../fr"])
def test_what_is_no_other_languages_code_is_refused(code, class_folder, capsys):
    assert main(["translate", code]) == 2
    assert "such as" in capsys.readouterr().err and not list(class_folder.iterdir())


def test_a_translation_whose_english_has_changed_is_kept_but_not_shown(folder):
    changed = {"one": [SENTENCE._replace(english=("Every block pays its maker a reward.",))]}
    assert missing(folder, {"one": [SENTENCE]}) == {}
    assert missing(folder, changed) == changed
    update(folder, changed)
    assert "#, fuzzy" in (text := (folder / "one.po").read_text("utf-8")) and "Chaque bloc paie." in text
    assert missing(folder, changed) == changed


def test_a_message_that_moves_to_another_file_takes_its_translation_along(folder):
    update(folder, moved := {"one": [], "two": [SENTENCE]})
    assert missing(folder, moved) == {}


def test_no_update_loses_a_translation_or_a_translators_remark(folder):
    path = folder / "one.po"
    path.write_text(path.read_text("utf-8").replace("#: a.py", "# Ask a teacher.\n#: a.py"), "utf-8")
    update(folder, {"one": [SENTENCE, CARDS]})
    assert "# Ask a teacher." in path.read_text("utf-8")
    update(folder, {"one": [CARDS]})
    assert '#~ msgstr "Chaque bloc paie."' in path.read_text("utf-8")
    update(folder, {"one": [SENTENCE, CARDS]})
    assert missing(folder, {"one": [SENTENCE]}) == {}


def test_a_language_has_as_many_plurals_as_it_needs(tmp_path):
    update(tmp_path / "pl", {"one": [CARDS]})
    text = (tmp_path / "pl" / "one.po").read_text("utf-8")
    assert 'msgstr[2] ""' in text and "#. [1] is for counts such as 2, 3, 4." in text


def test_a_slip_is_not_copied_to_other_files(folder):
    update(folder, {"one": [SENTENCE], "two": [link := Message("text", ("[Next](a.ipynb)",), "a.md")]})
    fill_in(folder / "two.po", *link.english, "Après")
    update(folder, {"one": [SENTENCE, link], "two": [link]})
    [told] = faults(folder)
    assert "two.po" in told


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('msgid "every block pays."\nmsgstr "Chaque"', 'no message "every block pays."'),
        ('msgid "{count} card"\nmsgid_plural "{count} cards"\nmsgstr[0] "carte"\nmsgstr[1] ""', "every form"),
    ],
)
def test_a_translation_that_can_never_show_is_named(folder, text, reason):
    (folder / "two.po").write_text(text, "utf-8")
    [told] = unused(folder, {"one": [SENTENCE, CARDS]})
    assert "two.po, line 1" in told and reason in told


def test_a_folder_that_corrects_the_kits_language_need_not_repeat_it(tmp_path):
    assert missing(tmp_path / "es", {"one": [Message(None, ("Next",), "a.py"), SENTENCE]}) == {
        "one": [SENTENCE]
    }


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f'msgid "{SENTENCE.english[0]}"\nmsgstr "Autre"', "one.po translates"),
        ('msgctxt "text"\nmsgid "[Next](a.ipynb)"\nmsgstr "[Après](b.ipynb)"', "same links"),
        ('msgctxt "text"\nmsgid "| one | two |"\nmsgstr "| un deux |"', "same links, tags and bars"),
        ('msgid "A **block**"\nmsgstr "Un **bloc"', "both sides"),
        ('msgid "{count:,} left"\nmsgstr "Encore {count}"', "no {count}, but has {count:,}"),
        (
            'msgctxt "text"\nmsgid "Try it."\nmsgstr "Essaie."\n'
            'msgctxt "text"\nmsgid "**Try it.** Go."\nmsgstr "**À toi.** Va."',
            "should start with **Essaie.**",
        ),
    ],
)
def test_a_translation_that_would_spoil_a_page_is_named(folder, text, fault):
    assert list(faults(folder)) == []
    (folder / "two.po").write_text(text, "utf-8")
    [told] = faults(folder)
    assert fault in told
