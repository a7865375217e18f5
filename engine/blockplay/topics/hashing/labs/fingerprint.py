"""Type a message, and see its exact bytes and its hash."""

from collections import deque
from functools import partial

from blockplay.base.language import _, ngettext, numeral, pgettext
from blockplay.chain.messages import message_bytes
from blockplay.chain.sha256 import BLOCK_BYTES, digest
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row, styled
from blockplay.toolkit.markup import Markup, join, paragraph, table, tag
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.hashing.pictures.bits import fingerprint, hash_text
from blockplay.topics.hashing.pictures.characters import byte_tiles, remarks, spelled_out
from blockplay.topics.hashing.spelling import MAX_MESSAGE_BYTES, in_bytes
from blockplay.topics.hashing.steps import steps

AT_ONCE_BYTES = 2000
STORY_BYTES = 51_000


def _examples() -> dict[str, str]:
    """Messages, by the labels of their buttons."""
    word, capitalised = pgettext("word to hash", "hello"), pgettext("word to hash", "Hello")
    sentence = _("A fox ran round the old oak, and then it ran back.") + " "
    return {
        word: word,
        capitalised: capitalised,
        _("{word} + space", word=word): f"{word} ",
        _("{word} + new line", word=word): f"{word}\n",
        "é": "\u00e9",
        _("e + accent"): "e\u0301",
        _("An emoji"): "🦊",
        pgettext("message", "Nothing"): "",
        _("20 pages"): sentence * (STORY_BYTES // len(sentence.encode())) + pgettext("story", "The end."),
    }


class Fingerprint(Panel):
    stylesheets = ("topics/hashing/style.css",)

    def __init__(self) -> None:
        super().__init__()
        messages = _examples()
        first = next(iter(messages.values()))
        self._box = self.watch(text_box(_("Your message"), first, lines=2), self._read)
        self._bytes, self._picture, self._result = HTML(), HTML(), styled(HTML(), "bp-grow")
        self._recent: deque[tuple[bytes, bytes]] = deque(maxlen=4)
        self._remarks = HTML()
        tries = (Action(name, partial(self._try, text)) for name, text in messages.items())
        examples = Buttons(self, *tries, style="bp-even bp-examples")
        self._read()
        outcome = row(self._picture, self._result, style="bp-top")
        self.show(self._box, examples, self._bytes, outcome, self._remarks)

    def _try(self, text: str) -> None:
        self._box.value = text
        self._read()

    def _read(self) -> None:
        # Forget the old message first: its hash must not stand beside one that is refused.
        self.stop()
        self._data: bytes | None = None
        self._hash: bytes | None = None
        self._bytes_done = 0
        self._data = message_bytes(self._box.value, MAX_MESSAGE_BYTES)
        work = self._hashing(self._data)
        if len(self._data) > AT_ONCE_BYTES:
            self.start(work)
        else:
            deque(work, maxlen=0)

    def _hashing(self, data: bytes) -> Job:
        for step in steps(data):
            self._bytes_done += BLOCK_BYTES
            state = step.after
            yield None
        self._hash = digest(state)
        latest = (data, self._hash)
        if latest in self._recent:
            self._recent.remove(latest)
        self._recent.appendleft(latest)

    def render(self) -> None:
        if self._data is None:
            self._bytes.value = self._picture.value = self._result.value = self._remarks.value = ""
            return
        text, size = self._data.decode(), len(self._data)
        heading = ngettext(
            "What goes in: {count:,} character, stored as {bytes}",
            "What goes in: {count:,} characters, stored as {bytes}",
            len(text),
            bytes=in_bytes(size),
        )
        self._bytes.value = join(paragraph(tag("strong", heading)), byte_tiles(text))
        self._remarks.value = join(remarks(text))
        if self._hash is None:
            bar = tag("progress", value=self._bytes_done, max=size, aria_label=_("Bytes hashed"))
            self._result.value = paragraph(_("Hashing…"), " ", bar)
        else:
            self._result.value = self._outcome(self._hash)
        self._picture.value = fingerprint(self._hash) if self._hash else ""

    def _outcome(self, hashed: bytes) -> Markup:
        heading = _(
            "What comes out: {digits} hex digits, or {bits} bits",
            digits=len(hashed.hex()),
            bits=8 * len(hashed),
        )
        rows = (
            [spelled_out(data.decode(), 16), numeral(len(data)), tag("code", each.hex()[:8])]
            for data, each in self._recent
        )
        return join(
            paragraph(tag("strong", heading)),
            paragraph(hash_text(hashed)),
            table([_("Latest messages"), _("Bytes"), _("Hash starts")], rows),
        )
