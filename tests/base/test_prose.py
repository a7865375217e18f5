from gettext import NullTranslations

from blockplay.base.language import Language, speaking
from blockplay.base.places import kit_folder
from blockplay.base.prose import passages_in, translated, translated_notebook
from blockplay.base.reading import read_json
from blockplay.course.glossary import entries_in, meaning_of

TEXT = """# A title

One line,
and a second.

- An item
  that goes on
2. Another

| Word | `code` |
|:--|:--|
| `x` | 12 |

```python
# Not a heading
```
"""


class Shouting(NullTranslations):
    def pgettext(self, context, message):
        return message if "Another" in message else message.upper()


def test_markdown_is_cut_into_what_a_translator_needs():
    passages = ["A title", "One line, and a second.", "An item that goes on", "Another", "| Word | `code` |"]
    assert passages_in(TEXT) == passages


def test_its_marks_and_code_stay_and_so_does_what_has_no_translation():
    with speaking(Language("xx", "", translations=Shouting())):
        lines = translated(TEXT).splitlines()
    assert lines[:6] == [
        "# A TITLE",
        "",
        "ONE LINE, AND A SECOND.",
        "",
        "- AN ITEM THAT GOES ON",
        "2. Another",
    ]
    assert lines[-6:] == TEXT.splitlines()[-6:]


def test_a_notebook_keeps_its_code_its_ids_and_its_locks(spanish):
    english = read_json(kit_folder("notebooks") / "11-sha256-project.ipynb")
    with speaking(spanish):
        notebook = translated_notebook(english)
    for theirs, ours in zip(notebook["cells"], english["cells"], strict=True):
        assert theirs | {"source": ""} == ours | {"source": ""}
        assert (theirs["source"] == ours["source"]) == (ours["cell_type"] == "code")


def test_the_glossary_is_in_its_own_alphabetical_order_and_knows_its_plurals(spanish):
    with speaking(spanish):
        found = entries_in("un hash, dos confirmaciones, una billetera y las claves públicas")
        assert [each.word for each in found] == ["Billetera", "Clave pública", "Confirmación", "Hash"]
        assert meaning_of("confirmaciones") == found[2].meaning
