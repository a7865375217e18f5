"""The teacher's page holds words that are 40% longer, on a laptop and on a phone."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from blockplay.base.language_folders import language_called
from support.busy_class import every_view, teachers_page
from support.made_up import made_up_language
from support.touring import overlaps

SCREENS = {1366: 657, 390: 844}
_MISFITS = (Path(__file__).parents[1] / "support" / "misfits.js").read_text("utf-8")
_TOO_WIDE = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def test_every_view_fits(browser, tmp_path, workspace):
    """With BLOCKPLAY_LANGUAGE it looks at a real language, and with BLOCKPLAY_SHOTS it leaves screenshots."""
    code, shots = os.environ.get("BLOCKPLAY_LANGUAGE"), os.environ.get("BLOCKPLAY_SHOTS")

    def drawn():
        with teachers_page(
            tmp_path, workspace, language_called(code) if code else made_up_language()
        ) as page:
            return [each for each in every_view(page) if "<main" in each[1]], page.fetch("teacher.css").text

    with ThreadPoolExecutor() as thread:  # Playwright has this one's event loop.
        views, sheet = thread.submit(drawn).result()
    found = []
    with browser.new_context() as context:
        page = context.new_page()
        for number, (name, html) in enumerate(views):
            page.set_content(re.sub("<link.*</script>", lambda _: f"<style>{sheet}</style>", html, count=1))
            for width, height in SCREENS.items():
                page.set_viewport_size({"width": width, "height": height})
                body = page.locator("body")
                wrong = [each for each in body.evaluate(_MISFITS) if each.endswith("cut off")] + overlaps(
                    body
                )
                wrong += [f"it is {pixels} px too wide"] if (pixels := page.evaluate(_TOO_WIDE)) else []
                found += [f"{name} at {width} px: {each}" for each in wrong]
                if shots:
                    page.screenshot(path=f"{shots}/teacher-{code or 'qaa'}-{width}-{number:02}.png")
    assert not found, "\n".join(found)
