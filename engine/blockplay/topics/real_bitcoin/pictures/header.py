"""What each part of a header holds, and what that means."""

from blockplay.chain.headers import Header
from blockplay.toolkit.header_pictures import PARTS
from blockplay.toolkit.markup import Markup, table, tag
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS, REAL_FORK


def parts_table(header: Header) -> Markup:
    known = {landmark.header.hash: landmark.height for landmark in (*LANDMARKS.values(), *REAL_FORK)}
    link = "The hash of the block before."
    if header.previous in known:
        link = f"The hash of block {known[header.previous]:,}."
    elif not int(header.previous, 16):
        link = "All zeros: no block came before."
    rows = (
        (f"{header.version:#x}", "Which rules it follows."),
        (f"{header.previous[:24]}…", link),
        (f"{header.merkle_root[:24]}…", "One hash for all its payments."),
        (f"{header.date:%Y-%m-%d %H:%M:%S} UTC", "By the miner's clock."),
        (f"{header.bits:#010x}", "The target, written short."),
        (f"{header.nonce:,}", "The number that the miner guessed."),
    )
    return table(
        ("Part", "It holds", "What it means"),
        (
            (part.name, tag("code", value), meaning)
            for part, (value, meaning) in zip(PARTS, rows, strict=True)
        ),
    )
