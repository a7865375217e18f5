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
    lab.screenshot("hashing-fingerprint", panel)

    panel = reach_lab(lab, "hashing", "avalanche")
    lab.press("Try 100 changes", panel)
    expect(panel).to_contain_text("100 tries: on average")
    lab.screenshot("hashing-avalanche", panel)

    panel = reach_lab(lab, "hashing", "hash-steps")
    lab.press("Rounds", panel)
    lab.press("Play", panel)
    expect(panel).not_to_contain_text("Set out eight words")
    lab.press("Stop", panel)
    lab.press("Adding", panel)
    lab.press("Back", panel)
    expect(panel).to_contain_text("Round 64 of 64")
    lab.screenshot("hashing-steps", panel)

    panel = reach_lab(lab, "hashing", "short-hash")
    for word in ("cat", "dog", "fox"):
        lab.type(panel.get_by_role("textbox"), word)
        lab.press_key("Enter")
    expect(panel).to_contain_text("A collision, after 3 texts")
    lab.screenshot("hashing-short-hash", panel)

    panel = reach_lab(lab, "hashing", "collision-race")
    lab.press("Race", panel)
    expect(panel).to_contain_text("A collision")

    panel = reach_lab(lab, "hashing", "secret-word")
    for word in WORDS:
        lab.press(word, panel)
    expect(panel).to_contain_text("found in")

    question = questions("hashing")["hash-of-cat"]
    expect(answer_in_browser(lab, question, "77AF")).to_contain_text(question.explain)
    check_every_lab_was_worked(lab, "hashing")
    lab.check_accessibility()
