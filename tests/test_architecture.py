"""The layout and the import arrows."""

import re
import subprocess
import sys

from support.sources import PACKAGE, ROOT, imports

LAYERS = [
    {"__main__"},
    {"cli"},
    {"commands"},
    {"widgets", "school"},
    {"pictures"},
    {"exercises", "games"},
    {"course", "dominoes", "survival"},
    {"play", "chain"},
    {"__init__"},
    {"base"},
]
LEVELS = {part: level for level, parts in enumerate(LAYERS) for part in parts}
ONLY_USER = {"matplotlib": "pictures", "ipywidgets": "widgets"}
# What JupyterLab brings along, and the hub that a school server has already.
JUPYTER = {
    "jupyterlab",
    "jupyterhub",
    "jupyter_server",
    "jupyter_client",
    "jupyter_core",
    "traitlets",
    "IPython",
}
READY_MADE_HASHING = re.compile(r"_?hashlib|_?hmac|secrets|_sha\w*")


def package_imports():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        yield from ((path.relative_to(PACKAGE), part, name) for name, _ in imports(path))


def test_the_top_level_is_as_promised():
    for name in ["notebooks", "lessons", "engine", "tests", "environment.yml", "README.md", "start.py"]:
        assert (ROOT / name).exists(), name


def test_imports_run_one_way():
    wrong = []
    for path, part, name in package_imports():
        top, used, *_ = [*name.split("."), "__init__"]
        if top == "blockplay" and used != part and LEVELS[used] <= LEVELS[part]:
            wrong.append(f"{path} imports {name}")
    assert wrong == []


def test_each_library_has_its_place_and_no_other_is_used():
    allowed = {"blockplay", "networkx", *JUPYTER, *sys.stdlib_module_names}
    wrong = [
        f"{path} imports {name}"
        for path, part, name in package_imports()
        if (top := name.partition(".")[0]) not in allowed and ONLY_USER.get(top) != part
    ]
    assert wrong == []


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


def test_the_heavy_libraries_wait_until_they_are_needed():
    program = (
        "import sys; from blockplay.widgets import *; import blockplay.chain, blockplay.games;"
        "print(sorted({'matplotlib', 'networkx'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
