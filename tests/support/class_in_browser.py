"""The real `blockplay class` on loopback, and pupils who reach it in Chromium."""

from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from playwright.sync_api import expect

from support.scripted_pupils import class_command
from support.visitor import Visitor
from support.wifi import WiFi
from support.window import Window, prepare


class Pupil(Visitor):
    """`host` is their Wi-Fi."""

    def arrive(self, **device):
        self.foresee("WebSocket connection")  # Chromium tells of each try while the Wi-Fi is cut.
        self.new_tab(**device).page.goto(self.host.url)
        assert self.page.evaluate("isSecureContext") is False
        return self

    @property
    def door(self):
        return self.page.locator("#join")

    def reply(self, button, **boxes):
        for label, text in boxes.items():
            self.door.get_by_role("textbox", name=f"Your {label}").fill(text)
        self.button(button, self.door).click()
        return self

    def pick(self, name):
        self.door.get_by_label("Pick your name").select_option(name)
        return self.reply("Join")

    def start(self):
        """Returns their key."""
        expect(self.door).to_contain_text("You are in")
        key = self.door.locator("p.code").inner_text()
        self.reply("Start").wait_until_idle()
        return key

    def wait_until_sent(self):
        self.wait_until_idle().page.locator("body[data-class=connected][data-unsent='0']").wait_for()
        return self


class Teacher(Window):
    _faults, _checked_by_axe = "#said.refusal", "html"

    def __init__(self, context, address):
        super().__init__()
        prepare(context)
        context.on("weberror", lambda event: self.errors.append(event.error))
        context.on("request", lambda each: each.url.startswith(address) or self.outside_requests.append(each))
        self.context, self.page, self.errors = context, context.new_page(), []
        self.page.goto(address)

    @property
    def notebook(self):
        return self.page.locator("body")

    def look_at(self, name):
        self.page.get_by_role("link", name=name).first.click()
        self.page.locator("body[data-server=here]").wait_for()
        return self.page.locator("main")

    def press(self, button, within=None):
        """From the keyboard's place: a button that has just come under the pointer takes no click."""
        self.page.mouse.move(0, 0)
        self.button(button, within).press("Enter")

    def row(self, name):
        return self.page.locator("[data-pupil]", has_text=name)

    def close(self):
        self.context.close()
        assert not self.errors


@contextmanager
def class_at(folder, browser, **command):
    """Gives `teacher()`, their page, and `device()`, a pupil with a new browser at a new address."""
    with ExitStack() as stack:
        laptop = stack.enter_context(class_command(folder, "--port", "0", **command))

        def device():
            return stack.enter_context(
                Pupil(browser.new_context, stack.enter_context(WiFi(laptop.pupils_address)))
            )

        def teacher():
            context = browser.new_context(viewport={"width": 1366, "height": 657})
            return stack.enter_context(Teacher(context, laptop.teachers_address))

        yield SimpleNamespace(teacher=teacher, device=device)
