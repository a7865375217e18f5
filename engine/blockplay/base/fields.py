"""Checked access to one table of a JSON or TOML file."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

from blockplay.base.errors import BadFile, BadInput, NewerFormat
from blockplay.base.language import N_, _, pgettext
from blockplay.base.text import quoted, suggestion

T = TypeVar("T")

MAX_KEYS = 10_000
_WRONG_KIND: dict[type, str] = {
    str: N_("{key} should be text in quotation marks, not {found}."),
    bool: N_("{key} should be true or false, not {found}."),
    int: N_("{key} should be a whole number, not {found}."),
    list: N_("{key} should be a list, not {found}."),
}


@lru_cache(maxsize=256)  # The same few keys come up in every entry of a file.
def _plain(word: str) -> str:
    """A key or a choice, without the differences that carry no meaning."""
    return re.sub(r"[\s_-]+", "_", word.strip().casefold())


class Fields:
    """A table whose every complaint names the file, the entry and the reason.

    `keys` are the keys that it may have, in any letter case; None allows any, as typed.
    `version` is the newest format that we read, for the table at the top of a file.
    A getter without a default requires its key.
    """

    def __init__(self, data: object, where: str, keys: Collection[str] | None, *, version: int = 0) -> None:
        self.where = where
        if not isinstance(data, dict):
            self.refuse(_("this should be a table of keys and values."))
        if len(data) > MAX_KEYS:
            self.refuse(
                _(
                    "this table has {length:,} keys, and the limit is {most:,}.",
                    length=len(data),
                    most=MAX_KEYS,
                )
            )
        self._values: dict[str, Any] = data
        # A newer file has keys that we don't know, and should not be blamed for them.
        self.version = self._version(version) if version else 0
        if keys is not None:
            self._values = self._respelled(keys)

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def refuse(self, reason: str) -> NoReturn:
        raise BadFile(f"{self.where}: {reason}") from None

    @contextmanager
    def blame(self, entry: str = "") -> Iterator[None]:
        """Put this file's name, and an entry's, in front of any bad input met inside."""
        try:
            yield
        except BadFile:
            raise
        except BadInput as error:
            self.refuse(f"{entry}: {error}" if entry else str(error))

    def raw(self, key: str) -> Any:
        """The value unchecked, or None."""
        return self._values.get(key)

    def text(self, key: str, default: str | None = None) -> str:
        return self._get(key, str, default)

    def flag(self, key: str, default: bool | None = None) -> bool:
        return self._get(key, bool, default)

    def whole(self, key: str, least: int, most: int, default: int | None = None) -> int:
        number = self._get(key, int, default)
        if not least <= number <= most:
            self.refuse(
                _("{key} should be from {least:,} to {most:,}.", key=quoted(key), least=least, most=most)
            )
        return number

    def choice(self, key: str, options: Collection[str], default: str | None = None) -> str:
        word = self.text(key, default)
        known = {_plain(option): option for option in options}
        if _plain(word) not in known:
            self.refuse(
                _(
                    "{key} cannot be {word}. {suggestion}",
                    key=quoted(key),
                    word=quoted(word),
                    suggestion=suggestion(word, options),
                )
            )
        return known[_plain(word)]

    def items(self, key: str, most: int, default: list[Any] | None = None) -> list[Any]:
        entries = self._get(key, list, default)
        if len(entries) > most:
            self.refuse(
                _(
                    "{key} has {length:,} entries, and the limit is {most:,}.",
                    key=quoted(key),
                    length=len(entries),
                    most=most,
                )
            )
        return entries

    def texts(self, key: str, most: int, default: list[str] | None = None) -> list[str]:
        entries = self.items(key, most, default)
        for number, entry in enumerate(entries, 1):
            if not isinstance(entry, str):
                self.refuse(
                    _(
                        "entry {number} of {key} should be text in quotation marks.",
                        number=number,
                        key=quoted(key),
                    )
                )
        return entries

    def table(self, key: str, keys: Collection[str] | None) -> "Fields":
        """A table inside this one. A missing one is empty."""
        return Fields(self._values[key] if key in self else {}, f"{self.where}, {quoted(key)}", keys)

    def _get(self, key: str, kind: type[T], default: T | None) -> T:
        value = self._values[key] if key in self else default
        if value is None:
            self.refuse(_("{key} is missing.", key=quoted(key)))
        if type(value) is not kind:
            self.refuse(_(_WRONG_KIND[kind], key=quoted(key), found=_described(value)))
        return value

    def _version(self, newest: int) -> int:
        stated = [value for key, value in self._values.items() if _plain(key) == "format"]
        if not stated:
            misspelt = (key for key in self._values if get_close_matches(key[:100].casefold(), ["format"]))
            hint = next((_("Is {key} a slip for it?", key=quoted(key)) for key in misspelt), "")
            missing = _(
                '"format" is missing. It gives the version of the file, such as {newest}.', newest=newest
            )
            self.refuse(f"{missing} {hint}".rstrip())
        version = Fields({"format": stated[0]}, self.where, None).whole("format", 1, 1_000_000)
        if version > newest:
            raise NewerFormat(
                _(
                    "{file}: a newer blockplay wrote this (format {version}; this one reads up to {newest}). "
                    "Update blockplay to open it.",
                    file=self.where,
                    version=version,
                    newest=newest,
                )
            )
        return version

    def _respelled(self, keys: Collection[str]) -> dict[str, Any]:
        known = {_plain(key): key for key in keys}
        values: dict[str, Any] = {}
        for typed, value in self._values.items():
            key = known.get(_plain(str(typed)))
            if key is None:
                self.refuse(
                    _(
                        "{key} is not a key here. {suggestion}",
                        key=quoted(typed),
                        suggestion=suggestion(str(typed), keys),
                    )
                )
            if key in values:
                self.refuse(_("{key} appears twice.", key=quoted(key)))
            values[key] = value
        return values


def _described(value: object) -> str:
    if isinstance(value, str):
        return _("the text {value}", value=quoted(value))
    if isinstance(value, list | dict):
        return _("a list") if isinstance(value, list) else pgettext("in a file", "a table")
    return _("a huge number") if isinstance(value, int) and abs(value) > 10**30 else str(value).lower()
