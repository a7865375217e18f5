"""Block 0's transaction, with some of its bytes turned into letters."""

from blockplay.base.language import _
from blockplay.toolkit.markup import Markup, figure, tag
from blockplay.topics.money.headline import MESSAGE, START, TRANSACTION


def bytes_grid(read: int) -> Markup:
    name = _(
        "{bytes} bytes in hex. {read} of the message's {length} have become letters.",
        bytes=len(TRANSACTION),
        read=read,
        length=len(MESSAGE),
    )
    return figure(
        name, (_cell(at - START, byte, read) for at, byte in enumerate(TRANSACTION)), style="bp-bytes"
    )


def _cell(place: int, byte: int, read: int) -> Markup:
    if 0 <= place < read:
        return tag("b", chr(byte))
    return tag("mark" if 0 <= place < len(MESSAGE) else "span", f"{byte:02x}")


def newspaper(read: int) -> Markup:
    return tag(
        "p", MESSAGE[:read].decode(), "…" * (read < len(MESSAGE)), class_="bp-newspaper", translate="no"
    )
