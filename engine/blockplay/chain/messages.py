"""What gets hashed or signed is bytes. Here a message is checked, or turned into them."""

from blockplay.base.errors import BadInput
from blockplay.base.language import _


def as_bytes(data: object, taker: str = "SHA-256", *, from_hex: bool = False) -> bytes:
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    refusal = _("{function} takes bytes, not {kind}.", function=taker, kind=type(data).__name__)
    if isinstance(data, str) and from_hex:
        raise BadInput(" ".join([refusal, _("Turn hex digits into bytes with bytes.fromhex() first.")]))
    if isinstance(data, str):
        raise BadInput(" ".join([refusal, _("Turn a text into bytes with .encode() first.")]))
    raise BadInput(refusal)


def message_bytes(text: str, most: int) -> bytes:
    """The text in UTF-8, exactly as typed: nothing is trimmed, added or respelled."""
    if not isinstance(text, str):
        raise BadInput(
            _("The text should be a str, in quotation marks, not {kind}.", kind=type(text).__name__)
        )
    try:
        data = text.encode()
    except UnicodeEncodeError:
        raise BadInput(_("This text holds half of an emoji. Delete that part and type it again.")) from None
    if len(data) > most:
        raise BadInput(
            _(
                "This text is {length:,} bytes long, and the limit here is {most:,} bytes.",
                length=len(data),
                most=most,
            )
        )
    return data
