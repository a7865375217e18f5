"""Two pupils of two classes have their work open in one process, and take turns at every step."""

import asyncio
import json
from importlib.resources import files
from typing import NamedTuple

import pytest

from blockplay.base.places import Workspace
from blockplay.dominoes import DOMINOES
from blockplay.games import load
from blockplay.play.saved_games import Autosave
from blockplay.play.seating import seat_plan
from blockplay.survival import SURVIVAL, make_bot
from blockplay.widgets import ClassReport, DominoesTable, Lesson, Start, SurvivalTable
from support.dominoes import played
from support.driving import fill, labels, press, shown
from support.lessons import answer, open_lab, solutions
from support.survival import new_match

QUESTIONS = """format = 1
[[question]]
id = "word"
role = "exit"
kind = "text"
prompt = "What is the word of {name}'s class?"
answer = "{word}"
"""


class Pupil(NamedTuple):
    name: str
    word: str
    """The answer to their class's one question, and a lane's name on its board."""
    card: str
    """The one card in their class's deck."""
    workspace: Workspace

    def lesson(self, name):
        return Lesson(name, workspace=self.workspace)

    def saved(self, pattern):
        return list(self.workspace.folder.glob(pattern))


def new_pupil(folder, *, name, word, card):
    own_class = folder / f"class of {name}"
    (own_class / "02-hashing").mkdir(parents=True)
    (own_class / "02-hashing" / "questions.toml").write_text(QUESTIONS.format(name=name, word=word))
    (own_class / "deck.toml").write_text(f"format = 1\n[cards]\n{card} = 60\n")
    board = (files("blockplay.survival") / "board.toml").read_text(encoding="utf-8")
    (own_class / "board.toml").write_text(board.replace('"farming"', f'"{word}"'), encoding="utf-8")
    return Pupil(name=name, word=word, card=card, workspace=Workspace(folder / name, named_class=own_class))


@pytest.fixture
def pupils(tmp_path, monkeypatch):
    """The environment names a third folder, in which nothing may appear."""
    third = tmp_path / "third"
    third.mkdir()
    monkeypatch.setenv("BLOCKPLAY_WORK", str(third))
    monkeypatch.setenv("BLOCKPLAY_CLASS", str(third))
    monkeypatch.chdir(third)
    yield (
        new_pupil(tmp_path, name="Ines", word="weaving", card="1RB"),
        new_pupil(tmp_path, name="Omar", word="baking", card="2GY"),
    )
    assert list(third.iterdir()) == []


def test_each_answers_their_own_questions_and_hands_in_their_own_work(pupils):
    ines, omar = pupils
    starts = {pupil: Start(workspace=pupil.workspace) for pupil in pupils}
    lessons = {pupil: pupil.lesson("hashing") for pupil in pupils}
    tickets = {pupil: lessons[pupil].exit_ticket() for pupil in pupils}
    for pupil in pupils:
        assert f"the word of {pupil.name}'s class" in shown(tickets[pupil])
        answer(tickets[pupil].checks[0], ines.word)
    lessons[ines].check(solutions("hashing")["rotr"])
    Autosave(SURVIVAL, omar.workspace).write(new_match())
    for pupil in pupils:
        fill(tickets[pupil], "Your name", pupil.name, enter=True)

    for pupil, figures in {ines: "1 of 1 right", omar: "0 of 1 right"}.items():
        assert f"Hello, {pupil.name}!" in shown(starts[pupil])
        assert figures in shown(starts[pupil])
        assert ("1 exercise passed" in shown(starts[pupil])) is (pupil is ines)
    [hers], [his] = (pupil.saved("hand-in/*") for pupil in pupils)
    hers, his = json.loads(hers.read_text()), json.loads(his.read_text())
    assert [(file["name"], len(file["games"])) for file in (hers, his)] == [("Ines", 0), ("Omar", 1)]
    assert hers["learner"] != his["learner"]


def test_each_report_marks_by_its_own_classs_questions(pupils):
    ines, omar = pupils
    answer(ines.lesson("hashing").exit_ticket().checks[0])
    reports = {pupil: ClassReport(ines.workspace.folder, workspace=pupil.workspace) for pupil in pupils}
    for pupil, marks in {ines: "1 → 1", omar: "0 → 0"}.items():
        press(reports[pupil], "Mark the work")
        assert marks in shown(reports[pupil])
        press(reports[pupil], "2 Hashing")
        assert f"Answer: {pupil.word}" in shown(reports[pupil])


def test_each_start_page_hands_in_and_mends_in_its_own_folder(pupils):
    starts = {pupil: Start(workspace=pupil.workspace) for pupil in pupils}
    for (pupil, start), notebook in zip(starts.items(), ["01-chains.ipynb", "03-blocks.ipynb"], strict=True):
        fill(start, "Notebook", notebook)
        press(start, "Get a fresh copy")
        fill(start, "Your name", pupil.name, enter=True)
    assert [[path.stem for path in pupil.saved("*.ipynb")] for pupil in pupils] == [
        ["01-chains"],
        ["03-blocks"],
    ]
    assert [[path.name[:4] for path in pupil.saved("hand-in/*")] for pupil in pupils] == [["Ines"], ["Omar"]]


def test_a_guess_opens_and_a_new_run_retires_only_the_pupils_own_lab(pupils):
    async def take_turns():
        hers = open_lab(ines.lesson("stake"), "stake-odds")
        hers.start(iter(lambda: 0.0, "never"))
        part = omar.lesson("stake").lab("stake-odds")
        assert "Guess first, and the lab opens here" in shown(part)
        assert hers.running
        ines.lesson("stake").lab("stake-odds")
        assert not hers.running
        await hers.finished()
        assert "Guess first, and the lab opens here" in shown(part)

    ines, omar = pupils
    asyncio.run(take_turns())


def test_the_labs_on_chains_read_the_pupils_own_game(pupils):
    labs = {
        pupil: [pupil.lesson("chains").lab(name).lab for name in ("own-chain", "growing-chain")]
        for pupil in pupils
    }
    nodes = {}
    for pupil, target in zip(pupils, (5, 11), strict=True):
        match = played(1, "greedy", "greedy", target=target)
        match.table = seat_plan(["person", "greedy"], {})
        Autosave(DOMINOES, pupil.workspace).write(match)
        nodes[pupil] = len(match.state.chains[0].cards)
    assert len(set(nodes.values())) == 2
    for pupil, (own, growing) in labs.items():
        press(own, "Show my last game")
        assert f"Your chain\nWhat networkx finds\nNodes and edges {nodes[pupil]} and" in shown(own)
        press(growing, "My last game")
        press(growing, "Last")
        assert f"\n{nodes[pupil]} nodes and" in shown(growing)


def test_the_tampering_lab_reads_the_pupils_own_game(pupils):
    labs = {pupil: pupil.lesson("blocks").lab("tampering").lab for pupil in pupils}
    for pupil in pupils:
        match = new_match(seed=12)
        match.players = (pupil.name, "Max", "Kim")
        match.finish([make_bot("greedy")] * 3)
        Autosave(SURVIVAL, pupil.workspace).write(match)
    for pupil, lab in labs.items():
        press(lab, "Use my latest game")
        assert f"+10 tokens for {pupil.name}" in labels(lab)


def has_own_deck(pupil, match):
    return {str(card) for card in match.equipment} == {pupil.card}


def has_own_board(pupil, match):
    return match.equipment.lanes[0].name == pupil.word


@pytest.mark.parametrize(
    ("new_table", "has_own_equipment"),
    [
        (lambda pupil: DominoesTable(workspace=pupil.workspace), has_own_deck),
        (lambda pupil: SurvivalTable(workspace=pupil.workspace), has_own_board),
        (lambda pupil: pupil.lesson("chains").lab("dominoes-game").lab, has_own_deck),
        (lambda pupil: pupil.lesson("blocks").lab("survival-game").lab, has_own_board),
    ],
    ids=["dominoes", "survival", "dominoes in a lesson", "survival in a lesson"],
)
def test_each_table_has_its_classs_equipment_and_its_pupils_saved_games(pupils, new_table, has_own_equipment):
    tables = {pupil: new_table(pupil) for pupil in pupils}
    for pupil, table in tables.items():
        fill(table, "Name 1", pupil.name)
        press(table, "Start the game")
    for table in tables.values():
        press(table, "End the game")
        press(table, "Yes, end it")
    for table in tables.values():
        press(table, "Play again")
    for pupil, table in tables.items():
        assert has_own_equipment(pupil, table.match)
        saves = [load(path) for path in pupil.saved("my-work/games/*.json")]
        assert saves
        assert all(pupil.name in match.players and has_own_equipment(pupil, match) for match in saves)
        press(table, "New game")
    for pupil, table in tables.items():
        [offer] = [label for label in labels(table) if label.startswith("Go on")]
        press(table, offer)
        assert pupil.name in table.match.players
