"""Forge Survival's five-character link, for real."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.language import (
    _,
    ngettext,
)
from blockplay.survival.blocks import Block, with_last_tokens
from blockplay.survival.example import NAMES, example_chain
from blockplay.tables.survival.pictures.blocks import chain_picture
from blockplay.toolkit.controls import Action, Buttons, Picker, Stepper, start_or_stop
from blockplay.toolkit.layout import fixed, row, set_visible, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import wide_or_narrow
from blockplay.topics.mining.forging import Forgery
from blockplay.topics.mining.pictures.searching import longer_links, meter, try_picture
from blockplay.topics.mining.searching import Stopwatch

HONEST, CHEAT, HUNT, LONGER = range(4)
FORGED = 6
LINK_LENGTHS = (5, 6, 8, 10, 12, 64)
CHEATER = NAMES[-1]


class ForgedLink(Panel):
    stylesheets = ("topics/mining/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._chain = example_chain()
        self._stopwatch = Stopwatch()
        self._stepper = Stepper(self, LONGER)
        self._tokens = Picker(
            self,
            {ngettext("{count} token", "{count} tokens", tokens): tokens for tokens in (50, 100, 999)},
            100,
            self._reset,
        )
        self._greed = row(fixed(paragraph(_("{name} gives herself", name=CHEATER))), self._tokens)
        self._story, self._blocks, self._details = HTML(), HTML(), styled(HTML(), "bp-grow")
        self._buttons = Buttons(self, style="bp-even bp-few")
        self._reset()
        self.show(
            self._stepper,
            self._story,
            row(self._greed, self._buttons),
            row(self._details, styled(self._blocks, "bp-beside"), style="bp-top"),
        )

    def _reset(self) -> None:
        self.stop()
        self._forgery = Forgery(self._chain[FORGED], self._tokens.picked)

    def render(self) -> None:
        step = self._stepper.position
        if step != HUNT:
            self.stop()
        self._story.value = self._told(step)
        set_visible(self._greed, step in (CHEAT, HUNT))
        self._buttons.offer(*(self._actions() if step == HUNT else ()))
        self._blocks.value = "" if step == LONGER else self._drawn(step)
        self._details.value = join(
            self._hunt() if step == HUNT else None,
            longer_links(LINK_LENGTHS, self._stopwatch) if step == LONGER else None,
        )

    def _actions(self) -> Sequence[Action]:
        if self._forgery.found is not None:
            # Stop's place stays harmless, for a press that comes just too late.
            return [Action(_("Forged!"), self.stop, muted=True), Action(_("Forge it again"), self._reset)]
        label = _("Let the computer go on") if self._forgery.tries else _("Let the computer try")
        return [
            start_or_stop(self, label, lambda: self._stopwatch.run(self._forgery)),
            Action(_("Try one by hand"), self._forgery.try_one, repeats=True),
        ]

    def _told(self, step: int) -> Markup:
        honest = self._chain[FORGED]
        link = tag("code", honest.next_link)
        if step == HONEST:
            story = _(
                "Here are four blocks of a game. In block {block}, {name} (seat 3) has {tokens} tokens. "
                "Its hash starts {link}, and so does block {next}."
            )
            return paragraph(
                filled(
                    story, block=FORGED, name=CHEATER, tokens=honest.values[-1], link=link, next=FORGED + 1
                )
            )
        if step == CHEAT:
            return paragraph(
                _(
                    "{name} cheats. The hash changes, the next link does not fit, and all can see it.",
                    name=CHEATER,
                )
            )
        if step == LONGER:
            return paragraph(
                _("Each extra character makes forging 16 times harder. Bitcoin's links use all 64.")
            )
        idea = _(
            "{name} has an idea. "
            "She adds tiny decimals to her tokens, and changes them until the hash starts {link} again."
        )
        return paragraph(filled(idea, name=CHEATER, link=link))

    def _outcome(self) -> Markup | None:
        if self._forgery.found is None:
            return None
        honest_hash = tag("code", f"{self._chain[FORGED].hash[:12]}…")
        forged = ngettext("Forged, in {count:,} try!", "Forged, in {count:,} tries!", self._forgery.tries)
        result = _(
            "{name} has {tokens} tokens, and every link fits. "
            "A longer link would have caught her: the honest hash was {hash}"
        )
        tokens = self._forgery.latest.values[-1]
        return paragraph(
            forged, " ", filled(result, name=CHEATER, tokens=tokens, hash=honest_hash), kind="note"
        )

    def _block(self, step: int) -> Block:
        honest = self._chain[FORGED]
        if step == HUNT:
            return self._forgery.latest
        return with_last_tokens(honest, str(self._tokens.picked)) if step == CHEAT else honest

    def _drawn(self, step: int) -> Markup:
        chain = [*self._chain[:FORGED], self._block(step), *self._chain[FORGED + 1 : FORGED + 3]]
        draw = partial(chain_picture, chain, range(FORGED - 1, len(chain)), original=self._chain)
        return join(
            wide_or_narrow(draw().picture, draw(columns=2).picture), self._outcome() if step == HUNT else None
        )

    def _hunt(self) -> Markup:
        block = self._forgery.latest
        whole, point, decimals = block.text.rpartition(".") if self._forgery.tries else (block.text, "", "")
        return join(
            try_picture(whole + point, decimals, block.hash, self._chain[FORGED].next_link),
            meter(self._forgery, self._stopwatch),
        )
