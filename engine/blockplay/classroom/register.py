"""class.json: who is in a class, and what it keeps from week to week besides their work."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from blockplay.base.errors import BadFile, CannotOpen, CannotSave, NewerFormat
from blockplay.base.fields import MAX_KEYS, Fields
from blockplay.base.language import _
from blockplay.base.reading import MAX_FILE_BYTES, read_json
from blockplay.base.text import clean_name
from blockplay.base.writing import json_text, write_text
from blockplay.chain import sha256
from blockplay.course.report.class_list import ClassList, Listed

FORMAT = 1
FILE_NAME = "class.json"
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ234679"
"""No vowels, so a code spells no word, and nothing that looks like something else."""
CODE_LENGTH = KEY_LENGTH = 6


class Entry(NamedTuple):
    name: str
    key: str
    """What the pupil types to get their work on another device."""
    devices: tuple[str, ...] = ()
    """The digests of their devices' secrets, oldest first."""


class Register(NamedTuple):
    code: str
    teachers_secret: str
    pupils: Mapping[str, Entry]
    """By the names of their work folders."""
    port: int = 0
    """The last one used. A browser keeps work under an address, so it is tried first."""
    is_open: bool = True
    lesson: str = ""
    one_try: tuple[str, ...] = ()
    """The lessons whose exit ticket takes one try."""
    class_list: ClassList | None = None
    """Only the names and what identifies them. The file that they came from may hold far more."""


def new_register() -> Register:
    code = "".join(SystemRandom().sample(CODE_LETTERS, CODE_LENGTH))  # VV would read as W.
    return Register(code, teachers_secret=new_secret(), pupils={})


def new_key() -> str:
    return "".join(SystemRandom().choices("0123456789", k=KEY_LENGTH))


def new_secret() -> str:
    return os.urandom(16).hex()


def digest(secret: str) -> str:
    """Secrets are compared by this, so neither a reply's timing nor a copy of the file gives one away."""
    return sha256(secret[:100].encode(errors="replace")).hex()


def read_register(path: Path) -> Register:
    try:
        return _register(
            Fields(read_json(path), str(path), ["format", "kind", *Register._fields], version=FORMAT)
        )
    except (NewerFormat, CannotOpen):
        raise
    except BadFile as error:
        advice = _("Move that file away to get a new code and keys. All work is kept.")
        raise BadFile(f"{error} {advice}") from None


def write_register(path: Path, register: Register) -> None:
    data = register._asdict() | {"pupils": {name: each._asdict() for name, each in register.pupils.items()}}
    if listed := register.class_list:
        data["class_list"] = listed._asdict() | {"people": [each._asdict() for each in listed.people]}
    text = json_text({"format": FORMAT, "kind": "class", **data})
    if len(text.encode(errors="backslashreplace")) > MAX_FILE_BYTES:
        raise CannotSave(_("Could not save {path} (it would be too large to open again).", path=path))
    write_text(path, text)


def _register(fields: Fields) -> Register:
    fields.choice("kind", ["class"])
    code, secret, pupils = fields.text("code"), fields.text("teachers_secret"), fields.table("pupils", None)
    if len(code) != CODE_LENGTH or not (code.isascii() and code.isalnum()):
        fields.refuse(_('"code" should be {length} letters and digits.', length=CODE_LENGTH))
    if len(secret) < len(new_secret()) or not (secret.isascii() and secret.isalnum()):
        fields.refuse(
            _('"teachers_secret" should be at least {length} letters and digits.', length=len(new_secret()))
        )
    return Register(
        code.upper(),
        secret,
        pupils={name: _entry(pupils.table(name, Entry._fields)) for name in pupils},
        port=fields.whole("port", 0, 65535, 0),
        is_open=fields.flag("is_open", True),
        lesson=fields.text("lesson", ""),
        one_try=tuple(fields.texts("one_try", MAX_KEYS, [])),
        class_list=_class_list(fields.table("class_list", ClassList._fields))
        if "class_list" in fields
        else None,
    )


def _class_list(fields: Fields) -> ClassList:
    people = (Fields(each, fields.where, Listed._fields) for each in fields.items("people", MAX_KEYS))
    return ClassList(
        tuple(fields.texts("headings", MAX_KEYS)),
        tuple(Listed(each.text("name"), tuple(each.texts("given", MAX_KEYS))) for each in people),
    )


def _entry(fields: Fields) -> Entry:
    with fields.blame('"name"'):
        name = clean_name(fields.text("name"))
    if not re.fullmatch(f"[0-9]{{{KEY_LENGTH}}}", key := fields.text("key").strip()):
        fields.refuse(_('"key" should be {length} digits.', length=KEY_LENGTH))
    return Entry(name, key, tuple(fields.texts("devices", MAX_KEYS, [])))
