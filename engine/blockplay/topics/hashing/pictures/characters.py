"""A text with nothing hidden: every character, and the bytes that it becomes."""

from collections.abc import Iterator

from blockplay.base.language import _, ngettext
from blockplay.chain.sha256 import sha256
from blockplay.toolkit.markup import Markup, filled, paragraph, table, tag
from blockplay.topics.hashing.spelling import character_name, is_invisible, is_mark, two_spellings

FIRST_SHOWN, LAST_SHOWN = 48, 12
_SIGNS = {" ": "␣", "\n": "↵", "\t": "⇥"}


def visible(character: str) -> str:
    """Something to see for any character."""
    if is_invisible(character):
        return _SIGNS.get(character, "▯")
    return f"◌{character}" if is_mark(character) else character


def spelled_out(text: str, most: int = 24) -> Markup:
    """A text on one line, with its blanks made visible. A long one loses its middle."""
    kept = text if len(text) <= most else f"{text[: most - 7]}…{text[-6:]}"
    return tag(
        "bdi", tag("code", "".join(map(visible, kept))) if text else _("(nothing)"), class_="bp-spelled"
    )


def byte_tiles(text: str) -> Markup:
    """Each character above its bytes. A long text shows its start and its end, where stray blanks hide."""
    skipped = len(text) - FIRST_SHOWN - LAST_SHOWN
    if skipped <= 0:
        return tag("div", map(_tile, text), class_="bp-characters")
    gap = tag(
        "span",
        ngettext("… {count:,} more character …", "… {count:,} more characters …", skipped),
        class_="bp-quiet",
    )
    return tag(
        "div", map(_tile, text[:FIRST_SHOWN]), gap, map(_tile, text[-LAST_SHOWN:]), class_="bp-characters"
    )


def _tile(character: str) -> Markup:
    return tag(
        "span",
        tag("bdi", visible(character)),
        " ",
        tag("code", character.encode().hex(" ")),
        " ",
        title=character_name(character),
        class_="bp-character bp-blank" if is_invisible(character) else "bp-character",
    )


def remarks(text: str) -> Iterator[Markup]:
    """Why this text's hash might not be the one that a learner expects."""
    if not text:
        yield paragraph(_("Even an empty message has a hash, and it is as long as any other."), kind="note")
    elif is_invisible(text[-1]):
        yield paragraph(
            _(
                "Your text ends with a character that you cannot see: {sign} ({name}). "
                "It is hashed like any other.",
                sign=visible(text[-1]),
                name=character_name(text[-1]),
            ),
            (" ", _("The echo command adds one, and so do most editors.")) if text[-1] == "\n" else None,
            kind="note",
        )
    if spellings := two_spellings(text):
        ways = {_("one character"): spellings.joined, _("a letter, then its accent"): spellings.apart}
        yield tag(
            "div",
            paragraph(
                filled(
                    _(
                        "A computer can spell {letter} in two ways. "
                        "They look the same, but their bytes differ, and so do their hashes."
                    ),
                    letter=tag("bdi", spellings.joined),
                )
            ),
            table(
                [_("Spelled as"), _("Bytes"), _("Its hash starts"), _("In your text")],
                (
                    [
                        way,
                        tag("code", spelling.encode().hex(" ")),
                        tag("code", sha256(spelling.encode()).hex()[:8]),
                        _("yes") if spelling in text else _("no"),
                    ]
                    for way, spelling in ways.items()
                ),
            ),
            class_="bp-note",
        )
