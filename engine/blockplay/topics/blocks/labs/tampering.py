"""Change an old block of your own game, and try to get away with it."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.errors import BlockplayError
from blockplay.base.language import _, ngettext
from blockplay.base.places import Workspace
from blockplay.base.text import isolated
from blockplay.play.saved_games import SavedGames
from blockplay.survival import SURVIVAL
from blockplay.survival.blocks import Block, Validity, validities
from blockplay.survival.example import NAMES, example_chain
from blockplay.tables.survival.pictures.blocks import chain_picture
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Markup, filled, join, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
from blockplay.toolkit.verdict import Verdict
from blockplay.topics.blocks.pictures import copies
from blockplay.topics.blocks.tampering import (
    Chain,
    first_break,
    with_link_mended,
    with_more_tokens,
    with_text,
)

FEWEST_BLOCKS, MOST_BLOCKS = 4, 12
"""With fewer there is little to break, and more do not fit on a screen."""
BRIBE = 10


class Tampering(Panel):
    stylesheets = ("topics/blocks/style.css",)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._source, self._chosen_title = styled(HTML(), "bp-grow"), HTML()
        self._verdict, self._copies, self._close_up = HTML(), HTML(), HTML()
        self._picture = styled(ClickablePicture(self), "bp-wide")
        self._numbers = Buttons(self, style="bp-even bp-block-numbers")
        self._cheats = Buttons(self, style="bp-even bp-cheats")
        self._steps = Buttons(self, style="bp-even bp-versions")
        self._text = self.watch(styled(text_box(_("Or edit its text, and press Enter")), "bp-block-text"))
        self._refusal = Verdict(lambda: self._text.value)
        on_enter(self, [self._text], self._edit)
        self._names: Sequence[str] = NAMES
        self._open_latest()
        top = row(self._source, Buttons(self, Action(_("Use my latest game"), self._open_latest)))
        cheating = column(self._chosen_title, self._cheats, self._text, style="bp-card")
        controls = column(cheating, self._steps, self._refusal, self._verdict, self._copies)
        on_a_phone = column(self._numbers, self._close_up, style="bp-narrow")
        self.show(top, column(self._picture, on_a_phone, controls, style="bp-cheating"))

    @property
    def _chain(self) -> Chain:
        return self._versions[self._version]

    def _open_latest(self) -> None:
        """Only a copy in memory is ever changed, never the saved game."""
        saved_games = SavedGames(SURVIVAL, self._workspace)
        own = next(
            (saved.match for saved in saved_games if len(saved.match.state.chain) >= FEWEST_BLOCKS), None
        )
        chain, self._names = (own.state.chain, own.players) if own else (example_chain(), NAMES)
        one_rule = paragraph(_("Only one rule is checked here: each link must fit."), kind="quiet")
        self._source.value = join(_source(len(chain), is_own=own is not None), one_rule)
        self._versions: list[Chain] = [chain[:MOST_BLOCKS]]
        self._version = 0
        self._choose(2 if len(chain) > FEWEST_BLOCKS else 1)
        if saved_games.problems:
            self.say(" ".join(saved_games.problems))

    def _choose(self, number: int) -> None:
        self._chosen, self._text.value = number, self._chain[number].text

    def _go_to(self, version: int) -> None:
        self._version = max(0, min(version, len(self._versions) - 1))
        self._choose(self._chosen)

    def _change(self, chain: Chain) -> None:
        self._versions[self._version + 1 :] = [chain]
        self._go_to(self._version + 1)

    @property
    def _has_draft(self) -> bool:
        return bool(self._text.value != self._chain[self._chosen].text)

    def _edit(self) -> None:
        """A text that is refused stays, to be put right."""
        if not self._has_draft:
            self._refusal.give(paragraph(_("Change the text first, and then press Enter."), kind="note"))
            return
        try:
            self._change(with_text(self._chain, self._chosen, self._text.value))
        except BlockplayError as error:
            self._refusal.give(tag("div", verdict(False, str(error)), role="alert"))

    def _bribe(self, seat: int) -> None:
        self._change(with_more_tokens(self._chain, self._chosen, seat, BRIBE))

    def _mend(self) -> None:
        if (broken := first_break(self._chain)) is not None:
            self._chosen = broken
            self._change(with_link_mended(self._chain, broken))

    def render(self) -> None:
        chain, honest, version, chosen = self._chain, self._versions[0], self._version, self._chosen
        self._draw(chain, honest)
        self._copies.value = copies(chain, honest)
        self._chosen_title.value = tag("h3", _("Cheat in block {number}", number=chosen))
        self._cheats.offer(
            *(
                Action(
                    _("+{tokens} tokens for {name}", tokens=BRIBE, name=isolated(name)),
                    partial(self._bribe, seat),
                    repeats=True,
                )
                for seat, name in enumerate(self._names)
            )
        )
        broken = first_break(chain)
        if self._has_draft:
            said = paragraph(_("Your text is not in block {number} yet.", number=chosen), kind="note")
        else:
            said = join(_judged(chain, honest, broken), _respelled(chain[chosen], honest[chosen]))
        self._verdict.value = tag("div", said, role="status")
        is_whole, is_latest = broken is None, version == len(self._versions) - 1
        self._steps.offer(
            Action(_("Mend the broken link"), self._mend, primary=not is_whole, muted=is_whole, repeats=True),
            Action(_("Back"), partial(self._go_to, version - 1), muted=version == 0, repeats=True),
            Action(_("Forward"), partial(self._go_to, version + 1), muted=is_latest, repeats=True),
            Action(_("Start again"), partial(self._go_to, 0), muted=version == 0),
        )

    def _draw(self, chain: Chain, honest: Chain) -> None:
        """The whole chain. A phone has a button for each block instead, and two blocks from close up."""
        draw = partial(chain_picture, chain, chosen=self._chosen, original=honest)
        whole = draw(range(len(chain)))
        spots = [
            Spot(area, Action(_("Choose block {number}", number=number), partial(self._choose, number)))
            for number, area in whole.areas.items()
        ]
        self._picture.draw(whole.picture, whole.frame, spots)
        first = min(self._chosen, len(chain) - 2)
        self._close_up.value = draw(range(first, first + 2), columns=2).picture
        self._numbers.offer(
            *(
                Action(
                    str(number),
                    partial(self._choose, number),
                    primary=number == self._chosen,
                    mark="✓" if validity is Validity.VALID else "✗",
                )
                for number, validity in enumerate(validities(chain))
            )
        )


def _source(length: int, *, is_own: bool) -> Markup:
    if not is_own:
        told = _("{game}: {blocks} blocks. Your own needs at least {rounds} rounds.")
    elif length > MOST_BLOCKS:
        told, length = _("{game}: its first {blocks} blocks."), MOST_BLOCKS
    else:
        told = _("{game}: {blocks} blocks.")
    game = tag("b", _("Your game") if is_own else _("An example game"))
    return paragraph(filled(told, game=game, blocks=length, rounds=FEWEST_BLOCKS - 1))


def _judged(chain: Chain, honest: Chain, broken: int | None) -> Markup:
    if chain == honest:
        return verdict(True, _("Every link fits, and all three copies agree."))
    if broken is None and chain[-1] == honest[-1]:
        return paragraph(
            _(
                "You have forged a link! The new hash starts just as the old one did, so no later block "
                "shows the change. That is why Bitcoin links with the whole hash."
            ),
            kind="note",
        )
    if broken is None:
        return verdict(
            False,
            _(
                "Every link fits, but your last hash is not the one that the other two players have. "
                "So they can see that something was changed."
            ),
        )
    fallen = len(chain) - broken
    result = ngettext("So {count} block is not valid.", "So {count} blocks are not valid.", fallen)
    return verdict(False, f"{_why_broken(chain, broken)} {result}")


def _respelled(block: Block, honest: Block) -> Markup | None:
    if block.values != honest.values or block.text == honest.text:
        return None
    return paragraph(_("The score is the same, but a hash sees every character, even a space."))


def _why_broken(chain: Chain, number: int) -> str:
    link, before = chain[number].link, number - 1
    if number == 0:
        if not link:
            return _("Block 0's link is empty, but block 0 must start with zeros.")
        return _("Block 0's link is {link}, but block 0 must start with zeros.", link=link)
    wanted = chain[before].next_link
    if not link:
        return _(
            "Block {number}'s link is empty, but block {before}'s hash starts {wanted}.",
            number=number,
            before=before,
            wanted=wanted,
        )
    return _(
        "Block {number}'s link is {link}, but block {before}'s hash starts {wanted}.",
        number=number,
        link=link,
        before=before,
        wanted=wanted,
    )
