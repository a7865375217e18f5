"""Change an old block of your own game, and try to get away with it."""

from collections.abc import Sequence
from functools import partial

from blockplay.base.places import Workspace
from blockplay.base.text import counted, isolated
from blockplay.play.saved_games import SavedGames
from blockplay.survival import SURVIVAL
from blockplay.survival.board import SEATS
from blockplay.survival.example import NAMES, example_chain
from blockplay.tables.survival.pictures.blocks import chain_picture
from blockplay.toolkit.clickable import ClickablePicture, Spot
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, row, styled
from blockplay.toolkit.markup import Markup, paragraph, tag, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import on_enter, text_box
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
        self._source, self._chosen_title, self._verdict, self._copies = HTML(), HTML(), HTML(), HTML()
        self._picture, self._cheats, self._steps = ClickablePicture(self), Buttons(self), Buttons(self)
        self._text = styled(text_box("Or edit its text, and press Enter"), "bp-block-text")
        on_enter(
            self, [self._text], lambda: self._change(with_text(self._chain, self._chosen, self._text.value))
        )
        self._names: Sequence[str] = NAMES
        self._in_box: tuple[int, Chain] | None = None
        self._open_latest()
        top = row(self._source, Buttons(self, Action("Use my latest game", self._open_latest)))
        cheating = column(self._chosen_title, self._cheats, self._text, style="bp-card")
        controls = column(cheating, self._verdict, self._steps, style="bp-grow")
        drawing = column(self._picture, self._copies, style="bp-tampered-chain")
        self.show(top, row(controls, drawing, style="bp-top"))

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
        self._source.value = _source(len(chain), is_own=own is not None)
        self._versions: list[Chain] = [chain[:MOST_BLOCKS]]
        self._version, self._chosen = 0, 2 if len(chain) > FEWEST_BLOCKS else 1
        if saved_games.problems:
            self.say(" ".join(saved_games.problems))

    def _choose(self, number: int) -> None:
        self._chosen = number

    def _change(self, chain: Chain) -> None:
        if chain == self._chain:
            self.say("That text means the same as before, so the block has not changed.")
            return
        self._version += 1
        self._versions[self._version :] = [chain]

    def _bribe(self, seat: int) -> None:
        self._change(with_more_tokens(self._chain, self._chosen, seat, BRIBE))

    def _mend(self) -> None:
        if (broken := first_break(self._chain)) is not None:
            self._change(with_link_mended(self._chain, broken))

    def _go_to(self, version: int) -> None:
        self._version = max(0, min(version, len(self._versions) - 1))

    def render(self) -> None:
        chain, honest, version = self._chain, self._versions[0], self._version
        drawn = chain_picture(chain, range(len(chain)), chosen=self._chosen, original=honest)
        spots = [
            Spot(area, Action(f"Choose block {number}", partial(self._choose, number)))
            for number, area in drawn.areas.items()
        ]
        self._picture.draw(drawn.picture, drawn.frame, spots)
        self._copies.value = copies(chain, honest)
        self._chosen_title.value = tag("h3", f"Cheat in block {self._chosen}")
        if self._in_box != (self._chosen, chain):  # A text that was refused stays, to be put right.
            self._in_box, self._text.value = (self._chosen, chain), chain[self._chosen].text
        self._cheats.offer(
            *(
                Action(f"+{BRIBE} tokens for {isolated(self._names[seat])}", partial(self._bribe, seat))
                for seat in SEATS
            )
        )
        broken = first_break(chain)
        self._verdict.value = tag("div", _judged(chain, honest, broken), role="status")
        self._steps.offer(
            Action("Mend the broken link", self._mend, primary=broken is not None, muted=broken is None),
            Action("Back", partial(self._go_to, version - 1), muted=version == 0),
            Action("Forward", partial(self._go_to, version + 1), muted=version == len(self._versions) - 1),
            Action("Start again", partial(self._go_to, 0), muted=version == 0),
        )


def _source(length: int, *, is_own: bool) -> Markup:
    blocks = counted(length, "block")
    if not is_own:
        advice = f"Your own needs at least {FEWEST_BLOCKS - 1} rounds."
        return paragraph(tag("b", "An example game"), f": {blocks}. {advice}")
    if length > MOST_BLOCKS:
        return paragraph(tag("b", "Your game"), f": its first {MOST_BLOCKS} blocks.")
    return paragraph(tag("b", "Your game"), f": {blocks}.")


def _judged(chain: Chain, honest: Chain, broken: int | None) -> Markup:
    if chain == honest:
        return verdict(True, "Every link fits, and all three copies agree.")
    if broken is None and chain[-1] == honest[-1]:
        return paragraph(
            "You have forged a link! The new hash starts just as the old one did, so no later block shows "
            "the change. That is why Bitcoin links with the whole hash.",
            kind="note",
        )
    if broken is None:
        return verdict(
            False,
            "Every link fits, but your last hash is not the one that the other two players have. "
            "It is two against one, and they keep their chain.",
        )
    fallen = len(chain) - broken
    result = "So 1 block is not valid." if fallen == 1 else f"So {fallen} blocks are not valid."
    return verdict(False, f"{_why_broken(chain, broken)} {result}")


def _why_broken(chain: Chain, number: int) -> str:
    link, before = chain[number].link, number - 1
    if number == 0:
        if not link:
            return "Block 0's link is empty, but block 0 must start with zeros."
        return f"Block 0's link is {link}, but block 0 must start with zeros."
    wanted = chain[before].next_link
    if not link:
        return f"Block {number}'s link is empty, but block {before}'s hash starts {wanted}."
    return f"Block {number}'s link is {link}, but block {before}'s hash starts {wanted}."
