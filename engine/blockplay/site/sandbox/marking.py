"""Marking a class's code again. The right answers and the comparison stay here, in the teacher's Python."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from blockplay.base.language import N_, _
from blockplay.course.marking.exercises import Case, Exercise, examine
from blockplay.course.marking.guard import PYODIDES_FACTOR
from blockplay.course.marking.trial import Failed, Outcome, Trial, Trouble, Unfinished
from blockplay.course.marking.values import brief, is_literal
from blockplay.course.progress.work import Work
from blockplay.course.report.results import Report, Rerun
from blockplay.course.topic import Topic
from blockplay.site.runtime import Runtime
from blockplay.site.sandbox.process import Process, sandbox_files
from blockplay.topics.catalogue import exercises_of

# In Pyodide the guard gives a call four times its `seconds`. It can name the loop, so it gets to act first.
SPARE_SECONDS = 10
SECONDS_FOR_AN_EXERCISE = 120
NO_CODE = N_("Its code is not in the work, so it could not be run.")


class Paper(NamedTuple):
    """An exercise as the whole class gets it this time."""

    exercise: Exercise
    cases: Sequence[Case]


def paper_for(exercise: Exercise, chance: Random) -> Paper:
    cases = [*exercise.cases(), *(exercise.unseen(chance) if exercise.unseen else ())]
    if judge := exercise.unseen_judge:
        seed = chance.getrandbits(64)
        exercise = replace(exercise, judge=lambda function: judge(function, Random(seed)))
    return Paper(exercise, cases)


def marked_again(report: Report, runtime: Runtime, say: Callable[[str], object]) -> Report:
    """One pupil at a time, so that nobody's code can slow another's past a limit."""
    chance = Random()
    papers = {
        topic: {name: paper_for(each, chance) for name, each in exercises_of(topic).items()}
        for topic in (lesson.topic for lesson in report.lessons)
    }
    reruns = []
    with sandbox_folder(runtime) as folder:
        for number, pupil in enumerate(report.pupils, 1):
            say(_("Running the code of pupil {number} of {pupils}", number=number, pupils=len(report.pupils)))
            with closing(Sandbox(folder)) as sandbox:
                reruns.append({topic: _reruns(sandbox, pupil.work, topic, papers[topic]) for topic in papers})
    lessons = [each._replace(reruns=[rerun[each.topic] for rerun in reruns]) for each in report.lessons]
    return report._replace(lessons=lessons, code_was_run=True)


@contextmanager
def sandbox_folder(runtime: Runtime) -> Iterator[Path]:
    files = sandbox_files(runtime)
    with TemporaryDirectory(prefix="blockplay-", ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary).resolve()
        for name, content in files.items():
            (folder / name).write_bytes(content)
        yield folder


class Sandbox:
    """For one pupil. Its process starts when it is needed, and afresh if it had to be ended."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._process: Process | None = None

    def mark(self, paper: Paper, code: str) -> Rerun:
        exercise = paper.exercise
        if not self._process or self._process.has_ended:
            self.close()
            self._process = Process(self._folder)
            self._process.wait_until_ready()
        process, ends = self._process, time.monotonic() + SECONDS_FOR_AN_EXERCISE

        def ask(method: str, *arguments: Any) -> Outcome:
            seconds = min(PYODIDES_FACTOR * exercise.seconds + SPARE_SECONDS, ends - time.monotonic())
            return process.ask(method, *arguments, seconds=seconds)

        ready_made = [f"{each.__module__}:{each.__qualname__}" for each in exercise.ready_made]
        rules = exercise.seconds, ready_made, exercise.modules_ruled_out
        if trouble := ask("load", exercise.name, code, *rules).trouble:
            return Rerun(False, _on_loading(trouble))
        try:
            examine(exercise, _FarTrial(exercise, ask), paper.cases)
        except Unfinished:
            return Rerun(False, _("The function is not finished."))
        except Failed as failure:
            return Rerun(False, str(failure))
        return Rerun(True)

    def close(self) -> None:
        if self._process:
            self._process.close()


class _FarTrial(Trial):
    """Its calls are made in the sandbox."""

    def __init__(self, exercise: Exercise, ask: Callable[..., Outcome]) -> None:
        super().__init__(exercise.name, ask, exercise.seconds, exercise.show)
        self._ask = ask

    def _attempt(self, arguments: tuple[Any, ...], like: Any) -> Outcome:
        # A copy of a source of chance would give the same luck at every call.
        sent = tuple(Random(each.getrandbits(64)) if isinstance(each, Random) else each for each in arguments)
        return self._ask("call", sent, isinstance(like, bytes))

    def _last_line(self) -> str:
        """No notebook is there to keep arguments that cannot be written out."""
        call = self._last_call
        if call.written or is_literal(call.arguments):
            return super()._last_line()
        return f"{call.name}({', '.join(map(brief, call.arguments))})"


def _reruns(sandbox: Sandbox, work: Work, topic: Topic, papers: Mapping[str, Paper]) -> dict[str, Rerun]:
    """Of the exercises that have code or are recorded as passed."""
    code, passed = work.code.get(topic.folder, {}), work.exercises.get(topic.folder, set())
    reruns = {}
    for name, paper in papers.items():
        if name in code or name in passed:
            rerun = sandbox.mark(paper, code[name].text) if name in code else Rerun(False, _(NO_CODE))
            reruns[name] = rerun._replace(was_recorded=name in passed)
    return reruns


def _on_loading(trouble: Trouble) -> str:
    details = trouble._replace(loop="").lines()
    return "\n  ".join([_("The code did not get as far as a call of its function."), *filter(None, details)])
