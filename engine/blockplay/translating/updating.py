"""Make a language's folder, or bring it in line with the English. No translation is lost."""

import re
from collections.abc import Iterable, Mapping, Sequence
from gettext import c2py
from io import BytesIO, StringIO
from operator import attrgetter
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from blockplay.base import po
from blockplay.base.language_folders import ABOUT, FORMAT, KIT_LANGUAGES, plain_code, po_files
from blockplay.base.reading import read_text
from blockplay.base.writing import write_text
from blockplay.translating.checking import slip_in_layout
from blockplay.translating.messages import Message

_HEADER = re.compile(r'(?:#.*\n|\n)*msgid ""\nmsgstr ".*\n(?:".*\n)*')
_CHARSET = re.compile(r"(?<=charset=)[\w-]+")
# Not translated: these two are parts of files.
_NEW_HEADER = """msgid ""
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
    texts = {path: read_text(path) for path in (*po_files(KIT_LANGUAGES / code), *po_files(folder))}
    entries = [each for path, text in texts.items() for each in po.entries_in(text, str(path))]
    # A slip stays where it was made, so that it is mended once.
    sound = (each for each in entries if each.is_translated and not (each.slip() or slip_in_layout(each)))
    known = {each.key: each for each in sound}
    plurals = po.plurals_in(entries) or Catalog(locale=_locale(code)).plural_forms
    if not (folder / ABOUT).exists():
        write_text(folder / ABOUT, _about(code))
    for name, messages in files.items():
        path = folder / f"{name}.po"
        old = texts.get(path, "")
        found = _HEADER.match(old)
        header = _CHARSET.sub("UTF-8", found[0]) if found else _NEW_HEADER.format(code=code, plurals=plurals)
        catalogue = read_po(StringIO(header + old[found.end() if found else 0 :]), locale="en")
        _bring_in_line(catalogue, messages, known)
        body = BytesIO()
        # What the kit's own folder no longer needs is in its history.
        is_kits = folder.parent == KIT_LANGUAGES
        write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=is_kits, include_lineno=False)
        if (new := f"{header}\n{body.getvalue().decode().rstrip()}\n") != old:
            write_text(path, new)


def _bring_in_line(catalogue: Catalog, messages: Iterable[Message], known: Mapping[Any, po.Entry]) -> None:
    """Babel keeps the translation of a message whose English has changed, and marks it as fuzzy."""
    template, on_plurals = Catalog(), _notes_on_plurals(catalogue)
    for each in messages:
        english = each.english if len(each.english) > 1 else each.english[0]
        notes = on_plurals if len(each.english) > 1 else [each.note] if each.note else []
        template.add(english, None, [(each.source, 0)], auto_comments=notes, context=each.context)
    for key, message in list(catalogue.obsolete.items()):
        if template.get(message.id, message.context):
            catalogue[message.id] = catalogue.obsolete.pop(key)
    catalogue.update(template)
    for message in filter(attrgetter("id"), catalogue):
        message.flags -= {"python-format", "python-brace-format"}  # Babel guesses them from "50% of".
        english = tuple(message.id) if message.pluralizable else (str(message.id),)
        entry = known.get((message.context, english[0]))
        if entry and entry.english == english and (message.fuzzy or not any(message.string or "")):
            message.string = entry.forms if message.pluralizable else entry.forms[0]
            message.flags.discard("fuzzy")


# Not translated: the notes are for translators.
def _notes_on_plurals(catalogue: Catalog) -> list[str]:
    """Nobody would guess that the second of French's three forms is for millions."""
    if catalogue.num_plurals <= 2:
        return []
    try:
        rule = c2py(catalogue.plural_expr)
        forms = {count: rule(count) for count in (*range(103), 1_000_000)}
    except (ValueError, ArithmeticError):  # `faults` tells of it.
        return []
    examples = (
        [str(count) for count in forms if forms[count] == form] for form in range(catalogue.num_plurals)
    )
    return [
        f"[{form}] is for counts such as {', '.join(each[:3])}." for form, each in enumerate(examples) if each
    ]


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
