"""What gets hashed or signed is bytes. Here a message is checked, or turned into them."""

from blockplay.base.errors import BadInput


def as_bytes(data: object, taker: str = "SHA-256", *, from_hex: bool = False) -> bytes:
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    refusal = f"{taker} takes bytes, not {type(data).__name__}."
    if isinstance(data, str) and from_hex:
        raise BadInput(f"{refusal} Turn hex digits into bytes with bytes.fromhex() first.")
    if isinstance(data, str):
        raise BadInput(f"{refusal} Turn a text into bytes with .encode() first.")
    raise BadInput(refusal)


def message_bytes(text: str, most: int) -> bytes:
    """The text in UTF-8, exactly as typed: nothing is trimmed, added or respelled."""
    if not isinstance(text, str):
        raise BadInput(f"The text should be a str, in quotation marks, not {type(text).__name__}.")
    try:
        data = text.encode()
    except UnicodeEncodeError:
        raise BadInput("This text holds half of an emoji. Delete that part and type it again.") from None
    if len(data) > most:
        raise BadInput(f"This text is {len(data):,} bytes long, and the limit here is {most:,} bytes.")
    return data
