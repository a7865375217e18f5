"""What a column of a class list holds, going by its heading, in the commoner languages of Europe."""

import re
from functools import lru_cache
from typing import Literal

from blockplay.base.text import words_of_name

Role = Literal["name", "given", "prefix", "family", "second_family", "family_first", "id"]

# Headings are compared without capitals, accents, spaces or punctuation, and without these words.
_PUPIL = (
    "(?:student|pupil|learner|child|participant)s?|schuler(?:in|innen|s)?|l?eleves?|l?etudiante?s?"
    "|alumn[oa]s?|alumne|estudiantes?|alunn[oa]|studente|alun[oa]|leerling|uczen|ucznia|elev|zak|ogrenci"
)
_FILLER = (
    "legal|preferred|chosen|school|primary|full|complet|completo|vollstandiger|volledige|display|sortable"
    "|of|and|und|des|der|de|du|del|do|d|l|la|el|et|y|e|i|a|s|in|en|och|og"
)
_GIVEN = (
    "first(?:names?)?|forenames?|givennames?|christianname|vornamen?|rufname|prenoms?|voornaam|roepnaam"
    "|primernombre|nombrepila|nomeproprio|primeironome|imie|imiona|fornamn|fornavn|etunimi|keresztnev|prenume|krestnijmeno"
)
_FAMILY = (
    "last(?:names?)?|surnames?|familyname|nachname|familienname|zuname|nomfamille|apellidos?|primerapellido"
    "|apellido1|1e?r?o?apellido|(?:apellido|ap)?paterno|cognome|cognoms|apelidos?|sobrenome|ultimonome|achternaam|nazwisko|prijmeni|priezvisko"
    "|efternamn|e[ft]ternavn|sukunimi|vezeteknev|numefamilie|prezime|priimek|soyadı?|фамилия|прізвище|επωνυμο"
)
_NAME = (
    "names?|noms?|nombres?|nome|naam|namn|navn|nimi|nev|nume|jmeno|meno|ime|adı?|имя|імя|фио|ονομα"
    "|ονοματεπωνυμο"
)
_NUMBER = "number|no|nr|nummer|numer|numero|n|code"
_EMAIL = (
    "(?:adres(?:se|a)?|direccion|indirizzo|endereco)?(?:e?mail|courriel|correo|correio|e?post(?=adress|$))"
    "(?:address|adres(?:se?)?|electronico|eletronico)?(?:institucional|escolar)?"
    "|mel|адресэлектронноипочты|sahkoposti(?:osoite)?|eposta"
)
_ID = (
    f"(?:sis|orgdefined|integration|person|arbor|unique)?(?:user|login|net)?id(?:{_NUMBER})?|upn|uln|adno"
    f"|(?:admissions?|candidate|roll|registration|matrikel|schuler|leerling|student|elev)(?:{_NUMBER})"
    "|(?:numero|numer|codice)(?:id|identification|identificacion|identificacao|identificativo)|identifier"
    "|identifiant|matricule|matricol[ae]|matricula|ine|nia|schulerid|user(?:principal)?name|login(?:name)?"
    "|(?:n|no|nro|num|numero)?(?:matricula|control|cuenta|documento|legajo|cedula|carnet?)"
    "|codigo|curp|dni|ru[nt]"
    "|benutzername|anmeldename|nomd?utilisateur|nombreusuario|usuario|nomeutente|gebruikersnaam"
)
_ROLES: dict[Role, str] = {
    "id": f"{_EMAIL}|{_ID}",
    "given": _GIVEN,
    "family": _FAMILY,
    "prefix": "tussenvoegsels?|voorvoegsels?",
    "second_family": "segundoapellido|apellido2|2(?:do|o)?apellido|(?:apellido|ap)?materno",
    "name": f"{_NAME}|(?:{_GIVEN}|{_NAME})(?:{_FAMILY})|(?:{_GIVEN})(?:{_NAME})",
    "family_first": f"(?:{_NAME})?(?:{_FAMILY}|{_NAME})(?:{_GIVEN})|(?:{_FAMILY})(?:{_NAME})",
}
_LONGEST = 60
_ALSO_A_NAME = re.compile("[zž][aá]k|child|first|last|nev|nimi|ime|meno|ad|mel|ine|nia", re.IGNORECASE)
_ABOUT_ANOTHER = re.compile(
    "parent|guardian|carer|contact|mother|father|home|teacher|tutor|eltern|erzieh|lehr|respons|padre|madre"
    "|apoderad|acudiente|representante|encargad|docente|genitor|ouder|rodzic",
    re.IGNORECASE,
)


def is_a_header(row: list[str], above: list[list[str]]) -> bool:
    """It has a column of names. Zak and Schüler are words for a pupil, and also pupils' names."""
    filled = [sum(map(bool, each)) for each in [*above[-2:], row]]
    if filled == [max(filled[-1], 2)] * 3 and sum(bool(role_of(cell)) for cell in row) < 2:
        return False
    is_sure = any(role_of(cell) and not _ALSO_A_NAME.fullmatch(cell) for cell in row)
    is_english = {"first", "last"} <= set(map(str.casefold, row))
    return (is_sure or is_english) and any(role_of(cell) not in (None, "id") for cell in row)


def is_about_another(heading: str) -> bool:
    return bool(_ABOUT_ANOTHER.search(heading))


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role | None:
    """None for any other column, such as a mark, a birthday or a parent's e-mail."""
    words = words_of_name(re.sub(r"\((?:s|as?)\)|(?<=o)/as?\b", "", heading[:_LONGEST]))
    if words and len(words[-1]) == 1 and words[-1].isalpha():  # Pupil A, Zak S
        return None
    telling = "".join(word for word in words if not re.fullmatch(f"{_PUPIL}|{_FILLER}", word))
    if any(re.fullmatch(_PUPIL, word) for word in words):
        if not telling:
            return "name"
        if re.fullmatch(_NUMBER, telling):
            return "id"
    spellings = (telling, "".join(words))
    return next(
        (role for role, form in _ROLES.items() for each in spellings if re.fullmatch(form, each)), None
    )
