import pytest

from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing import TOPIC
from blockplay.topics.hashing.own_pieces import hash_with
from support.lessons import solutions

SOLVED = {name: solutions("hashing")[name] for name in TOPIC.exercises}


def test_four_right_pieces_make_sha256(capsys):
    hash_with("abc", **SOLVED)
    told = capsys.readouterr().out
    assert "rotr  yours, called 576 times" in told
    assert told.count(sha256(b"abc").hex()) == 2
    assert "You have built SHA-256" in told


def test_a_piece_that_is_unfinished_or_raises_gets_no_credit(capsys):
    hash_with("abc", **SOLVED | {"ch": lambda x, y, z: None, "pad": lambda message: 1 / 0})
    assert "2 of the 4 pieces are yours" in capsys.readouterr().out


@pytest.mark.parametrize("slip", [lambda message: bytes(64), lambda message: message, lambda message: 1 / 0])
def test_a_piece_that_passes_its_check_but_fails_on_the_text_is_found_out(capsys, slip):
    hash_with("hello", **SOLVED | {"pad": lambda m: slip(m) if m == b"hello" else SOLVED["pad"](m)})
    assert "✗" in capsys.readouterr().out
