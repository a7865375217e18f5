"""Lose a key, back one up, let one be copied, and leave a coin with a company."""

from blockplay.base.language import _
from blockplay.toolkit.controls import Action, Buttons, Picker
from blockplay.toolkit.markup import join, paragraph
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.svg import at_both_widths
from blockplay.topics.keys.pictures.ledger import Purse, payment_verdict, purses
from blockplay.topics.keys.stories import PEOPLE, STORIES, Cast


class LostKey(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._cast = Cast()
        self._scenes = [self._cast.opening()]
        self._story = Picker(self, {_(title): title for title in STORIES}, next(iter(STORIES)), self._restart)
        self._buttons, self._stage = Buttons(self, style="bp-even bp-few"), HTML()
        self.show(self._story, self._buttons, self._stage)

    def render(self) -> None:
        scene = self._scenes[-1]
        step = scene.step
        holders = {name: [name] for name in PEOPLE} | {"Ada": list(step.holders)}
        people = [
            Purse(_(name), public=self._cast.keys[name].public, holders=[_(each) for each in holders[name]])
            for name in PEOPLE
        ]
        self._stage.value = join(
            at_both_widths(lambda width: purses(scene.ledger, people, width).picture),
            paragraph(_(step.caption)),
            payment_verdict(scene.fault) if step.order else None,
        )
        self._buttons.offer(
            Action(_("Back"), self._back, muted=len(self._scenes) == 1, repeats=True), self._onward()
        )

    def _onward(self) -> Action:
        if to_come := STORIES[self._story.picked][len(self._scenes) - 1 :]:
            step = to_come[0]
            return Action(
                _(step.button),
                lambda: self._scenes.append(self._cast.after(self._scenes[-1], step)),
                primary=True,
            )
        titles = list(STORIES)
        following = (titles.index(self._story.picked) + 1) % len(titles)

        def begin() -> None:
            self._story.pick(titles[following])
            self._restart()

        return Action(_("Next story") if following else _("Start again"), begin, primary=following > 0)

    def _back(self) -> None:
        if len(self._scenes) > 1:
            self._scenes.pop()

    def _restart(self) -> None:
        del self._scenes[1:]
