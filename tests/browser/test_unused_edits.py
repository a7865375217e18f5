"""The note on a teacher's unused change, in a real JupyterLab."""

from playwright.sync_api import expect

QUESTION = 'format = 1\n[[question]]\nid = "a"\nrole = "exit"\nkind = "text"\nanswer = "x"\nprompt = "{}"\n'
CELLS = (
    "from blockplay.widgets import *\nStart()",
    'lesson = Lesson("hashing")',
    "lesson.exit_ticket()",
    "SurvivalTable()",
    "ClassReport()",
)


def test_a_pupil_sees_one_line_and_a_teacher_opens_the_reason(lab):
    folder = lab.folder / "blockplay-class" / "02-hashing"
    folder.mkdir(parents=True)
    (folder / "questions.toml").write_text(QUESTION.format("First?"))
    (folder / "questions.toml.txt").write_text(QUESTION.format("Second?"))
    (folder.parent / "deck.docx").touch()
    lab.open_cells(*CELLS).start()
    start = lab.output("Start()")
    reason = start.get_by_text("the two differ")
    expect(reason).to_be_hidden()
    lab.screenshot("unused-closed", start)
    start.get_by_text("For your teacher:").click()
    expect(reason).to_be_visible()

    (folder / "questions.toml").unlink()
    lab.press("Check", lab.output("exit_ticket"))
    expect(lab.output("exit_ticket")).to_contain_text("Your teacher has changed this lesson's questions")
    lab.check_accessibility()
    for name in ("Start", "Lesson", "exit_ticket", "SurvivalTable", "ClassReport"):
        lab.screenshot(f"unused-{name}", lab.output(f"{name}("))
    expect(lab.start().output("exit_ticket")).to_contain_text("Second?")
    lab.check_no_faults()
