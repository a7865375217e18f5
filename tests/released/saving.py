"""A teacher and a pupil use a release, and leave its saved files. This runs only when a release is frozen."""

import re
import shutil
import tomllib
from itertools import cycle

from ipywidgets import Button, Dropdown, Text

from blockplay.widgets import DominoesTable, Start, SurvivalTable
from released import user
from released.user import CLASS, WORK

TEACHERS_QUESTION = """
[[question]]
id = "our-own"
role = "exit"
kind = "number"
prompt = "What share of a hash's bits are ones, on average?"
answer = "1/2"
"""


def write_saved_files(release):
    with user.new_home() as home:
        _play_with_the_kits_equipment()
        _set_up_class(home / CLASS)
        _play_with_the_teachers_equipment()
        for name, notebook in release.notebooks.items():
            if "solutions" in notebook:
                _take_lesson(notebook, home / CLASS / name / "questions.toml")
        start = Start()
        _fill(start, {"Your name": "Ada"})
        user.press(start, "Hand in")
        shutil.copytree(home, release.saved, ignore=shutil.ignore_patterns("*.lock"))
    assert list(release.saved.glob(f"{WORK}/hand-in/*.json"))


def _set_up_class(folder):
    user.command("teach --class-folder")
    changes = {
        "deck.toml": (r"(?m)^(nyet *= *)\d+", r"\g<1>9"),
        "board.toml": (r"(reward *= *)\d+", r"\g<1>12"),
        "02-hashing/questions.toml": (r"\Z", TEACHERS_QUESTION),
    }
    for name, (old, new) in changes.items():
        text, count = re.subn(old, new, (folder / name).read_text("utf-8"), count=1)
        assert count, name
        (folder / name).write_text(text, encoding="utf-8")


def _fill(widget, values):
    for label, value in values.items():
        [control] = [each for each in user.of_type(widget, Text | Dropdown) if each.description == label]
        control.value = value


def _start(table, seats, *choices):
    if table.match:  # It has opened its game in hand.
        user.press(table, "New game")
    for label in choices:
        user.press(table, label)
    for seat, (name, kind) in enumerate(seats.items(), 1):
        _fill(table, {f"Seat {seat} is": kind, f"Name {seat}": name})
    user.press(table, "Start the game")
    return table


def _play(table, moves):
    user.play_on(table, until=lambda: len(table.match.moves) >= moves)
    assert not table.match.outcome


def _finish(table):
    user.play_on(table, until=lambda: table.match.outcome)


def _play_with_the_kits_equipment():
    _finish(_start(DominoesTable(), {"Ada": "person", "Gizmo": "planner"}, "Short game"))
    _finish(_start(SurvivalTable(), {"Ada": "person", "Bolt": "greedy", "Chip": "random"}))

    seats = {"Ada": "person", "Ben": "person", "Zoé": "person"}
    called = _start(DominoesTable(), seats, "3 players")
    _play(called, 30)
    user.press(called, "End the game")
    user.press(called, "Yes, end it")
    assert called.match.outcome.called

    rules = {"arrow_per_turn": True, "exact_finish": True}
    _play(_start(SurvivalTable(rules), seats, "our own dice"), 1)


def _play_with_the_teachers_equipment():
    rules = {"target": 30, "hyper_needs_target": True, "nyet_on_nyet": False, "max_rounds": 12}
    seats = {"Ada": "person", "Zoé": "person", "Bolt": "greedy"}
    table = DominoesTable(rules)
    user.press(table, "3 players")
    user.click([each for each in user.of_type(table, Button) if "Seat 1 plays as" in each.description][-1])
    _play(_start(table, seats), 45)

    rules = {"passing_counts": True, "failed_exit_cost": 2, "halve_once": True}
    table = _start(SurvivalTable(rules), seats, "Fill in its parts", "Often")
    _play(table, 25)
    # Stop where a person is to write a block, since the chosen way of writing shows only there.
    user.play_on(table, until=lambda: table.match.moves[-1].verb == "roll" and user.of_type(table, Text))


def _take_lesson(notebook, questions_file):
    """Answer rightly, wrongly, and rightly at the third try, and solve all exercises but the last."""
    questions = {each["id"]: each for each in tomllib.loads(questions_file.read_text("utf-8"))["question"]}
    names, solutions, plans = {}, {}, cycle(["right", "wrong", "wrong other right", "right"])
    exec(notebook["solutions"], solutions)
    del solutions[re.findall(r"lesson\.check\((\w+)\)", "\n".join(notebook["cells"]))[-1]]
    for cell in notebook["cells"]:
        part = user.run_cell(cell, names, solutions).value
        if not re.match(r"lesson\.(lab|ask|exit_ticket)\(", cell):
            continue
        for question, card in user.question_cards(part).items():
            for attempt in next(plans).split():
                if "bp-done" not in card._dom_classes:
                    _answer(card, _answers(questions[question])[attempt])


def _answers(question):
    right = question["answer"]
    words = question.get("choices", [])
    if isinstance(words, list):  # Its options have no ids.
        words = {each: each for each in words}
    match question["kind"]:
        case "order":
            right = [words.get(each, each) for each in right]
            return {"right": right, "wrong": right[::-1], "other": [*right[1:], right[0]]}
        case "choice":
            right = words.get(right, right)
            others = [choice for choice in words.values() if choice != right]
            return {"right": [right], "wrong": others[:1], "other": others[-1:]}
        case "text":
            return {"right": right[0].upper(), "wrong": "crème brûlée", "other": "banana"}
    return {"right": f"about {right}", "wrong": "seven hundred", "other": "7777"}


def _answer(card, answer):
    """Type a text, or press a list of options."""
    if isinstance(answer, str):
        _fill(card, {"Your answer": answer})
    else:
        options = {each.description.partition(" ")[2]: each for each in user.of_type(card, Button)}
        for button in options.values():
            if button.description[0].isdigit():  # It has its place from the last try.
                user.click(button)
        for option in answer:
            user.click(options[re.sub(r"`|\*\*", "", option)])
    user.submit(card)
