"""A game that the teacher's laptop runs, as one of its players sees it."""

from functools import partial
from time import monotonic
from typing import Any

from blockplay.base.language import _
from blockplay.base.text import isolated
from blockplay.play.class_messages import Notice, Place
from blockplay.play.seating import PERSON
from blockplay.tables import class_words as words
from blockplay.tables.area import AreaHolder, PlayArea
from blockplay.tables.class_link import ClassLink
from blockplay.tables.ending import Ending
from blockplay.toolkit.controls import Action, Buttons
from blockplay.toolkit.layout import row, set_class, set_visible, styled
from blockplay.toolkit.markup import paragraph, tag
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, Box


class Countdown(Box):
    """The time to answer a card. The style sheet runs it down, so nothing is rendered meanwhile."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "bp-countdown")
        self._words, self._glass = HTML(), HTML()
        self._revision: int | None = None
        self._seconds = 0.0
        self.children = (self._words, self._glass)

    def render(self, link: ClassLink, area: PlayArea[Any]) -> None:
        seconds = link.place.seconds_to_answer if link.is_in_touch and not link.place.is_held else None
        set_visible(self, seconds is not None)
        if seconds is None:
            self._revision, self._words.value, self._glass.value = None, "", ""
            return
        if self._revision != area.snapshot.revision or seconds > self._seconds:
            self._revision, self._seconds = area.snapshot.revision, seconds
        self._words.value = words.answer_time(link.place, bool(area.asked), self._seconds)
        # Afresh in each render, since an animation starts again when it comes back into sight.
        now = monotonic()
        glass = words.sand_glass(self._seconds, seconds - (now - link.heard_at), bool(area.asked))
        self._glass.value = tag("div", glass, data_drawn=now)


class ClassGame(Box):
    """Its `standing` says whose move it is and who is away, and is for the top of the table."""

    def __init__(self, panel: Panel, link: ClassLink, area_type: type[PlayArea[Any]]) -> None:
        super().__init__()
        styled(self, "bp-column")
        self._panel, self._link, self._area_type = panel, link, area_type
        self._ending, self._holder = Ending(panel), AreaHolder()
        self._made_for: object = None
        self._status, self._absences, self._stand_ins = styled(HTML(), "bp-status"), HTML(), Buttons(panel)
        self.standing = row(self._status, self._absences, self._stand_ins, style="bp-standing bp-bar")
        self.children = (self._ending, self._holder)

    @property
    def area(self) -> PlayArea[Any] | None:
        return self._holder.area

    def render(self, place: Place | None) -> None:
        """`place` is None unless the pupil's game has begun, and is of this table's kind."""
        self._set_out(place)
        area, link = self.area, self._link
        set_visible(self.standing, bool(area and place))
        if not (area and place):
            return
        area.render()
        self._countdown.render(link, area)
        set_class(area, "bp-takes-no-move", link.is_sending_a_move or not link.is_in_touch)
        is_live = link.is_in_touch and not area.snapshot.outcome
        self._render_status(place, area)
        self._absences.value = tag("p", words.absences(place), role="status") if is_live else ""
        self._stand_ins.offer(*self._stand_in_actions(place) if is_live else ())
        leaving = Action(_("Leave the table"), partial(link.ask, "leave"))
        why = _("Your teacher has ended the game.") if place.is_ended_by_teacher else ""
        note = "" if place.is_unsaved else _("This game is now among your saved games.")
        self._ending.render(area, self._playing_again(place.notice), leaving, why=why, note=note)

    def _set_out(self, place: Place | None) -> None:
        """An area lasts as long as its game, so that a half-made move outlives each Sight."""
        notice = place.notice if place else None
        names = notice and [chair.name for chair in notice.chairs]
        made_for = place and notice and (notice.number, place.seat, names, notice.options)
        if made_for == self._made_for:
            return
        self._ending.render(None)
        area = self._area_type(self._panel, self._link) if place else None
        if area:
            self._countdown = Countdown()
            area.sit_apart(self._countdown)
        self._holder.hold(area)
        self._made_for = made_for

    def _render_status(self, place: Place, area: PlayArea[Any]) -> None:
        if area.snapshot.outcome:
            status = paragraph(_("The game is over."))
        elif not self._link.is_in_touch:
            told = _("The teacher's laptop is out of reach. Your seat is kept for you.")
            status = tag("p", told, class_="bp-is-cut-off", role="status")
        elif self._link.is_sending_a_move:
            status = paragraph(_("Your move is on its way…"))
        else:
            told = words.whose_move(place, area.snapshot.waits_for)
            status = tag("p", told, class_="bp-is-asked" if area.asked else None, role="status")
        self._status.value = status

    def _stand_in_actions(self, place: Place) -> list[Action]:
        ask, chairs = self._link.ask, place.notice.chairs
        if chairs[place.seat].has_stand_in:
            return [Action(_("Take my seat back"), partial(ask, "back"), primary=True)]
        return [
            Action(
                _("Let a bot play for {name}", name=isolated(chair.name)), partial(ask, "stand-in", seat=seat)
            )
            for seat, chair in enumerate(chairs)
            if chair.may_get_stand_in and seat != place.seat
        ]

    def _playing_again(self, old: Notice) -> Action:
        """The first to ask opens the new table, and the others are led to it."""
        ask, people = self._link.ask, {chair.name for chair in old.chairs if chair.kind == PERSON}
        for new in self._link.sight.open_tables:
            there = [chair.name for chair in new.chairs if chair.kind == PERSON and chair.name in people]
            if there and _set_up(new) == _set_up(old):
                label = _("Play again with {name}", name=isolated(there[0]))
                return Action(label, partial(ask, "sit", table=new.number), primary=True)
        return Action(_("Play again at a new table"), partial(ask, "open", **_set_up(old)), primary=True)


def _set_up(notice: Notice) -> dict[str, Any]:
    seats = [chair.kind for chair in notice.chairs]
    return {"game": notice.game, "seats": seats, "rules": notice.rules, "options": notice.options}
