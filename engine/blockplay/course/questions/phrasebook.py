"""What is typed in another language, put word by word into the English that the judge reads.

A word that the language's answers.toml lacks stays as it is. So names and English terms need no listing.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from blockplay.base.errors import BadFile
from blockplay.base.fields import Fields
from blockplay.base.language import ENGLISH, Language, _, pgettext, speaking, spoken
from blockplay.base.reading import read_toml
from blockplay.base.text import quoted
from blockplay.course.questions import english
from blockplay.course.questions.number_words import whole_number
from blockplay.course.questions.numerals import normalised
from blockplay.course.questions.texts import LETTER, unaccented

FORMAT = 1
FILE_NAME = "answers.toml"

_KEYS = ("format", "one_or_a", "ordinal_endings", "double_negative", "same_sound", "words", "beside_numbers")
_WORD = rf"(?:(?![×÷₿])(?:{LETTER}))++"
# Letters among digits may be hexadecimal, but "8bloques" is a number and its unit.
_PHRASE = re.compile(rf"(?<![\da-z])(?:{_WORD}(?![\d]) ?)+")
_STUCK_ON = re.compile(rf"(?<=\d)(?=(?:{LETTER}){{3,}}+(?!\d))")
_COUNT = rf"(?:\d|(?:{'|'.join([*english.SMALL_NUMBERS.keys() - english.ARTICLES, *english.TENS])})\b)"
_ROUND_THOUSANDS = r"(?<![\d.,])([1-9]\d{0,2})\.(000)(?![.,]?\d)"
_WHOLE_THOUSANDS = (
    rf"(?<![\d.,])([1-9]\d{{0,2}})\.(000|\d{{3}}(?! ?(?:{'|'.join(english.SCALES)}|[%*xe])\b))(?![.,]?\d)"
)
_ONE_OR_A, _UNREADABLE = "\ue000", "§"
_LONGEST_PHRASE = 6  # In words.


def decimal_word() -> str:
    return pgettext("said for the decimal mark", "point")


def exact_word() -> str:
    return pgettext("before a number", "exactly")


class Phrasebook:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._words: dict[str, str] = dict.fromkeys(english.FALSE_FRIENDS, _UNREADABLE)
        with speaking(language):  # The judge itself offers these, so every language must read them.
            self._words |= {
                normalised(decimal_word()): english.POINT,
                normalised(exact_word()): english.EXACTLY,
            }
        self._beside_numbers: dict[str, str] = {}
        self._same_sound: dict[str, str] = {}
        self._ordinal_endings: list[str] = []
        self._has_double_negative = False
        self.faults: list[str] = []
        """Why a file was left out. A lesson must go on."""
        for path in filter(Path.is_file, (folder / FILE_NAME for folder in language.folders)):
            try:
                self._add(Fields(read_toml(path), str(path), _KEYS, version=FORMAT))
            except BadFile as error:
                self.faults.append(str(error))
        self._for_texts = self._with_misspellings(self._words)
        self._for_numbers = self._with_misspellings(self._words | self._beside_numbers)

    def text(self, typed: str) -> str:
        return self._glossed(self._with_english_marks(typed), self._for_texts).replace(_ONE_OR_A, english.A)

    def number(self, typed: str, *, is_whole: bool = False) -> str:
        """For a text that should give a number, which may be known to be a whole one."""
        text = self._with_english_marks(typed)
        if endings := "|".join(map(re.escape, self._ordinal_endings)):
            text = re.sub(rf"(?<=\d)\.?(?:{endings})(?!\w)", english.TH, text)
        text = self._glossed(_STUCK_ON.sub(" ", text), self._for_numbers)
        if self._language.thousands.isspace():  # Then its readers may set thousands apart with either mark.
            text = re.sub(_WHOLE_THOUSANDS if is_whole else _ROUND_THOUSANDS, r"\1\2", text)
        # "A 50%" and "a fee of 400" hold one number each.
        text = re.sub(rf"{_ONE_OR_A}(?= (?:\w+ {english.OF} )?{_COUNT})", english.A, text)
        text = re.sub(english.HALF_AFTER_ITS_NOUN, _half_first, text.replace(_ONE_OR_A, english.ONE))
        return re.sub(rf"(?<=\b{english.POINT} )[a-z ]+", _decimals_in_digits, text)

    def source_of(self, word: str, typed: str) -> str:
        """The word of `typed` that became this English one."""
        words = re.findall(_WORD, normalised(typed))
        return next((each for each in words if word in self.number(each).split()), word)

    def _add(self, file: Fields) -> None:
        words = _table(file, "words") | dict.fromkeys(_listed(file.text("one_or_a", "")), _ONE_OR_A)
        beside_numbers, same_sound = _table(file, "beside_numbers"), _table(file, "same_sound")
        endings = _listed(file.text("ordinal_endings", ""))
        self._has_double_negative = file.flag("double_negative", self._has_double_negative)
        self._words |= words
        self._beside_numbers |= beside_numbers
        self._same_sound |= same_sound
        self._ordinal_endings += endings

    def _with_english_marks(self, typed: str) -> str:
        text = re.sub(r"(?i)\bn\.?[º°]|№", "#", re.sub("[¿¡«»„]", " ", typed))
        if self._language.decimal != ENGLISH.decimal:
            marks = {self._language.decimal: ENGLISH.decimal, ENGLISH.decimal: ENGLISH.thousands}
            text = re.sub(r"(?<=\d)\D(?=\d)", lambda mark: marks.get(mark[0], mark[0]), text)
        return normalised(text)

    def _with_misspellings(self, table: dict[str, str]) -> dict[str, str]:
        return {self._sound(phrase): meant for phrase, meant in table.items()} | table

    def _sound(self, phrase: str) -> str:
        phrase = unaccented(phrase)
        for letters, heard in self._same_sound.items():
            phrase = phrase.replace(letters, heard)
        return phrase

    def _glossed(self, text: str, table: dict[str, str]) -> str:
        def glossed(found: re.Match[str]) -> str:
            return " ".join(self._phrases(found[0].split(), table)) + " " * found[0].endswith(" ")

        text = _PHRASE.sub(glossed, text)
        return re.sub(english.FIRST_OF_TWO_NEGATIVES, "", text) if self._has_double_negative else text

    def _phrases(self, words: list[str], table: dict[str, str]) -> Iterator[str]:
        """From the left, each as long as it can be."""
        while words:
            for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
                phrase = " ".join(words[:length])
                if meant := table.get(phrase) or table.get(self._sound(phrase)):
                    break
            yield meant or unicodedata.normalize("NFC", unaccented(phrase))
            words = words[length:]


phrasebook_of = lru_cache(maxsize=8)(Phrasebook)


def phrasebook() -> Phrasebook | None:
    """That of the spoken language. English needs none."""
    return None if spoken() is ENGLISH else phrasebook_of(spoken())


def _table(file: Fields, key: str) -> dict[str, str]:
    """The file lists each English word's translations, and this goes from those to the English."""
    table, found = file.table(key, None), dict[str, str]()
    for meant in table:
        for phrase in _listed(table.text(meant)):
            if found.setdefault(phrase, normalised(meant)) != normalised(meant):
                table.refuse(_("{words} is listed twice. Keep it under one meaning.", words=quoted(phrase)))
    return found


def _listed(text: str) -> list[str]:
    return list(filter(None, map(normalised, text.split("|"))))


def _half_first(found: re.Match[str]) -> str:
    """ "Two million and a half" is "two and a half million"."""
    count, noun, half = found.groups()
    if noun not in english.SCALES and (not count or re.match(_COUNT, noun)):
        return found[0]
    return f"{count or english.ONE + ' '}{half} {noun}"


def _decimals_in_digits(found: re.Match[str]) -> str:
    """Many languages say "point twenty-five" for "point two five"."""
    words = found[0].split()
    for length in range(len(words), 0, -1):
        if 10 <= (number := whole_number(words[:length]) or 0) < 1000:
            return " ".join([str(number), *words[length:]]) + " " * found[0].endswith(" ")
    return found[0]
