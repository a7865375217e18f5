"""Model solutions for lesson 3."""

from blockplay.chain import sha256


def write_block(link: str, seats: list[tuple[str, str]]) -> str:
    return link + "".join(f"P_{position}T_{tokens}" for position, tokens in seats)


def next_link(text: str) -> str:
    return sha256(text.encode()).hex()[:5]


def verify_chain(texts: list[str]) -> list[bool]:
    verdicts = []
    expected, valid = "00000", True
    for text in texts:
        valid = valid and text.startswith(expected)
        verdicts.append(valid)
        expected = next_link(text)
    return verdicts
