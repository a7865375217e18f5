"""The JupyterLab that `blockplay lab` opens."""

import json
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from support.browser import Lab
from support.lab_server import BLOCKPLAY, SMALL_TOPIC, lab_server, start_afresh

LESSON = SMALL_TOPIC.folder
CELLS = "jupyterapp.shell.currentWidget.model.toJSON().cells.map(cell => [cell.cell_type, cell.source])"


def expect_banner(lab, words):
    scroller = lab.notebook.locator(".jp-WindowedPanel-outer").element_handle()
    says = "([node, words]) => getComputedStyle(node, '::before').content.includes(words)"
    lab.page.wait_for_function(says, arg=[scroller, words])


def test_a_used_and_saved_lesson_opens_the_next_day_with_no_widget_and_no_error(lab):
    lab.open(LESSON).start()
    lab.press(lab.notebook.locator(".bp button:visible").first)
    lab.save()
    saved = (lab.folder / f"{LESSON}.ipynb").read_text("utf-8")
    assert "execution_count" in saved and "jupyter.widget" not in saved

    lab.close()
    lab.open(LESSON).check_no_faults()
    expect(lab.notebook.locator(".jupyter-widgets")).to_have_count(0)
    expect_banner(lab, "Press “Start lesson”, just above")
    assert lab.start().notebook.locator(".bp").count() > 3
    expect_banner(lab, "none")


def test_a_lesson_that_was_started_elsewhere_or_has_died_says_so(lab):
    lab.open_cells("from blockplay.widgets import ClassReport\nClassReport()").start()
    panel, kernel = (
        lab.notebook.locator(".bp-panel"),
        "jupyterapp.shell.currentWidget.sessionContext.session.kernel",
    )
    # All that "Start lesson" in another tab does to this one.
    lab.api("POST", f"api/kernels/{lab.page.evaluate(f'{kernel}.id')}/restart")
    expect_banner(lab, "was started in another tab")
    expect(panel.locator("button").first).to_have_css("pointer-events", "none")
    lab.start().press("Mark the work")
    expect_banner(lab, "none")

    lab.page.evaluate(f"void {kernel}.requestExecute({{code: 'import os; os._exit(1)'}})")
    lab.page.locator(".jp-Dialog").get_by_role("button").last.click()
    expect_banner(lab, "This has stopped")
    expect(panel.locator("button").first).to_have_css("pointer-events", "none")


def test_a_broken_cell_does_not_stop_those_below_it(lab):
    with pytest.raises(AssertionError, match=r"(?s)SyntaxError.*NameError"):
        lab.open_cells("a b", "c", "print('The ' + 'end')").start()
    expect(lab.notebook).to_contain_text("The end")
    lab.close_notebooks()


def test_start_gets_a_pupil_out_of_an_endless_loop(lab):
    endless = (
        "import os, time\nprint('begun', flush=True)\nwhile not os.path.exists('mended'): time.sleep(9999)"
    )
    lab.open_cells(endless, "print('reached')")
    lab.page.get_by_role("button", name="Start lesson").click()
    expect(lab.output("begun")).to_have_text("begun")
    (lab.folder / "mended").touch()
    expect(lab.start().output("reached")).to_have_text("reached")


def test_stray_keys_and_clicks_change_only_an_exercise(lab):
    lab.open(LESSON).start()
    before = lab.page.evaluate(CELLS)
    button = lab.notebook.locator(".bp button:visible").first
    button.focus()
    for key in [*"baxvmrzjkdd00ii", "Shift+M", "Shift+B", "ArrowDown", "ArrowLeft"]:
        lab.page.keyboard.press(key)
    lab.wait_until_idle()
    assert lab.page.evaluate(CELLS) == before
    expect(button).to_be_focused()

    text = lab.notebook.locator(".jp-MarkdownCell p").first
    for target in (text, lab.notebook.locator(".cm-line:visible", has_text="lesson.lab(").first):
        target.dblclick()
        for key in ["Enter", "q", "Backspace", "Control+Shift+Minus", "Escape", "Control+Backspace", *"ddxm"]:
            lab.page.keyboard.press(key)
        for command in ("cut-cell", "delete-cell"):
            lab.page.evaluate("name => void jupyterapp.commands.execute(`notebook:${name}`)", command)
        expect(text).to_be_visible()
    assert lab.page.evaluate(CELLS) == before
    lab.notebook.locator(".cm-line", has_text="lesson.check(").first.click()
    lab.page.keyboard.type("  # Mine")
    assert "# Mine" in str(lab.page.evaluate(CELLS))


def test_a_pupil_breaks_a_lesson_and_starts_a_fresh_copy_from_its_top_in_the_same_window(lab):
    lab.open(LESSON).run_cell("import Lesson", "# rubbed out")
    lab.save()
    lab.page.get_by_role("button", name="All lessons").click()
    lab.page.wait_for_url("**/00-start.ipynb")
    lab.wait_until_open()
    lab.notebook.get_by_label("Notebook", exact=True).select_option(label=LESSON)
    lab.press("Get a fresh copy")
    lab.reload().follow_link(f"{LESSON}.ipynb").start()
    expect(lab.notebook.locator("h1").first).to_be_in_viewport()
    lab.screenshot("lab-started")
    assert len(lab.page.context.pages) == 1
    expect(lab.notebook).not_to_contain_text("rubbed out")
    assert "rubbed out" in (lab.folder / f"{LESSON}-old.ipynb").read_text("utf-8")


def test_nobody_comes_in_without_the_token(server):
    with pytest.raises(HTTPError, match="403"):
        build_opener(ProxyHandler({})).open(f"{server.url}/api/contents")


def test_the_users_own_jupyter_is_neither_used_nor_changed(browser, tmp_path):
    theirs = {
        ".jupyter/jupyter_server_config.json": {
            "IdentityProvider": {"token": ""},
            "ServerApp": {"base_url": "/x"},
        },
        ".local/share/jupyter/kernels/python3/kernel.json": {
            "argv": ["another-python"],
            "display_name": "Old",
        },
    }
    for name, content in theirs.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(json.dumps(content))
    (tmp_path / "desk/blockplay-class").mkdir(parents=True)

    server = lab_server(tmp_path, cwd=tmp_path / "desk", JUPYTER_PREFER_ENV_PATH="0")
    with server as server, Lab(browser, server) as lab:
        show = (
            "import sys; from blockplay.base.places import Workspace; "
            "print(sys.prefix, Workspace.find().class_folder())"
        )
        lab.open_cells(show, theme="dark").start()
        expect(lab.output("sys.prefix")).to_have_text(f"{sys.prefix} {tmp_path / 'desk/blockplay-class'}")
    assert [path.name for path in (tmp_path / ".jupyter").iterdir()] == ["jupyter_server_config.json"]
    assert all(json.loads((tmp_path / name).read_text()) == content for name, content in theirs.items())


def test_in_a_plain_jupyterlab_run_all_starts_the_lesson(browser, tmp_path):
    offline = [
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    plain = [sys.executable, "-m", "jupyterlab", "--allow-root", "--ip=127.0.0.1", *offline, "blockplay-work"]
    with lab_server(tmp_path, plain) as server, Lab(browser, server) as lab:
        start_afresh(server)
        lab.open(LESSON)
        with lab.running_cells():
            lab.page.get_by_role("menuitem", name="Run", exact=True).click()
            lab.page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        lab.notebook.locator(".bp").first.scroll_into_view_if_needed()
        lab.press(lab.notebook.locator(".bp button:visible").first)


def test_a_teacher_follows_links_to_a_guide_and_a_section_and_prints(browser, tmp_path):
    with lab_server(tmp_path, [*BLOCKPLAY, "teach"]) as server, Lab(browser, server) as lab:
        lab.new_window()
        lab.page.goto(f"{server.url}/?token={server.token}")
        lab.page.locator(f".jp-MarkdownViewer a[href*='{LESSON}/guide.md']").first.click()
        expect(lab.page.locator(".jp-MarkdownViewer h1:visible")).to_contain_text(
            SMALL_TOPIC.title, ignore_case=True
        )
        lab.screenshot("teach")
        guide = lab.page.locator(".jp-MarkdownViewer", has_text=SMALL_TOPIC.title).last
        lab.page.evaluate("addEventListener('keydown', event => window.pressed = event, true)")
        lab.page.keyboard.press("Control+p")
        assert lab.page.evaluate("pressed.key === 'p' && !pressed.defaultPrevented")
        lab.page.emulate_media(media="print")
        lab.screenshot("teach-printed")
        assert lab.page.locator("html").bounding_box()["height"] >= guide.bounding_box()["height"] > 1500
        expect(lab.page.locator("h1:visible, .lm-MenuBar:visible")).to_have_count(1)
        lab.page.emulate_media(media="screen")

        lab.page.go_back()
        lab.page.locator(".jp-MarkdownViewer a[href*='docs/teachers.md']").first.click()
        manual = lab.page.locator(".jp-MarkdownViewer").filter(has=lab.page.locator("h1", has_text="A week"))
        manual.get_by_role("link", name="The cards of Dominoes").click()
        expect(lab.page.get_by_role("heading", name="The deck file")).to_be_in_viewport()


def test_these_tests_notice_an_error_a_fault_and_a_picture_with_no_name(lab):
    with pytest.raises(AssertionError, match=r"(?s)shows a fault.*ZeroDivisionError"):
        lab.open_cells("1 / 0").start()
    lab.run_cell("1 / 0", "from ipywidgets import HTML; HTML('<p class=bp-fault>No')")
    with pytest.raises(AssertionError, match="shows a fault:\nNo"):
        lab.check_no_faults()
    lab.run_cell("bp-fault", "HTML('<div class=bp><svg role=img></svg></div>')")
    with pytest.raises(AssertionError, match="svg-img-alt"):
        lab.check_accessibility()
