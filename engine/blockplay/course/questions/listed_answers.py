"""The words of a text, and the places in it where an answer that a question lists is named."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from blockplay.course.questions import english
from blockplay.course.questions.question import Mistake
from blockplay.course.questions.texts import (
    EMOJI,
    LETTER,
    PIECE,
    gist,
    joined,
    number_in,
    plurals,
    unaccented,
)

Listed: TypeAlias = Mistake | bool
"""A likely mistake, or True for an accepted answer."""

_WORD = re.compile(
    rf"(?:(?<!\w)-(?=\d))?(?:{LETTER}|\d(?:[^\w\s](?=\d))?)+(?:'[a-z]+)?|[-+<>=%^&|*#,;:.!?/()…—]"
)
_CODE = re.compile(r"(?:0x)?(?=.*\d)(?=.*[a-f])[\da-f]{3,}|[01]{4,}")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:([ ,])\d{3}(?:\1\d{3})*|(?:\.\d{3})*\.000)\b")
_LONGEST_NAME = 12  # In words.


class Name(NamedTuple):
    """Words that may be meant as the answer."""

    start: int
    end: int
    listed: Listed = False


class ListedAnswers:
    def __init__(self, prompt: str, accepted: tuple[str, ...], wrong: tuple[Mistake, ...]) -> None:
        self.is_code = any(_CODE.fullmatch(unaccented(text)) for text in accepted)
        """Hexadecimal digits or bits, which may be spaced out."""
        self.phrases: list[frozenset[str]] = []
        """The telling words of each listed answer."""
        self.spellings: set[str] = set()
        self.numbers: dict[Fraction, Listed] = {}
        self._by_letters: dict[str, Listed] = {}
        entries: list[tuple[str, Listed]] = [(str(each.answer), each) for each in wrong]
        entries += [(text, True) for text in accepted]
        for text, entry in entries:
            self._add(text, entry)
        # After "Which key?", "public" says as much as "public key".
        nouns = english.stems(english.WHICH.findall(unaccented(prompt)))
        for text, entry in entries:
            *others, last = text.split()
            if english.stem(last.casefold()) in nouns and not english.HARMLESS.issuperset(
                map(str.casefold, others)
            ):
                self._add(" ".join(others), entry)

    def words(self, text: str) -> list[str]:
        """Punctuation counts as words. Only an owner's apostrophe is kept."""
        text = unaccented(re.sub(rf"(?i)\b(?:{english.DENYING_PREFIXES})-", f"{english.NOT} ", text))
        text = re.sub(r"(?<=[^\W\d])-(?=\w)|(?<=\d)-(?=[^\W\d])", " ", text)
        text = re.sub(english.AS_WELL_AS, english.AND, EMOJI.sub(" ", text))
        if self.is_code:
            text = re.sub(r"\b0x|#|(?<=\b\w)[,.:-](?= ?\w\b)", " ", text)
        else:
            text = _THOUSANDS.sub(lambda found: re.sub(r"\D", "", found[0]), text)
            text = re.sub(rf"(?<=\d)(?:{english.THOUSAND})\b", "000", text)
        bare = ((word, word.replace("'", "")) for word in _WORD.findall(text))
        return [
            word if word.endswith("'s") and short not in english.HARMLESS else short for word, short in bare
        ]

    def named_in(self, words: list[str]) -> Iterator[Name]:
        """From the left, each as long as it can be."""
        start = 0
        while start < len(words):
            ends = range(min(start + _LONGEST_NAME, len(words)), start, -1)
            end, entry = next(
                ((end, entry) for end in ends if (entry := self._entry(words[start:end]))), (start + 1, False)
            )
            if entry is True and end < len(words) and words[end] in english.KINDS - {english.ONE}:
                end += 1  # "A leaf node" is a leaf, even where "node" alone is a mistake.
            if entry:
                yield Name(start, end, entry)
            start = end

    def _add(self, text: str, entry: Listed) -> None:
        words = [word for word in self.words(text) if PIECE.match(word)]
        words = words[1:] if len(words) > 1 and words[0] in english.ARTICLES else words
        letters = _letters(words)
        singulars = [each for each in (letters[:-1], letters[:-2]) if letters in plurals(each)]
        for spelling in {letters, *plurals(letters), *singulars} - {""}:
            self._by_letters.setdefault(spelling, entry)
        if (number := number_in(text)) is not None and not self.is_code:
            self.numbers.setdefault(number, entry)
        self.phrases.append(frozenset(words) - english.HARMLESS)
        irregular = {each for each in plurals(letters) if not each.startswith(letters)}
        self.spellings |= {gist(text), *irregular, *(self.phrases[-1] - english.KINDS)}

    def _entry(self, words: list[str]) -> Listed:
        if not (PIECE.match(words[0]) and PIECE.match(words[-1])):
            return False
        entry = self._by_letters.get(_letters(words), False)
        if self.is_code:
            return entry or self._by_letters.get("".join(words), False)
        if self.numbers and not entry and (number := number_in(" ".join(words))) is not None:
            return self.numbers.get(number, False)
        return entry


def _letters(words: list[str]) -> str:
    return words[0] if len(words) == 1 and words[0].isalpha() else joined(PIECE.findall(" ".join(words)))
