"""What a pupil does alike in JupyterLab (`support.browser`) and on the page (`support.visitor`)."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from support.lab_server import PATIENCE
from support.site_host import HOST_NAME
from support.sources import ROOT

# Milliseconds between looks. Looking at every frame would keep Chromium drawing while Python works.
_POLL = 20
_ROOT_STYLE = "document.documentElement.style"
_MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")
SCREENS = {390: 844, 768: 1024, 1366: 657}
"""A phone, a tablet and a Chromebook's window: each width, with its height."""
LAPTOP = "192.0.2.1"
"""An address that is kept for examples. Chromium takes it for loopback, and does not count it as secure."""
_RENDERS = "[...document.querySelectorAll('[data-renders]')].map(node => node.dataset.renders).join()"
# One script for all of it, because every press ends with it and each call into the page has its price.
_SETTLE = f"""async rendersBefore => {{
    let step;
    const until = async (what, holds) => {{
        for (step = what; !holds();) await new Promise(go => setTimeout(go, {_POLL}));
    }};
    const settle = async () => {{
        await until('a panel to draw itself again', () => {_RENDERS} !== rendersBefore);
        SETTLING
    }};
    const late = new Promise(go => setTimeout(go, {PATIENCE * 1000}, true));
    if (await Promise.race([settle(), late])) throw Error('Waited in vain for ' + step);
}}"""


def launch_options():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    ours = ", ".join(f"MAP {host} 127.0.0.1" for host in (HOST_NAME, LAPTOP))
    only_loopback = f"--host-resolver-rules={ours}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    path = next(filter(None, map(shutil.which, names)), None)
    return {"executable_path": path, "args": ["--disable-gpu", only_loopback]}


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


def prepare(context):
    """Buttons take no rest after a press, or every test would wait for them. See `let_buttons_rest`."""
    context.add_init_script(
        f"addEventListener('DOMContentLoaded', () => {_ROOT_STYLE}.setProperty('--bp-rest', '0s'))"
    )
    context.set_default_timeout(PATIENCE * 1000 / 3)
    context.set_default_navigation_timeout(PATIENCE * 1000)


class Window:
    """One pupil's window. `page` is Playwright's page, and `notebook` the locator of what is open in it.

    Leaving the `with` block fails on a request to another host, and on any fault that shows.
    """

    _faults: str
    _checked_by_axe: str
    _settling: str
    """JavaScript that waits until Python has dealt with all that was sent to it."""

    def __init__(self):
        self.page = None
        self.outside_requests = []
        self.labs_reached = {}
        self._seed, self._touch = 1, False

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        try:
            if kind is None and self.page:
                self.check_no_faults()
            self._check_no_outside_requests()
        finally:
            self.close()

    def fix_luck(self, seed=1):
        """From the next Start on, every new game has this seed, so that a test always plays the same game."""
        self._seed = seed
        return self

    def button(self, name, within=None):
        """The visible buttons with this whole name, or whose name a compiled pattern matches."""
        return (within or self.notebook).get_by_role("button", name=name, exact=True)

    def press(self, button, within=None):
        """Click or tap a button, given by its name or as a locator, and wait for the answer."""
        target = button if hasattr(button, "click") else self.button(button, within)
        with self.answered():
            target.tap() if self._touch else target.click()

    def press_key(self, key):
        """Press a key that a panel answers, such as Enter on a focused button."""
        with self.answered():
            self.page.keyboard.press(key)

    @contextmanager
    def let_buttons_rest(self):
        """As they do for a learner."""
        self.page.evaluate(f"{_ROOT_STYLE}.removeProperty('--bp-rest')")
        yield
        self.page.evaluate(f"{_ROOT_STYLE}.setProperty('--bp-rest', '0s')")

    def type(self, box, text):
        """Fill a text box, given as a locator, and wait until Python has the text."""
        box.fill(text)
        self.wait_until_idle()

    def download(self, link):
        """Follow the link with this in its name, and return the file."""
        with self.page.expect_download() as download:
            self.notebook.get_by_role("link", name=link).click()
        return download.value.path()

    def bring_in(self, file):
        with self.page.expect_file_chooser() as chooser:
            self.notebook.locator(".bp-upload").click()
        with self.answered():
            chooser.value.set_files(file)

    def wait_until_idle(self):
        """Wait until Python has dealt with all that was sent to it, and the page shows the result."""
        self.page.evaluate(self._settle)
        return self

    @contextmanager
    def answered(self):
        """Wait, after the block, until a panel has drawn itself again."""
        before = self.page.evaluate(_RENDERS)
        yield
        self.page.evaluate(self._settle, before)

    def screenshot(self, name, element=None):
        """Save the window, or all of one element however tall, and return the file, if any."""
        if "BLOCKPLAY_SHOTS" not in os.environ:
            return None
        path = Path(os.environ["BLOCKPLAY_SHOTS"], f"{name}.png")
        if element is None:
            self.page.screenshot(path=path, animations="disabled")
        else:
            self._photograph(element, path)
        return path

    def check_no_faults(self):
        faults = self.page.locator(self._faults).all_inner_texts()
        assert not faults, "The page shows a fault:\n" + "\n".join(faults)

    def misfits(self, element):
        """Text that is too small to read, targets too small for a finger, and whatever is cut off."""
        return element.evaluate(_MISFITS)

    def check_fit(self, element):
        misfits = self.misfits(element)
        assert not misfits, f"At {self.page.viewport_size['width']} px:\n" + "\n".join(misfits)

    def check_fit_at_every_width(self, element, name=None):
        """With a name, it takes a screenshot at each."""
        size, misfits = self.page.viewport_size, []
        for width, height in SCREENS.items():
            self.set_size(width, height)
            misfits += [f"At {width} px: {each}" for each in self.misfits(element)]
            if name:
                self.screenshot(f"{name}-{width}", element)
        self.set_size(**size)
        assert not misfits, "\n".join(misfits)

    def check_accessibility(self, inside=None):
        serious = self.serious_findings(inside)
        assert not serious, "axe-core found:\n" + "\n".join(serious)

    def serious_findings(self, inside=None, rules=None):
        """What axe-core finds in all that the kit has drawn, by all its rules unless given some."""
        axe = Path(os.environ.get("AXE_CORE", ROOT / "build/axe/node_modules/axe-core/axe.min.js"))
        assert axe.is_file(), "axe-core is missing. Run: npm install --prefix build/axe axe-core"
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe.read_text(encoding="utf-8"))
        options = {"resultTypes": ["violations"], "preload": False} | ({"runOnly": rules} if rules else {})
        run = "async ([inside, options]) => (await axe.run(inside, options)).violations"
        found = self.page.evaluate(run, [inside or self._checked_by_axe, options])
        return [
            f"{rule['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]

    @property
    def _luck(self):
        return f"import blockplay.play.match; blockplay.play.match.new_seed = lambda: {self._seed}"

    @property
    def _settle(self):
        return _SETTLE.replace("SETTLING", self._settling)

    def set_size(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.resize(width)

    def _photograph(self, element, path):
        element.screenshot(path=path, animations="disabled")

    def _check_no_outside_requests(self):
        requests, self.outside_requests = self.outside_requests, []
        assert not requests, f"Requests left this computer: {requests}"

    def _wait(self, condition):
        self.page.wait_for_function(condition, polling=_POLL, timeout=PATIENCE * 1000)
