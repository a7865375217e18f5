"""What a pupil reads about the tables of their class."""

from math import ceil

from blockplay.base.language import _, ngettext, pgettext
from blockplay.base.places import GAME_PREFIX
from blockplay.base.text import isolated, listed
from blockplay.games import GAMES
from blockplay.play.class_messages import Chair, Notice, Place
from blockplay.play.game import Seat
from blockplay.play.seating import PERSON
from blockplay.tables.rules_page import house_rules_note
from blockplay.toolkit.markup import Markup, join, paragraph, tag


def way_to(game: str, words: str) -> Markup:
    """A class is always on the page, whose addresses these are."""
    return tag("a", words, href=f"#{GAME_PREFIX}{game}")


def table_notice(notice: Notice) -> Markup:
    names = [_sitter(chair) for chair in notice.chairs if chair.name]
    free = len(notice.chairs) - len(names)
    return join(
        paragraph(
            tag("b", _("Table {table}: {names}.", table=notice.number, names=listed(names))),
            " ",
            ngettext("One seat is free.", "{count} seats are free.", free),
        ),
        _rules(notice),
    )


def gathering(place: Place) -> Markup:
    notice = place.notice
    free = sum(not chair.name for chair in notice.chairs)
    heading = ngettext("Waiting for one more player", "Waiting for {count} more players", free)
    chairs = (_chair(chair, seat == place.seat) for seat, chair in enumerate(notice.chairs))
    return join(
        tag("h3", heading, role="status"),
        paragraph(
            _(
                "Ask your classmates to sit down at table {table}. The game starts when it is full.",
                table=notice.number,
            )
        ),
        tag("ol", chairs, class_="bp-chairs"),
        _rules(notice),
    )


def elsewhere(notice: Notice) -> Markup:
    title = GAMES[notice.game].title
    return join(
        tag(
            "h3",
            _("You have a seat at table {table}, which plays {title}.", table=notice.number, title=title),
            role="alert",
        ),
        paragraph(way_to(notice.game, _("Go to my table")), kind="big"),
    )


def whose_move(place: Place, waits_for: tuple[Seat | None, ...]) -> str:
    if place.is_held:
        has_stand_in = place.notice.chairs[place.seat].has_stand_in
        return _("The game is waiting for you.") if has_stand_in else _("The game is paused.")
    if place.seconds_to_answer is not None:
        return _("Nyet time!")
    if place.seat in waits_for:
        return _("It is your move.")
    names = [isolated(place.notice.chairs[seat].name) for seat in waits_for if seat is not None]
    return _("Waiting for {names}.", names=listed(names, "or")) if names else _("A bot is moving.")


def absences(place: Place) -> str:
    """Who is not playing for themselves just now."""
    others = list(place.notice.chairs)
    told = [_("A bot is playing for you.")] if others.pop(place.seat).has_stand_in else []
    if names := [isolated(chair.name) for chair in others if chair.has_stand_in]:
        told.append(
            ngettext(
                "A bot is playing for {names}.",
                "Bots are playing for {names}.",
                len(names),
                names=listed(names),
            )
        )
    if names := [isolated(chair.name) for chair in others if chair.is_away and not chair.has_stand_in]:
        told.append(ngettext("{names} is away.", "{names} are away.", len(names), names=listed(names)))
    return " ".join(told)


def answer_time(place: Place, is_asked: bool, seconds: float) -> Markup:
    """`seconds` is all the time that this screen has known of. These words do not tick."""
    if place.answer:
        return tag("p", _("Your answer counts when the time is up."), role="status")
    if ceil(seconds) <= 1:
        told = _("The time to answer is nearly up.")
    elif is_asked:
        told = ngettext(
            "You have {count} second to answer.", "You have {count} seconds to answer.", ceil(seconds)
        )
    else:
        told = ngettext(
            "The others have {count} second to answer.",
            "The others have {count} seconds to answer.",
            ceil(seconds),
        )
    return tag("p", told, role="status", class_="bp-in-place-of-sand")


def sand_glass(seconds: float, left: float, is_asked: bool) -> Markup:
    """A bar and a number that run down by themselves, from `left` of all those `seconds`."""
    whole = max(1, ceil(seconds))
    numbers = (tag("span", whole - gone, style=f"--from:{gone}") for gone in range(whole))
    return tag(
        "div",
        _("Time to answer:") if is_asked else _("Others may answer:"),
        tag("b", numbers),
        tag("i"),
        class_="bp-sand",
        style=f"--seconds:{whole};--gone:{whole - left:.3f}",
        aria_hidden="true",
    )


def _rules(notice: Notice) -> Markup:
    return house_rules_note(GAMES[notice.game].house_rules, notice.rules, kind="quiet")


def _sitter(chair: Chair) -> str:
    return isolated(chair.name) if chair.kind == PERSON else _("{name} (a bot)", name=chair.name)


def _chair(chair: Chair, is_own: bool) -> Markup:
    if not chair.name:
        return tag("li", _("This seat is free."), class_="bp-free")
    away = tag("small", " ", pgettext("seat", "(away)")) if chair.is_away else None
    own = tag("small", " ", pgettext("seat", "(you)")) if is_own else None
    return tag("li", tag("b", _sitter(chair)), own or away, class_="bp-own" if is_own else None)
