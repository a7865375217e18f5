"""Short hashes as boxes, and the texts that collide in them."""

from collections.abc import Mapping

from blockplay.base.language import _, numeral
from blockplay.chain.sha256 import HASH_BITS, sha256
from blockplay.toolkit.markup import Markup, figure, table, tag
from blockplay.toolkit.svg import shortened
from blockplay.topics.hashing.collisions import Collision, Hunt, expected_tries, short_hashes
from blockplay.topics.hashing.pictures.characters import spelled_out, visible

_BOX_STYLES = (None, "bp-used", "bp-collided")
"""By the number of texts in a box."""


def boxes(hunt: Hunt) -> Markup:
    """One box for each short hash of one or two digits. The larger boxes have room for their texts."""
    count = short_hashes(hunt.digits)
    return figure(
        _("{boxes} boxes, {used} of them in use", boxes=count, used=len(hunt.boxes)),
        (_box(hunt, f"{n:0{hunt.digits}x}") for n in range(count)),
        style=f"bp-boxes bp-{count}-boxes",
    )


def _box(hunt: Hunt, digits: str) -> Markup:
    is_latest = digits == hunt.latest_box
    texts = [hunt.boxes[digits]] if digits in hunt.boxes else []
    if is_latest and hunt.collision:
        texts.append(hunt.collision.second)
    return tag(
        "mark" if is_latest else "span",
        tag("code", digits),
        (
            tag("bdi", shortened("".join(map(visible, text)), 9), translate="no")
            for text in texts
            if hunt.digits == 1
        ),
        class_=_BOX_STYLES[len(texts)],
    )


def collision_table(collision: Collision) -> Markup:
    first, second = (sha256(text.encode()) for text in collision)
    hashes = _shared_start(first, second), _shared_start(second, first)
    return table([_("Text"), _("Its whole hash")], zip(map(spelled_out, collision), hashes, strict=True))


def _shared_start(hashed: bytes, other: bytes) -> Markup:
    """A hash, with a frame round the first digits that it shares with another."""
    alike = (HASH_BITS - (int.from_bytes(hashed) ^ int.from_bytes(other)).bit_length()) // 4
    return tag("code", tag("mark", hashed.hex()[:alike]), hashed.hex()[alike:], class_="bp-hash")


def race_table(tries: Mapping[int, list[int]]) -> Markup:
    """For each length of short hash: the tries that races took, beside the tries to expect."""
    return table(
        [_("Digits"), _("Tries to expect"), _("Your latest races")],
        (
            [
                (
                    f"{digits} ",
                    tag("small", _("({boxes:,} boxes)", boxes=short_hashes(digits)), class_="bp-quiet"),
                ),
                numeral(expected_tries(digits), ",.0f"),
                tag("strong", " · ".join(map(numeral, counts[-4:]))),
            ]
            for digits, counts in tries.items()
        ),
    )
