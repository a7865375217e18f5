"""Make a language's folder, or bring it in line with the English. No translation is lost."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from blockplay.base import po
from blockplay.base.language_folders import ABOUT, FORMAT, KIT_LANGUAGES, plain_code, po_files
from blockplay.base.originals import text_or_none
from blockplay.base.reading import read_text
from blockplay.base.writing import write_text
from blockplay.translating.messages import Message

_HEADER = """msgid ""
msgstr ""
"Project-Id-Version: blockplay\\n"
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plurals}\\n"

"""
_ABOUT = 'format = {format}\nname = "{name}"\nthousands = "{thousands}"\ndecimal = "{decimal}"\n'


def update(folder: Path, files: Mapping[str, Sequence[Message]]) -> None:
    """A message that is new to a file takes its translation from another, or from the kit's own folder."""
    code = plain_code(folder.name)
    paths = dict.fromkeys([*po_files(KIT_LANGUAGES / code), *po_files(folder)])
    written = {path: list(po.entries_in(read_text(path), str(path))) for path in paths}
    known = {each.key: each for entries in written.values() for each in entries if each.is_translated}
    rules = [rule for entries in written.values() if (rule := po.plurals_in(entries))]
    plurals = rules[-1] if rules else Catalog(locale=_locale(code)).plural_forms
    if not (folder / ABOUT).exists():
        write_text(folder / ABOUT, _about(code))
    for name, messages in files.items():
        path = folder / f"{name}.po"
        own = {each.key: each for each in written.get(path, ()) if each.english[0] and any(each.forms)}
        entries = own | {
            each.key: known[each.key]
            for each in messages
            if each.key in known and not (each.key in own and own[each.key].is_translated)
        }
        text = _HEADER.format(code=code, plurals=plurals) + _updated(entries.values(), messages, plurals)
        if text != text_or_none(path):
            write_text(path, text)


def _updated(entries: Iterable[po.Entry], messages: Iterable[Message], plurals: str) -> str:
    """Babel keeps the translation of a message whose English has changed, and marks it as fuzzy."""
    catalogue, template = Catalog(locale="en"), Catalog()
    catalogue.mime_headers = [("Plural-Forms", plurals)]
    for entry in entries:
        forms = entry.forms if len(entry.english) > 1 else entry.forms[0]
        flags = ["fuzzy"] if entry.is_fuzzy else []
        catalogue.add(_id(entry.english), forms, flags=flags, context=entry.context)
    for each in messages:
        notes = [each.note] if each.note else []
        template.add(_id(each.english), None, [(each.source, 0)], auto_comments=notes, context=each.context)
    catalogue.update(template)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # Babel guesses them from "50% of".
    text = BytesIO()
    write_po(text, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return text.getvalue().decode().rstrip() + "\n"


def _id(english: tuple[str, ...]) -> str | tuple[str, ...]:
    return english if len(english) > 1 else english[0]


def _about(code: str) -> str:
    locale = _locale(code)
    name = (locale.display_name or code) if locale.language != "en" else code
    marks = {"thousands": get_group_symbol(locale), "decimal": get_decimal_symbol(locale)}
    return _ABOUT.format(format=FORMAT, name=name[0].upper() + name[1:], **marks)


def _locale(code: str) -> Locale:
    """A language that Babel does not know starts with the plurals and numbers of English."""
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en")
