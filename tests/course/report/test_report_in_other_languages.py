"""What people read is in their language, and what programs read is the same in all."""

from html import escape

import pytest

from blockplay.base.language import speaking
from blockplay.base.language_folders import remember_language
from blockplay.cli import main
from blockplay.course.report.results import Rerun, class_report
from blockplay.course.report.spreadsheet import as_csv
from blockplay.course.report.text import as_text
from blockplay.games import GAMES
from blockplay.topics.catalogue import TOPICS, topic_named
from blockplay.widgets import ClassReport
from support.carrying import upload
from support.classroom import hand_in, work_of
from support.exploring import explore
from support.lessons import questions as questions_of
from support.made_up import made_up_language, untranslated

STAKE = topic_named("stake")
CLASS_LIST = "Nombre;Apellidos;Correo\nAda;Gus;ada@x.org\nAda;Fay;fay@x.org\nBen;;ben@x.org\nEli;;eli@x.org\n"


@pytest.fixture
def handed_in(tmp_path):
    folder = tmp_path / "handed-in"
    folder.mkdir()
    for name in ("Ada", "Ben", "Ben"):
        work = work_of(name)
        for question in questions_of("stake").values():
            if question.kind == "written" or (question.wrong and question.kind != "text"):
                work.add_try(STAKE, question, question.wrong[0].answer if question.wrong else "…")
        work.add_check(STAKE, STAKE.exercises[0], "pass", passed=name == "Ada")
        hand_in(folder, work)
    (folder / "photo.png").touch()
    (folder / "cut.zip").write_bytes(b"PK\x03\x04")
    return folder


def with_code_run(report):
    reruns = [{STAKE.exercises[0]: Rerun(passed=False, reason="…", was_recorded=True)}] * len(report.pupils)
    return report._replace(
        lessons=[each._replace(reruns=reruns) for each in report.lessons], code_was_run=True
    )


@pytest.mark.slow
def test_the_text_and_the_widget_have_no_english_word(handed_in, workspace):
    with speaking(made_up_language()):
        report = class_report(handed_in, GAMES, TOPICS, workspace)
        widget = ClassReport(handed_in)
        upload(widget, CLASS_LIST.encode(), "7b.csv")
        shown = [escape(as_text(report)), escape(as_text(with_code_run(report))), *explore(widget, presses=8)]
    assert not untranslated("\n".join(shown), STAKE.exercises)


@pytest.mark.parametrize("has_a_list", [False, True])
def test_the_spreadsheet_is_the_same_in_every_language(handed_in, tmp_path, capsys, has_a_list):
    (tmp_path / "7b.csv").write_text(CLASS_LIST, "utf-8")
    command = ["report", str(handed_in), "--csv", *["--class-list", str(tmp_path / "7b.csv")] * has_a_list]
    said = []
    for code in ("en", "es"):
        assert main([*command, "--language", code]) == 0
        said.append(capsys.readouterr())
    english, spanish = said
    assert spanish.out == english.out
    assert f'"{STAKE.title}: first try"' in spanish.out
    assert spanish.err.startswith("Nota: ")


def test_only_the_reason_why_code_failed_is_in_the_teachers_language(handed_in, workspace, spanish):
    report = with_code_run(class_report(handed_in, GAMES, TOPICS, workspace))
    with speaking(spanish):
        table = as_csv(report)
    assert table == as_csv(report).replace("recorded as passed", "anotado como aprobado") != as_csv(report)


def test_a_classs_folder_is_reported_in_its_language_and_a_pupils_is_not(handed_in, spanish, capsys):
    remember_language(handed_in, spanish)
    main(["report", str(handed_in)])
    assert capsys.readouterr().out.startswith("3 pupils.")
    (handed_in / "class.json").write_text('{"kind": "class"}')
    main(["report", str(handed_in)])
    assert capsys.readouterr().out.startswith("3 estudiantes.")
