"""Short hashes as boxes, and the texts that collide in them."""

from collections.abc import Mapping

from blockplay.chain.sha256 import HASH_BITS, sha256
from blockplay.toolkit.markup import Markup, join, table, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture, shortened
from blockplay.topics.hashing.collisions import Collision, Hunt, expected_tries, short_hashes
from blockplay.topics.hashing.pictures.characters import spelled_out, visible

_BOX_LOOKS = {0: ("paper", "line"), 1: ("accent-wash", "accent"), 2: ("good-wash", "good")}
"""A box's ground and edge, by the number of texts in it."""


def boxes(hunt: Hunt) -> Markup:
    """One box for each short hash of one or two digits. The larger boxes have room for their texts."""
    count = short_hashes(hunt.digits)
    columns, height = (4, 62) if hunt.digits == 1 else (16, 19)
    width = 640 / columns
    return picture(
        Area(0, 0, 640, height * count // columns),
        f"{count} boxes, {len(hunt.boxes)} of them in use",
        (
            _box(
                hunt, f"{n:0{hunt.digits}x}", Area(n % columns * width, n // columns * height, width, height)
            )
            for n in range(count)
        ),
    )


def _box(hunt: Hunt, digits: str, cell: Area) -> Markup:
    is_latest = digits == hunt.latest_box
    texts = [hunt.boxes[digits]] if digits in hunt.boxes else []
    if is_latest and hunt.collision:
        texts.append(hunt.collision.second)
    wash, edge = _BOX_LOOKS[len(texts)]
    x, y = cell.centre
    if hunt.digits > 1:
        frame = box(
            cell.inset(1), colour(wash), rx=3, stroke=colour(edge), stroke_width=2 if is_latest else 1
        )
        return join(frame, label(x, y, digits + "•" * len(texts), 12, font_family=MONO))
    return join(
        box(cell.inset(3), colour(wash), rx=8, stroke=colour(edge), stroke_width=3 if is_latest else 1.5),
        label(cell.x + 20, y, digits, 22, font_family=MONO, fill=colour("quiet"), font_weight=650),
        (
            label(x + 14, y + 20 * line - 10 * (len(texts) - 1), shortened("".join(map(visible, text)), 12))
            for line, text in enumerate(texts)
        ),
    )


def collision_table(collision: Collision) -> Markup:
    first, second = (sha256(text.encode()) for text in collision)
    hashes = _shared_start(first, second), _shared_start(second, first)
    return table(["Text", "Its whole hash"], zip(map(spelled_out, collision), hashes, strict=True))


def _shared_start(hashed: bytes, other: bytes) -> Markup:
    """A hash, with a frame round the first digits that it shares with another."""
    alike = (HASH_BITS - (int.from_bytes(hashed) ^ int.from_bytes(other)).bit_length()) // 4
    return tag("code", tag("mark", hashed.hex()[:alike]), hashed.hex()[alike:], class_="bp-hash")


def race_table(tries: Mapping[int, list[int]]) -> Markup:
    """For each length of short hash: the tries that races took, beside the tries to expect."""
    return table(
        ["Digits", "Boxes", "Tries to expect", "Your latest races"],
        (
            [
                digits,
                f"{short_hashes(digits):,}",
                f"{expected_tries(digits):,.0f}",
                tag("strong", " · ".join(f"{count:,}" for count in counts[-4:])),
            ]
            for digits, counts in tries.items()
        ),
    )
