"""What is asked of a release once, and of the kit ever after. A probe uses the kit, and returns plain data.

It reports only what is promised: numbers, names and marks, and never the kit's wording.
"""

import csv
import doctest
import inspect
import io
import json
import os
import re
import shutil
import tomllib
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import matplotlib
from ipywidgets import Text, Widget

import blockplay
from blockplay.chain import Header, KeyPair
from blockplay.games import GAMES, load, save
from blockplay.play import Match, simulate
from blockplay.widgets import ClassReport, DominoesTable, Lesson, Start, SurvivalTable
from released import user
from released.record import breaks, read_json
from released.user import CLASS, WORK

TABLES = {"dominoes": DominoesTable, "survival": SurvivalTable}
GAMES_FOLDER = f"{WORK}/my-work/games"
PROBES = {}


class Probe(NamedTuple):
    cases: Callable
    """From a release, the names of what there is to try."""
    look: Callable
    is_slow: bool

    def run(self, release, case):
        with user.new_home() as home:
            return json.loads(json.dumps(self.look(release, case, home)))


def probe(cases, slow=False):
    def register(look):
        PROBES[look.__name__] = Probe(cases, look, is_slow=slow)
        return look

    return register


# Notebooks


def _told(output):
    """A cell's own text to the letter. Of the kit's messages, the marks, hashes and percentages."""
    told = {}
    if output.own_text:
        told["prints"] = output.own_text
    if output.kits_text:
        told["is told"] = re.findall(r"^[✓✗…⚠]|\b[0-9a-f]{64}\b|\d+\.\d%", output.kits_text, re.MULTILINE)
    if isinstance(output.value, Widget):
        told["faults"] = user.faults(output.value)
    elif output.value is not None:
        told["gives"] = repr(output.value)
    return told


def _lab_opens(part):
    for card in user.styled(part, "bp-predict"):
        user.guess(card)
    return any(panel is not part for panel in user.styled(part, "bp-panel")) and not user.faults(part)


def _lessons(release):
    return [name for name, notebook in release.notebooks.items() if "solutions" in notebook]


def _parts(release, name, method):
    return re.findall(rf'lesson\.{method}\("([\w-]+)"\)', "\n".join(release.notebooks[name]["cells"]))


@probe(lambda release: release.notebooks)
def notebook(release, name, home):
    names, seen = {}, {}
    for number, cell in enumerate(release.notebooks[name]["cells"], 1):
        output = user.run_cell(cell, names)
        seen[f"cell {number}"] = _told(output)
        if cell.startswith("lesson.lab("):
            seen[f"cell {number}"]["lab opens"] = _lab_opens(output.value)
    return seen


@probe(_lessons, slow=True)
def solved_notebook(release, name, home):
    names, solutions, frozen = {}, {}, release.notebooks[name]
    exec(frozen["solutions"], solutions)
    return {
        f"cell {number}": _told(user.run_cell(cell, names, solutions))
        for number, cell in enumerate(frozen["cells"], 1)
        if not re.match(r"lesson\.(lab|ask|exit_ticket)\(", cell)
    }


@probe(_lessons, slow=True)
def labs_in_another_lesson(release, name, home):
    lessons = _lessons(release)
    other = Lesson(lessons[lessons.index(name) - 1])
    return {lab: _lab_opens(other.lab(lab)) for lab in _parts(release, name, "lab")}


# The manual


def _examples(language):
    return lambda release: release.manual[language]


@probe(_examples("pycon"))
def session(release, page, home):
    names, seen = {}, {}
    for number, example in enumerate(doctest.DocTestParser().get_examples(release.manual["pycon"][page]), 1):
        try:
            seen[f"line {number}"] = _told(user.run_cell(example.source, names))
        except blockplay.BlockplayError as error:
            seen[f"line {number}"] = {"raises": _kinds(type(error))}
    return seen


@probe(_examples("python"))
def program(release, place, home):
    return _told(user.run_cell(release.manual["python"][place], {}))


@probe(_examples("json"))
def json_sample(release, place, home):
    path = home / WORK / "sample.json"
    path.write_text(release.manual["json"][place], encoding="utf-8")
    if "game" in read_json(path):
        return _game(path) | {"at a table": _going_on(path)}
    release.restore(home, CLASS)
    return _marks(".")


@probe(_examples("toml"))
def toml_sample(release, place, home):
    text = release.manual["toml"][place]
    keys = tomllib.loads(text)
    if "question" in keys:
        (home / CLASS / "02-hashing").mkdir()
        (home / CLASS / "02-hashing" / "questions.toml").write_text(text, encoding="utf-8")
        lesson = Lesson("hashing")
        return [list(user.question_cards(part)) for part in (lesson.lab("avalanche"), lesson.exit_ticket())]
    file, game = ("deck.toml", "dominoes") if "cards" in keys else ("board.toml", "survival")
    (home / CLASS / file).write_text(text, encoding="utf-8")
    return _seeded_game(game, "greedy")


@probe(lambda release: release.manual["commands"], slow=True)
def documented_command(release, line, home):
    """The files that it makes. Each folder that the manual names holds work, and FILE is a saved game."""
    # Or matplotlib would list the fonts again in the new home.
    os.environ.update(MPLCONFIGDIR=matplotlib.get_cachedir(), HOME=str(home), USERPROFILE=str(home))
    for folder in ("FOLDER", "FOLDER_OR_ZIP", "handed-in"):
        shutil.copytree(release.saved / WORK, folder)
    shutil.copy(min((release.saved / GAMES_FOLDER).iterdir()), "FILE")
    user.command(f"{line} --copy-only" if line.startswith(("lab", "teach")) else line)
    made = [path for path in home.rglob("*") if path.suffix in (".ipynb", ".html", ".toml", ".csv")]
    return {path.relative_to(home).as_posix(): "made" for path in sorted(made)}


@probe(lambda release: re.findall(r"^    (\w+)  ", user.command("--help"), re.MULTILINE))
def flags(release, command, home):
    usage = user.command(f"{command} --help").partition("\n\n")[0]
    return {flag: bool(value) for flag, value in re.findall(r"(--[\w-]+)( [A-Z])?", usage)}


@probe(lambda release: [f"{name} {bot}" for name, game in GAMES.items() for bot in game.bots])
def seed(release, case, home):
    game, bot = case.split()
    bots = ",".join([bot] + ["random"] * (GAMES[game].player_counts[0] - 1))
    tally = json.loads(user.command(f"simulate {game} --games 2 --seed 5 --bots {bots} --save games --json"))
    return {
        "simulate": tally | {"seconds": type(tally["seconds"]).__name__},
        "saved": sorted(len(load(path).moves) for path in Path("games").iterdir()),
        "match": _seeded_game(game, bot),
    }


def _seeded_game(name, bot):
    game = GAMES[name]
    players = ["Ada", "Ben", "Cleo"][: game.player_counts[0]]
    match = Match(game, players, seed=3)
    match.finish([game.bots[bot]] * len(players))
    return _written(match.moves)


def _written(moves):
    return "; ".join(map(str, moves))


# The names


def _is_plain(value):
    if type(value) in (tuple, list):
        return all(map(_is_plain, value))
    return value is None or type(value) in (bool, int, float, str)


def _kinds(error):
    promised = [ValueError, *(getattr(blockplay, name) for name in blockplay.__all__)]
    return {kind.__name__: True for kind in promised if issubclass(error, kind)}


def _described(thing):
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return _kinds(thing)
    if not callable(thing):
        return {"value": thing} if _is_plain(thing) else {}
    parameters = inspect.signature(thing).parameters.values()
    arguments = {each.name: {} for each in parameters}
    for place, each in enumerate(parameters):
        if each.kind is each.POSITIONAL_OR_KEYWORD:
            arguments[each.name]["place"] = place
        if _is_plain(each.default):
            arguments[each.name]["default"] = each.default
    required = [
        each.name
        for each in parameters
        if each.default is each.empty and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    return {"arguments": arguments, "required arguments": required}


@probe(lambda release: release.manual["modules"])
def names(release, module_name, home):
    module = import_module(module_name)
    return {name: _described(getattr(module, name)) for name in module.__all__}


def _first_choice(game):
    match = Match(GAMES[game], ["Ada", "Ben", "Cleo"], seed=1)
    match.play_chance()
    return match


def _first_view(game):
    match = _first_choice(game)
    return match.view(match.to_act)


def _called():
    match = _first_choice("survival")
    match.play("call")
    return match


SAMPLES = {
    "header": lambda: Header.from_hex("01" * 72 + "ffff001d" + "02" * 4),
    "key pair": lambda: KeyPair(2009),
    "game": lambda: GAMES["dominoes"],
    "match": lambda: _first_choice("survival"),
    "outcome": lambda: _called().outcome,
    "tally": lambda: simulate(GAMES["dominoes"], ["random", "random"], games=0),
    "dominoes view": lambda: _first_view("dominoes"),
    "dominoes move": lambda: GAMES["dominoes"].parse_move("attack attack-R 2 0,0"),
    "dominoes card": lambda: GAMES["dominoes"].parse_move("place 2RB 0,0 1,0").card,
    "survival view": lambda: _first_view("survival"),
    "survival move": lambda: GAMES["survival"].parse_move("roll 4"),
    "lesson": lambda: Lesson("hashing"),
}


@probe(lambda release: SAMPLES)
def attributes(release, kind, home):
    """Those that docs/api.md names, and the fields that a promised class is built from."""
    sample, words = SAMPLES[kind](), set(release.manual["words of the API"])
    if any(type(sample).__name__ in listed for listed in release.manual["modules"].values()):
        words |= set(inspect.signature(type(sample)).parameters)
    found = {word: getattr(sample, word) for word in sorted(words) if hasattr(sample, word)}
    # A function that a record merely holds may call its arguments what it likes.
    return {
        word: _described(each) if inspect.ismethod(each) or _is_plain(each) else {}
        for word, each in found.items()
    }


# Saved files


def _game(path):
    match = load(path)
    facts = re.compile("|".join([*map(re.escape, match.players), r"\d+(?:\.\d+)?"]))
    stories = (" ".join(match.story(0, move, move + 1)) for move in range(len(match.moves)))
    save(match, "again.json")
    stored = {key: value for key, value in read_json(path).items() if key != "format"}
    seen = {
        "players": match.players,
        "rules": dict(match.rules),
        "position": json.loads(user.command(f"replay '{path}' --json")),
        "who and how much, in the story of each move": "; ".join(
            " ".join(sorted(set(facts.findall(story)))) for story in stories
        ),
        "lost by saving again": list(breaks(stored, read_json(Path("again.json")))),
    }
    match.finish([GAMES[stored["game"]].bots["greedy"]] * len(match.players))
    return seen | {
        "the luck to come": _written(match.moves[len(stored["moves"]) :]),
        "end": match.outcome[:2],
    }


def _table_with(game):
    """A table in a new work folder, at which someone has chosen to go on with this game."""
    folder = Path("my-work", "games")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    (folder / f"{game['game']}-saved.json").write_text(json.dumps(game), encoding="utf-8")
    table = TABLES[game["game"]]()
    user.press(table, *game["players"])
    assert table.match, user.faults(table)
    return table


def _going_on(path):
    game = read_json(path)
    seats, options = game["table"]["seats"], game["table"]["options"]

    def screen_without(option):
        others = {name: value for name, value in options.items() if name != option}
        return user.screen(_table_with(game | {"table": {"seats": seats, "options": others}}))

    # Leaving out no option must show no difference, or a difference would prove nothing.
    screens = {option: screen_without(option) for option in [*options, "none"]}
    table = _table_with(game)
    screen, moves = user.screen(table), len(table.match.moves)
    user.play_on(table, until=lambda: len(table.match.moves) > moves)
    [file] = Path("my-work", "games").iterdir()
    after = read_json(file)
    return {
        "waits after move": moves,
        "options that show": {option: True for option in options if screens[option] != screen},
        "looks the same each time": screens["none"] == screen,
        "saves the next move": len(after["moves"]) > moves,
        "lost": list(breaks(game, after | {"format": game["format"], "moves": after["moves"][:moves]})),
    }


@probe(lambda release: sorted(path.name for path in (release.saved / GAMES_FOLDER).iterdir()))
def saved_game(release, name, home):
    """With no class folder: a game carries its deck or board."""
    path = release.saved / GAMES_FOLDER / name
    return _game(path) if load(path).outcome else _game(path) | {"at a table": _going_on(path)}


def _marks(folder):
    rows = csv.DictReader(io.StringIO(user.command(f"report {folder} --csv")))
    return {row["Name"]: row for row in rows}


@probe(lambda release: ["my-work", "hand-in"])
def marks(release, folder, home):
    """The class folder has all the release's questions, so rewording the kit's own changes no mark."""
    release.restore(home, CLASS)
    release.restore(home, f"{WORK}/{folder}")
    return {"rows": _marks("."), "faults": user.faults(ClassReport("."))}


@probe(_lessons)
def answers_on_show(release, name, home):
    release.restore(home)
    lesson = Lesson(name)
    parts = [*map(lesson.ask, _parts(release, name, "ask")), lesson.exit_ticket()]
    return {
        question: ["bp-done" in card._dom_classes, *(box.value for box in user.of_type(card, Text))]
        for part in parts
        for question, card in user.question_cards(part).items()
    }


@probe(lambda release: ["with the kit's questions"])
def work_folder(release, case, home):
    """Handing in again loses nothing, and the kit still asks the questions that answers are saved under."""
    release.restore(home, f"{WORK}/my-work")
    start = Start()
    user.click(user.styled(start, "bp-primary")[0])
    [before], [after] = (map(read_json, (each / WORK).glob("hand-in/*")) for each in (release.saved, home))
    for hand_in in (before, after):
        del hand_in["format"], hand_in["saved"]
        hand_in["games"] = {str(game["seed"]): game for game in hand_in["games"]}
    user.command("teach --class-folder")
    files = {
        path.parent.name: tomllib.loads(path.read_text("utf-8")) for path in home.glob(f"{CLASS}/*/*.toml")
    }
    return {
        "lost": list(breaks(before, after)),
        "faults": user.faults(start),
        "questions": {
            lesson: {question["id"]: "asked" for question in files[lesson]["question"]}
            for lesson in sorted(files)
        },
    }


@probe(lambda release: GAMES)
def class_equipment(release, game, home):
    """Bringing the class folder up to date keeps the teacher's deck and board."""
    release.restore(home, CLASS)
    user.command("teach --class-folder")
    return _seeded_game(game, "greedy")
