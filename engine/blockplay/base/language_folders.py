"""The languages that the kit and a class's folder hold, and the one that a work folder remembers."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from blockplay.base import po
from blockplay.base.class_names import ABOUT_A_LANGUAGE, LANGUAGES
from blockplay.base.errors import BadFile, BadInput
from blockplay.base.fields import Fields
from blockplay.base.language import ENGLISH, Language, _, speak
from blockplay.base.originals import KIT_SETTINGS
from blockplay.base.places import Workspace
from blockplay.base.reading import read_json, read_text, read_toml
from blockplay.base.text import clean_name, listed, quoted
from blockplay.base.writing import write_json

FORMAT = 1
ABOUT = ABOUT_A_LANGUAGE
KIT_LANGUAGES = Path(__file__).resolve().parent.parent / LANGUAGES
CODE = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8})*")

_CHOICE = Path(KIT_SETTINGS, "language.json")


def plain_code(code: str) -> str:
    """ "pt_BR" is "pt-br"."""
    return code.strip().casefold().replace("_", "-")


def language_folders(workspace: Workspace | None = None) -> dict[str, tuple[Path, ...]]:
    """By code. Where both have a language, the kit's folder comes before the class's."""
    homes, found = [KIT_LANGUAGES], dict[str, tuple[Path, ...]]()
    with suppress(BadInput):  # A class folder that has gone is told of where its questions are read.
        if own := workspace and workspace.class_folder():
            homes.append(own / LANGUAGES)
    for folder in (each for home in homes for each in _inside(home)):
        if CODE.fullmatch(code := plain_code(folder.name)) and _inside(folder):
            found[code] = (*found.get(code, ()), folder)
    return {code: folders for code, folders in found.items() if code != ENGLISH.code}


def language_names(workspace: Workspace | None = None) -> dict[str, str]:
    """By code, with English first. No catalogue is read."""
    others = {code: _about(code, folders).name for code, folders in language_folders(workspace).items()}
    return {ENGLISH.code: ENGLISH.name} | others


def language_called(code: str, workspace: Workspace | None = None) -> Language:
    """By its code or its name. "es-MX" is "es", unless it has a folder of its own."""
    folders, wanted = language_folders(workspace), plain_code(code)
    for each in (wanted, wanted.partition("-")[0]):
        if each == ENGLISH.code:
            return ENGLISH
        if each in folders:
            return read_language(each, folders[each])
    names = language_names(workspace)
    if named := next((each for each in names if names[each].casefold() == wanted), None):
        return language_called(named, workspace)
    known = listed([f"{each} ({name})" for each, name in names.items()], "or")
    raise BadInput(_("There is no language called {code}. Use {known}.", code=quoted(code), known=known))


def language_or_english(code: str, workspace: Workspace | None = None) -> Language:
    """For a code that was stored or sent, whose folder may have gone."""
    try:
        return language_called(code, workspace)
    except BadInput:
        return ENGLISH


def language_of(workspace: Workspace) -> Language:
    """The one that its folder remembers."""
    path = workspace.folder / _CHOICE
    try:
        code = Fields(read_json(path), str(path), None, version=FORMAT).text("language")
    except BadFile:
        return ENGLISH
    return language_or_english(code, workspace)


def remember_language(folder: Path, language: Language) -> None:
    write_json(folder / _CHOICE, {"format": FORMAT, "language": language.code})


def speak_for(workspace: Workspace) -> Workspace:
    """The constructors that a notebook calls start with this."""
    speak(language_of(workspace))
    return workspace


def po_files(folder: Path) -> list[Path]:
    """Its own, and those of the folders in it. A Mac leaves files that start with a dot."""
    paths = [each for path in _inside(folder) for each in (path, *_inside(path))]
    return [path for path in paths if path.suffix.casefold() == ".po" and not path.name.startswith(".")]


def read_language(code: str, folders: tuple[Path, ...]) -> Language:
    """It is read again only when one of its files has changed."""
    files = [path for folder in folders for path in (*po_files(folder), *folder.glob("*.toml"))]
    return _read(code, folders, tuple(map(_version, files)))


@lru_cache(maxsize=32)
def _read(code: str, folders: tuple[Path, ...], _versions: object) -> Language:
    about = _about(code, folders)
    faults = list(about.faults)
    files = (path for folder in folders for path in po_files(folder))
    translations = GNUTranslations(BytesIO(catalogue(files, faults)))
    return replace(about, translations=translations, folders=folders, faults=tuple(faults))


def catalogue(
    files: Iterable[Path], faults: list[str], is_wanted: Callable[[po.Entry], bool] = bool
) -> bytes:
    """As a .mo file. A lesson must go on, so what cannot be used is left out, and named in `faults`."""
    usable: list[po.Entry] = []
    plurals = po.ENGLISH_PLURALS
    for path in files:
        try:
            entries = list(po.entries_in(read_text(path), str(path)))
            plurals = _checked(po.plurals_in(entries) or plurals, path)
        except BadFile as error:
            faults.append(str(error))
            continue
        for entry in entries:
            if entry.is_translated and (slip := entry.slip()):
                faults.append(_("{file}, line {line}: {reason}", file=path, line=entry.line, reason=slip))
            elif entry.is_translated:
                usable.append(entry)
    return po.packed(filter(is_wanted, usable), plurals)


def _checked(plurals: str, path: Path) -> str:
    try:
        trial = GNUTranslations(BytesIO(po.packed([], plurals)))
        for count in range(3):
            trial.ngettext("", "", count)
    except (ValueError, LookupError, ArithmeticError):
        raise BadFile(_('{file}: the rule under "Plural-Forms" cannot be read.', file=path)) from None
    return plurals


def _about(code: str, folders: Sequence[Path]) -> Language:
    """What language.toml says. A class's folder that only corrects the kit's needs none."""
    name, thousands, decimal, note, faults = code, ENGLISH.thousands, ENGLISH.decimal, "", []
    for path in filter(Path.is_file, (folder / ABOUT for folder in folders)):
        try:
            keys = ("format", "name", "thousands", "decimal", "note")
            fields = Fields(read_toml(path), str(path), keys, version=FORMAT)
            marks = fields.text("thousands", thousands), fields.text("decimal", decimal)
            if marks[0] == marks[1] or not all(len(mark) == 1 and not mark.isalnum() for mark in marks):
                fields.refuse(
                    _('"thousands" and "decimal" should be two different marks, such as "." and ",".')
                )
            with fields.blame('"name"'):
                name, (thousands, decimal) = clean_name(fields.text("name", name)), marks
            note = fields.text("note", note)
        except BadFile as error:
            faults.append(str(error))
    return Language(code, name, thousands, decimal, faults=tuple(faults), note=note)


def _inside(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _version(path: Path) -> object:
    try:
        return path, (found := path.stat()).st_mtime_ns, found.st_size
    except OSError:
        return path
