from blockplay.chain.messages import message_bytes
from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing.spelling import MAX_MESSAGE_BYTES, is_invisible, two_spellings


def test_the_two_spellings_of_an_accent_hash_differently():
    assert two_spellings("café") == two_spellings("cafe\u0301") == ("\u00e9", "e\u0301")
    assert [sha256(message_bytes(text, MAX_MESSAGE_BYTES)).hex()[:8] for text in two_spellings("é")] == [
        "4a99557e",
        "bf12767b",
    ]
    assert two_spellings("cafe 🙂 한") is None


def test_characters_without_ink_are_known():
    assert all(map(is_invisible, " \n\t\x00\u00a0\u200b\u202e\ufe0f"))
    assert not any(map(is_invisible, "a.é\u0301🙂"))
