"""The first step of a build: all that needs Deno. Each piece is kept, under a checksum of its sources."""

import os
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from blockplay.base.errors import BlockplayError
from blockplay.site.archives import Files, checksum, files_in, gzipped, tarred, under, unzipped, zipped

HERE = Path(__file__).parent
SITE_PACKAGES = "lib/python3.14/site-packages"
KEPT = Path("~/.cache/blockplay").expanduser()
NOT_FOR_THE_PAGE = ("commands/", "jupyter/", "docs/", "lessons/", "notebooks/", "site/shell/")


def runtime(say: Callable[[str], object]) -> Files:
    shell = files_in(HERE / "shell", lambda name: "node_modules" not in name)
    tools = {name: shell[name] for name in ("deno.json", "deno.lock", "pack.ts", "compile.py")}

    def kept(what: str, sources: Files, make: Callable[[], Files]) -> Files:
        path = KEPT / f"{what}-{checksum(zipped(tools | sources) + Path(__file__).read_bytes())}.zip"
        if not path.exists():
            say(f"Making {what}…")
            KEPT.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(zipped(make()))
            draft.replace(path)
        return unzipped(path.read_bytes())

    with tempfile.TemporaryDirectory() as temporary:
        room = Path(temporary)
        for name, content in shell.items():
            (room / name).parent.mkdir(exist_ok=True)
            (room / name).write_bytes(content)
        pyodide = room / "node_modules/pyodide"

        def deno(*arguments: str) -> None:
            from deno import find_deno_bin

            environment = os.environ | {"DENO_DIR": str(KEPT / "deno"), "DENO_NO_UPDATE_CHECK": "1"}
            command = [find_deno_bin(), *arguments[:1], "-q", "--node-modules-dir=auto", *arguments[1:]]
            if subprocess.run(command, cwd=room, env=environment).returncode:
                raise BlockplayError("Deno failed; its reason is above.")

        def compiled(files: Files) -> Files:
            modules = {name: content for name, content in files.items() if name.endswith(".py")}
            (room / "modules.zip").write_bytes(zipped(modules))
            deno("run", "-A", "pack.ts", "compile", "modules.zip", str(pyodide))
            others = {name: content for name, content in files.items() if name not in modules}
            return others | unzipped((room / "modules.zip").read_bytes())

        def python() -> Files:
            deno("install")
            stdlib = compiled(unzipped((pyodide / "python_stdlib.zip").read_bytes()))
            return {
                "python.bin": gzipped((pyodide / "pyodide.asm.wasm").read_bytes()),
                "glue.bin": gzipped((pyodide / "pyodide.asm.mjs").read_bytes()),
                "stdlib.bin": gzipped(zipped(stdlib)),
            }

        def bundle() -> Files:
            deno("run", "-A", "pack.ts", "bundle", "out")
            files = files_in(room / "out")
            shutil.rmtree(room / "out")
            del files["packages.json"]
            worker = next(name for name in files if name.startswith("worker-"))
            return {"worker.bin": gzipped(files.pop(worker))} | files

        def kit() -> Files:
            modules = {name: content for name, content in own.items() if name.endswith(".py")}
            caches = {
                "{0}/__pycache__/{2}.cpython-314.pyc".format(*name[:-4].rpartition("/")): content
                for name, content in compiled(modules).items()
            }
            return {"kit.bin": gzipped(tarred(own | caches))}

        libraries = under(SITE_PACKAGES, _library("ipywidgets") | _library("traitlets") | _library("comm"))
        networkx = _library("networkx")
        own = files_in(HERE.parent, lambda name: not name.startswith(NOT_FOR_THE_PAGE))
        own = under(f"{SITE_PACKAGES}/blockplay", own)
        return (
            kept("python", {}, python)
            | kept("libraries", libraries, lambda: {"libraries.bin": gzipped(tarred(compiled(libraries)))})
            | kept(
                "networkx",
                networkx,
                lambda: {"networkx.bin": zipped(compiled(networkx), zipfile.ZIP_DEFLATED)},
            )
            | kept("shell", shell, bundle)
            | kept("kit", own, kit)
        )


def _library(name: str) -> Files:
    spec = find_spec(name)
    assert spec and spec.origin
    return under(name, files_in(Path(spec.origin).parent, lambda path: "tests/" not in path))
