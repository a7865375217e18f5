import re

from playwright.sync_api import expect

from blockplay.chain.sha256 import sha256
from blockplay.topics.hashing.labs.secret_word import WORDS
from support.lessons import answer_in_browser, check_every_lab_was_worked, questions, reach_lab
from support.visitor import BOTH_WAYS_IN

pytestmark = BOTH_WAYS_IN


def test_a_pupil_works_every_lab(lab):
    lab.open("02-hashing", width=768).start()

    panel = reach_lab(lab, "hashing", "fingerprint")
    for text in ("x" * 99_999 + "\n", "cafe\u0301 "):
        lab.type(panel.get_by_role("textbox"), text)
        expect(panel).to_contain_text(sha256(text.encode()).hex())
    expect(panel).to_contain_text("in two ways")
    lab.check_fit_at_every_width(panel, "hashing-fingerprint")

    panel = reach_lab(lab, "hashing", "avalanche")
    lab.press("Try 100 changes", panel)
    expect(panel).to_contain_text("100 tries: on average")
    lab.check_fit_at_every_width(panel, "hashing-avalanche")

    panel = reach_lab(lab, "hashing", "hash-steps")
    for chapter in ("Padding", "Schedule"):
        lab.press(re.compile(chapter), panel)
        lab.press("Next", panel)
        lab.check_fit_at_every_width(panel, f"hashing-{chapter.lower()}")
    lab.press("Rounds", panel)
    lab.press("Play", panel)
    expect(panel).not_to_contain_text("Set out eight words")
    lab.press("Stop", panel)
    lab.press("Adding", panel)
    lab.press("Back", panel)
    expect(panel).to_contain_text("Round 64 of 64")
    lab.check_fit_at_every_width(panel, "hashing-steps")

    panel = reach_lab(lab, "hashing", "short-hash")
    for word in ("cat", "dog", "fox"):
        lab.type(panel.get_by_role("textbox"), word)
        lab.press_key("Enter")
    expect(panel).to_contain_text("A collision, after 3 texts")
    lab.check_fit_at_every_width(panel, "hashing-short-hash")

    panel = reach_lab(lab, "hashing", "collision-race")
    lab.press("Race", panel)
    expect(panel).to_contain_text("A collision")
    lab.check_fit_at_every_width(panel, "hashing-race")

    panel = reach_lab(lab, "hashing", "secret-word")
    for word in WORDS.split():
        lab.press(word, panel)
    expect(panel).to_contain_text("found in")
    lab.check_fit_at_every_width(panel, "hashing-secret")

    question = questions("hashing")["whole-collision"]
    expect(answer_in_browser(lab, question, "YES")).to_contain_text(question.explain)
    check_every_lab_was_worked(lab, "hashing")
    lab.check_accessibility()
