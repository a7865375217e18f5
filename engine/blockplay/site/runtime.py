"""The first step of a build: all that needs Deno. Each piece is made once, and kept."""

import io
import json
import platform
import sys
import tarfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED

from blockplay.base.language import _
from blockplay.site import running_deno
from blockplay.site.archives import Files, files_in, gzipped, only, tarred, under, unzipped, zipped
from blockplay.site.kept import kept
from blockplay.site.on_demand import SELDOM_IMPORTED

LIBRARIES = ("ipywidgets", "traitlets", "comm", "networkx")

_PYODIDE = "node_modules/pyodide/"
_SHELL = Path(__file__).parent / "shell"


class Runtime:
    """Its pieces are kept in `folder`. It says what it is doing whenever that takes time."""

    def __init__(self, folder: Path, say: Callable[[str], object]) -> None:
        self._folder, self._say = folder, say
        self._sources = files_in(_SHELL, lambda name: not name.startswith("node_modules/"))
        self._compiler = only(self._sources, lambda name: name.startswith("compile."))
        self._version = {"pyodide": json.loads(self._sources["deno.json"])["imports"]["pyodide"].encode()}
        self._recipe = self._version | self._compiler | {"runtime.py": Path(__file__).read_bytes()}

    def python(self) -> Files:
        """Pyodide and the libraries, ready to be served."""
        libraries = {path: content for name in LIBRARIES for path, content in _library(name).items()}

        def make() -> Files:
            pyodide = {name.removeprefix(_PYODIDE): content for name, content in self._pyodide().items()}
            modules = self._compile(
                _("Compiling Python's libraries"), unzipped(pyodide["python_stdlib.zip"]) | libraries
            )
            later = only(modules, lambda name: name.split("/")[0].removesuffix(".pyc") in SELDOM_IMPORTED)
            at_once = zipped(only(modules, lambda name: name not in later))
            return {
                "python.bin": gzipped(pyodide["pyodide.asm.wasm"]),
                "glue.bin": gzipped(pyodide["pyodide.asm.mjs"]),
                # The browser inflates this, so that Python need not.
                "modules.bin": gzipped(tarred({"lib/modules.zip": at_once})),
                "later.bin": zipped(later, ZIP_DEFLATED),
            }

        sources = self._recipe | libraries | {"later": ascii(sorted(SELDOM_IMPORTED)).encode()}
        return kept(self._folder, "python", sources, make)

    def python_for_deno(self) -> Files:
        """The same Python, as sandbox.ts loads it."""
        served = self.python()
        with tarfile.open(fileobj=io.BytesIO(served["modules.bin"])) as archive:
            modules = archive.extractfile("lib/modules.zip")
            assert modules
            libraries = {"modules.zip": modules.read(), "later.zip": served["later.bin"]}
        pyodide = only(self._pyodide(), lambda name: name.startswith(f"{_PYODIDE}pyodide"))
        return libraries | {name.removeprefix(_PYODIDE): content for name, content in pyodide.items()}

    def shell(self) -> Files:
        """The page's scripts and styles, and the licences of the npm packages in them."""

        def make() -> Files:
            packages = self._packages()
            self._say(_("Bundling the page's scripts"))
            return running_deno.run("pack.ts", self._sources | packages)

        return kept(self._folder, "shell", self._sources, make)

    def compiled(self, modules: Files) -> Files:
        """The .pyc of each of the kit's modules."""
        return kept(
            self._folder,
            "kit",
            self._recipe | modules,
            lambda: self._compile(_("Compiling the kit"), modules),
        )

    def _packages(self) -> Files:
        """The one piece that suits only one kind of computer. Only changed scripts need it again."""

        def make() -> Files:
            self._say(_("Fetching Pyodide and the page's libraries from npm, once"))
            return running_deno.fetch(only(self._sources, lambda name: name.startswith("deno.")))

        computer = f"{sys.platform} {platform.machine()}"
        return kept(self._folder, "packages", {computer: self._sources["deno.lock"]}, make)

    def _pyodide(self) -> Files:
        def make() -> Files:
            return only(self._packages(), lambda name: name.startswith((_PYODIDE, "node_modules/ws/")))

        return kept(self._folder, "pyodide", self._version, make)

    def _compile(self, doing: str, files: Files) -> Files:
        """The same files, with a .pyc in place of each .py."""
        job = self._compiler | self._pyodide() | {"sources.zip": zipped(files)}
        self._say(doing)
        return unzipped(running_deno.run("compile.ts", job)["compiled.zip"])


def _library(name: str) -> Files:
    """As installed here, so that the page and JupyterLab run the same versions."""
    spec = find_spec(name)
    assert spec and spec.origin, name
    return under(name, files_in(Path(spec.origin).parent, lambda path: "tests/" not in path))
