"""The teacher's page holds words that are 40% longer, on a laptop and on a phone."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from blockplay.base.language_folders import language_called
from blockplay.base.text import file_stem
from support.busy_class import every_view, teachers_page
from support.made_up import made_up_language
from support.touring import overlaps

SCREENS = {1366: 657, 390: 844}
_MISFITS = (Path(__file__).parents[1] / "support" / "misfits.js").read_text("utf-8")
_TOO_WIDE = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# These scroll sideways on a phone, or end in dots, by design.
_LEFT_OUT = """
    @media (max-width: 760px) { #grid table, article table { visibility: hidden } }
    .brief { visibility: hidden }
"""


def misfits(element):
    return [each for each in element.evaluate(_MISFITS) if each.endswith("cut off")] + overlaps(element)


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
    found, seen = [], set()
    with browser.new_context() as context:
        page = context.new_page()

        def look(name, element):
            for width, height in SCREENS.items():
                page.set_viewport_size({"width": width, "height": height})
                wide = [f"it is {pixels} px too wide"] if (pixels := page.evaluate(_TOO_WIDE)) else []
                found.extend(f"{name} at {width} px: {each}" for each in misfits(element) + wide)
                if shots:
                    file = f"{shots}/teacher-{code or 'qaa'}-{width}-{file_stem(name)}.png"
                    page.screenshot(path=file, style="table, .brief { visibility: visible !important }")

        for name, html in views:
            style = f"<style>{sheet}{_LEFT_OUT}</style>"
            page.set_content(html.replace(re.search("<link.*</script>", html)[0], style))
            look(name, page.locator("body"))
            for dialog in sorted({*re.findall('popovertarget="([a-z-]+)"', html)} - seen):
                seen.add(dialog)
                page.locator(f"#{dialog}").evaluate("dialog => dialog.showPopover()")
                look(f"dialog {dialog}", page.locator(f"#{dialog}"))
    assert not found, "\n".join(found)
