"""The real `blockplay class` on loopback, and pupils who reach it in Chromium."""

from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from playwright.sync_api import expect

from blockplay.classroom.register import read_register
from support.lab_server import BLOCKPLAY, clean_environment, running
from support.visitor import Visitor
from support.wifi import WiFi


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
            self.door.get_by_label(f"Your {label}").fill(text)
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


@contextmanager
def class_at(folder, browser, *options):
    """Gives `teachers_address`, and `device()`, which makes a pupil with a new browser at a new address."""
    command = [*BLOCKPLAY, "class", folder, "--ip", "127.0.0.1", "--port", "0", "--no-browser", *options]
    with ExitStack() as stack:
        started = running(
            command, r"^Teacher: (\S+)", env=clean_environment(folder.parent), cwd=folder.parent
        )
        teachers_address = stack.enter_context(started)[1]
        register = read_register(folder / "class.json")
        pupils_address = f"http://127.0.0.1:{register.port}/{register.code}"

        def device():
            return stack.enter_context(Pupil(browser.new_context, stack.enter_context(WiFi(pupils_address))))

        yield SimpleNamespace(teachers_address=teachers_address, device=device)
