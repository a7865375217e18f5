"""One try against what is wanted, and how far a search has come."""

from blockplay.base.text import counted
from blockplay.chain.mining import Search
from blockplay.toolkit.markup import Content, Markup, join, paragraph, table, tag
from blockplay.toolkit.palette import colour
from blockplay.toolkit.svg import MONO, Area, box, label, picture, shortened
from blockplay.topics.mining.searching import Stopwatch, average_tries

_WIDTH, _LEFT, _TILE = 700, 84, 32
_DAY = 24 * 60 * 60
_UNITS = {"year": 365.25 * _DAY, "day": _DAY, "hour": 60 * 60, "minute": 60, "second": 1}
_TOO_LONG_TO_READ = 10**15


def try_picture(fixed: str, varied: str, hex_hash: str, wanted: str) -> Markup:
    """A text, with the part that a search varies underlined, and its hash above the wanted start."""
    fits = hex_hash.startswith(wanted)
    name = f"The hash of {fixed}{varied} starts {hex_hash[:8]}. It must start {wanted}."
    nonce = tag("tspan", varied, fill=colour("accent"), font_weight=700, text_decoration="underline")
    rest = f"{hex_hash[len(wanted) : 42]}…"
    return picture(
        Area(0, 0, _WIDTH, 146),
        name,
        (_caption(y, text) for y, text in ((20, "block"), (84, "its hash"), (126, "wanted"))),
        box(Area(_LEFT, 2, _WIDTH - _LEFT - 2, 36), colour("panel"), rx=8, stroke=colour("quiet")),
        label(_LEFT + 12, 20, [shortened(fixed, 48), nonce], 16, font_family=MONO, text_anchor="start"),
        label(_LEFT + 10, 53, "↓ SHA-256", 13, fill=colour("quiet"), text_anchor="start"),
        (
            _tile(place, 68, hex_hash[place], "good" if hex_hash[place] == wanted[place] else "bad")
            for place in range(len(wanted))
        ),
        label(
            _tile_x(len(wanted)), 84, rest, 16, font_family=MONO, fill=colour("quiet"), text_anchor="start"
        ),
        (_tile(place, 110, character, "gold") for place, character in enumerate(wanted)),
        label(
            _tile_x(len(wanted)) + 4,
            126,
            "✓ It fits!" if fits else "✗ It does not fit.",
            16,
            fill=colour("good" if fits else "bad"),
            font_weight=700,
            text_anchor="start",
        ),
    )


def _caption(y: float, text: str) -> Markup:
    return label(_LEFT - 10, y, text, fill=colour("quiet"), text_anchor="end")


def _tile_x(place: int) -> float:
    return _LEFT + place * (_TILE + 4)


def _tile(place: int, y: float, character: str, ink: str) -> Markup:
    area = Area(_tile_x(place), y, _TILE, _TILE)
    wash = colour("note-wash" if ink == "gold" else f"{ink}-wash")
    return join(
        box(
            area,
            wash,
            rx=6,
            stroke=colour(ink),
            stroke_width=2,
            stroke_dasharray="4 3" if ink == "bad" else None,
        ),
        label(*area.centre, character, 20, font_family=MONO, font_weight=700),
    )


def meter(search: Search, stopwatch: Stopwatch) -> Markup:
    """Tries so far beside the average. The bar has no end, because no number of tries is sure to do."""
    tries, average = search.tries, search.expected_tries
    speed, seconds = stopwatch.speed, stopwatch.seconds_for(average)
    scale = (_WIDTH - _LEFT - 4) / max(2 * average, 1.1 * tries)
    mark = _LEFT + average * scale
    bar = picture(
        Area(0, 0, _WIDTH, 46),
        f"{counted(tries, 'try', 'tries')} so far. The average is {average:,}.",
        _caption(13, "tries"),
        box(Area(_LEFT, 3, _WIDTH - _LEFT - 2, 20), colour("panel"), rx=4),
        box(Area(_LEFT, 3, tries * scale, 20), colour("accent" if search.found is None else "good"), rx=4),
        box(Area(mark - 1, 0, 2, 28), colour("ink")),
        label(mark, 37, f"▲ average: {average:,}", 13, text_anchor="start", dx=-6),
    )
    figures: list[Content] = [
        tag("b", f"{tries:,}"),
        f"{round(speed, -3):,.0f} tries a second" if speed else "not measured yet",
        duration(seconds) if seconds else "not measured yet",
    ]
    return join(bar, table(["Tries", "Speed", "Expected time, on average"], [figures]))


def longer_links(lengths: tuple[int, ...], stopwatch: Stopwatch) -> Markup:
    """What forging would take on this computer, for links of these lengths."""
    rows: list[list[Content]] = []
    for length in lengths:
        seconds = stopwatch.seconds_for(average_tries(length))
        rows.append([length, _large(average_tries(length)), duration(seconds) if seconds else "?"])
    hint = paragraph("Go back and let the computer try, to measure its speed.", kind="note")
    headings = ["Characters in the link", "Tries, on average", "Time on this computer"]
    return join(table(headings, rows), None if stopwatch.speed else hint)


def duration(seconds: float) -> str:
    if seconds < 1:
        return "under a second"
    unit = next(unit for unit, length in _UNITS.items() if seconds >= length)
    count = round(seconds / _UNITS[unit])
    if count >= _TOO_LONG_TO_READ:
        return f"so many years that it is a number with {len(str(count))} digits"
    return f"about {counted(count, unit)}"


def _large(number: int) -> str:
    return f"{number:,}" if number < _TOO_LONG_TO_READ else f"a number with {len(str(number))} digits"
