"""Who is in a class, from a list as a spreadsheet or a school's platform saves it."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from blockplay.base.errors import BadFile, BadInput
from blockplay.base.language import _, ngettext
from blockplay.base.reading import is_in_an_old_encoding, read_bytes, within_limit
from blockplay.base.text import MAX_NAME, clean_name, quoted, words_of_name
from blockplay.course.report.archives import SIGNATURES
from blockplay.course.report.code_pages import is_western, recoded
from blockplay.course.report.headings import Role
from blockplay.course.report.list_table import Table, save_again, table_in
from blockplay.course.report.owners import grouped

# Titles, footers, and the rows for points and dates that Canvas and Google Classroom put under the header.
_REMARK = re.compile(
    r":|\d{4}|\d[/.]\d|^[\W\d_]*$|^\d+ ?\w\w?$|(?-i:\blist[ae]?\b)"
    r"|^(?:date|datum|fecha|points|punkte|puntos|count|mean|sum|summe)$"
    r"|^(?:page|seite|página|year|grade|grado|form|group|grupo|period) \d"
    r"|\b(?:points possible|totale?|average|durchschnitt"
    r"|moyenne|promedio|gesamt|anzahl|printed|generated|exported|confidential|end of|class|classe|clase"
    r"|klasse|klassenliste|roster|register|pupils|students|élèves|alumn[oa]s|estudiantes)\b|\d schüler|^#",
    re.IGNORECASE,
)
_CANVAS_DUMMY = "Test Student"  # Not translated: it is looked for.
_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV)\.?")
_SHORTEST_ID, _TAIL_LENGTHS = 4, range(3, 9)


class Listed(NamedTuple):
    name: str
    """Fit to be a pupil's, and unlike any other on its list. The given name leads where the list tells."""
    given: tuple[str, ...]
    """Their e-mail, id and the like, exactly as given, under the list's headings."""


class ClassList(NamedTuple):
    headings: tuple[str, ...]
    people: tuple[Listed, ...]


def length_of(class_list: ClassList) -> str:
    return ngettext(
        "The class list has {count:,} name.", "The class list has {count:,} names.", len(class_list.people)
    )


def read_class_list(path: Path) -> ClassList:
    return class_list_from(read_bytes(path), str(path))


def class_list_from(content: bytes, where: str) -> ClassList:
    within_limit(content, where)
    is_a_guess = not content.startswith(SIGNATURES) and is_in_an_old_encoding(content)
    if is_a_guess and (certain := recoded(content)):
        content, is_a_guess = certain, False
    table = table_in(content, where)
    ids = [at for at, role in enumerate(table.roles) if role == "id" and any(table.column(at))]
    has_names = set(table.roles) - {None, "id"}
    people = [person for row in table.rows if has_names and (person := _person(row, table, ids))]
    if not people:
        raise BadFile(
            _(
                "{where}: there are no names here. A class list has a row for each pupil, under a heading "
                'such as "Name", or "First name" and "Last name".',
                where=where,
            )
        )
    if is_a_guess and (odd := [person.name for person in people if not is_western(person.name)]):
        raise save_again(
            _(
                "{where}: this is in an old encoding, so names such as {name} may come out wrong.",
                where=where,
                name=quoted(odd[0]),
            )
        )
    # A pupil in two groups may be listed twice. Without an id, two rows are two pupils.
    once = {person if any(person.given) else at: person for at, person in enumerate(people)}
    return ClassList(tuple(table.headings[at] for at in ids), _told_apart(list(once.values()), where))


def _person(row: list[str], table: Table, ids: list[int]) -> Listed | None:
    cells = row + [""] * len(table.roles)
    given = tuple(cells[at] for at in ids)
    # A footer may have a count or an average where the ids are.
    own_ids = [each for each in given if len(each) >= _SHORTEST_ID and not re.fullmatch(r"\d+[.,]\d+", each)]
    parts: dict[Role, str] = {}
    for role, cell in zip(table.roles, cells, strict=False):
        if role and role != "id" and cell:
            parts.setdefault(role, _visible(cell))  # Of a legal and a preferred name, the first counts.
    name = _name(parts) or _visible("".join(own_ids[:1]).partition("@")[0])
    is_remark = not own_ids and len(parts) < 2 and _REMARK.search(name)
    return None if is_remark or name in ("", _CANVAS_DUMMY) or row == table.headings else Listed(name, given)


def _visible(cell: str) -> str:
    spaced = " ".join(re.sub("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]", "", cell).split())
    return unicodedata.normalize("NFC", spaced)


def _name(parts: dict[Role, str]) -> str:
    """Beside a given name, a column called Name has the family name, and the other way round."""
    given, name = parts.get("given", ""), parts.get("name", "")
    in_family: tuple[Role, ...] = ("prefix", "family", "second_family")
    family = " ".join(parts[role] for role in in_family if parts.get(role))
    is_whole = set(words_of_name(given or family)) < set(words_of_name(name))
    if given and family:
        return f"{given} {family}"
    if "family_first" in parts:
        return _given_first(parts["family_first"], is_turned=True)
    if name and not is_whole:
        return f"{given} {name} {family}".strip()
    return _given_first(name or given or family)


def _given_first(name: str, *, is_turned: bool = False) -> str:
    family, comma, given = (part.strip() for part in name.rpartition(","))
    if comma:
        return name if _SUFFIX.fullmatch(given) else f"{given} {family}".strip()
    words = name.split()
    # "LOVELACE Ada" is turned round, and "JJ Smith" is not.
    capitals = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    if not re.search(r"\w{3}", "".join(words[:capitals])):
        capitals = 1 if is_turned and len(words) == 2 else 0
    return " ".join(words[capitals:] + words[:capitals])


def _told_apart(people: list[Listed], where: str) -> tuple[Listed, ...]:
    groups = grouped(range(len(people)), lambda at: words_of_name(_shortened(people[at].name)))
    names: dict[int, str] = {}
    taken: set[tuple[str, ...]] = set()
    for group in sorted(groups, key=len):
        numbers = count(1)
        for at, label in zip(group, _labels([people[at] for at in group]), strict=True):
            name = _labelled(people[at].name, label)
            while words_of_name(name) in taken:
                name = _labelled(people[at].name, str(next(numbers)))
            taken.add(words_of_name(name))
            names[at] = name
    try:
        return tuple(Listed(clean_name(names[at]), person.given) for at, person in enumerate(people))
    except BadInput as error:
        raise BadFile(f"{where}: {error}") from None


def _labels(namesakes: Sequence[Listed]) -> list[str]:
    """The end of an id, or of what leads an e-mail: a pupil knows their own, and the class learns little."""
    if len(namesakes) == 1:
        return [""]
    for length in _TAIL_LENGTHS:
        for column in zip(*(person.given for person in namesakes), strict=True):
            tails = [_visible(each.partition("@")[0])[-length:] for each in column]
            if all(tails) and len(set(map(words_of_name, tails))) == len(tails):
                return [f"…{tail}" for tail in tails]
    return [str(number) for number in range(1, len(namesakes) + 1)]


def _labelled(name: str, label: str) -> str:
    ending = f" ({label})" if label else ""
    return _shortened(name, MAX_NAME - len(ending)) + ending


def _shortened(name: str, most: int = MAX_NAME) -> str:
    """Middle names go first."""
    words = name.split()
    while len(" ".join(words)) > most and len(words) > 2:
        del words[1]
    short = " ".join(words)
    return short if len(short) <= most else f"{short[: most - 1]}…"
