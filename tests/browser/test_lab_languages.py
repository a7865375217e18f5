"""JupyterLab in another language."""

from playwright.sync_api import expect

from blockplay.base.places import Workspace
from blockplay.course.progress.saving import progress_in

LESSON = "02-hashing.ipynb"
SLIP = "from blockplay.chain import subsidy\ntry: subsidy('3')\nexcept ValueError as error: print(error)"


def switch(lab, name):
    with lab.page.expect_event("load"):
        lab.button(name).click()
    lab.wait_until_open()


def test_a_pupil_switches_in_the_middle_of_a_lesson_and_keeps_marks_and_code(lab):
    switch(lab.open("00-start"), "Español")
    lab.follow_link(LESSON)
    expect(lab.notebook.locator("h2", has_text="Para profundizar")).to_have_count(1)
    expect(lab.page.get_by_role("button", name="Empezar la lección")).to_be_visible()
    expect(lab.run_cell("hash_with(", SLIP)).to_contain_text("Eso es texto")  # No lesson has started.
    lab.start().press(lab.notebook.locator(".bp-options button:visible").first)
    lab.press(lab.button("Fijar mi predicción").first)
    lab.run_cell("subsidy", "mine = 6 * 7\nmine")  # It is not saved yet.
    answers = progress_in(Workspace(lab.folder)).work.answers
    assert answers

    lab.page.get_by_role("button", name="Inicio", exact=True).click()
    lab.page.wait_for_url("**/00-start.ipynb")
    switch(lab.wait_until_open(), "English")
    lab.follow_link(LESSON)
    expect(lab.notebook.locator("h2", has_text="Go deeper")).to_have_count(1)
    expect(lab.output("mine = 6 * 7")).to_contain_text("42")
    expect(lab.page.get_by_role("button", name="Start lesson")).to_be_visible()
    lab.save()
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)
    assert progress_in(Workspace(lab.folder)).work.answers == answers
