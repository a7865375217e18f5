import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.sha256 import INITIAL_STATE, ROUND_CONSTANTS, Pieces, pad, sha256, sha256_with

TWO_BLOCKS = b"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"


def nist_values(shared, name, key):
    lines = (shared / "data" / "nist" / name).read_text().splitlines()
    return [line.split(" = ")[1] for line in lines if line.startswith(f"{key} = ")]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (b"", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"),
        (b"abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"),
        (TWO_BLOCKS, "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1"),
    ],
)
def test_well_known_messages(message, expected):
    assert sha256(message).hex() == expected


@pytest.mark.slow
def test_a_million_letters():
    expected = "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0"
    assert sha256(b"a" * 1_000_000).hex() == expected


@pytest.mark.parametrize(
    ("name", "count"),
    [("SHA256ShortMsg.rsp", 65), pytest.param("SHA256LongMsg.rsp", 64, marks=pytest.mark.slow)],
)
def test_the_messages_of_nist(shared, name, count):
    cases = list(zip(*(nist_values(shared, name, key) for key in ("Len", "Msg", "MD")), strict=True))
    assert len(cases) == count
    for bits, message, expected in cases:
        assert sha256(bytes.fromhex(message)[: int(bits) // 8]).hex() == expected, f"{bits} bits"


@pytest.mark.slow
def test_the_monte_carlo_chain_of_nist(shared):
    [seed] = map(bytes.fromhex, nist_values(shared, "SHA256Monte.rsp", "Seed"))
    checkpoints = nist_values(shared, "SHA256Monte.rsp", "MD")
    assert len(checkpoints) == 100
    for expected in checkpoints:
        last_three = seed * 3
        for _ in range(1000):
            last_three = last_three[32:] + sha256(last_three)
        seed = last_three[-32:]
        assert seed.hex() == expected


def test_the_primes_give_the_constants_that_the_standard_prints():
    assert (len(ROUND_CONSTANTS), ROUND_CONSTANTS[0], ROUND_CONSTANTS[-1]) == (64, 0x428A2F98, 0xC67178F2)
    assert (len(INITIAL_STATE), INITIAL_STATE[0], INITIAL_STATE[-1]) == (8, 0x6A09E667, 0x5BE0CD19)


@pytest.mark.parametrize(
    ("length", "padded"), [(0, 64), (55, 64), (56, 128), (64, 128), (119, 128), (120, 192)]
)
def test_padding_takes_another_block_only_when_nine_bytes_do_not_fit(length, padded):
    assert len(pad(b"x" * length)) == padded


@pytest.mark.parametrize(
    "broken",
    [
        Pieces(rotr=lambda x, n: x >> n),
        Pieces(ch=lambda x, y, z: y),
        Pieces(maj=lambda x, y, z: x),
        Pieces(pad=lambda message: message.ljust(64)),
    ],
)
def test_each_piece_that_a_learner_brings_is_really_used(broken):
    assert sha256_with(broken, b"abc") != sha256(b"abc")


def test_other_kinds_of_bytes_hash_alike():
    assert sha256(bytearray(b"abc")) == sha256(memoryview(b"abc")) == sha256(b"abc")


@pytest.mark.parametrize(("value", "reason"), [("abc", r"not str.*\.encode\(\)"), (3, "not int")])
def test_what_is_not_bytes_is_refused(value, reason):
    with pytest.raises(BadInput, match=reason):
        sha256(value)
