"""Run by pack.ts in Pyodide: replaces each module of a ZIP with its .pyc."""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# The flags say "never compare with the source", so the place for its hash stays empty.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with ZipFile("/sources.zip") as sources, ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), f"/{name}", "exec", dont_inherit=True)
        compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))
