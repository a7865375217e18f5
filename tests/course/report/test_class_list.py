from random import Random

import pytest

from blockplay.base.errors import BadFile
from blockplay.base.text import clean_name, words_of_name
from blockplay.course.report.class_list import class_list_from

NAMES = ["Ada Lovelace", "Zoé van Dijk"]
EMAILS = [("ada@x.org",), ("Zoe@x.org",)]


def read(text, encoding="utf-8"):
    return class_list_from(text.encode(encoding), "list.csv")


def names(text, encoding="utf-8"):
    return [person.name for person in read(text, encoding).people]


def test_moodles_grades_keep_only_what_identifies_a_pupil():
    assert read(
        '"First name","Last name","ID number",Institution,"Email address","Course total (Real)"\n'
        "Ada,Lovelace,007,Hill School,Ada@X.org,56.00\nBen,Okafor,,Hill School,ben@x.org,-\n"
    ) == (
        ("ID number", "Email address"),
        (("Ada Lovelace", ("007", "Ada@X.org")), ("Ben Okafor", ("", "ben@x.org"))),
    )


def test_canvas_has_rows_that_are_no_pupils():
    assert read(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n"
        '    Points Possible,,,,,10.00\n"Lovelace, Ada",51,,alove,7B,9\n"Student, Test",52,,f3a9,7B,\n'
    ) == (("ID", "SIS Login ID"), (("Ada Lovelace", ("51", "alove")),))


@pytest.mark.parametrize(
    "text",
    [
        "Last Name,First Name,Email Address,Essay\nDate,,,1 Sep\nPoints,,,100\nClass average,,,80\n"
        "Lovelace,Ada,ada@x.org,\nvan Dijk,Zoé,Zoe@x.org,80",
        "Full Name,First Name,Last Name,Email\nA L,Ada,Lovelace,ada@x.org\nZ D,Zoé,van Dijk,Zoe@x.org",
        "Name,Email\nAda Lovelace,ada@x.org\n,\n\nName,Email\nZoé van Dijk,Zoe@x.org\nTotal,2\n",
        "Name,Email\nLovelace, Ada,ada@x.org\nvan Dijk, Zoé,Zoe@x.org\nPrinted 3/9/2026 by Mr Ng",
        'Name,Email\n"Lovelace,\nAda",ada@x.org\nZoé van Dijk,Zoe@x.org',
        "Name, Email\nAda Lovelace, ada@x.org\nZoé van Dijk, Zoe@x.org",
        "First name, Surname, Email\nAda, Lovelace, ada@x.org\nZoé, van Dijk, Zoe@x.org",
        "Name,Preferred name,Email\nAda Lovelace,Addy,ada@x.org\nZoé van Dijk,,Zoe@x.org",
        "Name,First name,Email\nAda Lovelace,Ada,ada@x.org\nZoé van Dijk,Zoé,Zoe@x.org",
        "Student,Parent email,Student's e-mail\nAda Lovelace,mum@x.org,ada@x.org\nZoé van Dijk,,Zoe@x.org",
        "Name,Uni mailbox\nAda Lovelace,ada@x.org\nZoé van Dijk,Zoe@x.org",
        "sep=|\nSurname|Forename|Email\nLovelace|Ada|ada@x.org\nvan Dijk|Zoé|Zoe@x.org",
        "7B, maths\nName:\tMr Ng\n\nPupil\tEmail\nLovelace, Ada\tada@x.org\nvan Dijk, Zoé\tZoe@x.org",
        "Name,Groups,Email\nAda Lovelace,a;b;c,ada@x.org\nZoé van Dijk,a;b;c,Zoe@x.org",
        "Klasse 7b;;;\rNr.;Name;Vorname;E-Mail-Adresse\r1;Lovelace;Ada;ada@x.org\r2;van Dijk;Zoé;Zoe@x.org",
        "Prénom;Nom de l'élève;Adresse de courriel\r\nAda;Lovelace;ada@x.org\r\nZoé;van Dijk;Zoe@x.org",
        "Nombre;Apellido(s);Dirección de correo\nAda;Lovelace;ada@x.org\nZoé;van Dijk;Zoe@x.org",
        "Cognome;Nome;Indirizzo email\nLovelace;Ada;ada@x.org\nvan Dijk;Zoé;Zoe@x.org",
        "Achternaam;Tussenvoegsel;Roepnaam;E-mailadres\nLovelace;;Ada;ada@x.org\nDijk;van;Zoé;Zoe@x.org",
        "Nazwisko;Imię;E-mail\nLovelace;Ada;ada@x.org\nvan Dijk;Zoé;Zoe@x.org",
        "Фамилия;Имя;Адрес электронной почты\nLovelace;Ada;ada@x.org\nvan Dijk;Zoé;Zoe@x.org",
        "Cyfenw,Enw cyntaf,E-bost\nLovelace,Ada,ada@x.org\nvan Dijk,Zoé,Zoe@x.org",
        "Our list\nLovelace,Ada,ada@x.org\nvan Dijk,Zoé,Zoe@x.org",
        "ada@x.org\tAda\tLovelace\t2014-12-10\nZoe@x.org\tZoé\tvan Dijk\t2014-01-02",
        "1,Ada Lovelace,Oak,ada@x.org\n2,Zoé van Dijk,Oak,Zoe@x.org",
        "Ada Lovelace <ada@x.org>\nZoé van Dijk <Zoe@x.org>",
        "Ada Lovelace <ada@x.org>; Zoé van Dijk <Zoe@x.org>",
    ],
)
def test_every_layout_gives_the_same_class(text):
    assert read(text).people == tuple(zip(NAMES, EMAILS, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nZoé van Dijk",
        "Mrs Ng's class\n\n1. Ada  Lovelace\n2. Zoe\u0301\u00a0van Dijk\u200b\n\n2 pupils",
        "7B\nLovelace, Ada\nvan Dijk, Zoé",
        'Names\n"Lovelace, Ada"\nvan Dijk, Zoé',
        "Ada,Lovelace\nZoé,van Dijk",
        "Ada Lovelace, Zoé van Dijk, ",
    ],
)
def test_names_alone_will_do(text):
    assert read(text) == ((), tuple((name, ()) for name in NAMES))


def test_a_family_name_goes_last_where_the_list_tells():
    assert names("LOVELACE Ada\nDE LA TOUR Jean Luc\nJJ Smith\nAMY WU\nSam Hill, Jr.") == [
        "Ada LOVELACE",
        "Jean Luc DE LA TOUR",
        "JJ Smith",
        "AMY WU",
        "Sam Hill, Jr.",
    ]
    assert names("LOVELACE;Ada\nOKAFOR;Ben") == ["Ada LOVELACE", "Ben OKAFOR"]
    assert names("Surname Forename,Reg\nLovelace Ada,7B") == ["Ada Lovelace"]
    assert names("Nombre;Apellido 1;Apellido 2\nAna;Gil;Gil") == ["Ana Gil Gil"]


@pytest.mark.parametrize(
    "name",
    [
        "Jimmy Page",
        "Ben 2",
        "Pupil 01",
        "Sum Ting",
        "Ada",
        "Adi",
        "Nev",
        "Cy Schüler",
        "Zak",
        "Pupil A",
        "李明",
    ],
)
def test_no_pupil_is_taken_for_a_title_or_a_heading(name):
    assert names(f"Cy Ng\n{name}\nDi Fox") == ["Cy Ng", name, "Di Fox"]
    assert names(f"{name}\nDi Fox") == [name, "Di Fox"]


def test_a_family_name_that_means_pupil_starts_no_new_list():
    assert names("Ada,Li\nBen,Wu\nCy,Schüler\nDi,Fox") == ["Ada Li", "Ben Wu", "Cy Schüler", "Di Fox"]


def test_ids_stay_as_given():
    assert read('Name,Adno,Student No.,No.\nAda,000123,="0042",1') == (
        ("Adno", "Student No."),
        (("Ada", ("000123", "0042")),),
    )
    assert read("0012,Ada Lovelace\n0013,Ben Okafor").people[1] == ("Ben Okafor", ("0013",))


def test_one_with_an_email_and_no_name_is_still_there():
    assert read("Name,Email\nAda,a@x.org\n,ben.o@x.org").people[1] == ("ben.o", ("ben.o@x.org",))


def test_namesakes_are_told_apart_and_a_repeated_row_is_one_pupil():
    listed = "Name,Email\nSam Li,sam.li26@x.org\nSAM LÍ,sam.li27@x.org\nSam Li,sam.li26@x.org"
    assert names(listed) == ["Sam Li (…i26)", "SAM LÍ (…i27)"]
    assert names("Sam Li\nSam Li\nSam Li (1)") == ["Sam Li (2)", "Sam Li (3)", "Sam Li (1)"]


def test_a_long_name_loses_its_middle():
    assert names(f"Maria Eduarda Conceição Albuquerque dos Santos\n{'Na' * 30}") == [
        "Maria Conceição Albuquerque dos Santos",
        f"{'Na' * 19}N…",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_western_names_come_out_right(encoding):
    western = "Zoé Müller|Iñaki Núñez|João Simões|Søren Kjær|Hélène Lefèvre|François Bœuf|Niccolò D’Angelo"
    western += "|Åsa Öberg|Geneviève Noël|Inês Conceição|Élodie Strauß|Mònica Vilà|Päivi Määttä"
    assert names("Prénom\n" + western.replace("|", "\n"), encoding) == western.split("|")


@pytest.mark.parametrize(
    ("encodings", "heading", "name"),
    [
        ("cp1250 iso8859-2 cp852", "Imię i nazwisko", "Łucja Wiśniewska-Bąk"),
        ("cp1250 iso8859-2 cp852", "Jméno a příjmení", "Žofie Benešová"),
        ("cp1251 koi8-r cp866", "Имя", "Пётр"),
        ("cp1253", "Όνομα", "Νίκος"),
        ("cp1254", "Adı Soyadı", "İpek Doğan"),
        ("cp1252 mac-roman cp850", "Prénom", "Hélène"),
    ],
)
def test_a_heading_gives_an_old_encoding_away(encodings, heading, name):
    for encoding in encodings.split():
        assert names(f"{heading}\n{name}", encoding) == [name]


@pytest.mark.parametrize(
    ("encodings", "people"),
    [
        (
            "cp1250 iso8859-2 cp852",
            "Wiśniewski Kamiński Łucja Kučera Dvořák Zdeněk Erdős Petrović Mănescu",
        ),
        ("cp1251 koi8-r cp866", "Иванов Ян"),
        ("cp1253", "Νίκος"),
        ("cp1254", "Şahin Doğan Yılmaz İpek"),
        ("cp1257", "Bērziņš Žukas"),
        ("mac-roman cp850", "Zoé Jörg Müller Núñez François Hélène Søren Émile"),
        ("shift-jis gbk", "田中"),
    ],
)
def test_any_other_old_encoding_is_refused_and_never_garbled(encodings, people):
    for encoding in encodings.split():
        for name in people.split():
            with pytest.raises(BadFile, match=r"old encoding.*CSV UTF-8"):
                read(f"Name\nAda Lovelace\n{name}", encoding)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "no names"),
        (b"Name,Email\n", "no names"),
        (b"Email\nada@x.org\nben@x.org", "no names"),
        (b"1,2\n3,4", "no names"),
        (b'Name,Email\n"Ada,a@x.org\nBen,b@x.org\n', "never closed"),
        (b'Name,Note\nAda,"late\nBen,\nCy,\n', "never closed"),
        (b'Name,ID\n"Ada,1\nBen,2\n"Cy,3', "never closed"),
        (b"Name\nAda\x1b[2J", "control character"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"old \.xls"),
        (b"<html><table>", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (b'{"format": 1, "name": "Ada"}', "JSON"),
        (b"Ada\n" * 5001, "limit of 5,000 rows"),
        (b"a" * 5_000_001, "limit of 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_class_list_is_refused_with_its_cause(content, reason):
    with pytest.raises(BadFile, match=f"^list.csv: .*{reason}"):
        class_list_from(content, "list.csv")


def test_any_text_is_refused_or_gives_names_fit_to_join_with():
    chance, lists = Random(1), 0
    pieces = [
        *',,;\t|"\n\n\n =(1)é\u0301\u200d',
        "Name",
        "Surname",
        "Email",
        "Ada",
        "ADA",
        "a@x.org",
        "007",
        "x" * 39,
    ]
    for _ in range(1500):
        try:
            headings, people = read("".join(chance.choices(pieces, k=chance.randrange(25))))
        except BadFile:
            continue
        lists += 1
        assert all(clean_name(name) == name and len(given) == len(headings) for name, given in people)
        assert len({words_of_name(name) for name, _ in people}) == len(people)
    assert lists > 300


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("N°;Apellido paterno;Apellido materno;Nombre(s);Matrícula\n1;Núñez;Gil;José;A012", ("A012",)),
        ("1er apellido;2do apellido;Primer nombre;No. de control\nNúñez;Gil;José;0012", ("0012",)),
        ("Nombre del alumno(a);Sexo;Correo institucional\nJosé Núñez Gil;M;j@x.mx", ("j@x.mx",)),
        ('Apellidos y nombres;DNI;Correo del apoderado\n"Núñez Gil, José";1234;eva@x.pe', ("1234",)),
        ("Escuela Juárez;\nAlumno/a;Grupo\nJosé Núñez Gil;5A\nGrupo 5;", ()),
        ("Nombre de la estudiante;Nº de matrícula\nJosé Núñez Gil;1234", ("1234",)),
    ],
)
def test_a_latin_american_list_is_understood(text, given, encoding):
    assert class_list_from(text.encode(encoding), "7b.csv").people == (("José Núñez Gil", given),)
