"""A class's results. Every answer is marked again, and no pupil's code is run here."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from blockplay.base.language import _
from blockplay.base.places import Workspace
from blockplay.base.text import one_line
from blockplay.course.marking.scores import Marked, Score, score
from blockplay.course.own_topics import with_own
from blockplay.course.progress.tries import newest
from blockplay.course.progress.work import Work
from blockplay.course.questions.judging import meaning
from blockplay.course.questions.loading import load_questions
from blockplay.course.questions.quantities import Unclear
from blockplay.course.questions.question import Answer, Question
from blockplay.course.questions.texts import gist
from blockplay.course.questions.wording import shown_answer, worded
from blockplay.course.report.finding import find_work
from blockplay.course.report.notes import on_changed_questions, on_strays, on_unknown_lessons
from blockplay.course.report.pupils import Pupil, pupils_in
from blockplay.course.topic import Topic
from blockplay.play.save_format import AnyGame


class QuestionTally(NamedTuple):
    """How the class did on one question."""

    topic: Topic
    question: Question
    answered: int
    first: int
    final: int
    mistakes: list[tuple[str, int]]
    """Wrong answers, commonest first, each with how many pupils gave it first or last."""


class Writings(NamedTuple):
    """A question that the teacher reads the answers to."""

    question: Question
    answers: list[str]
    """Each pupil's latest, in the order of the pupils. Empty for one who wrote nothing."""


class Rerun(NamedTuple):
    """How an exercise's code did when it was run again."""

    passed: bool
    reason: str = ""
    """Lines that may hold a pupil's text."""
    was_recorded: bool = False
    """Whether the pupil's work says that it passed."""


class LessonResults(NamedTuple):
    topic: Topic
    scores: list[Score]
    """In the order of the pupils."""
    tallies: list[QuestionTally]
    writings: list[Writings]
    """Those that anyone has answered."""
    reruns: Sequence[Mapping[str, Rerun]] = ()
    """In the order of the pupils, if their code was run."""

    @property
    def is_project(self) -> bool:
        return self.topic.kind == "project"

    @property
    def out_of(self) -> int:
        """A lesson's marks are its questions, and a project's are its steps."""
        return self.scores[0].out_of + self.scores[0].exercises_due

    def passed_again(self, at: int) -> int:
        return sum(each.passed for each in self.reruns[at].values())

    def trusted(self, at: int) -> Score:
        """A pupil's score. If their code was run, only the exercises that passed again count."""
        return self.scores[at]._replace(exercises=self.passed_again(at)) if self.reruns else self.scores[at]

    def marks(self, at: int) -> int:
        return self.scores[at].final + (self.trusted(at).exercises if self.is_project else 0)


class Report(NamedTuple):
    pupils: list[Pupil]
    lessons: list[LessonResults]
    """Those that anyone has started."""
    notes: list[str]
    code_was_run: bool = False

    def hardest(self, most: int) -> list[QuestionTally]:
        """By the share who missed at first. One pupil alone at a question counts for less than many."""
        missed = [
            tally for lesson in self.lessons for tally in lesson.tallies if tally.first < tally.answered
        ]
        return sorted(missed, key=lambda tally: (tally.first + 1) / (tally.answered + 2))[:most]


def class_report(
    folder: Path,
    games: Mapping[str, AnyGame],
    topics: Sequence[Topic],
    workspace: Workspace,
    *,
    class_list: Path | None = None,
) -> Report:
    """`folder` may be a ZIP or one file. `workspace` is the teacher's, whose questions mark the answers.

    `class_list` is only passed over, should it lie among the work.
    """
    found = find_work(folder, games, class_list)
    if found.is_a_class:
        workspace = workspace.served_from(folder.resolve())
    pupils, on_pupils = pupils_in(found.files)
    notes = found.faults + on_pupils
    works = [pupil.work for pupil in pupils]
    started = {lesson for work in works for lesson in work.started}
    lessons = []
    topics = with_own(topics, workspace)
    for topic in topics:
        if topic.folder in started:
            questions = load_questions(topic, workspace)
            scores = [score(work, topic, questions) for work in works]
            tallies, writings = _tallies(topic, questions, scores), _writings(topic, questions, works)
            lessons.append(LessonResults(topic, scores=scores, tallies=tallies, writings=writings))
            notes += on_changed_questions(topic, questions, works)
    notes += on_unknown_lessons(topics, works) + on_strays(found.strays)
    return Report(pupils=pupils, lessons=lessons, notes=list(map(one_line, notes)))


def _tallies(topic: Topic, questions: Sequence[Question], scores: list[Score]) -> list[QuestionTally]:
    """A question that has been replaced comes last, and only if someone's mark still rests on it."""
    marks: dict[str, list[Marked]] = {question.id: [] for question in questions if question.is_scored}
    for marked in (marked for each in scores for marked in each.marked):
        marks.setdefault(marked.question.id, []).append(marked)
    known = {each.id: each for question in questions for each in (question, *question.earlier)}
    return [_tally(topic, known[name], marked) for name, marked in marks.items()]


def _writings(topic: Topic, questions: Sequence[Question], works: Sequence[Work]) -> list[Writings]:
    def latest(work: Work, question: Question) -> str:
        tries = newest(work.answers.get(topic.folder, {}).get(question.id, frozenset()))
        return f"\n[{_('Another version:')}]\n".join(
            dict.fromkeys(question.written(each.answer) for each in tries)
        )

    written = (each for asked in questions for each in (asked, *asked.earlier) if each.kind == "written")
    every = (Writings(question, [latest(work, question) for work in works]) for question in written)
    return [each for each in every if any(each.answers)]


def _tally(topic: Topic, question: Question, marks: list[Marked]) -> QuestionTally:
    return QuestionTally(
        topic,
        question,
        answered=len(marks),
        first=sum(each.right_at_first for each in marks),
        final=sum(each.right_at_last for each in marks),
        mistakes=[
            (one_line(shown_answer(question, each)), count) for each, count in mistakes_in(question, marks)
        ],
    )


def right_answer(question: Question) -> str:
    shown = worded(question)
    return shown.written(shown.answer)


def mistakes_in(question: Question, marks: Iterable[Marked]) -> list[tuple[Answer, int]]:
    def wrong(marked: Marked) -> list[Answer]:
        tries = ((marked.record.first, marked.right_at_first), (marked.record.latest, marked.right_at_last))
        return [answer for answer, is_right in tries if not is_right]

    return commonest(question, map(wrong, marks))


def commonest(question: Question, by_pupil: Iterable[Iterable[Answer]]) -> list[tuple[Answer, int]]:
    """Each thing that was meant, as one pupil put it, and how many meant it."""
    counts: Counter[Hashable] = Counter()
    spellings: dict[Hashable, Answer] = {}
    sense_of = cache(partial(_sense, question))
    for answers in by_pupil:
        for sense, answer in {sense_of(answer): answer for answer in answers}.items():
            counts[sense] += 1
            spellings.setdefault(sense, answer)
    return [(spellings[sense], count) for sense, count in counts.most_common()]


def _sense(question: Question, answer: Answer) -> Hashable:
    """The same for "1/2" and "50%": they are one mistake."""
    with suppress(Unclear):
        meant = meaning(question, answer)
        return gist(str(meant)) if question.kind == "text" else meant
    return answer
