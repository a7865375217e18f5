"""What a file is, by what is in it: mail programs, platforms and pupils all rename files."""

import re
from typing import Any, Literal

from blockplay.base.errors import BadFile
from blockplay.base.reading import MAX_FILE_BYTES, json_from
from blockplay.course.report.walking import File, shown

Kind = Literal["hand-in", "progress", "game", "stray"]

_OTHER_ARCHIVES = (b"7z\xbc\xaf", b"Rar!\x1a", b"\x1f\x8b")
_BLANKS_AND_MARKS = b" \t\r\n\xef\xbb\xbf\xff\xfe"
_NOTEBOOK = re.compile(rb'\{\s*"cells"')
# These outlast a cut, a word processor's curly quotation marks, and being pasted into a web page.
_SIGN_OF_WORK = re.compile(
    rb'\A\{\s*"format"|(?<![a-z])(?:learner|stamp)(?:"|&quot;|\xe2\x80\x9d|\x94|\x1d |\\\'94)\s*:',
    re.IGNORECASE,
)


def recognised(file: File) -> tuple[Kind, Any]:
    """A file's kind and its data. One that was meant to be work, and cannot be read, is refused."""
    where = shown(file.place)
    if file.head.startswith(_OTHER_ARCHIVES):
        raise BadFile(f"{where}: only ZIPs can be opened. Unpack this first, if it holds pupils' work.")
    start = _bare(file.head)
    is_meant = bool(_SIGN_OF_WORK.search(start))
    if file.size > MAX_FILE_BYTES:
        if is_meant:
            raise BadFile(f"{where}: the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
        return "stray", None
    # With nothing sound left inside, only its name tells what a file was meant to be.
    is_meant = is_meant or (".json" in file.place[-1].casefold() and not file.place[-1].startswith("._"))
    may_be_a_table = start.startswith(b"{") if start else bool(file.head.strip(b"\0"))
    if _NOTEBOOK.match(start) or not (is_meant or may_be_a_table):
        return "stray", None
    content = file.read(MAX_FILE_BYTES)
    try:
        data = json_from(content, where)
    except BadFile:
        if is_meant or _SIGN_OF_WORK.search(_bare(content)):
            raise
        return "stray", None
    return _kind(data), data


def _bare(content: bytes) -> bytes:
    """Its ASCII letters stand side by side, whatever the encoding."""
    return content.replace(b"\0", b"").lstrip(_BLANKS_AND_MARKS)


def _kind(data: object) -> Kind:
    table = {key.strip().casefold(): value for key, value in data.items()} if isinstance(data, dict) else {}
    stated = re.sub(r"[\s_-]", "", kind.casefold()) if isinstance(kind := table.get("kind"), str) else ""
    if stated == "progress":
        return "progress"
    if stated == "handin":
        return "hand-in"
    if table.keys() & {"learner", "lessons"}:
        return "hand-in" if "games" in table else "progress"
    return "game" if table.keys() >= {"game", "moves"} else "stray"
