"""A class's results. Every answer is marked again, and no pupil's code is run."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from blockplay.base.places import Workspace
from blockplay.base.text import counted, one_line, quoted
from blockplay.course.marking.scores import Marked, Score, score
from blockplay.course.questions.judging import gist, meaning
from blockplay.course.questions.loading import load_questions
from blockplay.course.questions.quantities import Unclear
from blockplay.course.questions.question import Answer, Question
from blockplay.course.report.collecting import Pupil, collect
from blockplay.course.topic import Topic
from blockplay.play.save_format import AnyGame

_MOST_UNKNOWN = 10


class QuestionTally(NamedTuple):
    """How the class did on one question."""

    topic: Topic
    question: Question
    answered: int
    first: int
    final: int
    mistakes: list[tuple[str, int]]
    """Wrong answers, commonest first, each with how many pupils gave it first or last."""


class LessonResults(NamedTuple):
    topic: Topic
    scores: list[Score]
    """In the order of the pupils."""
    tallies: list[QuestionTally]


class Report(NamedTuple):
    pupils: list[Pupil]
    lessons: list[LessonResults]
    """Those that anyone has started."""
    notes: list[str]

    def hardest(self, most: int) -> list[QuestionTally]:
        """By the share who missed at first. One pupil alone at a question counts for less than many."""
        missed = [
            tally for lesson in self.lessons for tally in lesson.tallies if tally.first < tally.answered
        ]
        return sorted(missed, key=lambda tally: (tally.first + 1) / (tally.answered + 2))[:most]


def class_report(
    folder: Path, games: Mapping[str, AnyGame], topics: Sequence[Topic], workspace: Workspace
) -> Report:
    """`workspace` is the teacher's, whose questions the answers are marked by."""
    pupils, notes = collect(folder, games)
    started = {lesson for pupil in pupils for lesson in pupil.work.started}
    lessons = []
    for topic in topics:
        if topic.folder in started:
            questions = load_questions(topic, workspace)
            scores = [score(pupil.work, topic, questions) for pupil in pupils]
            lessons.append(LessonResults(topic, scores, _tallies(topic, questions, scores)))
            notes += _changes(topic, questions, pupils)
    return Report(pupils, lessons, notes + _unknown_lessons(topics, pupils))


def _unknown_lessons(topics: Sequence[Topic], pupils: list[Pupil]) -> list[str]:
    known = {topic.folder for topic in topics}
    unknown = Counter(lesson for pupil in pupils for lesson in sorted(pupil.work.started - known))
    return [
        f"This kit has no lesson {quoted(lesson)}, "
        f"so the work of {counted(count, 'pupil')} in it is not marked."
        for lesson, count in unknown.most_common(_MOST_UNKNOWN)
    ]


def _tallies(topic: Topic, questions: Sequence[Question], scores: list[Score]) -> list[QuestionTally]:
    marks: dict[str, list[Marked]] = {question.id: [] for question in questions}
    for marked in (marked for each in scores for marked in each.marked):
        marks[marked.question.id].append(marked)
    return [_tally(topic, question, marks[question.id]) for question in questions if question.is_scored]


def _tally(topic: Topic, question: Question, marks: list[Marked]) -> QuestionTally:
    counts: Counter[Hashable] = Counter()
    spellings: dict[Hashable, str] = {}
    for marked in marks:
        tries = ((marked.record.first, marked.right_at_first), (marked.record.latest, marked.right_at_last))
        wrong = {_sense(question, answer): answer for answer, is_right in tries if not is_right}
        for sense, answer in wrong.items():
            counts[sense] += 1
            spellings.setdefault(sense, one_line(question.written(answer)))
    first, final = sum(each.right_at_first for each in marks), sum(each.right_at_last for each in marks)
    mistakes = [(spellings[sense], count) for sense, count in counts.most_common()]
    return QuestionTally(topic, question, len(marks), first, final, mistakes)


def _sense(question: Question, answer: Answer) -> Hashable:
    """The same for "1/2" and "50%": they are one mistake."""
    with suppress(Unclear):
        meant = meaning(question, answer)
        return gist(str(meant)) if question.kind == "text" else meant
    return answer


def _changes(topic: Topic, questions: Sequence[Question], pupils: list[Pupil]) -> list[str]:
    stamps = {question.id: question.stamp for question in questions}
    stale = Counter(
        name
        for pupil in pupils
        for name, record in pupil.work.answers.get(topic.folder, {}).items()
        if record.stamp != stamps.get(name)
    )
    notes = []
    for name, count in stale.items():
        fate, result = ("changed", "marked as it stands now") if name in stamps else ("gone", "not marked")
        notes.append(
            f"Lesson {topic.number}, question {quoted(name)}, has {fate} since {counted(count, 'pupil')} "
            f"answered it. It is {result}."
        )
    return notes
