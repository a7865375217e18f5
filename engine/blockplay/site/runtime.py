"""The first step of a build: all that needs Deno. Each piece is made once, and kept."""

import json
import platform
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED

from blockplay.site import running_deno
from blockplay.site.archives import Files, files_in, gzipped, only, under, unzipped, zipped
from blockplay.site.kept import kept
from blockplay.site.on_demand import SELDOM_IMPORTED

LIBRARIES = ("ipywidgets", "traitlets", "comm", "networkx")

_SHELL = Path(__file__).parent / "shell"


class Runtime:
    def __init__(self, folder: Path, say: Callable[[str], object]) -> None:
        self._folder, self._say = folder, say
        self._sources = files_in(_SHELL, lambda name: not name.startswith("node_modules/"))
        self._version = {"pyodide": json.loads(self._sources["deno.json"])["imports"]["pyodide"].encode()}
        self._recipe = self._version | self._named("compile.ts", "compile.py")
        self._recipe["runtime.py"] = Path(__file__).read_bytes()

    def python(self) -> Files:
        """Pyodide and the libraries, ready to be served."""
        libraries = {path: content for name in LIBRARIES for path, content in _library(name).items()}

        def make() -> Files:
            pyodide = {
                name.removeprefix("node_modules/pyodide/"): data for name, data in self._pyodide().items()
            }
            modules = self._compile(unzipped(pyodide["python_stdlib.zip"]) | libraries)
            later = only(modules, lambda name: name.split("/")[0].removesuffix(".pyc") in SELDOM_IMPORTED)
            return {
                "python.bin": gzipped(pyodide["pyodide.asm.wasm"]),
                "glue.bin": gzipped(pyodide["pyodide.asm.mjs"]),
                # The browser inflates this as it arrives, so that Python need not.
                "modules.bin": gzipped(zipped(only(modules, lambda name: name not in later))),
                "later.bin": zipped(later, ZIP_DEFLATED),
            }

        sources = self._recipe | libraries | {"later": ascii(sorted(SELDOM_IMPORTED)).encode()}
        return self._kept("python", "Compiling Python's libraries", sources, make)

    def shell(self) -> Files:
        """The page's scripts and styles, and the licences of the npm packages in them."""
        return self._kept(
            "shell",
            "Bundling the page's scripts",
            self._sources,
            lambda: running_deno.run("pack.ts", self._sources | self._packages()),
        )

    def compiled(self, modules: Files) -> Files:
        """The .pyc of each of the kit's modules."""
        return self._kept("kit", "Compiling the kit", self._recipe | modules, lambda: self._compile(modules))

    def _packages(self) -> Files:
        """The one piece that suits only one kind of computer. Only new scripts need it."""
        sources = self._named("deno.lock") | {"computer": f"{sys.platform} {platform.machine()}".encode()}
        project = self._named("deno.json", "deno.lock")
        return self._kept(
            "packages", "Fetching packages from npm", sources, lambda: running_deno.fetch(project)
        )

    def _pyodide(self) -> Files:
        folders = ("node_modules/pyodide/", "node_modules/ws/")
        return kept(
            self._folder,
            "pyodide",
            self._version,
            lambda: only(self._packages(), lambda name: name.startswith(folders)),
        )

    def _compile(self, files: Files) -> Files:
        """The same files, with a .pyc in place of each .py."""
        job = self._named("compile.ts", "compile.py") | self._pyodide() | {"sources.zip": zipped(files)}
        return unzipped(running_deno.run("compile.ts", job)["compiled.zip"])

    def _kept(self, kind: str, doing: str, sources: Files, make: Callable[[], Files]) -> Files:
        def make_aloud() -> Files:
            self._say(doing)
            return make()

        return kept(self._folder, kind, sources, make_aloud)

    def _named(self, *names: str) -> Files:
        return {name: self._sources[name] for name in names}


def _library(name: str) -> Files:
    """As installed here, so that the page and JupyterLab run the same versions."""
    spec = find_spec(name)
    assert spec and spec.origin, name
    return under(name, files_in(Path(spec.origin).parent, lambda path: "tests/" not in path))
