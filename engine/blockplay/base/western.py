"""Tells Windows' Western encoding from other old ones, whose bytes it would turn into wrong letters.

Nothing in a file names its old encoding. So we read it as Western, and look for what no Western language
writes. The patterns are about that reading: Polish "płaci" has become "p³aci" by the time they see it.
Not translated: their names are never shown.
"""

import re

_SMALL, _CAPITAL = "ß-öø-ÿšžœ", "À-ÖØ-ÞŠŽŒŸ"
_ACCENTED = _SMALL + _CAPITAL
_LETTER = f"[A-Za-z{_ACCENTED}]"
_CONSONANT = "[b-df-hj-np-tv-xz]"
_UTF8_TAIL = f"[{bytes(range(0x80, 0xC0)).decode('cp1252', 'ignore')}]"

_SIGNS = {
    "a byte without a meaning": r"\ufffd",
    "UTF-8 in a part of the file": (
        rf"[ÂÃ](?![…”–—]){_UTF8_TAIL}|[ÄÅ][‚„…†‡™›Ÿ¡¯±º¼¾]|(?:[Ä-Þ]{_UTF8_TAIL}){{2}}"
        rf"|[à-ð](?![…’”“»«®™šž\xa0]){_UTF8_TAIL}{{2}}"
    ),
    "another alphabet": (
        rf"[{_ACCENTED}]{{4}}|(?<!{_LETTER})(?![Þþ]|[çÇ]à|[öÖ]ö|ää)[{_ACCENTED}]{{2,3}}(?!{_LETTER})"
    ),
    "an Asian script": (
        rf"[{_ACCENTED}][¢-¨¬¯±µ¶¸¼-¿ƒ‚ˆ‰˜]|[¢-¨¬¯±-³¶¸¹¼-¾ƒˆ˜][{_ACCENTED}]|[‚ƒ][¡-¿‚ƒ†‡ˆ‰˜]"
        rf"|[{_ACCENTED}][•–—][{{|}}~^_@]"
    ),
    "a symbol for a letter": (
        rf"£[aeiouy][a-z]|[¯ƒˆ‡][a-z]{{2}}|{_LETTER}[£¥¯¹¼¾¿¡¢¤¶‡ˆƒ‰‹][a-z]|[a-z][§‚„™][a-z]{{2}}"
        r"|[a-z][¯¾‡ˆ˜]|[a-z]{2}º[a-z]|[a-mo-z]º[a-z]|\b[ºª](?:i\b|[a-z]{2})"
    ),
    "Mac Roman": (
        rf"[a-z]{{2}}[ŽŠŸŒÕÓÒÐÑ]|{_LETTER}[ŽŸŠŒ][a-z]|[a-z]Õ[a-z]|\b[ÒÀÁ][A-Z][a-z]|\bŽ(?:\b|[ct][a-z])"
        rf"|\bŸb|\bŠr\b|[a-z] ˆ [a-z]|\bÇ[^Ç]{{1,60}}È(?!\w)|[csx]i—n\b|[aei]–os?\b"
        rf"|{_CONSONANT}š(?:[nr]\b|nn|gl|ch|rt|ff|ß)"
    ),
    "Polish": (
        r"[a-z]³[a-z]{2}|[a-z]{2}³[a-z]|[a-z][aiy]³|\b³[aou][a-z]|\b[sj]¹|[aeiouy][jdc]¹|[a-z]¿(?![A-Z])"
        r"|¿e(?:by)?\b|[ay]æ\b|\bsiê\b|iê[ck]|ñ[csk][a-z]|œ(?:[æmwr]|ci)|\bŒ[wrl]"
    ),
    "Czech, Slovak, Croatian or Slovene": (
        rf"[Øø][íáì]|[áí]ø|\b[Pp]ø[ei]|{_CONSONANT}ì[a-zšž]|[a-z]ù[žjvl]|[aeiouí]è[aiouk]|[ouí]èe|[Èè][áí]"
        r"|\bÈ[aeiou][a-z]|[a-z][iue]æ[eiau]?\b|\bæ[eu]\b"
    ),
    "Hungarian": r"[a-z]õ\b|[áéö][a-z]*õ[^e]|elõtt|õl\b|û[vkzjg]",
    "Romanian": r"[a-z]þ(?:[ieã]\b|iun)|ã[rtcm][aeiouã]|[cz]ã\b",
    "Turkish": r"ý[a-z]{1,2}ý|ýþ|[Yy]ý|[a-z]þ(?:\b|[klmt])|\b[a-z]+[lrnmkds]ý\b|\bÝ[sz][tm]|deðil",
    "Lithuanian or Latvian": (
        rf"\b[Ðð][a-z{_SMALL}]|i[øû]\b|[a-z]â(?:\b|[jkv])|[vtzdm]ç{_CONSONANT}|îg[as]\b"
    ),
}
_SIGN = "|".join(_SIGNS.values())
# Letters that no Western language has together. Names are left out, for a class has them from everywhere.
_NEVER_BESIDE = {"ðþý": "àâãçèêëìîïñõùûüšž", "ø": "ëìùûšž", "šž": "âæèìîù", "õ": "û"}
_NAME = rf"\b[A-Z{_CAPITAL}]\w*"


def foreign_line(text: str) -> int | None:
    """A line that shows the text to be in another encoding, counting from 1."""
    letters: set[str] = set()
    for number, line in enumerate(text.splitlines(), 1):
        if line.isascii():
            continue
        letters.update(re.sub(_NAME, "", line))
        is_mixed = any(
            letters & set(some) and letters & set(others) for some, others in _NEVER_BESIDE.items()
        )
        if is_mixed or re.search(_SIGN, line):
            return number
    return None
