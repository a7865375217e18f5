"""The layout and the import arrows."""

import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest

from support.sources import PACKAGE, ROOT, imports

ROWS = [
    {"__main__"},
    {"cli", "exercises"},
    {"commands"},
    {"classroom"},
    {"jupyter", "site", "translating"},
    {"widgets", "paper"},
    {"topics"},
    {"tables"},
    {"toolkit", "games"},
    {"course", "dominoes", "survival", "network"},
    {"play", "chain"},
    {"__init__"},
    {"base"},
]
LEVELS = {part: level for level, parts in enumerate(ROWS) for part in parts}
# What JupyterLab brings along, and the hub that a school server has already.
JUPYTER = {
    "jupyterlab",
    "jupyterhub",
    "jupyter_server",
    "jupyter_client",
    "jupyter_core",
    "traitlets",
    "IPython",
    "ipykernel",
}
READY_MADE_HASHING = re.compile(r"_?hashlib|_?hmac|secrets|_sha\w*")


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


MODULES = {module_name(path): path for path in PACKAGE.rglob("*.py")}


@cache
def used_by(module):
    """The modules that one imports: ours by their whole names, and others by their libraries'."""
    used = set()
    for source, names in imports(MODULES[module]):
        if source in MODULES:
            used |= {
                f"{source}.{name}" if f"{source}.{name}" in MODULES else source for name in names or [""]
            }
        else:
            used.add(source.partition(".")[0])
    return used


@cache
def reached_by(module):
    return used_by(module).union(*(reached_by(each) for each in used_by(module) if each in MODULES))


def part_of(module):
    return [*module.split("."), "__init__"][1]


def modules_like(pattern):
    found = [module for module in MODULES if re.fullmatch(rf"blockplay\.({pattern})", module)]
    assert found, pattern
    return found


def arrows():
    return [(module, used) for module in MODULES for used in used_by(module) if used in MODULES]


def test_the_top_level_is_as_promised():
    for name in ["notebooks", "lessons", "engine", "tests", "environment.yml", "README.md", "start.py"]:
        assert (ROOT / name).exists(), name


def test_a_row_imports_only_rows_below_it():
    between_parts = [(module, used) for module, used in arrows() if part_of(module) != part_of(used)]
    assert [
        (module, used) for module, used in between_parts if LEVELS[part_of(used)] <= LEVELS[part_of(module)]
    ] == []


def test_there_is_no_circle_of_imports():
    TopologicalSorter({module: used_by(module) for module in MODULES}).prepare()


@pytest.mark.parametrize("part", ["topics", "tables"])
def test_nothing_reaches_into_a_neighbours_folder(part):
    """So topics never import each other, and the frame knows neither game."""
    folders = [module for module in modules_like(rf"{part}\.\w+") if MODULES[module].name == "__init__.py"]
    wrong = [
        (module, used)
        for module, used in arrows()
        for folder in folders
        if part_of(module) == part
        and f"{used}.".startswith(f"{folder}.")
        and not f"{module}.".startswith(f"{folder}.")
    ]
    assert wrong == []


def test_no_list_outside_a_topic_names_it():
    """Only the faces of the promised names do, which stay for as long as pupils keep their notebooks."""
    topics = set(modules_like(r"topics\.(?!catalogue).*"))
    assert {part_of(module) for module, used in arrows() if used in topics} == {"topics", "exercises"}


def test_the_toolkit_knows_no_game_and_no_lesson():
    assert {part_of(used) for module, used in arrows() if part_of(module) == "toolkit"} == {
        "toolkit",
        "chain",
        "base",
    }


def test_experiments_import_no_picture():
    for module in modules_like(r"topics\.(?!catalogue)\w+(\.(?!pictures$|labs$|paper$|cover$)\w+)?"):
        drawing = [
            used for used in reached_by(module) if re.search(r"\.(toolkit|tables|pictures|labs)\b", used)
        ]
        assert drawing == [], module


def test_pictures_and_paper_tasks_import_no_widget():
    for module in modules_like(r".*\.(pictures|paper)(\..*)?"):
        assert "ipywidgets" not in reached_by(module), module


def test_a_play_area_knows_its_game_through_snapshots_alone():
    """Only the frame, its lobby and the local link, which put a game together, may hold a match."""
    hosts = set(
        modules_like(r"tables\.(frame|sitting|local_link|lobby|setup|saved_\w+|listing|ending|\w+\.table)")
    )
    running = set(
        modules_like(r"play\.(authority|match|dice|saved_games)|(dominoes|survival)\.(dealer|game|turns)")
    )
    assert [
        (module, used)
        for module, used in arrows()
        if part_of(module) == "tables" and module not in hosts and used in running
    ] == []


def test_each_library_has_its_place_and_no_other_is_used():
    anywhere = {"networkx", *MODULES, *JUPYTER, *sys.stdlib_module_names}
    places = {
        "deno": modules_like(r"site\.running_deno"),
        "platformdirs": modules_like(r"commands\.site"),
        "comm": modules_like(r"site\.kernel\.comms"),
        "mistune": modules_like(r"toolkit\.markdown|classroom\.teacher\..*"),
        "tornado": modules_like(r"classroom\.(guards|serving|shares|pupils_\w+|teacher\.\w+)"),
        "babel": modules_like(r"translating\..*"),
        "ifaddr": modules_like(r"classroom\.addresses"),
        "segno": modules_like(r"classroom\.teacher\..*"),
        "ipywidgets": modules_like(r"(toolkit|tables|widgets)\..*|topics\.\w+\.labs\..*"),
        "matplotlib": modules_like(r"toolkit\.plots\.by_matplotlib"),
    }
    wrong = [
        (module, used)
        for module in MODULES
        for used in used_by(module) - anywhere
        if module not in places.get(used, ())
    ]
    assert wrong == []


def test_only_the_edge_asks_where_the_work_is():
    """The ways in, and the promised names that must find it by themselves."""
    asking = {
        module
        for module, path in MODULES.items()
        if re.search(r"Workspace\.find|os\.environ|cwd\(", path.read_text("utf-8"))
    }
    edge = r"base\.places|(commands|jupyter)\..*|play\.(match|simulation)|tables\.frame"
    edge += r"|topics\.chains\.examples|widgets\.(lesson|start|class_report|own_pace)"
    edge += r"|site\.running_deno"  # It hands the environment on.
    edge += r"|site\.kernel\.calls"
    assert asking - set(modules_like(edge)) == set()


def test_no_file_or_notebook_borrows_its_hashing():
    folders = [ROOT / name for name in ("engine", "lessons", "notebooks", "tests", "docs", ".ci")]
    paths = [path for folder in folders for kind in ("*.py", "*.ipynb") for path in folder.rglob(kind)]
    assert len(paths) > 100
    wrong = [
        f"{path} imports {name}"
        for path in [*paths, ROOT / "start.py"]
        for name, _ in imports(path)
        if READY_MADE_HASHING.fullmatch(name.partition(".")[0])
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("from blockplay.widgets import *; import blockplay.chain, blockplay.games", "matplotlib networkx"),
        ("import blockplay.commands.report, blockplay.commands.check", "ipywidgets matplotlib networkx"),
        ("from blockplay.cli import main; main(['print', 'pages'])", "ipywidgets"),
    ],
)
def test_the_heavy_libraries_wait_until_they_are_needed(program, unwanted, tmp_path):
    program += f"; import sys; print(sorted({set(unwanted.split())} & set(sys.modules)))"
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines()[-1] == "[]"
