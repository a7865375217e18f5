"""What a file is, by what is in it: mail programs, platforms and pupils all rename files."""

import re
from typing import Any, Literal

from blockplay.base.errors import BadFile
from blockplay.base.language import _
from blockplay.base.reading import MAX_FILE_BYTES, json_from
from blockplay.course.report.walking import File, shown

Kind = Literal["hand-in", "progress", "game", "class", "stray"]

_OTHER_ARCHIVES = (b"7z\xbc\xaf", b"Rar!\x1a", b"\x1f\x8b")
_BLANKS_AND_MARKS = b" \t\r\n\xef\xbb\xbf\xff\xfe"
_NOTEBOOK = re.compile(rb'\{\s*"cells"')
# These outlast a cut, a word processor's curly quotation marks, and being pasted into a web page.
_SIGN_OF_WORK = re.compile(
    rb'\A\{\s*"format"|(?<![a-z])(?:learner|stamp)(?:"|&quot;|\xe2\x80\x9d|\x94|\x1d |\\\'94)\s*:',
    re.IGNORECASE,
)
_KEY_OF_OURS = re.compile(rb'"\s*(?:kind|learner|lessons|moves)\s*"', re.IGNORECASE)


def content_to_parse(file: File) -> bytes | None:
    """None for what is plainly a stray. Most are told by their first bytes."""
    where = shown(file.place)
    if file.head.startswith(_OTHER_ARCHIVES):
        raise BadFile(
            _("{where}: only ZIPs can be opened. Unpack this first, if it holds pupils' work.", where=where)
        )
    start = _bare(file.head)
    has_sign = bool(_SIGN_OF_WORK.search(start))
    if file.size > MAX_FILE_BYTES:
        if has_sign:
            raise BadFile(
                _(
                    "{where}: the file is larger than the limit of {most} MB.",
                    where=where,
                    most=MAX_FILE_BYTES // 1000000,
                )
            )
        return None
    may_be_a_table = start.startswith(b"{") if start else bool(file.head.strip(b"\0"))
    if _NOTEBOOK.match(start) or not (has_sign or may_be_a_table or _is_called_json(file)):
        return None
    content = file.read(MAX_FILE_BYTES)
    bare = _bare(content).rstrip()
    is_closed = bare[:1] + bare[-1:] in (b"{}", b"[]")
    return None if is_closed and not has_sign and not _KEY_OF_OURS.search(bare) else content


def recognised(file: File, content: bytes | None) -> tuple[Kind, Any]:
    """A file's kind and its data. One that was meant to be work, and cannot be read, is refused."""
    if content is None:
        return "stray", None
    try:
        data = json_from(content, shown(file.place))
    except BadFile:
        if _is_called_json(file) or _SIGN_OF_WORK.search(_bare(content)):
            raise
        return "stray", None
    return kind_of(data), data


def _is_called_json(file: File) -> bool:
    """With nothing sound left inside, only its name tells what a file was meant to be."""
    name = file.place[-1]
    return ".json" in name.casefold() and not name.startswith("._")


def _bare(content: bytes) -> bytes:
    """Its ASCII letters stand side by side, whatever the encoding."""
    return content.replace(b"\0", b"").lstrip(_BLANKS_AND_MARKS)


def kind_of(data: object) -> Kind:
    table = {key.strip().casefold(): value for key, value in data.items()} if isinstance(data, dict) else {}
    stated = re.sub(r"[\s_-]", "", kind.casefold()) if isinstance(kind := table.get("kind"), str) else ""
    if stated == "progress":
        return "progress"
    if stated == "class":
        return "class"
    if stated == "handin":
        return "hand-in"
    if table.keys() & {"learner", "lessons"}:
        return "hand-in" if "games" in table else "progress"
    return "game" if table.keys() >= {"game", "moves"} else "stray"
