import re

import pytest
from babel.messages.pofile import read_po

from blockplay.base import po
from blockplay.base.errors import BadInput
from blockplay.base.language import ENGLISH, _, ngettext, numeral, pgettext, speaking
from blockplay.base.language_folders import (
    KIT_LANGUAGES,
    language_called,
    language_names,
    language_of,
    po_files,
    remember_language,
)

NEXT = 'msgid "Next"\nmsgstr "Après"\n'
AS_AN_EDITOR_SAVES_IT = r"""# A translator's own remark.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=ISO-8859-1\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Parti"

#: toolkit/controls.py:12
msgid ""
"Two "
"lines"
msgstr ""
"Deux \"lignes\"\n"
"et \\n"
msgctxt "step"
msgid "Mine"
msgstr "Miner"

#, fuzzy, python-brace-format
#| msgid "Backwards"
msgid "Back"
msgstr "En arrière"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"
"""


@pytest.fixture
def own(class_folder, workspace):
    """Writes a file of a language of the class's own, and reads that language."""

    def write(text, name="kit.po", code="fr", encoding="utf-8"):
        folder = class_folder / "languages" / code
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode(encoding))
        return language_called(code, workspace)

    return write


def test_a_file_is_read_as_editors_write_it(own):
    with speaking(own(AS_AN_EDITOR_SAVES_IT)):
        assert (_("Two lines"), pgettext("step", "Mine"), _("Mine")) == (
            'Deux "lignes"\net \\n',
            "Miner",
            "Mine",
        )
        assert (_("Back"), _("Gone")) == ("Back", "Gone")
        cards = [ngettext("{count} card", "{count} cards", count) for count in (1, 22, 12)]
        assert cards == ["karta", "22 karty", "12 kart"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \r"])
def test_a_file_is_read_however_it_was_saved(own, encoding, line_end):
    with speaking(own(NEXT.replace("\n", line_end), "Kit.PO", encoding=encoding)):
        assert _("Next") == "Après"


def test_we_read_the_kits_own_files_just_as_babel_does():
    for path in po_files(KIT_LANGUAGES / "es")[::5]:
        with path.open("rb") as file:
            theirs = [(each.context, each.id, each.string) for each in read_po(file) if each.id]
        ours = [
            (
                each.context,
                *(texts if len(each.english) > 1 else texts[0] for texts in (each.english, each.forms)),
            )
            for each in po.entries_in(path.read_text("utf-8"), "")
        ]
        assert ours[1:] == theirs != []


def test_a_class_corrects_one_word_of_the_kits_language_and_keeps_the_rest(own):
    with speaking(language := own('msgid "Next"\nmsgstr "Adelante"', code="es")):
        assert (language.name, _("Next"), _("Back")) == ("Español", "Adelante", "Atrás")


def test_a_change_to_a_file_is_seen_and_no_change_costs_no_reading(own, workspace):
    first = own(NEXT)
    assert language_called("fr", workspace) is first
    assert own(NEXT.replace("Après", "Suivant")).translations.gettext("Next") == "Suivant"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('msgid "Back"\nmsgstr “Retour”', "line 2 cannot be read"),
        ('msgid "Back"\nmsgstr "a "b" c"', "line 2 cannot be read"),
        ('msgstr "Retour"', "line 1 cannot be read"),
        ('\nmsgid "Use {words}."\nmsgstr "{mots}"', "line 2: the English has no {mots}"),
        ('msgid "Use {words}."\nmsgstr "{words:999999999}"', "the English has no {words:999999999}"),
        ('msgid "Use {words}."\nmsgstr "Rien"', "the translation lacks {words}"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=open(n);"', '"Plural-Forms" cannot be read'),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n/0;"', '"Plural-Forms" cannot be read'),
    ],
)
def test_what_cannot_be_used_is_named_and_the_rest_still_shows(own, text, fault):
    own(NEXT)
    with speaking(language := own(text, "other.po")):
        assert (_("Next"), _("Back"), _("Use {words}.", words="a")) == ("Après", "Back", "Use a.")
    [told] = language.faults
    assert "other.po" in told and fault in told


def test_a_language_says_its_name_and_how_it_writes_numbers(own, workspace):
    with speaking(own('format = 1\nname = "Français"\nthousands = "."\ndecimal = ","', "language.toml")):
        assert numeral(1234.5) == "1.234,5"
    assert language_names(workspace) == {"en": "English", "es": "Español", "fr": "Français"}


@pytest.mark.parametrize("text", ['format = 1\ndecimal = ","', "format = 2", 'format = 1\nnmae = "F"', "<"])
def test_a_language_whose_description_is_at_fault_goes_by_its_code(own, text):
    language = own(text, "language.toml")
    assert (language.name, language.decimal, len(language.faults)) == ("fr", ".", 1)


@pytest.mark.parametrize("typed", ["es", "ES", "es-MX", "es_419", " español "])
def test_a_language_is_found_however_it_is_named(typed, spanish):
    assert language_called(typed) is spanish


def test_an_unknown_language_is_refused_with_the_known_ones():
    with pytest.raises(BadInput, match=re.escape('called "../es". Use en (English) or es (Español).')):
        language_called("../es")


def test_a_work_folder_remembers_its_language_for_as_long_as_there_is_one(own, workspace, class_folder):
    assert language_of(workspace) is ENGLISH
    remember_language(workspace.folder, own(NEXT))
    assert language_of(workspace).code == "fr"
    (class_folder / "languages").rename(class_folder / "gone")
    assert language_of(workspace) is ENGLISH
