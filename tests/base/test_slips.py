import io
import zipfile
from random import Random

import pytest

from blockplay import BadFile
from blockplay.base.reading import read_toml


@pytest.fixture
def refusal(tmp_path):
    def read(content):
        path = tmp_path / "questions.toml"
        if isinstance(content, str):
            content = f'# A “comment”\nhint = "It’s “fine”, \\"too\\""\n{content}\nid = "a"\n'.encode()
        path.write_bytes(content)
        with pytest.raises(BadFile) as caught:
            read_toml(path)
        return str(caught.value).removeprefix(f"{path}: ")

    return read


def zipped(*names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, "application/vnd.oasis.opendocument.text" if name == "mimetype" else "")
    return data.getvalue()


@pytest.mark.parametrize(
    "line",
    [
        "a = “Mine?”",
        'a = "Mine?”',
        'a = “Mine?"',
        'a = "Mine?“  # a note',
        'a = "He said “hi””',
        "a = 'it’s mine’",
        "a = ‘x’",
        "a = „x“",
        "a = «x»",
        "“1RB” = 3",
        'a = ["x", “y”]',
        'a = ["x”, "y"]',
        'a = ["x”, “y”]',
        'a = ["x", "y”]',
        'a = [{ answer = "x”, hint = "y" }]',
        'a = """Mine?”””',
        'a = """Mine?""”',
        "a = “““Mine?”””",
    ],
)
def test_a_curly_quote_is_named_with_its_line(refusal, line):
    assert refusal(line).startswith("line 3 has a curly quotation mark")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('a = "He said: “hi”', "line 3: a text has no closing quotation mark"),
        ('a = "the pupils’', "line 3: a text has no closing quotation mark"),
        ("a = 'it’s", "line 3: a text has no closing quotation mark"),
        ('a = """one\n“two”', "line 3: a text has no closing quotation mark"),
        ('a = "Say: “hi”" twice', "line 3: something follows the value"),
        ('a = "a 3.5” disk" twice', "line 3: something follows the value"),
        ('a = "He said "hi” to me"', "line 3: something follows the value"),
        ("a = 2/3", "line 3: something follows the value"),
        ('a = ["“x”" "y"]', "line 3: a list lacks a comma"),
        ('a = ["x"', "line 4: a list lacks a comma or its closing ]"),
        ("a = it’s", "line 3: a value is missing or cannot be read"),
        ("a = True", "line 3: a value is missing or cannot be read"),
        ('a = "C:\\work"', "line 3: a text has a backslash"),
        ('hint = "again"', "line 3: this name already has a value"),
        ("[question]\n[question]", "line 4: this heading is used twice"),
        ("[[question]", "line 3: a heading lacks a closing bracket"),
        ('a: "x"', "line 3: this should be a name without spaces, then ="),
        ('a = { b = "x"', "line 3: a { lacks a comma or its closing }"),
        ("a =\u00a01", "line 3 has a no-break space"),
        ("\u200ba = 1", "line 3 has a no-break space or an invisible character"),
    ],
)
def test_another_slip_is_put_in_plain_words_and_no_curly_quote_is_blamed(refusal, line, reason):
    assert refusal(line).startswith(reason)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"{\\rtf1\\ansi\nformat = 1", "rich text"),
        (zipped("[Content_Types].xml", "word/document.xml"), "a Word document"),
        (zipped("mimetype", "content.xml"), "an OpenDocument file"),
        (zipped("Index/Document.iwa"), "a ZIP file or an office document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "a Word or other office document"),
        (b"%PDF-1.7\n%\xe2\xe3\xcf\xd3", "a PDF"),
        (b"\xef\xbb\xbf\n<!DOCTYPE html><p>format = 1", "a web page"),
        ("<html><p>format = 1".encode("utf-16"), "a web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_document_under_a_toml_name_is_named_for_what_it_is(refusal, content, kind):
    message = refusal(content)
    assert message.startswith(f"this is {kind}") and "Notepad" in message


def test_any_jumble_is_refused_with_a_line(refusal):
    random = Random(0)
    pieces = [*"\"'“”’[]{}=,#\\\n a1\u00a0", '"""', "'''", "a = "]
    for _ in range(500):
        jumble = "".join(random.choices(pieces, k=random.randint(0, 8)))
        assert refusal(f"a = {jumble}\n= ".encode()).startswith("line ")
