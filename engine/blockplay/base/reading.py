"""The one place that reads users' files, however they were saved."""

import codecs
import json
import re
import tomllib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from blockplay.base.errors import BadFile, BadInput, CannotOpen
from blockplay.base.language import N_, _
from blockplay.base.slips import (
    SAVE_AS_PLAIN_TEXT,
    TOML_TEXT,
    document_kind,
    json_slip,
    toml_slip,
    without_escapes,
)
from blockplay.base.text import quoted
from blockplay.base.western import foreign_line

MAX_FILE_BYTES = 5_000_000
MAX_NESTING = 20
MAX_TOML_ENTRIES = 50_000

_SAVE_AS_UTF8 = N_('Save it again as UTF-8: in Notepad, choose File, "Save as", and UTF-8 under "Encoding".')

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING}}}")
_LONG_WORD = re.compile(r"\b\w{1000}")


def read_json(path: Path) -> Any:
    return json_from(read_bytes(path), str(path))


def json_from(data: bytes, where: str) -> Any:
    """For a file that is not on disk by itself, such as one in a ZIP."""
    return _parse(data, where, "JSON", lambda text: json.loads(text, object_pairs_hook=_without_repeats))


def read_toml(path: Path) -> Any:
    return _parse(read_bytes(path), str(path), "TOML", _small_toml)


def read_text(path: Path) -> str:
    return text_from(read_bytes(path), str(path))


def text_from(data: bytes, where: str) -> str:
    """A file's text, with plain line ends."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise BadFile(
                _("{file}: this is not text that can be read. {advice}", file=where, advice=_(_SAVE_AS_UTF8))
            ) from None
        text = _western(data, where)
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")


def is_in_an_old_encoding(data: bytes) -> bool:
    """Whether `text_from` can only take it for Western."""
    return _encoding(data) == "utf-8" and data.decode(errors="ignore").encode() != data


def read_bytes(path: Path) -> bytes:
    try:
        if not path.exists():
            raise CannotOpen(_("{path}: there is no such file.", path=path))
        if not path.is_file():
            raise CannotOpen(_("{path}: this is not a file.", path=path))
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CannotOpen(
            _("{path}: the file cannot be opened ({reason}).", path=path, reason=error.strerror)
        ) from None
    return within_limit(data, str(path))


def within_limit(data: bytes, where: str) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise BadFile(
            _(
                "{file}: the file is larger than the limit of {most} MB.",
                file=where,
                most=MAX_FILE_BYTES // 1000000,
            )
        )
    return data


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _western(data: bytes, where: str) -> str:
    """Old Windows editors write Western text so. Any other old encoding is not guessed at."""
    text = data.decode("cp1252", "replace")
    if line := foreign_line(text):
        raise BadFile(
            _(
                "{file}: line {line} has letters in an old encoding, and they would come out wrong. {advice}",
                file=where,
                line=line,
                advice=_(_SAVE_AS_UTF8),
            )
        )
    return text


def _parse(content: bytes, where: str, notation: str, parse: Callable[[str], Any]) -> Any:
    if kind := document_kind(content):
        reason = _("{file}: this is {kind}, and not plain text.", file=where, kind=kind)
        raise BadFile(" ".join([reason, _(SAVE_AS_PLAIN_TEXT)]) if notation == "TOML" else reason)
    text = text_from(content, where)
    if not text.strip():
        raise BadFile(_("{file}: the file is empty.", file=where))
    try:
        data = parse(text)
        _check_nesting(data)
    except RecursionError:
        raise BadFile(
            _("{file}: its entries are nested more than {most} deep.", file=where, most=MAX_NESTING)
        ) from None
    except BadInput as error:
        raise BadFile(f"{where}: {error}") from None
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{where}: {toml_slip(text, str(error))}") from None
    except json.JSONDecodeError as error:
        advice = json_slip(error)
        raise BadFile(
            _(
                "{file}: this is not valid JSON: {reason}. {advice}", file=where, reason=error, advice=advice
            ).rstrip()
        ) from None
    except ValueError as error:
        is_too_long = "Exceeds the limit" in str(error)  # Not translated: Python says it.
        reason = _("a number is far too long") if is_too_long else str(error)
        raise BadFile(
            _("{file}: this is not valid {notation}: {reason}.", file=where, notation=notation, reason=reason)
        ) from None
    return data


def _small_toml(text: str) -> dict[str, Any]:
    """tomllib takes 1 kB for a table, 120 bytes for a digit, and the square of a dotted key's length."""
    bare = TOML_TEXT.sub("_", without_escapes(text))
    if _DEEP_KEY.search(bare) or "[" * (MAX_NESTING + 1) in bare:
        raise RecursionError
    if sum(map(bare.count, "[=.,")) > MAX_TOML_ENTRIES:
        raise BadInput(_("the file has more than the limit of {most:,} entries.", most=MAX_TOML_ENTRIES))
    if _LONG_WORD.search(bare):
        raise BadInput(_("a key or a number is far too long."))
    return tomllib.loads(text)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _times)] = Counter(key for key, _value in pairs).most_common(1)
        raise ValueError(_("the key {key} appears twice", key=quoted(key)))
    return table


def _check_nesting(data: Any, depth: int = 0) -> None:
    if isinstance(data, dict | list):
        if depth >= MAX_NESTING:
            raise RecursionError
        for child in data.values() if isinstance(data, dict) else data:
            _check_nesting(child, depth + 1)
