"""The words that are hashed are Spanish too, so what the lesson says of them must be checked anew."""

import re

import pytest

from blockplay.base.language import speaking
from blockplay.base.places import kit_folder
from blockplay.base.prose import translated
from blockplay.chain.sha256 import sha256
from blockplay.toolkit.paper_task import Blank
from blockplay.topics.hashing.labs.avalanche import Avalanche
from blockplay.topics.hashing.labs.fingerprint import Fingerprint
from blockplay.topics.hashing.labs.secret_word import SecretWord
from blockplay.topics.hashing.paper import secret_word_task, short_hash_task
from support.driving import field, labels, press, shown


@pytest.fixture(autouse=True)
def in_spanish(spanish):
    with speaking(spanish):
        yield


def test_a_button_hashes_the_word_that_it_shows():
    lab = Fingerprint()
    press(lab, "hola + espacio")
    assert sha256(b"hola ").hex() in shown(lab)
    assert "U+" not in shown(lab) and "(espacio)" in shown(lab)


def test_the_first_two_texts_differ_in_one_letter():
    lab = Avalanche()
    first, second = (field(lab, name).value for name in ("Primer texto", "Segundo texto"))
    assert sum(one != other for one, other in zip(first, second, strict=True)) == 1


def test_the_secret_is_one_of_the_words_on_the_buttons():
    lab = SecretWord(seed=1)
    [secret] = [word for word in labels(lab) if sha256(word.encode()).hex() in shown(lab)]
    press(lab, secret)
    assert f"Es “{secret}”, y la hallaste en 1 intento." in shown(lab)


@pytest.mark.parametrize("task", [secret_word_task, short_hash_task])
def test_a_worksheet_has_one_word_to_find(task):
    assert task().rows[-1].count(Blank("sí")) == 1


def test_the_guides_toy_hashes_are_right():
    guide = translated((kit_folder("lessons") / "02-hashing/guide.md").read_text("utf-8"))
    assert "| SOL |" in guide
    rows = re.findall(r"\| ([A-Z]+) \| ([\d, ]+) \| (\d+) \|", guide)
    assert len(rows) == 4
    for word, working, result in rows:
        steps = [0]
        for letter in word:
            steps.append((3 * steps[-1] + ord(letter) - ord("A") + 1) % 100)
        assert (working, int(result)) == (", ".join(map(str, steps[1:])), steps[-1])
