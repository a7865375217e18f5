"""One try against what is wanted, and how far a search has come."""

from collections.abc import Mapping

from blockplay.base.text import counted
from blockplay.chain.mining import Search
from blockplay.toolkit.markup import Content, Markup, join, paragraph, table, tag
from blockplay.toolkit.palette import colour
from blockplay.topics.mining.searching import Stopwatch, average_tries

_SHOWN_DIGITS = 10
_DAY = 24 * 60 * 60
_UNITS = {"year": 365.25 * _DAY, "day": _DAY, "hour": 60 * 60, "minute": 60, "second": 1}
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
    finding = tag("b", "✓ It fits!" if fits else "✗ It does not fit.", class_="bp-hit" if fits else "bp-miss")
    return _facts(
        {
            "block": tag("span", fixed, tag("u", varied), class_="bp-tried bp-mono"),
            "": tag("span", "↓ SHA-256", class_="bp-caption"),
            "its hash": tag("span", start, rest, class_="bp-mono bp-quiet"),
            "wanted": [tag("span", tiles, class_="bp-mono"), " ", finding],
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
    mark = tag("span", f"average: {average:,}", class_="bp-average", style=place)
    return _facts(
        {
            "tries": [tag("b", f"{tries:,}"), bar, " ", mark],
            "speed": f"{round(speed, -3):,.0f} tries a second" if speed else "not measured yet",
            "average time": duration(seconds) if seconds else "not measured yet",
        }
    )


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


def _large(number: int) -> Content:
    if number >= _TOO_LONG_TO_READ:
        return f"a number with {len(str(number))} digits"
    return Markup(f"{number:,}".replace(",", ",<wbr>"))  # A narrow column breaks it only at a comma.
