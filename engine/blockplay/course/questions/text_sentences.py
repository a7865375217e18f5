"""Finding the answer in a sentence, such as "I give them my public key".

A list is asked about whether or not it holds the answer, so that being asked gives nothing away.
"""

import re
from functools import lru_cache
from itertools import pairwise

from blockplay.base.language import _
from blockplay.base.text import quoted
from blockplay.course.questions import english
from blockplay.course.questions.english import stem, stems
from blockplay.course.questions.listed_answers import Listed, ListedAnswers, Name
from blockplay.course.questions.quantities import Unclear
from blockplay.course.questions.question import Mistake, Question
from blockplay.course.questions.spelling import is_slip
from blockplay.course.questions.texts import gist

_JOINERS = english.JOINERS | frozenset("+&|/")
_BREAKS = _JOINERS | english.ALTERNATIVES | frozenset("-,;:.!?()…—=")
_NEGATIVE = english.DENIALS | english.RETRACTIONS
_HARMLESS = english.HARMLESS | english.KINDS | english.REASONS | english.QUESTION_WORDS | english.OBJECTS
_NO_GLOSS = _BREAKS | english.RELATIONS | english.SINGLING_OUT
_MOST_NAMES, _MOST_WITH_REASONS = 3, 10


def find_answer(question: Question, text: str, typed: str) -> Listed:
    """True for an accepted answer, a listed mistake, or False. Raises Unclear where there is doubt.

    `text` is what was `typed`, in English words.
    """
    vocabulary = _vocabulary(question)
    sentence = _Sentence(vocabulary, text)
    said = {_sense(name.listed) for name in sentence.listed}
    if said and sentence.denials:
        if sentence.denies_the_answer():
            return False
        raise Unclear(_("Say what the answer is, and leave out what it is not."))
    if len(said) > 1 or sentence.is_a_list():
        raise Unclear(_("{typed} could be more than one answer. Give just one.", typed=quoted(typed)))
    unknown = [sentence.words[name.start] for name in sentence.offered if not name.listed]
    is_long = len(unknown) + len(said) > _MOST_NAMES or len(sentence.names) > _MOST_WITH_REASONS
    if is_long or (unknown and True in said) or sentence.builds_on_an_answer():
        raise Unclear(_("Which part of that is your answer? Give it in as few words as you can."))
    if said:
        return sentence.listed[0].listed
    if vocabulary.is_yes_or_no:
        raise Unclear(_("Answer in one word: yes or no, true or false."))
    if question.is_scored:
        sentence.ask_if_near(unknown, text, typed)
    return False


class _Vocabulary:
    """What a question lists, and which other words may stand beside that."""

    def __init__(self, question: Question) -> None:
        prompt, accepted = question.prompt, [*map(str, question.answers), *question.also]
        gists = set(map(gist, accepted))
        same, opposite = english.YES_OR_NO.get(gist(accepted[0]), ((), ()))
        self.is_yes_or_no = bool(same)
        hints = [each.hint for each in question.wrong if gist(str(each.answer)) in opposite]
        wrong = (*question.wrong, *(Mistake(word, [*hints, question.hint][0]) for word in opposite))
        self.answers = answers = ListedAnswers(prompt, (*accepted, *same), wrong)
        self.is_denial = not gists.isdisjoint(english.DENIALS)
        # Where the answer is "yes", "and" or "B", other small words are its rivals.
        self.is_small = any(len(each) < 2 or each in _HARMLESS | _BREAKS | _NEGATIVE for each in gists)
        self.harmless = english.FRAME if self.is_small else _HARMLESS
        if not self.is_small and english.YOURS.isdisjoint(answers.words(prompt)):
            self.harmless |= english.OWNERS
        if answers.numbers:
            self.harmless -= {english.ONE}
        if answers.is_code:
            self.harmless = (self.harmless | english.ABOUT_CODES) - {english.A}
        if self._holds_answer(prompt):  # Then it offers others too, and only the clause that asks is safe.
            clauses = re.split(r"[,.:;?!\"`“”‘\n]|\B'|'\B", prompt)
            asking = (each for each in clauses if english.QUESTION_WORDS.intersection(answers.words(each)))
            prompt = " ".join(each for each in asking if not self._holds_answer(each))
        self.asked = stems(word for word in answers.words(prompt) if not self.is_small or len(word) > 1)
        self.asked -= stems(english.HELPERS if self.is_denial else ())  # "No, it can" says both.
        self.withholding = stems(english.WITHHOLDING) - self.asked

    def _holds_answer(self, text: str) -> bool:
        return any(name.listed is True for name in self.answers.named_in(self.answers.words(text)))


_vocabulary = lru_cache(maxsize=256)(_Vocabulary)


class _Sentence:
    def __init__(self, vocabulary: _Vocabulary, text: str) -> None:
        self._vocabulary = vocabulary
        self.words = vocabulary.answers.words(text)
        self.listed = list(vocabulary.answers.named_in(self.words))
        taken = {at for name in self.listed for at in range(name.start, name.end)}
        self._rest = {at: word for at, word in enumerate(self.words) if at not in taken}
        self.names = sorted(
            [*self.listed, *(Name(at, at + 1) for at in self._rest if self._is_name(at))],
            key=lambda name: name.start,
        )
        after_a_name = [at for at in self._rest if self.names and at >= self.names[0].end]
        causes = next((at for at in after_a_name if self._starts_a_cause(at)), len(self.words))
        self._reasons = next((at for at in after_a_name if at == causes or self._explains(at)), causes)
        self.offered = [name for name in self.names if name.start < self._reasons]
        # "Because it cannot spend" denies no answer, and nor does "no, it cannot".
        last_denial = self.listed[0].start if self.listed and vocabulary.is_denial else causes
        self.denials = [
            at
            for at, word in self._rest.items()
            if word in english.RETRACTIONS
            or (at < last_denial and (word in english.DENIALS or stem(word) in vocabulary.withholding))
        ]

    def denies_the_answer(self) -> bool:
        """As "not the public key" plainly does, and "not sure, the public key" does not."""
        name, denial = self.names[0], self.denials[0]
        is_alone = len(self.names) == len(self.denials) == 1 and name.listed is True
        is_next = denial < name.start and english.ARTICLES.issuperset(self.words[denial + 1 : name.start])
        return is_alone and is_next and self.words[denial] in english.DENIALS - {english.NO}

    def is_a_list(self) -> bool:
        """Several things are named, and set apart by commas, "and" or "or"."""
        breaks = [at for at, word in self._rest.items() if word in _BREAKS and at < self._reasons]
        parts = [
            things
            for span in pairwise([-1, *breaks, self._reasons])
            if (things := self._things_between(*span))
        ]
        if len(parts) > 1 and len(set().union(*parts)) > 1:
            return True
        has_loose_end = self._vocabulary.is_small and any(
            self._rest.get(at) in _JOINERS for at in (0, len(self.words) - 1)
        )
        return has_loose_end or any(
            word in english.ALTERNATIVES and (len(parts) < 2 or at > self._reasons)
            for at, word in self._rest.items()
        )

    def builds_on_an_answer(self) -> bool:
        """As "one block" and "the one before the previous one" do."""
        return any(self._rest.get(name.start - 1) == english.ONE for name in self.listed) or any(
            english.RELATIONS.intersection(self.words[one.start : one.end])
            and _BREAKS.isdisjoint(self.words[one.end : other.start])
            for one, other in pairwise(self.listed)
        )

    def ask_if_near(self, unknown: list[str], text: str, typed: str) -> None:
        """A slip in a listed mistake is asked about too, so being asked does not mean being nearly right."""
        answers = self._vocabulary.answers
        if any(
            is_slip(word, known)
            for word in {gist(text), gist(typed), *unknown}
            for known in answers.spellings
        ):
            raise Unclear(_("Is there a slip in {typed}? Check its spelling.", typed=quoted(typed)))
        if any(
            len(each) > 1 and unknown and (each.issuperset(unknown) or each.issubset(self.words))
            for each in answers.phrases
        ):
            raise Unclear(_("Is {typed} the exact name? Check it, and give it in full.", typed=quoted(typed)))
        if any(word in english.KINDS and after in english.DESCRIBING for word, after in pairwise(self.words)):
            raise Unclear(_("That describes it. What is it called?"))

    def _word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def _is_name(self, at: int) -> bool:
        word, before, vocabulary = self.words[at], self._word(at - 1), self._vocabulary
        if vocabulary.harmless >= english.OWNERS:
            word = word.removesuffix("'s")
        if word in _BREAKS or word in _NEGATIVE:
            return False
        is_piece = (
            max(len(word), len(before)) < 3
            and at - 1 in self._rest
            and before not in vocabulary.harmless | _BREAKS
        )
        if word in vocabulary.harmless or (vocabulary.answers.is_code and is_piece):
            return False
        of = at - 2 if before in english.ARTICLES else at - 1
        is_owned = self._word(of - 1) == english.ONE or any(name.end == of for name in self.listed)
        if self._word(of) == english.OF and is_owned and self.listed:
            return True  # "The key of my friend" is another key.
        return stem(word) not in vocabulary.asked and (vocabulary.is_small or not self._is_verb(at))

    def _is_verb(self, at: int) -> bool:
        """A harmless one, and no noun, as it is in "the count" or on its own."""
        before, after = self._word(at - 1), self._word(at + 1)
        leads_on = after in _HARMLESS or (before in english.SUBJECTS | english.HELPERS and after.isalnum())
        is_noun = before in english.ARTICLES and not self.words[at].endswith("ing")
        return (
            stem(self.words[at]) in english.VERBS and (leads_on or before in english.SUBJECTS) and not is_noun
        )

    def _explains(self, at: int) -> bool:
        """A reason starts here, or a last phrase in brackets that has a verb, and so is no other name."""
        gloss = re.fullmatch(r"\( (\S+ \S+ [^)]+) \)[ .!]*", " ".join(self.words[at:]))
        if not gloss or self._vocabulary.is_small:
            return self.words[at] in english.REASONS and self._word(at + 2).isalnum()
        words = gloss[1].split()
        has_verb = not english.VERBS.isdisjoint(stems(words[:-1]))
        return has_verb and not any(word in _NO_GLOSS or word.endswith("'s") for word in words)

    def _starts_a_cause(self, at: int) -> bool:
        word = self.words[at]
        return word in english.CAUSES or (
            word in english.OTHER_PEOPLE and self._word(at - 1) in {*",.;-", english.AND, *english.REASONS}
        )

    def _things_between(self, after: int, before: int) -> set[object]:
        named = [name for name in self.offered if after < name.start < before]
        if named:
            return {_sense(name.listed) or self.words[name.start] for name in named}
        # In "Ben and the miner", even a word of the prompt is a thing. In "again and again" it is not.
        part = self.words[after + 1 : before]
        is_joined = self._word(after) in _JOINERS or self._word(before) in _JOINERS
        is_repeated = self._word(after - 1) in part[:1] or self._word(before + 1) in part[-1:]
        if not is_joined or is_repeated or (english.SUBJECTS | english.HELPERS).intersection(part):
            return set()
        return {word for word in part if word not in self._vocabulary.harmless}


def _sense(listed: Listed) -> str | bool:
    """Mistakes that share a hint are one mistake."""
    return listed.hint if isinstance(listed, Mistake) else listed
