"""One try against what is wanted, and how far a search has come."""

from collections.abc import Mapping

from blockplay.base.language import (
    N_ngettext,
    _,
    ngettext,
    numeral,
    pgettext,
    spoken,
)
from blockplay.chain.mining import Search
from blockplay.toolkit.markup import Content, Markup, join, paragraph, table, tag
from blockplay.toolkit.palette import colour
from blockplay.topics.mining.searching import Stopwatch, average_tries

_SHOWN_DIGITS = 10
_DAY = 24 * 60 * 60
_UNITS = {
    365.25 * _DAY: N_ngettext("about {count:,} year", "about {count:,} years"),
    _DAY: N_ngettext("about {count:,} day", "about {count:,} days"),
    60 * 60: N_ngettext("about {count:,} hour", "about {count:,} hours"),
    60: N_ngettext("about {count:,} minute", "about {count:,} minutes"),
    1: N_ngettext("about {count:,} second", "about {count:,} seconds"),
}
_TOO_LONG_TO_READ = 10**15


def try_picture(fixed: str, varied: str, hex_hash: str, wanted: str) -> Markup:
    """A text, with the part that a search varies underlined, and its hash above the wanted start."""
    fits = hex_hash.startswith(wanted)
    start = (
        tag("span", found, class_="bp-digit bp-hit" if found == sought else "bp-digit bp-miss")
        for found, sought in zip(hex_hash, wanted, strict=False)
    )
    rest = f"{hex_hash[len(wanted) : _SHOWN_DIGITS]}…"
    tiles = (tag("span", character, class_="bp-digit") for character in wanted)
    finding = tag(
        "b", _("✓ It fits!") if fits else _("✗ It does not fit."), class_="bp-hit" if fits else "bp-miss"
    )
    return _facts(
        {
            _("block"): tag("span", fixed, tag("u", varied), class_="bp-tried bp-mono", translate="no"),
            "": tag("span", "↓ SHA-256", class_="bp-caption"),
            _("its hash"): tag("span", start, rest, class_="bp-mono bp-quiet"),
            pgettext("hash", "wanted"): [tag("span", tiles, class_="bp-mono"), " ", finding],
        }
    )


def _facts(facts: Mapping[str, Content]) -> Markup:
    rows = (
        tag("div", tag("span", caption, class_="bp-caption"), " ", tag("span", fact))
        for caption, fact in facts.items()
    )
    return tag("div", rows, class_="bp-facts")


def meter(search: Search, stopwatch: Stopwatch) -> Markup:
    """Tries so far beside the average. The bar has no end, because no number of tries is sure to do."""
    tries, average = search.tries, search.expected_tries
    speed, seconds = stopwatch.speed, stopwatch.seconds_for(average)
    whole, ink = max(2 * average, 1.1 * tries), colour("accent" if search.found is None else "good")
    bar = tag("span", tag("span", style=f"width:{tries / whole:.1%};background:{ink}"), class_="bp-meter")
    place = f"margin-left:{average / whole:.1%}"
    mark = tag("span", _("average: {average:,}", average=average), class_="bp-average", style=place)
    return _facts(
        {
            _("tries"): [tag("b", numeral(tries)), bar, " ", mark],
            _("speed"): _("{speed:,.0f} tries a second", speed=round(speed, -3))
            if speed
            else _("not measured yet"),
            _("average time"): duration(seconds) if seconds else _("not measured yet"),
        }
    )


def longer_links(lengths: tuple[int, ...], stopwatch: Stopwatch) -> Markup:
    """What forging would take on this computer, for links of these lengths."""
    rows: list[list[Content]] = []
    for length in lengths:
        seconds = stopwatch.seconds_for(average_tries(length))
        rows.append([length, _large(average_tries(length)), duration(seconds) if seconds else "?"])
    hint = paragraph(_("Go back and let the computer try, to measure its speed."), kind="note")
    headings = [_("Characters in the link"), _("Tries, on average"), _("Time on this computer")]
    return join(table(headings, rows), None if stopwatch.speed else hint)


def duration(seconds: float) -> str:
    if seconds < 1:
        return _("under a second")
    unit = next(length for length in _UNITS if seconds >= length)
    count = round(seconds / unit)
    if count >= _TOO_LONG_TO_READ:
        return _("so many years that it is a number with {digits} digits", digits=len(str(count)))
    return ngettext(*_UNITS[unit], count)


def _large(number: int) -> Content:
    if number >= _TOO_LONG_TO_READ:
        return _("a number with {digits} digits", digits=len(str(number)))
    mark = join(spoken().thousands)
    return Markup(
        join(numeral(number)).replace(mark, f"{mark}<wbr>")
    )  # A narrow column breaks it only there.
