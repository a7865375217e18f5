import os

import pytest

from blockplay import BadFile
from blockplay.base.reading import read_json, read_text, read_toml

TEXT = '\n\nname = "Zoë"\nplace = "café"\n\n'


@pytest.fixture
def file(tmp_path):
    def write(data):
        path = tmp_path / "file"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return write


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(file, encoding, line_end):
    assert read_toml(file(TEXT.replace("\n", line_end).encode(encoding))) == {"name": "Zoë", "place": "café"}


@pytest.mark.parametrize(
    "text",
    [
        "Says “café…”",
        "¿Qué añadió el niño? ¡Él ganó 5 €! 1º, nº 3, 2.ª",
        "Où est l’œuvre ? « Déjà créée », à côté d’un maïs mûr. Œil, Noël, ça",
        "„Größe“ und „süß“, Äpfel, Öl, für Jürgen – schön, ‚so‘",
        "Não, a transação é válida: você põe três maçãs no dossiê. Às ações",
        "Perché è così? Cioè, più città, può",
        "£5, £1m, £bn, 5 m³, x³y, 2³², ½, 3 × 4 ÷ 2, 20 °C, 5 µs, §3, ©, don’t—wait…",
        "Søren på Ærø får blåbær. Hyvää päivää. Þú átt það, Guðrún",
        "Zoë, Sigurður, François, Škoda and Novotný share a piñata in a naïve café",
    ],
)
def test_western_text_from_an_old_windows_editor_is_read(file, text):
    assert read_text(file(text.encode("cp1252"))) == text


@pytest.mark.parametrize(
    ("encoding", "texts"),
    {
        "cp1250": "Łukasz płaci|Który blok był pierwszy?|Co się stanie?|Kolik bloků má řetěz?|Příliš|"
        "Koľko blokov?|Melyik az első blokk?|Câte blocuri şi tranzacţii?|Što će se dogoditi?",
        "cp1251": "Наташа|Да|Що таке блок?",
        "cp1253": "Τι είναι;",
        "cp1254": "Ayşe kaç blok yazdı?|Yılmaz|Bu doğru değil",
        "cp1255": "שלום",
        "cp1256": "مرحبا",
        "cp1257": "Kiek blokų yra grandinėje?|Ačiū|Kāda ir vērtība?",
        "mac_roman": "Un café|Größe für|¿Cuántos años?|Não|don’t|“Mine”|très",
        "shift_jis": "ブロック|これは何ですか|日本",
        "gbk": "区块链|你好|是",
        "big5": "區塊鏈是什麼",
        "cp949": "블록체인",
    }.items(),
)
def test_another_old_encoding_is_never_garbled(file, encoding, texts):
    for text in texts.split("|"):
        with pytest.raises(BadFile, match=r"line 2 .* Save it again as UTF-8: in Notepad"):
            read_text(file(f'format = 1\r\nprompt = "{text}"'.encode(encoding)))


@pytest.mark.parametrize("text", ["Zoë", "Łukasz", "it’s", "Да", "区块", "🙂"])
def test_utf8_with_a_stray_byte_is_not_read_as_western(file, text):
    with pytest.raises(BadFile, match="Save it again as UTF-8"):
        read_text(file(text.encode() + b" \xe9"))


@pytest.mark.parametrize(
    ("read", "text", "reason"),
    [
        (read_json, " \n", "empty"),
        (read_json, " " * 5_000_001, "limit of 5 MB"),
        (read_json, "[" * 21 + "]" * 21, "nested more than 20"),
        (read_json, "[" * 500_000, "nested more than 20"),
        (read_json, '{"a": 1, "a": 2}', '"a" appears twice'),
        (read_json, "9" * 5000, "a number is far too long"),
        (read_json, '{"a": 1,\n}', r"not valid JSON.*line \d"),
        (read_toml, "a = " + "[" * 500_000, "nested more than 20"),
        (read_toml, "a." * 500_000 + "a = 1", "nested more than 20"),
        (read_toml, "[" + '"a".' * 500_000 + "a]", "nested more than 20"),
        (read_toml, "".join(f"[t{n}{'.a' * 18}]\n" for n in range(3000)), "limit of 50,000 entries"),
        (read_toml, "a = [" + "1," * 50_000 + "]", "limit of 50,000 entries"),
        (read_toml, "a = 0x" + "f" * 5000, "a number is far too long"),
        (read_toml, f'["{"x" * 5000}"]\n' * 2, "line 2: this heading is used twice"),
        (read_json, '{"a": “b”}', "curly quotation marks"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_cause(file, read, text, reason):
    with pytest.raises(BadFile, match=reason):
        read(file(text))


def test_what_is_not_a_file_is_named(tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        read_text(tmp_path / "missing")
    with pytest.raises(BadFile, match="not a file"):
        read_text(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    with pytest.raises(BadFile, match="not a file"):
        read_json(tmp_path / "pipe.json")


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_prose_and_comments_count_toward_no_limit_but_the_size(file, quotes):
    prose = "[=, " + "a." * 60_000 + "x" * 2000
    text = f'# {prose}\nfirst = "\\"\\\\"\nsecond = {quotes}{prose}{quotes}\n'
    assert read_toml(file(text)) == {"first": '"\\', "second": prose}
    with pytest.raises(BadFile, match="limit of 50,000 entries"):
        read_toml(file(f"{text}third = [{'1,' * 50_000}]"))
