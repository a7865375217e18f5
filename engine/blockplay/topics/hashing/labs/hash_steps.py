"""Walk a message through SHA-256, forward and back."""

from functools import partial

from blockplay.base.language import N_pgettext, _, pgettext
from blockplay.chain.messages import message_bytes
from blockplay.toolkit.controls import Action, Buttons, Stepper
from blockplay.toolkit.layout import column, row, set_visible
from blockplay.toolkit.panel import Job, Panel
from blockplay.toolkit.stock import HTML
from blockplay.toolkit.text_boxes import text_box
from blockplay.topics.hashing.pictures.tour import stop_page
from blockplay.topics.hashing.spelling import MAX_SHORT_BYTES
from blockplay.topics.hashing.tour import PADDING_STAGES, Stage, Stop, Tour

CHAPTERS = {
    N_pgettext("SHA-256", "Padding"): PADDING_STAGES,
    N_pgettext("SHA-256", "Schedule"): (Stage.WORDS, Stage.SCHEDULE),
    N_pgettext("SHA-256", "Rounds"): (Stage.START, Stage.ROUND),
    N_pgettext("SHA-256", "Adding"): (Stage.ADD,),
    N_pgettext("SHA-256", "Hash"): (Stage.HASH,),
}
SECONDS_A_STEP = 0.3


class HashSteps(Panel):
    stylesheets = ("topics/hashing/style.css",)

    def __init__(self) -> None:
        super().__init__()
        self._box = self.watch(text_box(_("Message"), _("Hello, world")), self._read)
        self._tour = Tour(self._box.value.encode())
        self._stepper = Stepper(self, len(self._tour.stops) - 1)
        self._chapters, self._player, self._page = (
            Buttons(self, style="bp-even bp-chapters"),
            Buttons(self, style="bp-row bp-player"),
            HTML(),
        )
        self._controls = column(self._chapters, row(self._player, self._stepper))
        self.show(self._box, self._controls, self._page)

    @property
    def _here(self) -> Stop:
        return self._tour.stops[self._stepper.position]

    def _read(self) -> None:
        """Stay at the same stop where the new message has it, so that typing shows what changes there."""
        self.stop()
        here = self._here
        self._tour = Tour(message_bytes(self._box.value, MAX_SHORT_BYTES))
        self._stepper.reset(len(self._tour.stops) - 1, self._tour.place_of(here))

    def _open(self, stop: Stop) -> None:
        self.stop()
        self._stepper.go_to(self._tour.place_of(stop))

    def _playing(self) -> Job:
        """Play to the end of a chapter, so that there is time to look."""
        stepper = self._stepper
        stepper.go_to(0 if stepper.position == stepper.last else stepper.position + 1)
        chapter = next(stages for stages in CHAPTERS.values() if self._here.stage in stages)
        while stepper.position < stepper.last and self._tour.stops[stepper.position + 1].stage in chapter:
            yield SECONDS_A_STEP
            stepper.go_to(stepper.position + 1)

    def render(self) -> None:
        here = self._here
        self._chapters.offer(
            *(
                Action(
                    pgettext("SHA-256", name),
                    partial(self._open, Stop(stages[0], block=here.block)),
                    chosen=here.stage in stages,
                )
                for name, stages in CHAPTERS.items()
            )
        )
        play = Action(pgettext("animation", "Play"), lambda: self.start(self._playing()))
        self._player.offer(Action(_("Stop"), self.stop) if self.running else play)
        is_current = self._tour.data.decode() == self._box.value
        set_visible(self._controls, is_current)
        self._page.value = stop_page(self._tour, here) if is_current else ""
