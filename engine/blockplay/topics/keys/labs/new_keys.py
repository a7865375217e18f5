"""Make a key pair, and let the computer try to guess its secret."""

from functools import partial

from blockplay.base.language import _, ngettext, with_own_marks
from blockplay.chain.keys import KeyPair
from blockplay.toolkit.controls import Action, Buttons, start_or_stop
from blockplay.toolkit.layout import fixed, row, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.keys.guessing import Thief, years_to_guess
from blockplay.topics.keys.pictures.icons import learning_only
from blockplay.topics.keys.pictures.key_pair import pair_picture

ROUND_OF_GUESSES = 200


class NewKeys(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._keys: KeyPair | None = None
        self._thief: Thief | None = None
        self._shows_secret = False
        self._buttons, self._picture, self._guessing = (
            Buttons(self, style="bp-even bp-few"),
            HTML(),
            styled(HTML(), "bp-grow"),
        )
        self.show(
            self._buttons,
            row(styled(self._picture, "bp-beside"), self._guessing, style="bp-top"),
            fixed(learning_only()),
        )

    def render(self) -> None:
        self._picture.value = at_both_widths(
            partial(pair_picture, self._keys, shows_secret=self._shows_secret)
        )
        self._guessing.value = _report(self._thief) if self._thief else ""
        if self._thief is None:
            self._buttons.offer(Action(_("Make a key pair"), self._make, primary=True))
            return
        guess = (
            _("Go on")
            if self._thief.guesses % ROUND_OF_GUESSES
            else _("Let a thief guess {times} times", times=ROUND_OF_GUESSES)
        )
        self._buttons.offer(
            Action(_("Make another pair"), self._make),
            Action(_("Hide the secret") if self._shows_secret else _("Peek at the secret"), self._peek),
            start_or_stop(self, guess, self._guess_secrets),
        )

    def _make(self) -> None:
        self.stop()
        self._keys = KeyPair.new()
        self._thief = Thief(self._keys.public)

    def _peek(self) -> None:
        self._shows_secret = not self._shows_secret

    def _guess_secrets(self) -> Job:
        assert self._thief
        for _guess in range(self._thief.guesses % ROUND_OF_GUESSES, ROUND_OF_GUESSES):
            self._thief.guess()
            yield None


def _report(thief: Thief) -> Markup:
    if thief.latest is None:
        return Markup()
    public, years = tag("code", thief.latest.public.hex()[:16], "…"), years_to_guess(10**12)
    breakable = f"{round(years, 1 - len(str(years))):,}".replace(",", ",\N{ZERO WIDTH SPACE}")
    return join(
        paragraph(filled(_("The thief's latest guess leads to the public key {key}"), key=public)),
        verdict(
            not thief.hits,
            ngettext(
                "{count:,} guess, and {hits} right.",
                "{count:,} guesses, and {hits} right.",
                thief.guesses,
                hits=thief.hits,
            ),
        ),
        paragraph(
            _("With a million million guesses every second, guessing would take about this many years:")
        ),
        paragraph(with_own_marks(breakable), kind="big"),
    )
