"""Three puzzles, played on the Dominoes table."""

from blockplay.base.language import _
from blockplay.dominoes.dealer import DominoesDealer
from blockplay.play.authority import Authority
from blockplay.play.seating import PERSON, seat_plan
from blockplay.tables.dominoes.area import DominoesArea
from blockplay.tables.local_link import LocalLink
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import column, styled
from blockplay.toolkit.markup import Markup, paragraph, verdict
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, discard
from blockplay.topics.chains.puzzles import PUZZLES, TARGET, is_solved


class WinThisTurn(Panel):
    stylesheets = ("tables/style.css", "tables/dominoes/style.css", "topics/chains/style.css")

    def __init__(self) -> None:
        super().__init__()
        self._solved: set[int] = set()
        self._buttons = Buttons(self, style="bp-even bp-puzzles")
        self._status, self._holder = styled(HTML(), "bp-task"), column()
        self._set_up(0)
        self.show(self._buttons, self._status, self._holder)

    def render(self) -> None:
        self.area.render()
        result = is_solved(self.area.snapshot.scene.view)
        if result:
            self._solved.add(self._index)
        following = next((index for index in range(len(PUZZLES)) if index not in self._solved), None)
        self._buttons.offer(
            *(
                self._choosing(index, is_next=bool(result) and index == following)
                for index in range(len(PUZZLES))
            ),
            Action(_("Try again"), lambda: self._set_up(self._index), primary=result is False),
        )
        self._status.value = self._words(result)

    def _choosing(self, index: int, is_next: bool) -> Action:
        label = f"{index + 1}. {_(PUZZLES[index].title)}"
        if index in self._solved:
            label = _("{puzzle} (solved)", puzzle=label)
        return Action(label, lambda: self._set_up(index), primary=is_next, chosen=index == self._index)

    def _words(self, result: bool | None) -> Markup:
        puzzle = PUZZLES[self._index]
        if result is None:
            needed = TARGET - self.area.snapshot.scene.view.stacks[0]
            return paragraph(
                _(
                    "You are Ada. Reach {target} in this turn: you need {needed} more.",
                    target=TARGET,
                    needed=needed,
                ),
                kind="note",
            )
        if not result:
            return verdict(False, _('Your turn is over. {clue} Press "Try again".', clue=_(puzzle.clue)))
        all_done = [" ", _("You have solved all three!")] if len(self._solved) == len(PUZZLES) else None
        return verdict(True, _("Solved! {moral}", moral=_(puzzle.moral)), all_done)

    def _set_up(self, index: int) -> None:
        self.stop()
        match = PUZZLES[index].match()
        match.table = seat_plan([PERSON, "greedy"], {})
        link = LocalLink(self, Authority(DominoesDealer(match)))
        self._index, self.area = index, DominoesArea(self, link)
        link.set_pace("steady")
        old, self._holder.children = self._holder.children, (self.area,)
        for area in old:
            discard(area)
