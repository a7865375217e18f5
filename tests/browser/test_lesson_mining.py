import re
from inspect import getsource

import pytest
from playwright.sync_api import expect

from support.lessons import answer_in_browser, questions, reach_lab, solutions


@pytest.mark.parametrize(("width", "theme"), [(1280, "light"), (768, "dark")])
def test_a_pupil_works_every_lab_and_a_student_every_exercise(lab, width, theme):
    lab.open("06-mining", width=width, theme=theme).start()

    panel = reach_lab(lab, "mining", "forged-link")
    for label in ("Next", "Next", "Try one by hand"):
        lab.press(label, panel)
    lab.screenshot(f"mining-hunt-{theme}", panel)
    lab.press("Let the computer go on", panel)
    expect(panel).to_contain_text("Forged, in")
    lab.screenshot(f"mining-forged-{theme}", panel)
    lab.press("Next", panel)
    expect(panel).to_contain_text("years")
    lab.screenshot(f"mining-longer-links-{theme}", panel)

    panel = reach_lab(lab, "mining", "nonce-by-hand")
    for _ in range(14):
        lab.press("Try the next nonce", panel)
    expect(panel).to_contain_text("Mined in 15 tries")
    lab.screenshot(f"mining-by-hand-{theme}", panel)

    panel = reach_lab(lab, "mining", "mining-machine")
    lab.press(re.compile("Mine 5 of each"), panel)
    expect(panel.locator("circle")).to_have_count(1 + 20)
    lab.press("6 zeros", panel)
    lab.press("Mine a block", panel)
    expect(panel).to_contain_text(re.compile(r"\d0,000\s*[\d,]+ tries a second"))
    lab.press("Stop", panel)
    expect(lab.button("Go on", panel)).to_be_visible()
    lab.screenshot(f"mining-machine-{theme}", panel)

    panel = reach_lab(lab, "mining", "more-miners")
    for label in ("Double the miners", "Double the miners", "Send half home"):
        lab.press(label, panel)
        lab.press("Mine 2,016 blocks", panel)
        lab.press("Mine 2,016 blocks", panel)
    expect(panel).to_contain_text("Period 7 took")
    lab.screenshot(f"mining-more-miners-{theme}", panel)

    panel = reach_lab(lab, "mining", "rewrite-history")
    lab.press("Change it", panel)
    lab.screenshot(f"mining-tampered-{theme}", panel)
    for number in (1, 2, 3):
        lab.press(re.compile(f"Mend block {number}"), panel)
    expect(panel).to_contain_text("your change is ignored")
    lab.screenshot(f"mining-ignored-{theme}", panel)

    panel = reach_lab(lab, "mining", "waiting-times")
    lab.press("Wait for 100 blocks", panel)
    expect(panel).to_contain_text("7.4%")
    lab.screenshot(f"mining-waits-{theme}", panel)

    nonce = questions("mining")["exit-nonce"]
    expect(answer_in_browser(lab, nonce, "The hash")).to_contain_text("The hash changes as a result")
    expect(answer_in_browser(lab, nonce, "Nonce")).to_contain_text(nonce.explain)
    lab.check_accessibility()

    for name in ("starts_with_zeros", "mine", "share_near_average"):
        source = f"{getsource(solutions('mining')[name])}\nlesson.check({name})"
        expect(lab.run_cell(f"lesson.check({name})", source)).to_contain_text(f"✓ {name} works")
