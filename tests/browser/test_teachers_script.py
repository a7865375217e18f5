"""teacher.js alone, with the test in the server's place."""

from importlib.resources import files

import pytest


@pytest.fixture
def shown(browser):
    """The page, a function that sends it a list of some letters, and its sockets."""
    script = (files("blockplay") / "classroom/teacher/teacher.js").read_text("utf-8")
    html = f'<!doctype html><main id="view"></main><p id="said"></p><script type="module">{script}</script>'
    with browser.new_context() as context:
        page, sockets = context.new_page(), []

        def send(items):
            rows = "".join(f'<li id="{each}"><button>{each}</button></li>' for each in items)
            rest = f"<details><summary>More</summary><input></details><h1>{items}</h1>"
            sockets[-1].send(f'<main id="view"><ul data-steady>{rows}</ul>{rest}</main>')
            page.get_by_role("heading", name=items, exact=True).wait_for()

        page.route("**", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.route_web_socket("**/socket/live", lambda socket: sockets.append(socket) or socket.send(""))
        page.goto("http://127.0.0.1/secret/live")
        page.wait_for_selector("[data-server=here]", state="attached")
        yield page, send, sockets


def test_typing_goes_on_and_a_list_keeps_still_under_the_pointer(shown):
    page, send, _ = shown
    send("abc")
    page.click("summary")
    page.fill("input", "Ad")
    page.hover("#b button")
    send("dcb")
    page.keyboard.type("a")
    assert page.input_value("details[open] input") == "Ada"
    assert page.locator("li").all_inner_texts() == list("abdc")
    assert page.locator("li.gone").all_inner_texts() == ["a"]
    page.mouse.move(0, 0)
    page.wait_for_selector("#a", state="detached")
    assert page.locator("li").all_inner_texts() == list("dcb")


def test_it_knows_when_the_server_has_gone_and_comes_back(shown):
    page, send, sockets = shown
    watch = "new MutationObserver(() => self.seen ??= body.dataset.server).observe(body, {attributes: true})"
    page.locator("body").evaluate(f"body => {watch}")
    sockets[0].close()
    page.wait_for_function("self.seen === 'gone' && document.body.dataset.server === 'here'")
    send("a")
    assert len(sockets) == 2
