import asyncio
import random
import re

import pytest

from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing.labs.avalanche import Avalanche
from blockplay.topics.hashing.labs.collision_race import CollisionRace
from blockplay.topics.hashing.labs.fingerprint import Fingerprint
from blockplay.topics.hashing.labs.hash_steps import HashSteps
from blockplay.topics.hashing.labs.secret_word import WORDS, SecretWord
from blockplay.topics.hashing.labs.short_hash import ShortHash
from support.driving import field, fill, labels, markup, press, shown

WHOLE_HASH = "[0-9a-f]{64}"


def hash_of(text):
    return sha256(text.encode()).hex()


def fingerprint_of(text):
    lab = Fingerprint()
    fill(lab, "Your message", text)
    return shown(lab)


async def wait_for(lab, pattern):
    while not re.search(pattern, shown(lab)):
        assert lab.running, f"the work ended, and {pattern!r} never showed"
        await asyncio.sleep(0.01)


@pytest.mark.parametrize(
    ("blank", "tile", "name"),
    [(" ", "␣ 20", "space"), ("\n", "↵ 0a", "new line"), ("\u200b", "▯ e2 80 8b", "zero width space")],
)
def test_a_blank_at_the_end_is_hashed_shown_and_named(blank, tile, name):
    page = fingerprint_of(f"cat{blank}")
    assert f"c 63 a 61 t 74 {tile}" in page
    assert f"({name})" in page
    assert hash_of(f"cat{blank}") in page


@pytest.mark.parametrize(
    ("button", "start", "row"), [("é", "4a99557e", "c3 a9"), ("e + accent", "bf12767b", "65 cc 81")]
)
def test_each_spelling_of_an_accent_is_hashed_as_typed_and_explained(button, start, row):
    lab = Fingerprint()
    press(lab, button)
    assert re.search(WHOLE_HASH, shown(lab))[0].startswith(start)
    assert "can spell é in two ways" in shown(lab)
    assert re.findall(r"((?:\w\w )+)\w{8} yes", shown(lab))[0].endswith(f"{row} ")


def test_an_emoji_is_one_character_of_four_bytes():
    assert "1 character, stored as 4 bytes\n🦊 f0 9f a6 8a" in fingerprint_of("🦊")


def test_an_empty_message_has_a_hash():
    assert hash_of("") in fingerprint_of("")


@pytest.mark.slow
def test_a_message_at_the_limit_shows_progress_and_then_its_hash_and_its_end():
    text = "x" * 99_999 + "\n"

    async def paste():
        lab = Fingerprint()
        fill(lab, "Your message", text)
        assert "Hashing…" in shown(lab)
        assert not re.search(WHOLE_HASH, shown(lab))
        await lab.finished()
        return lab

    lab = asyncio.run(paste())
    assert hash_of(text) in shown(lab)
    assert "99,940 more characters" in shown(lab)
    assert "x 78 ↵ 0a" in shown(lab)
    assert len(markup(lab)) < 30_000


def test_typing_over_a_long_message_drops_its_work():
    async def change_mind():
        lab = Fingerprint()
        press(lab, "20 pages")
        fill(lab, "Your message", "cat")
        await lab.finished()
        return shown(lab)

    assert re.findall(WHOLE_HASH, asyncio.run(change_mind())) == [hash_of("cat")]


def test_a_message_past_the_limit_is_refused_and_no_old_hash_stays():
    assert (
        fingerprint_of("x" * 100_001)
        == "This text is 100,001 bytes long, and the limit here is 100,000 bytes."
    )


@pytest.mark.parametrize(
    ("make", "box"), [(Avalanche, "First text"), (HashSteps, "Message"), (ShortHash, "Your text")]
)
def test_the_small_labs_refuse_a_long_text_and_then_carry_on(make, box):
    lab = make()
    fill(lab, box, "x" * 201, enter=True)
    assert "the limit here is 200 bytes" in shown(lab)
    fill(lab, box, "x" * 200, enter=True)
    assert "limit" not in shown(lab)
    assert 'role="img"' in markup(lab)


@pytest.mark.parametrize(
    ("make", "box"),
    [
        (Fingerprint, "Your message"),
        (Avalanche, "First text"),
        (HashSteps, "Message"),
        (ShortHash, "Your text"),
    ],
)
def test_whatever_is_typed_stays_text(make, box):
    lab, chance = make(), random.Random(4)
    pieces = ["<x>", "&", '"', "$", "\n", " ", "\x00", "é", "\u0301", "🦊", "\ud83d", "שלום", "\u202e", "a"]
    for _ in range(40):
        fill(lab, box, "".join(chance.choices(pieces, k=chance.randrange(5))), enter=True)
        assert not re.search("<x>|[\x00\u202e\ud83d]", markup(lab))


def test_the_same_text_flips_no_bits():
    lab = Avalanche()
    fill(lab, "Second text", field(lab, "First text").value)
    assert "0 of their 256 bits differ" in shown(lab)
    assert "always gives the same hash" in shown(lab)


def test_tries_add_up_until_the_pupil_starts_again():
    lab = Avalanche(seed=1)
    press(lab, "Change one letter")
    flips = re.search(r"(\d+) of the 256 bits flipped", shown(lab))[1]
    assert f"1 try: on average {flips}.0 bits" in shown(lab)
    press(lab, "Try 100 changes")
    assert "[101 tries, heaped" in shown(lab)
    press(lab, "Start again")
    assert "tries" not in shown(lab)


@pytest.mark.slow
def test_ten_thousand_changes_can_be_stopped_and_go_on_with_the_rest():
    async def stop_early():
        lab = Avalanche(seed=1)
        press(lab, "Try 10,000 changes")
        await wait_for(lab, "tries: on average")
        assert "<progress" in markup(lab)
        press(lab, "Stop")
        await lab.finished()
        done = int(re.search(r"([\d,]+) tries", shown(lab))[1].replace(",", ""))
        assert 0 < done < 10_000
        press(lab, f"Go on: {10_000 - done:,} left")
        await lab.finished()
        return lab

    lab = asyncio.run(stop_early())
    assert "10,000 tries: on average" in shown(lab)
    assert "Try 10,000 changes" in labels(lab)


@pytest.mark.slow
def test_every_step_forward_is_the_same_step_on_the_way_back():
    lab = HashSteps()
    pages = [markup(lab)]
    for _ in range(119):
        press(lab, "Next")
        pages.append(markup(lab))
    assert hash_of("Hello, world") in pages[-1]
    assert re.findall(r">Round (\d+) of 64<", "".join(pages)) == [str(n) for n in range(1, 65)]
    for page in reversed(pages[:-1]):
        press(lab, "Back")
        assert markup(lab).partition("data-renders")[0] == page.partition("data-renders")[0]


def test_play_runs_to_the_end_of_a_chapter_and_then_into_the_next_block():
    lab = HashSteps()
    fill(lab, "Message", "x" * 56)
    press(lab, "Rounds")
    press(lab, "Play")
    assert "Block 1 of 2. Round 64 of 64" in shown(lab)
    press(lab, "Play", times=2)
    assert "Block 2 of 2. Make word 64 of 64" in shown(lab)


def test_a_new_message_keeps_the_place():
    lab = HashSteps()
    press(lab, "Hash")
    for text in ("x" * 150, "cat"):
        fill(lab, "Message", text)
        assert hash_of(text) in shown(lab)


def test_a_race_by_hand_ends_at_two_different_texts_in_one_box():
    lab = ShortHash()
    for word in ("cat", "dog", "cat"):
        fill(lab, "Your text", word, enter=True)
    assert "You have tried that one" in shown(lab)
    fill(lab, "Your text", "fox", enter=True)
    assert "A collision, after 3 texts" in shown(lab)
    assert re.findall(WHOLE_HASH, shown(lab)) == [hash_of("cat"), hash_of("fox")]
    assert markup(lab).count("<mark>77</mark>") == 2
    fill(lab, "Your text", "owl", enter=True)
    assert "[16 boxes, 1 of them in use]" in shown(lab)
    press(lab, "2 digits")
    assert "[256 boxes, 0 of them in use]" in shown(lab)


def test_a_refusal_goes_when_the_text_changes():
    lab = ShortHash()
    for _ in range(2):
        fill(lab, "Your text", "cat", enter=True)
    assert "You have tried that one" in shown(lab)
    fill(lab, "Your text", "d")
    assert "You have tried that one" not in shown(lab)


def test_a_races_result_goes_when_another_length_is_picked():
    lab = CollisionRace(seed=2)
    press(lab, "Race")
    assert "A collision" in shown(lab)
    press(lab, "3")
    assert "A collision" not in shown(lab)


def test_the_computer_finds_a_real_collision_and_a_new_one_each_race():
    lab = CollisionRace(seed=2)
    press(lab, "3")
    found = []
    for _ in range(2):
        press(lab, "Race")
        rows = re.findall(rf"(race\S+) ({WHOLE_HASH})", shown(lab))
        assert [hash_of(text) for text, _ in rows] == [hashed for _, hashed in rows]
        [(_, first), (_, second)] = rows
        assert first != second and first[:3] == second[:3]
        found.append(first)
    assert found[0] != found[1]


def test_a_long_race_stops_and_goes_on_from_there():
    def tries(lab):
        return int(re.search(r"([\d,]+) texts so far", shown(lab))[1].replace(",", ""))

    async def race():
        lab = CollisionRace(seed=1)
        press(lab, "8")
        press(lab, "Race")
        await wait_for(lab, r"[1-9][\d,]* texts so far")
        press(lab, "Stop")
        await lab.finished()
        stopped_at = tries(lab)
        press(lab, "Go on")
        assert lab.running and tries(lab) == stopped_at > 0
        press(lab, "Stop")

    asyncio.run(race())


def test_only_the_secret_word_has_the_secret_hash():
    lab = SecretWord(seed=3)
    [secret] = [word for word in WORDS.split() if hash_of(word) in shown(lab)]
    for word in WORDS.split():
        if word != secret:
            press(lab, word)
    assert "It is" not in shown(lab)
    press(lab, secret)
    assert f"It is “{secret}”, found in 8 guesses" in shown(lab)
    press(lab, "Pick another secret")
    assert "It is" not in shown(lab)
