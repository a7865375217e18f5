import os
from random import Random

import pytest

from blockplay.base.errors import BadInput
from blockplay.chain.curve import ORDER
from blockplay.chain.keys import KeyPair, verify
from support.bitcoin_data import rows

ADA, BEN = KeyPair(1234), KeyPair(5678)


def test_every_bip_340_vector(shared):
    vectors = rows(shared, "bip340/test-vectors.csv")
    assert len(vectors) == 19
    for vector in vectors:
        public, noise, message, signature = (
            bytes.fromhex(vector[name]) for name in ("public key", "aux_rand", "message", "signature")
        )
        is_valid = vector["verification result"] == "TRUE"
        assert verify(public, message, signature) == is_valid, vector["index"]
        if vector["secret key"]:
            keys = KeyPair(int(vector["secret key"], 16))
            assert (keys.public, keys.sign(message, noise)) == (public, signature), vector["index"]


def test_a_signature_fits_one_message_and_one_key():
    signature = ADA.sign(b"pay Ben 5")
    assert verify(ADA.public, b"pay Ben 5", signature)
    assert not verify(ADA.public, b"pay Ben 50", signature)
    assert not verify(BEN.public, b"pay Ben 5", signature)


def test_a_signature_with_any_bit_flipped_fails():
    signature = int.from_bytes(ADA.sign(b"hello", bytes(32)))
    for bit in Random(2).sample(range(512), 6):
        assert not verify(ADA.public, b"hello", (signature ^ 1 << bit).to_bytes(64))


def test_a_key_or_signature_of_the_wrong_length_fails_even_if_it_is_the_same_number():
    signature = ADA.sign(b"hello")
    assert not verify(b"\0" + ADA.public, b"hello", signature)
    assert not verify(ADA.public, b"hello", signature[:32] + b"\0" + signature[32:])
    assert not verify(ADA.public, b"hello", b"")


def test_a_secret_and_its_negative_share_a_public_key_and_both_sign_for_it():
    twin = KeyPair(ORDER - ADA.secret)
    assert verify(ADA.public, b"hello", twin.sign(b"hello"))


def test_new_keys_come_from_the_operating_system(monkeypatch):
    assert KeyPair.new().secret != KeyPair.new().secret
    monkeypatch.setattr(os, "urandom", bytes)
    assert KeyPair.new().secret == 1


def test_a_printed_key_pair_warns_and_keeps_its_secret():
    keys = KeyPair.new()
    assert "for learning only" in repr(keys)
    assert f"{keys.secret:064x}"[:8] not in repr(keys)


@pytest.mark.parametrize("secret", [0, -1, ORDER, "7", 1.5])
def test_a_secret_out_of_range_is_refused(secret):
    with pytest.raises(BadInput, match="secret key is a whole number"):
        KeyPair(secret)


def test_text_in_place_of_bytes_is_refused_rather_than_found_not_to_fit():
    with pytest.raises(BadInput, match="sign takes bytes, not str"):
        ADA.sign("pay Ben 5")
    given = [ADA.public, b"pay Ben 5", ADA.sign(b"pay Ben 5")]
    for place, each in enumerate(given):
        with pytest.raises(BadInput, match="verify takes bytes, not str"):
            verify(*given[:place], each.hex(), *given[place + 1 :])
