"""Given only a hash, find its message. No way is known that beats guessing."""

from functools import partial
from random import Random

from blockplay.base.language import N_pgettext, _, ngettext, pgettext
from blockplay.chain.sha256 import HASH_BITS, sha256
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.markup import join, paragraph, table, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.topics.hashing.avalanche import Comparison, compare
from blockplay.topics.hashing.pictures.bits import hash_text

WORDS = N_pgettext(
    "words to hash: all but the last are nearly alike", "bat cat hat rat cart coat goat elephant"
)


class SecretWord(Panel):
    stylesheets = ("topics/hashing/style.css",)

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._chance = Random(seed)
        self._choices = pgettext("words to hash: all but the last are nearly alike", WORDS).split()
        self._riddle, self._words, self._result = HTML(), Buttons(self, style="bp-even bp-guesses"), HTML()
        self._hide_a_word()
        self.show(self._riddle, self._words, self._result)

    def _hide_a_word(self) -> None:
        self._secret = self._chance.choice(self._choices)
        self._guesses: dict[str, Comparison] = {}

    def _guess(self, word: str) -> None:
        self._guesses[word] = compare(word, self._secret)

    def render(self) -> None:
        self._riddle.value = join(
            paragraph(tag("strong", _("I picked one of these words. Here is its hash. Which word is it?"))),
            paragraph(hash_text(sha256(self._secret.encode()))),
        )
        self._words.offer(
            *(
                Action(word, partial(self._guess, word), muted=word in self._guesses)
                for word in self._choices
            ),
            Action(_("Pick another secret"), self._hide_a_word, primary=self._secret in self._guesses),
        )
        rows = [
            [
                word,
                tag("code", guess.first_hash.hex()[:8]),
                _("{part} of {whole}", part=guess.flips, whole=HASH_BITS),
            ]
            for word, guess in self._guesses.items()
        ]
        found = None
        if self._secret in self._guesses:
            guesses = list(self._guesses).index(self._secret) + 1
            found = verdict(
                True,
                ngettext(
                    "It is “{word}”, found in {count} guess. A near miss is no closer than a wild one.",
                    "It is “{word}”, found in {count} guesses. A near miss is no closer than a wild one.",
                    guesses,
                    word=self._secret,
                ),
            )
        headings = [
            pgettext("secret word", "Your guess"),
            _("Its hash starts"),
            _("Bits that differ from the secret's"),
        ]
        self._result.value = join(found, table(headings, rows) if rows else None)
