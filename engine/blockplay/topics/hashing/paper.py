"""The worksheet's stand-ins for the labs: hashes to compare, and boxes to fill."""

from operator import ne

from blockplay.base.language import _, numeral, pgettext
from blockplay.chain.mining import as_bits
from blockplay.chain.sha256 import BLOCK_BYTES, ROUNDS, sha256
from blockplay.toolkit.markup import Markup, join, tag
from blockplay.toolkit.paper_task import Blank, Cell, Task, code
from blockplay.topics.hashing.collisions import expected_tries, short_hashes


def fingerprint_task() -> Task:
    word, capitalised = pgettext("word to hash", "cat"), pgettext("word to hash", "Cat")
    texts = [
        (word, word),
        (capitalised, capitalised),
        (_("{word}, then a space", word=word), f"{word} "),
        (_("{word}, 5,000 times", word=word), word * 5000),
    ]
    rows: list[list[Cell]] = [
        [name, numeral(len(text.encode())), _in_two_lines(sha256(text.encode()).hex())]
        for name, text in texts
    ]
    return Task(
        instruction=_("A computer hashed four texts. What is alike, and what differs?"),
        headings=[_("Text"), _("Bytes"), _("Hash")],
        rows=rows,
    )


def _in_two_lines(hex_hash: str) -> Markup:
    return join(code(hex_hash[:32]), tag("br"), code(hex_hash[32:]))


def avalanche_task() -> Task:
    words = pgettext("words to hash: the first two differ in one letter", "cat bat zebra").split()
    bits, first = {word: as_bits(sha256(word.encode())[:4]) for word in words}, words[0]
    rows: list[list[Cell]] = [
        [word, code(" ".join(own)), Blank(sum(map(ne, own, bits[first]))) if word != first else "–"]
        for word, own in bits.items()
    ]
    return Task(
        instruction=_("Ring each bit that differs from {word}'s, and count them.", word=first),
        headings=[_("Text"), _("The first 32 bits of its hash"), pgettext("bits that differ", "Count")],
        rows=rows,
    )


def secret_word_task() -> Task:
    words = pgettext("words to hash: all but the last are nearly alike", "bat cat hat rat elephant").split()
    starts, secret = {word: sha256(word.encode()).hex()[:6] for word in words}, words[3 % len(words)]
    return Task(
        instruction=_(
            "A secret word's hash starts {digits}. A computer hashed five guesses. "
            "Which is right? Do the near misses have hashes that are near?",
            digits=starts[secret],
        ),
        headings=[pgettext("secret word", "Guess"), *words],
        rows=[
            [_("Its hash starts"), *(code(starts[word]) for word in words)],
            [
                pgettext("secret word", "Right?"),
                *(Blank(_("yes") if word == secret else _("no")) for word in words),
            ],
        ],
    )


def hash_steps_task() -> Task:
    block, words = _("a block of {size} bytes", size=BLOCK_BYTES), _("{words} words", words=ROUNDS)
    rows = [
        [pgettext("SHA-256", "Mix"), words, _("8 mixed words")],
        [pgettext("SHA-256", "Pad"), _("a few bytes"), block],
        [pgettext("SHA-256", "Stretch"), block, words],
    ]
    return Task(
        instruction=_("Each of these steps takes what another one makes."),
        headings=[pgettext("SHA-256", "Step"), pgettext("SHA-256", "Takes"), pgettext("SHA-256", "Makes")],
        rows=rows,
    )


def short_hash_task() -> Task:
    words = pgettext(
        "words to hash: two hashes must start with the same digit", "bee cow dog eel fox gnu hen owl ant"
    ).split()
    boxes = [sha256(word.encode()).hex()[0] for word in words]
    seen = (Blank(_("yes") if box in boxes[:place] else _("no")) for place, box in enumerate(boxes))
    return Task(
        instruction=_("A word's box is the first character of its hash. When is a box first used again?"),
        headings=[_("Word"), *words],
        rows=[
            [pgettext("short hash", "Box"), *map(code, boxes)],
            [pgettext("short hash", "Used before?"), *seen],
        ],
    )


def collision_race_task() -> Task:
    return Task(
        instruction=_("Compare each row with the one above. How do the boxes grow, and how do the races?"),
        headings=[
            _("Digits that must match"),
            pgettext("short hash", "Boxes"),
            _("Texts in a race, on average"),
        ],
        rows=[
            [digits, numeral(short_hashes(digits)), numeral(expected_tries(digits), ",.0f")]
            for digits in (2, 3, 4, 5)
        ],
    )
