"""What a teacher meant by a file's name and place, after editors, downloads and haste have had their say."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from blockplay.base.text import file_stem

LANGUAGES = "languages"
ABOUT_A_LANGUAGE = "language.toml"
CLASS_FOLDER = "blockplay-class"
START_NOTEBOOK = "00-start.ipynb"
QUESTIONS = "questions.toml"
OWN = "own-"
"""How the key of a teacher's own lesson starts. The kit's start with a number."""
MAX_OWN_NAME = 36
# Not translated: it is code.
OPENING_CODE = 'from blockplay.widgets import Lesson\n\nlesson = Lesson("{key}")'
PLAIN_ENDINGS = ("", "txt", "text")
OTHER_ENDINGS = (
    *("rtf", "rtfd", "doc", "docx", "odt", "pages", "gdoc", "pdf", "htm", "html", "md"),
    *("csv", "xlsx", "ods", "json", "yaml", "yml", "xml", "ini", "cfg", "conf", "py"),
)

# Not translated: it is what systems write.
_COPY = r"(?:another )?(?:copy|copia|c[oó]pia|copie|kopie|kopia)(?: of| de| von)? ?\d*"
_COPY_MARK = re.compile(rf"\(\d+\)|(?<![^\W_]){_COPY}(?![^\W_])")
_WORD = re.compile(r"[^\W\d_]+|\d{1,9}")
_CLUTTER = re.compile(
    r"^[.~$]|^#.*#$|^__|~$|\.(?:zone\.identifier|orig|original|save|swp|tmp)$|:zone\.identifier$"
)
_SET_ASIDE = {"old", "bak", "backup", "backups", "unused"}


class Meaning(NamedTuple):
    kind: str | None
    """ "deck", "board" or "questions", if the file's own name says so."""
    name: str | None
    """The likeliest of the kit's files, such as "02-hashing/questions.toml"."""
    is_sure: bool
    """Whether every word of its name and place agrees."""


def is_set_aside(name: str) -> bool:
    """A back-up, or what a system or an editor leaves lying about."""
    return bool(_CLUTTER.search(name.casefold())) or not _SET_ASIDE.isdisjoint(_words(name))


def is_class_folder(name: str) -> bool:
    """ "blockplay-class (1)" and "Blockplay class" are, and "blockplay-class-9b" only resembles one."""
    words = [word for word in _words(name) if not word.isdecimal()]
    return len(words) <= 2 + ("block" in words) and bool(_nearest("-".join(words), (CLASS_FOLDER,), 0.9))


def resembles_class_folder(name: str) -> bool:
    if "cl" not in name.casefold() or is_set_aside(name):  # The first spares a crowded folder the rest.
        return False
    return is_class_folder(name) or "blockplayclass" in "".join(_words(name))


def is_wrapper(name: str) -> bool:
    """A folder that adds nothing to the meaning of what is in it."""
    return name.casefold() in ("lessons", "questions") or is_class_folder(name)


def says_toml(name: str) -> bool:
    return any(map(_is_toml, _words(name)[1:]))


def ending(name: str) -> str:
    return name.rpartition(".")[2].strip().casefold() if "." in name else ""


def meaning(parts: Sequence[str], names: Collection[str]) -> Meaning:
    """`parts` lead from the class folder to a file, and `names` are those of the kit's files."""
    *folders, file = parts
    kinds = tuple({name.rpartition("/")[2].removesuffix(".toml"): None for name in names})
    words = [word for word in _words(file) if not (_is_toml(word) or word in PLAIN_ENDINGS + OTHER_ENDINGS)]
    kind = next(filter(None, (_nearest(word, kinds, 0.8) for word in words)), None)
    others = [word for word in words if not _nearest(word, kinds, 0.8)]
    clues = [_words(folder) for folder in folders if not is_wrapper(folder)]
    # A number alone is how a Mac names a copy.
    if not (kind and all(map(str.isdecimal, others))):
        clues.append(others)
    lessons = [_lesson(clue, names) for clue in clues]
    is_sure = all(is_sure for _, is_sure in lessons) and len(set(lessons)) <= 1
    if f"{kind}.toml" in names:
        return Meaning(kind, f"{kind}.toml", is_sure)
    name = next((name for name, _ in reversed(lessons) if name), None)
    return Meaning(kind, name, is_sure and name is not None)


def is_kind_alone(name: str, meant: Meaning) -> bool:
    """ "questions (1).docx" is, and "exam questions.docx" is the teacher's own business."""
    return meant.kind is not None and len([word for word in _words(name) if not word.isdecimal()]) <= 2


def is_lesson_folder(name: str, names: Collection[str]) -> bool:
    return _lesson(_words(name), names)[1]


def is_kits_even_with_a_notebook(name: str, names: Collection[str]) -> bool:
    """ "Lesson 2" and "hashing" are. "my-hashing" is not, and nor is whatever starts with "own"."""
    words = [word for word in _words(name) if not word.isdecimal()]
    return words[:1] != ["own"] and _lesson(_words(name), names, likeness=0.9)[1]


def meaning_in_own_lesson(parts: Sequence[str], names: Collection[str]) -> Meaning:
    meant = meaning(parts[-1:], names)
    if f"{meant.kind}.toml" in names:
        return meant
    return Meaning(meant.kind, "/".join([*parts[:-1], QUESTIONS]), is_sure=meant.kind is not None)


def own_title(name: str) -> str:
    """The words of a lesson's folder, without the number that gives its place."""
    text = _COPY_MARK.sub(" ", unicodedata.normalize("NFC", name).casefold())
    text = file_stem(text, most=len(text), otherwise="").replace("-", " ")
    return re.sub(r"^(?:\d+ )?(?:own )?", "", text).capitalize()


def own_key(name: str) -> str:
    """Work is saved under it, so this rule never changes. "14 Fees" and "fees (1)" are both "own-fees"."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", own_title(name)).casefold())
    plain = "-".join(re.findall("[a-z0-9]+", text))
    if plain and text.isascii() and len(plain) <= MAX_OWN_NAME:
        return OWN + plain
    return OWN + f"{plain[:MAX_OWN_NAME].rstrip('-')}-{crc32(text.encode()):08x}".lstrip("-")


def own_order(name: str) -> tuple[int, str, int, str]:
    """By the number in front. Of two folders for one lesson, the one with the plainer name is first."""
    number = re.match(r"\d{1,9}", name)
    return int(number[0]) if number else 0, own_key(name), len(name), name


def _lesson(words: Sequence[str], names: Collection[str], likeness: float = 0.77) -> tuple[str | None, bool]:
    """The file of the lesson that these words name, by number or by topic, and whether that is sure."""
    files = {tuple(name.partition("/")[0].split("-", 1)): name for name in names if "/" in name}
    topics = {topic: name for (_, topic), name in files.items()}
    numbers = [int(word) for word in words if word.isdecimal()]
    by_number = next((name for (number, _), name in files.items() if [int(number)] == numbers[:1]), None)
    text = "-".join(word for word in words if not word.isdecimal() and word != "lesson")
    if not text:
        return by_number, by_number is not None
    by_topic = topics.get(_nearest(text, tuple(topics), 0.7 if numbers else likeness) or "")
    return by_topic or by_number, by_topic is not None and (by_topic == by_number or not numbers)


def _is_toml(word: str) -> bool:
    return word != "html" and _nearest(word, ("toml",), 0.75) is not None


def _words(name: str) -> list[str]:
    return _WORD.findall(_COPY_MARK.sub(" ", name.casefold()))


@lru_cache(1000)
def _nearest(word: str, known: tuple[str, ...], likeness: float) -> str | None:
    return next(iter(get_close_matches(word, known, 1, likeness)), None)
