"""Class lists in old encodings, which is how Excel saves plain "CSV". No such file names its encoding."""

import re

# A language's encodings, a heading that gives it away, and all its letters beyond ASCII.
_LANGUAGES = [
    ("cp1250 iso8859-2 cp852", "imię|nazwisko", "ąćęłńóśźż"),
    ("cp1250 iso8859-2 cp852", "příjmení", "áčďéěíňóřšťúůýžäöü"),
    ("cp1250 cp852", "vezetéknév|keresztnév", "áéíóöőúüű"),
    ("cp1250", "prezime|priimek", "čćđšž"),
    ("cp1250", "prenume", "ăâîşţ"),
    ("cp1251 koi8-r cp866", "фамилия|имя|фио|прізвище", "а-яёєіїґў"),
    ("cp1253", "επώνυμο|επωνυμο|όνομα|ονοματεπώνυμο", "ΐ-ώ"),
    ("cp1254", "soyadı?", "çğıöşüâîû\u0307"),
    ("mac-roman cp850", "prénom|élève|schüler", "àâäçéèêëîïôöùûüßœ"),
]
# Each letter where Western names have it. Elsewhere it is another alphabet's: Kučera reads as Kuèera.
_IN_A_WESTERN_NAME = re.compile(
    r"[\0-\x7fáéíóúöüßâêîôëïåàºª’·–]|(?<!i)ä|ç(?=[aeiouãõâéí]|\b)|(?<=[aeiouáéíóú])ñ(?=[aeiouáéíóú])"
    r"|ã(?=[eio])|(?<=u)[ãè]\b|õ(?=e)|œ(?=u)|[ìù]\b|(?<![aeiouáí])[òæ]|(?<![aeiouáí])ø(?![aáí])|(?<=[aeo])û"
    r"|(?<![aeiouáí])è(?![aeiouáí])|(?<=[iu])è(?=[^\Waeiouk]+e)"
)
_NEVER_IN_ONE = re.compile(r"\B[a-z][À-ÞŠŽŒŸ]|[À-ÿ]{3}|\b[à-ÿ]{2}\b|\b[À-Þ][à-ÿ]\b")


def recoded(content: bytes) -> bytes | None:
    """In UTF-8, if an encoding gives both a heading in some language, and only that language's letters."""
    for encodings, heading, letters in _LANGUAGES:
        for encoding in encodings.split():
            text = content.decode(encoding, "replace")
            is_headed = re.search(rf"\b(?:{heading})\b", text[:3000].lower())
            if is_headed and not re.search(f"[^\0-\x7f\xa0№–’{letters}]", text.lower()):
                return text.encode()
    return None


def is_western(name: str) -> bool:
    """Whether a name that was read as Western is likely to have been written so."""
    return not _NEVER_IN_ONE.search(name) and not _IN_A_WESTERN_NAME.sub("", name.lower())
