import pytest

from blockplay.cli import main
from blockplay.jupyter.readiness import languages
from blockplay.widgets.edits import notes_for_teacher

SOUND = 'msgid "Hand in"\nmsgstr "Rendre"\n'
FAULTY = 'msgid "Hello, {name}!"\nmsgstr "Salut, {nom} !"\n'


def write(path, text=SOUND):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def test_a_language_in_its_place_gets_no_note(class_folder, workspace):
    for name in ("fr/frame.po", "fr/teacher/commands.po", "es/frame.po", "fr-old/frame.po"):
        write(class_folder / "languages" / name)
    write(class_folder / "languages/fr/language.toml", 'format = 1\nname = "Français"')
    assert notes_for_teacher(workspace) == []
    [finding] = languages(workspace)
    assert "Español (es)" in finding.found and "Français (fr)" in finding.found


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("de.po", "de"),
        ("de/frame.po", "de"),
        ("language/pt_BR/frame.po", "pt-br"),
        ("02-hashing/frame.po", "fr"),
        ("languages/frame.po", "fr"),
        ("languages/German/frame.po", "fr"),
        ("languages/en/frame.po", "fr"),
        ("languages/de/one/two/frame.po", "de"),
    ],
)
def test_a_translation_in_the_wrong_place_is_told_where_it_belongs(class_folder, workspace, name, code):
    write(class_folder / name)
    write((class_folder / name).with_name("language.toml"), "format = 1")
    [note] = notes_for_teacher(workspace)
    assert note.subject == name
    assert f"such as {class_folder / 'languages' / code}." in note.advice


@pytest.mark.parametrize("words", [["lab", "--copy-only"], ["simulate", "dominoes", "--games", "1"]])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_fault_is_told_once_whichever_language_is_spoken(class_folder, workspace, words, language, capsys):
    write(class_folder / "languages/fr/frame.po", FAULTY)
    assert main([*words, "--language", language]) == 0
    [line] = capsys.readouterr().err.splitlines()
    assert "frame.po, line 1" in line and line.endswith("English shows in its place.")
    assert [each.verdict for each in languages(workspace)] == ["ok", "note"]
