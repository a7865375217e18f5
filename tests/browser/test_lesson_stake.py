from playwright.sync_api import expect

from blockplay.base.places import kit_folder
from support.lessons import answer_in_browser, questions, reach_lab


def test_a_pupil_works_every_lab_without_typing_code(lab):
    lab.open("04-stake", width=768, theme="dark").start()

    odds = reach_lab(lab, "stake", "stake-odds")
    lab.press("Stake for Ada", odds)
    lab.press("Stake for Cleo", odds)
    expect(odds).to_contain_text("Ben cannot be picked")
    lab.screenshot("stake-odds", odds)

    rolls = reach_lab(lab, "stake", "stake-rolls")
    lab.press("Roll once", rolls)
    lab.press("5", rolls)
    lab.press("Roll up to 10,000", rolls)
    expect(rolls).to_contain_text("usual band of 65.7% to 67.6%")
    lab.screenshot("stake-rolls", rolls)

    payoff = reach_lab(lab, "stake", "stake-payoff")
    lab.press("Play 1,000 games", payoff)
    expect(payoff).to_contain_text("Races won")
    lab.press("Stop", payoff)
    expect(lab.button("Play 1,000 games", payoff)).to_be_visible()
    lab.screenshot("stake-payoff", payoff)

    shares = reach_lab(lab, "stake", "stake-shares")
    lab.press("Cleo +1", shares)
    expect(shares).to_contain_text("4 of the 7 tokens")
    lab.screenshot("stake-shares", shares)

    for question in questions("stake").values():
        if question.is_scored:
            expect(answer_in_browser(lab, question)).to_contain_text(question.explain[:20])
    lab.check_accessibility()


def test_a_student_does_every_exercise(lab):
    lab.open("04-stake").start()
    source = (kit_folder("lessons") / "04-stake" / "solutions.py").read_text(encoding="utf-8")
    for name in ("weighted_pick", "restake"):
        output = lab.run_cell(f"lesson.check({name})", f"{source}\nlesson.check({name})")
        expect(output).to_contain_text(f"✓ {name} works")
    experiment = lab.run_cell("rich_get_richer(restake")
    expect(experiment).to_contain_text("At the start: 60.0%")
