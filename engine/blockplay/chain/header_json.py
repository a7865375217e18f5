"""A header's fields, out of the JSON in which Bitcoin Core or a block explorer describes a block."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.base.text import listed, quoted

_KEYS = {
    "version": ("version", "ver"),
    "previous": ("previousblockhash", "prevblock", "prevblockhash", "previous"),
    "merkle_root": ("merkleroot", "mrklroot"),
    "time": ("time", "timestamp"),
    "bits": ("bits",),
    "nonce": ("nonce",),
}
_MARKS = "\"'“”‘’"
# No JSON parser, since people copy a long block's first lines, or copy by way of Python or a word processor.
_BRACE_OR_ENTRY = re.compile(
    rf"[{{}}]|[{_MARKS}](?P<key>\w{{1,40}})[{_MARKS}]\s*:\s*"
    rf"(?:[{_MARKS}](?P<text>[^{_MARKS}]*)[{_MARKS}]|(?P<bare>[\w.+-]+))?"
)


def tables_in(text: str) -> list[dict[str, str]]:
    """The plain entries of each table, outer tables first. Keys are in lower case, with no underscores."""
    tables: list[dict[str, str]] = [{}]
    unclosed = tables[:]
    for found in _BRACE_OR_ENTRY.finditer(text):
        if found[0] == "{":
            tables.append({})
            unclosed.append(tables[-1])
        elif found[0] == "}":
            del unclosed[max(len(unclosed) - 1, 1) :]
        elif (value := found["text"] or found["bare"]) not in (None, "null", "None"):  # Not translated.
            unclosed[-1][found["key"].lower().replace("_", "")] = value
    return [table for table in tables if table]


def header_fields(tables: list[dict[str, str]]) -> dict[str, Any]:
    """The arguments of a Header, from the first table that comes nearest to having them all."""
    fields = max(map(_fields_of, tables), key=len)
    if missing := [f'"{keys[0]}"' for field, keys in _KEYS.items() if field not in fields]:
        raise BadInput(_("This JSON lacks {keys}, so it does not hold a whole header.", keys=listed(missing)))
    return fields | {field: _number(field, fields[field]) for field in ("version", "time", "bits", "nonce")}


def _fields_of(table: dict[str, str]) -> dict[str, str]:
    fields = {"previous": "0" * 64} if table.get("height") == "0" else {}
    return fields | {field: table[key] for field, keys in _KEYS.items() for key in keys if key in table}


def _number(field: str, written: str) -> int:
    with suppress(ValueError, OverflowError):
        # In decimal, the bits of a real block have nine digits.
        if (field == "bits" and len(written) == 8) or written.startswith("0x"):
            return int(written, 16)
        if field == "time" and not written.isdecimal():
            date = datetime.fromisoformat(written)
            return int(date.replace(tzinfo=date.tzinfo or UTC).timestamp())
        return int(written.removesuffix(".0"))
    raise BadInput(
        _(
            'In this JSON, "{key}" should be a whole number, and {found} is not.',
            key=field,
            found=quoted(written),
        )
    )
