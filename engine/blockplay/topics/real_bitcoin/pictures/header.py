"""What each part of a header holds, and what that means."""

from blockplay.base.language import _, numeral, pgettext
from blockplay.chain.headers import Header
from blockplay.toolkit.header_pictures import PARTS
from blockplay.toolkit.markup import Markup, table, tag
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS, REAL_FORK


def parts_table(header: Header) -> Markup:
    known = {landmark.header.hash: landmark.height for landmark in (*LANDMARKS.values(), *REAL_FORK)}
    link = _("The hash of the block before.")
    if header.previous in known:
        link = _("The hash of block {height:,}.", height=known[header.previous])
    elif not int(header.previous, 16):
        link = _("All zeros: no block came before.")
    rows = (
        (f"{header.version:#x}", _("Which rules it follows.")),
        (f"{header.previous[:24]}…", link),
        (f"{header.merkle_root[:24]}…", _("One hash for all its payments.")),
        (f"{header.date:%Y-%m-%d %H:%M:%S} UTC", _("By the miner's clock.")),
        (f"{header.bits:#010x}", _("The target, written short.")),
        (numeral(header.nonce), _("The number that the miner guessed.")),
    )
    return table(
        (pgettext("header", "Part"), _("It holds"), _("What it means")),
        (
            (part.name, tag("code", value), meaning)
            for part, (value, meaning) in zip(PARTS, rows, strict=True)
        ),
    )
