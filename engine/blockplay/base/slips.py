"""Why a file cannot be parsed, in the words of someone who typed it."""

import json
import re

from blockplay.base.language import N_, _

# Strings and comments, in text that has been through `without_escapes`.
TOML_TEXT = re.compile(
    r'""".*?(?:"{3,5}|\Z)|"[^"\n]*"?|' r"'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*", re.DOTALL
)
SAVE_AS_PLAIN_TEXT = N_(
    "Paste its text into Notepad, or into TextEdit after Format, Make Plain Text, and save it from there."
)

_DOCUMENTS = {
    rb"\{\\rtf": N_("rich text (RTF)"),
    rb"PK\x03\x04.*word/": N_("a Word document"),
    rb"PK\x03\x04.*opendocument": N_("an OpenDocument file"),
    rb"PK\x03\x04": N_("a ZIP file or an office document"),
    rb"\xd0\xcf\x11\xe0": N_("a Word or other office document"),
    rb"%PDF-": N_("a PDF"),
    rb"(?i:<!doctype html|<html|<head|<body|<meta|<!--)|bplist00.*WebMainResource": N_("a web page (HTML)"),
    rb"<\?xml": N_("an XML document"),
}
_CURLY = "“”„‟‘’‚‛«»″′＂"
_CLOSERS = {'"': "“”„‟″", "'": "‘’‚‛′"}
# What may stand between a text's closing mark and the next text, or the end of the line.
_AFTER_A_TEXT = re.compile(r"""[\s,\]}{]*+(?:[\w-]++\s*+=\s*+)?(?:$|#|(?<=[\s,=])["'“‘„])""")
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)

# Not translated: the keys, which are how tomllib's complaints start.
_COMPLAINTS = {
    r"""(Illegal|Found invalid) character '\\n'|Unterminated string|Expected "'""": N_(
        "a text has no closing quotation mark. A text of several lines needs three at each end."
    ),
    "(Illegal|Found invalid) character": N_("there is an invisible character. Type the line again."),
    "Unescaped|Invalid hex|Escaped character": N_(r"a text has a backslash. Write it twice: \\."),
    "Invalid value": N_(
        "a value is missing or cannot be read. Put text in quotation marks, and write true and false "
        "in small letters."
    ),
    "Expected newline": N_(
        "something follows the value. Put all of a text, a fraction or a number with a comma in one pair "
        r"of quotation marks, and write \" for one inside it."
    ),
    "Cannot overwrite|Duplicate": N_(
        "this name already has a value. Delete one of the two, or add the heading that is missing above."
    ),
    "Cannot (declare|mutate|redefine)": N_(
        "this heading is used twice. One that repeats needs double brackets each time, as [[question]] does."
    ),
    "Unclosed array": N_("a list lacks a comma or its closing ], here or just above."),
    "Unclosed inline": N_("a { lacks a comma or its closing }, which must be on the same line."),
    r"Expected '\]": N_("a heading lacks a closing bracket, or has a space in its name."),
    "Expected '='|Invalid statement|Invalid initial": N_(
        "this should be a name without spaces, then = and a value. Start a line of your own notes with #."
    ),
}


def document_kind(content: bytes) -> str | None:
    """What a word processor or a browser has saved, whatever the file is called."""
    # Without its zeros and byte-order mark, UTF-16 starts as the other encodings do.
    start = content[:4000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    return next((_(kind) for mark, kind in _DOCUMENTS.items() if re.match(mark, start, re.DOTALL)), None)


def without_escapes(text: str) -> str:
    """Text of the same length, in which every quotation mark opens or closes a string."""
    return text.replace("\\\\", "__").replace('\\"', "__")


def json_slip(error: json.JSONDecodeError) -> str:
    character = error.doc[error.pos : error.pos + 1]
    if character and character in _CURLY:
        return _('It has curly quotation marks where straight ones (") belong.')
    return _("It has a no-break space where a plain one belongs.") if character == "\u00a0" else ""


def toml_slip(text: str, complaint: str) -> str:
    """The line of the first fault, what it is and what to do. `complaint` is tomllib's."""
    said, stop = _stop(text, complaint)
    string = _last_string(text, stop)
    curly = _curly_closer(string[0], string.start()) if string else None
    if curly is None and text[stop : stop + 1] in set(_CURLY):
        curly = stop
    if curly is not None:
        mark = text[curly]
        return _(
            "line {line} has a curly quotation mark ({mark}) where a straight one belongs. Type it "
            "again in a plain editor, or with smart quotes turned off. Inside a text, curly "
            "quotation marks are fine.",
            line=_line(text, curly),
            mark=mark,
        )
    if not text[stop : stop + 1].isascii() and not text[stop].isprintable():
        return _(
            "line {line} has a no-break space or an invisible character. Type it again.",
            line=_line(text, stop),
        )
    if string and (string.end() == len(text) or said.startswith('Expected "')):  # It was never closed.
        stop = string.start()
    for pattern, ours in _COMPLAINTS.items():
        if re.match(pattern, said):
            return _("line {line}: {reason}", line=_line(text, stop), reason=_(ours))
    reason = said[:100]
    return _("line {line} is not valid TOML ({reason}).", line=_line(text, stop), reason=reason)


def _stop(text: str, complaint: str) -> tuple[str, int]:
    """What the parser said, and where. Before Python 3.14 only its sentence tells."""
    found = _PLACE.fullmatch(complaint)
    if not found or not found[2]:
        return complaint, len(text)
    lines_before = text.split("\n")[: int(found[2]) - 1]
    stop = sum(len(line) + 1 for line in lines_before) + int(found[3]) - 1
    return found[1], stop


def _last_string(text: str, stop: int) -> re.Match[str] | None:
    """The string that the parser was in, or had just read on that line, when it stopped."""
    line_start = text.rfind("\n", 0, stop) + 1
    last = None
    for found in TOML_TEXT.finditer(without_escapes(text)):
        if found.start() >= stop:
            break
        if found[0].startswith("'") and found[0].count("'") == 1:
            return found  # The parser has looked for its end in the lines below.
        if found.end() >= line_start and not found[0].startswith("#"):
            last = found
    return last


def _curly_closer(string: str, start: int) -> int | None:
    """Where a curly mark was meant to close a string, which ran on instead."""
    closers = _CLOSERS[string[0]]
    if string.startswith(string[0] * 3):
        in_a_triple = re.search(f"""[{closers}](?=[{closers}"']{{2}}|(?<=["']{{2}}.)\\s)""", string)
        return start + in_a_triple.start() if in_a_triple else None
    marks = [found.start() for found in re.finditer(rf"[{closers}](?!(?<=\w’)\w)", string)]
    # Those that come in pairs quote something inside the text.
    unpaired = (mark for mark in marks[::2] if _AFTER_A_TEXT.match(string, mark + 1))
    return next((start + mark for mark in unpaired), None)


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, min(position, len(text.rstrip()))) + 1
