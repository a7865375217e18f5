"""A transaction in Bitcoin's first format, taken apart into fields that remember where their bytes lie."""

from collections.abc import Mapping
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _, ngettext
from blockplay.chain.hexadecimal import HASH_BYTES, write_hash
from blockplay.chain.sha256 import sha256

_SIGNS_ALL = (1).to_bytes(4, "little")
"""Says that a signature covers every input and every output."""
_LONGER_COUNTS = {0xFD: 2, 0xFE: 4, 0xFF: 8}
"""A count is one byte, unless that byte says how many more to read."""


class Field(NamedTuple):
    start: int
    data: bytes

    @property
    def stop(self) -> int:
        return self.start + len(self.data)

    @property
    def number(self) -> int:
        return int.from_bytes(self.data, "little")

    @property
    def inside(self) -> "Field":
        """Without its first and last byte, which wrap a key or a signature in the earliest scripts."""
        return Field(self.start + 1, self.data[1:-1])


class Input(NamedTuple):
    earlier_id: Field
    earlier_output: Field
    script_size: Field
    script: Field
    sequence: Field


class Output(NamedTuple):
    satoshis: Field
    script_size: Field
    script: Field


class Transaction(NamedTuple):
    data: bytes
    version: Field
    inputs: tuple[Input, ...]
    outputs: tuple[Output, ...]
    lock_time: Field

    @property
    def id(self) -> str:
        return write_hash(sha256(sha256(self.data)))

    def replaced(self, changes: Mapping[Field, bytes]) -> "Transaction":
        data = self.data
        for field in sorted(changes, reverse=True):  # From the end, so that the rest stay where they are.
            data = data[: field.start] + changes[field] + data[field.stop :]
        return parse(data)

    def signed_hash(self, spent: Output) -> bytes:
        """What is signed, if there is one input. A signature cannot sign itself, so a lock stands in."""
        [only] = self.inputs
        unsigned = self.replaced({only.script_size: spent.script_size.data, only.script: spent.script.data})
        return sha256(sha256(unsigned.data + _SIGNS_ALL))


def parse(data: bytes) -> Transaction:
    read = _Reader(data)
    version = read.field(4)
    inputs = tuple(
        Input(read.field(HASH_BYTES), read.field(4), *read.script(), read.field(4))
        for _input in range(read.count())
    )
    if not inputs:
        raise BadInput(_("This transaction has no inputs, or is in a newer format."))
    outputs = tuple(Output(read.field(8), *read.script()) for _output in range(read.count()))
    lock_time = read.field(4)
    if spare := len(data) - lock_time.stop:
        raise BadInput(
            ngettext(
                "This transaction is followed by {count:,} spare byte.",
                "This transaction is followed by {count:,} spare bytes.",
                spare,
            )
        )
    return Transaction(data, version, inputs, outputs, lock_time)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._place = data, 0

    def field(self, size: int) -> Field:
        start, self._place = self._place, self._place + size
        if self._place > len(self._data):
            raise BadInput(
                ngettext(
                    "This transaction is cut short after {count:,} byte.",
                    "This transaction is cut short after {count:,} bytes.",
                    len(self._data),
                )
            )
        return Field(start, self._data[start : self._place])

    def count(self) -> int:
        first = self.field(1).number
        return self.field(_LONGER_COUNTS[first]).number if first in _LONGER_COUNTS else first

    def script(self) -> tuple[Field, Field]:
        """Its size, and the script itself."""
        start = self._place
        script = self.field(self.count())
        return Field(start, self._data[start : script.start]), script
