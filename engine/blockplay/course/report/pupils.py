"""Who is in a class, each with all their files added up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from blockplay.base.language import _, ngettext
from blockplay.base.text import isolated, listed
from blockplay.course.progress.work import Work
from blockplay.course.report.finding import WorkFile
from blockplay.course.report.games_played import together
from blockplay.course.report.owners import Owner, grouped, owners_in
from blockplay.course.report.walking import shown

_CODE_LENGTH = 6


class Pupil(NamedTuple):
    name: str
    """With the end of their file's name after it, where two share one."""
    work: Work
    games_played: int
    games_finished: int


def pupils_in(files: Iterable[WorkFile]) -> tuple[list[Pupil], list[str]]:
    """The pupils in order of name, and a note on each doubt about who is who."""
    owners = owners_in(list(_under_one_id(list(files))))
    owners.sort(key=lambda owner: (owner.name.casefold(), owner.work.learner, owner.files[0].place))
    pupils, rows = [], {(owner.work.learner, owner.name.casefold()) for owner in owners}
    notes = list(_on_shared_folders(owners))
    for namesakes in grouped(owners, lambda owner: owner.name.casefold()):
        for owner, name in zip(namesakes, _told_apart(namesakes), strict=True):
            games = together(file.games for file in owner.files)
            finished = sum(game.is_finished for game in games)
            pupils.append(Pupil(name, owner.work, games_played=len(games), games_finished=finished))
            if not all(file.seat for file in owner.files):
                notes += _on_files(owner, name, rows)
        if len(namesakes) > 1:
            notes.append(
                _(
                    "{pupils} pupils are called {name}, or one used several computers. "
                    "Each is listed: {files}.",
                    pupils=len(namesakes),
                    name=isolated(namesakes[0].name),
                    files=_named(owner.files[0] for owner in namesakes),
                )
            )
    return pupils, notes


def _under_one_id(files: list[WorkFile]) -> Iterator[WorkFile]:
    """Work that was carried from one device to another knows the ids of both."""
    linked: dict[str, frozenset[str]] = {}
    for work in (file.work for file in files if file.work.other_learners):
        ids = work.learners.union(*(linked[each] for each in work.learners if each in linked))
        linked |= dict.fromkeys(ids, ids)
    for file in files:
        known = linked.get(file.work.learner)
        yield file._replace(work=replace(file.work, learner=min(known))) if known else file


def _told_apart(namesakes: list[Owner]) -> list[str]:
    if len(namesakes) == 1:
        return [namesakes[0].name]
    codes = [owner.work.learner[:_CODE_LENGTH] for owner in namesakes]
    bearers = Counter(codes)
    return [
        f"{owner.name} ({code if code and bearers[code] == 1 else number})"
        for number, (owner, code) in enumerate(zip(namesakes, codes, strict=True), 1)
    ]


def _on_files(owner: Owner, name: str, rows: set[tuple[str, str]]) -> Iterator[str]:
    signed = {each for file in owner.files for each in (file.work.name, *file.work.former_names)} - {""}
    if others := sorted(each for each in signed if (owner.work.learner, each.casefold()) not in rows):
        yield _(
            "{name} also handed in as {names}. They are taken for one pupil.",
            name=isolated(name),
            names=listed([isolated(each) for each in others]),
        )
    # It is no news that a work folder holds both its progress and the hand-in files made from that.
    if len(owner.files) > 1 and (len(owner.homes) > 1 or any(file.home is None for file in owner.files)):
        yield ngettext(
            "{name} has {count:,} file, which is added up: {files}.",
            "{name} has {count:,} files, which are added up: {files}.",
            len(owner.files),
            name=isolated(name),
            files=_named(owner.files),
        )


def _on_shared_folders(owners: list[Owner]) -> Iterator[str]:
    for sharers in grouped(owners, lambda owner: owner.work.learner):
        if len(sharers) > 1 and sharers[0].work.learner:
            yield _(
                "The work of {names} comes from one work folder, or from copies of it, so they may share "
                "answers. Each is listed.",
                names=listed([isolated(owner.name) for owner in sharers]),
            )


def _named(files: Iterable[WorkFile]) -> str:
    return listed([shown(file.place) for file in files])
