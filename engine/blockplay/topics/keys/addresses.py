"""Practice addresses. Each says what it is, in a form that no real wallet accepts."""

import re
from random import Random
from string import hexdigits
from typing import NamedTuple

from blockplay.base.errors import BadInput
from blockplay.base.language import _
from blockplay.chain.keys import KeyPair
from blockplay.chain.sha256 import sha256

PREFIX = "practice"
BODY_DIGITS, CHECKSUM_DIGITS = 10, 4
_FORM = re.compile(f"{PREFIX}-([0-9a-f]{{{BODY_DIGITS}}})-([0-9a-f]{{{CHECKSUM_DIGITS}}})")


class Address(NamedTuple):
    body: str
    checksum: str

    def __str__(self) -> str:
        return f"{PREFIX}-{self.body}-{self.checksum}"

    @property
    def due_checksum(self) -> str:
        return _checksum(self.body)

    @property
    def is_sound(self) -> bool:
        return self.checksum == self.due_checksum


def address_of(public: bytes) -> Address:
    body = sha256(public).hex()[:BODY_DIGITS]
    return Address(body, _checksum(body))


def read_address(text: str) -> Address:
    found = _FORM.fullmatch(text.strip().lower())
    if not found:
        raise BadInput(
            _(
                "This is not a practice address. One has the word “{prefix}”, then {body} characters, "
                "then {checksum} more, with hyphens between. The characters are 0 to 9 and a to f.",
                prefix=PREFIX,
                body=BODY_DIGITS,
                checksum=CHECKSUM_DIGITS,
            )
        )
    return Address(*found.groups())


def with_slip(address: Address, random: Random) -> Address:
    """One character of the body is mistyped."""
    body = list(address.body)
    place = random.randrange(len(body))
    body[place] = random.choice(hexdigits[:16].replace(body[place], ""))
    return address._replace(body="".join(body))


def public_keys() -> dict[str, bytes]:
    """They never change, so the screen and the worksheet show the same addresses."""
    return {"Ben": KeyPair(2).public, "thief": KeyPair(3).public}


def _checksum(body: str) -> str:
    return sha256(body.encode()).hex()[:CHECKSUM_DIGITS]
