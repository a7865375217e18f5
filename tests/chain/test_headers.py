import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain import Header, next_bits
from blockplay.chain.headers import nonce_tries
from blockplay.chain.targets import TWO_WEEKS
from blockplay.topics.real_bitcoin.landmarks import LANDMARKS, REAL_FORK
from support.bitcoin_data import rows

FIRST = LANDMARKS[0].header
FIRST_HEX = bytes(FIRST).hex()


def checked(row, prefix=""):
    header = Header.from_hex(row[f"{prefix}header_hex"])
    assert header.hash == row[f"{prefix}block_hash"]
    assert header.meets_target
    assert bytes(header).hex() == row[f"{prefix}header_hex"]
    return header


def test_block_0_hashes_to_the_link_in_block_1():
    assert FIRST.hash == "000000000019d6689c085ae165831e934ff763ae46a2a6c172b3f1b60a8ce26f"
    assert FIRST.hash == LANDMARKS[1].header.previous
    assert f"{FIRST.date:%Y-%m-%d %H:%M}" == "2009-01-03 18:15"
    assert FIRST.work == 4_295_032_833


def test_every_header_in_the_lessons_meets_its_target():
    for landmark in (*LANDMARKS.values(), *REAL_FORK):
        assert landmark.header.meets_target
        assert not landmark.header.is_too_easy


def test_the_first_256_blocks_form_a_chain(shared):
    headers = [checked(row) for row in rows(shared, "bitcoin/headers_0_255.csv")]
    assert len(headers) == 256
    assert [header.previous for header in headers[1:]] == [header.hash for header in headers[:-1]]


def test_the_well_known_blocks_are_the_ones_in_the_lessons(shared):
    known = {int(row["height"]): checked(row) for row in rows(shared, "bitcoin/headers_landmarks.csv")}
    assert all(landmark.header == known[height] for height, landmark in LANDMARKS.items())


def test_the_first_100_changes_of_target(shared):
    periods = rows(shared, "bitcoin/headers_retarget_boundaries.csv")
    assert len(periods) == 100
    for row in periods:
        first, last, following = (checked(row, prefix) for prefix in ("first_", "last_", "next_"))
        assert next_bits(last.bits, first.time, last.time) == following.bits, row["next_height"]


@pytest.mark.parametrize("field", ["version", "previous", "merkle_root", "time", "bits", "nonce"])
def test_every_field_is_hashed(field):
    value = getattr(FIRST, field)
    changed = replace(FIRST, **{field: "1" + value[1:] if isinstance(value, str) else value + 1})
    assert changed.hash != FIRST.hash
    assert not changed.meets_target
    assert changed.work == 0


@pytest.mark.parametrize(
    "pasted",
    [
        FIRST_HEX.upper(),
        f"  {FIRST_HEX}\r\n",
        " ".join(FIRST_HEX),
        f"{FIRST_HEX[:63]}\n\t{FIRST_HEX[63:]}",
        f"\ufeff0x{FIRST_HEX[:9]}\u00a0\u200b{FIRST_HEX[9:]}",
        f'"{FIRST_HEX}"\n',
        f"“0x{FIRST_HEX}”,",
        f"`{FIRST_HEX}`",
        json.dumps({"result": FIRST_HEX, "error": None, "id": "1"}),
        FIRST_HEX + "01",
        FIRST_HEX + "0101000000010…",
    ],
)
def test_a_header_can_be_pasted_in_any_shape(pasted):
    assert Header.from_hex(pasted) == FIRST


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("", "has 160 characters, but this has 0"),
        (FIRST.merkle_root, "this has 64"),
        (FIRST.hash, "a block's hash, and not its header"),
        (f'"{FIRST.hash.upper()}"', "a block's hash, and not its header"),
        (f"{FIRST_HEX}\n{FIRST_HEX}", "more than one header"),
        ("ab" * 100, "this has 200"),
        (' "0x01 00\n0O', 'character 12 is "O". That is a letter. Should it be the digit 0'),
        ('01"00', "character 3 is"),
        (
            '{"height": 5, "version": 1, "nonce": 2}',
            'lacks "previousblockhash", "merkleroot", "time" and "bits"',
        ),
        (FIRST_HEX + "0", "this has 161"),
        ("01O" + FIRST_HEX[3:], 'character 3 is "O"'),
        ("٠" + FIRST_HEX[1:], "character 1 is"),
        (bytes(FIRST), "must be text"),
    ],
)
def test_a_bad_header_is_refused_with_the_reason(pasted, reason):
    with pytest.raises(BadInput, match=reason):
        Header.from_hex(pasted)


LATER = REAL_FORK[-1].header
AS_CORE = {
    "hash": LATER.hash,
    "version": LATER.version,
    "versionHex": f"{LATER.version:08x}",
    "merkleroot": LATER.merkle_root,
    "time": LATER.time,
    "mediantime": 5,
    "nonce": LATER.nonce,
    "bits": f"{LATER.bits:08x}",
    "previousblockhash": LATER.previous,
}
NUMBERS = {"bits": LATER.bits, "nonce": LATER.nonce}
AS_ESPLORA = NUMBERS | {
    "version": LATER.version,
    "timestamp": LATER.time,
    "merkle_root": LATER.merkle_root,
    "previousblockhash": LATER.previous,
}
AS_BLOCKCHAIN_COM = NUMBERS | {
    "ver": LATER.version,
    "prev_block": LATER.previous,
    "mrkl_root": LATER.merkle_root,
    "time": LATER.time,
    "tx": [{"ver": 1, "time": 7}] * 3,
}


@pytest.mark.parametrize(
    "pasted",
    [
        json.dumps(AS_CORE, indent=2),
        json.dumps({"result": AS_CORE, "error": None}),
        json.dumps(AS_CORE | {"tx": [{"version": 2}]}, sort_keys=True),
        json.dumps(AS_CORE | {"nonce": str(LATER.nonce)}).replace("merkleroot", "merkleRoot"),
        json.dumps(AS_CORE)[1:-1],
        json.dumps(AS_CORE).replace('"', "”"),
        str(AS_CORE),
        json.dumps([AS_ESPLORA | {"nonce": float(LATER.nonce)}]),
        json.dumps(AS_BLOCKCHAIN_COM),
        json.dumps(AS_BLOCKCHAIN_COM)[:-12],
        json.dumps(AS_BLOCKCHAIN_COM | {"time": f"{LATER.date:%Y-%m-%dT%H:%M:%SZ}"}),
        json.dumps(AS_BLOCKCHAIN_COM | {"time": f"{LATER.date:%Y-%m-%d %H:%M:%S}"}),
    ],
    ids=range(12),
)
def test_a_blocks_json_is_read(pasted):
    assert Header.from_hex(pasted) == LATER


def test_block_0s_json_has_no_link():
    fields = {"height": 0, "previousblockhash": None, "merkleroot": FIRST.merkle_root, "bits": "1d00ffff"}
    assert (
        Header.from_hex(json.dumps(fields | {"version": 1, "time": FIRST.time, "nonce": FIRST.nonce}))
        == FIRST
    )


@pytest.mark.parametrize("field", ["version", "time", "bits", "nonce"])
@pytest.mark.parametrize("value", ["soon", -1, 2**32, 1.5, "9" * 5000], ids=range(5))
def test_a_bad_number_in_json_is_named(field, value):
    with pytest.raises(BadInput, match=field):
        Header.from_hex(json.dumps(AS_CORE | {field: value}))


def test_the_start_of_a_block_is_read_even_if_someone_has_changed_it():
    changed = replace(LATER, nonce=0)
    assert Header.from_hex(bytes(changed).hex() + "fd0001" + "02000000" + "0001" + "01" + "00" * 9) == changed


def test_damaged_text_gives_a_header_or_our_own_error():
    random, read = Random(8), 0
    for _ in range(400):
        text = list(random.randbytes(80).hex())
        for _ in range(random.randrange(3)):
            place = random.randrange(160)
            text[place : place + random.randrange(2)] = random.choice(
                ["", " ", "f", "_", "-", "\0", "é", "\ud800"]
            )
        try:
            header = Header.from_hex("".join(text))
        except BadInput:
            continue
        read += 1
        assert header.meets_target == (header.work > 0)
        assert header.date.year >= 1970
    assert 100 < read < 400


def test_a_hash_equal_to_the_target_meets_it(monkeypatch):
    for excess, meets in [(0, True), (1, False)]:
        monkeypatch.setattr(Header, "hash", property(lambda header, by=excess: f"{header.target + by:064x}"))
        assert FIRST.meets_target is meets


@pytest.mark.parametrize("bits", [0, 0x20FFFFFF, 0x23000001, 0xFF7FFFFF, 0x01003456])
def test_no_hash_meets_a_target_that_is_zero_negative_or_too_long(bits):
    assert not replace(FIRST, bits=bits).meets_target
    with pytest.raises(BadInput, match="no target"):
        next_bits(bits, 0, TWO_WEEKS)


def test_the_search_finds_block_0s_nonce_without_being_told_it():
    tries = list(nonce_tries(replace(FIRST, nonce=0), FIRST.nonce - 50))
    assert tries[-1] == FIRST
    assert len(tries) == 51


def test_the_search_ends_when_the_nonces_run_out():
    assert [attempt.nonce for attempt in islice(nonce_tries(FIRST, 2**32 - 2), 5)] == [2**32 - 2, 2**32 - 1]


def test_a_target_that_bitcoin_would_not_allow_can_still_be_met():
    *_, cheap = nonce_tries(replace(FIRST, bits=0x207FFFFF), 0)
    assert cheap.meets_target and cheap.is_too_easy
