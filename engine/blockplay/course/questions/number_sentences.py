"""Finding the number in a sentence, such as "Ben gets 20 coins"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from blockplay.course.questions import english
from blockplay.course.questions.english import stem, stems
from blockplay.course.questions.number_words import is_number_word
from blockplay.course.questions.numerals import normalised, readings
from blockplay.course.questions.texts import EMOJI

_PIECE = re.compile(r"(?:(?<![\w)])-)?(?:(?<![\w.])[.,])?\d+(?:[.,'_]\d+)*|[^\W\d_]+(?:'[a-z]+)?|\S")
_PUNCTUATION = frozenset(".,;:!?()[]\"'`“”‘…-—=~≈#")
_INSIDE_NUMBERS = english.INSIDE_NUMBERS | frozenset("/%^*()+-")
_LONGEST_NUMBER = 16  # In pieces.
_TERM = rf"\(?[\d.,]++%?(?: ?(?:{'|'.join(english.SCALES)})\b)?\)?"
_SUM = rf"(?<![\d.,/])(?:{_TERM}(?: ?(?:[-+*x/^]|{english.OPERATIONS}) ?{_TERM})++|log ?2? ?{_TERM})"
# In "1/6 = 0.17" the fraction is the answer, and no working.
_WORKING = re.compile(
    rf"(?!\d+/\d+ ?= ?(?:0?[.,]|[\d.,]+ ?%)){_SUM} ?= ?(?=[-.]?\d)|(?<=\w) ?[(=] ?(?!\d+/\d+\)?$){_SUM}$"
)
_CAUSE = re.compile(
    rf"\b(?:{'|'.join(english.CAUSES)})\b|(?:[,.;]| -| as) (?=(?:{'|'.join(english.OTHER_PEOPLE)})\b\D*$)"
)
_ORDINAL = re.compile(rf"(?<![\d/.,])(\d[\d,]*){english.ORDINAL_ENDING}|(?<=\d){english.PART_ENDING}")
_ORDINAL_WORD = re.compile(
    rf"(\w+ )?\b({'|'.join(english.ORDINALS)})\b(?! {english.OF}\b)(?: {english.ONE}\b)?"
)
_MEASURES, _LABELS = stems(english.MEASURES), stems(english.LABELS)
_CONNECTING = english.JOINERS | english.ALTERNATIVES
_HARMLESS = english.HARMLESS | english.ABOUT_NUMBERS | english.BEFORE_A_UNIT | english.OWNERS | english.KINDS
_HARMFUL = english.RELATIONS | english.DENIALS | english.RETRACTIONS | english.QUESTION_WORDS
_NO_NOUNS = (_HARMLESS - english.KINDS) | _HARMFUL | _CONNECTING | english.REASONS | english.ECHOES


class Context:
    """What a question lets stand beside its number. Nouns and words are stems."""

    def __init__(self, prompt: str, unit: str, more_nouns: tuple[str, ...] = ()) -> None:
        text = normalised(prompt)
        pieces, asking = _pieces(text), _pieces(" ".join(re.findall(r"[^.?]*\?", text)) or text)
        self.prompt = _spoken(pieces)
        self.pairs = frozenset(pairwise(map(_key, pieces)))
        """The prompt's neighbouring words, by which its own numbers are known."""

        how_many, named = english.HOW_MANY.findall(text), normalised(" ".join([unit, *more_nouns])).split()
        self.counted = _with_other_names(stems({*how_many, *named} - english.HARMLESS))
        self.wants_count = bool(how_many or (prompt and unit.endswith("s")))
        labels = _LABELS & stems([*more_nouns, *english.WHICH.findall(text)])
        is_which = english.WHICH_ONE in asking or bool(labels)
        self.wants_place = is_which and not (self.wants_count or english.SHARES.search(text))

        words = stems(piece for piece in pieces if piece.isalpha() and not is_number_word(piece))
        numbered = stems(noun for number, noun in pairwise(pieces) if _is_numeral(number) and noun.isalpha())
        self.things = numbered | _LABELS | _after_articles(pieces)
        if self.counted:
            # "Flips" will do for "How many bits flip?", and "rolls" for "How many times in 60 rolls?"
            verbs = stems(word for word in asking[1:] if not word.endswith("s")) - _after_articles(asking)
            nouns = self.counted | ((verbs & words) - numbered - _MEASURES)
            nouns |= numbered if english.TIME in self.counted else set()
        else:
            may_be_a_score = not (words & _MEASURES or english.SHARES.search(text) or is_which)
            nouns = _with_other_names(words) | stems(english.ANY_NOUNS)
            nouns |= stems(english.SCORES) if may_be_a_score else set()
        self.nouns = nouns if self.counted & _MEASURES else nouns | {english.TIME}
        """What the number may count."""
        self.other_nouns = (_MEASURES | numbered) - self.nouns - stems(_NO_NOUNS)
        self.words = words | self.nouns | (set() if self.counted else _LABELS)

        self.echoes = (english.ECHOES | {english.MORE}).intersection(asking)
        self.echoes |= english.RATES if self.echoes & english.RATES else set()
        misleading = english.WITHHOLDING | (english.TOTALS if english.MORE in asking else set())
        misleading |= {english.AGAIN} if english.TWICE in pieces else set()  # Then "20 again" may be 40.
        self.misleading = stems(misleading) - stems(asking)


context_of = lru_cache(maxsize=256)(Context)


class Number(NamedTuple):
    text: str
    start: int
    end: int


class Sentence(NamedTuple):
    numbers: list[str]
    """Those that it offers as the answer."""
    other_noun: str = ""
    """What it counts, if that is not what the question does."""
    is_plain: bool = True
    """Whether its other words leave the number as it is."""
    is_other_kind: bool = False
    """Whether it gives a place for a count, or a count for a place."""


def sentence_of(text: str, context: Context) -> Sentence:
    """`text` has its places marked. A sum that leads to the number, and a reason after it, are left out."""
    text, reason = _without_reason(text)
    text = _WORKING.sub(" ", re.sub(*english.ZEROS, EMOJI.sub(" ", text)))
    pieces = _pieces(text)
    numbers = list(_numbers(text, pieces, context))
    if not numbers:
        return Sentence([])
    offered = (
        [each for each in numbers if not _is_the_prompts(each, pieces, context)]
        or [each for each in numbers if stem(_piece(pieces, _noun_place(each, pieces))) in context.nouns]
        or numbers
    )
    nouns = [noun for each in offered if (noun := _other_noun(each, pieces, context))]
    understood = {*nouns, *(english.ALTERNATIVES if len(offered) > 1 else ())}
    read = {at for each in numbers for at in range(each.start, each.end)}
    quoted = (each for each in numbers if each not in offered)
    read |= {each.start - 1 for each in quoted if _follows_as_in_prompt(each, pieces, context)}
    is_harmless = all(
        at in read or piece in understood or _is_harmless(at, pieces, context, offered[0].start)
        for at, piece in enumerate(pieces)
    )
    is_pasted = _spoken(pieces).count(" ") > 5 and _spoken(pieces) in context.prompt
    is_taken_back = not (english.RETRACTIONS | english.ALTERNATIVES).isdisjoint(_pieces(reason))
    return Sentence(
        numbers=[each.text for each in offered],
        other_noun=nouns[0] if nouns else "",
        is_plain=is_harmless and not (is_pasted or is_taken_back),
        is_other_kind=any(_is_other_kind(each, pieces, context) for each in offered),
    )


def with_places_marked(text: str, context: Context) -> str:
    """ "6th", "the sixth" and "no. 6" all become "#6". "1/6th" and "a sixth" are no places."""

    def marked(found: re.Match[str]) -> str:
        before, word = (found[1] or "").strip(), found[2]
        is_place = context.wants_place or before in english.ARTICLES
        if is_place and not _is_numeral(before) and stem(word) not in context.words:
            return f"{before} #{english.ORDINALS[word]}"
        return found[0]

    text = _ORDINAL.sub(lambda found: f"#{found[1]}" if found[1] else "", text)
    return re.sub(english.NUMBER_SIGN, "#", _ORDINAL_WORD.sub(marked, text))


def is_measure(word: str) -> bool:
    return stem(word) in _MEASURES


def _without_reason(text: str) -> tuple[str, str]:
    for cause in _CAUSE.finditer(text):
        before, reason = text[: cause.start()], text[cause.end() :]
        is_more_of_the_answer = not cause[0].isalpha() and any(
            is_number_word(word) for word in _pieces(reason) if word not in english.ARTICLES
        )
        if any(map(_is_numeral, _pieces(before))) and not is_more_of_the_answer:
            return before, reason
    return text, ""


def _numbers(text: str, pieces: list[str], context: Context) -> Iterator[Number]:
    """From the left, each as long as can be read."""
    places = [found.span() for found in _PIECE.finditer(text)]
    start = 0
    while start < len(pieces):
        spans = (
            Number(text[places[start][0] : places[end - 1][1]], start, end)
            for end in _possible_ends(start, pieces, context)
        )
        number = _word_for_number(start, pieces, context) or next(
            (each for each in spans if readings(each.text)), None
        )
        if number and number.text:
            yield number
        start = number.end if number else start + 1


def _word_for_number(at: int, pieces: list[str], context: Context) -> Number | None:
    """In "no loops" there is a 0, and in "the one" no number."""
    before, word, after = _piece(pieces, at - 1), pieces[at], _piece(pieces, at + 1)
    if stem(after) not in context.nouns:
        is_singled_out = before in english.ARTICLES and not is_number_word(before)
        is_a_thing = word == english.ONE and (is_singled_out or before in english.ORDINALS)
        return Number("", at, at + 1) if is_a_thing else None
    counts = word in english.BEFORE_A_NOUN and after not in _HARMLESS
    is_alone = before in english.ARTICLES or not _is_numeral(before)
    return Number(str(english.BEFORE_A_NOUN[word]), at, at + 1) if counts and is_alone else None


def _possible_ends(start: int, pieces: list[str], context: Context) -> list[int]:
    first = pieces[start]
    if not (_is_numeral(first) or re.match(english.MINUS, f"{first} ") or first == english.POINT):
        return []
    ends = []
    for end, piece in enumerate(pieces[start : start + _LONGEST_NUMBER], start + 1):
        is_unit = piece in english.SCALES and piece in context.nouns  # "10 m" may be minutes.
        if is_unit or not (_is_numeral(piece) or piece in _INSIDE_NUMBERS):
            break
        if piece != english.AND:
            ends.append(end)
    return ends[::-1]


def _is_the_prompts(number: Number, pieces: list[str], context: Context) -> bool:
    """As the 60 is in "40 times in 60 rolls"."""
    last, after = pieces[number.end - 1], _piece(pieces, number.end)
    return _follows_as_in_prompt(number, pieces, context) or (
        _is_telling(after) and (_key(last), _key(after)) in context.pairs
    )


def _follows_as_in_prompt(number: Number, pieces: list[str], context: Context) -> bool:
    before = _piece(pieces, number.start - 1)
    return _is_telling(before) and (_key(before), _key(pieces[number.start])) in context.pairs


def _is_telling(word: str) -> bool:
    return word.isalpha() and word not in english.HARMLESS and word not in _CONNECTING


def _noun_place(number: Number, pieces: list[str]) -> int:
    at = number.end
    if _piece(pieces, at) == english.OF and _piece(pieces, at + 1) in english.ARTICLES:
        return at + 2
    while _piece(pieces, at) in english.BEFORE_A_UNIT or _piece(pieces, at) in ("(", "-"):
        at += 1
    return at


def _other_noun(number: Number, pieces: list[str], context: Context) -> str:
    """The word that makes a number count something else: "128 bytes", or "in bytes it is 128"."""
    at = _noun_place(number, pieces)
    noun = _piece(pieces, at)
    if noun.isalpha() and noun not in _NO_NOUNS and stem(noun) not in context.nouns:
        return noun
    near = [word for word in pieces[: number.start] if word not in _PUNCTUATION][-1:]
    near += [word for before, word in pairwise(pieces) if before == english.IN]
    near += [_piece(pieces, at + 1)] if stem(noun) in context.nouns and noun not in _NO_NOUNS else []
    return next((word for word in near if stem(word) in context.other_nouns), "")


def _is_other_kind(number: Number, pieces: list[str], context: Context) -> bool:
    """ "Block 3" is a place, and "3 blocks" is a count."""
    if context.wants_place:
        noun = _piece(pieces, _noun_place(number, pieces))
        is_verb = f" {noun} " in context.prompt and stem(noun) not in context.things  # "3 touches four"
        return noun.endswith("s") and noun not in _NO_NOUNS and not is_verb
    before = _piece(pieces, number.start - 1)
    label = _piece(pieces, number.start - 2) if before in (english.NUMBER, "-") else before
    labels = _LABELS | (context.counted - _MEASURES - stems(_NO_NOUNS))
    return context.wants_count and (before == "#" or (stem(label) in labels and not label.endswith("s")))


def _is_harmless(at: int, pieces: list[str], context: Context, number: int) -> bool:
    """`number` is where the answer starts."""
    word, before, after = pieces[at], _piece(pieces, at - 1), _piece(pieces, at + 1)
    if word in _HARMFUL or word in english.ALTERNATIVES or stem(word) in context.misleading:
        return False
    if word == english.TOO:
        return not after.isalpha()
    if word in english.ADDING:  # After a payment of 20, "20 more" is 40.
        return english.MORE in context.echoes or f" {pieces[number]} " not in context.prompt
    if word in english.ECHOES:
        return word in context.echoes or word in english.BEFORE_A_UNIT
    if word == english.BY and at + 1 == number:  # "It drops by 11" is not "it drops to 11".
        return word in context.words
    if at > number and is_number_word(word) and stem(after) in context.other_nouns:  # "256 bits a page"
        return context.echoes >= english.RATES or before == english.OF
    if word in _PUNCTUATION or word in _HARMLESS or stem(word) in context.words | english.VERBS:
        return True
    # Before "is", as in "the limit is 21", a word is part of what the number is said of.
    return word.isalpha() and not is_measure(word) and not english.LINKS.isdisjoint(pieces[at:number])


def _after_articles(pieces: list[str]) -> frozenset[str]:
    return stems(word for before, word in pairwise(pieces) if before in english.ARTICLES)


def _with_other_names(nouns: frozenset[str]) -> frozenset[str]:
    return nouns.union(*(names for names in map(stems, english.SAME_UNITS) if names & nouns))


def _pieces(text: str) -> list[str]:
    return [piece.replace("'", "") if piece[0].isalpha() else piece for piece in _PIECE.findall(text)]


def _piece(pieces: list[str], at: int) -> str:
    return pieces[at] if 0 <= at < len(pieces) else ""


def _spoken(pieces: list[str]) -> str:
    """With a space at each end, so that one is found in another only by whole words."""
    return f" {' '.join(piece for piece in pieces if piece not in _PUNCTUATION)} "


def _is_numeral(piece: str) -> bool:
    return piece[-1:].isdigit() or is_number_word(piece)


def _key(piece: str) -> str:
    """The same for "840,000" and "840000", and for "three" and "3"."""
    if piece in english.SMALL_NUMBERS and piece not in english.ARTICLES:
        return str(english.SMALL_NUMBERS[piece])
    return stem(piece.replace(",", ""))
